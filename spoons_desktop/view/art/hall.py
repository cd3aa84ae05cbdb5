"""The room dressed for an occasion: bunting, a floor, and rays of light behind whoever matters."""

import pygame
from pygame import FRect, Rect, Surface

from spoons_desktop.view.render import cloth, svg
from spoons_desktop.view.render.cache import ground
from spoons_desktop.view.render.canvas import HEIGHT, WIDTH, Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import WOOD, Ink

_BUNTING, _SKIRTING = 90, 8
_RAYS = 2200
_RAYS_DRAWN_AT = 0.4  # pixels to a unit, at most: they are soft, and a large gradient is slow to rasterise


def dress(canvas: Canvas, floor: float, rays: Point | None = None, bunting: bool = True) -> None:
    """`floor` is the height at which the wall ends, and `rays` the point that they spread from."""
    canvas.backdrop = _hall(canvas.size, canvas.scale, canvas.ink, floor, rays, bunting)


def draw_floor(canvas: Canvas, floor: float) -> None:
    """Again, in front of something that stands behind it."""
    edges, ink = canvas.edges, canvas.ink
    canvas.fill(FRect(edges.x, floor, edges.width, edges.bottom - floor), ink.panel)
    canvas.fill(FRect(edges.x, floor, edges.width, _SKIRTING), ink.line if ink.stark else WOOD)


@ground
def _hall(
    size: tuple[int, int], scale: float, ink: Ink, floor: float, rays: Point | None, bunting: bool
) -> Surface:
    sheet = cloth.wall(size, scale, ink)
    if not ink.stark:
        cloth.light(sheet)
        if rays:
            sheet.blit(_rays(size, scale, rays), special_flags=pygame.BLEND_PREMULTIPLIED)
        if bunting:
            flags = svg.drawing(scale, "room/bunting", _BUNTING)
            for x in range(sheet.width // 2 % flags.width - flags.width, sheet.width, flags.width):
                sheet.blit(flags, (x, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
    top = round(sheet.height / 2 + (floor - HEIGHT / 2) * scale)
    sheet.fill(ink.panel, Rect(0, top, *size))
    sheet.fill(ink.line if ink.stark else WOOD, Rect(0, top, sheet.width, round(_SKIRTING * scale)))
    return sheet


def _rays(size: tuple[int, int], scale: float, centre: Point) -> Surface:
    """Only the part that the window shows."""
    (left, top, wide, tall), body = svg.source("room/rays")
    shown = FRect(0, 0, size[0] / scale * tall / _RAYS, size[1] / scale * tall / _RAYS)
    shown.center = left + wide / 2, top + tall / 2
    shown.move_ip((WIDTH / 2 - centre[0]) * tall / _RAYS, (HEIGHT / 2 - centre[1]) * tall / _RAYS)
    height = size[1] * min(1, _RAYS_DRAWN_AT / scale)
    return pygame.transform.smoothscale(svg.rasterise((*shown.topleft, *shown.size), body, height), size)
