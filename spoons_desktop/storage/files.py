"""The player's folder, and safe reading and writing of the JSON documents in it."""

import json
import os
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import platformdirs

from spoons_desktop.problem import Problem, reason

MAX_DOCUMENT = 8 * 2**20

Tell = Callable[[Problem], None]


def home() -> Path:
    chosen = os.environ.get("SPOONS_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("Spoons", appauthor=False)


def fresh_name() -> str:
    """Sorts by time, and differs between two copies of the game in the same instant."""
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}"


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def _decode(data: bytes) -> object:
    try:
        return json.loads(data)  # finds UTF-8, UTF-16 and byte-order marks by itself
    except UnicodeDecodeError:
        return json.loads(data.decode("cp1252"))  # Notepad's "ANSI"


class Document:
    """One versioned JSON file. A file that cannot be understood is never written over."""

    def __init__(self, path: Path, kind: str, version: int, tell: Tell) -> None:
        self.path = path
        self._head = {"format": kind, "version": version}
        self._version = version
        self._tell = tell
        self._in_the_way = False

    def read(self) -> dict[str, Any]:
        self._in_the_way = False
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_DOCUMENT)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self._in_the_way = True
            self._tell(Problem("notice.unreadable", file=self.path.name, reason=reason(error)))
            return {}
        try:
            content = _decode(data)
        except (ValueError, RecursionError):
            return self._set_aside("damaged")
        if not isinstance(content, dict):
            return self._set_aside("damaged")
        kind, version = (content.pop(name, usual) for name, usual in self._head.items())
        if kind != self._head["format"] or type(version) is not int or version < 1:
            return self._set_aside("damaged")
        return self._set_aside("newer") if version > self._version else content

    def write(self, content: Mapping[str, object]) -> bool:
        if self._in_the_way:
            return False
        text = json.dumps({**self._head, **content}, indent=1, ensure_ascii=False) + "\n"
        try:
            write_atomically(self.path, text.encode())
        except OSError as error:
            self._tell(Problem("notice.unsaved", file=self.path.name, reason=reason(error)))
            return False
        return True

    def _set_aside(self, why: str) -> dict[str, Any]:
        aside = self.path.with_name(f"{self.path.stem}.{why}-{fresh_name()}.json")
        try:
            self.path.rename(aside)
            self._tell(Problem(f"notice.{why}", file=self.path.name, aside=aside.name))
        except OSError:
            self._in_the_way = True
            self._tell(Problem(f"notice.{why}_left", file=self.path.name))
        return {}
