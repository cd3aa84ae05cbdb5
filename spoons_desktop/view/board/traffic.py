"""The cards on the line and in the piles. Read from the match, so never out of step with it."""

import math
from collections import deque
from collections.abc import Sequence

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import Seen, SeenSeat
from spoons_desktop.view.art import cards, marks, props
from spoons_desktop.view.board.hands import DEALING, flip
from spoons_desktop.view.board.layout import Layout, SeatBox
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import DARK, GOLD, MINT, SEATS
from spoons_desktop.view.render.pen import turned

_TURN_UP = 110
_SHOWN_IN_A_PILE = 4
_PILE_TILTS = (-8, 8, -4, 12)
_PILE_STEP = 6
_STOCK_LAYER = 6  # cards to each one that is shown
_BORDER = 6


class Traffic:
    def __init__(self) -> None:
        self._sent: deque[ev.Pass] = deque(maxlen=40)

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Pass):
            self._sent.append(event)
        elif isinstance(event, ev.Deal):
            self._sent.clear()

    def draw_line(self, canvas: Canvas, layout: Layout, match: Match) -> None:
        """All that is face down."""
        line, travel = match.round.line, match.terms.timings.travel
        now = match.now
        flying = [s for s in self._sent if now - s.t < travel and canvas.progress(now - s.t, travel) < 1]
        bound_for = [sent.to for sent in flying]
        discards = layout.discards(list(line.places)[-1], line.dealer)
        thrown = len(line.discard) - bound_for.count(None)
        for tilt in _PILE_TILTS[: max(0, thrown)]:
            canvas.put(cards.back(canvas.scale, layout.back * 0.8, tilt * 2), layout.track.point(discards))
        for seat, place in line.places.items():
            waiting = len(place.queue) - bound_for.count(seat)
            stock = -(-len(line.stock) // _STOCK_LAYER) if seat == line.dealer else 0
            for depth in reversed(range(min(_SHOWN_IN_A_PILE, waiting + stock))):
                tilt = 0 if stock else _PILE_TILTS[depth]
                canvas.put(
                    cards.back(canvas.scale, layout.back, tilt), _pile(layout, layout.seats[seat], depth)
                )
        for sent in flying:
            box, share = layout.seats[sent.seat], (match.now - sent.t) / travel
            end = discards if sent.to is None else layout.seats[sent.to].distance
            at = layout.track.point(
                box.distance + (end - box.distance) % layout.track.length * ease.smooth(share)
            )
            start = box.spot if sent.slot is None else box.slot(sent.slot, 4)
            at = ease.between(start, at, ease.out(ease.clamp(share * 1.8)))
            canvas.put(cards.back(canvas.scale, layout.back, 4 * round(3 * math.sin(share * math.pi))), at)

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
        """The card that waits for a decision."""
        box, round_ = layout.seats[seat], match.round
        place, colour = round_.line.places[seat], SEATS[sitters[seat].colour]
        age = match.now - (
            round_.dealt_at + DEALING if round_.phase is Phase.COUNT_IN else place.face_up_since
        )
        if place.face_up is None or age < 0:
            if round_.phase is Phase.PLAY and place.ready_at - match.now > match.terms.timings.travel:
                canvas.put(props.hourglass(canvas.scale, layout.face_up * 0.42, colour), box.spot)
            return
        back = cards.back(canvas.scale, layout.face_up)
        face = back
        if own.face_up:
            face = cards.face(
                canvas.scale, canvas.words, own.face_up, layout.face_up, by_suit=round_.plan.by_suit
            )
        if own.face_up and (share := canvas.progress(age, _TURN_UP)) < 1:
            # Mostly face up from the first frame, so that the flip costs no reading time.
            at = ease.between(_pile(layout, box, 0), box.spot, ease.out(share))
            flip(canvas, back, face, 0.6 + 0.4 * share, at)
            return
        mat = around(box.spot, layout.face_up * cards.SHAPE + 2 * _BORDER, layout.face_up + 2 * _BORDER)
        canvas.box(mat.inflate(4, 4), colour, layout.face_up * 0.1 + _BORDER, DARK, 3)
        nudged = place.nudged and round_.phase is Phase.PLAY
        canvas.put(turned(face, 6 * math.sin(age / 90)) if nudged and not canvas.still else face, box.spot)
        if nudged:
            canvas.put(marks.badge(canvas.scale, "alert", 46, GOLD), (mat.right - 4, mat.top + 6))
        elif seen.hint(seat) is Button.KEEP:
            canvas.put(marks.badge(canvas.scale, "tick", 46, MINT), (mat.left + 4, mat.top + 6))


def _pile(layout: Layout, box: SeatBox, depth: int) -> Point:
    """Waiting cards peep out from behind the face-up one."""
    return box.spot[0], box.spot[1] + box.inward * (layout.face_up * 0.24 + _PILE_STEP * depth)
