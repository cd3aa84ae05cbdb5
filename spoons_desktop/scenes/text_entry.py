"""Typing a name or a word, on the keyboard or on a grid of letters."""

from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Nav, Stroke, Typed
from spoons_desktop.play.players import printable
from spoons_desktop.problem import Problem
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import CREAM, DARK, GOLD, RED

_LETTERS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "ÀÂÄÇÉÈÊËÎÏÔÖÜ")
_OTHERS = "0123456789-'."


class TextEntry(MenuScene[Screen]):
    typing = True

    def __init__(self, shell: Screen, route: routes.Typing) -> None:
        super().__init__(shell)
        self._route = route
        self._owner = shell.actor.pad
        self.text = route.text
        self.menu.focus = "A" if self._owner is not None else "done"

    def items(self) -> list[Item]:
        words, rows = self.words, _LETTERS if self._route.word else (*_LETTERS, _OTHERS)
        items = [
            Item(
                char,
                around((960 + 118 * (column - 6), 420 + 108 * row), 102, 92),
                char,
                partial(self._pick, char),
                size=46,
            )
            for row, chars in enumerate(rows)
            for column, char in enumerate(chars)
        ]
        actions = [("erase", self._erase), ("cancel", self.back), ("done", self._finish)]
        if not self._route.word:
            actions.insert(0, ("space", partial(self._add, " ")))
        for column, (key, action) in enumerate(actions):
            rect = around((960 + 384 * (column - (len(actions) - 1) / 2), 436 + 108 * len(rows)), 366, 92)
            items.append(Item(key, rect, words(f"typing.{key}"), action, "main" if key == "done" else "row"))
        return items

    def take(self, given: Input) -> None:
        if isinstance(given, Typed):
            self._add(given.text)
            self.menu.focus = "done"
        elif not isinstance(given, Stroke):
            super().take(given)
        elif given.pad not in (None, self._owner) and self._owner in self.shell.reader.pads:
            return  # another guest's pad
        elif given.nav is Nav.ERASE:
            self._erase()
        elif given.nav is Nav.START:
            self._finish()
        else:
            super().take(given)

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._route.title)
        field = around((960, 240), 1000, 132)
        canvas.box(field, CREAM, 26, GOLD, 6)
        written = canvas.text(self.text, field.center, 84, DARK, room=field.width - 100)
        canvas.fill(FRect(written.right + 8, field.centery - 40, 6, 80), RED)
        canvas.text(
            f"{len(self.text)}/{self._route.most}",
            (field.right + 30, field.centery),
            30,
            canvas.ink.soft,
            "left",
        )
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _pick(self, char: str) -> None:
        self._add(char.lower() if self.text and self.text[-1] not in " -." else char)

    def _add(self, text: str) -> None:
        whole = printable(self.text + text[:500]).lstrip()
        if self._route.word:
            whole = "".join(filter(str.isalpha, whole)).upper()
        if len(whole) > self._route.most or whole == self.text:
            self.shell.speaker.play("refuse")
        self.text = whole[: self._route.most]

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _finish(self) -> None:
        try:
            self._route.accept(self.text)
            self.shell.back()
        except Problem as problem:
            self.shell.refuse(problem.key, **problem.values)
