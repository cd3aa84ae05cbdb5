"""The rooms behind the menus: a hall with a bare floor, and a dining room with tables along its wall.

Every `floor` and `table` is a y coordinate in design units.
"""

import pygame
from pygame import FRect, Rect, Surface

from spoons_desktop.view.render import cloth, svg
from spoons_desktop.view.render.cache import cached_backdrop
from spoons_desktop.view.render.canvas import HEIGHT, WIDTH, Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import DARK, WOOD, Palette
from spoons_desktop.view.render.scaling import resized

MENU_TABLE = 944  # the back edge of the table at the foot of most menus
_HALL_BUNTING, _MENU_BUNTING, _GINGHAM = 90, 110, 112  # the heights of their tiles
_SKIRTING, _OUTLINE, _HEM = 8, 6, 16
_FAR_TABLE_DEPTH, _MENU_SHADE = 132, (226, 226, 226)
_RAYS = 2200
_RAYS_MAX_SCALE = 0.4  # pixels per design unit. The rays are soft, and a large gradient is slow to rasterise.


def draw_hall(canvas: Canvas, floor: float, rays: Point | None = None, bunting: bool = False) -> None:
    """Sets the backdrop to a wall and a floor. Rays of light spread from the point `rays`."""
    canvas.backdrop = _hall(canvas.size, canvas.scale, canvas.palette, floor, rays, bunting)


def draw_floor(canvas: Canvas, floor: float) -> None:
    """Draws the hall's floor again, to hide the foot of something that stands behind it."""
    edges, palette = canvas.edges, canvas.palette
    canvas.fill(FRect(edges.x, floor, edges.width, edges.bottom - floor), palette.panel)
    canvas.fill(FRect(edges.x, floor, edges.width, _SKIRTING), palette.outline(WOOD))


def draw_tables(canvas: Canvas, *tables: float, for_menu: bool = False) -> None:
    """Sets the backdrop to long tables, given farthest first. The nearest runs off the screen."""
    edges = tuple(round(canvas.to_pixel((0, edge))[1]) for edge in tables)
    canvas.backdrop = _dining_room(canvas.size, canvas.scale, canvas.palette, edges, for_menu)


def draw_menu_room(canvas: Canvas, table: float = MENU_TABLE) -> None:
    """Sets the backdrop to bunting over one table, whose cloth is shaded so that buttons stand out."""
    draw_tables(canvas, table, for_menu=True)


@cached_backdrop
def _hall(
    size: tuple[int, int], scale: float, palette: Palette, floor: float, rays: Point | None, bunting: bool
) -> Surface:
    sheet = cloth.wall(size, scale, palette)
    if not palette.high_contrast:
        cloth.light(sheet)
        if rays:
            sheet.blit(_rays(size, scale, rays), special_flags=pygame.BLEND_PREMULTIPLIED)
        if bunting:
            _paint_bunting(sheet, scale, _HALL_BUNTING)
    top = round(sheet.height / 2 + (floor - HEIGHT / 2) * scale)
    sheet.fill(palette.panel, Rect(0, top, *size))
    sheet.fill(palette.outline(WOOD), Rect(0, top, sheet.width, round(_SKIRTING * scale)))
    return sheet


@cached_backdrop
def _dining_room(
    size: tuple[int, int], scale: float, palette: Palette, edges: tuple[int, ...], for_menu: bool
) -> Surface:
    sheet, (width, height) = cloth.wall(size, scale, palette), size
    line = max(1, round(_OUTLINE * scale))
    for edge in edges:
        nearest = edge == edges[-1]
        top = Rect(0, edge, width, height - edge if nearest else round(_FAR_TABLE_DEPTH * scale))
        if palette.high_contrast:
            sheet.fill(palette.well, top)
        else:
            cloth.tile(sheet, cloth.swatch(scale, "room/gingham", _GINGHAM), top)
            if for_menu:
                sheet.fill(_MENU_SHADE, top, pygame.BLEND_RGB_MULT)
                _paint_bunting(sheet, scale, _MENU_BUNTING)
            if not nearest:
                _paint_hem(sheet, top.bottom, max(1, round(_HEM * scale)), line)
        sheet.fill(palette.outline(DARK), (0, edge, width, line))
    if not palette.high_contrast:
        cloth.light(sheet)
    if for_menu:  # the lamplight does not dim this table's outline
        sheet.fill(palette.outline(DARK), (0, edges[0], width, line))
    return sheet


def _paint_bunting(sheet: Surface, scale: float, height: float) -> None:
    flags = svg.drawing(scale, "room/bunting", height)
    for x in range(sheet.width // 2 % flags.width - flags.width, sheet.width, flags.width):
        sheet.blit(flags, (x, 0), special_flags=pygame.BLEND_PREMULTIPLIED)


def _paint_hem(sheet: Surface, y: int, radius: int, line: int) -> None:
    """Paints a row of outlined scallops, each in the colour of the cloth above it."""
    for x in range(0, sheet.width + radius, 2 * radius):
        outer = radius + line / 2
        pygame.draw.aacircle(sheet, DARK, (x, y), outer, draw_bottom_left=True, draw_bottom_right=True)
        colour = sheet.get_at((min(x, sheet.width - 1), y - radius))
        pygame.draw.aacircle(sheet, colour, (x, y - 1), radius - line / 4)


def _rays(size: tuple[int, int], scale: float, centre: Point) -> Surface:
    """Rasterises only the part of the rays that the window shows."""
    (left, top, wide, tall), body = svg.source("room/rays")
    shown = FRect(0, 0, size[0] / scale * tall / _RAYS, size[1] / scale * tall / _RAYS)
    shown.center = left + wide / 2, top + tall / 2
    shown.move_ip((WIDTH / 2 - centre[0]) * tall / _RAYS, (HEIGHT / 2 - centre[1]) * tall / _RAYS)
    height = size[1] * min(1, _RAYS_MAX_SCALE / scale)
    return resized(svg.rasterise((*shown.topleft, *shown.size), body, height), size)
