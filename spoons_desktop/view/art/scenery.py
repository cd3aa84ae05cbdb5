"""Paints a room from the front: behind a verdict or the standings, or small on a postcard."""

import re

import pygame
from pygame import BLEND_PREMULTIPLIED, FRect, Rect, Surface

from spoons_desktop.content import rooms
from spoons_desktop.content.rooms import Room
from spoons_desktop.i18n.words import Words
from spoons_desktop.view.art import props
from spoons_desktop.view.render import cloth, svg
from spoons_desktop.view.render.cache import cached_large
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ease import along
from spoons_desktop.view.render.palette import DARK
from spoons_desktop.view.render.sheets import blank_sheet

_TABLE_EDGE, _PLATE, _PROP, _SPOONS = 0.6, 0.62, 0.4, 5  # The first three are shares of its height.
_ORNAMENTS = re.compile("<!-- ornaments -->.*?<!-- /ornaments -->", re.DOTALL)


def paint_wall(sheet: Surface, room: Room, edge: int, bare: bool = False) -> None:
    """Paints the wall, cropped to fit, down to `edge` in pixels. A `bare` wall has no ornaments."""
    (left, top, wide, tall), body = svg.source(room.picture("scenery"))
    if bare:
        body = _ORNAMENTS.sub("", body)
    zoom = max(sheet.width / wide, edge / tall)
    shown = left + (wide - sheet.width / zoom) / 2, top + tall - edge / zoom, sheet.width / zoom, edge / zoom
    sheet.fill(room.colours.night)
    sheet.blit(svg.rasterise(shown, body, edge), special_flags=BLEND_PREMULTIPLIED)


def paint_scenery(sheet: Surface, room: Room, edge: int, scale: float) -> None:
    """Paints the wall down to the table's `edge` in pixels, and the cloth below."""
    paint_wall(sheet, room, edge)
    fabric = cloth.swatch(scale, room.picture("cloth"), room.cloth_tile)
    cloth.tile(sheet, fabric, Rect(0, edge, sheet.width, sheet.height - edge))


def name_of(words: Words, room: str) -> str:
    """Returns the room's translated name, or its folder's name if it has none."""
    return words(f"room.{room}") if words.has(f"room.{room}") else room


def draw_postcard(canvas: Canvas, room: str, area: FRect, dim: bool = False) -> None:
    canvas.put(_postcard(canvas.pixels(area).size, room, dim), area.center)


@cached_large
def _postcard(size: tuple[int, int], name: str, dim: bool) -> Surface:
    room, (width, height), sheet = rooms.shown(name), size, blank_sheet(size)
    edge = round(height * _TABLE_EDGE)
    paint_scenery(sheet, room, edge, height / 900)
    sheet.fill(DARK, (0, edge, width, max(1, height // 110)))

    def drawing(name: str, pixels: float) -> Surface:
        return svg.rasterise(*svg.source(room.picture(name)), pixels)

    def lay(picture: Surface, at: tuple[float, float]) -> None:
        sheet.blit(picture, picture.get_rect(center=at), special_flags=BLEND_PREMULTIPLIED)

    for prop, across in zip(room.props[1:], (0.15, 0.85), strict=False):
        lay(drawing(prop.picture, height * _PROP), (width * across, height * 0.72))
    centre, plate = (width / 2, height * 0.66), height * _PLATE
    lay(drawing("plate", plate), centre)
    for degrees in range(0, 360, 360 // _SPOONS):
        lay(props.spoon(1, round(plate * 0.3), degrees), along(centre, degrees, plate * 0.23))
    if dim:
        sheet.fill((176, 166, 190), special_flags=pygame.BLEND_RGB_MULT)
    card = Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(card, (255, 255, 255), card.get_rect(), border_radius=height // 22)
    card.blit(sheet, special_flags=pygame.BLEND_RGB_MULT)
    return card
