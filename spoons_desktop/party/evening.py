"""The table and its tally, saved so that a relaunch loses neither."""

import time
from collections.abc import Callable, Sequence

from spoons_desktop.party.guests import Guest, Party
from spoons_desktop.play.story import Story
from spoons_desktop.storage.settings import Settings

_LASTS = 8 * 3600  # seconds with no match, after which it is another evening
_MATCHES_KEPT = 200


class Tally:
    def __init__(self, settings: Settings, save: Callable[[], None]) -> None:
        self._settings = settings
        self._save = save

    def last_party(self) -> Party:
        party = Party(self._settings.table, self._settings.absent)
        if not self._tonight:
            party.forget_wins()
        return party

    def credit(self, party: Party, match_id: str, winners: Sequence[Guest]) -> None:
        """Once for each match, however often it is told."""
        evening = self._settings.evening
        if winners and match_id not in evening.matches:
            for winner in winners:
                winner.wins += 1
            evening.matches = [*evening.matches, match_id][-_MATCHES_KEPT:]
            self.remember(party)

    def recover(self, party: Party, match_id: str, story: Story) -> None:
        """For a match that was won just before the game was killed."""
        winners = [guest for seat in story.winners if (guest := party.known_as(story.roster.players[seat]))]
        if self._tonight:
            self.credit(party, match_id, winners)

    @property
    def _tonight(self) -> bool:
        return abs(time.time() - self._settings.evening.at) <= _LASTS

    def remember(self, party: Party) -> None:
        settings = self._settings
        settings.table, settings.absent = party.chairs(), party.absent()
        settings.evening.at = int(time.time())
        self._save()
