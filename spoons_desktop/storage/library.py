"""Everything that is saved in the player's folder. A write that fails is tried again until it succeeds."""

from dataclasses import replace
from pathlib import Path

from spoons_desktop.base.problem import Message, Notify
from spoons_desktop.play.hats import HATS
from spoons_desktop.storage.entry import Entry
from spoons_desktop.storage.label import Label
from spoons_desktop.storage.ledger import Ledger
from spoons_desktop.storage.listing import Listing
from spoons_desktop.storage.records import Records
from spoons_desktop.storage.settings import SettingsFile
from spoons_desktop.storage.stars import Stars
from spoons_desktop.storage.statistics import Statistics
from spoons_desktop.storage.trophies import Trophies


class Library:
    def __init__(self, home: Path, notify: Notify) -> None:
        self.home = home
        self._file = SettingsFile(home, notify)
        self._notify = notify
        self.settings = self._file.load()
        self.statistics = Statistics(home, notify)
        self.records = Records(home, notify)
        self.stars = Stars(home, notify)
        self.trophies = Trophies(home, notify, lambda: self.stars.hats)
        self.ledger = Ledger(
            self.records, self.statistics, lambda: self._file.saved, self.trophies, self.stars
        )

    @property
    def hats(self) -> tuple[str, ...]:
        """The hats that have been won. Anybody may wear them."""
        won = {*self.trophies.hats, *self.stars.hats}
        return tuple(hat for hat in HATS if hat in won)

    def save_settings(self) -> None:
        """The settings hold the evening's wins, so any record that the disk has refused is written first."""
        self.records.catch_up()
        self._file.save(self.settings)

    def unfinished(self) -> list[Entry]:
        """Returns what Continue offers, the latest played first: at most one cup and one other match."""
        entries = self.records.unfinished(self.settings.tour.under_way)
        return [entry for entry in entries if not self._was_counted(entry)]

    def _was_counted(self, entry: Entry) -> bool:
        """A match or cup that was counted is over, even if its record has lost its last lines."""
        evening = self.settings.evening
        if entry.cup:
            return entry.cup.id in evening.cups or self.trophies.of_cup(entry.cup.id) is not None
        return entry.match_id in evening.matches or self.statistics.has_counted(entry.match_id)

    def entries(self) -> Listing:
        """Returns one entry for each match or cup, newest first. A cup that was won cannot be continued."""
        won = {trophy.id for trophy in self.trophies.cups()}

        def read(group: list[Label]) -> Entry | None:
            entry = self.records.summary(group)
            return replace(entry, cup_over=True) if entry and entry.setup.contest in won else entry

        return Listing(self.records.groups(), read)

    def catch_up(self) -> None:
        """Writes again whatever the disk has refused. It costs nothing unless a write has failed."""
        behind = not self.saved
        self.records.catch_up()
        if not self._file.saved:
            self.save_settings()
        self.statistics.try_again()
        self.trophies.try_again()
        self.stars.try_again()
        self.ledger.settle()
        self.records.catch_up()  # a win may have been waiting for its match to be counted
        if behind and self.saved:
            self._notify(Message("notice.saved"))

    @property
    def saved(self) -> bool:
        """Whether everything has reached the disk."""
        parts = self.records, self.statistics, self.trophies, self.stars, self._file
        return all(part.saved for part in parts)
