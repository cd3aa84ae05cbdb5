"""Holds what was measured of this machine during a race, and puts it into words."""

import math
from dataclasses import dataclass

from spoons_desktop.i18n.words import Words
from spoons_desktop.view.platform.blind_gaps import BlindGaps
from spoons_desktop.view.platform.pacing import Pacer

SURE = 0.99  # the share of races that must be ordered rightly
_MARGINS = 1, 4, 10  # milliseconds between two presses
_SHARP, _FAIR = 4, 16


@dataclass(frozen=True, slots=True)
class Reading:
    reported_rate: int  # 0 if the screen gives none
    measured_rate: int  # 0 unless frames wait for the screen: nothing else shows its rate
    frame_rate: int
    lasted: float  # this and what follows are in milliseconds
    longest_gap: float
    closest_race: int
    ordered_rightly: dict[int, float]  # by the margin between the presses

    @classmethod
    def of(cls, gaps: BlindGaps, pacer: Pacer, reported_rate: int, frames: int) -> "Reading":
        return cls(
            reported_rate,
            round(1 / pacer.refresh) if pacer.waits else 0,
            round(1000 * frames / (gaps.measured or 1)),
            gaps.measured,
            gaps.longest,
            gaps.closest_race(SURE),
            {margin: gaps.ordered_rightly(margin) for margin in _MARGINS},
        )

    @property
    def grade(self) -> str:
        return "sharp" if self.closest_race <= _SHARP else "fair" if self.closest_race <= _FAIR else "slow"

    def verdict(self, words: Words) -> str:
        return f"{words('setup.judges', ms=self.closest_race)} {words(f'setup.grade.{self.grade}')}"

    def rate(self, words: Words) -> str:
        """Returns the refresh rate as text: the measured one if there is one, or else the reported one."""
        rate = self.measured_rate or self.reported_rate
        return words("setup.hertz", rate=rate) if rate else words("setup.unknown")

    def rate_source(self, words: Words) -> str:
        reported, measured = self.reported_rate, self.measured_rate
        first = words("setup.reported", rate=reported) if reported else words("setup.unreported")
        second = words("setup.measured", rate=measured) if measured else words("setup.unmeasured")
        return f"{first} {second}"

    def gap(self, words: Words) -> str:
        return words("setup.ms", ms=_tenths(words, self.longest_gap))

    def shares(self, words: Words) -> list[str]:
        """Returns a line for each margin. Shares are rounded down, so that only a perfect one reads 100%."""
        return [
            words("doctor.share", ms=margin, percent=_tenths(words, math.floor(1000 * share) / 10))
            for margin, share in self.ordered_rightly.items()
        ]


def _tenths(words: Words, number: float) -> str:
    return words.number(number, 1)
