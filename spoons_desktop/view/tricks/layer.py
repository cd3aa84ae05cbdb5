"""Draws the tricks on the table by putting their parts together."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from pygame import Surface

from spoons_desktop.rules.cards import CHILLI, TRICKS
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.tricks import events as tev
from spoons_desktop.rules.tricks.aim import Aim
from spoons_desktop.rules.tricks.tricks import Tricks
from spoons_desktop.view.art import marks
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import prompts, seats
from spoons_desktop.view.board.hands import face_of
from spoons_desktop.view.board.mats import SeatBox
from spoons_desktop.view.board.trick_layer import Reaction, TrickLayer
from spoons_desktop.view.render import ease, svg
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import SEATS
from spoons_desktop.view.tricks import aiming, call, intro, prompt, treat
from spoons_desktop.view.tricks.chilli import ChilliLook
from spoons_desktop.view.tricks.look import Choice, TrickLook, on_face
from spoons_desktop.view.tricks.pie import PieLook
from spoons_desktop.view.tricks.pinch import PinchLook
from spoons_desktop.view.tricks.route import DOT, Route

LOOKS = ChilliLook, PieLook, PinchLook  # in the order in which they take a seat's attention
_LAUGH = 1500  # milliseconds


class Tricked(TrickLayer):
    @property
    def _tricks(self) -> Tricks:
        assert self.match.round.tricks
        return self.match.round.tricks

    @cached_property
    def _looks(self) -> list[TrickLook]:
        return [look(self) for look in LOOKS if look.card in self._tricks.kinds]

    def warm_cache(self) -> Iterator[object]:
        canvas = self.canvas
        for look in self._looks:
            yield from look.warm_cache()
        for seat, (box, sitter) in enumerate(zip(self.layout.seats, self.sitters, strict=True)):
            yield [face_of(canvas, self.match, card, box.face_up) for card in self._tricks.kinds]
            self._draw_burn(seat, 1)
            yield self._shield(box), marks.disc(canvas.scale, DOT, SEATS[sitter.colour])
            for look in self._looks if prompts.plays(sitter) else ():
                for choices in look.every_choice:
                    prompt.draw(self, seat, choices)
            yield prompt.picture_of(self, Choice("", seat=seat))
        yield from aiming.warm_cache(self)
        yield treat.sparkles(canvas)
        yield from call.warm_cache(self)

    def click(self, seat: int, at: Point) -> Command | None:
        if not self._tricks.occupies(seat):
            return None
        box, aim = self.layout.seats[seat], self._aim(seat)
        for index, cell in enumerate(aiming.cells(box, len(aim.targets)) if aim else ()):
            if cell.collidepoint(at):
                return Command(seat, Button.KEEP, index)
        for button, half in zip(prompt.BUTTONS, prompt.halves(box), strict=True):
            if half.collidepoint(at):
                return Command(seat, button)
        # A click on the hand must not name a slot, which the rules would take for a face.
        return Command(seat, Button.KEEP) if box.hand.inflate(0, 8).collidepoint(at) else None

    def reaction(self, seat: int) -> Reaction | None:
        for look in self._looks:
            if reaction := look.reaction(seat):
                return reaction
        for event in self.events:
            age = self.match.now - event.t
            if isinstance(event, tev.Trick) and event.seat == seat and age < _LAUGH:
                bounce = abs(ease.shake(self.canvas.progress(age, _LAUGH), 3))
                return Reaction(Mood.JOY, shift=(0, -self.layout.seats[seat].size * 0.05 * bounce))
        flights = self._tricks.flights
        if any(flight.target == seat for flight in flights):
            return Reaction(Mood.SHOCK)
        plotting = self._aim(seat) or any(flight.seat == seat for flight in flights)
        return Reaction(Mood.SMUG) if plotting else None

    def draw_under_cards(self) -> None:
        for look in self._looks:
            look.draw_under_cards()
        travel = self.match.terms.timings.travel
        for sent in self.events:  # A pie or a pinch is handed on face up.
            if isinstance(sent, tev.Send) and sent.card != CHILLI:
                giver = self.layout.seats[sent.seat]
                end = self.layout.heap if sent.to is None else self.layout.seats[sent.to].spot
                if (share := self.canvas.progress(self.match.now - sent.t, travel)) < 1:
                    at = Route(self.layout, giver.spot, end).point(share)
                    self.canvas.put(face_of(self.canvas, self.match, sent.card, giver.face_up), at)

    def draw_at_seat(self, seat: int) -> None:
        box, card, chilli = self.layout.seats[seat], self._tricks.card(seat), self._tricks.chilli
        lit = card == CHILLI and chilli and chilli.sender is not None  # It has then left its card.
        for look in reversed(self._looks):
            look.draw_at_seat(seat)
        if card and not lit and seat not in self._tricks.burns:
            self.canvas.put(face_of(self.canvas, self.match, card, box.face_up), box.spot)
        treat.draw(self, seat)
        left = self._tricks.mercy_until.get(seat, 0) - self.match.now
        at = on_face(box.face, box.size, box.inwards * 84, -76)
        if hit := call.latest_hit(self, seat):
            call.draw_culprit(self, hit, at)
        elif 0 < left <= self.match.terms.timings.mercy:
            self.canvas.put(self._shield(box), at)
        if aim := self._aim(seat):
            aiming.draw(self, seat, aim)

    def has_prompt(self, seat: int) -> bool:
        return self._tricks.occupies(seat) and prompts.plays(self.sitters[seat])

    def draw_prompt(self, seat: int) -> None:
        if burn := self._tricks.burns.get(seat):
            self._draw_burn(seat, (burn.until - self.match.now) / (burn.until - burn.since))
        else:
            prompt.draw(self, seat, next(found for look in self._looks if (found := look.choices(seat))))

    def draw_on_top(self, caption: bool) -> None:
        for look in self._looks:
            look.draw_on_top()
        if caption:
            call.draw(self)

    def draw_intro(self, colours: Sequence[int]) -> None:
        intro.draw(next(look for look in self._looks if look.card == self._tricks.debut), colours)

    def draw_next_intro(self, colours: Sequence[int]) -> None:
        coming = next((card for card in TRICKS if card not in self._tricks.kinds), None)
        for look in LOOKS:
            if look.card == coming:
                intro.draw(look(self), colours)

    def _aim(self, seat: int) -> Aim | None:
        """Returns the seat's aim, unless another trick has its attention."""
        aim, tricks = self._tricks.aims.get(seat), self._tricks
        return aim if aim and tricks.card(seat) == aim.card and seat not in tricks.burns else None

    def _draw_burn(self, seat: int, left: float) -> None:
        box = self.layout.seats[seat]
        seats.draw_lock(self.canvas, seats.lock_strip(box), self.canvas.words("trick.hot"), box.text, left)

    def _shield(self, box: SeatBox) -> Surface:
        return svg.drawing(self.canvas.scale, "tricks/mercy", round(max(42, box.size * 0.24)))
