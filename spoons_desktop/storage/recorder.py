"""Writes a match's record line by line, as it happens."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from spoons_desktop.play.record import event_lines
from spoons_desktop.problem import Problem, reason
from spoons_desktop.rules import events as ev
from spoons_desktop.storage.files import Tell, patiently


def require_writable(path: Path) -> None:
    """Refuses a record's path before play starts, and changes nothing that is there."""
    try:
        if path.is_fifo():
            return  # opening and closing it would tell its reader that the record is over
        existed = path.exists()
        path.open("ab").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise Problem("error.unwritable", path=path, reason=reason(error)) from None


def make_way(path: Path, tell: Tell) -> bool:
    """Keeps a copy of what is at `path` beside it. False if that failed, and `path` must not be written."""
    try:
        if not (path.is_file() and path.stat().st_size):
            return True
        real = path.resolve()
        names = (real.with_name(f"{real.stem}.old-{number}{real.suffix}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            shutil.copy2(real, aside)
        except OSError:
            aside.unlink(missing_ok=True)
            real.rename(aside)  # which needs no room on the disk
    except OSError as error:
        tell(Problem("notice.not_replaced", file=path.name, reason=reason(error)))
        return False
    tell(Problem("notice.kept", file=path.name, aside=aside.name))
    return True


class Recorder:
    """What the disk refuses is held back and tried again, so a record never has a gap."""

    def __init__(
        self, path: Path, tell: Tell, opening: str | None, match_id: str = "", mark: Path | None = None
    ) -> None:
        """Starts the file with `opening`, or with None goes on from its end. `mark` is made before it."""
        self.path = path
        self.match_id = match_id
        self._mark = mark
        self._tell = tell
        self._mode = "ab" if opening is None else "wb"
        self._file: int | None = None
        self._waiting = bytearray((opening or "").encode())
        self._failing = False
        self._held_back = b""  # the win, until the match is marked as owed or has been counted
        self._size: int | None = None  # of the file, as it was closed
        self.has_ended = False
        self._flush(durably=True)

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting or self._held_back)

    def write(self, events: Sequence[ev.Event]) -> None:
        if events and isinstance(events[-1], ev.Win):
            self.has_ended, self._held_back = True, event_lines(events[-1:]).encode()
        self._waiting += event_lines(events[:-1] if self._held_back else events).encode()
        # Waiting for the disk is a blind stretch, so it is done only when nobody is racing.
        calm = any(isinstance(event, ev.Deal | ev.Pause | ev.Win) for event in events)
        if calm or not self._failing:
            self._flush(durably=calm)

    def forget_mark(self) -> None:
        """The match has been counted."""
        self._mark = None

    def close(self) -> None:
        if self._waiting and self._file is None:
            with suppress(OSError):  # nobody is racing
                self._file = patiently(self._open)
        self._finish()

    def try_again(self) -> None:
        """Once it is closed. What is held back is dropped if the file has since been moved or taken up."""
        if self._size is not None and self._size != _size_of(self.path):
            self.give_up()
        self._finish()

    def give_up(self) -> None:
        self._waiting, self._held_back = bytearray(), b""

    def _finish(self) -> None:
        if self.is_behind:
            self._flush(durably=True)
        if self._file is not None:
            with suppress(OSError):
                os.close(self._file)
            self._file, self._mode, self._size = None, "ab", _size_of(self.path)

    def _open(self) -> int:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open(self._mode) as file:
            return os.dup(file.fileno())

    def _flush(self, durably: bool) -> None:
        if self._mark and durably:
            with suppress(OSError):
                self._mark.parent.mkdir(parents=True, exist_ok=True)
                self._mark.touch()
                self._mark = None
        if self._mark is None and self._held_back:
            self._waiting, self._held_back = self._waiting + self._held_back, b""
        try:
            if self._file is None:
                self._file = self._open()
            while self._waiting:
                del self._waiting[: os.write(self._file, self._waiting)]
        except OSError as error:
            if not self._failing:
                self._tell(Problem("notice.unrecorded", reason=reason(error)))
            self._failing = True
            return
        self._failing = False
        if durably:
            with suppress(OSError):  # pipes and some network drives cannot
                os.fsync(self._file)


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return -1
