"""The lobby: every device speaks for its own guest, beside the host's menu."""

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
from spoons_desktop.party.guests import Guest
from spoons_desktop.party.on_screen import OnScreen
from spoons_desktop.party.phone_wait import PhoneWait
from spoons_desktop.party.readiness import Readiness
from spoons_desktop.party.session import queue_news
from spoons_desktop.play.players import MOUSE, PAD, ZONES
from spoons_desktop.problem import Problem
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import MODES
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.dining_room import draw_room
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.pace import NextPose, Pace
from spoons_desktop.scenes.kit.phone_card import phone_item
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.scenes.kit.table_rules import team_count
from spoons_desktop.scenes.lobby import furniture, guests, host, layout
from spoons_desktop.scenes.lobby.editor import Editor
from spoons_desktop.scenes.lobby.intent import Focus, Intent, Whose, lobby_intent
from spoons_desktop.ui.menu import Item, Menu, stepped
from spoons_desktop.view.render.canvas import WIDTH, Canvas
from spoons_desktop.view.render.ink import Colour


class Lobby(MenuScene[Matches]):
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.Ready | None = None) -> None:
        super().__init__(shell)
        self.menu = Menu(shell, self.items, in_a_ring=True)
        self.editors: list[Editor] = []
        self.readiness = Readiness()
        self._names = shell.library.statistics.names()
        self._popped: dict[Guest, int] = {}
        self._steering: int | None = None
        self._beats: int | None = None
        self._phone_wait, self._awaiting = PhoneWait(), False
        self._on_phones = self._phone_colours()
        self._drop_unplugged()
        if route:
            self._play(route.guest, Button.GRAB)
            self.readiness.follow(shell.party.people(), None, True, shell.now)

    @property
    def typing(self) -> bool:  # type: ignore[override]
        return any(editor.typing for editor in self.editors)

    @property
    def chairs(self) -> layout.Chairs:
        return layout.arrange(self.shell.party)

    @property
    def pace(self) -> Pace | NextPose:
        now = self.shell.now
        stirred = max((*self._popped.values(), *self.readiness.reached_at.values()), default=guests.LONG_AGO)
        pose = None if self._beats or self.editors else guests.until_next_pose(now, now - stirred)
        return Pace.STILL if pose is None else NextPose(pose)

    def notice_spot(self) -> FRect | None:
        return layout.NOTICE

    def for_phones(self, room: OnScreen) -> OnScreen:
        readiness = self.readiness
        return room._replace(ready=readiness.ready, awaited=readiness.awaited, starting=readiness.counting)

    def uncovered(self) -> None:
        self.readiness.call_off(self.shell.now)
        self._drop_unplugged()
        self._greet_phones()

    def close(self) -> None:
        self._keep_editors([])
        super().close()

    def items(self) -> list[Item]:
        shell, places = self.shell, self.chairs.places
        seats = {
            guest: Item(
                f"seat{guest.slot}",
                places[guest].plate,
                action=partial(self._edit_for_actor, guest),
                style="",
                paint=partial(self._paint_plate, guest),
            )
            for guest in shell.party.guests
        }
        # Last in the ring is just above Start: so the up arrow leads its own player to their seat.
        arrows = [guest for guest in shell.party.people() if self._picks_with_hosts_key(guest)]
        return [
            *host.board_items(shell, self._start, partial(self._join, Device("bot")), self.back),
            phone_item(shell, layout.ADD_PHONES, layout.CODE, routes.Phones()),
            *(item for guest, item in seats.items() if guest not in arrows),
            *host.mode_items(shell, "" if self.editors else self.menu.focus),
            *(seats[guest] for guest in arrows),
        ]

    def update(self, inputs: Sequence[Input]) -> None:
        shell = self.shell
        if Signal.PADS_CHANGED in inputs:
            self._drop_unplugged()
            self._greet_phones()
        if Signal.FOCUS_LOST in inputs:
            self.readiness.call_off(shell.now)
        super().update(inputs)
        awaited, self._awaiting = self._awaiting, self._awaits_a_phone()
        if (inputs or awaited != self._awaiting) and not shell.leaving:
            terms = shell.evening.rules.current, tuple(shell.party.chairs())
            busy = bool(self.editors) or self._awaiting
            self.readiness.follow(shell.party.people(), terms, busy, shell.now)
        before, self._beats = self._beats, self.readiness.beats_left(shell.now)
        if self._beats == 0 and not shell.leaving:
            self._start()
        elif self._beats and self._beats != before:
            shell.speaker.play("count")

    def take(self, given: Input) -> None:
        typist = next((editor for editor in self.editors if editor.typing), None)
        if typist and self._type(typist, given):
            pass
        elif isinstance(given, Stroke):
            if not (self.greet_pad(given) or any(editor.take(given) for editor in self.editors)):
                self._take_stroke(given)
        elif isinstance(given, Repeat):
            for menu in (self.menu, *(editor.menu for editor in self.editors)):
                menu.take(given)
        elif isinstance(given, Click | Hover | Release):
            self._point(given)
        self.shell.party.seat_queue()
        self._close_editors()
        if typist and any(editor.typing for editor in self.editors if editor is not typist):
            typist.stop_naming()  # there is one keyboard

    def back(self) -> None:
        if self.readiness.counting:
            self.readiness.call_off(self.shell.now)
        elif self.editors and self.shell.actor.control in ZONES:
            self._keep_editors([])
        else:
            self.shell.evening.save()
            self.shell.go(Page.TITLE)

    def draw(self, canvas: Canvas) -> None:
        shell, room, party = self.shell, self.chairs, self.shell.party
        # A guest on a phone may have stood up since the last update.
        self._keep_editors([editor for editor in self.editors if editor.guest in party.guests])
        draw_room(canvas, *room.tables, bunting=layout.BUNTING if len(room.tables) == 1 else None)
        furniture.draw_board(canvas, layout.board_rect(shell.phones.is_open))
        furniture.lay_the_table(canvas, room)
        furniture.draw_spoons(canvas, max(len(party.people()), 3) - len(self.readiness.ready))
        if self._beats:
            furniture.draw_countdown(canvas, self._beats)
        else:
            furniture.draw_door(canvas, shell)
        advice, explanation = self._advice(), self._explanation()
        if not shell.phones.is_open:
            advice = explanation or advice
            canvas.group(("corner", advice), partial(furniture.draw_corner, canvas, advice))
        elif not (self.editors or self._beats):
            canvas.group(("advice", advice), partial(furniture.draw_advice_line, canvas, advice))
        for spare in room.spares:
            guests.draw_spare(canvas, spare)
        poses = {guest: self._pose(guest) for guest in party.guests}
        for guest, place in room.places.items():
            if guest in poses:
                guests.draw_guest(canvas, shell, guest, place, poses[guest], team_count(shell))
            else:
                guests.draw_awaited(canvas, shell, guest, place)
        self.menu.draw(canvas, active=not self.editors)
        if not (self.editors or self._beats) and shell.actor.pad is None:
            on_a_card = self.menu.focus in MODES
            canvas.group(("hint", on_a_card), partial(host.draw_mode_hint, canvas, on_a_card))
        if explanation and shell.phones.is_open:
            furniture.draw_explanation(canvas, explanation)
        for guest, pose in poses.items():
            guests.draw_reach(canvas, guest.colour, room.places[guest], pose)
        for editor in self.editors:
            place = room.places[editor.guest]
            under = 0 < editor.panel.top - place.edge < place.plate.height
            editor.draw(canvas, editor is self._lit_editor(), place.x if under else None)

    def _pose(self, guest: Guest) -> guests.Pose:
        now, readiness = self.shell.now, self.readiness
        return guests.Pose(
            guest in readiness.ready,
            now - self._popped.get(guest, guests.LONG_AGO),
            now - readiness.reached_at.get(guest, guests.LONG_AGO),
            any(editor.guest is guest for editor in self.editors),
            guest.silent_since is not None,
        )

    def _explanation(self) -> str:
        return next(filter(None, (editor.explanation() for editor in reversed(self.editors))), "")

    def _advice(self) -> str:
        if self._beats:
            return self.words("lobby.advice.starting")
        if self.menu.focus.startswith("seat") and not self.editors:
            return self.words("lobby.advice.seat")
        if self.shell.phones.offline:
            return self.words("phones.offline")
        if self.shell.reception.watch.nobody_came:
            return self.words("phones.choose_for_help")
        people = len(self.shell.party.people())
        if self._awaiting and not self.readiness.awaited:
            return self.words("lobby.advice.phone")
        return self.words(f"lobby.advice.{'many' if people > 1 else 'alone' if people else 'nobody'}")

    def _paint_plate(self, guest: Guest, canvas: Canvas, rect: FRect, _: Colour) -> None:
        party = self.shell.party
        shown = party.name_of(guest, self.words), guest.colour, party.guests.index(guest) + 1
        canvas.group((shown, *rect), partial(guests.draw_plate, canvas, *shown, rect))

    def _picks_with_hosts_key(self, guest: Guest) -> bool:
        return self.shell.reader.glyph(guest.device, Button.PICK) in guests.HOSTS_KEYS

    def _lit_editor(self) -> Editor:
        return next((editor for editor in self.editors if editor.typing), self.editors[-1])

    def _type(self, typist: Editor, given: Input) -> bool:
        """While a name is typed the keys are letters, and nobody's buttons."""
        naming, key = typist.naming, given if isinstance(given, Stroke) and given.is_key else None
        if naming is None or naming.field is None or (isinstance(given, Stroke) and key is None):
            return False
        if key and key.nav is Nav.OK:
            naming.finish()
        elif key and key.nav is Nav.BACK:
            typist.stop_naming()
        else:
            return naming.field.take(given) or key is not None
        return True

    def _take_stroke(self, stroke: Stroke) -> None:
        party, device = self.shell.party, stroke.device
        guest = party.at(device)
        whose = Whose.SEATED if guest else Whose.QUEUED if party.queued(device) else Whose.NOBODY
        focus = Focus(self.menu.focus, bool(self.editors), self.guard.remote, self._steering)
        match lobby_intent(stroke, whose, focus):
            case Intent.OWN_BUTTON if guest and stroke.button:
                self._steering = None if stroke.pad == self._steering else self._steering
                self._play(guest, stroke.button)
            case Intent.HOSTS_KEY:
                (self._lit_editor().menu if self.editors else self.menu).take(stroke)
            case Intent.START:
                self._take_start(stroke)
            case Intent.OTHER_MODE:
                self._steering = self._steering if stroke.pad is None else stroke.pad
                step = -1 if stroke.nav is Nav.LEFT else 1
                self.menu.focus = stepped(MODES, self.menu.focus, step)
                self.shell.speaker.play("move")
            case Intent.LEAVE_QUEUE if device:
                party.leave_queue(device)
            case Intent.SIT if device:
                self._join(device)
            case Intent.TOO_SOON:
                self._wait_for_editor()
            case Intent.MENU:
                if stroke.pad is not None and stroke.nav in STEERING:
                    self._steering = stroke.pad
                super().take(stroke)

    def _play(self, guest: Guest, button: Button) -> None:
        shell = self.shell
        if button is Button.PICK:
            self._edit(guest, guest.device)
        elif button is Button.GRAB:
            self.readiness.toggle(guest, shell.now)
            shell.speaker.play("spoon" if guest in self.readiness.ready else "back", self._pan(guest))
            shell.rumble(guest.device, 0.3)
        else:
            self.readiness.put_back(guest, shell.now)
            shell.party.recolour(guest, -1 if button is Button.KEEP else 1, self.readiness.ready)
            self._greet(guest)

    def _awaits_a_phone(self) -> bool:
        shell, party = self.shell, self.shell.party
        if not shell.phones.is_open:
            return False
        placed = {guest.device.phone for guest in (*party.guests, *party.waiting)} - {0}
        settled = {guest.device.phone for guest in (*self.readiness.ready, *party.waiting)}
        return self._phone_wait.awaited(shell.reader.phones.heard_until, placed, shell.now, settled)

    def _phone_colours(self) -> dict[Guest, int]:
        return {guest: guest.colour for guest in self.shell.party.guests if guest.device.is_remote}

    def _greet_phones(self) -> None:
        """They sit down and change character between updates. A newcomer has already said hello."""
        before, self._on_phones = self._on_phones, self._phone_colours()
        for guest, colour in self._on_phones.items():
            if before.get(guest) != colour:
                self._greet(guest, aloud=guest in before)

    def _greet(self, guest: Guest, aloud: bool = True) -> None:
        shell = self.shell
        self._popped = {g: at for g, at in self._popped.items() if g in shell.party.guests}
        if shell.now - self._popped.get(guest, guests.LONG_AGO) >= guests.POPS_APART:
            self._popped[guest] = shell.now
        if aloud:
            shell.speaker.say(guest.colour, "hello", self._pan(guest))

    def _pan(self, guest: Guest) -> float:
        return 2 * self.chairs.places[guest].x / WIDTH - 1

    def _take_start(self, stroke: Stroke) -> None:
        pad = Device(PAD, stroke.pad)
        if stroke.pad == self.guard.remote:
            self._start()
        elif not self.shell.party.at(pad):
            self._join(pad)
        elif self.editors:
            self._wait_for_editor()
        else:
            self._start()

    def _wait_for_editor(self) -> None:
        self.shell.refuse("brief.editing", name=self.shell.party.name_of(self.editors[0].guest, self.words))

    def _point(self, given: Click | Hover | Release) -> None:
        if isinstance(given, Release):
            for menu in (self.menu, *(editor.menu for editor in self.editors)):
                menu.take(given)
        elif editor := next((each for each in self.editors if each.panel.collidepoint(given.at)), None):
            editor.menu.take(given)
        elif isinstance(given, Hover):
            if not self.editors:
                self.menu.take(given)
        elif not self.menu.take(given):
            self._take_click(given)

    def _take_click(self, click: Click) -> None:
        party, room = self.shell.party, self.chairs
        mouse = party.at(Device(MOUSE))
        if mouse:
            own = room.places[mouse]
            spots = own.arrow(-1), own.arrow(1), own.line(0), own.line(1)
            for button, spot in zip(Button, spots, strict=True):
                if spot.collidepoint(click.at):
                    self._play(mouse, button)
                    return
        hit = (
            g for g, place in room.places.items() if place.figure.union(place.line(1)).collidepoint(click.at)
        )
        guest = next(hit, None)
        if guest and guest in party.guests:
            self._edit_for_actor(guest)
        elif layout.device_rect(MOUSE).collidepoint(click.at) or (guest and guest.device.control == MOUSE):
            if mouse:
                party.leave(mouse)
            else:
                self._join(Device(MOUSE))
        elif any(spare.figure.collidepoint(click.at) for spare in room.spares):
            self._join(Device("bot"))

    def _join(self, device: Device) -> None:
        party, model = self.shell.party, self.shell.reader.model(device)
        guest = party.join(device) if device.is_bot else party.arrive(device, model)
        if guest is None:
            self.shell.refuse("brief.full")
            return
        if guest in party.waiting:
            self.shell.speaker.play("refuse")
            self.shell.notices.answer(queue_news(party, guest, self.words))
            return
        self._greet(guest)
        self.shell.speaker.play("join")
        self.shell.rumble(device, 0.5)

    def _edit_for_actor(self, guest: Guest) -> None:
        actor = self.shell.actor
        self._edit(guest, actor if actor.pad is not None or actor.control == MOUSE else None)

    def _edit(self, guest: Guest, owner: Device | None) -> None:
        self._keep_editors([each for each in self.editors if each.guest is not guest and each.owner != owner])
        if panel := layout.menu_rect(self.chairs.places[guest], [editor.panel for editor in self.editors]):
            self.readiness.put_back(guest, self.shell.now)
            self.editors.append(Editor(self.shell, guest, owner, self._names, team_count(self.shell), panel))
        else:
            self._wait_for_editor()

    def _keep_editors(self, kept: list[Editor]) -> None:
        for editor in self.editors:
            if editor not in kept:
                editor.stop_naming()
        self.editors = kept

    def _close_editors(self) -> None:
        """The others follow their guests, but for one that would slip from under the pointer."""
        shell = self.shell
        self._keep_editors(
            [
                editor
                for editor in self.editors
                if not editor.done
                and editor.guest in shell.party.guests
                and (editor.owner is None or shell.reader.present(editor.owner))
            ]
        )
        for editor in self.editors:
            editor.teams = team_count(shell)
            others = [other.panel for other in self.editors if other is not editor]
            panel = layout.menu_rect(self.chairs.places[editor.guest], others)
            if panel and panel != editor.panel and editor.owner != Device(MOUSE):
                editor.move_to(panel)

    def _drop_unplugged(self) -> None:
        """A phone that is asleep keeps its chair: the usher sees to that."""
        party, reader = self.shell.party, self.shell.reader
        for guest in party.people():
            if not (guest.device.is_remote or reader.connected(guest.device)):
                guest.model = reader.model(guest.device)
                if guest.model:
                    self.shell.notices.answer(
                        Problem("guest.unplugged", name=party.name_of(guest, self.words))
                    )
                party.leave(guest, unplugged=True)
        party.seat_queue()
        self._close_editors()

    def _start(self, practice: bool = False, just_us: bool = False) -> None:
        shell = self.shell
        session = Session.of_party(shell, practice, just_us)
        shell.go(routes.Table(session) if practice or shell.settings.coached else routes.Coached(session))
