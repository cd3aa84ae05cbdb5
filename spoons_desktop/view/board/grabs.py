"""Remembers a round's grabs, and times the arm that each one sends out. It draws nothing.

Every time here is in milliseconds. An arm only shows a grab that the rules have already judged.
"""

from enum import Enum, auto
from typing import NamedTuple

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import Seen
from spoons_desktop.view.board import last_spoon

LANDS, _GRIPS, RETURNS = 130, 90, 300  # an arm goes out, stays on the plate, and comes back
LEAVES = LANDS + _GRIPS
DART = LEAVES + RETURNS
REBOUND = 90  # a glove that has hit another takes this much longer to reach its own spoon
SLIP = 650  # the first spoon slides away with no arm
BANG = 340
HOLD = 520  # once the last spoon is in a fist, the holders' arms stand still while the picture moves in
_SLAP_STAYS = 260  # a loser's glove lies on the plate for this much longer than any other
_TOGETHER = 110  # the gloves of two grabs that are this close collide


class Aim(Enum):
    SPOON = auto()
    FUMBLE = auto()
    SLAP = auto()  # a grab at the empty plate
    LEVEL = auto()  # a grab in a close finish, which must not show whether it won


class Dart(NamedTuple):
    """An arm that everybody can see."""

    aim: Aim
    age: int  # how far the arm has come. It lands at LANDS, and is home at DART.
    since: int  # the time since the press, which runs on while the arm waits for its spoon
    hits: int | None = None  # the seat whose glove it runs into

    @property
    def reaching(self) -> bool:
        """Whether it has yet to win or lose."""
        return self.age < (LANDS if self.aim is Aim.SLAP else LEAVES)


class Grabs:
    def __init__(self) -> None:
        self.count = 0  # the spoons that were laid
        self.taken: dict[int, ev.Spoon] = {}  # by seat, in order
        self.bangs: dict[int, int] = {}
        self._misses: dict[int, ev.Fumble | ev.Late] = {}
        self._feint: ev.Feint | None = None
        self._darts: tuple[object, dict[int, Dart]] = None, {}

    def follow(self, event: ev.Event) -> None:
        self._darts = None, {}
        if isinstance(event, ev.Deal):
            self.count = event.spoons
            for memory in (self.taken, self._misses, self.bangs):
                memory.clear()
        elif isinstance(event, ev.Spoon):
            self.taken[event.seat] = event
            if event.taken_from is not None:
                self.taken.pop(event.taken_from, None)
        elif isinstance(event, ev.Feint):
            self._feint = event
        elif isinstance(event, ev.Fumble) and self._feint == ev.Feint(event.t, event.seat):
            self._misses.pop(event.seat, None)  # The feint's own arm snaps back instead.
        elif isinstance(event, ev.Fumble | ev.Late):
            # A masher's arm finishes one dart before it starts the next, or it would flicker.
            miss = self._misses.get(event.seat)
            if miss is None or type(miss) is not type(event) or _missed(miss, event.t).age > DART:
                self._misses[event.seat] = event
        elif isinstance(event, ev.Bang) and event.t - self.bangs.get(event.seat, -BANG - 1) > BANG:
            self.bangs[event.seat] = event.t

    def darts(self, match: Match, seen: Seen) -> dict[int, Dart]:
        """Returns the arms that are out, by seat, in the order in which to draw them."""
        if self._darts[0] != (key := (match.now, seen.hushed)):
            self._darts = key, self._find_darts(match, seen)
        return self._darts[1]

    def blows(self, match: Match, seen: Seen) -> list[tuple[int, str, int | None]]:
        """Returns the time, the sound and the seat of each blow that a visible glove strikes."""
        level, hits = _level(match), self._collisions(match, seen)
        blows: list[tuple[int, str, int | None]] = [
            (miss.t + LANDS, "slap", seat)
            for seat, miss in self._misses.items()
            if isinstance(miss, ev.Late) and seat not in level
        ]
        for seat, spoon in self.taken.items():
            if spoon.left and seat not in level and not self.slips(match, seen, seat):
                blows.append((spoon.t + LANDS, "bump" if seat in hits else "clatter", seat))
        if level and not seen.hushed:
            blows.append((hold_starts(match), "bump", None))
        return blows

    def shown_with_spoon(self, match: Match, seen: Seen, seat: int) -> bool:
        """Whether the seat is shown with a spoon. A sly one is hidden until a bang or the verdict."""
        if seat not in self.taken:
            return False
        told = not seen.hushed or match.round.phase is Phase.VERDICT or seat in self.bangs
        return told and seat not in last_spoon.contenders(match)

    def vanishes(self, match: Match, seen: Seen, seat: int) -> bool:
        """Whether the seat's spoon fades away, because it was taken in a sneak or spoons are hushed."""
        sneak = match.round.scramble.sneak
        hushed = seen.hushed and seen.duel is None
        return hushed or (sneak is not None and self.taken[seat].t < sneak.lights_at)

    def slips(self, match: Match, seen: Seen, seat: int) -> bool:
        """Whether the seat's spoon goes with no arm, as the first one does unless it is also the last."""
        if seen.duel:
            return self.sneaked_home(seen, seat)
        return self.vanishes(match, seen, seat) or (seat in match.round.scramble.openers and self.count > 1)

    def sneaked_home(self, seen: Seen, seat: int) -> bool:
        """Whether the seat won a duel by a sneak, in which its spoon has already slid all the way."""
        return seen.duel is not None and any(arm.quiet and arm.seat == seat for arm in seen.duel.arms)

    def _find_darts(self, match: Match, seen: Seen) -> dict[int, Dart]:
        level, hits = _level(match), self._collisions(match, seen)
        darts = {
            seat: self._dart(match, seat, hits.get(seat))
            for seat in self.taken
            if not self.slips(match, seen, seat)
        }
        darts |= {seat: _missed(miss, match.now) for seat, miss in self._misses.items() if seat not in darts}
        darts = {seat: dart for seat, dart in darts.items() if dart.age < DART and seat not in level}
        since = match.now - match.round.scramble.last_taken
        return darts | dict.fromkeys(level, Dart(Aim.LEVEL, min(since, LANDS), since))

    def _dart(self, match: Match, seat: int, hits: int | None) -> Dart:
        """Returns a holder's arm. Its glove is open until its age reaches LANDS."""
        taker = last_spoon.last_taker(match)
        held_for = 0 if taker is None else match.now - hold_starts(match)
        since = match.now - self.taken[seat].t - max(0, min(HOLD, held_for))
        if match.round.duel and not match.round.duel.stolen:  # its reach has brought it to the spoon
            age = LEAVES + match.now - self.taken[seat].t
        elif seat == taker:  # its glove stays open for as long as the finish may turn out close
            age = min(since, LANDS - 1) if held_for < 0 else LEAVES + max(0, held_for - HOLD)
        else:
            age = since if hits is None else max(min(since, LANDS - 1), since - REBOUND)
        return Dart(Aim.SPOON, age, since, hits)

    def _collisions(self, match: Match, seen: Seen) -> dict[int, int]:
        """Pairs each glove that runs into another with the one that got there first.

        Only neighbours collide. Anyone else would have to reach across the free spoons.
        """
        hits: dict[int, int] = {}
        unmet: dict[int, int] = {}  # when each glove that has yet to collide set out
        seats = match.terms.seats
        for seat, spoon in self.taken.items():
            if not spoon.left or self.slips(match, seen, seat):
                continue
            for neighbour in ((seat - 1) % seats, (seat + 1) % seats):
                if neighbour in unmet and spoon.t - unmet.pop(neighbour) <= _TOGETHER:
                    hits[seat] = neighbour
                    break
            else:
                unmet[seat] = spoon.t
        return hits


def hold_starts(match: Match) -> int:
    """Returns when the last glove has landed and the finish can no longer turn out close."""
    return max(last_spoon.settled_at(match) + 1, match.round.scramble.last_taken + LANDS)


def _level(match: Match) -> list[int]:
    return last_spoon.contenders(match) if match.round.close else []


def _missed(miss: ev.Fumble | ev.Late, now: int) -> Dart:
    since = now - miss.t
    if isinstance(miss, ev.Fumble):
        return Dart(Aim.FUMBLE, since, since)
    return Dart(Aim.SLAP, max(min(since, LANDS), since - _SLAP_STAYS), since)
