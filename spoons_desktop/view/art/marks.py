"""Small signs: each colour's shape, arrows, ticks, letter tiles and the pictures of buttons."""

from pygame import BLEND_RGBA_MAX, BLEND_RGBA_MULT, Surface

from spoons_desktop.view import fonts
from spoons_desktop.view.art import cast
from spoons_desktop.view.cache import cached
from spoons_desktop.view.ease import Point
from spoons_desktop.view.ink import CREAM, DARK, RED, Colour, mix
from spoons_desktop.view.pen import Pen, lay, ring, with_shadow

WAYS = {"left": (-1, 0), "down": (0, 1), "right": (1, 0), "up": (0, -1)}
_HEAD_OVER_FACE = 1.3


@cached
def emblem(scale: float, colour: int, size: float, paint: Colour | None = None) -> Surface:
    """A character's face or, in `paint`, its outline: colour is never the only way to tell seats apart."""
    face = cast.head(scale, colour, size * _HEAD_OVER_FACE)
    if paint is None:
        return face
    outline = face.copy()
    outline.fill((255, 255, 255, 0), special_flags=BLEND_RGBA_MAX)
    outline.fill((*paint, 255), special_flags=BLEND_RGBA_MULT)
    return outline.premul_alpha()


def _facing(way: str, points: list[Point], r: float) -> list[Point]:
    dx, dy = WAYS[way]
    return [((x * dx - y * dy) * r, (x * dy + y * dx) * r) for x, y in points]


@cached
def pointer(scale: float, way: str, size: float, colour: Colour) -> Surface:
    pen = Pen(scale, size * 1.2, size * 1.2)
    pen.shape(colour, _facing(way, [(-0.5, -0.75), (0.75, 0), (-0.5, 0.75)], size / 2), size * 0.08)
    return pen.done()


@cached
def chevron(scale: float, size: float, colour: Colour) -> Surface:
    pen = Pen(scale, size * 1.4, size * 1.4)
    pen.stroke(colour, _facing("right", [(-0.4, -0.85), (0.4, 0), (-0.4, 0.85)], size / 2), size * 0.2)
    return pen.done()


@cached
def badge(scale: float, sign: str, size: float, colour: Colour, ink: Colour = DARK) -> Surface:
    """A disc bearing a "tick", a "cross", a "plus", an "alert", a "pin", or an arrow one of the four ways."""
    pen, r = Pen(scale, size, size), size / 2
    pen.disc(colour, (0, 0), r)
    strokes = {
        "tick": [[(-0.42, 0.04), (-0.12, 0.34), (0.44, -0.3)]],
        "cross": [[(-0.34, -0.34), (0.34, 0.34)], [(0.34, -0.34), (-0.34, 0.34)]],
        "plus": [[(-0.45, 0.0), (0.45, 0.0)], [(0.0, -0.45), (0.0, 0.45)]],
        "alert": [[(0.0, -0.52), (0.0, 0.1)], [(0.0, 0.52)]],
    }
    if sign in strokes:
        for line in strokes[sign]:
            pen.stroke(ink, _facing("right", line, r), r * 0.26)
    elif sign == "pin":
        pen.shape(ink, ring(10, r * 0.68, r * 0.3), r * 0.04)
    else:
        pen.shape(ink, _facing(sign, [(-0.26, -0.42), (0.46, 0), (-0.26, 0.42)], r), r * 0.05)
    return pen.done()


@cached
def stamp(scale: float, text: str, size: float) -> Surface:
    width = max(size * 1.25, fonts.width(text, size) + size * 0.6)
    pen = Pen(scale, width, size * 1.25)
    for inset, paint in ((0, RED), (0.1, CREAM), (0.16, RED)):
        pen.slab(paint, (0, 0), width - inset * size, size * (1.25 - inset), size * (0.22 - inset / 2))
    sheet = pen.done()
    lay(sheet, fonts.lettering(scale, text, size * 0.9, CREAM))
    return with_shadow(sheet, scale, 5)


@cached
def button_picture(scale: float, glyph: str, size: float, colour: Colour, rest: Colour) -> Surface:
    """A glyph that starts with "@": one of a pad's four buttons among the others, an arrow key, the mouse."""
    kind, _, way = glyph[1:].partition(":")
    pen, r = Pen(scale, size * 1.1, size * 1.1), size / 2
    if kind in ("face", "dpad"):
        if kind == "dpad":
            pen.slab(rest, (0, 0), r * 0.72, r * 0.72, 0)
        for side, (dx, dy) in WAYS.items():
            paint, at = colour if side == way else rest, (dx * r * 0.66, dy * r * 0.66)
            if kind == "face":
                pen.disc(paint, at, r * (0.44 if side == way else 0.33))
            else:
                pen.slab(paint, at, r * 0.74, r * 0.74, r * 0.14)
    elif kind == "mouse":
        pen.slab(colour, (0, 0), r * 1.4, r * 2, r * 0.7)
        pen.stroke(DARK, [(0, -r), (0, -r * 0.15)], r * 0.1)
        pen.stroke(DARK, [(-r * 0.7, -r * 0.15), (r * 0.7, -r * 0.15)], r * 0.1)
    else:
        pen.slab(mix(colour, DARK, 0.4), (0, 0), size, size, size * 0.22)
        pen.slab(colour, (0, -size * 0.04), size, size * 0.92, size * 0.22)
        if kind == "arrow":
            pen.stroke(DARK, _facing(way, [(-0.5, 0), (0.45, 0)], r), r * 0.22)
            pen.stroke(DARK, _facing(way, [(0.05, -0.42), (0.5, 0), (0.05, 0.42)], r), r * 0.22)
        else:
            pen.stroke(DARK, _facing("right", [(-0.55, 0), (-0.55, 0.3), (0.55, 0.3), (0.55, 0)], r), r * 0.2)
    return pen.done()
