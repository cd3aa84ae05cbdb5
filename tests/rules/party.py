"""Party scenarios, in which a test says who makes the four and who is left without a spoon."""

from typing import Any

from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.options import MIN_ROUNDS, Timings
from tests.rules.helpers import FOUR, Table

TIMINGS = Timings()
ODD = "2C 5D 9H KS"


class PartyTable(Table):
    def __init__(self, seats: int = 3, **options: Any) -> None:
        super().__init__(seats, (), **{"mode": "party", "rounds": MIN_ROUNDS, "twists": ()} | options)

    def give(self, seat: int, hand: str, face_up: str = "") -> None:
        self[seat].hand = list(cards(hand))
        self[seat].face_up, self[seat].face_up_since = next(iter(cards(face_up)), None), self.now

    def open(self, seat: int) -> None:
        self.give(seat, "2H 5H 9H JH" if self[seat].by_suit else FOUR)
        self.grab(seat)

    def play(self, *order: int) -> None:
        """The first makes a four, the others follow one by one, and the next round starts."""
        self.open(order[0])
        for seat in order[1:]:
            self.grab(seat, after=400)
        self.next_round()


def twisted(name: str, seats: int = 3, **options: Any) -> PartyTable:
    """At the go of the first round with a twist. Points are kept level, so that nobody has a joker."""
    table = PartyTable(seats, twists=(name,), **options)
    while table.match.round.twist is None:
        assert not table.match.over
        table.open(0)
        table.grab(*range(1, seats - 1), after=400)
        table.match.points[:] = [0] * seats
        table.next_round()
    return table
