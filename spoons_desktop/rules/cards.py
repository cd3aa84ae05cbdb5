"""Cards, decks, and what can be told from one hand."""

from collections.abc import Sequence
from typing import NamedTuple

SUITS = "CDHS"
ACE = 14
_FACES = {11: "J", 12: "Q", 13: "K", ACE: "A"}


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return f"{_FACES.get(self.rank, self.rank)}{self.suit}"


FULL_DECK = tuple(Card(rank, suit) for rank in range(ACE, 1, -1) for suit in SUITS)
_BY_NAME = {str(card): card for card in FULL_DECK}


def cards(names: str) -> tuple[Card, ...]:
    """Reads cards written as in the record: ``cards("7C 10H KS")``."""
    return tuple(_BY_NAME[name] for name in names.split())


def fast_deck(players: int) -> tuple[Card, ...]:
    return FULL_DECK[: 4 * players]


def matches(hand: Sequence[Card], card: Card) -> int:
    return [held.rank for held in hand].count(card.rank)


def strength(hand: Sequence[Card]) -> int:
    """Rises from four odd cards through a pair, two pairs and three of a kind to a four."""
    return sum(matches(hand, card) for card in hand)


def four_in(hand: Sequence[Card], face_up: Card | None = None) -> tuple[Card, ...]:
    """The four of a kind among the hand and the face-up card, or nothing."""
    pool = [*hand, face_up] if face_up else hand
    ranks = [card.rank for card in pool]
    # At most one of five cards is odd, so one of the first two belongs to any four.
    for rank in ranks[:2]:
        if ranks.count(rank) == 4:
            return tuple(card for card in pool if card.rank == rank)
    return ()


def weakest(hand: Sequence[Card], face_up: Card | None) -> int:
    """The slot that Keep gives up unless the player picks another."""
    wanted = face_up.rank if face_up else 0
    ranks = [card.rank for card in hand] + [wanted]
    return min(range(len(hand)), key=lambda i: (ranks.count(ranks[i]), ranks[i] == wanted, ranks[i]))
