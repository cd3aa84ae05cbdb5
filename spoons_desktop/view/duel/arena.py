"""Paints the tug's setting: the room, lit in the two players' colours, and the table in front of them."""

import pygame
from pygame import Rect, Surface, Vector2

from spoons_desktop.content import rooms
from spoons_desktop.i18n.words import Words
from spoons_desktop.view.art.scenery import paint_wall
from spoons_desktop.view.render import cloth, svg
from spoons_desktop.view.render.cache import cached_backdrop, cached_large
from spoons_desktop.view.render.canvas import WIDTH, Canvas
from spoons_desktop.view.render.palette import DARK, SEATS, Palette, mix
from spoons_desktop.view.render.scaling import resized
from spoons_desktop.view.render.sheets import blank_sheet

EDGE = 800  # where the table begins
_FOCUS, _RAYS = (WIDTH / 2, 600), 28
_PLATE, _PLATE_Y = (380, 130), 935
_DIM = (104, 84, 130)


def take_the_arena(canvas: Canvas, room: str, colours: tuple[int, int]) -> None:
    canvas.backdrop = _wall(canvas.size, canvas.palette, canvas.margin, room, colours)


def draw_table(canvas: Canvas, room: str) -> None:
    """The table is a layer and no part of the backdrop, so that the loser can fall behind it."""
    table = _table(canvas.size, canvas.palette, canvas.margin, room)
    canvas.layers.append((table, (0, canvas.size[1] - table.height, *table.size)))


@cached_backdrop
def _wall(
    size: tuple[int, int], palette: Palette, margin: float, room: str, colours: tuple[int, int]
) -> Surface:
    canvas, sheet = Canvas(size, Words(), palette, margin=margin), blank_sheet(size)
    sheet.fill(palette.cloth)
    if palette.high_contrast:
        return sheet
    paint_wall(sheet, rooms.shown(room), round(canvas.to_pixel((0, EDGE))[1]) + 1)
    sheet.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
    light, focus = blank_sheet(size), Vector2(canvas.to_pixel(_FOCUS))
    for ray in range(_RAYS):
        tips = [focus + Vector2(0, -2 * max(size)).rotate(360 * each / _RAYS) for each in (ray, ray + 1)]
        paint = mix((0, 0, 0), SEATS[colours[ray < _RAYS // 2]], 0.5 if ray % 2 else 0.34)
        pygame.draw.polygon(light, paint, [focus, *tips])
        pygame.draw.aaline(light, paint, focus, tips[0], 2)
    sheet.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    return sheet


@cached_large
def _table(size: tuple[int, int], palette: Palette, margin: float, name: str) -> Surface:
    canvas, room = Canvas(size, Words(), palette, margin=margin), rooms.shown(name)
    top, scale = round(canvas.to_pixel((0, EDGE))[1]), canvas.scale
    sheet = blank_sheet((size[0], size[1] - top))
    sheet.fill(palette.panel)
    if not palette.high_contrast:
        cloth.tile(sheet, cloth.swatch(scale, room.picture("cloth"), room.cloth_tile), sheet.get_rect())
        plate = svg.rasterise(*svg.source(room.picture("plate")), _PLATE[0] * scale)
        plate = resized(plate, [side * scale for side in _PLATE])
        at = plate.get_rect(center=(size[0] / 2, (_PLATE_Y - EDGE) * scale))
        sheet.blit(plate, at, special_flags=pygame.BLEND_PREMULTIPLIED)
    sheet.fill(palette.outline(DARK), Rect(0, 0, size[0], max(1, round(10 * scale))))
    opaque = Surface(sheet.size, pygame.SRCALPHA)
    opaque.blit(sheet)
    return opaque
