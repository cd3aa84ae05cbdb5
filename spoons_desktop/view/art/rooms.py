"""The rooms in which a match is played. Each is a folder of assets/rooms: see the README there."""

from functools import cache
from pathlib import Path

import msgspec

from spoons_desktop.resources import ASSETS
from spoons_desktop.view.render.ink import Colour

FOLDER = ASSETS / "rooms"
FIRST = "dining"


class Colours(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    edge: Colour  # of the table
    lane: Colour
    stitches: Colour  # and the arrows on the lane
    linen: Colour  # of a mat, which its player's colour tints
    night: Colour  # behind the verdict


class Prop(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    picture: str
    height: float


class Room(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    colours: Colours
    props: tuple[Prop, ...]
    cloth_tile: float
    floor_tile: float
    name: str = ""

    def picture(self, name: str) -> str:
        """As `svg.drawing` knows it."""
        return f"../{FOLDER.name}/{self.name}/{name}"

    @property
    def folder(self) -> Path:
        return FOLDER / self.name


@cache
def room(name: str = FIRST) -> Room:
    described = msgspec.toml.decode((FOLDER / name / "room.toml").read_text("utf-8-sig"), type=Room)
    return msgspec.structs.replace(described, name=name)
