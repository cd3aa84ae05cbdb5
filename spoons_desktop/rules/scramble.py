"""The spoons of one round: who may take one, who has, and who is left without."""

from collections.abc import Mapping, Sequence

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.line import NEVER
from spoons_desktop.rules.options import Terms

# Per seat and round. More is tapping in rhythm, which the plain lock punishes too little.
_HONEST_FUMBLES = 2


class Scramble:
    def __init__(self, terms: Terms, seats: Sequence[int]) -> None:
        self._terms = terms
        self._seats = seats
        self.left = len(seats) - 1
        self.holders: dict[int, int] = {}  # in order of taking, with the time each grab counts at
        self.locked_until = dict.fromkeys(seats, 0)
        self.last_taken = 0
        self.loser: int | None = None
        self.fumbled = False  # the loser lost by the strict rule
        self.margin: int | None = None
        self.due = NEVER  # when the verdict falls
        self._openers: set[int] = set()
        self._fumbles = dict.fromkeys(seats, 0)

    def grab(self, t: int, fours: Mapping[int, tuple[Card, ...]]) -> list[ev.Event]:
        """Judges one poll's grabs, in the order given, against the spoons as they stood before it."""
        begun = bool(self.holders)
        entitled = [
            seat
            for seat, four in fours.items()
            if seat not in self.holders and (begun or four) and t >= self.locked_until[seat]
        ]
        lot = len(entitled) > 1
        events: list[ev.Event] = []
        for seat, four in fours.items():
            if seat in self.holders:
                events.append(ev.Bang(t, seat))
            elif seat in entitled:
                events.append(self._reach(t, seat, four, begun, lot))
            else:
                events.append(self._fumble(t, seat, begun))
        if self.left == 0 and not self.fumbled:
            self.loser = next(seat for seat in self._seats if seat not in self.holders)
            self.due = max(t, self._last_chance(self.loser))
        return events

    def grab_after_verdict(self, t: int, seat: int) -> list[ev.Event]:
        since = t - self.last_taken
        if self.fumbled or since > self._terms.timings.late_window:
            return []
        if seat in self.holders:
            return [ev.Bang(t, seat)]
        return [self._late(t, seat, False)]

    def lock_length(self, seat: int) -> int:
        """How long the seat's latest fumble locks it for."""
        timings = self._terms.timings
        repeated = self._fumbles[seat] > _HONEST_FUMBLES
        if seat in self._terms.helped:
            return timings.fumble_lock if repeated else timings.helped_lock
        return timings.repeat_lock if repeated else timings.fumble_lock

    def _counted(self, t: int, seat: int) -> int:
        return t - self._terms.timings.helped_lead if seat in self._terms.helped else t

    def _slowest(self) -> int | None:
        """The holder whom a helping hand could still beat. A spoon that opened the scramble is safe."""
        racers = [seat for seat in reversed(self.holders) if seat not in self._openers]
        return max(racers, key=self.holders.__getitem__, default=None)

    def _last_chance(self, seat: int) -> int:
        slowest = self._slowest()
        if slowest is None or seat not in self._terms.helped:
            return 0
        return self.holders[slowest] + self._terms.timings.helped_lead

    def _reach(self, t: int, seat: int, four: tuple[Card, ...], begun: bool, lot: bool) -> ev.Event:
        beaten = None
        if self.left:
            self.left -= 1
        elif t < self._last_chance(seat) and (beaten := self._slowest()) is not None:
            lost_at = self.holders.pop(beaten)
            # As in any finish, the margin is to the slowest who keeps a spoon.
            kept = [at for holder, at in self.holders.items() if holder not in self._openers]
            self.margin = lost_at - max([*kept, self._counted(t, seat)])
        else:
            return self._late(t, seat, lot)
        if not begun:
            self._openers.add(seat)
        self.holders[seat] = self._counted(t, seat)
        self.last_taken = t
        return ev.Spoon(t, seat, self.left, four, lot, beaten)

    def _late(self, t: int, seat: int, lot: bool) -> ev.Late:
        slowest = self._slowest()
        by = t - self.last_taken if slowest is None else self._counted(t, seat) - self.holders[slowest]
        by = max(by, 0)
        if self.margin is None:
            self.margin = by
        return ev.Late(t, seat, by, lot and by == 0)

    def _fumble(self, t: int, seat: int, begun: bool) -> ev.Fumble:
        again = t < self.locked_until[seat]
        if not begun:
            self._fumbles[seat] += not again
            self.locked_until[seat] = t + self.lock_length(seat)
        if self._terms.options.strict and self.loser is None:
            self.loser, self.fumbled, self.due = seat, True, t
        return ev.Fumble(t, seat, self.locked_until[seat], again)
