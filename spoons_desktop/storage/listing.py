"""A list of matches whose records are read only when somebody looks at them."""

from collections.abc import Callable, Sequence
from typing import overload

from spoons_desktop.storage.entry import Entry
from spoons_desktop.storage.label import Label


class Listing(Sequence[Entry]):
    """A row whose records turn out to be damaged is dropped, so the list can get shorter as it is read."""

    def __init__(self, groups: list[list[Label]], read: Callable[[list[Label]], Entry | None]) -> None:
        self._rows: list[list[Label] | Entry | None] = [*groups]  # unread, read or damaged
        self._read = read

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Entry: ...

    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...

    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        while True:
            places = range(len(self))[index]
            wanted = places if isinstance(places, range) else [places]
            entries = [entry for place in wanted if (entry := self._entry(place))]
            if len(entries) == len(wanted):
                return entries if isinstance(places, range) else entries[0]
            self._rows = [row for row in self._rows if row is not None]

    def _entry(self, place: int) -> Entry | None:
        row = self._rows[place]
        self._rows[place] = entry = self._read(row) if isinstance(row, list) else row
        return entry
