"""An award for every player, each true of the match just played."""

from collections.abc import Callable, Iterator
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
    for seat, figures in enumerate(story.figures):
        if seat not in given:
            used = [award.kind for award in given.values()]
            given[seat] = min(_plain_facts(figures, len(story.finishes)), key=lambda a: used.count(a.kind))
    return [given[seat] for seat in range(len(story.figures))]


def _plain_facts(figures: Figures, rounds: int) -> Iterator[Award]:
    if figures.reactions:
        yield Award("flash", min(figures.reactions), timed=True)
    if figures.escape is not None:
        yield Award("whisker", figures.escape, timed=True)
    if figures.fours:
        yield Award("square", figures.fours)
    if figures.spoons:
        yield Award("silverware" if figures.fumbles else "cool", figures.spoons)
        yield Award("stayer", (figures.out_in or rounds) - figures.first_round + 1)
    yield Award("sport", figures.passes)
