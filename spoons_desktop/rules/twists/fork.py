"""A fork lies among the spoons and now and then slides off. Diving at that is a fumble."""

from random import Random

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.line import NEVER, Line
from spoons_desktop.rules.options import Timings
from spoons_desktop.rules.scramble import Scramble
from spoons_desktop.rules.twists.twist import Twist


class Fork(Twist):
    name = "fork"

    def begin(self, line: Line, scramble: Scramble, timings: Timings, go: int, rng: Random) -> None:
        super().begin(line, scramble, timings, go, rng)
        self._next = go + self._about(timings.fork_every)

    @property
    def due(self) -> int:
        return NEVER if self._scramble.known else self._next

    def tick(self, t: int) -> list[ev.Event]:
        self._next = t + self._about(self._timings.fork_every)
        return [ev.Fork(t)]
