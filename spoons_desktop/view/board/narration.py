"""Words a round for reading aloud: its new rules, and then its verdict.

While cards are in play, these lines depend only on what was announced at the deal. So the voice cannot start
or stop at a spoon, a sneak or a feint.
"""

from collections.abc import Sequence

from spoons_desktop.i18n.words import Words
from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules.cards import trick_name
from spoons_desktop.rules.match import Match
from spoons_desktop.view.board.line_up import star_of


def new_rules(words: Words, match: Match) -> list[str]:
    """Returns whether the round counts double, and the title and rule of its twist and of any new trick."""
    twist, tricks = match.round.twist, match.round.tricks
    keys = ["table.double"] if match.mode.multiplier > 1 else []
    if twist:
        keys += f"twist.{twist.name}", f"twist.{twist.name}.about"
    if tricks and tricks.debut:
        keys += f"trick.{trick_name(tricks.debut)}", f"trick.{trick_name(tricks.debut)}.about"
    return [words(key) for key in keys]


def outcome(words: Words, finish: Finish, names: Sequence[str]) -> list[str]:
    """Returns who won and who lost. They are briefer than the headlines, to leave time for the joke."""
    star, (loser, *others) = star_of(finish), (names[seat] for seat in finish.losers)
    if others:
        lost = words("finish.two_short", name=loser, other=others[0])
    else:
        lost = words("finish.no_spoon", name=loser)
    return [lost] if star is None else [words("results.wins", name=names[star]), lost]
