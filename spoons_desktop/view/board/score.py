"""Gives the points as the table shows them. A feint's count at once, and the rest when they land."""

from dataclasses import replace

from spoons_desktop.i18n.words import Words
from spoons_desktop.play.results.feints import for_a_feint
from spoons_desktop.play.results.standings import Standings
from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.view.board import beats


def for_points(match: Match) -> bool:
    return match.mode.scoring is Scoring.POINTS


def landed(match: Match) -> bool:
    return match.now - match.round.decided_at >= beats.points_land(match)


def standings(match: Match, finish: Finish) -> Standings:
    if landed(match):
        return finish.after
    if not (match.round.duel and match.round.duel.feinted):
        return finish.before
    points = (had + for_a_feint(match, finish, seat) for seat, had in enumerate(finish.before.points))
    return replace(finish.before, points=tuple(points))


def gain(match: Match, finish: Finish, seat: int) -> int:
    """Returns the points that the verdict has still to hand to the seat."""
    return max(0, finish.gains[seat] - for_a_feint(match, finish, seat)) if seat < len(finish.gains) else 0


def new_leaders(match: Match, finish: Finish) -> set[int]:
    """Returns the seats that have just drawn level with the lead, or have just taken it alone."""
    if not landed(match):
        return set()
    now, earlier = finish.after.leaders(), finish.before.leaders()
    return now if now < earlier else now - earlier


def as_number(words: Words, points: float) -> str:
    return words.short_number(round(points, 1))
