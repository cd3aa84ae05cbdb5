"""Everyone holds Grab at once, to find keys that the keyboard drops when they are down together."""

from collections.abc import Sequence
from functools import partial

from spoons_desktop.controls.inputs import Input, Stroke
from spoons_desktop.guests.guest import Guest
from spoons_desktop.play.players import MOUSE, PHONE, ZONES
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import backdrops, marks, poses, props, signs
from spoons_desktop.view.art.arms import draw_arm
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board.coach import draw_coach
from spoons_desktop.view.render.canvas import Canvas, around, spread_in_rows
from spoons_desktop.view.render.palette import GOLD, MINT, ROSE, SEATS

_WINDOW = 3000  # ms after the first key goes down, within which the others must
_ADVICE = around((960, 210), 1600, 150)
_OFFER = around((400, 1002), 720, 80)
_ONE_TABLE, _TWO_TABLES, _AT_ONE_TABLE = (700,), (500, 826), 7
_ROW, _WIDEST, _LARGEST, _AT_TWO_TABLES, _KEY = 1860, 380, 280, 156, 64


class GrabTest(MenuScene[Preferences]):
    anyones = ("again", "back")

    def __init__(self, shell: Preferences) -> None:
        super().__init__(shell)
        self._guests = [
            guest for guest in shell.guests.people() if guest.device.control not in (MOUSE, PHONE)
        ]
        self._tried: set[int] = set()
        self._again()

    def _again(self) -> None:
        self._began: int | None = None
        self._most: list[Guest] = []  # the most that were ever down together
        self.dropped: list[Guest] | None = None  # None until the test is over

    def items(self) -> list[Item]:
        items = []
        if offer := self._offer():
            guest, code = offer
            label = self.shell.reader.keyboard.label(code)
            key = self.words("key.space") if label == "@space" else label
            text = self.words("test.use", key=key, name=self.name_of(guest))
            items.append(Item("use", _OFFER, text, partial(self._rebind, guest, code), "main"))
        if self.dropped is not None:
            items.append(Item("again", around((1520, 1002), 720, 80), self.words("test.again"), self._again))
        check = Item("setup", _OFFER, self.words("setup.title"), partial(self.shell.open, Page.SETUP_CHECK))
        return [*items, self.back_item(), *([] if offer else [check])]

    def update(self, inputs: Sequence[Input]) -> None:
        super().update(inputs)
        down = [guest for guest in self._guests if self._holding(guest)]
        everyone = len(down) == len(self._guests)
        if self._began is not None and (self.dropped is None or (self.dropped and everyone)):
            self._most = max(self._most, down, key=len)
            if everyone or self.shell.now - self._began > _WINDOW:
                self.dropped = [guest for guest in self._guests if guest not in self._most]
                self.menu.focus = "" if self.dropped else "back"
                self.shell.speaker.play("refuse" if self.dropped else "join")

    def take(self, given: Input) -> None:
        if isinstance(given, Stroke) and given.button is Button.GRAB and self.shell.guests.at(given.device):
            self._began = self.shell.now if self._began is None else self._began
        else:
            super().take(given)

    def draw(self, canvas: Canvas) -> None:
        words, guests = self.words, self._guests
        tables = _ONE_TABLE if len(guests) <= _AT_ONE_TABLE else _TWO_TABLES
        backdrops.draw_tables(canvas, *tables)
        self.draw_heading(canvas, words("test.title"))
        if not guests:
            text = words("test.nobody")
        elif self.dropped:
            text = words("test.dropped", names=words.listed(map(self.name_of, self.dropped)))
        else:
            text = words("test.hold" if self.dropped is None else "test.passed")
        draw_coach(canvas, _ADVICE, text, self.shell.now, size=36)
        across = -(-len(guests) // len(tables))
        width = min(_WIDEST, _ROW / max(1, across))
        size = min(_LARGEST, round(width * 0.85)) if len(tables) == 1 else _AT_TWO_TABLES
        for guest, (row, x) in zip(guests, spread_in_rows(len(guests), across, 960, width), strict=True):
            self._draw_guest(canvas, guest, x, tables[row], width, size)
        self.menu.draw(canvas)

    def _draw_guest(
        self, canvas: Canvas, guest: Guest, x: float, edge: float, width: float, size: float
    ) -> None:
        down, dropped = self._holding(guest), guest in (self.dropped or ())
        mood = Mood.KEEN if down else Mood.CALM
        if self.dropped is not None:
            mood = Mood.DIZZY if dropped else Mood.JOY
        poses.draw_standing(canvas, guest.colour, (x, edge), size, self.shell.now, mood)
        if down:
            shoulder, palm = (x + size * 0.2, edge - size * 0.17), (x + size * 0.48, edge - size * 0.36)
            spoon = props.spoon(canvas.scale, size / 2), (0, -size * 0.17)
            draw_arm(canvas, guest.colour, shoulder, palm, -0.2, True, size * 0.075, spoon)
        signs.name_plate(canvas, self.name_of(guest), guest.colour, (x, edge), 30, width - 16)
        glyph = self.shell.reader.glyph(guest.device, Button.GRAB)
        at = x, edge + (78 if down else 72)
        cap = _KEY if len(glyph) < 3 or signs.pictured(glyph) else _KEY * 0.7
        canvas.box(around(at, _KEY + 14, _KEY + 14), canvas.palette.panel, 22)
        signs.keycap(canvas, glyph, at, cap, SEATS[guest.colour] if down else GOLD, lit=down)
        if down or self.dropped is not None:
            badge = marks.badge(canvas.scale, "cross" if dropped else "tick", 48, ROSE if dropped else MINT)
            canvas.put(badge, (x + _KEY + 10, at[1]))

    def _holding(self, guest: Guest) -> bool:
        return self.shell.reader.holding(guest.device, Button.GRAB)

    def _offer(self) -> tuple[Guest, int] | None:
        for guest in self.dropped or ():
            if guest.device.control in ZONES and (
                code := self.shell.reader.keyboard.spare(guest.device.control, self._tried)
            ):
                return guest, code
        return None

    def _rebind(self, guest: Guest, code: int) -> None:
        self._tried.add(code)
        self.shell.reader.keyboard.bind(guest.device.control, Button.GRAB, code)
        self.shell.save()
        self._again()
