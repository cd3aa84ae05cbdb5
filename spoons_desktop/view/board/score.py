"""Party's score as the table shows it: points count only once they have flown to their owners."""

from collections.abc import Sequence
from statistics import mean

from spoons_desktop.play.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.view.board import beats
from spoons_desktop.words import Words


def in_play(match: Match) -> bool:
    return match.terms.options.mode == "party"


def landed(match: Match) -> bool:
    return match.now - match.round.decided_at >= beats.points_land(match)


def before(match: Match, finish: Finish) -> list[int]:
    """As they stood at the deal."""
    gains = finish.gains or [0] * len(match.points)
    return [total - gain for total, gain in zip(match.points, gains, strict=True)]


def shown(match: Match, finish: Finish) -> list[int]:
    return list(match.points) if landed(match) else before(match, finish)


def team_means(match: Match, points: Sequence[int]) -> dict[int, float]:
    members: dict[int, list[int]] = {}
    for seat in match.still_in() if match.terms.teams else ():
        members.setdefault(match.terms.teams[seat], []).append(points[seat])
    return {team: mean(members[team]) for team in sorted(members)}


def leaders(match: Match, points: Sequence[int]) -> set[int]:
    """Nobody leads a table that is all level."""
    means, teams = team_means(match, points), match.terms.teams
    scores = {seat: means[teams[seat]] if teams else points[seat] for seat in match.still_in()}
    best = max(scores.values())
    ahead = {seat for seat, score in scores.items() if score == best}
    return ahead if len(ahead) < len(scores) else set()


def new_leaders(match: Match, finish: Finish) -> set[int]:
    """Those who have just drawn level with the lead, or have it to themselves at last."""
    if not landed(match):
        return set()
    now, earlier = leaders(match, match.points), leaders(match, before(match, finish))
    return now if now < earlier else now - earlier


def as_number(words: Words, points: float) -> str:
    return f"{round(points, 1):g}".replace(".", words("format.decimal"))
