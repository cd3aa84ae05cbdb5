"""Draws the cards on the line and in the piles. It reads them from the match, so it is never out of step."""

import math
from collections import deque
from collections.abc import Iterator, Sequence

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import Seen, SeenSeat
from spoons_desktop.view.art import cards, marks, props
from spoons_desktop.view.board.hands import DEALING, Hands, face_of, flip
from spoons_desktop.view.board.holdups import is_holding_up
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.mats import SeatBox
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import DARK, GOLD, MINT, RED, SEATS
from spoons_desktop.view.render.pen import turned

_TURN_UP = 110  # milliseconds
_HELD_BACK = 60_000  # milliseconds: a longer wait is a lesson's, and not a penalty
_SHOWN_IN_A_PILE = 4
_PILE_TILTS = (-8, 8, -4, 12)
_PILE_STEP = 5
_SHOWN_WAITING, _WAITING_STEP = 3, 22
_STOCK_LAYER = 9  # each card that is drawn in the stock stands for this many
_PILE_CARD, _THROW, _THROWN_TILT = 80, 420, 16
_BADGE = 44


class Traffic:
    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._sent: deque[ev.Pass] = deque(maxlen=40)

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Pass):
            self._sent.append(event)
        elif isinstance(event, ev.Deal):
            self._sent.clear()

    def draw_line(self, canvas: Canvas, layout: Layout, match: Match) -> None:
        """Draws every face-down card that is not in a hand."""
        line, travel, now = match.round.line, match.terms.timings.travel, match.now
        if match.round.plan.belt:
            travel = match.terms.timings.belt_slide
        recent = () if canvas.still else self._sent
        flying = [sent for sent in recent if now - sent.t < (_THROW if sent.to is None else travel)]
        bound_for = [sent.to for sent in flying]
        stock = min(_SHOWN_IN_A_PILE, -(-len(line.stock) // _STOCK_LAYER))
        thrown = max(0, min(_SHOWN_IN_A_PILE, len(line.discard) - bound_for.count(None)))
        canvas.group(("piles", layout, stock, thrown), lambda: _draw_piles(canvas, layout, stock, thrown))
        for seat, place in line.places.items():
            for depth in reversed(range(min(_SHOWN_WAITING, len(place.queue) - bound_for.count(seat)))):
                back = cards.back(canvas.scale, layout.back, _PILE_TILTS[depth])
                canvas.put(back, _pile(layout, layout.seats[seat], depth))
        for sent in flying:
            box = layout.seats[sent.seat]
            start = (
                box.spot if sent.slot is None else box.slot(self._hands.left_from(sent.seat, sent.slot), 4)
            )
            if sent.to is None:
                share, track = (now - sent.t) / _THROW, layout.track
                way = (layout.heap_distance - box.distance) % track.length
                if way > track.length * 0.7:  # from just past the pile, it goes backwards
                    way -= track.length
                at = track.point(box.distance + way * ease.smooth(share))
                at = ease.between(start, at, ease.clamp(share * 5))
                at = ease.between(at, layout.heap, ease.clamp(share * 5 - 4))
                canvas.put(cards.back(canvas.scale, _PILE_CARD, _THROWN_TILT), at)
                continue
            share = (now - sent.t) / travel
            way = (layout.seats[sent.to].distance - box.distance) % layout.track.length
            at = layout.track.point(box.distance + way * ease.smooth(share))
            at = ease.between(start, at, ease.out(ease.clamp(share * 2.5)))
            at = ease.between(at, layout.seats[sent.to].spot, ease.clamp(share * 4 - 3))
            canvas.put(cards.back(canvas.scale, layout.back, 4 * round(2 * math.sin(share * math.pi))), at)

    def draw_spot(
        self,
        canvas: Canvas,
        layout: Layout,
        match: Match,
        seat: int,
        seen: Seen,
        own: SeenSeat,
        sitters: Sequence[Sitter],
    ) -> None:
        """Draws the seat's face-up card, or an hourglass while its next card is held back."""
        if own.trick:
            return
        box, round_ = layout.seats[seat], match.round
        place, colour = round_.line.places[seat], SEATS[sitters[seat].colour]
        since = round_.dealt_at + DEALING if round_.phase is Phase.COUNT_IN else place.face_up_since
        age = match.now - since
        if place.face_up is None or age < 0:
            held_back = match.terms.timings.travel < place.ready_at - match.now < _HELD_BACK
            if round_.phase is Phase.PLAY and held_back:
                canvas.put(props.hourglass(canvas.scale, layout.face_up * 0.42, colour), box.spot)
            return
        height = box.face_up
        if own.face_up and (share := canvas.progress(age, _TURN_UP)) < 1:
            # Mostly face up from the first frame, so that the flip costs no reading time.
            face = face_of(canvas, match, own.face_up, height)
            flip(canvas, face, face, 0.6 + 0.4 * share, box.spot)
            return
        nudged = place.nudged and round_.phase is Phase.PLAY
        tilt = 6 * math.sin(age / 90) if nudged and not canvas.still else 0
        canvas.group(
            ("face up", box, own.face_up, tilt, round_.dealt_at),
            lambda: canvas.put(turned(face_of(canvas, match, own.face_up, height), tilt), box.spot),
        )
        corner = box.spot[0] + height * cards.SHAPE / 2, box.spot[1] + height / 2 - _BADGE / 3
        if is_holding_up(match, seat, canvas.still):
            _draw_holdup(canvas, box, len(place.queue))
        if nudged:
            canvas.put(marks.badge(canvas.scale, "alert", _BADGE, GOLD), corner)
        elif seen.hint(seat) is Button.KEEP:
            canvas.put(marks.badge(canvas.scale, "tick", _BADGE, MINT), corner)


def warm_cache(canvas: Canvas, layout: Layout) -> Iterator[object]:
    """Makes the backs of the cards that wait, fly and lie in the piles, one at each step."""
    for tilt in (*_PILE_TILTS[:_SHOWN_WAITING], 0, 4):
        yield cards.back(canvas.scale, layout.back, tilt)
    for thrown in range(_SHOWN_IN_A_PILE):
        _draw_piles(canvas, layout, 1, thrown + 1)
        yield None
    yield cards.back(canvas.scale, _PILE_CARD, _THROWN_TILT)


def _draw_holdup(canvas: Canvas, box: SeatBox, waiting: int) -> None:
    """Draws a tag on the saucer's rim, with an hourglass and the number of cards that are waiting."""
    wide, card = _BADGE * 1.1, box.face_up * cards.SHAPE
    tag = around(
        (box.spot[0] + box.inwards * (card + wide - 8) / 2, box.spot[1]),
        wide,
        wide * (1.9 if waiting else 1.2),
    )
    canvas.box(tag, GOLD, wide / 2, DARK, 4)
    canvas.put(props.hourglass(canvas.scale, wide * 0.72, RED), (tag.centerx, tag.top + wide * 0.6))
    if waiting:
        canvas.text(str(waiting), (tag.centerx, tag.bottom - wide * 0.48), 32, DARK, room=wide - 10)


def _draw_piles(canvas: Canvas, layout: Layout, stock: int, thrown: int) -> None:
    """Draws the stock in a neat pile, and the discards in an untidy one."""
    for depth in range(stock):
        at = layout.stock[0], layout.stock[1] - _PILE_STEP * (depth - 2)
        canvas.put(cards.back(canvas.scale, _PILE_CARD), at)
    for tilt in _PILE_TILTS[:thrown]:
        canvas.put(cards.back(canvas.scale, _PILE_CARD * 0.9, tilt * 3), layout.heap)


def _pile(layout: Layout, box: SeatBox, depth: int) -> Point:
    """Returns where a waiting card lies: behind the face-up one, on the side that it came from."""
    return layout.track.point(
        box.distance - layout.face_up * 0.34 - (_PILE_STEP if box.stacked else _WAITING_STEP) * depth
    )
