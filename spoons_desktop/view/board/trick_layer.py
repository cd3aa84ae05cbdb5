"""The hooks through which the table draws the tricks. Their look is in view/tricks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from spoons_desktop.base.plugins import load_class
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Command
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.tricks import events as tev
from spoons_desktop.rules.visible import Seen
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ease import Point

CACHE_BYTES = 5  # for each pixel of the window, so that the tricks' pictures push out none of a scramble's
_REMEMBERED = 3000  # milliseconds, which is longer than any trick's animation


class TrickLog:
    """Keeps the latest events of the tricks. A replay's seek fills it again from the deal."""

    def __init__(self) -> None:
        self.events: list[ev.Event] = []

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Deal | tev.Truce):
            self.events = []
        elif isinstance(event, tev.Throw | tev.Trick | tev.Pinch | tev.Wipe | tev.Send | tev.Recover):
            self.events = [*(old for old in self.events if event.t - old.t < _REMEMBERED), event]


class Reaction(NamedTuple):
    mood: Mood
    draw: Callable[[], None] = lambda: None  # draws over the face
    shift: Point = (0, 0)  # how far the character has moved from its place
    flushed: bool = False


@dataclass
class TrickLayer:
    """A layer is made anew for each frame. This one draws nothing, and serves when no trick is in play."""

    canvas: Canvas
    layout: Layout
    match: Match
    seen: Seen
    sitters: Sequence[Sitter]
    events: Sequence[ev.Event]

    def warm_cache(self) -> Iterator[object]:
        """Makes the tricks' pictures during the count-in, one at each step."""
        return iter(())

    def click(self, seat: int, at: Point) -> Command | None:
        """Returns the press that a click means, if it is on something that a trick has put at the seat."""
        return None

    def reaction(self, seat: int) -> Reaction | None:
        """Returns how a character looks who would otherwise be calm."""
        return None

    def draw_under_cards(self) -> None:
        """Draws over the trays."""

    def draw_at_seat(self, seat: int) -> None:
        """Draws over the seat's cards and name, and under any lock or cue."""

    def has_prompt(self, seat: int) -> bool:
        """Whether `draw_prompt` takes the place of the seat's keys."""
        return False

    def draw_prompt(self, seat: int) -> None:
        """Draws what Keep and Pass do now."""

    def draw_on_top(self, caption: bool) -> None:
        """Draws over the whole table. With no `caption`, its place is left for a coach."""

    def draw_intro(self, colours: Sequence[int]) -> None:
        """Introduces the round's new trick in place of the plate. The characters in `colours` act it out."""

    def draw_next_intro(self, colours: Sequence[int]) -> None:
        """Draws the intro of the first trick that has yet to come in, so that it can be rehearsed."""


@cache
def drawing_class() -> type[TrickLayer]:
    """Loads the look by name, as for a twist, because it imports this package."""
    return load_class("spoons_desktop.view.tricks", "layer", TrickLayer)


def layer_class(match: Match) -> type[TrickLayer]:
    tricks = match.round.tricks
    return drawing_class() if tricks and tricks.kinds and not tricks.stopped else TrickLayer
