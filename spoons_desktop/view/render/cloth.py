"""Paints tiled fabric and wallpaper, and the lamplight that falls on them."""

import pygame
from pygame import Rect, Surface

from spoons_desktop.view.render import svg
from spoons_desktop.view.render.cache import cached_backdrop
from spoons_desktop.view.render.palette import Palette
from spoons_desktop.view.render.scaling import resized
from spoons_desktop.view.render.sheets import blank_sheet

_WALLPAPER = 160  # the height of its tile
_BAND = 128  # pixels
_LAMP, _SHADE = (33, 19), 44  # the grid that the light is computed on, and its loss (of 255) at an edge


def swatch(scale: float, name: str, height: float) -> Surface:
    """Returns one tile of a pattern. Its height is whole pixels, or its edges would show as seams."""
    return svg.drawing(1, name, max(2, round(height * scale)))


def tile(sheet: Surface, picture: Surface, area: Rect) -> None:
    """Repeats `picture` over `area`, symmetrically about its middle."""
    clip, (width, height) = sheet.get_clip(), picture.size
    sheet.set_clip(area)
    columns = range(area.centerx % width - width, area.right, width)
    rows = range(area.centery % height - height, area.bottom, height)
    solid = Surface(picture.size, 0, 32)
    solid.blit(picture)
    sheet.fblits([(solid, (x, y)) for x in columns for y in rows])
    sheet.set_clip(clip)


def light(sheet: Surface) -> None:
    lamp = Surface(_LAMP, 0, 32)
    for x in range(lamp.width):
        for y in range(lamp.height):
            away = (2 * x / (lamp.width - 1) - 1) ** 2 + (2 * y / (lamp.height - 1) - 1) ** 2
            lamp.set_at((x, y), (round(255 - _SHADE * away),) * 3)
    column = resized(lamp, (lamp.width, sheet.height))
    for top in range(0, sheet.height, _BAND):  # Bands avoid a second picture the size of the window.
        band = column.subsurface(column.get_rect().clip(0, top, lamp.width, _BAND))
        wide = resized(band, (sheet.width, band.height))
        sheet.blit(wide, (0, top), special_flags=pygame.BLEND_RGB_MULT)


def wall(size: tuple[int, int], scale: float, palette: Palette) -> Surface:
    """Returns a new, unlit picture of the wallpaper, for the caller to paint on."""
    sheet = blank_sheet(size)
    if palette.high_contrast:
        sheet.fill(palette.cloth)
    else:
        tile(sheet, swatch(scale, "room/wallpaper", _WALLPAPER), sheet.get_rect())
    return sheet


@cached_backdrop
def plain_wall(size: tuple[int, int], scale: float, palette: Palette) -> Surface:
    """Returns the backdrop for a screen that sets none of its own."""
    sheet = wall(size, scale, palette)
    if not palette.high_contrast:
        light(sheet)
    return sheet
