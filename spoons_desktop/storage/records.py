"""The library of recorded matches: the latest ones, the pinned ones, and the one left unfinished."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from spoons_desktop.play import record
from spoons_desktop.play.check import Checked, check
from spoons_desktop.play.players import Setup
from spoons_desktop.problem import Problem, reason
from spoons_desktop.storage.files import Tell, fresh_name, write_atomically
from spoons_desktop.storage.recorder import Recorder

KEPT = 50
_TAIL = 1024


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


def opening(setup: Setup) -> str:
    return record.header_line(setup, datetime.now().astimezone().isoformat(timespec="seconds"))


@dataclass(frozen=True, slots=True)
class Entry:
    path: Path
    setup: Setup
    started: str
    winner: int | None
    pinned: bool

    @property
    def can_go_on(self) -> bool:
        return self.winner is None and not all(player.is_bot for player in self.setup.players)


class Records:
    def __init__(self, home: Path, tell: Tell) -> None:
        self._folder = home / "records"
        self._pinned = self._folder / "pinned"
        self._tell = tell
        self._held: BaseFileLock | None = None  # on the record being written, against other copies

    def begin(self, setup: Setup) -> Recorder:
        path = self._folder / f"{fresh_name()}.jsonl"
        self._hold(path)
        recorder = Recorder(path, self._tell, opening(setup))
        for old in [other for other in self._paths(self._folder) if other != path][KEPT - 1 :]:
            if self._entry(old):
                with suppress(OSError):
                    old.unlink()
        return recorder

    def take_up(self, path: Path) -> tuple[Checked, Recorder]:
        """Opens an unfinished record to go on with it, mending its end if a crash tore it."""
        if not self._hold(path):
            raise Problem("record.in_use")
        try:
            checked = load(path)
        except Problem:
            self.release()
            self._set_aside(path, "damaged")
            raise
        whole = record.header_line(checked.setup, checked.started) + record.event_lines(checked.events)
        try:
            write_atomically(path, whole.encode())
        except OSError:
            return checked, Recorder(self._folder / f"{fresh_name()}.jsonl", self._tell, whole)
        return checked, Recorder(path, self._tell, None)

    def release(self) -> None:
        if self._held:
            with suppress(OSError):
                self._held.release()
                Path(self._held.lock_file).unlink()
            self._held = None

    def entries(self) -> list[Entry]:
        """Newest first."""
        return [entry for path in self._all() if (entry := self._entry(path))]

    def unfinished(self) -> Entry | None:
        """The match played last, if it has no winner and no other copy of the game is playing it."""
        for path in sorted(self._all(), key=_last_played, reverse=True):
            if not self._hold(path):
                continue
            self.release()
            if entry := self._entry(path):
                return entry if entry.can_go_on else None
        return None

    def pin(self, entry: Entry, pinned: bool) -> None:
        folder = self._pinned if pinned else self._folder
        try:
            folder.mkdir(exist_ok=True)
            entry.path.rename(folder / entry.path.name)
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

    def _entry(self, path: Path) -> Entry | None:
        """Reads the first and last lines alone, so that a full library lists at once."""
        try:
            with path.open("rb") as file:
                head = file.readline(record.MAX_LINE)
                file.seek(max(0, file.seek(0, 2) - _TAIL))
                last = file.read().strip().rpartition(b"\n")[2]
            setup, started = record.read_header(head)
        except OSError:
            return None
        except Problem as problem:
            self._set_aside(path, "newer" if problem.key == "record.newer" else "damaged")
            return None
        winner = None
        with suppress(Problem):
            if (line := record.parse_line(last)).get("event") == "win":
                winner = record.whole(line, "seat", 0, setup.terms.seats - 1)
        return Entry(path, setup, started, winner, path.parent == self._pinned)

    def _set_aside(self, path: Path, why: str) -> None:
        aside = self._folder / "set-aside" / path.name
        with suppress(OSError):
            if not path.stat().st_size:
                return  # just created by another copy, or by a disk that was full
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside.with_stem(f"{aside.stem}-{fresh_name()}") if aside.exists() else aside)
            self._tell(Problem(f"notice.{why}", file=path.name, aside="records/set-aside"))
