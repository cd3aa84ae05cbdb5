"""Writes a match's set-up and events as JSON Lines, and reads them back."""

import hashlib
import json
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from spoons_desktop import __version__
from spoons_desktop.base.problem import Problem
from spoons_desktop.base.text_file import as_text
from spoons_desktop.play.banquet_state import BanquetState
from spoons_desktop.play.players import Player, Setup, printable
from spoons_desktop.play.record import limits, schema
from spoons_desktop.play.record.schema import MAX_DEPTH, Clean, SchemaReader
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.challenge import PLAIN, Challenge
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.editions import EDITION
from spoons_desktop.rules.modes.party import Party
from spoons_desktop.rules.options import (
    COURSES,
    MAX_SEATS,
    MIN_SEATS,
    ROOM_TWISTS,
    TWISTS,
    Cup,
    Help,
    Options,
    Terms,
    Timings,
    as_help,
)

FORMAT = "spoons-record"
VERSION = 2
MAX_MEGABYTES = 32
MAX_LINE = 64 * 2**10
_LONGEST_DATE = 40
ID = re.compile(r"[0-9a-z-]{1,64}")  # safe in a file's name

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Header:
    """A record's first line."""

    setup: Setup
    started: str
    match_id: str
    version: int


@dataclass(frozen=True, slots=True)
class _HeaderFields:
    """The fields of the first line, apart from the options and the players."""

    seed: int
    seats: Annotated[list[dict[str, Any]], Meta(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    started: Annotated[str, Clean(lambda text: printable(text[:_LONGEST_DATE]))] = ""
    id: str = ""
    edition: int = 1
    first_dealer: limits.Seat = 0
    rules: dict[str, Any] = field(default_factory=dict)
    timings: dict[str, Any] = field(default_factory=dict)
    cup: dict[str, Any] | None = None
    banquet: dict[str, Any] | None = None
    challenge: str | None = None
    challenge_terms: dict[str, Any] = field(default_factory=dict)
    series: Annotated[str, Meta(pattern=r"\A[a-z_]{0,32}\Z")] = ""
    verdicts_before: Annotated[int, Meta(ge=0, le=2**53)] | None = None


@dataclass(frozen=True, slots=True)
class _CupFields:
    id: limits.FileName
    course: Annotated[int, Meta(ge=1, le=COURSES)]
    scores: tuple[Annotated[int, Meta(ge=0, le=COURSES * MAX_SEATS)], ...] = ()
    rooms: tuple[limits.FileName, ...] = ()
    hit_by: tuple[limits.Seat | None, ...] = ()


@dataclass(frozen=True, slots=True)
class _SeatTerms:
    """The fields of a seat in the first line, apart from its player."""

    helped: bool = False
    strength: Help = Help.NONE
    team: limits.Team | None = None


class _Press(Struct, array_like=True, forbid_unknown_fields=True):
    seat: limits.Seat
    button: Button
    slot: Annotated[int, Meta(ge=0, le=3)] | None = None


_Presses = Annotated[
    tuple[_Press, ...], Clean(lambda presses: tuple(Command(p.seat, p.button, p.slot) for p in presses))
]


def header_line(setup: Setup, started: str, match_id: str) -> str:
    terms = setup.terms
    options = schema.plain(terms.options)
    switches = {name: value for name, value in options.items() if isinstance(value, bool)}
    header = {
        "format": FORMAT,
        "version": VERSION,
        "release": __version__,
        "edition": terms.edition,
        "id": match_id,
        "started": started,
        "seed": terms.seed,
        **{name: value for name, value in options.items() if name not in switches},
        "rules": switches,
        "first_dealer": terms.first_dealer,
        "seats": [_player(p) | _seat_terms(terms, seat) for seat, p in enumerate(setup.players)],
        "timings": schema.plain(terms.timings),
    }
    if setup.series:
        header["series"] = setup.series
    if setup.verdicts_before is not None:
        header["verdicts_before"] = setup.verdicts_before
    if terms.challenge:
        described = msgspec.to_builtins(terms.challenge)
        header |= {"challenge": described.pop("name"), "challenge_terms": described}
    if terms.cup:
        header["cup"] = schema.plain(terms.cup)
    if setup.banquet:
        header["banquet"] = schema.plain(setup.banquet)
    return json.dumps(header) + "\n"


def _player(player: Player) -> dict[str, object]:
    entry = schema.plain(player)
    return {name: value for name, value in entry.items() if value or name not in ("guest_id", "hat")}


def _seat_terms(terms: Terms, seat: int) -> dict[str, object]:
    team = terms.teams[seat] if terms.teams else None
    return {"helped": seat in terms.helped, "strength": terms.help_of(seat).value, "team": team}


def _derived_id(setup: Setup, started: str) -> str:
    """Returns an id for a record that has none. Every copy gives the same id, however far it was played."""
    facts = [started, hex(setup.terms.seed), setup.terms.options.word, *(p.name for p in setup.players)]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def event_lines(events: Iterable[ev.Event]) -> str:
    return "".join(json.dumps(as_fields(event)) + "\n" for event in events)


def as_fields(event: ev.Event) -> dict[str, object]:
    kind: type = type(event)
    line: dict[str, object] = {"t": event.t, "event": kind.__name__.lower()}
    for name in schema.field_names(kind):
        line[name] = _plain(getattr(event, name))
    for name, default in _rare_fields(kind):
        if getattr(event, name) == default:
            del line[name]
    return line


def differs(line: Mapping[str, object], event: ev.Event) -> bool:
    """Whether the line disagrees with the event. An old line may lack a field that has a default."""
    kind: type = type(event)
    for name, wanted in as_fields(event).items():
        if name not in line:
            if name not in schema.optional_fields(kind):
                return True
        elif line[name] != wanted or type(line[name]) is not type(wanted):
            return True
    return False


@cache
def _rare_fields(kind: type) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in fields(kind) if field.metadata == ev.RARE)


def _plain(value: object) -> object:
    if value is None or type(value) in (int, bool, str):
        return value
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Command):
        return [value.seat, value.button.value] + ([] if value.slot is None else [value.slot])
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, str) else schema.plain(value)


def as_utf8(data: bytes) -> bytes:
    """Returns a record as UTF-8, however an editor saved it, without any zeros from a power cut."""
    return as_text(data).encode()


def parse_line(raw: bytes) -> dict[str, Any]:
    if len(raw) > MAX_LINE:
        raise Problem("record.long_line")
    try:
        text = raw.decode("utf-8-sig")
        long = len(text) > sys.int_info.str_digits_check_threshold
        line = json.loads(text, parse_int=schema.integer) if long else json.loads(text)
    except RecursionError:
        raise Problem("file.nested") from None
    except ValueError:
        raise Problem("record.not_json") from None
    if raw.count(b"[") + raw.count(b"{") > MAX_DEPTH and schema.too_deep(line, MAX_DEPTH):
        raise Problem("file.nested")
    if not isinstance(line, dict):
        raise Problem("record.not_json")
    return line


def parse_header(raw: bytes) -> Header:
    try:
        line = parse_line(raw)
    except Problem as problem:
        raise (problem if problem.key == "file.nested" else Problem("record.wrong_file")) from None
    if line.get("format") != FORMAT:
        raise Problem("record.wrong_file")
    if (version := whole(line, "version", 1)) > VERSION:
        raise Problem("record.newer", version=version, known=VERSION)
    if "edition" in line and (edition := whole(line, "edition", 1)) > EDITION:
        raise Problem("record.newer_rules", edition=edition, known=EDITION)
    given = _read(_HeaderFields, line)
    if given.first_dealer >= len(given.seats):
        raise Problem("record.bad_field", field="first_dealer")
    seats = [_read(_SeatTerms, entry) for entry in given.seats]
    teams = tuple(seat.team for seat in seats if seat.team is not None)
    if teams and len(teams) < len(seats):
        raise Problem("record.bad_field", field="team")
    banquet = None if given.banquet is None else _read(BanquetState, given.banquet)
    terms = Terms(
        seats=len(given.seats),
        seed=given.seed,
        options=_heat_options(given, line, banquet) if banquet else _read(Options, given.rules | line),
        timings=_read(Timings, given.timings),
        first_dealer=given.first_dealer,
        edition=given.edition,
        teams=teams,
        cup=None if given.cup is None else _cup(given.cup, len(seats)),
        challenge=None if given.challenge is None else _challenge(given),
    ).with_help([as_help(seat.helped, seat.strength) for seat in seats])
    if terms.cup and terms.options.mode != Party.name:
        raise Problem("record.bad_field", field="cup")
    players = tuple(_read(Player, entry) for entry in given.seats)
    setup = Setup(terms, players, given.series, given.verdicts_before, banquet)
    match_id = given.id if ID.fullmatch(given.id) else _derived_id(setup, given.started)
    return Header(setup, given.started, match_id, version)


def _heat_options(given: _HeaderFields, line: dict[str, Any], banquet: BanquetState) -> Options:
    """Reads the options of a banquet's heat, which has fewer rounds than any other match may."""
    options = _read(Options, {name: item for name, item in (given.rules | line).items() if name != "rounds"})
    if not banquet.id or given.cup or given.challenge or options.mode != Party.name:
        raise Problem("record.bad_field", field="banquet")
    if line.get("rounds") != banquet.rounds:
        raise Problem("record.bad_field", field="rounds")
    return replace(options, rounds=banquet.rounds)


def _cup(given: Mapping[str, object], seats: int) -> Cup:
    cup = _read(_CupFields, given)
    if len(cup.scores) not in (0, seats):
        raise Problem("record.bad_field", field="scores")
    if len(cup.hit_by) not in (0, seats) or any(by is not None and by >= seats for by in cup.hit_by):
        raise Problem("record.bad_field", field="hit_by")
    return Cup(cup.id, cup.course, cup.scores, cup.rooms, cup.hit_by)


def _challenge(given: _HeaderFields) -> Challenge:
    try:
        challenge = msgspec.convert(given.challenge_terms | {"name": given.challenge}, Challenge)
    except msgspec.ValidationError:
        raise Problem("record.bad_field", field="challenge") from None
    known = {PLAIN, *TWISTS, *ROOM_TWISTS}
    if given.cup or challenge.seats != len(given.seats) or not known.issuperset(challenge.twists):
        raise Problem("record.bad_field", field="challenge")
    return challenge


def read_input(line: Mapping[str, object], t: int, seats: int) -> ev.Event | None:
    """Returns the line's event if it is an input, or None if it is one that the rules must produce."""
    name = line.get("event")
    kind = next((kind for kind in ev.INPUTS if kind.__name__.lower() == name), None)
    if kind is None:
        return None
    event: ev.Event = _read(kind, {**line, "t": t})
    if isinstance(event, ev.SeatEvent) and not isinstance(event, ev.Join) and event.seat >= seats:
        raise Problem("record.bad_field", field="seat")
    if isinstance(event, ev.Poll) and any(press.seat >= seats for press in event.presses):
        raise Problem("record.bad_field", field="seat")
    return event


def _narrowed(owner: type, name: str, hint: Any) -> Any:
    return _Presses if hint == tuple[Command, ...] else limits.narrowed(owner, name, hint)


def _read(kind: type[T], given: Mapping[str, object]) -> T:
    """Reads a dataclass. Any bad value raises a Problem, since a guessed one would give another match."""
    reader = SchemaReader(_narrowed)
    found: T = reader.read(kind, given)
    if reader.bad:
        raise Problem("record.bad_field", field=".".join(reader.bad[0]) or kind.__name__.lower())
    return found


def whole(line: Mapping[str, object], name: str, least: int) -> int:
    """Returns a field that must be a whole number of at least `least`, or raises a Problem."""
    value = line.get(name)
    if type(value) is not int or not least <= value <= 2**53:
        raise Problem("record.bad_field", field=name)
    return value
