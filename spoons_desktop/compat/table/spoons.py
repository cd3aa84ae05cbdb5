"""The middle of the table: the spoons, their count, and the hands that go for them."""

import math
from collections import deque
from collections.abc import Iterator, Sequence

from pygame import Surface

from spoons_desktop.compat import props as old_props
from spoons_desktop.compat.table.layout import Layout, SeatBox
from spoons_desktop.compat.table.seats import Sitter
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.view.art import marks, props
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, RED, ROSE, SEATS, Colour
from spoons_desktop.view.render.pen import faded, turned

_REACH, _HOLD, _RETURN = 70, 90, 260
_DART = _REACH + _HOLD + _RETURN
_SLIP = 650
_RATTLE = 550
_BANG = 340
_LEAVE = 700


class Spoons:
    def __init__(self) -> None:
        self._count = 0
        self._taken: dict[int, ev.Spoon] = {}  # by seat, in order
        self._which: dict[int, int] = {}  # each holder's spoon, once it has been drawn
        self._misses: dict[int, ev.Fumble | ev.Late] = {}
        self._bangs: dict[int, int] = {}
        self._retired = False  # a spoon left with a player at this deal
        self.rattles: deque[ev.Rattle] = deque(maxlen=8)

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Deal):
            self._retired, self._count = event.spoons < self._count, event.spoons
            for memory in (self._taken, self._which, self._misses, self._bangs):
                memory.clear()
        elif isinstance(event, ev.Spoon):
            self._taken[event.seat] = event
            if event.taken_from is not None:
                self._taken.pop(event.taken_from, None)
                self._which.pop(event.taken_from, None)
        elif isinstance(event, ev.Fumble | ev.Late):
            # A masher's hand finishes one dart before it starts the next, or it would flicker.
            if event.seat not in self._misses or event.t - self._misses[event.seat].t > _DART:
                self._misses[event.seat] = event
        elif isinstance(event, ev.Bang):
            if event.t - self._bangs.get(event.seat, -_BANG - 1) > _BANG:
                self._bangs[event.seat] = event.t
        elif isinstance(event, ev.Rattle):
            self.rattles.append(event)

    def rehearse(self, canvas: Canvas, layout: Layout, sitters: Sequence[Sitter]) -> Iterator[object]:
        """Draws, one at each step, the things that a scramble needs all at once."""
        for box, sitter in zip(layout.seats, sitters, strict=True):
            yield _hand(canvas, layout, box, sitter, True)
            self._draw_miss(canvas, layout, box, sitter, _REACH)
            yield props.burst(canvas.scale, 52, GOLD)
        for degrees in range(0, 360, 15):
            yield turned(_spoon(canvas, layout), degrees)
        for left in range(self._count):
            _draw_count(canvas, layout, left, GOLD)
            yield None

    def banging(self, now: int) -> frozenset[int]:
        return frozenset(seat for seat, t in self._bangs.items() if now - t < _BANG)

    def draw_plate(self, canvas: Canvas, layout: Layout, match: Match) -> None:
        self._choose_spoons(layout)
        rattle = canvas.progress(match.now - self.rattles[-1].t, _RATTLE) if self.rattles else 1
        gone = set(self._which.values())
        for index in range(self._count):
            if index not in gone:
                (x, y), degrees = layout.spoon(index, self._count)
                swing = ease.shake(rattle, 4) * (1 if index % 2 else -1)
                canvas.put(
                    turned(_spoon(canvas, layout), degrees + round(swing * 1.4) * 9), (x + 5 * swing, y)
                )
        if not match.terms.options.quiet:
            _draw_count(canvas, layout, match.round.scramble.left, GOLD if gone else CREAM)
        if self.rattles and match.now - self.rattles[-1].t < _RATTLE and canvas.still:
            canvas.put(props.ghost(canvas.scale, 70, CREAM), layout.middle.center)
            canvas.cover(around(layout.middle.center, 70, 70))

    def draw_moves(self, canvas: Canvas, layout: Layout, match: Match, sitters: Sequence[Sitter]) -> None:
        now, quiet = match.now, match.terms.options.quiet
        first = min((taken.t for taken in self._taken.values()), default=0)
        for seat, taken in self._taken.items():
            box, (start, degrees) = layout.seats[seat], layout.spoon(self._which[seat], self._count)
            sly, age = quiet or taken.t == first, now - taken.t
            share = canvas.progress(age, _SLIP) if sly else canvas.progress(age - _REACH - _HOLD, _RETURN)
            share = 1 if canvas.still else ease.smooth(share)
            at = ease.between(start, _rest(box), share)
            if not sly and share < 1:
                palm = ease.between(_rest(box), start, 0.45 + 0.55 * age / _REACH) if age < _REACH else at
                _put_hand(canvas, layout, box, sitters[seat], palm, age >= _REACH)
            if share < 1:
                spin = ((60 - degrees + 180) % 360 - 180) * share
                canvas.put(turned(_spoon(canvas, layout), degrees + spin, 15 if share else 3), at)
            elif not quiet or match.round.phase is Phase.VERDICT or seat in self._bangs:
                self._draw_held(canvas, layout, seat, now)
        for seat, miss in self._misses.items():
            if now - miss.t < _DART:
                self._draw_miss(canvas, layout, layout.seats[seat], sitters[seat], now - miss.t)
        if self._retired and (share := canvas.progress(now - match.round.dealt_at, _LEAVE)) < 1:
            x, y = layout.middle.center
            flying = turned(_spoon(canvas, layout), 540 * share, 15)
            canvas.put(faded(flying, 3 - 3 * share), (x + 700 * share, y - 900 * share * (1 - share * 0.8)))

    def _choose_spoons(self, layout: Layout) -> None:
        for seat in self._taken:
            if seat not in self._which:
                free = [index for index in range(self._count) if index not in self._which.values()]
                edge = layout.seats[seat].edge
                self._which[seat] = min(free, key=lambda i: math.dist(layout.spoon(i, self._count)[0], edge))

    def _draw_held(self, canvas: Canvas, layout: Layout, seat: int, now: int) -> None:
        at, age = _rest(layout.seats[seat]), now - self._bangs.get(seat, -_BANG)
        if age < _BANG:
            canvas.put(props.burst(canvas.scale, 52, GOLD), (at[0] + 30, at[1] - 12))
        swing = ease.shake(canvas.progress(age, _BANG), 1)
        canvas.put(turned(_spoon(canvas, layout), 60 + 40 * swing, 15), at)

    def _draw_miss(self, canvas: Canvas, layout: Layout, box: SeatBox, sitter: Sitter, age: int) -> None:
        centre = layout.middle.center
        target = ease.between(centre, box.edge, min(0.8, (layout.plate + 46) / math.dist(centre, box.edge)))
        if canvas.still:
            canvas.put(marks.badge(canvas.scale, "cross", 64, SEATS[sitter.colour]), target)
            return
        if _REACH <= age < _REACH + _HOLD + 90:
            canvas.put(props.burst(canvas.scale, 84, ROSE), target)
            canvas.put(props.burst(canvas.scale, 66, RED), target)
        share = (
            0.45 + 0.55 * age / _REACH
            if age < _REACH
            else 1 - ease.smooth(ease.clamp((age - _REACH - _HOLD) / _RETURN))
        )
        _put_hand(canvas, layout, box, sitter, ease.between(box.edge, target, share), False)


def _draw_count(canvas: Canvas, layout: Layout, left: int, colour: Colour) -> None:
    radius, centre = round(layout.plate * 0.27), layout.middle.center
    canvas.box(around(centre, 2 * radius, 2 * radius), DARK, radius, CREAM, 3)
    canvas.text(str(left), centre, round(radius * 1.45), colour)


def _spoon(canvas: Canvas, layout: Layout) -> Surface:
    return props.spoon(canvas.scale, round(layout.plate * 0.68))


def _rest(box: SeatBox) -> Point:
    """Where a seat's spoon lies: at the corner of its panel, clear of its cards."""
    return box.panel.right - 62, box.edge[1] + (30 if box.top else -30)


def _aim(layout: Layout, box: SeatBox) -> float:
    return math.atan2(layout.middle.centerx - box.edge[0], box.edge[1] - layout.middle.centery)


def _hand(canvas: Canvas, layout: Layout, box: SeatBox, sitter: Sitter, closed: bool) -> Surface:
    return turned(old_props.hand(canvas.scale, SEATS[sitter.colour], closed), math.degrees(_aim(layout, box)))


def _put_hand(
    canvas: Canvas, layout: Layout, box: SeatBox, sitter: Sitter, palm: Point, closed: bool
) -> None:
    aim = _aim(layout, box)
    at = palm[0] - old_props.HAND_REACH * math.sin(aim), palm[1] + old_props.HAND_REACH * math.cos(aim)
    canvas.put(_hand(canvas, layout, box, sitter, closed), at)
    wrist = palm[0] - 84 * math.sin(aim), palm[1] + 84 * math.cos(aim)
    canvas.put(marks.emblem(canvas.scale, sitter.colour, 30, DARK), wrist)
