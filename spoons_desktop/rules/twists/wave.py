"""Each wave slides the plate out of reach. A grab then is a fumble, so a four must wait."""

from dataclasses import replace
from random import Random

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.line import NEVER, Line
from spoons_desktop.rules.options import Timings
from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.scramble import Scramble
from spoons_desktop.rules.twists.twist import Twist


class Wave(Twist):
    name = "wave"
    room = "galley"

    @staticmethod
    def shape(plan: Plan) -> Plan:
        return replace(plan, sneak=False)  # just before a wave, nobody could catch one

    def begin(self, line: Line, scramble: Scramble, timings: Timings, go: int, rng: Random) -> None:
        super().begin(line, scramble, timings, go, rng)
        self._next = go + self._about(timings.wave_every)
        self._last: ev.Event = ev.Calm(go)

    @property
    def cue(self) -> str | None:
        return "wave" if isinstance(self._last, ev.Wave) else None

    @property
    def due(self) -> int:
        """The sea is still for a scramble. A phone that grabbed just in time brings the plate back."""
        if self._scramble.begun:
            return self._scramble.first_taken if isinstance(self._last, ev.Wave) else NEVER
        return self._next

    def tick(self, t: int) -> list[ev.Event]:
        timings = self._timings
        if isinstance(self._last, ev.Calm):
            self._last, self._next = ev.Swell(t), t + timings.wave_warning
        elif isinstance(self._last, ev.Swell):
            self._last, self._next = ev.Wave(t), t + self._about(timings.wave_lasts)
            self._scramble.out_of_reach = range(t, self._next)
        else:
            self._last, self._next = ev.Calm(t), t + self._about(timings.wave_every)
        return [self._last]
