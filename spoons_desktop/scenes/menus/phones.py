"""The Phones screen shows the code to scan, what to try if no phone connects, and who has joined."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pygame import FRect

from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.controls.inputs import Input, Signal
from spoons_desktop.guests.guest import NO_SLOT, Guest
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.scenes.phone_card import draw_no_network
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view.art import backdrops, cast, marks, signs
from spoons_desktop.view.art.qr_code import PAPER, draw_code
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, ROSE, Colour

_FLOOR = 944
_CARD, _CODE = FRect(30, 140, 770, 790), FRect(54, 146, 722, 722)
_ADVICE, _HOSTS, _GUESTS = FRect(824, 140, 1066, 368), FRect(824, 522, 1066, 64), FRect(824, 600, 1066, 330)
_BUTTONS, _BUTTON, _BUTTON_PITCH = (995, 1008), (342, 80), 362
_STEPS, _CURES = ("wifi", "scan", "pick"), ("wifi", "guest", "vpn", "firewall")
_BEND, _EDGE, _PAD, _GAP, _HEADING = 28, 6, 24, 10, 60
_TITLE, _STEP, _LABEL, _DISC, _SMALL_DISC = 38, 42, 30, 68, 44
_HOSTS_SHOWN, _HOSTS_LABEL = 3, 270
_ACROSS, _MORE_ACROSS, _MOST_ROWS, _ROW = 3, 4, 4, 64
_HEAD, _CROSS, _CHAIR = 56, 34, 190


class Phones(MenuScene[Screen]):
    def __init__(self, shell: Screen) -> None:
        super().__init__(shell)
        self._asked: tuple[str, str] | None = None  # the item that must be chosen again, and the warning
        self.menu.focus = "host0" if shell.usher.watch.nobody_came and self._other_hosts() else "back"

    def notice_spot(self) -> FRect | None:
        return _ADVICE

    def items(self) -> list[Item]:
        words, (x, y) = self.words, _BUTTONS
        secret, stop, back = (around((x + _BUTTON_PITCH * column, y), *_BUTTON) for column in range(3))
        stopping = partial(self._confirm, "stop", words("phones.sure_stop"), self._stop)
        return [
            self.back_item(back),
            *self._host_items(),
            *self._guest_items(),
            Item("secret", secret, words("phones.new_code"), self._change_secret, size=_LABEL + 4),
            Item("stop", stop, words("phones.stop"), stopping, size=_LABEL + 4),
        ]

    def update(self, inputs: Sequence[Input]) -> None:
        if self.shell.session and Signal.DEVICES_CHANGED in inputs:
            self.shell.session.on_devices_changed()
        super().update(inputs)
        here = self.menu.focused(self.items()) if self._asked else None
        if self._asked and (here is None or here.key != self._asked[0]):
            self._asked = None
        if not (self.shell.phones.is_open or self.shell.leaving):
            self.shell.back()

    def draw(self, canvas: Canvas) -> None:
        words, address = self.words, self.shell.phones.address
        backdrops.draw_hall(canvas, _FLOOR)
        self.draw_heading(canvas, words("phones.title"))
        if self.shell.phones.offline:
            draw_no_network(canvas, _CARD)
        else:
            canvas.box(_CARD, PAPER, _BEND, DARK, _EDGE)
            draw_code(canvas, address, _CODE)
            canvas.text(address, (_CARD.centerx, _CODE.bottom + _PAD), _LABEL, DARK, room=_CARD.width - _PAD)
        nobody_came = self.shell.usher.watch.nobody_came
        canvas.group(("advice", nobody_came), partial(_draw_advice, canvas, nobody_came))
        if self._other_hosts():
            label = FRect(_HOSTS.topleft, (_HOSTS_LABEL - _GAP, _HOSTS.height))
            canvas.box(label, canvas.palette.panel, _BEND)
            text = words("phones.next_address" if nobody_came else "phones.other_addresses")
            canvas.text(text, label.center, SMALLEST_TEXT, GOLD, room=label.width - _PAD)
        self._draw_guest_list(canvas)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    @property
    def _list(self) -> FRect:
        return _GUESTS if self._other_hosts() else _GUESTS.union(_HOSTS)

    def _draw_guest_list(self, canvas: Canvas) -> None:
        area, anybody = self._list, bool(self._guests())
        canvas.panel(area, ROSE if self._asked else None)
        heading = self._asked[1] if self._asked else self.words(f"phones.{'guests' if anybody else 'nobody'}")
        at, colour = (area.centerx, area.y + _HEADING / 2 + _EDGE), ROSE if self._asked else GOLD
        canvas.text(heading, at, _LABEL, colour, room=area.width - 2 * _PAD)
        for step in () if anybody else (-1, 0, 1):
            at = area.centerx + step * _CHAIR, area.centery + _HEADING / 2
            canvas.put(svg.drawing(canvas.scale, "room/spare-chair", _CHAIR), at)
            signs.keycap(canvas, "@phone", at, _DISC, GOLD)

    def _guests(self) -> list[Guest]:
        """Returns the phone guests that fit in the list: those seated, queued, or asleep without a chair."""
        guest_list = self.shell.guests
        placed = (
            guest for guest in guest_list.everyone() if guest.slot != NO_SLOT or guest in guest_list.waiting
        )
        return [guest for guest in placed if guest.device.phone][: _MORE_ACROSS * _MOST_ROWS]

    def _other_hosts(self) -> list[str]:
        """Returns the other addresses, from the one after the current, so the first cycles through all."""
        hosts, host = self.shell.phones.hosts, self.shell.phones.host
        here = hosts.index(host) if host in hosts else -1
        return [other for other in (*hosts[here + 1 :], *hosts[: here + 1]) if other != host][:_HOSTS_SHOWN]

    def _host_items(self) -> list[Item]:
        items, pitch = [], (_HOSTS.width - _HOSTS_LABEL + _GAP) / _HOSTS_SHOWN
        for index, host in enumerate(self._other_hosts()):
            key, warning = f"host{index}", self.words("phones.sure_address")
            rect = FRect(_HOSTS.x + _HOSTS_LABEL + pitch * index, _HOSTS.y, pitch - _GAP, _HOSTS.height)
            action = partial(self._confirm, key, warning, partial(self._choose, host))
            items.append(Item(key, rect, host, action, size=SMALLEST_TEXT))
        return items

    def _guest_items(self) -> list[Item]:
        guests, area, items = self._guests(), self._list.inflate(-_PAD - _GAP, 0), []
        across = _ACROSS if len(guests) <= _ACROSS * _MOST_ROWS else _MORE_ACROSS
        width = (area.width + _GAP) / across
        for index, guest in enumerate(guests):
            (row, column), name = divmod(index, across), self.name_of(guest)
            rect = FRect(area.x + width * column, area.y + _HEADING + _EDGE + _ROW * row, width, _ROW)
            rect.size = width - _GAP, _ROW - _GAP
            key, warning = f"guest{guest.device.phone}", self.words("phones.sure_remove", name=name)
            action = partial(self._confirm, key, warning, partial(self._remove, guest))
            items.append(
                Item(
                    key, rect, "", action, "row", paint=partial(_paint_guest, name, guest.colour), spoken=name
                )
            )
        return items

    def _confirm(self, key: str, warning: str, action: Action) -> None:
        """Runs an action that may disconnect a phone. If one has joined, it must be chosen twice."""
        if self._guests() and self._asked != (key, warning):
            self._asked = key, warning
        else:
            self._asked = None
            action()

    def _choose(self, host: str) -> None:
        phones = self.shell.phones
        try:
            phones.choose(host)
        except Problem as problem:
            self.shell.notices.tell(problem)
            with suppress(Problem):  # then this screen closes, and the notice has said why
                phones.open()

    def _remove(self, guest: Guest) -> None:
        self.shell.usher.requests.remove(OnScreen(self.shell.guests, self.shell.session), guest)
        self.shell.speaker.play("leave")
        self.menu.focus = "back"

    def _change_secret(self) -> None:
        self.shell.phones.change_secret()
        self.shell.notices.answer(Message("brief.new_code"))

    def _stop(self) -> None:
        self.shell.phones.stop()
        self.shell.back()


def _draw_advice(canvas: Canvas, nobody_came: bool) -> None:
    """Draws the three steps for joining or, if nobody has connected, what may be in the way."""
    words, area = canvas.words, _ADVICE.inflate(-2 * _PAD, -_PAD)
    canvas.panel(_ADVICE, ROSE if nobody_came else None)
    if nobody_came:
        canvas.text(words("phones.trouble"), (area.centerx, area.y + _PAD), _TITLE, ROSE, room=area.width)
        area = FRect(area.x, area.y + _HEADING - _GAP, area.width, area.height - _HEADING + _GAP)
    keys = [f"phones.cure.{key}" for key in _CURES] if nobody_came else [f"phones.step.{s}" for s in _STEPS]
    pitch, disc, size = area.height / len(keys), *((_SMALL_DISC, _LABEL) if nobody_came else (_DISC, _STEP))
    for index, key in enumerate(keys):
        line = FRect(area.x + disc + _PAD, area.y + pitch * index, area.width - disc - _PAD, pitch)
        at = area.x + disc / 2, line.centery
        canvas.box(around(at, disc, disc), ROSE if nobody_came else MINT, disc / 2)
        canvas.text(str(index + 1), at, size, DARK)
        canvas.paragraph(words(key), line, size, CREAM, "left")


def _paint_guest(name: str, colour: int, canvas: Canvas, face: FRect, text_colour: Colour) -> None:
    canvas.put(cast.hatted_head(canvas, colour, _HEAD), (face.x + _HEAD / 2, face.centery))
    canvas.put(marks.badge(canvas.scale, "cross", _CROSS, ROSE), (face.right - _PAD, face.centery))
    room = face.width - _HEAD - _CROSS - _GAP
    canvas.text(name, (face.x + _HEAD, face.centery), _LABEL, text_colour, "left", room)
