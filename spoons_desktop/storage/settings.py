"""What the game remembers between launches: preferences, bindings, the last table and its evening."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from spoons_desktop.base.problem import Notify
from spoons_desktop.i18n.words import FALLBACK, as_language, languages
from spoons_desktop.play.banquet_state import BanquetState, Entrant
from spoons_desktop.play.players import BOTS, COLOURS, ZONES, as_name, printable
from spoons_desktop.play.record import limits, schema
from spoons_desktop.play.record.schema import Clean, Place, SchemaReader, such_that
from spoons_desktop.rules.options import MAX_SEATS, MAX_TEAMS, MIN_SEATS, MODES, Help, Options
from spoons_desktop.storage import edited_json
from spoons_desktop.storage.document import Document

VERSION = 1
AUTO = "auto"
LOUDEST = 10
MAX_ABSENT = 256
_MAX_MEGABYTES = 1
_ANY = -1  # a slot or colour that the chair's place in its list decides

_Language = Annotated[
    str,
    Clean(lambda code: as_language(code.strip().lower())),
    such_that(lambda code: code in (AUTO, *languages())),
]
_Known = Annotated[str, such_that(lambda code: code in languages())]
_Level = Annotated[int, Meta(ge=0, le=LOUDEST)]
_Zone = Annotated[str, such_that(ZONES.__contains__)]
_Scancodes = Annotated[list[Annotated[int, Meta(ge=4, le=511)]], Meta(min_length=4, max_length=4)]
_Phone = Annotated[int, Meta(ge=0, lt=2**31)]
_Secret = Annotated[str, Meta(pattern=r"\A([\w-]{16,64})?\Z")]
_Model = Annotated[str, such_that(lambda model: model == printable(model))]
_Coordinate = Annotated[int, Meta(ge=-(2**16), le=2**16)]
_Length = Annotated[int, Meta(ge=0, le=2**14)]
_PadCodes = Annotated[list[Annotated[int, Meta(ge=-1, le=2000)]], Meta(min_length=9, max_length=9)]


@dataclass(frozen=True, slots=True)
class Chair:
    """A guest, as they are saved."""

    control: limits.Control
    slot: Annotated[int, Meta(ge=_ANY, lt=MAX_SEATS)] = _ANY
    colour: Annotated[int, Meta(ge=_ANY, lt=COLOURS)] = _ANY
    name: Annotated[str, Clean(as_name)] = ""
    helped: bool = False
    wins: limits.Count = 0  # this evening
    strength: Help = Help.NONE  # how much help they have, if it is more than a little
    team: limits.Team = 0
    phone: _Phone = 0  # its number, if they play on one
    id: limits.GuestId = field(default="", compare=False)
    left: bool = False  # they have no slot to come back to
    minded: bool = False  # They are in the queue but had walked away, so they are passed over.
    former_phones: tuple[_Phone, ...] = ()
    lasts: limits.Count = 0  # how many matches in a row they came last in
    offered_help: bool = False
    cups: limits.Count = 0  # this evening
    hat: limits.Hat = ""
    crowned: bool = False
    waits_after: str = ""  # the course of a cup after which they joined or left


@dataclass(slots=True)
class SavedEvening:
    """The run of matches that the chairs' wins are a tally of."""

    at: Annotated[int, Meta(ge=0, le=2**53)] = 0  # seconds since the epoch
    matches: list[str] = field(default_factory=list)  # their ids
    queue: list[Chair] = field(default_factory=list)
    cups: list[str] = field(default_factory=list)  # their ids
    last_room: str = ""  # where the latest cup ended. The next one starts somewhere else.
    verdicts: Annotated[int, Meta(ge=0, le=2**53)] = 0  # how many have been shown, on any evening


@dataclass(slots=True)
class Solo:
    """Play against bots, as it was last chosen."""

    mode: Annotated[str, such_that(MODES.__contains__)] = MODES[0]
    level: Annotated[str, such_that(BOTS.__contains__)] = "bot"
    matches: list[str] = field(default_factory=list)  # ids of older solo records, which do not say so
    coached: bool = field(default=False, compare=False)  # a lone player has had the coached round


@dataclass(slots=True)
class SavedTour:
    """The choices of the tour's first player. The stars have a file of their own."""

    help: Help = Help.NONE
    hat: limits.Hat = ""
    colour: Annotated[int, Meta(ge=_ANY, lt=COLOURS)] = _ANY
    under_way: str = ""  # the id of the latest challenge, unless it was given up


@dataclass(slots=True)
class SavedBanquet:
    """The latest banquet, as it stands between two heats."""

    state: BanquetState = field(default_factory=BanquetState)
    under_way: bool = False  # Continue offers it
    rules: Options = field(default_factory=Options)
    devices: Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS)] = MIN_SEATS  # that the guests pass round
    pads: Annotated[int, Meta(ge=0, le=MAX_SEATS)] = 0  # how many of those are gamepads
    bots: list[Annotated[str, such_that(BOTS.__contains__)]] = field(
        default_factory=list
    )  # and which are bots
    last_guests: list[Entrant] = field(default_factory=list)


@dataclass(slots=True)
class Phones:
    """Where the game last listened, and who may come back."""

    host: Annotated[str, Meta(pattern=r"\A[\w.-]{0,253}\Z")] = ""
    port: Annotated[int, Meta(ge=0, lt=2**16)] = 0
    secret: _Secret = ""
    tokens: dict[str, _Phone] = field(default_factory=dict)
    at: Annotated[int, Meta(ge=0, le=2**53)] = 0  # seconds since the epoch


@dataclass(frozen=True, slots=True)
class SavedWindow:
    """Where the window last was, outside full screen. With no width, the game chooses."""

    x: _Coordinate = 0
    y: _Coordinate = 0
    width: _Length = 0
    height: _Length = 0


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
    large_cards: bool = False
    keys: dict[_Zone, _Scancodes] = field(default_factory=dict)  # zones that were rebound
    pads: dict[_Model, _PadCodes] = field(default_factory=dict)
    rules: Options = field(default_factory=Options)
    table: list[Chair] = field(default_factory=list)
    evening: SavedEvening = field(default_factory=SavedEvening)
    absent: list[Chair] = field(default_factory=list)  # guests who stood up this evening
    teams: Annotated[int, Meta(ge=0, le=MAX_TEAMS)] = 0  # how many, in Party
    solo: Solo = field(default_factory=Solo)
    coached: bool = field(default=False, compare=False)  # the first match's coached round has been played
    tv_margin: bool = False  # keep clear of the edges that a TV cuts off
    bluetooth_rumble: bool = False  # for PS4 and PS5 pads
    phones: Phones = field(default_factory=Phones)
    party_sneak: bool = True  # `rules.sneak` is Classic's, and so on for the next two
    party_tricks: bool = True
    party_duel: bool = True
    tips: list[str] = field(default_factory=list, compare=False)  # that the coach has given
    series: str = AUTO  # the lobby's game, such as "cup". It is empty for one match, and AUTO until chosen.
    tour: SavedTour = field(default_factory=SavedTour)
    banquet: SavedBanquet = field(default_factory=SavedBanquet)
    window: SavedWindow = field(default_factory=SavedWindow)
    word_language: _Known = field(default=FALLBACK, compare=False)  # that `rules.word` was chosen in
    read_aloud: bool = False


class SettingsFile:
    def __init__(self, home: Path, notify: Notify) -> None:
        self._document = Document(home / "settings.json", VERSION, _MAX_MEGABYTES, notify, private=True)
        self._content: dict[str, Any] = {}  # as it was loaded, with any fields that a later Spoons added
        self.saved = True  # False while the last save has not reached the disk

    def load(self) -> Settings:
        """A file that cannot be read gives the defaults, which are then never saved over it."""
        self._document.make_private()
        self._content = self._document.read()
        settings, bad, twice = _read(self._content)
        if self._content.pop("cup", None) is True:  # Earlier releases saved `series` like this.
            settings.series = "cup"
        elif "rules" in self._content and "series" not in self._content:
            settings.series = ""
        self._document.tell_of(bad)
        self._document.tell_of([*edited_json.repeats(self._content)], "notice.twice")
        self._document.tell_of(twice, "notice.name_twice")
        self.saved = not self._document.in_the_way
        return settings

    def save(self, settings: Settings) -> None:
        self.saved = self._document.write(schema.with_unknown(settings, self._content))


def _read(content: dict[str, Any]) -> tuple[Settings, list[Place], list[Place]]:
    """Returns the settings, where their bad values were, and any names that two chairs both had."""
    reader = SchemaReader(limits.narrowed, strict=False)
    settings: Settings = reader.read(Settings, content)
    if "coached" not in content:
        settings.coached = bool(settings.table)  # these people have played before
    names: set[str] = set()
    ids: set[str] = set()

    def made_unique(chair: Chair) -> Chair:
        """Returns the chair without a name or an id that an earlier chair has."""
        name, id_ = chair.name.casefold(), chair.id
        chair = replace(chair, name="" if name in names else chair.name, id="" if id_ in ids else id_)
        names.add(name)
        ids.add(id_)
        return chair

    given = settings.table[:MAX_SEATS]
    settings.table = _placed([made_unique(chair) for chair in given])
    settings.evening.queue = _placed([made_unique(chair) for chair in settings.evening.queue[:MAX_ABSENT]])
    absent = [own for chair in settings.absent if (own := made_unique(chair)).name == chair.name]
    settings.absent = _placed(absent[:MAX_ABSENT])
    twice: list[Place] = [
        (was.name,) for was, now in zip(given, settings.table, strict=True) if was.name != now.name
    ]
    return settings, reader.bad, twice


def _placed(chairs: list[Chair]) -> list[Chair]:
    return [
        replace(
            chair,
            slot=index % MAX_SEATS if chair.slot == _ANY else chair.slot,
            colour=index % COLOURS if chair.colour == _ANY else chair.colour,
        )
        for index, chair in enumerate(chairs)
    ]
