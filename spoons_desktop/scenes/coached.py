"""The coached round that opens the first match. It counts for nothing, and then the match is dealt."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from spoons_desktop.controls.inputs import Click, Device, Input, Nav, Stroke
from spoons_desktop.party.on_screen import OnScreen
from spoons_desktop.play.coaching import Coaching
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.coach import beside_the_plate, draw_coach
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.scene import Scene
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.scenes.kit.stage import Stage
from spoons_desktop.ui.guard import REST, outsider
from spoons_desktop.view.art import marks, signs
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ink import GOLD, MINT

_LONGEST_STEP = 100
_KEY = 0.78  # of a face-up card's height
_HOP, _HOPS_EVERY = 6, 400


class CoachedRound(Scene[Matches]):
    holds_match = True
    played_on = True
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.Coached) -> None:
        super().__init__(shell)
        self._session = route.session
        self.coaching = Coaching(route.session.game.setup)
        self.stage = Stage(shell, self.coaching.setup)
        self.stage.view.staged = False  # those who were too late have yet to try their Grab
        self.stage.devices = route.session.seating
        self.stage.follow(self.coaching.match, self.coaching.poll(0, ()))
        self._polled = shell.now

    def for_phones(self, room: OnScreen) -> OnScreen:
        coaching = self.coaching
        return room._replace(
            session=self._session, playing=coaching.match, told=coaching.closing, coaching=coaching
        )

    def update(self, inputs: Sequence[Input]) -> None:
        shell, coaching, match = self.shell, self.coaching, self.coaching.match
        elapsed, self._polled = min(_LONGEST_STEP, shell.now - self._polled), shell.now
        for given in inputs:
            self._settle_device(given)
        presses = self.stage.commands(match, inputs)
        if match.round.phase is Phase.VERDICT and any(isinstance(given, Click) for given in inputs):
            inputs = [given for given in inputs if not isinstance(given, Click)]  # no spoon is left to click
            mice = (seat for seat, device in self.stage.devices.items() if device.control == MOUSE)
            presses += [Command(seat, Button.GRAB) for seat in mice]
        self.stage.follow(match, coaching.poll(match.now + elapsed, presses))
        if coaching.finished or self._skipped(inputs):
            shell.settings.coached = True
            shell.save()
            shell.go(routes.Table(self._with_newcomers()))

    def draw(self, canvas: Canvas) -> None:
        coaching, match, words = self.coaching, self.coaching.match, self.words
        # With a caption, even an empty one, a seat shows none of its usual keys.
        sitters = [replace(each, caption="") for each in self.stage.sitters(self._session.game.controls)]
        self.stage.draw(canvas, match, sitters, caption=False)
        layout, step = self.stage.view.layout(canvas, match), coaching.step
        at_the_screen = {device.control for device in self.stage.devices.values() if not device.is_remote}
        on_pads = bool(at_the_screen) and at_the_screen <= {PAD, HALF_PAD}
        skip = "Start" if on_pads else words("key.escape"), words("coached.skip")
        decided = match.round.phase is Phase.VERDICT
        line = (
            "done"
            if coaching.closing
            else "late"
            if decided
            else "good"
            if coaching.step_done
            else step or "goal"
        )
        area = beside_the_plate(layout.caption)
        draw_coach(canvas, area, words(f"coached.{line}"), self.shell.now, skip, ink=canvas.ink.soft)
        for seat, device in self.stage.devices.items() if step else ():
            box = layout.seats[seat]  # the key goes beside the card, which may be the fourth
            place = (
                box.card_keys[step is not Button.KEEP]
                if not box.side
                else box.card_keys[0].union(box.card_keys[1])
            )
            self._draw_mark(canvas, seat, device, place, min(place.height - _HOP, layout.face_up * _KEY))

    def _draw_mark(self, canvas: Canvas, seat: int, device: Device, area: FRect, size: float) -> None:
        """The one button to press, and then a tick."""
        step = self.coaching.step or Button.KEEP
        if seat in self.coaching.done[step]:
            canvas.put(marks.badge(canvas.scale, "tick", size, MINT), area.center)
        elif not self.coaching.step_done:
            glyph = self.shell.reader.glyph(device, step)
            size *= min(1, area.width / signs.keycap_width(glyph, size))
            hop = 0 if canvas.still else _HOP * (self.shell.now // _HOPS_EVERY % 2)
            signs.keycap(canvas, glyph, (area.centerx, area.centery - hop), round(size), GOLD)

    def _with_newcomers(self) -> Session:
        """Nothing has counted yet, so whoever came or went meanwhile does so from the first deal."""
        shell, session = self.shell, self._session
        if session.guests == shell.party.guests or not shell.party.people():
            return session
        again = Session.rematch(shell, session.game.match.terms.options)
        again.unsettled = session.unsettled
        return again

    def _settle_device(self, given: Input) -> None:
        """A lone player's seat goes to the first device that they press."""
        session, match = self._session, self.coaching.match
        if session.unsettled is None:
            return
        if isinstance(given, Stroke) and given.device:
            session.hear(given.device, given.button)
        elif isinstance(given, Click):
            seat = session.guests.index(session.unsettled)
            if meant := self.stage.view.click(self.shell.canvas, match, seat, given.at):
                session.hear(Device(MOUSE), meant.button)

    def _skipped(self, inputs: Sequence[Input]) -> bool:
        """Not by a second press of whatever started the match."""
        if self.shell.now - self.opened < REST:
            return False
        ours = [given for given in inputs if not outsider(self.shell, given)]
        coach = beside_the_plate(self.stage.view.layout(self.shell.canvas, self.coaching.match).caption)
        return self.stage.wants_out(self.coaching.match, ours) or any(
            coach.collidepoint(given.at)
            if isinstance(given, Click)
            else isinstance(given, Stroke) and given.is_key and given.nav is Nav.OK
            for given in ours
        )
