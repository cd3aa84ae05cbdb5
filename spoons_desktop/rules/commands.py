"""What a seat can ask for. People and bots send the same."""

from dataclasses import dataclass, field
from enum import StrEnum


class Button(StrEnum):
    KEEP = "keep"
    PASS = "pass"
    GRAB = "grab"
    PICK = "pick"


BUTTONS = tuple(Button)


@dataclass(frozen=True, slots=True)
class Command:
    seat: int
    button: Button
    slot: int | None = None  # with Keep: the hand card to give up, in place of the marked one
    in_order: bool = field(default=False, compare=False)  # its source keeps the order of one poll's presses
    ago: int | None = field(default=None, compare=False)  # since it was touched, if it came from a phone
