"""Draws the spoons: on the plate, on their way to a seat, and held up."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.visible import Seen
from spoons_desktop.view.art import arms, props
from spoons_desktop.view.board import dive, last_spoon, reach
from spoons_desktop.view.board.grabs import BANG, LANDS, SLIP, Aim, Grabs
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.look import Look
from spoons_desktop.view.board.mats import SeatBox
from spoons_desktop.view.board.plate import draw_count, draw_glow
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import CREAM, GOLD
from spoons_desktop.view.render.pen import faded

_VANISH, _RATTLE, _JUMP = 260, 550, 240  # milliseconds
_JUMP_HEIGHT, _JUMP_TWIST = 30, 12  # design units, and degrees
_GRIP, _HELD_LENGTH = 0.72, 4.9  # a raised fist and the length of its spoon, in thicknesses of an arm


class Spoons:
    def __init__(self) -> None:
        self.grabs = Grabs()
        self.rattles: deque[ev.Rattle] = deque(maxlen=8)
        self._which: dict[int, int] = {}  # each holder's spoon, once it has been drawn

    def follow(self, event: ev.Event) -> None:
        self.grabs.follow(event)
        if isinstance(event, ev.Deal):
            self._which.clear()
        elif isinstance(event, ev.Spoon) and event.taken_from is not None:
            self._which.pop(event.taken_from, None)
        elif isinstance(event, ev.Rattle):
            self.rattles.append(event)

    def warm_cache(self, look: Look) -> Iterator[object]:
        """Makes the pictures that a scramble needs all at once, one at each step."""
        canvas, layout, count = look.canvas, look.layout, look.match.round.plan.spoons
        draw_glow(canvas, layout)  # The worker makes its ring meanwhile, and it is cut up further down.
        yield from dive.warm_cache(canvas, layout)
        for box in layout.seats:
            _draw_held(canvas, box, 0)
            yield props.burst(canvas.scale, 1.7 * _thickness(box), GOLD)
        draw_glow(canvas, layout)
        for index in range(count):
            degrees = layout.spoon(index, count + look.spare_places)[1]
            yield props.spoon(canvas.scale, layout.spoon_length, degrees + _way(index) * _JUMP_TWIST)
            draw_count(canvas, layout, index, True)

    def reaching(self, match: Match, seen: Seen, seat: int) -> bool:
        """Whether everybody can see the seat's arm reaching out, and it has yet to win or lose."""
        dart = self.grabs.darts(match, seen).get(seat)
        return dart is not None and dart.reaching

    def shown_with_spoon(self, match: Match, seen: Seen, seat: int) -> bool:
        return self.grabs.shown_with_spoon(match, seen, seat)

    def pose(self, canvas: Canvas, layout: Layout, match: Match, seen: Seen, seat: int) -> tuple[Point, int]:
        """Returns where the seat's face is, and its tilt in degrees. It lunges while its arm is out."""
        box, dart = layout.seats[seat], self.grabs.darts(match, seen).get(seat)
        if dart is None or canvas.still:
            return box.face, 0
        across, down = dive.lunge(layout, box, dart)
        tilt = dive.lean_of(layout, box) if dart.reaching else 0
        return (box.face[0] + across, box.face[1] + down), tilt

    def draw_taken(self, look: Look, seen: Seen, live: bool) -> None:
        """Draws the plate's glow, and the taken spoons that still lie there, under the arms."""
        canvas, layout, match, grabs = look.canvas, look.layout, look.match, self.grabs
        told = not seen.hushed or match.round.scramble.alarmed
        # The glow stays when the last spoon has gone.
        if live and seen.spoon_gone and told and (grabs.count > 1 or match.round.scramble.stolen):
            canvas.group(("glow", layout), partial(draw_glow, canvas, layout))
        awaited = self._awaited(canvas, match, seen)
        for seat, (at, degrees) in self._places(look).items():
            gone = 0 if seat in awaited else canvas.progress(match.now - grabs.taken[seat].t, _VANISH)
            if seat in awaited or (gone < 1 and grabs.vanishes(match, seen, seat)):
                picture = props.spoon(canvas.scale, layout.spoon_length, degrees)
                canvas.put(faded(picture, 1 - gone) if gone else picture, at)

    def draw_free(self, look: Look, seen: Seen, live: bool) -> None:
        """Draws the free spoons and their count, which go over the arms so that nothing hides them.

        Unless it is `live`, the count waits for the glove to arrive.
        """
        canvas, layout, match = look.canvas, look.layout, look.match
        free = tuple(sorted(set(range(self.grabs.count)).difference(self._which.values())))
        free = () if reach.has_the_spoon(seen.duel) else free
        rattle = canvas.progress(match.now - self.rattles[-1].t, _RATTLE) if self.rattles else 1
        places = self.grabs.count + look.spare_places
        key = layout, free, places, rattle, self._jump(canvas, match, seen)
        canvas.group(key, partial(_lay_spoons, canvas, *key))
        look.draw_on_plate()
        if seen.count is not None:
            awaited = 0 if live else len(self._awaited(canvas, match, seen))
            draw_count(canvas, layout, seen.count + awaited, seen.spoon_gone and not seen.sneaking)
        if self.rattles and match.now - self.rattles[-1].t < _RATTLE and canvas.still:
            canvas.cover(around(layout.middle.center, 70, 70))
            canvas.put(props.ghost(canvas.scale, 70, CREAM), layout.middle.center)

    def draw_arms(self, look: Look, seen: Seen, sitters: Sequence[Sitter]) -> None:
        canvas, layout, match, grabs = look.canvas, look.layout, look.match, self.grabs
        places, darts = self._places(look), grabs.darts(match, seen)
        for seat, (start, degrees) in places.items():
            if (
                seen.duel is None
                and grabs.slips(match, seen, seat)
                and not (grabs.vanishes(match, seen, seat) or seat in darts)
            ):
                share = ease.smooth(canvas.progress(match.now - grabs.taken[seat].t, SLIP))
                if share < 1:
                    spoon = dive.carried(canvas, layout, degrees, share)[0]
                    canvas.put(spoon, ease.between(start, layout.seats[seat].spot, share))
        dive.draw_darts(canvas, layout, darts, sitters, places)

    def draw_held(self, canvas: Canvas, layout: Layout, match: Match, seen: Seen) -> None:
        for seat in self.grabs.taken:
            if not (self.shown_with_spoon(match, seen, seat) and self._is_home(canvas, match, seen, seat)):
                continue
            box, age = layout.seats[seat], match.now - self.grabs.bangs.get(seat, -BANG)
            if age < BANG:
                canvas.put(
                    props.burst(canvas.scale, 1.7 * _thickness(box), GOLD), (box.fist[0], box.fist[1] - 30)
                )
            drop = round(12 * ease.shake(canvas.progress(age, BANG), 1))
            canvas.group(("held", box, drop), partial(_draw_held, canvas, box, drop))

    def _is_home(self, canvas: Canvas, match: Match, seen: Seen, seat: int) -> bool:
        if canvas.still or self.grabs.vanishes(match, seen, seat) or self.grabs.sneaked_home(seen, seat):
            return True
        if self.grabs.slips(match, seen, seat):
            return match.now - self.grabs.taken[seat].t >= SLIP
        return seat not in self.grabs.darts(match, seen)

    def _awaited(self, canvas: Canvas, match: Match, seen: Seen) -> set[int]:
        """Returns the holders whose spoons still lie on the plate, with the glove on its way."""
        grabs, contenders = self.grabs, self.grabs.taken.keys() & last_spoon.contenders(match)
        darts = {} if canvas.still else grabs.darts(match, seen)
        reaching = {seat for seat, dart in darts.items() if dart.aim is Aim.SPOON and dart.age < LANDS}
        in_view = {seat for seat in contenders if match.round.close or not grabs.vanishes(match, seen, seat)}
        return (reaching - contenders) | in_view

    def _jump(self, canvas: Canvas, match: Match, seen: Seen) -> float:
        """Returns how far the free spoons are through their jump as a glove lands, from 0 to 1."""
        darts = self.grabs.darts(match, seen).values()
        ages = [dart.since - LANDS for dart in darts if dart.aim is Aim.SPOON]
        return canvas.progress(max((age for age in ages if 0 <= age < _JUMP), default=_JUMP), _JUMP)

    def _places(self, look: Look) -> dict[int, dive.Place]:
        """Returns where each holder's spoon lay. A new holder gets the free spoon that is nearest."""
        layout, count = look.layout, self.grabs.count
        places = count + look.spare_places
        for seat in self.grabs.taken:
            if seat not in self._which:
                free = [index for index in range(count) if index not in self._which.values()]
                shoulder = layout.seats[seat].shoulder
                self._which[seat] = min(free, key=lambda i: math.dist(layout.spoon(i, places)[0], shoulder))
        return {seat: layout.spoon(index, places) for seat, index in self._which.items()}


def draw_all_spoons(look: Look) -> None:
    """Draws every spoon on the plate, as at the deal."""
    count = look.match.round.plan.spoons
    _lay_spoons(look.canvas, look.layout, range(count), count + look.spare_places, 1, 1)


def _thickness(box: SeatBox) -> float:
    """Returns the thickness of the arm that holds a spoon up beside the face."""
    return round(box.size / 8 + 3)


def _draw_held(canvas: Canvas, box: SeatBox, drop: float) -> None:
    (x, y), thickness = box.fist, _thickness(box)
    spoon = props.spoon(canvas.scale, round(_HELD_LENGTH * thickness))
    arms.draw_fist(canvas, (x, y + drop), thickness * _GRIP, spoon, 0, -(box.side or -1))


def _way(index: int) -> int:
    return 1 if index % 2 else -1


def _lay_spoons(
    canvas: Canvas, layout: Layout, free: Sequence[int], places: int, rattle: float, jump: float
) -> None:
    """`rattle` and `jump` say how far each motion has gone, and are 1 at rest."""
    height = 4 * jump * (1 - jump)
    for index in free:
        (x, y), degrees = layout.spoon(index, places)
        swing = ease.shake(rattle, 4) * _way(index)
        twist = _way(index) * _JUMP_TWIST if height > 0.4 else 0
        picture = props.spoon(canvas.scale, layout.spoon_length, degrees + twist)
        canvas.put(picture, (x + 7 * swing, y - 4 * abs(swing) - _JUMP_HEIGHT * height))
