"""What happens at the table. A class's name in lower case is its name in the record."""

from dataclasses import dataclass

from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.commands import Command


@dataclass(frozen=True, slots=True)
class Event:
    t: int


@dataclass(frozen=True, slots=True)
class SeatEvent(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Deal(Event):
    round: int
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    spoons: int


@dataclass(frozen=True, slots=True)
class Go(Event):
    """The count-in is over."""


@dataclass(frozen=True, slots=True)
class Pickup(SeatEvent):
    card: Card


@dataclass(frozen=True, slots=True)
class Keep(SeatEvent):
    card: Card
    slot: int


@dataclass(frozen=True, slots=True)
class Pass(SeatEvent):
    card: Card
    slot: int | None  # the hand slot it left; None for the face-up card
    to: int | None  # None for the discard


@dataclass(frozen=True, slots=True)
class Pick(SeatEvent):
    slot: int


@dataclass(frozen=True, slots=True)
class Nudge(SeatEvent):
    """The face-up card will soon pass by itself."""


@dataclass(frozen=True, slots=True)
class Reshuffle(Event):
    """The discards became the stock."""


@dataclass(frozen=True, slots=True)
class Redeal(Event):
    """The round is void; a deal follows."""


@dataclass(frozen=True, slots=True)
class Spoon(SeatEvent):
    left: int
    four: tuple[Card, ...]  # empty when the grab was a reaction to somebody else's
    lot: bool  # another seat's grab was read in the same poll
    taken_from: int | None = None  # a helping hand beat this seat to it


@dataclass(frozen=True, slots=True)
class Fumble(SeatEvent):
    until: int
    again: bool  # the hand was still locked by an earlier fumble


@dataclass(frozen=True, slots=True)
class Late(SeatEvent):
    by: int
    lot: bool


@dataclass(frozen=True, slots=True)
class Bang(SeatEvent):
    """A spoon already taken is banged on the table."""


@dataclass(frozen=True, slots=True)
class Rattle(SeatEvent):
    """A ghost shakes the spoons."""


@dataclass(frozen=True, slots=True)
class Verdict(SeatEvent):
    """This seat lost the round."""

    fumbled: bool  # under the strict rule


@dataclass(frozen=True, slots=True)
class Letter(SeatEvent):
    letters: str


@dataclass(frozen=True, slots=True)
class Out(SeatEvent):
    """The seat has spelled the whole word."""


@dataclass(frozen=True, slots=True)
class Win(SeatEvent):
    by: str  # "last" one in or, under first out, fewest "letters", then most "fours", then "lot"


@dataclass(frozen=True, slots=True)
class Sit(SeatEvent):
    """Somebody who joined is about to be dealt in."""

    standing: int  # the letters that they start with


# What comes from outside the rules. Given these, every event above follows.


@dataclass(frozen=True, slots=True)
class Poll(Event):
    presses: tuple[Command, ...]


@dataclass(frozen=True, slots=True)
class Pause(Event):
    """Play stops, and so does its clock."""


@dataclass(frozen=True, slots=True)
class Resume(Event):
    """Play goes on after a pause."""


@dataclass(frozen=True, slots=True)
class Restart(Event):
    """An unfinished match is taken up again."""


@dataclass(frozen=True, slots=True)
class Handover(SeatEvent):
    """Another device, or a bot, plays this seat from now on."""

    control: str


@dataclass(frozen=True, slots=True)
class Join(SeatEvent):
    """Somebody plays this seat from the next deal: a new seat, or one that they take over."""

    name: str
    colour: int
    control: str
    named: bool = False
    helped: bool = False


@dataclass(frozen=True, slots=True)
class Leave(SeatEvent):
    """This seat is dealt no more cards."""


@dataclass(frozen=True, slots=True)
class Rename(SeatEvent):
    name: str
    named: bool = True


@dataclass(frozen=True, slots=True)
class Revise(Event):
    """A match begun under an older edition of the rules goes on under this one, from the next deal."""

    edition: int


INPUTS = (Poll, Pause, Resume, Restart, Handover, Join, Leave, Rename, Revise)
