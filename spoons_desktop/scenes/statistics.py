"""Named players' figures, and erasing them."""

from functools import partial

from pygame import FRect

from spoons_desktop.scenes.kit.needs import Figures
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.ui.pages import Pages
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD

_COLUMNS = ("matches", "wins", "fours", "best", "median", "fumbles")
_TOP, _PITCH = 266, 79


class Statistics(MenuScene[Figures]):
    def __init__(self, shell: Figures) -> None:
        super().__init__(shell)
        self._pages = Pages(8)
        self._doomed: str | None = None
        self.menu.focus = "back"
        self._read()

    def _read(self) -> None:
        self._careers = sorted(
            self.shell.statistics.careers().items(), key=lambda row: (-row[1].wins, row[0])
        )

    def items(self) -> list[Item]:
        words = self.words
        if self._doomed is not None:
            return [
                Item("spare", around((740, 620), 400, 88), words("typing.cancel"), self.back),
                Item("erase", around((1180, 620), 400, 88), words("statistics.reset"), self._erase, "main"),
            ]
        items = [
            Item(
                f"row{row}",
                around((1730, _TOP + _PITCH * row), 210, 58),
                words("statistics.reset"),
                partial(self._ask, name),
                size=28,
            )
            for row, (name, _) in enumerate(self._pages.of(self._careers))
        ]
        return [*items, *self._pages.items(words, self._careers), self.back_item()]

    def back(self) -> None:
        if self._doomed is None:
            super().back()
        self._doomed, self.menu.focus = None, "back"

    def draw(self, canvas: Canvas) -> None:
        words = self.words
        self.draw_heading(canvas, words("title.statistics"))
        canvas.panel(FRect(56, 140, 1808, 806))
        if self._doomed is not None:
            canvas.paragraph(words("statistics.sure", name=self._doomed), around((960, 440), 1400, 160), 52)
        elif not self._careers:
            canvas.paragraph(words("statistics.none"), around((960, 540), 1200, 200), 40, canvas.ink.soft)
        else:
            self._draw_table(canvas)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _draw_table(self, canvas: Canvas) -> None:
        words = self.words
        for column, key in enumerate(_COLUMNS):
            canvas.paragraph(
                words(f"statistics.{key}"), around((560 + 190 * column, 188), 180, 70), 26, canvas.ink.soft
            )
        for row, (name, career) in enumerate(self._pages.of(self._careers)):
            y = _TOP + _PITCH * row
            canvas.box(around((960, y), 1772, 72), canvas.ink.well, 16)
            canvas.text(name, (100, y), 38, GOLD, "left", 360)
            for column, key in enumerate(_COLUMNS):
                value = getattr(career, key)
                text = (
                    "–"
                    if value is None
                    else words.seconds(value)
                    if key in ("best", "median")
                    else str(value)
                )
                canvas.text(text, (560 + 190 * column, y), 34, room=180)

    def _ask(self, name: str) -> None:
        self._doomed = name

    def _erase(self) -> None:
        assert self._doomed is not None
        self.shell.statistics.reset(self._doomed)
        self._read()
        self.back()
