"""Ants march on a spoon that was laid for them. If they make off with it, the scramble opens with no four."""

from random import Random

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.line import NEVER, Line
from spoons_desktop.rules.options import Timings
from spoons_desktop.rules.scramble import Scramble
from spoons_desktop.rules.twists.twist import Twist

_LEGS = 5
_NEAR = 80  # percent of the way
_USUAL_TABLE = 5  # seats: a bigger one finds its four sooner, so its ants hurry


class Ants(Twist):
    name = "ants"
    room = "picnic"

    def begin(self, line: Line, scramble: Scramble, timings: Timings, go: int, rng: Random) -> None:
        super().begin(line, scramble, timings, go, rng)
        way = timings.ants_soonest + (timings.ants_latest - timings.ants_soonest) * rng.random()
        self._leg = max(2, round(way * (_USUAL_TABLE / len(line.places)) ** 0.75 / _LEGS))
        self._marched, self._next = 0, go

    @property
    def cue(self) -> str | None:
        return "ants" if self._marched >= _NEAR else None

    @property
    def due(self) -> int:
        """They may march on through a sneak, but nothing that they do ends it."""
        scramble = self._scramble
        return NEVER if scramble.known or (scramble.begun and self._marched == 100) else self._next

    def tick(self, t: int) -> list[ev.Event]:
        if self._marched == 100:
            self._scramble.steal(t)
            return [ev.Steal(t)]
        self._marched += 100 // _LEGS
        until = t + self._about(self._leg // 2)
        last = self._marched == 100
        rest = (
            self._timings.ants_tug * (0.1 + 1.8 * self._rng.random()) if last else self._about(self._leg // 2)
        )
        self._next = until + round(rest)
        return [ev.March(t, self._marched, until)]
