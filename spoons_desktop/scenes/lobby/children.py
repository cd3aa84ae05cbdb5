"""With children: picture cards, a relaxed pace and reading aloud with one switch, and then who needs help."""

from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Nav, Stroke
from spoons_desktop.guests.guest import Guest
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.lobby import table_rules
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.ui.menu import Item, Menu
from spoons_desktop.view.art import backdrops, cards, cast
from spoons_desktop.view.board.coach import draw_coach
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import Colour
from spoons_desktop.view.render.pen import turned

_SWITCH, _QUESTION_AT = around((WIDTH / 2, 190), 980, 80), (WIDTH / 2, 290)
_ROWS, _COACH, _DONE = (
    FRect(40, 336, 1840, 440),
    around((WIDTH / 2, 850), 1560, 140),
    around((WIDTH / 2, 1002), 400, 84),
)
_IN_ONE_COLUMN, _PITCH, _WIDEST, _GAP, _HEAD = 5, 88, 1120, 10, 1.3
_FAN, _CARD = (2, 3, 7), 130


class Children(MenuScene[Preferences]):
    def __init__(self, shell: Preferences) -> None:
        super().__init__(shell)
        self.menu = Menu(shell, self.items, in_order=True)
        self._read_aloud_before = shell.settings.read_aloud
        if not table_rules.with_children(shell):
            self._switch(True)
        self._ask_about_the_latest()

    def items(self) -> list[Item]:
        shell, words, people = self.shell, self.words, self.shell.guests.people()
        on = table_rules.with_children(shell)
        flip = partial(self._switch, not on)
        items = [Item("on", _SWITCH, words("children.switch"), flip, "row", 34, switch=on)]
        columns = 1 + (len(people) > _IN_ONE_COLUMN)
        rows = -(-len(people) // columns)
        for index, guest in enumerate(people):
            column, row = divmod(index, rows)
            width, pitch = min(_WIDEST, _ROWS.width / columns), min(_PITCH, _ROWS.height / rows)
            x = _ROWS.centerx + width * (column - columns / 2) + _HEAD * pitch
            items.append(
                Item(
                    f"seat{guest.slot}",
                    FRect(x, _ROWS.y + row * pitch, width - _HEAD * pitch - 2 * _GAP, pitch - _GAP),
                    self.name_of(guest),
                    style="row",
                    size=round(pitch * 0.42),
                    adjust=partial(self._step_help, guest),
                    value=words(f"children.{guest.help}"),
                    paint=partial(_paint_head, guest.colour),
                )
            )
        return [*items, Item("back", _DONE, words("editor.done"), self.back, "main")]

    def take(self, given: Input) -> None:
        """Whoever has yet to sit down can do so here."""
        shell = self.shell
        device = given.device if isinstance(given, Stroke) and given.button is Button.GRAB else None
        joins = isinstance(given, Stroke) and (
            given.nav is None or (given.nav is Nav.BACK and given.pad != self.guard.menu_pad)
        )
        if device and joins and not shell.guests.at(device):
            self.hear(device, Button.GRAB, joins=True)
            self._ask_about_the_latest()
        else:
            super().take(given)

    def aloud(self) -> list[str]:
        return [*super().aloud(), self._advice()]

    def draw(self, canvas: Canvas) -> None:
        shell, words = self.shell, self.words
        backdrops.draw_menu_room(canvas)
        self.draw_heading(canvas, words("children.title"))
        for index, rank in enumerate(_FAN):
            pictures = shell.evening.rules.current.pictures
            card = cards.face(canvas.scale, words, Card(rank, "H"), _CARD, pictures=pictures)
            canvas.put(
                turned(card, 12 * (index - 1)), (_SWITCH.left - 270 + 84 * index, _SWITCH.centery + 10)
            )
        canvas.text(words("children.who"), _QUESTION_AT, 52, outlined=True)
        draw_coach(canvas, _COACH, self._advice(), shell.now, size=36)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _advice(self) -> str:
        people = self.shell.guests.people()
        if here := next((guest for guest in people if f"seat{guest.slot}" == self.menu.focus), None):
            return self.words(f"children.{here.help}.about", name=self.name_of(here))
        return self.words("children.about" if people else "children.nobody")

    def _switch(self, on: bool) -> None:
        """Switching off leaves Read aloud as this screen found it, since an adult may rely on it."""
        self.shell.settings.read_aloud = on or self._read_aloud_before
        table_rules.set_children(self.shell, on)
        self.shell.save()

    def _ask_about_the_latest(self) -> None:
        """Moves the focus to the last guest, since a parent usually seats the child last."""
        people = self.shell.guests.people()
        self.menu.focus = f"seat{people[-1].slot}" if people else "back"

    def _step_help(self, guest: Guest, step: int) -> None:
        guest.help = guest.help.stronger(step)
        self.shell.evening.save()


def _paint_head(colour: int, canvas: Canvas, face: FRect, _: Colour) -> None:
    size = round(face.height * 1.5)
    canvas.put(cast.hatted_head(canvas, colour, size), (face.left - size * 0.55, face.centery - size * 0.08))
