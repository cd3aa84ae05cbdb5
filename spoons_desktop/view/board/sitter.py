"""Describes who is at a seat, as the screen shows them."""

from enum import IntEnum
from typing import NamedTuple


class Light(IntEnum):
    OFF = 0
    LATELY_PRESSED = 1
    JUST_PRESSED = 2


class Sitter(NamedTuple):
    name: str
    colour: int
    control: str
    glyphs: tuple[str, ...] = ()  # Keep, Pass, Grab and Pick; none for a bot, the mouse or a replay
    lights: tuple[int, ...] = (Light.OFF,) * 4
    caption: str | None = None  # why nobody is at the controls
    away: bool = False  # a bot is minding the seat
    has_pick: bool = True
    private: bool = False  # the cards are on a phone
