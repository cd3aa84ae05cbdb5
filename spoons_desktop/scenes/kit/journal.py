"""A live match's events, kept in memory, so that it can be seen again even if the disk refused its record."""

from collections.abc import Sequence
from contextlib import suppress

from spoons_desktop.play.check import Checked
from spoons_desktop.problem import Problem
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.match import Match
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.storage import records


class _Journal:
    def __init__(self, past: Sequence[ev.Event]) -> None:
        self.events = list(past)

    def follow(self, match: Match, events: Sequence[ev.Event], aloud: bool = True) -> None:
        self.events += events


def _journal_of(session: Session) -> _Journal | None:
    return next((listener for listener in session.listeners if isinstance(listener, _Journal)), None)


def keep_journal(session: Session) -> None:
    """Only from a session's start: a journal has no gap."""
    if not (session.started or session.game.setup.terms.practice or _journal_of(session)):
        with suppress(Problem):  # `history` meets it again, when there is somebody to tell
            past = records.load(session.recorders[0].path).events if session.resumed else []
            session.listeners.append(_Journal(past))


def history(session: Session) -> Checked:
    """Raises a Problem if there is neither a journal nor a record that can be read."""
    journal, game = _journal_of(session), session.game
    if journal is None:
        return records.load(session.recorders[0].path)
    return Checked(game.setup, "", journal.events, game.match, len(journal.events) + 1, cut=False)
