"""Sees that every finished match reaches the statistics exactly once.

A match is marked as owed before its record is written, and the mark goes only when its figures are on disk.
So none is missed. The statistics keep each match's id beside its figures, so none is counted again.
"""

from spoons_desktop.play.story import Story
from spoons_desktop.problem import Problem
from spoons_desktop.storage.records import Records, load
from spoons_desktop.storage.statistics import Statistics


class Ledger:
    def __init__(self, records: Records, statistics: Statistics) -> None:
        self._records = records
        self._statistics = statistics
        self._unsettled: set[str] = set()  # counted here, but not yet on disk

    def count(self, match_id: str, story: Story) -> bool:
        """To be called once the win has gone to the recorder. False if the match was counted before."""
        if story.win is None:
            return False
        new = not (self._statistics.has_counted(match_id) or self._records.was_won_before(match_id))
        if new:
            self._statistics.add(story.credited, story, match_id)
        self._unsettled.add(match_id)
        while self._unsettled and self._statistics.saved:
            self._records.settle(self._unsettled.pop())
        return new

    def recover(self) -> list[tuple[str, Story]]:
        """Counts and returns the finished matches that a kill or a full disk left owed, oldest first."""
        found: dict[str, Story] = {}
        for entry in self._records.owed():
            try:
                checked = load(entry.path)
            except Problem:
                continue
            story = Story(checked.setup, checked.events)
            if self.count(entry.match_id, story):
                found[entry.match_id] = story
        return list(found.items())
