"""Everyone holds Grab at once, to find keys that the keyboard drops when they are down together."""

from collections.abc import Sequence
from functools import partial

from spoons_desktop.controls.inputs import Input, Stroke
from spoons_desktop.party.guests import Guest
from spoons_desktop.play.players import MOUSE, ZONES
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.view import signs
from spoons_desktop.view.art import marks
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD, ROSE, SEATS

_WINDOW = 3000  # from the first key down, for the others to join it


class GrabTest(MenuScene[Preferences]):
    anyones = ("again", "back")

    def __init__(self, shell: Preferences) -> None:
        super().__init__(shell)
        self._guests = [guest for guest in shell.party.people() if guest.device.control != MOUSE]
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
            text = self.words("test.use", key=key, name=self.shell.party.name_of(guest, self.words))
            items.append(
                Item("use", around((960, 800), 800, 84), text, partial(self._rebind, guest, code), "main")
            )
        if self.dropped is not None:
            items.append(Item("again", around((960, 900), 800, 84), self.words("test.again"), self._again))
        return [*items, self.back_item()]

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
        if isinstance(given, Stroke) and given.button is Button.GRAB and self.shell.party.at(given.device):
            self._began = self.shell.now if self._began is None else self._began
        else:
            super().take(given)

    def draw(self, canvas: Canvas) -> None:
        words, guests = self.words, self._guests
        self.draw_heading(canvas, words("test.title"))
        if not guests:
            text = words("test.nobody")
        elif self.dropped:
            text = words(
                "test.dropped",
                names=", ".join(self.shell.party.name_of(guest, words) for guest in self.dropped),
            )
        else:
            text = words("test.hold" if self.dropped is None else "test.passed")
        canvas.paragraph(text, around((960, 200), 1600, 120), 40, GOLD)
        across = max(4, (len(guests) + 1) // 2)
        width = min(396, 1872 / across - 16)
        for index, guest in enumerate(guests):
            row, column = divmod(index, across)
            x = 960 + (width + 16) * (column - (min(across, len(guests) - across * row) - 1) / 2)
            y = (390 if len(guests) > across else 490) + 230 * row
            down, colour = self._holding(guest), SEATS[guest.colour]
            canvas.panel(around((x, y), width, 210), colour if down else None)
            signs.name_tag(
                canvas,
                self.shell.party.name_of(guest, words),
                guest.colour,
                (x, y - 62),
                38,
                width - 20,
                "centre",
            )
            glyph = self.shell.reader.glyph(guest.device, Button.GRAB)
            signs.keycap(
                canvas,
                glyph,
                (x, y + 28 + 8 * down),
                90 if len(glyph) < 3 or signs.pictured(glyph) else 56,
                colour if down else signs.KEY,
            )
            if down or self.dropped is not None:
                good = self.dropped is None or guest not in self.dropped
                canvas.put(
                    marks.badge(canvas.scale, "tick" if good else "cross", 56, GOLD if good else ROSE),
                    (x + width * 0.35, y + 32),
                )
        self.menu.draw(canvas)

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
