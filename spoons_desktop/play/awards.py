"""An award for every player, each true of the match just played."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from spoons_desktop.play.story import Figures, Story


@dataclass(frozen=True, slots=True)
class Award:
    kind: str
    value: int
    timed: bool = False  # the value is in milliseconds


@dataclass(frozen=True, slots=True)
class _Contest:
    kind: str
    score: Callable[[Figures], int | None]  # None: did not take part
    best: Callable[[list[int]], int] = max
    timed: bool = False


_CONTESTS = (
    _Contest("fastest", lambda f: min(f.reactions, default=None), min, timed=True),
    _Contest("sneakiest", lambda f: f.unnoticed or None, timed=True),
    _Contest("butterfingers", lambda f: f.fumbles or None),
    _Contest("escape", lambda f: f.escape, min, timed=True),
    _Contest("collector", lambda f: f.fours or None),
    _Contest("steady", lambda f: round(median(f.reactions)) if f.reactions else None, min, timed=True),
    _Contest("poltergeist", lambda f: f.rattles or None),
    _Contest("drummer", lambda f: f.bangs or None),
    _Contest("conveyor", lambda f: f.passes or None),
    _Contest("magpie", lambda f: f.keeps or None),
    _Contest("dreamer", lambda f: max(f.reactions, default=None), timed=True),
)


def awards(story: Story) -> list[Award]:
    """By seat. A title goes only to someone who really led that contest; the rest get a plain fact."""
    given: dict[int, Award] = {}
    for contest in _CONTESTS:
        scores = {seat: s for seat, f in enumerate(story.figures) if (s := contest.score(f)) is not None}
        if scores:
            best = contest.best(list(scores.values()))
            leaders = [seat for seat, score in scores.items() if score == best and seat not in given]
            if leaders:
                given[leaders[0]] = Award(contest.kind, best, contest.timed)
    return [given.get(seat) or _plain_fact(figures) for seat, figures in enumerate(story.figures)]


def _plain_fact(figures: Figures) -> Award:
    if figures.spoons and not figures.fumbles:
        return Award("cool", figures.spoons)
    if figures.spoons:
        return Award("silverware", figures.spoons)
    return Award("sport", figures.passes)
