"""The little that the library must know of every record, in order to group, prune and continue them."""

from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from spoons_desktop.play.record import record_format
from spoons_desktop.rules.editions import EDITION
from spoons_desktop.storage.entry import Entry

Kind = Literal["match", "cup", "banquet", "challenge"]


class Label(NamedTuple):
    path: Path
    kind: Kind
    contest: str  # the id of its cup or banquet, or ""
    match_id: str


class _Contest(msgspec.Struct):
    id: str


class _FirstLine(msgspec.Struct):
    format: str
    version: int
    id: str
    edition: int = 1
    cup: _Contest | None = None
    banquet: _Contest | None = None
    challenge: str | None = None


def read_label(path: Path) -> Label | None:
    """Reads only the first line. Returns None unless that is as this game writes it, or raises an OSError."""
    with path.open("rb") as file:
        raw = file.readline(record_format.MAX_LINE)
    try:
        line = msgspec.json.decode(raw, type=_FirstLine)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None
    known = (line.format, line.version) == (record_format.FORMAT, record_format.VERSION)
    if not (known and line.edition <= EDITION and record_format.ID.fullmatch(line.id)):
        return None
    contest = line.cup or line.banquet
    return Label(path, _kind(line.cup, line.banquet, line.challenge), contest.id if contest else "", line.id)


def label_of(entry: Entry) -> Label:
    kind = _kind(entry.cup, entry.setup.banquet, entry.setup.terms.challenge)
    return Label(entry.path, kind, entry.setup.contest, entry.match_id)


def _kind(cup: object, banquet: object, challenge: object) -> Kind:
    return "cup" if cup else "banquet" if banquet else "match" if challenge is None else "challenge"
