"""The library of recorded matches: the latest ones, the pinned ones, and those left unfinished."""

import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from spoons_desktop.base.file_limits import read_limited
from spoons_desktop.base.problem import Notify, Problem, reason
from spoons_desktop.play.players import Setup
from spoons_desktop.play.record import record_format
from spoons_desktop.play.record.check import Checked, check
from spoons_desktop.storage.entry import Entry, played_on, read_entry
from spoons_desktop.storage.label import Label, label_of, read_label
from spoons_desktop.storage.record_folder import RecordFolder
from spoons_desktop.storage.recorder import Recorder

# So many matches or cups are kept, and as many challenges, so that retries do not push out a party's records.
KEPT = 50

_State = tuple[int, int]  # a file's size and time


def load(path: Path) -> Checked:
    """Reads and checks a record. Raises a Problem that says what is wrong with it."""
    return check(_read(path))


def _read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Problem("record.wrong_file")
        return read_limited(path, record_format.MAX_MEGABYTES)
    except OSError as error:
        raise Problem("record.unreadable", reason=reason(error)) from None


def opening(setup: Setup, match_id: str = "") -> str:
    """Returns the first line of a new record. A copy of a record passes that record's match id."""
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return record_format.header_line(setup, started, match_id or _fresh_id())


def _state_of(path: Path) -> _State:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _fresh_id() -> str:
    return secrets.token_hex(8)


class Records:
    def __init__(self, home: Path, notify: Notify) -> None:
        self._folder = RecordFolder(home / "records", notify)
        self._owed = self._folder.path / ".owed"  # holds an empty file for each match not yet counted
        self._notify = notify
        self._continued_v1: set[str] = set()  # the ids of version 1 records that were continued
        self._live: Recorder | None = None
        self._behind: list[Recorder] = []  # closed recorders with lines that the disk has refused
        # A library may hold a thousand records, so a file is read again only if it has changed.
        self._known_labels: dict[Path, tuple[_State, Label | None]] = {}
        self._known_entries: dict[Path, tuple[_State, Entry]] = {}

    @property
    def saved(self) -> bool:
        """Whether every record of the library has reached the disk. A copy for --record does not count."""
        return not any(recorder.is_behind and recorder.match_id for recorder in self._recorders())

    def begin(self, setup: Setup) -> Recorder:
        """Starts a new match's record, and deletes the oldest that are no longer kept."""
        contest, of_the_tour, match_id = setup.contest, bool(setup.terms.challenge), _fresh_id()
        others = [group for group in self.groups() if (group[0].kind == "challenge") == of_the_tour]
        earlier_courses = self._records_of(contest) if contest else []
        path = self._folder.next_path(of_the_tour, pinned=any(entry.pinned for entry in earlier_courses))
        recorder = self._recorder(path, opening(setup, match_id).encode(), match_id)
        prunable = [
            group
            for group in others
            if all(self._folder.may_delete(label.path) for label in group)
            and not (contest and group[0].contest == contest)
        ]
        if len(prunable) >= KEPT:  # A damaged record must not push out a sound one.
            sound = [group for group in prunable if any(self._entry(label.path) for label in group)]
            for group in sound[KEPT - 1 :]:
                self._delete_unless_needed(self._entries(group))
        return recorder

    def load(self, path: Path) -> Checked:
        """Reads and checks a record, with any of its lines that the disk has refused."""
        return check(self._content(path))

    def take_up(self, path: Path) -> tuple[Checked, Recorder]:
        """Opens a record to continue its match, and mends its end if a crash tore it."""
        try:
            content = self._content(path)
            checked, entry = check(content), read_entry(path, content, self._folder.is_pinned(path))
        except Problem as problem:
            self._folder.set_aside(path, problem)
            raise
        match_id, unsaved = entry.match_id, self._unsaved(path)
        if entry.version == 1:
            self._continued_v1.add(match_id)
        if entry.winners:  # there is nothing to add, and nothing new to count
            return checked, unsaved or Recorder(path, self._notify, content, match_id, on_disk=content)
        whole = record_format.header_line(checked.setup, checked.started, match_id)
        whole += record_format.event_lines(checked.events)
        if unsaved:
            self._behind = [recorder for recorder in self._behind if recorder is not unsaved]
            content = _read(path) if path.exists() else b""
        return checked, self._recorder(path, whole.encode(), match_id, on_disk=content)

    def close(self, recorder: Recorder) -> None:
        """Closes a recorder, and keeps it for `catch_up` if the disk has refused some of its lines."""
        recorder.close()
        if recorder is self._live:
            self._live = None
        elif self._live and self._live.path == recorder.path:
            return  # the match has been continued, by a recorder that has all of these lines
        if recorder.is_behind and recorder not in self._behind and not recorder.path.is_fifo():
            self._behind.append(recorder)

    def catch_up(self) -> None:
        """Writes again the lines that the disk has refused."""
        if self._live:
            self._live.catch_up()
        for recorder in self._behind:
            recorder.close()
        self._behind = [recorder for recorder in self._behind if recorder.is_behind]

    def owed(self) -> list[Entry]:
        """Returns the finished matches that may not have reached the statistics, oldest first."""
        try:
            marks = {mark.name for mark in self._owed.iterdir()}
        except OSError:
            return []
        marked = [label for label in reversed(self._labels()) if label.match_id in marks] if marks else []
        return [entry for entry in self._entries(marked) if self._is_owed(entry)]

    def settle(self, match_id: str) -> None:
        """Notes that a match has been counted."""
        for recorder in self._recorders():
            if recorder.match_id == match_id:
                recorder.forget_owed_mark()
        with suppress(OSError):
            (self._owed / match_id).unlink()

    def was_won_before(self, match_id: str) -> bool:
        """Whether a version 1 record of this match was won. It was counted, but its id was not saved."""
        return match_id in self._continued_v1 and any(
            entry.version == 1 and entry.winners
            for entry in self._entries(label for label in self._labels() if label.match_id == match_id)
        )

    def groups(self) -> list[list[Label]]:
        """Returns the records, newest first, in a group for each cup, banquet or other match."""
        groups: dict[str | Path, list[Label]] = {}
        for label in self._labels():
            groups.setdefault(label.contest or label.path, []).append(label)
        return list(groups.values())

    def summary(self, group: list[Label]) -> Entry | None:
        """Returns one entry for the group, made from its last match, or None if all of it is damaged."""
        entries = self._entries(group)
        return self._summary(entries) if entries else None

    def unfinished(self, challenge: str = "") -> list[Entry]:
        """Returns the cup and the other match that were played last, if they can be continued.

        The one played later comes first. Only the challenge with this match id is considered.
        """
        latest: dict[str, Entry] = {}
        group_of = {label: group for group in self.groups() for label in group}
        for label in sorted(group_of, key=lambda label: self._folder.played_at(label.path), reverse=True):
            offer, of_the_tour = "cup" if label.kind == "cup" else "match", label.kind == "challenge"
            # A banquet is continued from the settings.
            if offer in latest or label.kind == "banquet" or (of_the_tour and label.match_id != challenge):
                continue
            entry = self.summary(group_of[label])
            if entry and entry.path == label.path and (entry.can_go_on or not of_the_tour):
                latest[offer] = entry
        return [entry for entry in latest.values() if entry.can_go_on]

    def played(self, contest: str) -> list[Entry]:
        """Returns one entry for each of a cup's courses or a banquet's heats, in order."""
        return played_on(self._latest_played_first(self._records_of(contest)))

    def courses(self, cup_id: str) -> list[Checked]:
        """Returns a cup's courses or a banquet's heats in order, without any whose record is lost or bad."""
        courses = []
        for entry in self.played(cup_id):
            with suppress(Problem):
                courses.append(self.load(entry.path))
        return courses

    def pin(self, entry: Entry, pinned: bool) -> None:
        """Pins or unpins a match, or every course of a cup."""
        for record in self._records_of(entry.setup.contest) if entry.setup.contest else [entry]:
            moved = self._folder.move(record.path, pinned)
            if unsaved := self._unsaved(record.path):
                unsaved.path = moved

    def _paths(self) -> list[Path]:
        unsaved = [recorder.path for recorder in self._behind if recorder.match_id]
        return sorted({*self._folder.files(), *unsaved}, key=lambda path: path.name, reverse=True)

    def _labels(self) -> list[Label]:
        return [label for path in self._paths() if (label := self._label(path))]

    def _entries(self, labels: Iterable[Label]) -> list[Entry]:
        return [entry for label in labels if (entry := self._entry(label.path))]

    def _records_of(self, contest: str) -> list[Entry]:
        return self._entries(label for label in self._labels() if label.contest == contest)

    def _summary(self, group: list[Entry]) -> Entry:
        if len(group) == 1:
            return group[0]
        courses = played_on(self._latest_played_first(group))
        return replace(courses[-1], started=courses[0].started, pinned=any(entry.pinned for entry in group))

    def _latest_played_first(self, entries: list[Entry]) -> list[Entry]:
        return sorted(entries, key=lambda entry: self._folder.played_at(entry.path), reverse=True)

    def _recorders(self) -> list[Recorder]:
        return [*self._behind, self._live] if self._live else self._behind

    def _unsaved(self, path: Path) -> Recorder | None:
        """Returns the recorder that has more of this record than its file does, if there is one."""
        return next((each for each in self._recorders() if each.path == path and each.is_behind), None)

    def _content(self, path: Path) -> bytes:
        return bytes(unsaved.content) if (unsaved := self._unsaved(path)) else _read(path)

    def _delete_unless_needed(self, group: list[Entry]) -> None:
        """Deletes a match or a whole cup, unless it can be continued or is not yet counted or saved."""
        last = self._summary(group)
        # Only the latest challenge can be continued, and a match with no verdict has nothing to lose.
        worth_continuing = last.setup.contest or (last.scored and not last.setup.terms.challenge)
        pending = any(self._is_owed(entry) or self._unsaved(entry.path) for entry in group)
        if pending or (last.can_go_on and worth_continuing):
            return
        for entry in reversed(group):  # the last course goes last, so a won cup never looks unfinished
            with suppress(OSError):
                entry.path.unlink()
                self._known_labels.pop(entry.path, None)
                self._known_entries.pop(entry.path, None)
                self.settle(entry.match_id)

    def _is_owed(self, entry: Entry) -> bool:
        return bool(entry.winners) and os.path.lexists(self._owed / entry.match_id)

    def _recorder(self, path: Path, opening: bytes, match_id: str, on_disk: bytes = b"") -> Recorder:
        self._folder.note_played(path)
        self._live = Recorder(path, self._notify, opening, match_id, self._owed / match_id, on_disk)
        return self._live

    def _label(self, path: Path) -> Label | None:
        """A record that is old, edited, damaged or not yet on the disk is read in full."""
        with suppress(OSError):
            state, known = _state_of(path), self._known_labels.get(path)
            if not known or known[0] != state:
                known = self._known_labels[path] = state, read_label(path)
            if known[1]:
                return known[1]
        return label_of(entry) if (entry := self._entry(path)) else None

    def _entry(self, path: Path) -> Entry | None:
        pinned = self._folder.is_pinned(path)
        try:
            if unsaved := self._unsaved(path):
                return read_entry(path, bytes(unsaved.content), pinned)
            state, known = _state_of(path), self._known_entries.get(path)
            if not known or known[0] != state:
                known = self._known_entries[path] = state, read_entry(path, _read(path), pinned)
            return known[1]
        except OSError:
            return None
        except Problem as problem:
            self._folder.set_aside(path, problem)
            return None
