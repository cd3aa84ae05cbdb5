"""What never moves, painted once: the wall, the table with its passing line, the trays and the plate."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from spoons_desktop.view.art import cast, props
from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.seats import draw_tray
from spoons_desktop.view.render import boxes, cloth, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import DARK, WOOD, Ink, mix
from spoons_desktop.view.render.painter import Painter
from spoons_desktop.words import Words

_CORNER, _RIM, _EDGE = 210, 22, 16
_GINGHAM = 112
_ARROWS_EVERY, _ARROW, _ARROW_COLOUR = 58, 26, (104, 190, 178)
_MAT = (14, 98, 98)
_CLEAR_OF_PROMPTS = 1.3  # in heights of a face-up card
_CHAIR_DOWN = 35  # from a face to the middle of its chair, in the drawings' units


@lru_cache(maxsize=1)
def backdrop(
    size: tuple[int, int], ink: Ink, margin: float, layout: Layout, colours: tuple[int, ...]
) -> Surface:
    canvas = Canvas(size, Words(), ink, margin=margin)
    scale, table, track = canvas.scale, layout.table, layout.track
    sheet = cloth.wall(size, scale, ink)
    for box in layout.seats:
        if box.top and not box.stacked and not ink.stark:
            at = box.face[0], box.face[1] + _CHAIR_DOWN * box.size / cast.HEAD
            canvas.put(svg.drawing(scale, "room/chair", box.size * 0.9), at)
    canvas.box(table.move(0, _EDGE), mix(WOOD, DARK, 0.45), _CORNER, DARK, 5)
    canvas.box(table, ink.line if ink.stark else WOOD, _CORNER, DARK, 5)
    top = table.inflate(-2 * _RIM, -2 * _RIM)
    canvas.box(top, ink.track if ink.stark else DARK, _CORNER - _RIM)
    _paint(canvas, sheet)
    if not ink.stark:
        _lay_cloth(canvas, sheet, top.inflate(-8, -8))
        cloth.light(sheet)
    for box in layout.seats:
        mat = around(box.spot, layout.face_up * SHAPE, layout.face_up)
        canvas.box(mat, ink.track if ink.stark else _MAT, layout.face_up * 0.1, _ARROW_COLOUR, 2)
    count = round(track.length / _ARROWS_EVERY)
    for distance in (track.length * i / count for i in range(count)):
        (x, y), heading = track.point(distance), round(track.heading(distance) / 5) * 5
        near = (
            abs(x - b.spot[0]) < layout.face_up * _CLEAR_OF_PROMPTS and abs(y - b.spot[1]) < 60
            for b in layout.seats
        )
        if not any(near) and not layout.exit.inflate(40, 40).collidepoint(x, y):
            canvas.put(svg.drawing(scale, "props/chevron", _ARROW, _ARROW_COLOUR, heading), (x, y))
    for box, colour in zip(layout.seats, colours, strict=True):
        draw_tray(canvas, box, colour, True)
    canvas.put(props.plate(scale, layout.plate), layout.middle.center)
    _paint(canvas, sheet)
    return sheet


def _paint(canvas: Canvas, sheet: Surface) -> None:
    Painter().paint(sheet, sheet.copy(), canvas.layers)
    canvas.begin()


def _lay_cloth(canvas: Canvas, sheet: Surface, area: FRect) -> None:
    place = canvas.pixels(area)
    fabric = Surface(place.size, 0, 32)
    cloth.tile(fabric, cloth.swatch(canvas.scale, "room/gingham", _GINGHAM), fabric.get_rect())
    bend = round((_CORNER - _RIM - 4) * canvas.scale)
    stencil = boxes.in_one_piece(place.width, place.height, bend, (255, 255, 255), None, 0)
    stencil.blit(fabric, special_flags=pygame.BLEND_RGB_MULT)
    sheet.blit(stencil, place, None, pygame.BLEND_PREMULTIPLIED)
