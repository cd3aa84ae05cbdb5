"""What the game remembers between launches: preferences, bindings, the last table and its evening."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from spoons_desktop.play import limits, schema
from spoons_desktop.play.players import BOTS, COLOURS, ZONES, as_name, printable
from spoons_desktop.play.schema import Clean, Place, SchemaReader, such_that
from spoons_desktop.rules.options import MAX_SEATS, MAX_TEAMS, MODES, Help, Options
from spoons_desktop.storage import lenient
from spoons_desktop.storage.files import Document, Tell
from spoons_desktop.words import as_language, languages

VERSION = 1
AUTO = "auto"
LOUDEST = 10
MAX_ABSENT = 32
_ANY = -1  # a slot or colour that the chair's place in its list decides

_Language = Annotated[
    str,
    Clean(lambda code: as_language(code.strip().lower())),
    such_that(lambda code: code in (AUTO, *languages())),
]
_Level = Annotated[int, Meta(ge=0, le=LOUDEST)]
_Zone = Annotated[str, such_that(ZONES.__contains__)]
_Scancodes = Annotated[list[Annotated[int, Meta(ge=4, le=511)]], Meta(min_length=4, max_length=4)]
_Phone = Annotated[int, Meta(ge=0, lt=2**31)]
_Secret = Annotated[str, Meta(pattern=r"\A([\w-]{16,64})?\Z")]
_Model = Annotated[str, such_that(lambda model: model == printable(model))]
_PadCodes = Annotated[list[Annotated[int, Meta(ge=-1, le=2000)]], Meta(min_length=9, max_length=9)]


@dataclass(frozen=True, slots=True)
class Chair:
    """One seat of the last table."""

    control: limits.Control
    slot: Annotated[int, Meta(ge=_ANY, lt=MAX_SEATS)] = _ANY
    colour: Annotated[int, Meta(ge=_ANY, lt=COLOURS)] = _ANY
    name: Annotated[str, Clean(as_name)] = ""
    helped: bool = False
    wins: limits.Count = 0  # this evening
    strength: Help = Help.NONE  # of the helping hand, if more than a little
    team: limits.Team = 0
    phone: _Phone = 0  # its number, if they play on one


@dataclass(slots=True)
class Evening:
    """The run of matches that the chairs' wins are a tally of."""

    at: Annotated[int, Meta(ge=0, le=2**53)] = 0  # seconds since the epoch
    matches: list[str] = field(default_factory=list)  # their ids


@dataclass(slots=True)
class Solo:
    """Play against bots, as it was last chosen."""

    mode: Annotated[str, such_that(MODES.__contains__)] = MODES[0]
    level: Annotated[str, such_that(BOTS.__contains__)] = "bot"
    matches: list[str] = field(default_factory=list)  # their ids: these stay out of the party's tally


@dataclass(slots=True)
class Phones:
    """Where the game last listened, and who may come back."""

    host: Annotated[str, Meta(pattern=r"\A[\w.-]{0,253}\Z")] = ""
    port: Annotated[int, Meta(ge=0, lt=2**16)] = 0
    secret: _Secret = ""
    tokens: dict[str, _Phone] = field(default_factory=dict)
    at: Annotated[int, Meta(ge=0, le=2**53)] = 0  # seconds since the epoch


@dataclass(slots=True)
class Settings:
    language: _Language = AUTO
    fullscreen: bool = False
    display: Annotated[int, Meta(ge=0, le=63)] = 0
    sound: _Level = 8
    music: _Level = 5
    mute: bool = False
    rumble: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False
    keys: dict[_Zone, _Scancodes] = field(default_factory=dict)  # zones that were rebound
    pads: dict[_Model, _PadCodes] = field(default_factory=dict)
    rules: Options = field(default_factory=Options)
    table: list[Chair] = field(default_factory=list)
    evening: Evening = field(default_factory=Evening)
    absent: list[Chair] = field(default_factory=list)  # guests who stood up this evening
    teams: Annotated[int, Meta(ge=0, le=MAX_TEAMS)] = 0  # how many, in Party
    solo: Solo = field(default_factory=Solo)
    coached: bool = field(default=False, compare=False)  # the first match's coached round has been played
    tv_margin: bool = False  # keep clear of the edges that a TV cuts off
    bluetooth_rumble: bool = False  # for PS4 and PS5 pads
    phones: Phones = field(default_factory=Phones)


class SettingsFile:
    def __init__(self, home: Path, tell: Tell) -> None:
        self._document = Document(home / "settings.json", "spoons-settings", VERSION, tell, private=True)
        self._known: dict[str, Any] | None = None  # as this copy of the game last loaded or saved them

    def load(self) -> Settings:
        self._document.keep_private()
        settings, bad = _read(content := self._document.read())
        self._document.tell_of(bad)
        self._document.tell_of([*lenient.repeats(content)], "notice.twice")
        self._known = schema.plain(settings)
        return settings

    def save(self, settings: Settings) -> None:
        """Writes what this copy changed, and leaves the rest as another copy may have."""
        ours = schema.plain(settings)

        def change(content: dict[str, Any]) -> Any:
            if self._known is None or not content:
                return schema.with_unknown(settings, content)
            return _merged(self._known, ours, schema.with_unknown(_read(content)[0], content))

        if self._document.update(change):
            self._known = ours


def _merged(known: Any, ours: Any, theirs: Any) -> Any:
    if ours == known:
        return theirs
    if not all(isinstance(side, dict) for side in (known, ours, theirs)):
        return ours
    merged = {name: value for name, value in theirs.items() if name in ours or name not in known}
    for name, value in ours.items():
        if value != known.get(name):
            merged[name] = _merged(known.get(name), value, theirs.get(name))
    return merged


def _read(content: dict[str, Any]) -> tuple[Settings, list[Place]]:
    reader = SchemaReader(limits.narrowed, strict=False)
    settings: Settings = reader.read(Settings, content)
    if "coached" not in content:
        settings.coached = bool(settings.table)  # these people have played before
    taken: set[str] = set()

    def first_to_bear(name: str) -> bool:
        first = not name or name.casefold() not in taken
        taken.add(name.casefold())
        return first

    settings.table = _placed(settings.table[:MAX_SEATS])
    for index, chair in enumerate(settings.table):
        if not first_to_bear(chair.name):
            settings.table[index] = replace(chair, name="")
            reader.bad.append(("table", str(index), "name"))
    settings.absent = _placed([chair for chair in settings.absent if first_to_bear(chair.name)][:MAX_ABSENT])
    return settings, reader.bad


def _placed(chairs: list[Chair]) -> list[Chair]:
    return [
        replace(
            chair,
            slot=index % MAX_SEATS if chair.slot == _ANY else chair.slot,
            colour=index % COLOURS if chair.colour == _ANY else chair.colour,
        )
        for index, chair in enumerate(chairs)
    ]
