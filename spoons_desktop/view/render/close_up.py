"""Enlarges a part of a frame to fill the window.

The frame is painted on a spare sheet, and enlarged from there in tiles. So presses are read between one tile
and the next, and while the view stands still only the tiles that changed are enlarged again.
"""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import wait
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

import pygame
from pygame import Rect, Surface

from spoons_desktop.base.worker import PICTURE_WORKER
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.painter import Painter, grid_size
from spoons_desktop.view.render.scaling import resized
from spoons_desktop.view.render.sheets import blank_sheet

_TILE = 8  # a tile's side, in squares of the painter's grid
_PATIENCE = 0.001  # seconds


@dataclass(frozen=True, slots=True)
class Tile:
    hides_backdrop: ClassVar[bool] = True

    sheet: Surface
    source: tuple[int, int, int, int]
    box: tuple[int, int, int, int]
    smooth: bool
    version: int  # it goes up whenever the sheet changes under the tile

    def paint(self, target: Surface) -> None:
        source = Rect(self.source)
        if self.smooth:  # pygame blends towards the next pixel, so one more makes the tiles join
            source.size = source.width + 1, source.height + 1
        enlarge = resized if self.smooth else pygame.transform.scale
        part = self.sheet.subsurface(source.clip(self.sheet.get_rect()))
        if target.get_clip().contains(self.box) and target.get_masks() == part.get_masks():
            enlarge(part, self.box[2:], target.subsurface(self.box))
        else:
            target.blit(enlarge(part, self.box[2:]), self.box)


class CloseUp:
    def __init__(self) -> None:
        self._painter: Painter | None = None
        self._sheet = Surface((0, 0), 0, 32)
        self._versions: Counter[tuple[int, int]] = Counter()

    def prepare(self, canvas: Canvas) -> Iterator[object]:
        """Readies the spare sheet for a new picture, in steps. That takes too long to do in a race."""
        self._painter = None
        if self._sheet.size != canvas.size:
            sheet = PICTURE_WORKER.submit(blank_sheet, canvas.size)
            while not sheet.done():
                yield wait([sheet], _PATIENCE)
            if self._sheet.size != canvas.size:
                self._sheet = sheet.result()

    def enlarge(self, canvas: Canvas, zoom: float, anchor: Point, smoothed: float) -> None:
        """Replaces all that is on the canvas with a close-up of it.

        `anchor` is the point that stays where it is, in shares of the window's width and height. `smoothed`
        is the share of the tiles to smooth, which costs twice as much and shows only at rest.
        """
        changes = self._paint(canvas)
        sheet, window = self._sheet, self._sheet.get_rect()
        side = _TILE * grid_size(window.height)
        step = round(side / zoom)
        left, top = (
            int(share * length * (1 - step / side)) for share, length in zip(anchor, window.size, strict=True)
        )
        wide = side if smoothed else window.width  # Whole rows are quicker, and all change while it moves.
        canvas.layers = []
        for y, x in product(range(0, window.height, side), range(0, window.width, wide)):
            box = Rect(x, y, wide, side).clip(window)
            source = Rect(left + x * step // side, top + y * step // side, 0, 0)
            source.size = max(1, box.width * step // side), max(1, box.height * step // side)
            if source.inflate(2, 2).collidelist(changes) >= 0:
                self._versions[x, y] += 1
            place = x, y, box.width, box.height
            smooth = x < smoothed * window.width
            tile = Tile(sheet, (*source.topleft, *source.size), place, smooth, self._versions[x, y])
            canvas.layers.append((tile, place))

    def _paint(self, canvas: Canvas) -> list[Rect]:
        """Brings the spare sheet up to date, and returns what changed. It starts as a copy of the window."""
        if self._sheet.size != canvas.size:
            self._sheet, self._painter = blank_sheet(canvas.size), None
        self._painter = self._painter or canvas.painter.copy_to(self._sheet)
        self._painter.listen = canvas.listen
        self._painter.paint(self._sheet, canvas.current_backdrop(), canvas.layers)
        return self._painter.patches
