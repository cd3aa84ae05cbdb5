"""One seat, from the pause screen: its name, its device, a bot to mind it, and leaving. Or a new guest."""

from collections.abc import Sequence

from spoons_desktop.controls.inputs import Device, Input, Stroke
from spoons_desktop.play.players import MAX_NAME, MOUSE, as_name
from spoons_desktop.problem import Problem
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view import signs
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD


class SeatMenu(MenuScene[Screen]):
    def __init__(self, shell: Screen, route: routes.Seat) -> None:
        super().__init__(shell)
        self._session, self._guest = route.session, route.guest
        self._asking = "device" if route.guest is None else ""  # or "leave"
        self.menu.focus = "back"

    def items(self) -> list[Item]:
        words, guest = self.words, self._guest
        rows: list[tuple[str, Action]] = []
        if self._asking == "leave":
            rows = [("leave", self._leave)]
        elif self._asking:
            rows = [("mouse", lambda: self._take(Device(MOUSE)))] if self._is_free(Device(MOUSE)) else []
        elif guest:
            seated = guest in self._session.guests
            if not guest.is_bot:
                rows = [("rename", self._type)]
                rows += [("device", lambda: self._ask("device"))] if seated else []
                rows += [("bot", self._lend)] if seated and not guest.minded else []
            if guest.is_bot or len(self.shell.party.people()) > 1:
                rows.append(("leave", lambda: self._ask("leave")))
        top = 800 if self._asking == "device" else 420
        items = [
            Item(key, around((960, top + 104 * row), 720, 88), words(f"seat.{key}"), action)
            for row, (key, action) in enumerate(rows)
        ]
        return [*items, self.back_item()]

    def update(self, inputs: Sequence[Input]) -> None:
        super().update([given for given in inputs if not self._offers_device(given)])

    def back(self) -> None:
        if self._asking and self._guest:
            self._ask("")
        else:
            self.shell.back()

    def draw(self, canvas: Canvas) -> None:
        words, guest, reader = self.words, self._guest, self.shell.reader
        name = self.shell.party.name_of(guest, words) if guest else ""
        self.draw_heading(canvas, name or words("pause.add"))
        if self._asking:
            text = words(f"seat.ask_{self._asking}" if guest else "seat.ask_new", name=name)
        else:
            text = words(f"control.{guest.device.control}") if guest else ""
        canvas.paragraph(text, around((960, 250), 1500, 150), 44, GOLD)
        if self._asking == "device":
            free = {device.control: device for device in reader.devices() if self._is_free(device)}
            free.pop(MOUSE, None)
            if not free:
                canvas.paragraph(words("seat.none_free"), around((960, 540), 1400, 150), 40)
            for column, device in enumerate(free.values()):
                x, glyph = 960 + 290 * (column - (len(free) - 1) / 2), reader.glyph(device, Button.GRAB)
                signs.keycap(
                    canvas, glyph, (x, 500), 120 if len(glyph) < 3 or signs.pictured(glyph) else 60, GOLD
                )
                canvas.text(words(f"control.{device.control}"), (x, 614), 32, canvas.ink.soft)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _is_free(self, device: Device) -> bool:
        return self.shell.party.at(device) is None

    def _ask(self, what: str) -> None:
        self._asking, self.menu.focus = what, "back"

    def _offers_device(self, given: Input) -> bool:
        if self._asking != "device" or self.shell.leaving or not isinstance(given, Stroke):
            return False
        if self.greet_pad(given):
            return True
        if not (given.device and given.button is Button.GRAB):
            return False
        if owner := self.shell.party.at(given.device):
            if given.nav is not None:
                return False  # it is also an arrow, or Back
            self.shell.refuse("brief.device_taken", name=self.shell.party.name_of(owner, self.words))
        else:
            self._take(given.device)
        return True

    def _take(self, device: Device) -> None:
        session = self._session
        if self._guest is None:
            session.admit(device)
        else:
            session.give(session.guests.index(self._guest), device)
            name, control = (
                self.shell.party.name_of(self._guest, self.words),
                self.words(f"control.{device.control}"),
            )
            self.shell.notices.answer(Problem("guest.moved", name=name, device=control))
        self.shell.speaker.play("join")
        self.shell.rumble(device, 0.5)
        self.shell.back()

    def _type(self) -> None:
        guest = self._guest
        assert guest is not None
        self.menu.focus = "back"
        title = self.words("typing.name")
        self.shell.open(
            routes.Typing(
                title, guest.name, MAX_NAME, lambda text: self._session.rename(guest, as_name(text))
            )
        )

    def _lend(self) -> None:
        assert self._guest is not None
        self._session.lend(self._session.guests.index(self._guest))
        self.shell.back()

    def _leave(self) -> None:
        assert self._guest is not None
        self._session.leave(self._guest)
        self.shell.speaker.play("leave")
        self.shell.back()
