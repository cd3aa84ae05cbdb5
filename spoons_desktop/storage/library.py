"""All that is kept in the player's folder. What the disk refuses is tried again until it is taken."""

from pathlib import Path

from spoons_desktop.problem import Problem
from spoons_desktop.storage.entry import Entry
from spoons_desktop.storage.files import Tell
from spoons_desktop.storage.ledger import Ledger
from spoons_desktop.storage.records import Records
from spoons_desktop.storage.settings import SettingsFile
from spoons_desktop.storage.statistics import Statistics


class Library:
    def __init__(self, home: Path, tell: Tell) -> None:
        self.home = home
        self._file = SettingsFile(home, tell)
        self._tell = tell
        self.settings = self._file.load()
        self.statistics = Statistics(home, tell)
        self.records = Records(home, tell)
        self.ledger = Ledger(self.records, self.statistics, lambda: self._file.holds_the_evening)

    def save_settings(self) -> None:
        self._file.save(self.settings)

    def unfinished(self) -> Entry | None:
        """The match to continue. One that has been counted is over, even if its record lost its end."""
        entry = self.records.unfinished()
        counted = entry and (
            entry.match_id in self.settings.evening.matches or self.statistics.has_counted(entry.match_id)
        )
        return None if counted else entry

    def catch_up(self) -> None:
        """It costs nothing unless a write has failed."""
        behind = self._file.failing or not self.statistics.saved
        self.records.catch_up()
        if self._file.failing:
            self.save_settings()
        self.statistics.try_again()
        self.ledger.settle()
        if self.records.catch_up() and behind and self.statistics.saved and not self._file.failing:
            self._tell(Problem("notice.saved"))
