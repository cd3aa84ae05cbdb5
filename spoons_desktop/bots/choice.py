"""Which cards are worth keeping."""

from collections.abc import Sequence

from spoons_desktop.rules.cards import Card, matches, weakest


def _strength(hand: Sequence[Card]) -> int:
    return sum(matches(hand, card) for card in hand)


def improves(hand: Sequence[Card], card: Card) -> bool:
    """Whether keeping `card` in place of the marked one brings the hand nearer to a four."""
    held = matches(hand, card)
    if held in (0, 3):
        return held == 3
    after = list(hand)
    after[weakest(hand, card)] = card
    return _strength(after) > _strength(hand)
