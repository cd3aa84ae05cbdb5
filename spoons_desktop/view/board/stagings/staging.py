"""The plain staging, which the others build on: the winner waves a spoon, and a gag lands on the loser."""

import math
from typing import ClassVar, NamedTuple

from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.match import Match
from spoons_desktop.view.art import cast, poses
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import beats, spotlight
from spoons_desktop.view.board.line_up import star_of
from spoons_desktop.view.board.spotlight import LOSER_X, WINNER_X, Set
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ease import Point

SETTLED = 2000  # By this age, in milliseconds, every entrance is over. Reduced motion shows this moment.


class Spot(NamedTuple):
    """Where a character stands."""

    x: float
    share: float  # its size, as a share of the largest


class Actor(NamedTuple):
    """A character on the stage, in one frame."""

    colour: int
    face: Point
    size: float

    @property
    def unit(self) -> float:
        return self.size / cast.HEAD

    def moved(self, across: float, down: float) -> "Actor":
        return self._replace(face=(self.face[0] + across, self.face[1] + down))


class Staging:
    """A staging is made anew for each frame. The "star" is the player who had the four."""

    # A staging with a name has a sound, "staging_NAME", and lines, "staging.NAME.0" and so on.
    name: ClassVar[str] = ""
    teases = False  # whether those lines laugh at the loser's play
    star = Spot(WINNER_X, 1)
    loser = Spot(LOSER_X, 0.93)  # This size leaves room for the gag.
    star_mood = Mood.SMUG
    loser_moods = Mood.SHOCK, Mood.SAD  # before and after the gag lands

    def __init__(self, canvas: Canvas, set_: Set, match: Match, story: Story, age: int) -> None:
        """`age` is the milliseconds since the faces showed."""
        self.canvas, self.set, self.match, self.story = canvas, set_, match, story
        self.age = SETTLED if canvas.still else age

    @staticmethod
    def fits(match: Match, story: Story) -> bool:
        """Whether this staging is true of the latest round. The answer must not change during the verdict."""
        return True

    def subject(self) -> int | None:
        """Returns the seat that the line names."""
        return self.story.current.loser

    def line_values(self) -> dict[str, object]:
        """Returns what the line needs besides a name."""
        return {}

    def draw_lights(self) -> None:
        spotlight.draw_rays(self.canvas, self.set, self.star.x)
        spotlight.draw_beam(self.canvas, self.set, self.loser.x)

    def draw_star(self, star: Actor) -> None:
        self.wave_spoon(star)
        self.draw_actor(star, self.star_mood, 7 * self.swing(620))

    def draw_loser(self, loser: Actor) -> Actor:
        """Draws a loser, and returns where their head now is, so that the gag can land on it."""
        sob = 5 * self.swing(300) if self.landed else 0
        return self.draw_target(loser, sob)

    # The rest is for the stagings to use.

    @property
    def landed(self) -> bool:
        return self.age >= beats.GAG_LANDS

    @property
    def star_seat(self) -> int | None:
        return star_of(self.story.current)

    def swing(self, period: int, offset: float = 0) -> float:
        """Swings between -1 and 1, once in each `period` of milliseconds. `offset` is a share of that."""
        return math.sin((self.age / period + offset) * math.tau)

    def during(self, start: int, length: int) -> float:
        """Returns how much of a movement is done, from 0 to 1."""
        return ease.clamp((self.age - start) / length)

    def wave_spoon(self, actor: Actor) -> None:
        poses.hold_up(self.canvas, actor.colour, actor.face, actor.size, 1, True, 14 * self.swing(620))

    def draw_actor(self, actor: Actor, mood: Mood, nod: float = 0) -> None:
        cast.draw_character(self.canvas, actor.colour, actor.face, actor.size, 0, mood, nod=nod)

    def draw_target(self, loser: Actor, nod: float = 0, mood: Mood | None = None) -> Actor:
        """Draws a bare-headed loser who winces as the gag lands, and returns where their head is."""
        nod += 22 * abs(ease.shake(self.during(beats.GAG_LANDS, 320), 1))
        mood = mood or self.loser_moods[self.landed]
        cast.draw_character(self.canvas, loser.colour, loser.face, loser.size, 0, mood, nod=nod, hatted=False)
        return loser.moved(0, nod)
