"""Decides who plays in which heat.

A first plan takes the guests in turn, in an order drawn by lot. Swaps between heats then improve it.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from math import ceil
from random import Random

from spoons_desktop.play.banquet.standings import finalists
from spoons_desktop.play.banquet_state import BanquetState
from spoons_desktop.rules.chance import generator, shuffled

LARGEST_HEAT = 8  # More faces than this cannot be told apart from across a room.
_SWAPS_PER_PLACE = 40
_MOSTLY = 0.75  # If more than this share of a guest's opponents are the same, they have not changed.

# What each fault of a plan costs, for each guest who suffers it. Meeting an opponent again costs 1.
_STOOD_DOWN = 1000  # they had been called to play now. Those listed first count for most.
_SAME_OPPONENTS = 100
_SAME_CHARACTER = 60
_BACK_TO_BACK = 40
_LATE_START = 15  # for each heat beyond half the banquet that they wait for their first
_LONG_WAIT = 10  # for each heat beyond half the banquet
_PUT_OFF = 2  # they had been told that they were next

Plan = list[list[int]]  # Each guest is their index in the banquet's list.


def arranged(banquet: BanquetState, devices: int, skipped: Collection[str] = ()) -> BanquetState:
    """Returns the banquet with a plan for so many shared devices. A plan that still fits is kept.

    The guests whose ids are in `skipped` stay out of the first heat, unless nobody else is left.
    """
    planner = _Planner(banquet, devices, skipped)
    if not planner.owed:
        seated = finalists(banquet, devices, skipped) or finalists(banquet, devices)
        return replace(banquet, final=True, plan=[[guest.guest_id for guest in seated]])
    plan = planner.old if planner.fits(planner.old) else planner.improved(planner.in_turn())
    return replace(banquet, final=False, plan=[[banquet.guests[g].guest_id for g in heat] for heat in plan])


def heat_sizes(banquet: BanquetState, devices: int) -> list[int]:
    """Returns the size of each heat that is left. It is much quicker than planning them."""
    return [len(heat) for heat in _Planner(banquet, devices, ()).in_turn()]


class _Planner:
    def __init__(self, banquet: BanquetState, devices: int, skipped: Collection[str]) -> None:
        index = {guest.guest_id: number for number, guest in enumerate(banquet.guests)}
        self._guests, self._devices = banquet.guests, devices
        self._rng: Random = generator(banquet.seed, "schedule", banquet.heat)
        self._played = [[index[r.guest_id] for r in heat if r.guest_id in index] for heat in banquet.results]
        self.old = [] if banquet.final else [[index[i] for i in heat if i in index] for heat in banquet.plan]
        self.owed = +Counter({number: banquet.owed(guest) for number, guest in enumerate(banquet.guests)})
        barred = {index[guest_id] for guest_id in skipped if guest_id in index}
        self._barred = barred if set(self.owed) - barred else set()

    def fits(self, plan: Plan) -> bool:
        """Whether the plan gives everybody their heats, in as few heats as the devices allow."""
        sizes = [len(heat) for heat in plan]
        return (
            Counter(guest for heat in plan for guest in heat) == self.owed
            and all(self._allowed(heat, number) for number, heat in enumerate(plan))
            and sorted(sizes) == sorted(map(len, self.in_turn()))
        )

    def in_turn(self) -> Plan:
        """Returns a plan in which whoever has waited longest plays next."""
        owed, plan = self.owed.copy(), Plan()
        last = {guest: number for number, heat in enumerate(self._played) for guest in heat}
        called = self.old[0] if self.old else []
        order = list(dict.fromkeys([*called, *shuffled(sorted(owed), self._rng)]))
        while owed:
            places, shared = owed.total(), sum(owed[guest] for guest in owed if self._shares(guest))
            left = max(*owed.values(), ceil(places / LARGEST_HEAT), ceil(shared / self._devices))
            free = [guest for guest in order if owed[guest] and (plan or guest not in self._barred)]
            free.sort(key=lambda g: (owed[g] < left, bool(plan) or g not in called, last.get(g, -1)))
            heat = [guest for guest in free if self._shares(guest)][: ceil(shared / left)]
            heat += [guest for guest in free if not self._shares(guest)][: ceil(places / left) - len(heat)]
            last |= dict.fromkeys(heat, len(self._played) + len(plan))
            plan.append(heat)
            owed -= Counter(heat)
        return plan

    def improved(self, plan: Plan) -> Plan:
        """Swaps guests between nearby heats, and keeps each swap that is no worse."""
        cost, pick = self._cost(plan), self._pick
        for _ in range(_SWAPS_PER_PLACE * self.owed.total()):
            if not cost:
                break
            a = pick(len(plan))
            b = (a + 1 + pick(3)) % len(plan)
            one, other = plan[a], plan[b]
            i, j = pick(len(one)), pick(len(other))
            one[i], other[j] = other[j], one[i]
            if self._allowed(one, a) and self._allowed(other, b) and (new := self._cost(plan)) <= cost:
                cost = new
            else:
                one[i], other[j] = other[j], one[i]
        return plan

    def _pick(self, count: int) -> int:
        return int(self._rng.random() * count)

    def _shares(self, guest: int) -> bool:
        return not self._guests[guest].brings

    def _allowed(self, heat: list[int], number: int) -> bool:
        return (
            len(set(heat)) == len(heat)
            and sum(map(self._shares, heat)) <= self._devices
            and (number > 0 or self._barred.isdisjoint(heat))
        )

    def _cost(self, plan: Plan) -> int:
        heats, first, cost = [set(heat) for heat in (*self._played, *plan)], dict[int, int](), 0
        half = (len(heats) + 1) // 2
        for number, heat in enumerate(heats):
            cost += _SAME_CHARACTER * (len(heat) - len({self._guests[guest].colour for guest in heat}))
            for guest in heat:
                if (before := first.setdefault(guest, number)) < number:
                    again, gap = len(heat & heats[before]) - 1, number - before
                    cost += again + _SAME_OPPONENTS * (again > _MOSTLY * (len(heat) - 1))
                    cost += _BACK_TO_BACK * (gap == 1) + _LONG_WAIT * max(0, gap - half)
                else:
                    cost += _LATE_START * max(0, number + 1 - half)
        for told, now, weight in zip(self.old, plan, (_STOOD_DOWN, _PUT_OFF), strict=False):
            cost += weight * sum(len(told) - place for place, guest in enumerate(told) if guest not in now)
        return cost
