"""What one poll can bring."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from spoons_desktop.rules.commands import Button


class Device(NamedTuple):
    """Four buttons that one person plays with: a keyboard zone, half or all of a pad, or the mouse."""

    control: str
    pad: int | None = None


class Nav(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    OK = auto()
    BACK = auto()
    START = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ERASE = auto()
    FULLSCREEN = auto()
    MUTE = auto()


STEERING = (Nav.LEFT, Nav.DOWN, Nav.RIGHT, Nav.UP)
STICK = -2  # the code of a stick's push, which steers menus and nothing else


@dataclass(frozen=True, slots=True)
class Stroke:
    """A key or button going down. It may mean one thing in play and another in a menu."""

    pad: int | None  # None for the keyboard
    code: int
    device: Device | None = None
    button: Button | None = None
    nav: Nav | None = None

    @property
    def pauses(self) -> bool:
        return self.nav is (Nav.BACK if self.pad is None else Nav.START)


@dataclass(frozen=True, slots=True)
class Hover:
    at: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Click:
    at: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Dropped:
    path: Path


class Signal(Enum):
    QUIT = auto()
    FOCUS_LOST = auto()
    EXPOSED = auto()
    PADS_CHANGED = auto()


Input = Stroke | Hover | Click | Typed | Dropped | Signal
