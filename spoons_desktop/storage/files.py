"""The player's folder, and safe reading and writing of the JSON documents in it."""

import json
import os
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

import platformdirs
from filelock import FileLock
from msgspec import Meta

from spoons_desktop.play.schema import Place, SchemaReader
from spoons_desktop.problem import Problem, reason
from spoons_desktop.storage import lenient

MAX_DOCUMENT = 64 * 2**20
_PATIENCE = 3  # seconds to wait for another copy of the game
_MOST_NAMED = 20
_FAILURES = ("notice.unsaved", "notice.unreadable", "notice.damaged_left", "notice.newer_left")
_OWNERS = 0o600  # Windows goes by the folder, and the usual one is its user's own
_RETRY_AFTER = 0.01, 0.02, 0.04, 0.08, 0.15, 0.2  # seconds
_Result = TypeVar("_Result")

Tell = Callable[[Problem], None]


def home() -> Path:
    chosen = os.environ.get("SPOONS_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("Spoons", appauthor=False)


def fresh_name() -> str:
    """Sorts by time, and differs between two copies of the game in the same instant."""
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}"


def patiently(attempt: Callable[[], _Result]) -> _Result:
    """On Windows a virus scanner, an indexer or a backup locks a file for a moment after each change."""
    for pause in _RETRY_AFTER:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """Other users cannot read a `private` file, even while it is being written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(_OWNERS if private else 0o666)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


class Document:
    """One versioned JSON file. A file that cannot be understood is never written over."""

    def __init__(self, path: Path, kind: str, version: int, tell: Tell, private: bool = False) -> None:
        self.path = path
        self._private = private
        self._head = {"format": kind, "version": version}
        self._version = version
        self._tell_anyway = tell
        self._told: set[tuple[object, ...]] = set()  # since the last write that worked
        self.in_the_way = False  # it could not be read, so it is not written either

    def read(self) -> dict[str, Any]:
        self.in_the_way = False
        try:
            with patiently(lambda: self.path.open("rb")) as file:
                data = file.read(min(MAX_DOCUMENT, os.fstat(file.fileno()).st_size))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self.in_the_way = True
            self._tell(Problem("notice.unreadable", file=self.path.name, reason=reason(error)))
            return {}
        try:
            content = lenient.loads(data)
        except Problem as problem:
            return self._set_aside("damaged", problem)
        except RecursionError:
            return self._set_aside("damaged", Problem("record.nested"))
        if not isinstance(content, dict):
            return self._set_aside("damaged", Problem("record.not_json"))
        kind, version = (content.pop(name, usual) for name, usual in self._head.items())
        version = SchemaReader(strict=False).read(Annotated[int, Meta(ge=1)], version)
        if kind != self._head["format"] or version is None:
            wrong = "version" if version is None else "format"
            return self._set_aside("damaged", Problem("record.bad_field", field=wrong))
        return self._set_aside("newer") if version > self._version else content

    def keep_private(self) -> None:
        """Release 1.1.0 left the file, and the copies that it set aside, open to other users."""
        for path in (self.path, *self.path.parent.glob(f"{self.path.stem}.*-*.json")):
            with suppress(OSError):
                path.chmod(path.stat().st_mode & _OWNERS)

    def update(self, change: Callable[[dict[str, Any]], Mapping[str, object]]) -> bool:
        """Reads, changes and writes the file while other copies of the game wait their turn."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_PATIENCE):
                return self.write(change(self.read()))
        except OSError as error:  # a lock's time-out is one too
            self._tell(Problem("notice.unsaved", file=self.path.name, reason=reason(error)))
            return False

    def tell_of(self, bad: Sequence[Place], key: str = "notice.bad_values") -> None:
        if bad:
            names = [".".join(place) for place in bad[:_MOST_NAMED]] + ["…"] * (len(bad) > _MOST_NAMED)
            self._tell(Problem(key, file=self.path.name, names=", ".join(names)))

    def write(self, content: Mapping[str, object]) -> bool:
        if self.in_the_way:
            return False
        text = json.dumps({**self._head, **content}, indent=1, ensure_ascii=False) + "\n"
        try:
            write_atomically(self.path, text.encode(errors="backslashreplace"), self._private)
        except OSError as error:
            self._tell(Problem("notice.unsaved", file=self.path.name, reason=reason(error)))
            return False
        self._told.clear()
        return True

    def _tell(self, problem: Problem) -> None:
        """A save that keeps failing is tried every few seconds, and complained of once."""
        if (complaint := (problem.key, str(problem.values))) not in self._told:
            self._tell_anyway(problem)
        if problem.key in _FAILURES:
            self._told.add(complaint)

    def _set_aside(self, why: str, cause: Problem | None = None) -> dict[str, Any]:
        file = Problem("notice.cause", file=self.path.name, cause=cause) if cause else self.path.name
        aside = self.path.with_name(f"{self.path.stem}.{why}-{fresh_name()}.json")
        try:
            patiently(lambda: self.path.rename(aside))
            self._tell(Problem(f"notice.{why}", file=file, aside=aside.name))
        except OSError:
            self.in_the_way = True
            self._tell(Problem(f"notice.{why}_left", file=file))
        return {}
