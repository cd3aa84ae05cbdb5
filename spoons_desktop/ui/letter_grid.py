"""The letters that a grid on the screen offers for spelling a name, a page at a time."""

from collections.abc import Callable
from string import ascii_uppercase


class LetterGrid:
    def __init__(self, words: Callable[[str], str], across: int, down: int, signs: str = "") -> None:
        """A language's own letters follow Z if they fit. If not, they come first, on pages of their own."""
        own, latin, room = words("typing.letters"), ascii_uppercase + signs, across * down
        self._pages = [latin + own] if len(latin + own) <= room else [*_in_lengths(own, room), latin]
        self._across = across

    @property
    def rows(self) -> list[str]:
        return _in_lengths(self._pages[0], self._across)

    @property
    def next_page(self) -> str:
        """Returns a label for the key that turns the page, or "" if there is only one."""
        return f"{self._pages[1][:2]}…" if self._pages[1:] else ""

    def turn(self) -> None:
        self._pages.append(self._pages.pop(0))


def _in_lengths(letters: str, length: int) -> list[str]:
    return [letters[first : first + length] for first in range(0, len(letters), length)]
