"""The lights go out now and then. The cards glow, and nothing tells what happens to the spoons."""

from random import Random

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.line import NEVER, Line
from spoons_desktop.rules.options import Timings
from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.scramble import Scramble
from spoons_desktop.rules.twists.twist import Twist


class Blackout(Twist):
    name = "blackout"
    room = "haunted"

    @staticmethod
    def suits(plan: Plan) -> bool:
        return plan.seats > 2

    def begin(self, line: Line, scramble: Scramble, timings: Timings, go: int, rng: Random) -> None:
        super().begin(line, scramble, timings, go, rng)
        self._next = go + self._about(timings.light_lasts)

    @property
    def cue(self) -> str | None:
        return "blackout" if self._scramble.dark else None

    @property
    def due(self) -> int:
        return NEVER if self._scramble.known else self._next

    def tick(self, t: int) -> list[ev.Event]:
        dark = self._scramble.dark = not self._scramble.dark
        self._next = t + self._about(self._timings.dark_lasts if dark else self._timings.light_lasts)
        return [ev.Lights(t, not dark)]
