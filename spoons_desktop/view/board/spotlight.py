"""Draws the stage on which a round ends, and its lights."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from spoons_desktop.content import rooms
from spoons_desktop.i18n.words import Words
from spoons_desktop.view.art import cast
from spoons_desktop.view.art.scenery import paint_scenery
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.cache import cached_backdrop, cached_large
from spoons_desktop.view.render.canvas import WIDTH, Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import DARK, Palette
from spoons_desktop.view.render.sheets import blank_sheet

WINNER_X, LOSER_X = 500, 1400
_EDGE, _TABLE = 668, 146  # where the table begins, and its depth
_FACE, _RAYS, _OUTLINE = 440, 24, 6
_RAY, _GLOW = 380, (44, 34, 16, 44)
# Each beam has a half-width at the table, and its light as a premultiplied colour.
_BEAMS = (420, (18, 18, 20, 20)), (350, (38, 38, 40, 40))
_MASK, _MASK_EYES = 72, 26  # its drawing's height, and half the way between its eyes


class Set(NamedTuple):
    footer: float = 0

    @property
    def edge(self) -> float:
        return _EDGE - self.footer

    @property
    def strip(self) -> FRect:
        """The area below the table, where everybody else is shown."""
        return FRect(24, self.edge + _TABLE, WIDTH - 48, 1080 - _EDGE - _TABLE)

    @property
    def size(self) -> float:
        """The size of a character on the stage."""
        return round(_FACE - 0.8 * self.footer)

    def face(self, x: float, size: float) -> Point:
        return x, self.edge - (cast.WAIST - 4) * size / cast.HEAD


def take_the_stage(canvas: Canvas, footer: float, room_name: str) -> Set:
    """Makes the stage the canvas's backdrop, and returns its layout."""
    canvas.backdrop = _stage(canvas.size, canvas.palette, canvas.margin, footer, room_name)
    return Set(footer)


@cached_backdrop
def _stage(size: tuple[int, int], palette: Palette, margin: float, footer: float, room_name: str) -> Surface:
    canvas, set_, sheet = Canvas(size, Words(), palette, margin=margin), Set(footer), blank_sheet(size)
    top, foot = (round(canvas.to_pixel((0, y))[1]) for y in (set_.edge, set_.strip.top))
    if palette.high_contrast:
        sheet.fill(palette.cloth)
    else:
        paint_scenery(sheet, rooms.shown(room_name), top, canvas.scale)
    line = max(1, round(_OUTLINE * canvas.scale))
    sheet.fill(palette.line if palette.high_contrast else DARK, (0, top, size[0], line))
    sheet.fill(palette.panel, (0, foot, size[0], size[1] - foot))
    return sheet


def draw_rays(canvas: Canvas, set_: Set, x: float) -> None:
    """Draws golden rays behind whoever stands at `x`."""
    if not canvas.palette.high_contrast:
        below = set_.edge - set_.face(x, set_.size)[1]
        canvas.put(_rays(canvas.scale, below), (x, set_.edge - (_RAY + below) / 2))


def draw_beam(canvas: Canvas, set_: Set, x: float) -> None:
    """Draws a spotlight from the top of the window down to the table at `x`."""
    if not canvas.palette.high_contrast:
        height = set_.edge - canvas.edges.top
        canvas.put(_beam(canvas.scale, height), (x, set_.edge - height / 2))


@cached_large
def _rays(scale: float, below: float) -> Surface:
    """The picture ends `below` its centre, where the table begins."""
    sheet = blank_sheet((round(2 * _RAY * scale), round((_RAY + below) * scale)), pygame.SRCALPHA)
    centre = Vector2(_RAY, _RAY) * scale
    for ray in range(0, _RAYS, 2):
        tips = (centre + Vector2(_RAY * scale, 0).rotate(360 * each / _RAYS) for each in (ray, ray + 1))
        pygame.draw.polygon(sheet, _GLOW, [centre, *tips])
    return sheet


@cached_large
def _beam(scale: float, height: float) -> Surface:
    widest = _BEAMS[0][0]
    sheet = blank_sheet((round(2 * widest * scale), round(height * scale)), pygame.SRCALPHA)
    for spread, light in _BEAMS:
        corners = (-80, 0), (80, 0), (spread, height), (-spread, height)
        pygame.draw.polygon(sheet, light, [((widest + x) * scale, y * scale) for x, y in corners])
    return sheet


def draw_mask(canvas: Canvas, colour: int, face: Point, size: float) -> None:
    """Draws a burglar's mask on a character."""
    unit, (across, down) = size / cast.HEAD, cast.CAST[colour].eyes
    height = _MASK * unit * max(1.15, across / _MASK_EYES)
    canvas.put(svg.drawing(canvas.scale, "props/mask", height), (face[0], face[1] + down * unit))
