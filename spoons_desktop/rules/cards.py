"""Defines cards and decks, and judges one hand."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

SUITS = "CDHS"
ACE = 14
_FACES = {11: "J", 12: "Q", 13: "K", ACE: "A"}


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return _NAMED.get(self) or f"{_FACES.get(self.rank, self.rank)}{self.suit}"


JOKER = Card(0, "*")  # stands for any card
TRICKS = PIE, PINCH, CHILLI = Card(-1, "!"), Card(-2, "!"), Card(-3, "!")  # never in a deck or a hand
_NAMED = {JOKER: "JOKER", PIE: "PIE", PINCH: "PINCH", CHILLI: "CHILLI"}
FULL_DECK = tuple(Card(rank, suit) for rank in range(ACE, 1, -1) for suit in SUITS)
_BY_NAME = {str(card): card for card in (*FULL_DECK, *_NAMED)}


def cards(names: str) -> tuple[Card, ...]:
    """Reads cards written as in the record: ``cards("7C 10H KS")``."""
    return tuple(_BY_NAME[name] for name in names.split())


def trick_name(card: Card) -> str:
    """Returns "pie", "pinch" or "chilli", as events name a trick."""
    return str(card).lower()


def fast_deck(players: int) -> tuple[Card, ...]:
    return FULL_DECK[: 4 * players]


def matches(hand: Sequence[Card], card: Card, by_suit: bool = False) -> int:
    """Returns how many cards of the hand share this card's rank or, with `by_suit`, its suit."""
    return [held[by_suit] for held in hand].count(card[by_suit])


def fits(hand: Sequence[Card], card: Card, by_suit: bool) -> bool:
    """Whether the card goes with anything in the hand. A joker in the hand does not make every card fit."""
    return card == JOKER or matches(hand, card, by_suit) > 0


def strength(hand: Sequence[Card], by_suit: bool = False) -> int:
    """Returns a number that rises from odd cards through a pair, two pairs and three of a kind to a four."""
    kinds = [card[by_suit] for card in hand if card != JOKER]
    counts = [kinds.count(kind) for kind in kinds]
    most = max(counts, default=0)
    return sum(counts) - most**2 + (most + len(hand) - len(kinds)) ** 2


def four_in(
    hand: Sequence[Card], face_up: Card | None = None, by_suit: bool = False, pairs: bool = False
) -> tuple[Card, ...]:
    """Returns the four among the hand and the face-up card, or nothing. With `pairs`, two pairs count."""
    pool = [*hand, face_up] if face_up else hand
    if pairs:
        return next((four for four in combinations(pool, 4) if _two_pairs(four)), ())
    kinds = [card[by_suit] for card in pool]
    wild = JOKER[by_suit]
    jokers = kinds.count(wild)
    # At most one of five cards is odd, so one of the first two that are no jokers belongs to any four.
    for kind in kinds[: 2 + jokers]:
        if kinds.count(kind) + (jokers if kind != wild else 0) >= 4:
            return tuple(card for card in pool if card[by_suit] in (kind, wild))[:4]
    return ()


def _two_pairs(four: Sequence[Card]) -> bool:
    ranks = [card.rank for card in four if card != JOKER]
    return sum(ranks.count(rank) % 2 for rank in set(ranks)) <= len(four) - len(ranks)


def weakest(hand: Sequence[Card], face_up: Card | None, by_suit: bool = False, pairs: bool = False) -> int:
    """Returns the slot that Keep gives up unless the player picks another."""
    return _weakest(tuple(hand), face_up, by_suit, pairs)


@lru_cache(maxsize=64)  # The screen asks about every hand in every frame.
def _weakest(hand: tuple[Card, ...], face_up: Card | None, by_suit: bool, pairs: bool) -> int:
    for slot in range(len(hand)) if pairs and face_up else ():
        if four_in([*hand[:slot], *hand[slot + 1 :]], face_up, pairs=True):
            return slot
    wanted = face_up[by_suit] if face_up else None
    kinds = [*(card[by_suit] for card in hand), wanted]
    return min(
        range(len(hand)),
        key=lambda i: (hand[i] == JOKER, kinds.count(kinds[i]), kinds[i] == wanted, hand[i].rank),
    )


def improves(hand: Sequence[Card], card: Card, by_suit: bool = False, pairs: bool = False) -> bool:
    """Whether keeping `card` in place of the marked one brings the hand nearer to a four."""
    if four_in(hand, card, by_suit, pairs):
        return True
    if not fits(hand, card, by_suit) or (pairs and matches(hand, card) > 1):
        return False
    after = list(hand)
    after[weakest(hand, card, by_suit)] = card
    return strength(after, by_suit) > strength(hand, by_suit)


@lru_cache(maxsize=256)
def grouped(hand: tuple[Card, ...], by_suit: bool = False) -> tuple[int, ...]:
    """Returns the slots in display order: the largest group first, then any joker, then the other groups."""
    kinds = [card[by_suit] for card in hand]
    plain = [kind for kind, card in zip(kinds, hand, strict=True) if card != JOKER]
    ranked = sorted(dict.fromkeys(plain), key=lambda kind: -plain.count(kind))
    ranked.insert(1, JOKER[by_suit])
    return tuple(sorted(range(len(hand)), key=lambda slot: ranked.index(kinds[slot])))
