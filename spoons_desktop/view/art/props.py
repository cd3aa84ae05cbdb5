"""Things on the table: spoons, the plate and its lid, hands, the ghost and the crown."""

from pygame import Surface

from spoons_desktop.view.cache import cached
from spoons_desktop.view.ink import BRASS, CREAM, DARK, GOLD, RED, STEEL, Colour, mix
from spoons_desktop.view.pen import CLEAR, Pen, ring, with_shadow

_OUTLINE = (88, 102, 130)
_SHADE = (168, 181, 205)
_SHINE = (248, 251, 255)
HAND_REACH = 78  # from the middle of a hand's picture to its palm
HAND_LENGTH = 310
SLEEVE = 52


@cached
def bare_spoon(scale: float, length: float) -> Surface:
    """Bowl upwards."""
    u = length / 100
    pen = Pen(scale, 40 * u + 4, 104 * u + 4)
    for paint, grow in ((_OUTLINE, 1.9), (STEEL, 0)):
        pen.shape(
            paint,
            [((2.4 + grow) * u * s, -12 * u) for s in (-1, 1)]
            + [((6 + grow) * u * s, 42 * u) for s in (1, -1)],
        )
        pen.disc(paint, (0, 42 * u), (6 + grow) * u)
        pen.oval(paint, (0, -28 * u), (31 + 2 * grow) * u, (41 + 2 * grow) * u)
    pen.oval(_SHADE, (0, -28 * u), 23 * u, 33 * u)
    pen.oval((226, 233, 245), (1.4 * u, -26.4 * u), 19 * u, 28 * u)
    pen.oval(_SHINE, (-3 * u, -32 * u), 6.5 * u, 13 * u)
    pen.stroke(_SHINE, [(-0.6 * u, 6 * u), (-1.8 * u, 40 * u)], 2 * u)
    return pen.done()


@cached
def spoon(scale: float, length: float) -> Surface:
    return with_shadow(bare_spoon(scale, length), scale, 1)


@cached
def fork(scale: float, length: float) -> Surface:
    """Prongs upwards."""
    u = length / 100
    pen = Pen(scale, 40 * u + 4, 104 * u + 4)
    for paint, grow in ((_OUTLINE, 3.8), (STEEL, 0)):
        pen.stroke(paint, [(0, -16 * u), (0, 44 * u)], (8 + grow) * u)
        pen.stroke(paint, [(-9 * u, -18 * u), (9 * u, -18 * u)], (11 + grow) * u)
        for x in (-12, 0, 12):
            pen.stroke(paint, [(x * u, -20 * u), (x * u, -46 * u)], (5 + grow) * u)
    return with_shadow(pen.done(), scale, 1)


@cached
def bell(scale: float, height: float) -> Surface:
    u = height / 100
    pen = Pen(scale, 100 * u, 104 * u)
    pen.disc(BRASS, (0, 38 * u), 11 * u)
    pen.disc(GOLD, (0, -18 * u), 28 * u)
    pen.shape(GOLD, [(x * u, y * u) for x, y in ((-25, -18), (25, -18), (40, 30), (-40, 30))], 3 * u)
    return pen.done()


@cached
def plate(scale: float, radius: float) -> Surface:
    pen = Pen(scale, 2 * radius, 2 * radius)
    china, blue = (245, 238, 223), (56, 104, 172)
    # Blue in the middle, so that a gap among the steel spoons shows from across a room.
    rings = (1, china), (0.9, blue), (0.7, (44, 86, 150)), (0.68, (50, 96, 162))
    for share, paint in rings:
        pen.disc(paint, (0, 0), radius * share)
    for point in ring(40, radius * 0.95):
        pen.disc(blue, point, radius * 0.018)
    return with_shadow(pen.done(), scale, 6)


@cached
def lid(scale: float, radius: float) -> Surface:
    pen = Pen(scale, 2 * radius, 2 * radius)
    for share, paint in ((1, _OUTLINE), (0.98, STEEL), (0.9, _SHADE), (0.88, (226, 233, 245))):
        pen.disc(paint, (0, 0), radius * share)
    pen.stroke(_SHINE, ring(48, radius * 0.75, start=195)[:9], radius * 0.07)
    return with_shadow(pen.done(), scale, 6)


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
def burst(scale: float, radius: float, colour: Colour) -> Surface:
    pen = Pen(scale, 2 * radius + 8, 2 * radius + 8)
    pen.shape(colour, ring(22, radius, radius * 0.62, radius * 0.9, radius * 0.6), 2)
    return pen.done()


@cached
def streamer(scale: float, colour: Colour) -> Surface:
    pen = Pen(scale, 44, 22)
    pen.stroke(colour, [(-17, 4), (-6, -5), (6, 5), (17, -4)], 8)
    return pen.done()


@cached
def ghost(scale: float, height: float, colour: Colour) -> Surface:
    u, sheet = height / 100, mix(colour, CREAM, 0.6)
    pen = Pen(scale, 84 * u, 104 * u)
    pen.disc(sheet, (0, -10 * u), 39 * u)
    pen.slab(sheet, (0, 14 * u), 78 * u, 48 * u, 0)
    for x in (-26, 0, 26):
        pen.disc(sheet, (x * u, 37 * u), 13 * u)
    for x in (-14, 14):
        pen.oval(DARK, (x * u, -12 * u), 12 * u, 18 * u)
    pen.oval(DARK, (0, 12 * u), 13 * u, 15 * u)
    return pen.done()


@cached
def crown(scale: float, width: float) -> Surface:
    u = width / 100
    pen = Pen(scale, 112 * u, 92 * u)
    points = [(-38, 30), (-46, -22), (-20, 2), (0, -34), (20, 2), (46, -22), (38, 30)]
    pen.shape(GOLD, [(x * u, y * u) for x, y in points], 3 * u)
    for x, y in points[1:6:2]:
        pen.disc(GOLD, (x * u, y * u), 8 * u)
    pen.slab(BRASS, (0, 34 * u), 84 * u, 14 * u, 6 * u)
    pen.disc(RED, (0, 12 * u), 8 * u)
    return with_shadow(pen.done(), scale, 3)


@cached
def hourglass(scale: float, height: float, colour: Colour) -> Surface:
    u = height / 100
    pen = Pen(scale, 80 * u, 110 * u)
    for way in (-1, 1):
        pen.shape(colour, [(-28 * u, way * 44 * u), (28 * u, way * 44 * u), (0, 0)], 6 * u)
    pen.shape(CLEAR, [(-20 * u, -39 * u), (20 * u, -39 * u), (0, -8 * u)])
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
