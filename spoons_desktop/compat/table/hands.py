"""The cards in each seat's hand: dealt, marked, swapped, and thrown in."""

import math
from collections.abc import Sequence

from pygame import Surface

from spoons_desktop.compat.table.layout import BACK, Layout, SeatBox
from spoons_desktop.compat.table.seats import Sitter
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.sight import hands_hidden
from spoons_desktop.view.art import cards, marks
from spoons_desktop.view.board import beats
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import SEATS
from spoons_desktop.view.render.pen import faded, stretched, turned

DEAL_SPREAD, _DEAL_FLIGHT, _FLIP = 520, 260, 140
DEALING = DEAL_SPREAD + _DEAL_FLIGHT + _FLIP
_SLOT_IN = 170
_LEAVING = 600


class Hands:
    def __init__(self) -> None:
        self._kept: dict[int, ev.Keep] = {}

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Keep):
            self._kept[event.seat] = event
        elif isinstance(event, ev.Deal):
            self._kept.clear()

    def draw(
        self, canvas: Canvas, layout: Layout, match: Match, seat: int, sitter: Sitter, stock: Point
    ) -> None:
        box, place, round_ = layout.seats[seat], match.round.line.places[seat], match.round
        leaving = match.now - round_.decided_at - beats.letter_lands(match) - beats.OUT_AFTER_LETTER
        if leaving >= 0 and seat not in match.still_in():
            _draw_thrown_in(canvas, box, place.hand, canvas.progress(leaving, _LEAVING))
            return
        if match.now - round_.dealt_at < DEALING and not canvas.still:
            self._draw_deal(canvas, layout, match, seat, stock)
            return
        kept = self._kept.get(seat)
        share = canvas.progress(match.now - kept.t, _SLOT_IN) if kept else 1
        moving = kept.slot if kept and share < 1 else None
        hidden = hands_hidden(match)
        # Unseen, the mark would give the hand away, unless the player put it there.
        marking = round_.phase is not Phase.VERDICT and (not hidden or place.picked is not None)
        mark = place.mark if marking else None
        hand = tuple(place.hand)

        def at_rest() -> None:
            for slot in sorted(range(len(hand)), key=lambda slot: slot == mark):
                if slot != moving:
                    picture = _in_hand(canvas, box, hand, slot, hidden)
                    x, y = box.slot(slot, len(hand))
                    canvas.put(turned(picture, 6) if slot == mark else picture, (x, y))
                    if slot == mark:
                        sign = marks.badge(
                            canvas.scale, "right" if box.top else "left", 34, SEATS[sitter.colour]
                        )
                        canvas.put(sign, (x + box.hand.height * 0.33, y - box.hand.height * 0.5 + 12))

        canvas.group((box, hand, mark, moving, hidden, sitter.colour), at_rest)
        if moving is not None and moving < len(hand):
            picture = turned(_in_hand(canvas, box, hand, moving, False), 6 * (share < 0.5))
            canvas.put(picture, ease.between(box.spot, box.slot(moving, len(hand)), ease.out(share)))

    def _draw_deal(self, canvas: Canvas, layout: Layout, match: Match, seat: int, stock: Point) -> None:
        box, line = layout.seats[seat], match.round.line
        hand, order = tuple(line.places[seat].hand), list(line.places)
        for slot in range(len(hand)):
            turn = (slot * len(order) + order.index(seat)) / (4 * len(order))
            age = match.now - match.round.dealt_at - turn * DEAL_SPREAD
            target = box.slot(slot, len(hand))
            if age >= _DEAL_FLIGHT:
                face = [_in_hand(canvas, box, hand, slot, False)]
                flip(
                    canvas,
                    cards.back(canvas.scale, box.hand.height),
                    face,
                    (age - _DEAL_FLIGHT) / _FLIP,
                    target,
                )
            elif age > 0:
                share = ease.out(age / _DEAL_FLIGHT)
                picture = turned(cards.back(canvas.scale, BACK), (1 - share) * (slot - 1.5) * 24, 6)
                canvas.put(picture, ease.between(stock, target, share))


def _draw_thrown_in(canvas: Canvas, box: SeatBox, hand: Sequence[Card], share: float) -> None:
    """The hand of a seat that is out tumbles off the table."""
    for slot in range(len(hand)) if share < 1 else ():
        (x, y), fan = box.slot(slot, len(hand)), slot - (len(hand) - 1) / 2
        picture = faded(turned(_in_hand(canvas, box, hand, slot, False), 40 * fan * share, 12), 3 - 3 * share)
        canvas.put(picture, (x + 50 * fan * share, y + 300 * share**2 * (-1 if box.top else 1)))


def _in_hand(canvas: Canvas, box: SeatBox, hand: Sequence[Card], slot: int, hidden: bool) -> Surface:
    """Odd cards are duller than those in a pair. A four looks just like two pairs."""
    if hidden:
        return cards.back(canvas.scale, box.hand.height)
    ranks = [card.rank for card in hand]
    odd = ranks.count(ranks[slot]) == 1 and len(set(ranks)) < len(ranks)
    return cards.face(canvas.scale, canvas.words, hand[slot], box.hand.height, odd and not canvas.ink.stark)


def flip(canvas: Canvas, back: Surface, face: Sequence[Surface], share: float, at: Point) -> None:
    width = abs(math.cos(min(share, 1) * math.pi))
    for part in [back] if share < 0.5 else face:
        canvas.put(stretched(part, max(0.12, width), 1), at)
