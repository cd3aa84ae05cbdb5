"""What a twist is: a change to one deal's plan, and perhaps something that happens during play."""

from random import Random

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.line import NEVER, Line
from spoons_desktop.rules.options import Timings
from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.scramble import Scramble


class Twist:
    """One is made for each deal."""

    name: str
    room = ""  # whose own twist it is
    line_kind = Line

    @property
    def cue(self) -> str | None:
        """For phones, the end of a "page.cue." key. It must tell nothing of the spoons."""
        return None

    @staticmethod
    def suits(plan: Plan) -> bool:
        """Whether it would make a difference at this table, and a good one."""
        return True

    @staticmethod
    def shape(plan: Plan) -> Plan:
        return plan

    def begin(self, line: Line, scramble: Scramble, timings: Timings, go: int, rng: Random) -> None:
        self._line, self._scramble, self._timings, self._rng = line, scramble, timings, rng

    @property
    def due(self) -> int:
        return NEVER

    def tick(self, t: int) -> list[ev.Event]:
        raise NotImplementedError

    def _about(self, ms: int) -> int:
        """Never quite the same, so that nobody can count it out."""
        return max(1, round(ms * (0.6 + 0.8 * self._rng.random())))
