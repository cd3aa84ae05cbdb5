"""A long list, shown a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from spoons_desktop.ui.menu import Item
from spoons_desktop.view.render.canvas import around
from spoons_desktop.words import Words

T = TypeVar("T")


class Pages:
    def __init__(self, per_page: int) -> None:
        self._per_page = per_page
        self._page = 0

    def of(self, rows: Sequence[T]) -> Sequence[T]:
        first = self._page % self._count(rows) * self._per_page
        return rows[first : first + self._per_page]

    def items(self, words: Words, rows: Sequence[object]) -> list[Item]:
        count = self._count(rows)
        label = words("menu.page", page=self._page % count + 1, count=count)
        dial = Item("page", around((960, 898), 420, 64), style="row", size=30, adjust=self._turn, value=label)
        return [dial] if count > 1 else []

    def _count(self, rows: Sequence[object]) -> int:
        return max(1, -(-len(rows) // self._per_page))

    def _turn(self, step: int) -> None:
        self._page += step
