"""The guest list, before a banquet and between its heats."""

from collections.abc import Sequence
from functools import partial

from pygame import KSCAN_BACKSPACE, KSCAN_DELETE, FRect

from spoons_desktop.base.problem import Problem
from spoons_desktop.controls.inputs import Click, Input, Nav, Signal, Stroke, Typed
from spoons_desktop.play.banquet.length import likely_span
from spoons_desktop.play.banquet_state import FEWEST_GUESTS, Entrant
from spoons_desktop.play.players import MAX_NAME, as_name
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.banquet.banquet_scene import BanquetScene
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.phone_card import phone_item
from spoons_desktop.scenes.routes import Page
from spoons_desktop.ui.menu import Item
from spoons_desktop.ui.text_field import TextField
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.banquet import portraits
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, Colour, mix

_FLOOR, _GRID, _TILE, _CODE = 862, FRect(20, 196, 1880, 658), (330, 270), FRect(1580, 284, 320, 482)
_SUMMARY, _ADVICE = around((WIDTH / 2, 162), 1800, 60), around((WIDTH / 2, 790), 1500, 100)
_FIELD, _ADD = FRect(24, 886, 400, 76), FRect(436, 884, 400, 84)
_BOT, _DEVICES = FRect(848, 884, 282, 84), FRect(1142, 884, 754, 84)
_BACK, _PHONES, _AGAIN = FRect(24, 980, 400, 84), FRect(436, 980, 400, 84), FRect(848, 980, 460, 84)
_START = FRect(1320, 976, 576, 92)  # It is under the dial, which keeps left and right for itself.
_BESIDE_THE_CODE = FRect(20, 196, 1540, 658)
_HOP, _HOP_LASTS, _HEART = 18, 400, 44


class GuestList(BanquetScene):
    typing = True

    def __init__(self, shell: Matches, route: routes.GuestList) -> None:
        super().__init__(shell, route)
        self.field = TextField(shell, _FIELD, "", MAX_NAME)
        self._added_at: dict[str, int] = {}
        self._summary = ""
        self.banquet.follow_guests()
        self.banquet.stand_everybody_up()
        self.menu.focus = "start" if self._has_begun else "add"
        self._note_change()

    @property
    def _has_begun(self) -> bool:
        return bool(self.banquet.state.plan or self.banquet.state.results)

    @property
    def _lit_card(self) -> int | None:
        """The position in the list of the card that has the focus, if one has."""
        focus = self.menu.focus
        return int(focus.removeprefix("guest")) if focus.startswith("guest") else None

    def notice_spot(self) -> FRect | None:
        return _SUMMARY

    def uncovered(self) -> None:
        self._note_change()

    def items(self) -> list[Item]:
        shell, words, banquet = self.shell, self.words, self.banquet
        leave, start = ("cup.leave", "pause.resume") if self._has_begun else ("menu.back", "banquet.start")
        devices = str(banquet.devices.usable)
        items = [
            Item("add", _ADD, words("banquet.add"), self._add, "main"),
            Item("bot", _BOT, words("lobby.add_bot"), self._add_bot, "calm", 32),
            Item("devices", _DEVICES, words("banquet.devices"), None, "row", 34, self._step_devices, devices),
            Item("start", _START, words(start), self._start, "go", 48),
            Item("back", _BACK, words(leave), self._leave, "calm", 34),
            phone_item(shell, _PHONES, _CODE),
        ]
        if count := len(banquet.last_guests()):
            items.append(
                Item("again", _AGAIN, words("banquet.last_time", count=count), self._add_last, "calm", 32)
            )
        for index, (guest, cell) in enumerate(zip(banquet.state.guests, self._cells(), strict=False)):
            edit = partial(shell.open, routes.BanquetGuest(banquet, guest.guest_id))
            items.append(
                Item(
                    f"guest{index}",
                    cell,
                    action=edit,
                    style="",
                    paint=partial(self._paint, guest),
                    spoken=self.face(guest).name,
                )
            )
        return items

    def update(self, inputs: Sequence[Input]) -> None:
        if Signal.DEVICES_CHANGED in inputs:
            self.banquet.follow_guests()
            self.banquet.stand_everybody_up()
            self._note_change()
        super().update(inputs)

    def take(self, given: Input) -> None:
        """Typing goes to the name of the next guest, wherever the focus is."""
        if self.greet_pad(given):
            return
        if isinstance(given, Stroke) and given.nav is Nav.START:
            self._start()
        elif isinstance(given, Stroke) and given.nav is Nav.OK and self.menu.focus == "devices":
            self.shell.speaker.play("move")
            self.menu.focus = "start"
        elif _erases(given) and self._lit_card is not None and not self.field.text:
            self._send_home(self.banquet.state.guests[self._lit_card])
        elif isinstance(given, Typed):
            self.field.take(given)
            self.menu.focus = "add"
        elif not ((self.field.text or isinstance(given, Click)) and self.field.take(given)):
            super().take(given)

    def back(self) -> None:
        if self.field.text:
            self.field.text = ""
        elif self._has_begun:
            self._start()
        else:
            self._leave()

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_hall(canvas, _FLOOR)
        self.draw_heading(canvas, self.words("banquet.list"))
        canvas.text(self._summary, _SUMMARY.center, 38, GOLD, room=_SUMMARY.width, outlined=True)
        if chairs := self._cells()[len(self.banquet.state.guests) :]:
            for cell in chairs:
                canvas.panel(cell)
                canvas.put(svg.drawing(canvas.scale, "room/spare-chair", cell.height * 0.7), cell.center)
            canvas.paragraph(self.words("banquet.empty"), _ADVICE, 44, outlined=True)
        if self.field.text or self.field.composing:
            self.field.draw(canvas)
        else:
            canvas.box(_FIELD, CREAM, 22, DARK, 5)
            hint = mix(DARK, CREAM, 0.3)
            line = "banquet.type" if self._lit_card is None else "banquet.delete"
            canvas.text(self.words(line), _FIELD.center, 30, hint, room=_FIELD.width - 30)
        self.menu.draw(canvas)

    def _cells(self) -> list[FRect]:
        """Returns a place for each guest, and a spare chair for each who is still needed."""
        area = _BESIDE_THE_CODE if self.shell.phones.is_open else _GRID
        return portraits.grid(max(FEWEST_GUESTS, len(self.banquet.state.guests)), area, _TILE)

    def _paint(self, guest: Entrant, canvas: Canvas, cell: FRect, _: Colour) -> None:
        share = canvas.progress(self.shell.now - self._added_at.get(guest.guest_id, -_HOP_LASTS), _HOP_LASTS)
        face, hop = self.face(guest), round(_HOP * 4 * share * (1 - share))
        mood = Mood.ASLEEP if guest.gone else Mood.JOY if share < 1 else Mood.CALM

        def draw() -> None:
            band = portraits.draw_tile(canvas, cell, face, mood, hop=hop)
            if guest.gone:
                portraits.draw_gone(canvas, band)
            if guest.strength is not Help.NONE:
                canvas.put(svg.drawing(canvas.scale, "props/heart", _HEART), (cell.right - 32, cell.top + 32))
            if guest.phone:
                phone = svg.drawing(canvas.scale, "signs/phone", _HEART, CREAM)
                canvas.put(phone, (cell.left + 28, cell.top + 34))

        canvas.group((guest, face, tuple(cell), mood, hop), draw)

    def _note_change(self) -> None:
        banquet, count = self.banquet, len(self.banquet.state.present)
        banquet.save()
        if self._lit_card is not None and self._lit_card > (last := len(banquet.state.guests) - 1):
            self.menu.focus = f"guest{last}" if banquet.state.guests else "add"
        if count < FEWEST_GUESTS and not self._has_begun:
            self._summary = self.words("brief.too_few_guests", count=FEWEST_GUESTS - count)
            return
        least, most = likely_span(banquet.state, banquet.devices.usable, banquet.options)
        line = "banquet.length_left" if banquet.state.results else "banquet.length"
        self._summary = self.words(line, guests=count, minutes=f"{least}\N{EN DASH}{most}")

    def _add(self, brings: str = "") -> None:
        try:
            self._greet([self.banquet.add(as_name(self.field.text), brings)])
            self.field.text = ""
        except Problem as problem:
            self.shell.refuse(problem.key, **problem.values)

    def _add_bot(self) -> None:
        self._add(self.shell.evening.a_bot.control)

    def _add_last(self) -> None:
        self._greet([self.banquet.enter(guest) for guest in self.banquet.last_guests()])
        self.menu.focus = "start"

    def _greet(self, guests: list[Entrant]) -> None:
        self._added_at |= {guest.guest_id: self.shell.now for guest in guests}
        self.shell.speaker.say(guests[0].colour, "hello")
        self._note_change()

    def _send_home(self, guest: Entrant) -> None:
        self.banquet.send_home(guest)
        self.shell.speaker.play("back")
        self._note_change()

    def _step_devices(self, by: int) -> None:
        self.banquet.devices.step(by)
        self._note_change()

    def _start(self) -> None:
        lacking = (1 if self._has_begun else FEWEST_GUESTS) - len(self.banquet.state.present)
        if lacking > 0:
            self.shell.refuse("brief.too_few_guests", count=lacking)
        else:
            self.shell.go(routes.HandOver(self.banquet))

    def _leave(self) -> None:
        if not self._has_begun:
            self.banquet.call_off()
        self.shell.go(Page.TITLE if self._has_begun else Page.LOBBY)


def _erases(given: Input) -> bool:
    """Whether it is a new press of Delete or Backspace. A held key does not empty the list."""
    return isinstance(given, Stroke) and given.is_key and given.meaning in (KSCAN_BACKSPACE, KSCAN_DELETE)
