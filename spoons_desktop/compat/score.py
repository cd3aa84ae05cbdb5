"""What view/board/score.py worked out from the match, before it went by the story."""

from collections.abc import Sequence

from spoons_desktop.play.standings import Standings
from spoons_desktop.play.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.view.board.score import landed


def before(match: Match, finish: Finish) -> list[int]:
    gains = finish.gains or [0] * len(match.points)
    return [total - gain for total, gain in zip(match.points, gains, strict=True)]


def shown(match: Match, finish: Finish) -> list[int]:
    return list(match.points) if landed(match) else before(match, finish)


def team_means(match: Match, points: Sequence[int]) -> dict[int, float]:
    return Standings(tuple(points), tuple(match.still_in()), match.terms.teams).team_means()


def leaders(match: Match, points: Sequence[int]) -> set[int]:
    return Standings(tuple(points), tuple(match.still_in()), match.terms.teams).leaders()
