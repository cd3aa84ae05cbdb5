"""Lets a player type a name or a word, on the keyboard or on a grid of letters."""

from functools import partial

from spoons_desktop.base.problem import Problem
from spoons_desktop.controls.inputs import Input, Nav, Repeat, Stroke, Typed
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.ui import decor
from spoons_desktop.ui.letter_grid import LetterGrid
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.ui.text_field import TextField
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render.canvas import Canvas, around, spread

_ACROSS, _DOWN = 13, 3
_OTHERS = "0123456789-'."
_FIELD, _COUNT_AT, _COUNT_SIZE = around((960, 262), 860, 132), (960, 166), 28
_TABLE = 340
_ONLOOKERS, _ONLOOKER_SIZE = {"rabbit": 330, "frog": 1590}, 230
_KEYS_AT, _KEY, _KEY_PITCH, _KEY_TEXT = (960, 450), (108, 98), (120, 110), 48
_ACTION, _ACTION_GAP, _ACTIONS_WIDTH = (366, 92), 24, 1800


def _capitals(text: str) -> str:
    return "".join(filter(str.isalpha, text)).upper()


class TextEntry(MenuScene[Screen]):
    typing = True

    def __init__(self, shell: Screen, route: routes.Typing) -> None:
        super().__init__(shell)
        self._route = route
        self._owner = shell.actor.pad
        self.field = TextField(shell, _FIELD, route.text, route.most, _capitals if route.word else str.lstrip)
        self._grid = LetterGrid(self.words, _ACROSS, _DOWN)
        self.menu.focus = self._grid.rows[0][0] if self._owner is not None else "done"

    @property
    def text(self) -> str:
        return self.field.text

    @text.setter
    def text(self, text: str) -> None:
        self.field.text = text

    def items(self) -> list[Item]:
        letters = [*self._grid.rows, *[""] * _DOWN][:_DOWN]  # A short page leaves the rest where it is.
        rows = letters if self._route.word else (*letters, _OTHERS)
        (x, y), (across, down) = _KEYS_AT, _KEY_PITCH
        items = [
            Item(char, around((at, y + down * row), *_KEY), char, partial(self._pick, char), size=_KEY_TEXT)
            for row, chars in enumerate(rows)
            for char, at in spread(chars, x, across)
        ]
        actions: dict[str, Action] = {**self._grid.page_key}
        if not self._route.word:
            actions["space"] = partial(self.field.insert, " ")
        actions |= {"erase": self.field.erase, "cancel": self.back, "done": self._finish}
        width = min(_ACTION[0], _ACTIONS_WIDTH / len(actions) - _ACTION_GAP)
        for (key, action), at in spread(list(actions.items()), x, width + _ACTION_GAP):
            rect = around((at, y + down * len(rows)), width, _ACTION[1])
            items.append(Item(key, rect, self._grid.label(key), action, "main" if key == "done" else "row"))
        return items

    def take(self, given: Input) -> None:
        pressed = given.stroke if isinstance(given, Repeat) else given
        stroke = pressed if isinstance(pressed, Stroke) else None
        nav = stroke.nav if stroke else None
        if stroke and stroke.pad not in (None, self._owner) and self._owner in self.shell.reader.pads:
            return  # another guest's pad
        on_the_grid = nav in (Nav.LEFT, Nav.RIGHT) and self.menu.focus != "done"
        if not on_the_grid and self.field.take(given):
            if isinstance(given, Typed):
                self.menu.focus = "done"
        elif nav is Nav.ERASE:
            self.field.erase()
        elif nav is Nav.START:
            self._finish()
        else:
            super().take(given)

    def aloud(self) -> list[str]:
        return [*super().aloud(), self.text]

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_menu_room(canvas, _TABLE)
        self.draw_heading(canvas, self._route.title)
        mood = Mood.SHOCK if len(self.text) == self._route.most else Mood.CALM
        for name, x in _ONLOOKERS.items():
            who = decor.character(name)
            decor.draw_seated(canvas, who, x, _ONLOOKER_SIZE, self.shell.now, mood, _FIELD.center, _TABLE)
        self.field.draw(canvas)
        canvas.text(f"{len(self.text)}/{self._route.most}", _COUNT_AT, _COUNT_SIZE, outlined=True)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _pick(self, char: str) -> None:
        before = self.text[: self.field.selection[0]]
        self.field.insert(char.lower() if before and before[-1] not in " -." else char)

    def _finish(self) -> None:
        try:
            self._route.accept(self.text)
            self.shell.back()
        except Problem as problem:
            self.shell.refuse(problem.key, **problem.values)
