"""The rules score a feint at the verdict, but every screen shows its points at once."""

from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.modes.party import FEINT


def for_a_feint(match: Match, finish: Finish, seat: int) -> int:
    """Returns the points that the seat has won in this round by fooling its rival."""
    counts = match.mode.scoring is Scoring.POINTS and not (finish.playoff or finish.before.in_dishes)
    duel = match.round.duel
    return FEINT * match.mode.multiplier if counts and duel and seat in duel.feinted else 0


def still_owed(match: Match, finish: Finish, seat: int) -> int:
    """Returns the points for a feint that the seat's score does not hold yet."""
    return for_a_feint(match, finish, seat) if finish.loser is None else 0
