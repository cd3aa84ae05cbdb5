"""The lobby: each device works its own guest, and the host works the menu round them."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import (
    STEERING,
    Click,
    Device,
    Hover,
    Input,
    Nav,
    Release,
    Repeat,
    Signal,
    Stroke,
)
from spoons_desktop.guests import choices, saving
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.readiness import Readiness
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.phones.wait import PhoneWait
from spoons_desktop.play.players import MOUSE, PAD, ZONES
from spoons_desktop.rules.commands import BUTTONS, Button
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.lobby import figures, host, layout
from spoons_desktop.scenes.lobby.advice import advice
from spoons_desktop.scenes.lobby.editor import has_own_menu
from spoons_desktop.scenes.lobby.editors import Editors
from spoons_desktop.scenes.lobby.intent import Focus, Intent, Whose, at_rest, lobby_intent
from spoons_desktop.scenes.lobby.picture import LobbyPicture
from spoons_desktop.scenes.lobby.steering import LobbyMenu
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.pace import NextPose, Pace
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.series.catalogue import for_choice
from spoons_desktop.session.reception import Outcome
from spoons_desktop.storage.entry import Entry
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.render.canvas import Canvas

_SETTLES = 1200  # For so long after the focus has moved, one more Right is an overshoot and not a new guest.


class Lobby(MenuScene[Matches]):
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.Lobby | None = None) -> None:
        super().__init__(shell)
        self.menu = LobbyMenu(shell, self.items)
        self.readiness = Readiness()
        self.editors = Editors(shell, self.readiness)
        self._picture = LobbyPicture(shell, self.readiness, self.editors, self._may_prompt)
        self._steering: int | None = None  # the pad that is working the host's menu
        self._steered_at = figures.LONG_AGO
        self._opened_by = shell.actor.pad
        self._hovered = False
        self._beats: int | None = None
        self._phone_wait, self._phone_awaited = PhoneWait(), False
        self._on_devices_changed()
        for device in route.sit_down if route else ():
            self._sit(device)
        if route and route.ready:
            self._play(route.ready, Button.GRAB)
            self.readiness.follow(shell.guests.people(), None, True, shell.now)

    @property
    def typing(self) -> bool:  # type: ignore[override]
        return self.editors.typist is not None

    @property
    def chairs(self) -> layout.Chairs:
        return layout.arrange(self.shell)

    @property
    def pace(self) -> Pace | NextPose:
        pose = None if self._beats or self.editors else self._picture.until_next_pose()
        return Pace.STILL if pose is None else NextPose(pose)

    def notice_spot(self) -> FRect | None:
        return layout.NOTICE

    def for_phones(self, room: OnScreen) -> OnScreen:
        if self._cut_off():
            return room._replace(unfinished=True)
        return room._replace(
            ready=self.readiness.ready,
            awaited=self.readiness.awaited,
            starting=self.readiness.counting,
            pictures=self.shell.evening.rules.current.pictures,
        )

    def uncovered(self) -> None:
        self.readiness.call_off(self.shell.now)
        self.menu.focus = ""
        self._on_devices_changed()

    def close(self) -> None:
        self.editors.close(self.editors)

    def items(self) -> list[Item]:
        shell, places = self.shell, self.chairs.places
        seats = [
            Item(
                f"seat{guest.slot}",
                places[guest].plate,
                action=partial(self._edit_for_actor, guest),
                style="",
                paint=partial(figures.paint_plate, self.name_of(guest), guest.colour),
                spoken=self.name_of(guest),
            )
            for guest in shell.guests.seated
        ]
        buttons = host.board_items(shell, self._ask_to_start, self._add_bot, self.back)
        return [*buttons, host.game_item(shell), *seats]

    def update(self, inputs: Sequence[Input]) -> None:
        shell, rules = self.shell, self.shell.evening.rules
        if Signal.DEVICES_CHANGED in inputs:
            self._on_devices_changed()
        if Signal.FOCUS_LOST in inputs:
            self.readiness.call_off(shell.now)
        super().update(inputs)
        self.editors.close(forgotten := [editor for editor in self.editors if editor.forgotten])
        was_awaited, self._phone_awaited = self._phone_awaited, self._awaits_a_phone()
        if (inputs or forgotten or was_awaited != self._phone_awaited) and not shell.leaving:
            terms = rules.current, rules.choice, shell.phones.is_open, tuple(saving.dump(shell.guests).table)
            busy = bool(self.editors) or self._phone_awaited
            self.readiness.follow(shell.guests.people(), terms, busy, shell.now)
        before, self._beats = self._beats, self.readiness.beats_left(shell.now)
        if self._beats == 0 and not shell.leaving:
            openers.start_chosen_game(shell)
        elif self._beats and self._beats != before:
            shell.speaker.play("count")

    def take(self, given: Input) -> None:
        typist = self.editors.typist
        if self.editors.type(given):
            pass
        elif isinstance(given, Stroke):
            if not (self.greet_pad(given) or any(editor.take(given) for editor in self.editors)):
                self._take_stroke(given)
        elif isinstance(given, Repeat | Release):
            for menu in (self.menu, *(editor.menu for editor in self.editors)):
                menu.take(given)
        elif isinstance(given, Click | Hover):
            self._point(given)
        for half in filter(None, (editor.shared for editor in self.editors)):
            self.share_pad(half)
        self.shell.guests.seat_queue()
        self.editors.tidy()
        if typist and any(editor.typing for editor in self.editors if editor is not typist):
            typist.stop_naming()  # Another menu has taken the keyboard.

    def back(self) -> None:
        if self.readiness.counting:
            self.readiness.call_off(self.shell.now)
        elif self.editors and self.shell.actor.control in ZONES:
            self.editors.close(self.editors)
        else:
            self.shell.evening.save()
            self.shell.go(Page.TITLE)

    def aloud(self) -> list[str]:
        if self.editors:
            return self.editors.aloud()
        if self._beats:
            return [self.words("lobby.all_ready")]
        on_a_seat = self.menu.focus.startswith("seat")
        return [*super().aloud(), advice(self.shell, self.readiness.ready, self._phone_awaited, on_a_seat)]

    def draw(self, canvas: Canvas) -> None:
        self.editors.tidy()  # A guest on a phone may have stood up since the last update.
        self._picture.draw_behind_menu(canvas, self._focus, self._phone_awaited)
        nothing_to_start = not self._can_start and at_rest(self._focus)
        self.menu.draw(canvas, active=not (self.editors or self._beats or nothing_to_start))
        self._picture.draw_over_menu(canvas)

    @property
    def _can_start(self) -> bool:
        return bool(self.shell.guests.people()) or for_choice(self.shell.evening.rules.choice).lists_guests

    @property
    def _focus(self) -> Focus:
        settled = self.shell.now - self._steered_at >= _SETTLES
        return Focus(self.menu.focus, bool(self.editors), self.guard.menu_pad, self._steering, settled)

    def _cut_off(self) -> Entry | None:
        """Returns a match that the phones here were playing before a relaunch. They offer Continue for it."""
        kept = openers.kept_for_party(self.shell, self.shell.cut_off)
        played = {player.guest_id for player in kept.setup.players} if kept else set()
        return kept if any(g.device.phone and g.id in played for g in self.shell.guests.people()) else None

    def _may_prompt(self, device: Device) -> bool:
        """Whether this device's Grab is its guest's just now. An arrow or a D-pad may be working a menu."""
        if self.typing and device.control in ZONES:
            return False
        if not self.shell.reader.glyph(device, Button.GRAB).startswith(("@arrow", "@dpad")):
            return True
        if self.shell.guests.at(device):
            return device.pad is not None or all(editor.owner for editor in self.editors)
        return device.pad is None and at_rest(self._focus) and not self.editors

    def _awaits_a_phone(self) -> bool:
        shell, guests = self.shell, self.shell.guests
        if not shell.phones.is_open:
            return False
        placed = {guest.device.phone for guest in (*guests.seated, *guests.waiting)} - {0}
        settled = {guest.device.phone for guest in (*self.readiness.ready, *guests.waiting)}
        return self._phone_wait.awaited(shell.reader.phones.heard_until, placed, shell.now, settled)

    def _on_devices_changed(self) -> None:
        self.shell.reception.unseat_unplugged()
        self.editors.tidy()
        self._picture.greet_phones()

    def _take_stroke(self, stroke: Stroke) -> None:
        shell, device = self.shell, stroke.device
        if self.guard.menu_pad not in shell.reader.pads:  # With no host's pad, the first to sit down is it.
            self.guard.menu_pad = next(
                (g.device.pad for g in shell.guests.people() if g.device.pad is not None), None
            )
        guest = shell.guests.at(device)
        whose = Whose.SEATED if guest else Whose.QUEUED if shell.guests.queued(device) else Whose.NOBODY
        face = Device(PAD, stroke.pad) if stroke.pad is not None else None
        if face and stroke.nav in STEERING and not guest and (guest := shell.guests.at(face)):
            whose = Whose.SEATED_ON_THE_FACE
        match lobby_intent(stroke, whose, self._focus):
            case Intent.OWN_BUTTON if stroke.is_remote and (kept := self._cut_off()):
                openers.carry_on(shell, kept.path)
                shell.cut_off = []
            case Intent.OWN_BUTTON if guest and stroke.button:
                if stroke.pad is not None and stroke.pad == self._steering:
                    self._steering, self.menu.focus = None, ""
                self._play(guest, stroke.button)
            case Intent.HOSTS_KEY:
                self.editors.lit.steer(stroke.nav, stroke)
            case Intent.START:
                self._take_start(stroke)
            case Intent.OTHER_CHARACTER if guest:
                self._play(guest, Button.KEEP if stroke.nav in (Nav.LEFT, Nav.UP) else Button.PASS)
            case Intent.LEAVE_QUEUE if device:
                self.hear(device, Button.PICK, joins=False)
            case Intent.SIT if sitter := face or device:  # Only a guest's own menu lets a pad be shared.
                self._sit(sitter)
            case Intent.TOO_SOON:
                self.editors.ask_to_wait()
            case Intent.MENU:
                if stroke.nav in STEERING:
                    self._steered_at = shell.now
                    self._steering = self._steering if stroke.pad is None else stroke.pad
                super().take(stroke)

    def _play(self, guest: Guest, button: Button) -> None:
        """Grab says ready, Keep and Pass change character, and Pick opens the guest's own menu."""
        shell, self._picture.latest = self.shell, guest
        self.hear(guest.device, button, joins=False)
        if button is Button.PICK:
            if has_own_menu(shell, guest):
                self.editors.open(guest, guest.device)
        elif button is Button.GRAB:
            self.readiness.press(guest, shell.now)
            shell.speaker.play("spoon" if guest in self.readiness.ready else "back", self._picture.pan(guest))
            shell.rumble(guest.device, 0.3)
        else:
            self.readiness.put_back(guest, shell.now)
            choices.recolour(shell.guests, guest, -1 if button is Button.KEEP else 1, self.readiness.ready)
            self._picture.greet(guest)

    def _take_start(self, stroke: Stroke) -> None:
        guests, pad = self.shell.guests, Device(PAD, stroke.pad)
        is_the_hosts = stroke.pad == self._opened_by and bool(guests.people())
        if not (is_the_hosts or guests.at(pad)):
            self._sit(pad)
        elif self.editors and not is_the_hosts:
            self.editors.ask_to_wait()
        else:
            openers.start_chosen_game(self.shell)

    def _point(self, given: Click | Hover) -> None:
        if editor := next((each for each in self.editors if each.panel.collidepoint(given.at)), None):
            editor.touch()
            editor.menu.take(given)
        elif isinstance(given, Click):
            if not self.menu.take(given):
                self._click_the_room(given)
        elif not self.editors:
            lit = self.menu.focus if self._hovered else None
            self._hovered = self.menu.take(given)
            if lit == self.menu.focus and not self._hovered:
                self.menu.focus = ""  # The focus goes back to Start when the pointer leaves.

    def _click_the_room(self, click: Click) -> None:
        guests, chairs = self.shell.guests, self.chairs
        if mouse := guests.at(Device(MOUSE)):
            own = chairs.places[mouse]
            for button, spot in zip(BUTTONS, (own.arrow(-1), own.arrow(1), own.line(0)), strict=False):
                if spot.collidepoint(click.at):
                    self._play(mouse, button)
                    return
        hit = (
            g
            for g, place in chairs.places.items()
            if place.figure.union(place.line(0)).collidepoint(click.at)
        )
        guest = next(hit, None)
        if guest and guest in guests.seated:
            self._edit_for_actor(guest)
        elif guest and guest.device.control == MOUSE and not mouse:
            self._sit(Device(MOUSE))
        elif any(spare.figure.union(spare.plate).collidepoint(click.at) for spare in chairs.spares):
            self._knock() if mouse else self._sit(Device(MOUSE))

    def _sit(self, device: Device) -> None:
        outcome = self.hear(device, Button.GRAB, joins=True)
        if outcome is not Outcome.OWN and (guest := self.shell.guests.at(device)):
            self._picture.latest = guest
            self._picture.greet(guest)

    def _add_bot(self) -> None:
        if bot := self.shell.guests.join(self.shell.evening.a_bot):
            self._picture.greet(bot)
            self.shell.speaker.play("join")
        else:
            self.shell.refuse("brief.full")

    def _knock(self) -> None:
        """Shakes the spare chair, to show how to sit down."""
        self._picture.knocked_at = self.shell.now
        self.shell.refuse("brief.sit_first")

    def _ask_to_start(self) -> None:
        openers.start_chosen_game(self.shell) if self._can_start else self._knock()

    def _edit_for_actor(self, guest: Guest) -> None:
        actor = self.shell.actor
        self.editors.open(guest, actor if actor.pad is not None or actor.control == MOUSE else None)
