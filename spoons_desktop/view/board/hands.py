"""Draws the cards in each seat's hand as they are dealt, marked, kept and swapped."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Surface

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import JOKER, Card
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import SeenSeat
from spoons_desktop.view.art import cards
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.mats import SeatBox
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import MINT
from spoons_desktop.view.render.pen import stretched, turned

DEAL_SPREAD, _DEAL_FLIGHT, _FLIP = 420, 240, 120  # milliseconds
DEALING = DEAL_SPREAD + _DEAL_FLIGHT + _FLIP
_SLOT_IN, _SWAP = 170, 380  # milliseconds
_TRAY = 18
_OFFERED, _OFFERED_TILT = 0.06, 6  # how far the card that would leave slides out, in its own heights


class Hands:
    def __init__(self) -> None:
        self._kept: dict[int, ev.Keep] = {}
        self._swapped = -_SWAP
        self._marks: dict[int, int | None] = {}
        self._orders: dict[int, tuple[int, ...]] = {}  # as last drawn
        self._before: dict[int, tuple[int, ...]] = {}  # the same, before each seat's latest Keep

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Keep):
            self._kept[event.seat] = event
            self._before[event.seat] = self._orders.get(event.seat, ())
        elif isinstance(event, ev.TwistEvent) and event.effect is ev.Effect.HANDS_MOVED:
            self._swapped = event.t
            self._kept.clear()
        elif isinstance(event, ev.Deal):
            self._kept.clear()

    def left_from(self, seat: int, slot: int) -> int:
        """Returns the position in the hand of the card that the seat's latest Keep gave up."""
        before = self._before.get(seat, ())
        return before.index(slot) if slot in before else slot

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        match: Match,
        seat: int,
        seen: SeenSeat,
        private: bool,
        slots: tuple[int, ...],
    ) -> None:
        """Draws one seat's hand. `slots` lists its slots from left to right."""
        box, round_, now = layout.seats[seat], match.round, match.now
        self._orders[seat] = slots

        def picture(slot: int) -> Surface:
            return face_of(canvas, match, seen.hand[slot] if seen.hand else None, box.hand.height)

        if now - round_.dealt_at < DEALING and not canvas.still:
            _draw_deal(canvas, layout, match, seat, [partial(picture, slot) for slot in slots])
            return
        if (share := canvas.progress(now - self._swapped, _SWAP)) < 1:
            line = list(round_.line.places)
            giver = layout.seats[line[line.index(seat) - 1]]
            for at, slot in enumerate(slots):
                canvas.put(
                    picture(slot), ease.between(giver.slot(at, 4), box.slot(at, 4), ease.smooth(share))
                )
            return
        kept = None if private else self._kept.get(seat)  # a private hand does not show its Keep
        share = canvas.progress(now - kept.t, _SLOT_IN) if kept else 1
        moving = kept.slot if kept and share < 1 and kept.slot < seen.held else None

        if round_.phase is Phase.VERDICT:  # straightening every hand at once would draw eyes from the arms
            seen = seen._replace(mark=self._marks.get(seat))
        self._marks[seat] = seen.mark

        def draw_cards() -> None:
            if seen.hand and match.terms.options.pictures and share == 1:
                _draw_trays(canvas, box, [seen.hand[slot] for slot in slots], round_.plan.by_suit)
            for slot in sorted(slots, key=lambda slot: (slot == moving, slot == seen.mark)):
                x, y = at = box.slot(slots.index(slot), seen.held)
                if moving is not None:
                    was = box.spot if slot == moving else box.slot(self.left_from(seat, slot), seen.held)
                    x, y = at = ease.between(was, at, ease.out(share))
                if slot == seen.mark and slot != moving:
                    canvas.put(turned(picture(slot), _OFFERED_TILT), (x, y + _OFFERED * box.hand.height))
                else:
                    canvas.put(picture(slot), at)

        canvas.group((box, seen.hand, slots, seen.mark, moving, share, round_.dealt_at), draw_cards)


def face_of(canvas: Canvas, match: Match, card: Card | None, height: float) -> Surface:
    """Returns the card's picture as this round shows it, or a card's back for None."""
    if card is None:
        return cards.back(canvas.scale, height)
    by_suit, pictures = match.round.plan.by_suit, match.terms.options.pictures
    return cards.face(canvas.scale, canvas.words, card, height, by_suit=by_suit, pictures=pictures)


def _draw_trays(canvas: Canvas, box: SeatBox, hand: Sequence[Card], by_suit: bool) -> None:
    """Draws a tray under each run of matching cards. A joker lies in the first."""
    kinds = [(hand[0] if card == JOKER else card)[by_suit] for card in hand]
    for kind in dict.fromkeys(kinds):
        if (count := kinds.count(kind)) > 1:
            first, last = (box.slot(kinds.index(kind) + step, len(hand)) for step in (0, count - 1))
            width = last[0] - first[0] + box.hand.height * cards.SHAPE
            tray = around(ease.between(first, last, 0.5), width, box.hand.height)
            canvas.box(tray.inflate(_TRAY * 0.6, _TRAY), MINT, _TRAY)


def warm_cache(canvas: Canvas, layout: Layout, match: Match) -> Iterator[object]:
    """Makes every card's pictures for this round, one at each step."""
    for card in dict.fromkeys(match.round.plan.cards()):
        for height in {box.face_up for box in layout.seats}:
            yield face_of(canvas, match, card, height)
        for height in {box.hand.height for box in layout.seats}:
            yield turned(face_of(canvas, match, card, height), _OFFERED_TILT)


def draw_face_down(canvas: Canvas, box: SeatBox) -> None:
    for slot in range(4):
        canvas.put(cards.back(canvas.scale, box.hand.height), box.slot(slot, 4))


def _draw_deal(
    canvas: Canvas, layout: Layout, match: Match, seat: int, faces: Sequence[Callable[[], Surface]]
) -> None:
    """Each face is fetched only as its card lands, so that no one frame has to make them all."""
    box, order = layout.seats[seat], list(match.round.line.places)
    for slot, face in enumerate(faces):
        turn = (slot * len(order) + order.index(seat)) / (4 * len(order))
        age, target = match.now - match.round.dealt_at - turn * DEAL_SPREAD, box.slot(slot, len(faces))
        if age >= _DEAL_FLIGHT:
            back = cards.back(canvas.scale, box.hand.height)
            flip(canvas, back, face(), (age - _DEAL_FLIGHT) / _FLIP, target)
        elif age > 0:
            at = ease.between(layout.stock, target, ease.out(age / _DEAL_FLIGHT))
            canvas.put(cards.back(canvas.scale, layout.back, (slot - 2) * 4), at)


def flip(canvas: Canvas, back: Surface, face: Surface, share: float, at: Point) -> None:
    width = abs(math.cos(min(share, 1) * math.pi))
    canvas.put(stretched(back if share < 0.5 else face, max(0.12, width), 1), at)
