"""The arms and the robot of release 1.0.0, which were drawn from shapes."""

from pygame import Surface

from spoons_desktop.view.render.cache import cached
from spoons_desktop.view.render.ink import CREAM, DARK, STEEL, Colour, mix
from spoons_desktop.view.render.pen import Pen

HAND_REACH = 78  # from the middle of a hand's picture to its palm
HAND_LENGTH = 310
SLEEVE = 52


def sleeve_colours(colour: Colour) -> tuple[Colour, Colour]:
    """Its outline and its cloth."""
    return mix(colour, DARK, 0.78), mix(colour, DARK, 0.28)


@cached
def sleeve(scale: float, colour: Colour, length: float) -> Surface:
    pen = Pen(scale, SLEEVE + 12, length + 12)
    for grow, paint in zip((8, 0), sleeve_colours(colour), strict=True):
        pen.slab(paint, (0, 0), SLEEVE + grow, length + grow, SLEEVE / 2)
    return pen.done()


@cached
def hand(scale: float, colour: Colour, closed: bool, cuff_only: bool = False) -> Surface:
    """Fingers upwards, on a sleeve."""
    pen, palm = Pen(scale, 150, HAND_LENGTH), -HAND_REACH
    outline, fabric = sleeve_colours(colour)
    tips = (
        [(-24, -30), (-8, -36), (8, -35), (23, -28)]
        if closed
        else [(-36, -54), (-13, -66), (12, -64), (35, -48)]
    )
    thumb = [(-22, palm + 12), (-36, palm - 4) if closed else (-57, palm - 8)]
    for grow, skin, cloth in ((4, outline, outline), (0, colour, fabric)):
        if not cuff_only:
            pen.slab(cloth, (0, 52), SLEEVE + 2 * grow, 190 + 2 * grow, 26)
        pen.stroke(skin, thumb, 21 + 2 * grow)
        for x, y in tips:
            pen.stroke(skin, [(x * 0.55, palm - 8), (x, palm + y)], 19 + 2 * grow)
        pen.oval(skin, (0, palm + 2), 66 + 2 * grow, 66 + 2 * grow)
    for x in (-13, 0, 13):
        pen.stroke(fabric, [(x * 1.2, palm - (30 if closed else 12)), (x, palm + 6)], 3.5)
    pen.slab(outline, (0, palm + 42), 74, 30, 13)
    pen.slab(CREAM, (0, palm + 42), 66, 22, 10)
    return pen.done()


@cached
def robot(scale: float, height: float, colour: Colour) -> Surface:
    """A saucepan with eyes and a spoon for an aerial."""
    u, dim = height / 100, mix(colour, DARK, 0.35)
    pen = Pen(scale, 124 * u, 104 * u)
    pen.stroke(STEEL, [(0, -18 * u), (0, -34 * u)], 4 * u)
    pen.oval(STEEL, (0, -40 * u), 14 * u, 19 * u)
    pen.slab(dim, (0, 8 * u), 120 * u, 16 * u, 8 * u)
    pen.slab(colour, (0, 16 * u), 92 * u, 66 * u, 18 * u)
    pen.slab(dim, (0, -16 * u), 102 * u, 12 * u, 6 * u)
    for x in (-19, 19):
        pen.disc(DARK, (x * u, 10 * u), 11 * u)
        pen.disc(CREAM, ((x + 3) * u, 7 * u), 4 * u)
    pen.stroke(DARK, [(-14 * u, 31 * u), (0, 35 * u), (14 * u, 31 * u)], 5 * u)
    return pen.done()
