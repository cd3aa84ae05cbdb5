"""How one deal is played: the house rules, as its mode and its twist have shaped them."""

from dataclasses import dataclass
from random import Random

from spoons_desktop.rules.cards import FULL_DECK, JOKER, Card, fast_deck
from spoons_desktop.rules.chance import shuffled
from spoons_desktop.rules.options import Terms

_TWO_PACKS_FROM = 9  # seats


@dataclass(frozen=True, slots=True)
class Plan:
    seats: int
    fast: bool = False
    hidden: bool = False
    quiet: bool = False
    everyone_draws: bool = False
    idle_lock: bool = False  # keeping a card that matches nothing locks Grab
    by_suit: bool = False  # a four is of a suit
    sly: bool = False  # only the gaps on the plate tell that spoons have gone
    jokers: int = 0  # in the deck
    gift: int | None = None  # the seat that is dealt a joker
    missing: int = 1  # spoons
    verdict: int | None = None  # its length, if not the usual

    @classmethod
    def of(cls, terms: Terms, seats: int) -> "Plan":
        options = terms.options
        return cls(seats, options.fast, options.hidden, options.quiet, options.everyone_draws)

    @property
    def spoons(self) -> int:
        return self.seats - self.missing

    def cards(self) -> tuple[Card, ...]:
        """All but the gift."""
        if self.fast:
            return fast_deck(self.seats)
        return FULL_DECK * (2 if self.seats >= _TWO_PACKS_FROM else 1) + (JOKER,) * self.jokers

    def deck(self, rng: Random) -> list[Card]:
        return shuffled(self.cards(), rng)
