"""The rules score a feint at the verdict, but the table and the phones show its points at once."""

from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.modes.party import FEINT


def for_a_feint(match: Match, finish: Finish, seat: int) -> int:
    """Returns the points that the seat has won in this round by fooling its rival."""
    counts = match.mode.scoring is Scoring.POINTS and not (finish.playoff or finish.before.in_dishes)
    duel = match.round.duel
    return FEINT * match.mode.multiplier if counts and duel and seat in duel.feinted else 0
