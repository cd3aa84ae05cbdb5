"""The cards on each seat's mat: dealt, offered, swapped and shown off."""

import math
from collections.abc import Iterator, Sequence

from pygame import Surface

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import SeenSeat
from spoons_desktop.view.art import cards
from spoons_desktop.view.board.layout import Layout, SeatBox
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.pen import stretched, turned

DEAL_SPREAD, _DEAL_FLIGHT, _FLIP = 420, 240, 120
DEALING = DEAL_SPREAD + _DEAL_FLIGHT + _FLIP
_SLOT_IN, _SWAP = 170, 380
_OFFERED, _OFFERED_TILT = 0.09, 9  # how far the card that would leave slides out, in its own heights


class Hands:
    def __init__(self) -> None:
        self._kept: dict[int, ev.Keep] = {}
        self._swapped = -_SWAP
        self._marks: dict[int, int | None] = {}

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Keep):
            self._kept[event.seat] = event
        elif isinstance(event, ev.Swap):
            self._swapped = event.t
        if isinstance(event, ev.Deal | ev.Swap):
            self._kept.clear()

    def draw(
        self, canvas: Canvas, layout: Layout, match: Match, seat: int, seen: SeenSeat, private: bool = False
    ) -> None:
        box, round_, now = layout.seats[seat], match.round, match.now
        by_suit, slots = round_.plan.by_suit, range(seen.held)

        def picture(slot: int) -> Surface:
            return _in_hand(canvas, box, seen.hand[slot] if seen.hand else None, by_suit)

        if now - round_.dealt_at < DEALING and not canvas.still:
            _draw_deal(canvas, layout, match, seat, [picture(slot) for slot in slots])
            return
        if (share := canvas.progress(now - self._swapped, _SWAP)) < 1:
            order = list(round_.line.places)
            giver = layout.seats[order[order.index(seat) - 1]]
            for slot in slots:
                canvas.put(
                    picture(slot), ease.between(giver.slot(slot, 4), box.slot(slot, 4), ease.smooth(share))
                )
            return
        kept = None if private else self._kept.get(seat)  # one back for another shows nothing
        share = canvas.progress(now - kept.t, _SLOT_IN) if kept else 1
        moving = kept.slot if kept and share < 1 and kept.slot < seen.held else None

        if round_.phase is Phase.VERDICT:  # straightening every hand at once would draw eyes from the arms
            seen = seen._replace(mark=self._marks.get(seat))
        self._marks[seat] = seen.mark

        def at_rest() -> None:
            for slot in sorted(slots, key=lambda slot: slot == seen.mark):
                x, y = box.slot(slot, seen.held)
                if slot == seen.mark and slot != moving:
                    canvas.put(turned(picture(slot), _OFFERED_TILT), (x, y + _OFFERED * box.hand.height))
                elif slot != moving:
                    canvas.put(picture(slot), (x, y))

        canvas.group((box, seen.hand, seen.held, seen.mark, moving, by_suit), at_rest)
        if moving is not None:
            canvas.put(picture(moving), ease.between(box.spot, box.slot(moving, seen.held), ease.out(share)))


def rehearse(canvas: Canvas, layout: Layout, match: Match) -> Iterator[object]:
    """Every card of the round, as it may lie face up, be held or be offered."""
    box, by_suit = layout.seats[0], match.round.plan.by_suit
    for card in dict.fromkeys(match.round.plan.cards()):
        yield cards.face(canvas.scale, canvas.words, card, layout.face_up, by_suit=by_suit)
        yield turned(_in_hand(canvas, box, card, by_suit), _OFFERED_TILT)


def draw_face_down(canvas: Canvas, box: SeatBox) -> None:
    for slot in range(4):
        canvas.put(cards.back(canvas.scale, box.hand.height), box.slot(slot, 4))


def _draw_deal(canvas: Canvas, layout: Layout, match: Match, seat: int, faces: Sequence[Surface]) -> None:
    box, order = layout.seats[seat], list(match.round.line.places)
    for slot, face in enumerate(faces):
        turn = (slot * len(order) + order.index(seat)) / (4 * len(order))
        age, target = match.now - match.round.dealt_at - turn * DEAL_SPREAD, box.slot(slot, len(faces))
        if age >= _DEAL_FLIGHT:
            flip(
                canvas, cards.back(canvas.scale, box.hand.height), face, (age - _DEAL_FLIGHT) / _FLIP, target
            )
        elif age > 0:
            at = ease.between(layout.stock, target, ease.out(age / _DEAL_FLIGHT))
            canvas.put(cards.back(canvas.scale, layout.back, (slot - 2) * 4), at)


def _in_hand(canvas: Canvas, box: SeatBox, card: Card | None, by_suit: bool) -> Surface:
    if card is None:
        return cards.back(canvas.scale, box.hand.height)
    return cards.face(canvas.scale, canvas.words, card, box.hand.height, by_suit=by_suit)


def flip(canvas: Canvas, back: Surface, face: Surface, share: float, at: Point) -> None:
    width = abs(math.cos(min(share, 1) * math.pi))
    canvas.put(stretched(back if share < 0.5 else face, max(0.12, width), 1), at)
