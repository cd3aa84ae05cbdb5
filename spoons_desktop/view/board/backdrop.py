"""Paints what never moves, once: the room, the chairs, the table with its lane, the saucers and the plate."""

import math

import pygame
from pygame import Rect, Surface

from spoons_desktop.content import rooms
from spoons_desktop.content.rooms import Room
from spoons_desktop.i18n.words import Words
from spoons_desktop.view.art import cast
from spoons_desktop.view.art.scenery import paint_wall
from spoons_desktop.view.board.furnishings import GARLAND_HANGS, lay_props
from spoons_desktop.view.board.layout import LANE, Layout, Slab
from spoons_desktop.view.board.seats import draw_handle, draw_saucer
from spoons_desktop.view.render import cloth, ease, svg
from spoons_desktop.view.render.cache import cached_backdrop
from spoons_desktop.view.render.canvas import WIDTH, Canvas
from spoons_desktop.view.render.painter import Painter
from spoons_desktop.view.render.palette import DARK, MATS, Colour, Palette, mix
from spoons_desktop.view.render.scaling import resized
from spoons_desktop.view.render.sheets import blank_sheet

_RIM, _OUTLINE, _THICKNESS = 9, 4, 20  # of the table's edge
_ARROWS_EVERY, _ARROW = 58, 32
_TRIM = LANE + 3  # the height of its drawing
_PLATE_DRAWING = 2.12  # in radii
_CHAIR, _CHAIR_MIDDLE = 280, 70  # its height and its middle below the face, in a character's units
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_GARLAND_CROP = 90  # the height at which a garland's drawing is cut off
_FADED_BY, _FADING, _FADE_STEP = 740, 260, 20  # a garland's reach from the middle, its faint part, and a step
_VEIL = 170  # the opacity, of 255, of the plain colour that lies over the floor's pattern
_LIGHTS_DOWN = (170, 165, 185)  # what is left of the room's colours behind a crowd, which then stands out
_SHADOW = 34, (150, 140, 165)  # how far the table's shadow falls, and what it leaves of the floor's colour


@cached_backdrop
def backdrop(
    size: tuple[int, int],
    palette: Palette,
    margin: float,
    layout: Layout,
    colours: tuple[int, ...],
    room_name: str,
) -> Surface:
    """Returns the table's backdrop. It stays the same for a whole match, because it is slow to paint."""
    canvas, room = Canvas(size, Words(), palette, margin=margin), rooms.shown(room_name)
    sheet = blank_sheet(size)
    if palette.high_contrast:
        sheet.fill(palette.track)
        _paint_slabs(canvas, sheet, layout.table, palette.line)
        _paint_slabs(canvas, sheet, layout.table, palette.cloth, -_OUTLINE)
        _paint_lane(canvas, sheet, layout, palette.well, palette.line, palette.cloth)
    else:
        _paint_room(canvas, sheet, layout, room)
        for seat in layout.far_to_near:
            box, colour = layout.seats[seat], colours[seat]
            if box.mat and box.sits_beside:  # A chair would crowd the row.
                continue
            unit = box.size / cast.HEAD
            hidden = any(part.left < box.face[0] < part.right for part in (box.tray, box.keys))
            drawing = "room/chair-back" if hidden else "room/chair"  # Legs would poke out under a tray.
            chair = svg.drawing(canvas.scale, drawing, _CHAIR * unit, MATS[colour])
            canvas.put(chair, (box.face[0], box.face[1] + _CHAIR_MIDDLE * unit))
        _paint_on(sheet, canvas)
        _paint_table(canvas, sheet, layout, room)
        _lay_trim(canvas, layout, room)
        lay_props(canvas, layout, room)
    _lay_arrows(canvas, layout, palette.outline(room.colours.stitches))
    plate = svg.rasterise(*svg.source(room.picture("plate")), layout.plate * _PLATE_DRAWING * canvas.scale)
    canvas.put(plate, layout.middle.center)
    for box, colour in zip(layout.seats, colours, strict=True):
        draw_handle(canvas, box, colour)
        draw_saucer(canvas, box, colour)
    _paint_on(sheet, canvas)
    return sheet


def _paint_on(sheet: Surface, canvas: Canvas) -> None:
    """Adds what is on `canvas` to a backdrop, and clears the canvas."""
    Painter().paint(sheet, sheet, canvas.layers)
    canvas.begin()


def _paint_room(canvas: Canvas, sheet: Surface, layout: Layout, room: Room) -> None:
    horizon = round(canvas.to_pixel((0, layout.horizon))[1])
    paint_wall(sheet, room, horizon, bare=True)
    if room.frieze:
        _paint_garland(canvas, sheet, layout, room)
    floor = Rect(0, horizon, sheet.width, sheet.height - horizon)
    cloth.tile(sheet, _softened(cloth.swatch(canvas.scale, room.picture("floor"), room.floor_tile)), floor)
    sheet.fill(DARK, (0, horizon, sheet.width, max(1, round(_OUTLINE * canvas.scale))))
    if any(box.sits_beside for box in layout.seats):
        sheet.fill(_LIGHTS_DOWN, special_flags=pygame.BLEND_RGB_MULT)


def _paint_garland(canvas: Canvas, sheet: Surface, layout: Layout, room: Room) -> None:
    """Paints the garland. If heads reach up to it, it fades away before it gets to them."""
    (left, top, wide, _), body = svg.source(room.picture("frieze"))
    frieze = svg.rasterise((left, top, wide, _GARLAND_CROP), body, _GARLAND_CROP * canvas.scale)
    if any(box.mat and box.face[1] - box.size / 2 < canvas.edges.top + GARLAND_HANGS for box in layout.seats):
        fade = Surface((math.ceil(wide / _FADE_STEP), 1), pygame.SRCALPHA)
        for x in range(fade.width):
            away = abs(x + 0.5 - fade.width / 2) * _FADE_STEP
            fade.set_at((x, 0), (round(255 * ease.clamp((_FADED_BY - away) / _FADING)),) * 4)
        frieze.blit(resized(fade, frieze.size), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.put(frieze, (WIDTH / 2, canvas.edges.top + _GARLAND_CROP / 2))
    _paint_on(sheet, canvas)


def _softened(pattern: Surface) -> Surface:
    """Returns the pattern with less contrast, so that it does not compete with the faces in front of it."""
    soft = Surface(pattern.size, 0, 32)
    soft.blit(pattern)
    veil = Surface(pattern.size, pygame.SRCALPHA)
    veil.fill((*pygame.transform.average_color(pattern)[:3], _VEIL))
    soft.blit(veil)
    return soft


def _paint_table(canvas: Canvas, sheet: Surface, layout: Layout, room: Room) -> None:
    """Paints the table's shadow and edge, and adds the cloth through a stencil that leaves the lane out."""
    table, edge, lane = layout.table, room.colours.edge, room.colours.lane
    stencil, fabric = blank_sheet(sheet.size), blank_sheet(sheet.size)
    fabric.fill(_WHITE)
    _paint_slabs(canvas, fabric, table, _SHADOW[1], _SHADOW[0] / 2, _SHADOW[0])
    sheet.blit(fabric, special_flags=pygame.BLEND_RGB_MULT)
    _paint_slabs(canvas, sheet, table, DARK, 0, _THICKNESS)
    _paint_slabs(canvas, sheet, table, mix(edge, DARK, 0.38), -_OUTLINE, _THICKNESS)
    for inset, colour in ((0, DARK), (_OUTLINE, edge), (_OUTLINE + _RIM, _BLACK)):
        _paint_slabs(canvas, sheet, table, colour, -inset)
    _paint_lane(canvas, sheet, layout, lane, mix(lane, DARK, 0.6), _BLACK)
    _paint_slabs(canvas, stencil, table, _WHITE, -_OUTLINE - _RIM - 2)
    _paint_lane(canvas, stencil, layout, _BLACK, _BLACK, _WHITE)
    cloth.tile(fabric, cloth.swatch(canvas.scale, room.picture("cloth"), room.cloth_tile), fabric.get_rect())
    cloth.light(fabric)
    fabric.blit(stencil, special_flags=pygame.BLEND_RGB_MULT)
    sheet.blit(fabric, special_flags=pygame.BLEND_RGB_ADD)


def _paint_lane(
    canvas: Canvas, sheet: Surface, layout: Layout, paint: Colour, line: Colour, inside: Colour
) -> None:
    path = (Slab(layout.track.rect, *layout.track.bends),)
    for grown, colour in ((LANE / 2, line), (LANE / 2 - 3, paint), (3 - LANE / 2, line), (-LANE / 2, inside)):
        _paint_slabs(canvas, sheet, path, colour, grown)


def _paint_slabs(
    canvas: Canvas, sheet: Surface, slabs: tuple[Slab, ...], colour: Colour, grown: float = 0, drop: float = 0
) -> None:
    """Paints each slab, `grown` on every side and lowered by `drop`."""
    for slab in slabs:
        rect = canvas.pixels(slab.rect.inflate(2 * grown, 2 * grown).move(0, drop))
        far, near = (max(1, round((bend + grown) * canvas.scale)) for bend in slab[1:])
        for bend, y, top in (
            (far, rect.top + far, rect.top),
            (near, rect.bottom - near - 1, rect.bottom - near),
        ):
            for x, left in ((rect.left + bend, rect.left), (rect.right - bend - 1, rect.right - bend)):
                sheet.set_clip((left, top, bend, bend))
                pygame.draw.aacircle(sheet, colour, (x, y), bend)
            sheet.set_clip(None)
            pygame.draw.rect(sheet, colour, (rect.left + bend, top, rect.width - 2 * bend, bend))
        pygame.draw.rect(sheet, colour, (rect.left, rect.top + far, rect.width, rect.height - far - near))


def _lay_trim(canvas: Canvas, layout: Layout, room: Room) -> None:
    track, (view, body) = layout.track, svg.source(room.picture("trim"))
    count = round(track.length / (room.trim_pitch * _TRIM / view[3]))
    links: dict[int, Surface] = {}  # by heading
    for distance in (track.length * i / count for i in range(count)):
        if (heading := round(track.heading(distance))) not in links:
            links[heading] = svg.rasterise(view, body, _TRIM * canvas.scale, None, heading)
        canvas.put(links[heading], track.point(distance))


def _lay_arrows(canvas: Canvas, layout: Layout, thread: Colour) -> None:
    """Draws arrows along the lane, between the saucers."""
    track = layout.track
    for box, after in zip(layout.seats, (*layout.seats[1:], layout.seats[0]), strict=True):
        start, end = (each.saucer.height / 2 if each.side else 0 for each in (box, after))
        gap = (after.distance - box.distance) % track.length - start - end
        count = max(1, round(gap / _ARROWS_EVERY))
        for distance in (box.distance + start + gap * (i + 0.5) / count for i in range(count)):
            heading = round(track.heading(distance) / 5) * 5
            canvas.put(
                svg.drawing(canvas.scale, "props/chevron", _ARROW, thread, heading), track.point(distance)
            )
