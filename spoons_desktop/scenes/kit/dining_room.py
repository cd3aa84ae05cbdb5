"""The ground of the screens that lead to a match: a wall with bunting, and long tables along it."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from spoons_desktop.view.art import cloth, svg
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import CREAM, DARK, WOOD, Ink, mix

_BUNTING, _GINGHAM = 110, 112  # the heights of their tiles
_OUTLINE, _HEM = 6, 9
_FAR_TABLE = 132  # from its back edge to its hem
_FLOOR = mix(WOOD, DARK, 0.8)


def draw_room(canvas: Canvas, *tables: float, bunting: float | None = None) -> None:
    """`tables` are the heights of their back edges, the farthest first. The nearest runs off the screen."""
    edges = tuple(round(canvas.to_pixel((0, edge))[1]) for edge in tables)
    string = None if bunting is None else round(canvas.to_pixel((0, bunting))[1])
    canvas.backdrop = _room(canvas.size, canvas.scale, canvas.ink, edges, string)


@lru_cache(maxsize=1)
def _room(
    size: tuple[int, int], scale: float, ink: Ink, edges: tuple[int, ...], string: int | None
) -> Surface:
    sheet, (width, height) = cloth.wall(size, scale, ink), size
    line, hem = max(1, round(_OUTLINE * scale)), max(1, round(_HEM * scale))
    if string is not None and not ink.stark:
        flags = svg.drawing(scale, "room/bunting", _BUNTING)
        for x in range(width // 2 % flags.width - flags.width, width, flags.width):
            sheet.blit(flags, (x, string), special_flags=pygame.BLEND_PREMULTIPLIED)
    for edge in edges:
        top = Rect(0, edge, width, height - edge if edge == edges[-1] else round(_FAR_TABLE * scale))
        if ink.stark:
            sheet.fill(ink.well, top)
        else:
            sheet.fill(_FLOOR, (0, edge, width, height - edge))
            cloth.tile(sheet, cloth.swatch(scale, "room/gingham", _GINGHAM), top)
            sheet.fill(CREAM, (0, top.bottom, width, hem))
        sheet.fill(ink.line if ink.stark else DARK, (0, edge, width, line))
    if not ink.stark:
        cloth.light(sheet)
    return sheet
