"""Which cards are worth keeping."""

from collections.abc import Sequence

from spoons_desktop.rules.cards import Card, fits, four_in, strength, weakest


def improves(hand: Sequence[Card], card: Card, by_suit: bool = False) -> bool:
    """Whether keeping `card` in place of the marked one brings the hand nearer to a four."""
    if four_in(hand, card, by_suit):
        return True
    if not fits(hand, card, by_suit):
        return False
    after = list(hand)
    after[weakest(hand, card, by_suit)] = card
    return strength(after, by_suit) > strength(hand, by_suit)
