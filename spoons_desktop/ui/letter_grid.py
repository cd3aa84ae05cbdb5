"""The letters that a grid on the screen offers for spelling a name, a page at a time."""

import math
from collections.abc import Callable
from string import ascii_uppercase

_KANA_ROW = 5  # Kana are looked up in fives, so a grid with pages is widened to a multiple of five.
_LABELS = {key: f"typing.{key}" for key in ("space", "erase", "cancel", "done")}


class LetterGrid:
    def __init__(self, words: Callable[[str], str], across: int, down: int, signs: str = "") -> None:
        """A language's own letters follow Z if they fit. If not, they come first, on pages of their own."""
        self._words = words
        own, latin, room = words("typing.letters"), ascii_uppercase + signs, across * down
        if len(latin + own) <= room:
            self._pages, self._across = [latin + own], across
        else:
            self._across = math.ceil(across / _KANA_ROW) * _KANA_ROW
            self._pages = [*_in_lengths(own, self._across * down), latin]

    @property
    def rows(self) -> list[str]:
        return _in_lengths(self._pages[0], self._across)

    @property
    def page_key(self) -> dict[str, Callable[[], None]]:
        """Returns the name and action of the key that turns the page, or nothing if there is one page."""
        return {"page": self._turn} if self._pages[1:] else {}

    def label(self, key: str) -> str:
        """Returns the label of a key under the letters. The page key shows how the next page starts."""
        return f"{self._pages[1][:2]}…" if key == "page" else self._words(_LABELS[key])

    def _turn(self) -> None:
        self._pages.append(self._pages.pop(0))


def _in_lengths(letters: str, length: int) -> list[str]:
    return [letters[first : first + length] for first in range(0, len(letters), length)]
