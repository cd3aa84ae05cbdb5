"""The library of recorded matches: the latest ones, the pinned ones, and the one left unfinished."""

import os
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from spoons_desktop.play import record
from spoons_desktop.play.check import Checked, check
from spoons_desktop.play.players import Setup
from spoons_desktop.problem import Problem, reason
from spoons_desktop.storage.entry import Entry, read_entry
from spoons_desktop.storage.files import Tell, fresh_name, patiently, write_atomically
from spoons_desktop.storage.recorder import Recorder

__all__ = ["KEPT", "Entry", "Records", "load", "opening"]

KEPT = 50  # matches, and as many challenges: trying one again and again must not push out a party's
_OF_THE_TOUR = "-tour"  # how the name of a challenge's record ends
_STAMP = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9]{6}")  # how the name of a record made here begins


def load(path: Path) -> Checked:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device could keep us waiting for ever
            raise Problem("record.wrong_file")
        with path.open("rb") as file:
            return check(file.read(record.MAX_BYTES + 1))
    except OSError as error:
        raise Problem("record.unreadable", reason=reason(error)) from None


def _last_played(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def opening(setup: Setup, match_id: str = "") -> str:
    """The first line of a new match's record or, with its id, of a copy of that record."""
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return record.header_line(setup, started, match_id or _fresh_id())


def _fresh_id() -> str:
    return secrets.token_hex(8)


class Records:
    def __init__(self, home: Path, tell: Tell) -> None:
        self._folder = home / "records"
        self._pinned = self._folder / "pinned"
        self._owed = self._folder / ".owed"  # an empty file for each match that is yet to be counted
        self._latest = self._folder / ".latest"
        self._tell = tell
        self._held: BaseFileLock | None = None  # on the record being written, against other copies
        self._inherited: set[str] = set()  # the ids of version 1 records that were taken up
        self._live: Recorder | None = None
        self._behind: list[Recorder] = []  # closed, with lines that the disk has refused

    def begin(self, setup: Setup) -> Recorder:
        path, match_id = self._next_path(), _fresh_id()
        path = path.with_stem(path.stem + _OF_THE_TOUR * bool(setup.terms.challenge))
        self._hold(path)
        recorder = self._recorder(path, opening(setup, match_id), match_id)
        ours = [other for other in self._paths(self._folder) if other != path and _STAMP.match(other.name)]
        ours = [other for other in ours if other.stem.endswith(_OF_THE_TOUR) == bool(setup.terms.challenge)]
        for old in ours[KEPT - 1 :]:
            if (entry := self._entry(old)) and not self._is_owed(entry):
                with suppress(OSError):
                    old.unlink()
                    self.settle(entry.match_id)
        return recorder

    def take_up(self, path: Path) -> tuple[Checked, Recorder]:
        """Opens an unfinished record to go on with it, mending its end if a crash tore it."""
        self.catch_up()
        if any(recorder.has_ended for recorder in self._behind if recorder.path == path):
            raise Problem("record.in_use")
        self._behind = [recorder for recorder in self._behind if recorder.path != path]
        if not self._hold(path):
            raise Problem("record.in_use")
        try:
            checked = load(path)
            entry = read_entry(path, path.parent == self._pinned)
        except OSError as error:
            self.release()
            raise Problem("record.unreadable", reason=reason(error)) from None
        except Problem as problem:
            self.release()
            if problem.key != "record.unreadable":
                self._set_aside(path, problem)
            raise
        match_id = entry.match_id
        if entry.version == 1:
            self._inherited.add(match_id)
        if entry.winner is not None:  # there is nothing to add, and nothing new to count
            return checked, Recorder(path, self._tell, None, match_id)
        whole = record.header_line(checked.setup, checked.started, match_id) + record.event_lines(
            checked.events
        )
        try:
            write_atomically(path, whole.encode())
        except OSError:
            copy = self._next_path()
            self._hold(copy)
            return checked, self._recorder(copy, whole, match_id)
        return checked, self._recorder(path, None, match_id)

    def follow_up(self, recorder: Recorder) -> None:
        """Closes it, and keeps it for `catch_up` if the disk has refused some of it."""
        recorder.close()
        self._behind += [recorder] if recorder.is_behind and recorder not in self._behind else []

    def catch_up(self) -> bool:
        """Whether every closed record is now whole."""
        for recorder in self._behind:
            recorder.try_again()
        self._behind = [recorder for recorder in self._behind if recorder.is_behind]
        return not self._behind

    def owed(self) -> list[Entry]:
        """The finished matches that may not have reached the statistics, oldest first."""
        try:
            if not any(self._owed.iterdir()):
                return []
        except OSError:
            return []
        return [entry for entry in reversed(self.entries()) if self._is_owed(entry)]

    def settle(self, match_id: str) -> None:
        for recorder in (*self._behind, *filter(None, [self._live])):
            if recorder.match_id == match_id:
                recorder.forget_mark()
        with suppress(OSError):
            (self._owed / match_id).unlink()

    def was_won_before(self, match_id: str) -> bool:
        """A version 1 record with a winner was counted when it was won, with no note of its id."""
        return match_id in self._inherited and any(
            (entry.match_id, entry.version) == (match_id, 1) and entry.winner is not None
            for entry in self.entries()
        )

    def release(self) -> None:
        if self._held:
            with suppress(OSError):
                self._held.release()
                Path(self._held.lock_file).unlink()
            self._held = None

    def entries(self) -> list[Entry]:
        """Newest first."""
        entries = [entry for path in self._all() if (entry := self._entry(path))]
        courses = {(cup.id, cup.course) for entry in entries if (cup := entry.setup.terms.cup)}
        return [
            replace(entry, superseded=True)
            if (cup := entry.setup.terms.cup) and (cup.id, cup.course + 1) in courses
            else entry
            for entry in entries
        ]

    def unfinished(self, challenge: str = "") -> Entry | None:
        """The match played last, if it or its cup has no winner and no other copy of the game has it.

        Challenges are passed over, but for the one with this id if it was cut off.
        """
        for path in sorted(self._all(), key=self._played_at(), reverse=True):
            if not self._hold(path):
                continue
            self.release()
            if entry := self._entry(path):
                if entry.setup.terms.challenge and not (entry.match_id == challenge and entry.can_go_on):
                    continue
                if entry.between_courses:
                    entry = next((each for each in self.entries() if each.path == path), entry)
                ended = any(recorder.has_ended for recorder in self._behind if recorder.path == path)
                return entry if entry.can_go_on and not ended else None
        return None

    def pin(self, entry: Entry, pinned: bool) -> None:
        folder = self._pinned if pinned else self._folder
        try:
            folder.mkdir(exist_ok=True)
            patiently(lambda: entry.path.rename(folder / entry.path.name))
        except OSError as error:
            self._tell(Problem("notice.unsaved", file=entry.path.name, reason=reason(error)))

    def _all(self) -> list[Path]:
        return sorted(
            self._paths(self._folder) + self._paths(self._pinned), key=lambda p: p.name, reverse=True
        )

    @staticmethod
    def _paths(folder: Path) -> list[Path]:
        try:
            return sorted((path for path in folder.glob("*.jsonl") if path.is_file()), reverse=True)
        except OSError:
            return []

    def _hold(self, path: Path) -> bool:
        self.release()
        lock = FileLock(self._folder / f".{path.stem}.lock", timeout=0)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
            self._held = lock
        except Timeout:
            return False
        except OSError:
            pass  # where nothing can be written, nobody else is writing
        return True

    def _is_owed(self, entry: Entry) -> bool:
        return entry.winner is not None and os.path.lexists(self._owed / entry.match_id)

    def _next_path(self) -> Path:
        """Named by the clock, but always after the other records, wherever the clock has been set."""
        name = fresh_name()
        stamps = (found[0] for path in self._all() if (found := _STAMP.match(path.name)))
        if (last := max(stamps, default="")) >= name[: len(last)] and last:
            digits = f"{int(last.replace('-', '')) + 1:020}"
            name = f"{digits[:8]}-{digits[8:14]}-{digits[14:]}{name[len(last) :]}"
        return self._folder / f"{name}.jsonl"

    def _recorder(self, path: Path, opening: str | None, match_id: str) -> Recorder:
        """Also notes that this record was played after all the others, whatever their files' times say."""
        latest = max(map(self._played_at(), self._all()), default=0)
        with suppress(OSError):
            self._latest.write_bytes(b"%d %s" % (latest + 1, os.fsencode(path.name)))
        self._live = Recorder(path, self._tell, opening, match_id, self._owed / match_id)
        return self._live

    def _played_at(self) -> Callable[[Path], int]:
        try:
            stamp, name = self._latest.read_bytes().split(b" ", 1)
            at_least = {os.fsdecode(name): int(stamp)}
        except (OSError, ValueError):
            at_least = {}
        return lambda path: max(_last_played(path), at_least.get(path.name, 0))

    def _entry(self, path: Path) -> Entry | None:
        try:
            return read_entry(path, path.parent == self._pinned)
        except OSError:
            return None
        except Problem as problem:
            self._set_aside(path, problem)
            return None

    def _set_aside(self, path: Path, problem: Problem) -> None:
        why = "newer" if problem.key in ("record.newer", "record.newer_rules") else "damaged"
        aside = self._folder / "set-aside" / path.name
        with suppress(OSError):
            if not path.stat().st_size:
                return  # just created by another copy, or by a disk that was full
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside.with_stem(f"{aside.stem}-{fresh_name()}") if aside.exists() else aside)
            self._tell(Problem(f"notice.{why}", file=path.name, aside="records/set-aside"))
