"""At a bell, every hand moves one seat to the left."""

from random import Random

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.line import NEVER, Line
from spoons_desktop.rules.options import Timings
from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.scramble import Scramble
from spoons_desktop.rules.twists.twist import Twist


class Swap(Twist):
    name = "swap"

    @staticmethod
    def suits(plan: Plan) -> bool:
        return not (plan.fast or plan.hidden)

    def begin(self, line: Line, scramble: Scramble, timings: Timings, go: int, rng: Random) -> None:
        super().begin(line, scramble, timings, go, rng)
        self._next = go + self._about(timings.bell_every)
        self._rung = False

    @property
    def due(self) -> int:
        return NEVER if self._scramble.known else self._next

    def tick(self, t: int) -> list[ev.Event]:
        """The bell rings a moment ahead, so that nobody plays a card into a hand that has gone."""
        self._rung = not self._rung
        if self._rung:
            self._next = t + self._timings.bell_warning
            return [ev.Bell(t)]
        self._next = t + self._about(self._timings.bell_every)
        self._line.swap_hands()
        return [ev.Swap(t)]
