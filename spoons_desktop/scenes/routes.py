"""Where a scene can ask to go. The router turns these into scenes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from spoons_desktop.controls.inputs import Device, Stroke
from spoons_desktop.guests.guest import Guest
from spoons_desktop.play.record.check import Checked
from spoons_desktop.rules.options import Options
from spoons_desktop.series.banquet import Banquet
from spoons_desktop.series.cup import Cup
from spoons_desktop.series.series import Series, Stop
from spoons_desktop.series.tour import Tour as TourSeries
from spoons_desktop.view.platform.reading import Reading


class Page(Enum):
    TITLE = auto()
    GAMES = auto()
    LOBBY = auto()
    HOUSE_RULES = auto()
    GRAB_TEST = auto()
    CONTROLS = auto()
    SETTINGS = auto()
    RULES_CARD = auto()
    STATISTICS = auto()
    REPLAYS = auto()
    TUTORIAL = auto()
    PARTY_OPTIONS = auto()
    SOLO = auto()
    SETUP_CHECK = auto()
    TABLE_OPTIONS = auto()
    CHILDREN = auto()
    TROPHIES = auto()
    PHONES = auto()
    LANGUAGES = auto()


class Visit:
    """A route that carries something to its scene."""


Route = Page | Visit


@dataclass(frozen=True)
class OfSeries(Visit):
    """Leads to a scene that shows this series' guests, in place of the party's."""

    series: Series


class Table(OfSeries):
    pass


class Coached(OfSeries):
    pass


class Results(OfSeries):
    pass


class AfterMatch(OfSeries):
    pass


class Standings(OfSeries):
    series: Cup


class OfBanquet(OfSeries):
    series: Banquet


class GuestList(OfBanquet):
    pass


class HandOver(OfBanquet):
    pass


class Leaders(OfBanquet):
    pass


class Ceremony(OfBanquet):
    pass


@dataclass(frozen=True)
class BanquetGuest(OfBanquet):
    guest_id: str


class Tour(OfSeries):
    series: TourSeries


class Briefing(OfSeries):
    series: TourSeries


class TourResult(OfSeries):
    series: TourSeries


@dataclass(frozen=True)
class TourPlayers(OfSeries):
    series: TourSeries
    joining: Device | None = None  # whose Grab opened it


@dataclass(frozen=True)
class Pause(OfSeries):
    why: str  # the end of a "pause.why." key
    by: Stroke | None = None


@dataclass(frozen=True)
class Seat(OfSeries):
    guest: Guest | None  # None to add one


@dataclass(frozen=True)
class CoachPause(OfSeries):
    skip: Callable[[], None]


@dataclass(frozen=True)
class Lobby(Visit):
    sit_down: tuple[Device, ...] = ()
    ready: Guest | None = None  # who has already said so


@dataclass(frozen=True)
class RollCall(Visit):
    device: Device
    joins: bool  # whether its press asked for a seat


@dataclass(frozen=True)
class Rules(Visit):
    options: Options
    finish_note: str = "finish"  # see `Series.finish_note`


@dataclass(frozen=True)
class Replay(Visit):
    matches: Sequence[Checked]  # one match, or a cup's courses in order


@dataclass(frozen=True)
class Moments(Visit):
    matches: Sequence[Checked]  # one match, or a cup's courses in order


@dataclass(frozen=True)
class Charts(Visit):
    matches: Sequence[Checked]  # one match, or a cup's courses in order


@dataclass(frozen=True)
class Lesson(Visit):
    device: Device
    only_sneak: bool = False


@dataclass(frozen=True)
class NewPad(Visit):
    pad: int


@dataclass(frozen=True)
class Typing(Visit):
    title: str
    text: str
    most: int
    accept: Callable[[str], None]  # raises a Problem to refuse
    word: bool = False  # capital letters alone


@dataclass(frozen=True)
class Measure(Visit):
    report: Callable[[Reading], None]


@dataclass(frozen=True)
class Trouble(Visit):
    log: Path | None


def to_stop(stop: Stop, series: Series) -> Route:
    """Returns the route to where a series has sent the room."""
    if stop in (Stop.TITLE, Stop.LOBBY):
        return Page[stop.name]
    routes = {
        Stop.PODIUM: Results,
        Stop.STANDINGS: Standings,
        Stop.STARS: TourResult,
        Stop.MAP: Tour,
        Stop.TABLE: Table,
        Stop.GUEST_LIST: GuestList,
        Stop.HAND_OVER: HandOver,
        Stop.LEADERS: Leaders,
        Stop.CEREMONY: Ceremony,
    }
    return routes[stop](series)
