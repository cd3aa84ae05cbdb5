"""What never moves on the table, painted once: the cloth, the passing line and the plate."""

from functools import lru_cache

import pygame
from pygame import Surface

from spoons_desktop.compat.table.layout import BEND, TRACK_WIDTH, Layout
from spoons_desktop.view.art import marks, props
from spoons_desktop.view.render import boxes
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.cloth import tablecloth
from spoons_desktop.view.render.ink import Ink
from spoons_desktop.view.render.painter import Painter
from spoons_desktop.view.render.pen import turned
from spoons_desktop.words import Words


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int], ink: Ink, layout: Layout) -> Surface:
    canvas, track = Canvas(size, Words(), ink), layout.track
    cloth = tablecloth(size, canvas.scale, ink)
    sheet = cloth.copy()
    canvas.box(track.rect.inflate(TRACK_WIDTH, TRACK_WIDTH), ink.track, BEND + TRACK_WIDTH / 2, ink.line, 3)
    island = track.rect.inflate(-TRACK_WIDTH, -TRACK_WIDTH)
    canvas.box(island, ink.line, BEND - TRACK_WIDTH / 2)
    count = round(track.length / 64)
    for distance in (track.length * i / count for i in range(count)):
        canvas.put(
            turned(marks.chevron(canvas.scale, 24, ink.line), track.heading(distance)), track.point(distance)
        )
    Painter().paint(sheet, cloth, canvas.layers)

    # The cloth shows again inside the line, through a hole with smooth corners.
    hole = canvas.pixels(island.inflate(-6, -6))
    bend = round((BEND - 3 - TRACK_WIDTH / 2) * canvas.scale)
    stencil = boxes.in_one_piece(hole.width, hole.height, bend, (255, 255, 255), None, 0)
    stencil.blit(cloth, (0, 0), hole, pygame.BLEND_RGB_MULT)
    sheet.blit(stencil, hole, None, pygame.BLEND_PREMULTIPLIED)

    plate = props.plate(canvas.scale, layout.plate)
    sheet.blit(
        plate, plate.get_rect(center=canvas.to_pixel(layout.middle.center)), None, pygame.BLEND_PREMULTIPLIED
    )
    return sheet
