"""Who sits at a match, as its record remembers them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from spoons_desktop.bots.levels import LEVELS
from spoons_desktop.problem import Problem
from spoons_desktop.rules.options import MAX_SEATS, MIN_SEATS, Terms

ZONES = ("keys1", "keys2", "keys3", "keys4")
MOUSE = "mouse"
PAD = "pad"
HALF_PAD = "pad:left"
BOTS = tuple(LEVELS)
CONTROLS = (*ZONES, MOUSE, PAD, HALF_PAD, *BOTS)
COLOURS = MAX_SEATS
MAX_NAME = 10


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    colour: int
    control: str
    named: bool = False  # chose the name, and so keeps statistics under it

    @property
    def is_bot(self) -> bool:
        return self.control in BOTS


@dataclass(frozen=True, slots=True)
class Setup:
    terms: Terms
    players: tuple[Player, ...]


def printable(text: str) -> str:
    """Drops what no font can draw, and turns every kind of space into a plain one."""
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))


def as_name(text: str) -> str:
    return " ".join(printable(text[: 50 * MAX_NAME]).split())[:MAX_NAME].strip()


def as_controls(names: Sequence[str]) -> list[str]:
    """Checks the seats named on a command line."""
    controls = ["bot" if name == "bot:normal" else name for name in map(str.strip, names)]
    known = [control for control in CONTROLS if control != HALF_PAD]
    for control in controls:
        if control not in known:
            raise Problem("error.seat_unknown", seat=repr(control[:20]), known=", ".join(known))
        if control in (*ZONES, MOUSE) and controls.count(control) > 1:
            raise Problem("error.seat_twice", seat=control)
    if not MIN_SEATS <= len(controls) <= MAX_SEATS:
        raise Problem("error.seat_count", count=len(controls), least=MIN_SEATS, most=MAX_SEATS)
    return controls
