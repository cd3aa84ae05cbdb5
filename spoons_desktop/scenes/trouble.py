"""An unexpected error, in plain words."""

from functools import partial

from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD


class Trouble(MenuScene[Screen]):
    guarded = True
    anyones = ("title",)

    def __init__(self, shell: Screen, route: routes.Trouble) -> None:
        super().__init__(shell)
        self._log = route.log

    def items(self) -> list[Item]:
        return [
            Item(
                "title",
                around((720, 860), 440, 92),
                self.words("results.title"),
                partial(self.shell.go, Page.TITLE),
                "main",
            ),
            Item("quit", around((1200, 860), 440, 92), self.words("title.quit"), self.shell.quit),
        ]

    def back(self) -> None:
        self.menu.focus = "title"

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.words("trouble.title"))
        canvas.panel(around((960, 470), 1600, 560))
        canvas.paragraph(self.words("trouble.text"), around((960, 340), 1400, 200), 42)
        where = self.words("trouble.log", path=self._log) if self._log else self.words("trouble.no_log")
        canvas.paragraph(where, around((960, 590), 1480, 240), 32, GOLD)
        self.menu.draw(canvas)
