"""The spoons of one round: who may take one, who has, and who is left without."""

from collections.abc import Mapping, Sequence

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.line import NEVER
from spoons_desktop.rules.options import Help, Terms
from spoons_desktop.rules.plan import Plan

# Per seat and round. More is tapping in rhythm, which the plain lock punishes too little.
_HONEST_FUMBLES = 2


class Scramble:
    def __init__(
        self,
        terms: Terms,
        seats: Sequence[int],
        plan: Plan | None = None,
        leads: Mapping[int, int] | None = None,
    ) -> None:
        """`leads` are the head starts of the seats with a helping hand, if not the usual."""
        self._terms = terms
        self._seats = seats
        self._plan = plan or Plan.of(terms, len(seats))
        self.leads = dict.fromkeys(terms.helped, terms.timings.helped_lead) | dict(leads or {})
        self.left = self._plan.spoons
        self.holders: dict[int, int] = {}  # in order of taking, with the time each grab counts at
        self.openers: list[int] = []  # whose four began it
        self.reached: dict[int, int] = {}  # when each seat first went for a spoon, in time or not
        self.locked_until = dict.fromkeys(seats, 0)
        self.first_taken = self.last_taken = 0
        self.alarmed = False  # a sly scramble has been called out
        self.losers: list[int] = []
        self.fumbled = False  # the loser lost by the strict rule
        self.margin: int | None = None
        self.by_lot: set[int] = set()  # lost a dead heat
        self.due = NEVER  # when the verdict falls
        self._fumbles = dict.fromkeys(seats, 0)
        self._fumbled_until = dict.fromkeys(seats, 0)

    @property
    def loser(self) -> int | None:
        return self.losers[0] if self.losers else None

    def grab(
        self, t: int, fours: Mapping[int, tuple[Card, ...]], order: Sequence[int] = ()
    ) -> list[ev.Event]:
        """Judges one poll's grabs, in the order given, against the spoons as they stood before it."""
        begun = bool(self.holders)
        allowed = [seat for seat, four in fours.items() if seat not in self.holders and (begun or four)]
        entitled = [seat for seat in allowed if t >= self.locked_until[seat]]
        lot = len(entitled) > 1 and not set(entitled) <= set(order)
        events: list[ev.Event] = []
        for seat, four in fours.items():
            if seat in self.holders:
                events.append(ev.Bang(t, seat))
            elif seat in entitled:
                events.append(self._reach(t, seat, four, begun, lot))
            elif seat in allowed and t >= self._fumbled_until[seat]:
                events.append(ev.Lock(t, seat, self.locked_until[seat]))
            else:
                events.append(self._fumble(t, seat, begun))
        if self.left == 0 and not self.fumbled:
            self.losers = [seat for seat in self._seats if seat not in self.holders]
            self.due = max(t, *map(self._last_chance, self.losers))
        return events

    def grab_after_verdict(self, t: int, seat: int) -> list[ev.Event]:
        since = t - self.last_taken
        if self.fumbled or since > self._terms.timings.late_window:
            return []
        if seat in self.holders:
            return [ev.Bang(t, seat)]
        return [self._late(t, seat, False)]

    def lock(self, t: int, seat: int) -> ev.Lock:
        """For keeping a card that matches nothing. It is no fumble, and nor is a grab that it stops."""
        self.locked_until[seat] = max(self.locked_until[seat], t + self._terms.timings.idle_lock)
        return ev.Lock(t, seat, self.locked_until[seat])

    def lock_length(self, seat: int) -> int:
        """How long the seat's latest fumble locks it for."""
        timings = self._terms.timings
        repeated = self._fumbles[seat] > _HONEST_FUMBLES
        if seat in self._terms.helped:
            return timings.fumble_lock if repeated else timings.helped_lock
        doublings = self._fumbles[seat] - _HONEST_FUMBLES - 1 if self._plan.locks_double else 0
        return timings.repeat_lock * 2**doublings if repeated else timings.fumble_lock

    def _counted(self, t: int, seat: int) -> int:
        return t - self.leads.get(seat, 0)

    def _slowest(self) -> int | None:
        """The holder whom a helping hand could still beat. A spoon that opened the scramble is safe."""
        racers = [seat for seat in reversed(self.holders) if seat not in self.openers]
        return max(racers, key=self.holders.__getitem__, default=None)

    def _last_chance(self, seat: int) -> int:
        slowest = self._slowest()
        if slowest is None or seat not in self.leads:
            return 0
        return self.holders[slowest] + self.leads[seat]

    def _reach(self, t: int, seat: int, four: tuple[Card, ...], begun: bool, lot: bool) -> ev.Event:
        beaten = None
        if self.left:
            self.left -= 1
        elif t < self._last_chance(seat) and (beaten := self._slowest()) is not None:
            lost_at = self.holders.pop(beaten)
            # As in any finish, the margin is to the slowest who keeps a spoon.
            kept = [at for holder, at in self.holders.items() if holder not in self.openers]
            self.margin = lost_at - max([*kept, self._counted(t, seat)])
        else:
            return self._late(t, seat, lot)
        if not begun:
            self.first_taken = t
        if not begun or (
            four
            and self._terms.help_of(seat) is Help.ONE_BUTTON
            and self._counted(t, seat) <= self.first_taken
        ):
            self.openers.append(seat)
        self.reached.setdefault(seat, t)
        self.holders[seat] = self._counted(t, seat)
        self.last_taken = t
        return ev.Spoon(t, seat, self.left, four, lot, beaten)

    def _late(self, t: int, seat: int, lot: bool) -> ev.Late:
        slowest = self._slowest()
        by = t - self.last_taken if slowest is None else self._counted(t, seat) - self.holders[slowest]
        by = max(by, 0)
        if self.margin is None:
            self.margin = by
        if lot and by == 0:
            self.by_lot.add(seat)
        self.reached.setdefault(seat, t)
        return ev.Late(t, seat, by, lot and by == 0)

    def _fumble(self, t: int, seat: int, begun: bool) -> ev.Fumble:
        again = t < self._fumbled_until[seat]
        if not begun:
            self._fumbles[seat] += not again
            self.locked_until[seat] = self._fumbled_until[seat] = t + self.lock_length(seat)
        if self._terms.options.strict and not self.losers:
            self.losers, self.fumbled, self.due = [seat], True, t
        return ev.Fumble(t, seat, self.locked_until[seat], again)
