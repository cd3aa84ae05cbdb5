"""The files of the records folder: their names, which are pinned, and the order that they were played in."""

import os
import re
from contextlib import suppress
from pathlib import Path

from spoons_desktop.base.file_limits import read_limited
from spoons_desktop.base.problem import Message, Notify, Problem, reason
from spoons_desktop.storage.files import fresh_name, patiently

_STAMP = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9]{6}")  # the name of a record made here begins with this


def _is_record(item: os.DirEntry[str]) -> bool:
    try:
        return os.path.normcase(item.name).endswith(".jsonl") and item.is_file()
    except OSError:  # such as a link that leads to itself
        return False


class RecordFolder:
    def __init__(self, path: Path, notify: Notify) -> None:
        self.path = path
        self._pinned = path / "pinned"
        self._latest_file = path / ".latest"
        self._notify = notify
        try:  # the file holds a time after every other record's, and the name of the record played last
            stamp, name = read_limited(self._latest_file, 1).split(b" ", 1)
            self._latest = int(stamp), os.fsdecode(name)
        except (OSError, ValueError, Problem):
            self._latest = 0, ""

    def files(self) -> list[Path]:
        found: list[Path] = []
        for folder in (self.path, self._pinned):
            with suppress(OSError), os.scandir(folder) as listed:  # It need not ask the disk about each file.
                found += [folder / item.name for item in listed if _is_record(item)]
        return found

    def is_pinned(self, path: Path) -> bool:
        return path.parent == self._pinned

    def may_delete(self, path: Path) -> bool:
        """Whether this is an unpinned record that the game made, and not one that somebody put there."""
        return not self.is_pinned(path) and _STAMP.match(path.name) is not None

    def next_path(self, of_the_tour: bool, pinned: bool) -> Path:
        """Returns a path named by the clock. It sorts after the others even if the clock was set back."""
        name, names = fresh_name(), [self._latest[1], *(path.name for path in self.files())]
        last = max((found[0] for other in names if (found := _STAMP.match(other))), default="")
        if last and last >= name[: len(last)]:
            digits = f"{int(last.replace('-', '')) + 1:020}"
            name = f"{digits[:8]}-{digits[8:14]}-{digits[14:]}{name[len(last) :]}"
        folder = self._pinned if pinned else self.path
        return folder / (f"{name}-tour.jsonl" if of_the_tour else f"{name}.jsonl")

    def played_at(self, path: Path) -> int:
        """Returns a time in nanoseconds that sorts the records by when they were last played."""
        stamp = self._latest[0] if path.name == self._latest[1] else 0
        try:
            return max(path.stat().st_mtime_ns, stamp)
        except OSError:
            return stamp

    def note_played(self, path: Path) -> None:
        """Notes that this record was played after all the others, whatever their files' times say."""
        stamp = max([self._latest[0], *map(self.played_at, self.files())]) + 1
        self._latest = stamp, path.name
        with suppress(OSError):
            self._latest_file.write_bytes(b"%d %s" % (stamp, os.fsencode(path.name)))

    def move(self, path: Path, pinned: bool) -> Path:
        """Moves a record into or out of the pinned folder, and returns where it now is."""
        folder = self._pinned if pinned else self.path
        try:
            folder.mkdir(exist_ok=True)
            return patiently(lambda: path.rename(folder / path.name))
        except OSError as error:
            self._notify(Message("notice.unsaved", file=path.name, reason=reason(error)))
            return path

    def set_aside(self, path: Path, problem: Problem) -> None:
        """Moves a damaged or newer record out of the library, and tells the player."""
        if problem.key == "record.unreadable":
            return  # it may be sound, and only locked
        why = "newer" if problem.key in ("record.newer", "record.newer_rules") else "damaged"
        aside = self.path / "set-aside" / path.name
        with suppress(OSError):
            if not path.stat().st_size:
                return  # a full disk left it empty
            aside.parent.mkdir(exist_ok=True)
            path.rename(aside.with_stem(f"{aside.stem}-{fresh_name()}") if aside.exists() else aside)
            self._notify(Message(f"notice.{why}", file=path.name, aside="records/set-aside"))
