"""Writes a live match down: its record as it goes, then its statistics and the evening's tally."""

from collections.abc import Sequence

from spoons_desktop.party.evening import Tally
from spoons_desktop.party.session import LiveSession
from spoons_desktop.play.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.match import Match
from spoons_desktop.storage.ledger import Ledger
from spoons_desktop.storage.recorder import Recorder


class Scorekeeper:
    def __init__(self, session: LiveSession, ledger: Ledger, tally: Tally, past: Sequence[ev.Event]) -> None:
        self.recorders: list[Recorder] = []  # the first is the library's
        self._session = session
        self._ledger = ledger
        self._tally = tally
        self._story = Story(session.game.setup, past)

    def follow(self, match: Match, events: Sequence[ev.Event], aloud: bool = True) -> None:
        if not (events and self.recorders):
            return
        for recorder in self.recorders:
            recorder.write(events)
        self._story.follow(events)
        if isinstance(events[-1], ev.Win):
            self.settle_up()

    def settle_up(self) -> None:
        """Counts a finished match. Counting it again changes nothing."""
        session, match_id = self._session, self.recorders[0].match_id
        self._tally.credit(session.party, match_id, [session.guests[seat] for seat in self._story.winners])
        self._ledger.count(match_id, self._story)

    def close(self) -> None:
        for recorder in self.recorders:
            recorder.close()
