"""Reads and writes one versioned JSON file in the player's folder."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from spoons_desktop.base.file_limits import read_limited
from spoons_desktop.base.problem import Message, Notify, Problem, reason
from spoons_desktop.base.text_file import as_text
from spoons_desktop.play.record.schema import MOST_NAMED, Place, SchemaReader
from spoons_desktop.storage import edited_json, files


class Document:
    """A file that cannot be understood is never written over. It is renamed, and the player is told."""

    def __init__(
        self, path: Path, version: int, megabytes: int, notify: Notify, private: bool = False
    ) -> None:
        """`megabytes` is the size limit. Other users of the computer cannot read a `private` file."""
        self.path = path
        self.in_the_way = False  # the file could not be read or renamed, so it must not be written
        self._version = version
        self._head = {"format": f"spoons-{path.stem}", "version": version}
        self._megabytes = megabytes
        self._private = private
        self._show = notify
        self._told: set[tuple[str, str]] = set()
        self._as_edited = b""  # the file's bytes, if its syntax needed repair
        self._known: bytes | None = None  # the file's bytes, as they were last understood or written

    def is_unchanged(self) -> bool:
        """Whether the file holds just what was last read or written. Asking is far quicker than reading."""
        with suppress(OSError, Problem):
            return self._known is not None and read_limited(self.path, self._megabytes) == self._known
        return False

    def read(self) -> dict[str, Any]:
        """Returns the fields other than the format and the version. A missing or refused file has none."""
        self.in_the_way, self._as_edited, self._known = False, b"", None
        try:
            data = files.patiently(lambda: read_limited(self.path, self._megabytes))
            content, repaired = edited_json.read_object(as_text(data))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self.in_the_way = True
            self._tell_once(Message("notice.unreadable", file=self.path.name, reason=reason(error)))
            return {}
        except Problem as problem:
            return self._set_aside("damaged", problem)
        kind, version = (content.pop(name, usual) for name, usual in self._head.items())
        version = SchemaReader(strict=False).read(Annotated[int, Meta(ge=1)], version)
        if kind != self._head["format"] or version is None:
            wrong = "version" if version is None else "format"
            return self._set_aside("damaged", Message("record.bad_field", field=wrong))
        if version > self._version:
            return self._set_aside("newer")
        self._as_edited, self._known = data if repaired else b"", data
        return content

    def write(self, content: Mapping[str, object]) -> bool:
        """Returns whether it reached the disk. A file that needed repair is first copied as it was."""
        if self.in_the_way:
            return False
        text = json.dumps({**self._head, **content}, indent=1, ensure_ascii=False) + "\n"
        data = text.encode(errors="backslashreplace")
        try:
            if self._as_edited:
                files.write_atomically(self._beside("edited"), self._as_edited, self._private)
                self._as_edited = b""
            files.write_atomically(self.path, data, self._private)
        except OSError as error:
            self._tell_once(Message("notice.unsaved", file=self.path.name, reason=reason(error)))
            return False
        self._known = data
        self._told = {fault for fault in self._told if fault[0] != "notice.unsaved"}
        return True

    def update(self, change: Callable[[dict[str, Any]], Mapping[str, object]]) -> bool:
        """Reads the file, writes what `change` returns for it, and returns whether it reached the disk."""
        return self.write(change(self.read()))

    def make_private(self) -> None:
        """Hides the file and its copies from other users. Release 1.1.0 left them open."""
        for path in (self.path, *self.path.parent.glob(f"{self.path.stem}.*-*.json")):
            with suppress(OSError):
                path.chmod(path.stat().st_mode & files.OWNER_ONLY)

    def tell_of(self, places: Sequence[Place], key: str = "notice.bad_values") -> None:
        """Tells the player about the values at these places, if there are any."""
        if places:
            names = [".".join(place) for place in places[:MOST_NAMED]]
            if len(places) > MOST_NAMED:
                names.append("…")
            self._tell_once(Message(key, file=self.path.name, names=", ".join(names)))

    def _tell_once(self, problem: Message) -> None:
        """The file is read often, and a failed save is retried, but each fault is worth one notice."""
        if (fault := (problem.key, str(problem.values))) not in self._told:
            self._told.add(fault)
            self._show(problem)

    def _beside(self, why: str) -> Path:
        return self.path.with_name(f"{self.path.stem}.{why}-{files.fresh_name()}.json")

    def _set_aside(self, why: str, cause: Message | None = None) -> dict[str, Any]:
        file = Message("notice.cause", file=self.path.name, cause=cause) if cause else self.path.name
        target = files.link_target(self.path)
        if not target.is_file():
            target = self.path  # a link to a device is moved, and the device is left alone
        aside = target.with_name(self._beside(why).name)
        try:
            files.patiently(lambda: target.rename(aside))
            self._tell_once(Message(f"notice.{why}", file=file, aside=aside.name))
        except OSError:
            self.in_the_way = True
            self._tell_once(Message(f"notice.{why}_left", file=file))
        return {}
