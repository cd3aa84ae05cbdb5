"""Shares the voice between a verdict and the next round's new rules, so that neither cuts the other off.

The rules wait a moment for the verdict, but only if they can still be finished before the cards move.
A joke that could not be finished by then is not begun.
"""

from collections.abc import Sequence
from copy import deepcopy

from spoons_desktop.i18n.words import Words
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Round
from spoons_desktop.ui.narrator import time_to_say
from spoons_desktop.view.board import narration

_LONGEST_WAIT = 1500  # milliseconds. Every rule's card is shown for longer.
_REAL_SHARE = 0.9  # A verdict takes about this share of its `time_to_say`, which errs long.


class VerdictReading:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._round: Round | None = None  # the one whose verdict was read last
        self._has_joke = False
        self._ends_at = 0  # on the match's clock

    def lines(self, match: Match, outcome: Sequence[str], joke: str) -> list[str]:
        """Returns the outcome, and the joke too if there is time for it."""
        if match.round is not self._round:
            self._round, whole = match.round, time_to_say(*outcome, joke)
            self._has_joke = match.now + _REAL_SHARE * whole <= self._cut_off_at(match)
            self._ends_at = match.now + (whole if self._has_joke else time_to_say(*outcome))
        return [*outcome, joke] if self._has_joke else [*outcome]

    def rules_wait(self, match: Match) -> bool:
        """Whether this count-in should let the last verdict go on being read."""
        return match.now < self._ends_at and match.now < self._voice_needed_at(match)

    def _cut_off_at(self, match: Match) -> int:
        """Returns when this verdict must be over. Only a copy of the match can show what comes after it."""
        ahead = deepcopy(match)
        ahead.advance(match.round.due)
        return ahead.now if ahead.over else self._voice_needed_at(ahead)

    def _voice_needed_at(self, match: Match) -> int:
        """Returns the latest time at which this round's rules can be begun. With none, it is the go."""
        round_, rules = match.round, narration.new_rules(self._words, match)
        if not rules:
            return round_.go_at
        spare = round_.go_at - round_.dealt_at - time_to_say(*rules)
        return round_.dealt_at + max(0, min(_LONGEST_WAIT, spare))
