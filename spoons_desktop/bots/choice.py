"""Which cards are worth keeping."""

from collections.abc import Sequence

from spoons_desktop.rules.cards import Card, matches, strength, weakest


def improves(hand: Sequence[Card], card: Card) -> bool:
    """Whether keeping `card` in place of the marked one brings the hand nearer to a four."""
    held = matches(hand, card)
    if held in (0, 3):
        return held == 3
    after = list(hand)
    after[weakest(hand, card)] = card
    return strength(after) > strength(hand)
