"""The cards on the line and in the piles. Read from the match, so never out of step with it."""

import math
from collections import deque
from collections.abc import Sequence

from spoons_desktop.bots.choice import improves
from spoons_desktop.compat.table.hands import DEAL_SPREAD, flip
from spoons_desktop.compat.table.layout import BACK, PILE_GAP, Layout, SeatBox
from spoons_desktop.compat.table.seats import Sitter
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card, four_in
from spoons_desktop.rules.line import Place
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.view.art import cards, marks, props
from spoons_desktop.view.render import ease, fonts
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import GOLD, SEATS, mix
from spoons_desktop.view.render.pen import turned

_TURN_UP = 110
_PILES_MOVE = 320
_SHOWN_IN_QUEUE = 5


def _tilt(card: Card) -> int:
    return ((card.rank * 7 + ord(card.suit)) % 5 - 2) * 3


class Traffic:
    def __init__(self) -> None:
        self._sent: dict[Card, ev.Pass] = {}
        self._discards: deque[ev.Pass] = deque(maxlen=4)
        self._dealers: tuple[int, int] | None = None  # the last round's, and this one's
        self._reshuffled = -10_000

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Pass):
            self._sent[event.card] = event
            if event.to is None:
                self._discards.append(event)
        elif isinstance(event, ev.Reshuffle):
            self._reshuffled = event.t
        elif isinstance(event, ev.Deal):
            self._sent.clear()
            self._discards.clear()
            self._dealers = self._dealers[1] if self._dealers else event.dealer, event.dealer

    def draw_line(self, canvas: Canvas, layout: Layout, match: Match, sitters: Sequence[Sitter]) -> None:
        line = match.round.line
        if not match.terms.options.fast:
            self._draw_piles(canvas, layout, match)
        for seat, place in line.places.items():
            if place.face_up is None or match.round.phase is Phase.COUNT_IN:
                self._draw_empty_spot(canvas, layout, match, layout.seats[seat], place, sitters[seat])
        for seat, place in line.places.items():
            waiting = sum(arrives <= match.now for arrives, _ in place.queue)
            for depth, (_, card) in reversed(list(enumerate(place.queue))):
                if depth < _SHOWN_IN_QUEUE or depth >= waiting:
                    behind = layout.face_up * 0.42 + 15 * min(depth, _SHOWN_IN_QUEUE - 1)
                    self._draw_sent(canvas, layout, match, card, layout.seats[seat].distance - behind)
        for sent in self._discards:
            if match.now - sent.t < match.terms.timings.travel:
                self._draw_sent(canvas, layout, match, sent.card, layout.seats[sent.seat].distance + PILE_GAP)
        for seat, place in line.places.items():
            if place.face_up:
                self._draw_face_up(canvas, layout, match, seat, place.face_up, sitters[seat])

    def stock_at(self, canvas: Canvas, layout: Layout, match: Match) -> Point:
        return layout.track.point(self._piles_at(canvas, layout, match)[0])

    def _piles_at(self, canvas: Canvas, layout: Layout, match: Match) -> tuple[float, float]:
        line, length = match.round.line, layout.track.length
        dealer, last = layout.seats[line.dealer].distance, layout.seats[list(line.places)[-1]].distance
        before = layout.seats[self._dealers[0]].distance if self._dealers else dealer
        to_go = 1 - ease.out(canvas.progress(match.now - match.round.dealt_at, _PILES_MOVE))
        behind = (dealer - before) % length * to_go
        return dealer - PILE_GAP - behind, last + PILE_GAP - behind

    def _draw_piles(self, canvas: Canvas, layout: Layout, match: Match) -> None:
        line, back = match.round.line, cards.back(canvas.scale, BACK)
        stock, discard = map(layout.track.point, self._piles_at(canvas, layout, match))
        landing = sum(match.now - sent.t < match.terms.timings.travel for sent in self._discards)
        thrown = min(4, len(line.discard) - landing)

        def piles() -> None:
            for at in (stock, discard):
                canvas.box(around(at, BACK * cards.SHAPE, BACK), canvas.ink.track, 12, canvas.ink.line, 3)
            for layer in range(min(4, (len(line.stock) + 5) // 6)):
                canvas.put(back, (stock[0] + 3 - 2 * layer, stock[1] + 4 - 3 * layer))
            for layer in range(thrown):
                canvas.put(turned(back, (-9, 12, -15, 3)[layer]), discard)
            for at, label in (
                (stock, canvas.words("table.stock", count=len(line.stock))),
                (discard, canvas.words("table.discard")),
            ):
                width = fonts.width(label, 26) + 18
                x = min(max(at[0], canvas.bounds.left + width / 2 + 4), canvas.bounds.right - width / 2 - 4)
                y = at[1] + (BACK / 2 + 2) * (1 if at[1] < layout.middle.centery else -1)
                if abs(x - layout.middle.centerx) < layout.plate + 30:
                    y = at[1] + (y - at[1]) * 0.6  # clear of the spoons
                canvas.box(around((x, y), width, 34), canvas.ink.panel, 12)
                canvas.text(label, (x, y), 26)

        canvas.group((stock, discard, len(line.stock), thrown), piles)
        if (share := canvas.progress(match.now - self._reshuffled, 300)) < 1:
            for lag in (0, 0.15, 0.3):
                canvas.put(back, ease.between(discard, stock, ease.smooth(ease.clamp((share - lag) / 0.7))))

    def _draw_empty_spot(
        self, canvas: Canvas, layout: Layout, match: Match, box: SeatBox, place: Place, sitter: Sitter
    ) -> None:
        outline = mix(SEATS[sitter.colour], canvas.ink.track, 0.5)
        canvas.box(
            around(box.spot, layout.face_up * cards.SHAPE, layout.face_up), canvas.ink.track, 14, outline, 3
        )
        if match.round.phase is Phase.PLAY and place.ready_at - match.now > match.terms.timings.travel:
            canvas.put(props.hourglass(canvas.scale, 52, SEATS[sitter.colour]), box.spot)

    def _draw_sent(self, canvas: Canvas, layout: Layout, match: Match, card: Card, end: float) -> None:
        track, sent = layout.track, self._sent.get(card)
        share = canvas.progress(match.now - sent.t, match.terms.timings.travel) if sent else 1
        at, tilt = track.point(end), float(_tilt(card))
        if sent and share < 1:
            box = layout.seats[sent.seat]
            at = track.point(box.distance + (end - box.distance) % track.length * ease.smooth(share))
            tilt += 15 * math.sin(share * math.pi)
            if sent.slot is not None:
                at = ease.between(box.slot(sent.slot, 4), at, ease.out(ease.clamp(share * 1.6)))
        canvas.put(turned(cards.back(canvas.scale, BACK), tilt), at)

    def _draw_face_up(
        self, canvas: Canvas, layout: Layout, match: Match, seat: int, card: Card, sitter: Sitter
    ) -> None:
        box, place = layout.seats[seat], match.round.line.places[seat]
        face = (
            cards.face(canvas.scale, canvas.words, card, layout.face_up),
            cards.frame(canvas.scale, layout.face_up, SEATS[sitter.colour]),
        )
        age = match.now - place.face_up_since
        if match.round.phase is Phase.COUNT_IN:
            age = match.now - match.round.dealt_at - DEAL_SPREAD
            if age < 0:
                return
        share = canvas.progress(age, _TURN_UP)
        if share < 1:
            drawn = seat == match.round.line.dealer and not match.terms.options.fast
            source = layout.track.point(box.distance - (PILE_GAP if drawn else layout.face_up * 0.42))
            # Mostly face up from the first frame, so that the flip costs no reading time.
            flip(
                canvas,
                cards.back(canvas.scale, BACK),
                face,
                0.35 + 0.65 * share,
                ease.between(source, box.spot, ease.out(share)),
            )
            return
        nudged = place.nudged and match.round.phase is Phase.PLAY
        for part in face:
            canvas.put(
                turned(part, 6 * math.sin(age / 90)) if nudged and not canvas.still else part, box.spot
            )
        corner = box.spot[0] + layout.face_up * 0.36, box.spot[1] - layout.face_up * 0.5 + 16
        if nudged:
            canvas.put(marks.badge(canvas.scale, "alert", 48, GOLD), corner)
        elif sitter.helped and not four_in(place.hand) and improves(place.hand, card):
            canvas.put(marks.badge(canvas.scale, "tick", 48, GOLD), corner)
