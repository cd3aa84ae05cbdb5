"""Giving a name in a guest's own menu: typed on the keyboard, or spelt on a small grid of letters."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from spoons_desktop.play.clusters import clusters
from spoons_desktop.play.players import MAX_NAME
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.ui.letter_grid import LetterGrid
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.ui.text_field import TextField
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas
from spoons_desktop.view.render.palette import CREAM, DARK, RED, Colour

_ACROSS, _DOWN = 10, 4
_FIELD, _KEY, _BUTTON, _GAP = 54, 42, 44, 5


class Naming:
    def __init__(
        self, shell: Screen, text: str, area: FRect, typed: bool, spelt: bool, accept: Callable[[str], None]
    ) -> None:
        """A name is `typed` on the keyboard, `spelt` on a grid, or both. Spelling leaves the keys free."""
        self._shell = shell
        self.spelt = spelt
        self._accept = accept
        self._text = text
        self._grid = LetterGrid(shell.words, _ACROSS, _DOWN, "-")
        self._area = area
        self.field = TextField(shell, self._field_rect, text, MAX_NAME) if typed else None

    @property
    def text(self) -> str:
        return self.field.text if self.field else self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = text
        if self.field:
            self.field.text = text

    @property
    def _field_rect(self) -> FRect:
        return FRect(self._area.topleft, (self._area.width, _FIELD))

    def move_to(self, area: FRect) -> None:
        self._area = area
        if self.field:
            self.field.rect = self._field_rect

    def items(self) -> list[Item]:
        area, items = self._area, []
        width = area.width / _ACROSS
        for row, letters in enumerate(self._grid.rows if self.spelt else ()):
            for column, letter in enumerate(letters):
                rect = FRect(area.x + column * width, area.y + _FIELD + _GAP + row * _KEY, width, _KEY)
                add, paint = partial(self._add, letter), partial(_paint_letter, letter)
                items.append(Item(letter, rect.inflate(-10, -10), "", add, "", paint=paint, spoken=letter))
        # The languages that need pages put no spaces in names, so the key that turns them takes that place.
        first = self._grid.page_key or {"space": partial(self._add, " ")}
        actions: dict[str, Action] = {**first, "erase": self.erase} if items else {}
        actions["done"] = self.finish
        width = area.width / len(actions)
        for column, (key, action) in enumerate(actions.items()):
            rect = FRect(area.x + column * width, area.bottom - _BUTTON, width - _GAP, _BUTTON)
            items.append(Item(key, rect, self._grid.label(key), action, "calm", SMALLEST_TEXT))
        return items

    def draw(self, canvas: Canvas, whose: str) -> None:
        field = self._field_rect
        if self.field:
            self.field.draw(canvas)
        else:
            canvas.box(field, CREAM, 14)
            written = canvas.text(self.text, field.center, 36, DARK, room=field.width - 30)
            canvas.fill(FRect(written.right + 3, field.y + 10, 4, _FIELD - 20), RED)
        if not self.spelt:
            between = FRect(field.bottomleft, (field.width, self._area.height - _FIELD - _BUTTON))
            canvas.paragraph(canvas.words("editor.typing", name=whose), between.inflate(-16, -16), 28)

    def erase(self) -> None:
        self.text = "".join(list(clusters(self.text))[:-1])

    def finish(self) -> None:
        self._accept(self.text)

    def close(self) -> None:
        if self.field:
            self.field.close()

    def _add(self, letter: str) -> None:
        text = self.text
        if len(text) >= MAX_NAME:
            self._shell.speaker.play("refuse")
        else:
            self.text = (text + (letter.lower() if text and text[-1] not in " -" else letter)).lstrip()


def _paint_letter(letter: str, canvas: Canvas, rect: FRect, _: Colour) -> None:
    canvas.text(letter, rect.center, SMALLEST_TEXT)
