"""The hand-over before each heat. It shows who is up and who is next, and forwards their claims."""

from collections.abc import Sequence

from pygame import FRect

from spoons_desktop.base.problem import Message
from spoons_desktop.controls.inputs import Click, Device, Input, Nav, Signal, Stroke
from spoons_desktop.guests.guest import Guest
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.banquet.heats import called, has_newcomers
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD, ZONES
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.banquet.banquet_scene import BanquetScene
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.series import hand_over
from spoons_desktop.series.hand_over import Heard
from spoons_desktop.ui.guard import REST
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import backdrops, props, signs
from spoons_desktop.view.banquet import call
from spoons_desktop.view.banquet.portraits import Face
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import CREAM, GOLD, Colour
from spoons_desktop.view.results.scoreboards import a_few

_LINE, _LIST, _SKIP = around((WIDTH / 2, 168), 1800, 64), FRect(24, 990, 420, 76), FRect(1276, 990, 620, 76)
_HOSTS_KEYS, _TROPHY = (470, 1028), 150
_UNDO_AT, _UNDO_ROOM, _KEY = (660, 1028), 600, 48
_STEPS = {Nav.LEFT: Button.KEEP, Nav.RIGHT: Button.PASS}


class HandOver(BanquetScene):
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.HandOver) -> None:
        super().__init__(shell, route)
        self.roll = hand_over.HandOver(self.banquet, shell.now)
        self._changed_at: dict[Guest, int] = {}
        self._beats: int | None = None
        self._lit_at = shell.now
        shell.speaker.play("fanfare" if self.banquet.state.final else "bell")

    def notice_spot(self) -> FRect | None:
        return _LINE

    def for_phones(self, room: OnScreen) -> OnScreen:
        return room._replace(
            banquet=room.banquet and room.banquet._replace(under_way=True),
            ready=self.roll.here,
            awaited=len(self.roll.missing),
            starting=self._beats is not None,
            pictures=self.banquet.options.pictures,
        )

    def uncovered(self) -> None:
        self.roll.restart_clocks()

    def items(self) -> list[Item]:
        words, seconds = self.words, self.roll.seconds_left(self.shell.now)
        if not self.roll.missing:
            first = Item("start", _SKIP, words("banquet.start_now"), self._start, "go", 34)
        else:
            label = words("banquet.skip") if seconds is None else words("banquet.skip_in", seconds=seconds)
            first = Item("skip", _SKIP, label, self._skip, "calm", 32, spoken=words("banquet.skip"))
        return [first, Item("list", _LIST, words("banquet.list"), self.back, "calm", 32)]

    def update(self, inputs: Sequence[Input]) -> None:
        shell, roll = self.shell, self.roll
        if Signal.DEVICES_CHANGED in inputs:
            roll.follow_devices(shell.now)
        if Signal.FOCUS_LOST in inputs:
            roll.restart_clocks()
        super().update(inputs)
        roll.follow(shell.now)
        before, self._beats = self._beats, roll.beats_left(shell.now)
        if shell.leaving:
            return
        if not roll.up:
            self.back()
        elif roll.seconds_left(shell.now) == 0:
            self._skip()
        elif self._beats == 0:
            self._start()
        elif self._beats and self._beats != before:
            shell.speaker.play("count")

    def take(self, given: Input) -> None:
        """Game buttons belong to the guests. The host has Enter, Esc, Tab, Start and the mouse."""
        if self.greet_pad(given):
            return
        if isinstance(given, Click) and (guest := self._clicked(given)):
            roll, now = self.roll, self.shell.now
            device = guest.device if roll.has_a_phone(guest) else Device(MOUSE)
            self._answer(
                roll.undo(guest, now) if guest in roll.here else roll.claim(guest, device, now), device
            )
        elif not isinstance(given, Stroke):
            super().take(given)
        elif given.pauses:
            self.back()
        elif press := self._game_press(given):
            self._answer(self.roll.press(*press, self.shell.now), press[0])
        elif given.is_key:
            self._take_hosts_key(given)

    def back(self) -> None:
        self.shell.go(routes.GuestList(self.banquet))

    def aloud(self) -> list[str]:
        """Calls everybody who is up, and then the last few who have yet to come."""
        up = self.words(
            "banquet.calling", names=self.words.listed([self.name_of(guest) for guest in self.roll.up])
        )
        lit = self.menu.aloud(self.words) if self.menu.focus else ""
        return [self.heading, up, "" if self._beats else self._line()[0], lit]

    def draw(self, canvas: Canvas) -> None:
        words, state, now = self.words, self.banquet.state, self.shell.now
        backdrops.draw_hall(
            canvas, call.FLOOR, (WIDTH / 2, 420) if state.final else None, bunting=state.final
        )
        self.draw_heading(canvas, self.banquet.match_name())
        line, colour = self._line()
        canvas.text(line, _LINE.center, 44, colour, room=_LINE.width, outlined=True)
        if has_newcomers(state):
            call.draw_goal(canvas, self.banquet.options.pictures)
        for guest, card in self._cards():
            age = now - self._changed_at.get(guest, self.opened)
            call.draw_place(canvas, card, self._place(guest), age, self.banquet.options.pictures)
        coming = [self.face(guest) for guest in called(state, 1)]
        label = words("banquet.stakes" if state.final else "banquet.next" if coming else "banquet.final_next")
        canvas.group(("next", label, *coming), lambda: call.draw_next(canvas, label, coming))
        for x in (260, WIDTH - 260) if state.final else ():
            canvas.put(props.trophy(canvas.scale, _TROPHY), (x, call.FLOOR + 100))
        pad = self.shell.actor.pad is not None
        key = self.shell.reader.menu_glyph(self.shell.actor, Nav.START) if pad else words("key.escape")
        signs.keycap(canvas, key, (_HOSTS_KEYS[0] + signs.keycap_width(key, 44) / 2, _HOSTS_KEYS[1]), 44)
        if self.roll.warming:  # Their cards have no room to say how to undo a claim.
            glyph = self.shell.reader.glyph([*self.roll.warming][-1].device, Button.PICK)
            signs.prompt(canvas, glyph, words("banquet.wrong_face"), _UNDO_AT, 32, GOLD, _UNDO_ROOM)
        else:
            self._draw_keys(canvas)
        self.menu.draw(canvas, active=bool(self.menu.focus) or not self.roll.missing)

    def _take_hosts_key(self, stroke: Stroke) -> None:
        """A guest may try Enter as "any button", so skipping takes a pause and then a second press."""
        now, may_skip = self.shell.now, bool(self.roll.missing) and self.menu.focus != "list"
        if (
            stroke.nav is not Nav.OK
            or not may_skip
            or (self.menu.focus == "skip" and now - self._lit_at >= REST)
        ):
            super().take(stroke)
        else:
            self.menu.focus, self._lit_at = "skip", now

    def _draw_keys(self, canvas: Canvas) -> None:
        """Draws a key of each free part of the keyboard."""
        free = [device for device in map(Device, ZONES) if not self.shell.guests.at(device)]
        if free and self.roll.missing:
            label = canvas.text(self.words("banquet.keyboard"), _UNDO_AT, 32, align="left")
            for index, device in enumerate(free):
                at = label.right + _KEY * (0.8 + 1.3 * index), label.centery
                signs.keycap(canvas, self.shell.reader.glyph(device, Button.GRAB), at, _KEY, GOLD)

    def _line(self) -> tuple[str, Colour]:
        if self._beats:
            return self.words("banquet.starts_in", seconds=self._beats), GOLD
        if without := self.roll.without_a_pad:
            return self.words("guest.pad_asleep", names=self._names(without)), GOLD
        if not self.roll.missing:
            return self.words("banquet.warm_up"), GOLD
        if self.roll.here and len(self.roll.missing) <= 2:
            return self.words("banquet.calling", names=self._names(self.roll.missing)), GOLD
        return self.words("banquet.how"), CREAM

    def _place(self, guest: Guest) -> call.Place:
        roll, reader, state = self.roll, self.shell.reader, self.banquet.state
        entrant, device = state.entrant(guest.id), guest.device
        assert entrant is not None
        own = self.face(entrant)
        place = call.Place(
            Face(own.name, guest.colour, own.hat),
            own if own.colour != guest.colour else None,
            markers=tuple(self._marker(each) for each, at in roll.markers.items() if at is guest),
            on_a_phone=device.is_remote,
            rank=roll.up.index(guest) + 1 if state.final else 0,
        )
        if guest not in roll.here:
            halves = [] if roll.has_a_phone(guest) else roll.spare_halves()
            return place._replace(share=reader.glyph(halves[0], Button.PICK) if halves else "")
        has_buttons, asked = not (device.is_bot or device.points or device.is_remote), roll.warming.get(guest)
        return place._replace(
            held=self._label(device),
            undo=reader.glyph(device, Button.PICK) if has_buttons else "",
            asked=(asked, reader.glyph(device, asked)) if asked else None,
        )

    def _marker(self, device: Device) -> call.Marker:
        keep, pass_, grab, *_ = self.shell.reader.glyphs(device)
        has_the_dpad = device.control == PAD and not self.roll.in_use(Device(HALF_PAD, device.pad))
        steps = ("@dpad:left", "@dpad:right") if has_the_dpad else (keep, pass_)
        return call.Marker(self._label(device), (*steps, grab))

    def _label(self, device: Device) -> str:
        pads = list(self.shell.reader.pads)
        if device.control == PAD and device.pad in pads:
            return self.words("banquet.pad", number=pads.index(device.pad) + 1)
        return self.words(f"control.{device.control}")

    def _names(self, guests: Sequence[Guest]) -> str:
        return a_few(self.words, [self.name_of(guest) for guest in guests], 3)

    def _game_press(self, stroke: Stroke) -> tuple[Device, Button] | None:
        """A pad's D-pad and stick move its marker. Once it has a face, the left half's Pick shares it."""
        if stroke.pad is None:
            return (stroke.device, stroke.button) if stroke.device and stroke.button else None
        pad = Device(PAD, stroke.pad)
        if stroke.device and stroke.button:
            asks = stroke.button is Button.PICK and stroke.device in self.roll.spare_halves()
            if stroke.device == pad or asks or self.roll.in_use(stroke.device):
                return stroke.device, stroke.button
        steers = stroke.nav in _STEPS and not self.shell.guests.at(pad)
        return (pad, _STEPS[stroke.nav]) if stroke.nav and steers else None

    def _cards(self) -> list[tuple[Guest, FRect]]:
        cards = call.places(len(self.roll.up), has_newcomers(self.banquet.state))
        return list(zip(self.roll.up, cards, strict=True))

    def _clicked(self, click: Click) -> Guest | None:
        return next(
            (guest for guest, card in self._cards() if card.collidepoint(click.at) and not guest.is_bot), None
        )

    def _answer(self, heard: Heard, device: Device) -> None:
        """The face that a device has moved to hops, so that its holder sees which marker is theirs."""
        guest = self.shell.guests.at(device) or self.roll.markers.get(device)
        if heard is not Heard.NOTHING:
            self.shell.speaker.play(heard.value)
        if guest:
            self._changed_at[guest] = self.shell.now
        if guest and heard is Heard.CLAIMED:
            self.shell.speaker.say(guest.colour, "hello")
            self.shell.rumble(device, 0.5)

    def _skip(self) -> None:
        names, final, self.menu.focus = self._names(self.roll.missing), self.banquet.state.final, ""
        gone = all(guest in self.shell.guests.away for guest in self.roll.skip(self.shell.now))
        self.shell.notify(Message("guest.dropped" if gone or final else "guest.skipped", names=names))

    def _start(self) -> None:
        openers.play_next(self.shell, self.banquet)
