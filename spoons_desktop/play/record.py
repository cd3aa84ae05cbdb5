"""The record format: JSON Lines to and from a set-up and its events."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields
from functools import cache
from typing import Any, TypeVar

from spoons_desktop import __version__
from spoons_desktop.play.players import COLOURS, CONTROLS, Player, Setup, as_name, printable
from spoons_desktop.problem import Problem
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.commands import BUTTONS, Button, Command
from spoons_desktop.rules.options import DECKS, MAX_SEATS, SWITCHES, Options, Terms, Timings, as_word

FORMAT = "spoons-record"
VERSION = 1
MAX_BYTES = 32 * 2**20
MAX_LINE = 16 * 2**10
MAX_DEPTH = 16
_LONGEST_TIMING = 3_600_000
_LONGEST_DATE = 40

T = TypeVar("T")


def header_line(setup: Setup, started: str = "") -> str:
    terms = setup.terms
    header = {
        "format": FORMAT,
        "version": VERSION,
        "release": __version__,
        "started": started,
        "seed": terms.seed,
        "word": terms.options.word,
        "deck": terms.options.deck,
        "rules": {name: getattr(terms.options, name) for name in SWITCHES},
        "first_dealer": terms.first_dealer,
        "seats": [asdict(p) | {"helped": seat in terms.helped} for seat, p in enumerate(setup.players)],
        "timings": asdict(terms.timings),
    }
    return json.dumps(header) + "\n"


def event_lines(events: Iterable[ev.Event]) -> str:
    return "".join(json.dumps(as_fields(event)) + "\n" for event in events)


def as_fields(event: ev.Event) -> dict[str, object]:
    line: dict[str, object] = {"t": event.t, "event": type(event).__name__.lower()}
    for name in _field_names(type(event).__name__):
        line[name] = _plain(getattr(event, name))
    return line


@cache
def _field_names(kind: str) -> tuple[str, ...]:
    return tuple(field.name for field in fields(getattr(ev, kind)))


def _plain(value: object) -> object:
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Command):
        return [value.seat, value.button.value] + ([] if value.slot is None else [value.slot])
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value


def parse_line(raw: bytes) -> dict[str, Any]:
    if len(raw) > MAX_LINE:
        raise Problem("record.long_line")
    try:
        line = json.loads(raw.decode("utf-8-sig"))
    except RecursionError:
        raise Problem("record.nested") from None
    except ValueError:
        raise Problem("record.not_json") from None
    if raw.count(b"[") + raw.count(b"{") > MAX_DEPTH and _too_deep(line, MAX_DEPTH):
        raise Problem("record.nested")
    if not isinstance(line, dict):
        raise Problem("record.not_json")
    return line


def _too_deep(value: object, room: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_too_deep(item, room - 1) for item in inner)


def read_header(raw: bytes) -> tuple[Setup, str]:
    """The set-up in a record's first line, and when the match started."""
    try:
        header = parse_line(raw)
    except Problem as problem:
        raise (problem if problem.key == "record.nested" else Problem("record.wrong_file")) from None
    if header.get("format") != FORMAT:
        raise Problem("record.wrong_file")
    version = whole(header, "version", 1)
    if version > VERSION:
        raise Problem("record.newer", version=version, known=VERSION)
    seats = _typed(header, "seats", list)
    if not all(isinstance(seat, dict) for seat in seats) or not 2 <= len(seats) <= MAX_SEATS:
        raise Problem("record.bad_field", field="seats")
    rules, timings = _typed(header, "rules", dict), _typed(header, "timings", dict)
    terms = Terms(
        seats=len(seats),
        seed=_typed(header, "seed", int),
        options=Options(
            _word(header),
            _among(header, "deck", DECKS),
            **{name: _typed(rules, name, bool) for name in SWITCHES},
        ),
        timings=Timings(**{f.name: whole(timings, f.name, 1, _LONGEST_TIMING) for f in fields(Timings)}),
        helped=frozenset(i for i, seat in enumerate(seats) if _typed(seat, "helped", bool)),
        first_dealer=whole(header, "first_dealer", 0, len(seats) - 1),
    )
    return Setup(terms, tuple(map(_player, seats))), printable(_typed(header, "started", str)[:_LONGEST_DATE])


def _word(header: Mapping[str, object]) -> str:
    try:
        return as_word(_typed(header, "word", str))
    except Problem:
        raise Problem("record.bad_field", field="word") from None


def _player(seat: Mapping[str, object]) -> Player:
    return Player(
        as_name(_typed(seat, "name", str)) or "?",
        whole(seat, "colour", 0, COLOURS - 1),
        _among(seat, "control", CONTROLS),
        _typed(seat, "named", bool),
    )


def read_input(line: Mapping[str, object], t: int, seats: int) -> ev.Event | None:
    """The line as an event if it came from outside the rules; None if the rules must produce it."""
    match line.get("event"):
        case "poll":
            return ev.Poll(t, tuple(_command(press, seats) for press in _typed(line, "presses", list)))
        case "pause":
            return ev.Pause(t)
        case "resume":
            return ev.Resume(t)
        case "restart":
            return ev.Restart(t)
        case "handover":
            return ev.Handover(t, whole(line, "seat", 0, seats - 1), _among(line, "control", CONTROLS))
    return None


def _command(press: object, seats: int) -> Command:
    if not isinstance(press, list) or len(press) not in (2, 3):
        raise Problem("record.bad_field", field="presses")
    parts = dict(zip(("seat", "button", "slot"), press, strict=False))
    slot = whole(parts, "slot", 0, 3) if "slot" in parts else None
    return Command(whole(parts, "seat", 0, seats - 1), Button(_among(parts, "button", BUTTONS)), slot)


def _typed(line: Mapping[str, object], name: str, kind: type[T]) -> T:
    value = line.get(name)
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Problem("record.bad_field", field=name)
    return value


def _among(line: Mapping[str, object], name: str, allowed: tuple[str, ...]) -> str:
    value = _typed(line, name, str)
    if value not in allowed:
        raise Problem("record.bad_field", field=name)
    return value


def whole(line: Mapping[str, object], name: str, least: int, most: int = 2**53) -> int:
    value = _typed(line, name, int)
    if not least <= value <= most:
        raise Problem("record.bad_field", field=name)
    return value
