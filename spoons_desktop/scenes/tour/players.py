"""Who plays the tour: one, or two as a team, each with a character, a hat and any help."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Device, Input, Nav, Signal, Stroke
from spoons_desktop.guests import choices
from spoons_desktop.guests.guest import Guest
from spoons_desktop.play.players import MOUSE
from spoons_desktop.rules.challenge import MOST_PLAYERS
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.phone_card import phone_item
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.scenes.tour.dials import help_dial
from spoons_desktop.session.reception import Outcome
from spoons_desktop.ui.menu import Item, stepped
from spoons_desktop.view.art import backdrops, cast, poses, signs
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import GOLD, MATS, SEATS

_COLUMNS, _WIDTH, _FLOOR, _SIZE = (338, 998), 612, 470, 300
_MAT = 648  # its width
_FIRST_ROW, _PITCH, _ROW = 580, 82, 72
_PHONES, _CODE = around((1620, 580), 440, 96), FRect(1336, 500, 570, 422)
_DONE, _ABOUT = around((1620, 1002), 440, 84), around((680, 916), 1280, 80)
_INVITATION, _KEY, _MOST_KEYS = around((_COLUMNS[1], 300), _WIDTH, 270), 72, 5


class TourPlayers(MenuScene[Matches]):
    def __init__(self, shell: Matches, route: routes.TourPlayers) -> None:
        super().__init__(shell)
        self._tour = route.series
        self.menu.focus = "back"
        if route.joining:
            self._join(route.joining)

    def notice_spot(self) -> FRect | None:
        return _ABOUT

    def items(self) -> list[Item]:
        shell, words, people = self.shell, self.words, self.shell.guests.people()
        items = [Item("back", _DONE, words("editor.done"), self.back, "main")]
        for place, guest in enumerate(people):
            rows = (around((_COLUMNS[place], _FIRST_ROW + _PITCH * row), _WIDTH, _ROW) for row in range(4))
            items.append(
                help_dial(f"help{place}", next(rows), words, self._tour, guest, words("editor.helped"))
            )
            look, name = partial(self._recolour, guest), self.name_of(guest)
            items.append(
                Item(f"look{place}", next(rows), words("editor.character"), None, "row", 32, look, name)
            )
            if shell.library.hats:
                hat, worn = partial(self._change_hat, guest), words(f"hat.{guest.hat or 'none'}")
                items.append(Item(f"hat{place}", next(rows), words("tour.hat"), None, "row", 32, hat, worn))
            if len(people) > 1:
                items.append(
                    Item(f"go{place}", next(rows), words("editor.go"), partial(self._leave, guest), "row", 32)
                )
        if self._has_room and self._is_free(Device(MOUSE)):
            spot = around((_COLUMNS[1], _FIRST_ROW), _WIDTH, _ROW)
            items.append(
                Item("mouse", spot, words("seat.mouse"), partial(self._join, Device(MOUSE)), "row", 32)
            )
        if self._has_room and people and (half := shell.reception.spare_half(people[0])):
            spot = around((_COLUMNS[1], _FIRST_ROW + _PITCH), _WIDTH, _ROW)
            items.append(Item("share", spot, words("editor.share"), partial(self.share_pad, half), "row", 32))
        items += [
            Item(f"join{index}", place, action=partial(self._join, device), style="", stop=False)
            for index, (device, place) in enumerate(self._invitations())
        ]
        return [*items, phone_item(shell, _PHONES, _CODE)]

    def update(self, inputs: Sequence[Input]) -> None:
        if Signal.DEVICES_CHANGED in inputs:
            self._tour.clear_table()
        super().update(inputs)

    def take(self, given: Input) -> None:
        """The right arrow is a Grab only where it has no dial to turn."""
        if self.greet_pad(given) or self.hear_lost_pad(given):
            return
        if (
            isinstance(given, Stroke)
            and given.device
            and given.button is Button.GRAB
            and self._is_free(given.device)
        ):
            steers = given.nav is Nav.RIGHT and (self.menu.focus != "back" or not given.is_key)
            if not steers and (self._has_room or given.nav is None):
                self._join(given.device)
                return
        leftwards = isinstance(given, Stroke) and given.nav is Nav.LEFT
        if leftwards and self.menu.focus == "back" and self.shell.guests.people():
            self.menu.focus = "help0"  # nothing is level with Done
            return
        super().take(given)

    def draw(self, canvas: Canvas) -> None:
        shell, words, people = self.shell, self.words, self.shell.guests.people()
        backdrops.draw_hall(canvas, _FLOOR)
        self.draw_heading(canvas, words("tour.who"))
        for x, guest in zip(_COLUMNS, people, strict=False):
            rows = 2 + bool(shell.library.hats) + (len(people) > 1)
            mat = FRect(x - _MAT / 2, _FLOOR - 14, _MAT, _FIRST_ROW - _FLOOR + _PITCH * rows - 14)
            cast.draw_character(canvas, guest.colour, poses.face_over((x, _FLOOR), _SIZE), _SIZE, 0)
            canvas.box(mat, MATS[guest.colour], 32, SEATS[guest.colour], 6)
            if guest.presence.guessed:
                signs.name_plate(canvas, self.name_of(guest), guest.colour, (x, _FLOOR + 32), 36, _WIDTH)
            else:
                glyph, label = (
                    shell.reader.glyph(guest.device, Button.GRAB),
                    words(f"control.{guest.device.control}"),
                )
                signs.prompt(
                    canvas, glyph, label, (x - signs.prompt_width(glyph, label, 32) / 2, _FLOOR + 32), 32
                )
        if self._has_room:
            self._draw_invitation(canvas)
        if self.menu.focus.startswith("help") and (place := int(self.menu.focus[-1])) < len(people):
            guest = people[place]
            canvas.paragraph(
                words(f"children.{guest.help}.about", name=self.name_of(guest)),
                _ABOUT,
                32,
                GOLD,
            )
        else:
            canvas.paragraph(words("tour.help_is_free"), _ABOUT, 32, canvas.palette.soft)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _draw_invitation(self, canvas: Canvas) -> None:
        reader, guests, panel = self.shell.reader, self.shell.guests, _INVITATION
        canvas.panel(panel)
        if guessed := next((guest for guest in guests.people() if guest.presence.guessed), None):
            line = self.words("tour.claim", name=guests.name_of(guessed, self.words))
        else:
            line = self.words("tour.join" if guests.people() else "tour.join_first")
        canvas.paragraph(line, FRect(panel.x + 20, panel.y + 14, panel.width - 40, 140), 36)
        for device, place in self._invitations():
            glyph = reader.glyph(device, Button.GRAB)
            size = round(_KEY * min(1, 1.4 * _KEY / signs.keycap_width(glyph, _KEY)))
            signs.keycap(canvas, glyph, place.center, size, GOLD)

    def _invitations(self) -> list[tuple[Device, FRect]]:
        """Returns a device and a place for each button that would join just now."""
        reader, steering = self.shell.reader, self.menu.focus != "back"
        free = (
            each for each in reader.devices() if self._is_free(each) and not (each.points or each.is_remote)
        )
        by_glyph = {reader.glyph(device, Button.GRAB): device for device in free if self._has_room}
        shown = [each for glyph, each in by_glyph.items() if not (steering and glyph == "@arrow:right")][
            -_MOST_KEYS:
        ]
        row = (
            _INVITATION.centerx + 1.6 * _KEY * (index - (len(shown) - 1) / 2) for index in range(len(shown))
        )
        return [
            (each, around((x, _INVITATION.bottom - _KEY), 1.5 * _KEY, 1.2 * _KEY))
            for each, x in zip(shown, row, strict=True)
        ]

    @property
    def _has_room(self) -> bool:
        return len(self.shell.guests.people()) < MOST_PLAYERS

    def _is_free(self, device: Device) -> bool:
        guest = self.shell.guests.at(device)
        return guest is None or guest.presence.guessed

    def _join(self, device: Device) -> None:
        if not self._has_room:
            self.shell.refuse("brief.tour_full")
            return
        guests = self.shell.guests
        was_a_guess = any(guest.presence.guessed for guest in guests.people())
        outcome = self.hear(device, Button.GRAB, joins=True)
        is_new = outcome is Outcome.JOINED or (outcome is Outcome.RETURNED and was_a_guess)
        if outcome is Outcome.OWN:  # The guess was right.
            self.welcome(Outcome.RETURNED, device)
        elif is_new and self.shell.evening.guests.at(device) and (guest := guests.at(device)):
            self._tour.recognise(guest)
        self.menu.focus = "back"

    def _leave(self, guest: Guest) -> None:
        self.shell.guests.leave(guest, for_good=True)
        self.menu.focus = "back"

    def _recolour(self, guest: Guest, step: int) -> None:
        choices.recolour(self.shell.guests, guest, step)
        self._tour.save_choices()

    def _change_hat(self, guest: Guest, step: int) -> None:
        guest.hat = stepped(["", *self.shell.library.hats], guest.hat, step)
        self._tour.save_choices()
