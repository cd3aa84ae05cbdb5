"""A ribbon is an outlined band, such as an arm. It changes too often to cache, so it is painted directly."""

import math
from itertools import pairwise
from typing import ClassVar

import pygame
from pygame import Surface

from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import Colour

Rib = tuple[float, float, float, float]  # a point on the centre line, and the offset from it to an edge
_STREAK = -0.25, -0.58  # the edges of the shine, as shares of that offset


class Ribbon:
    __slots__ = ("_hash", "colour", "outer", "outline", "rough", "shine", "spine")
    hides_backdrop: ClassVar[bool] = False

    def __init__(
        self,
        spine: tuple[Rib, ...],
        colour: Colour,
        outline: Colour,
        outer: float,
        shine: Colour | None = None,
        rough: bool = False,
    ) -> None:
        """`outer` is the band's width with its outline, divided by its width without.

        `shine` is the colour of a streak along it. A `rough` ribbon has jagged edges, and is quicker.
        """
        self.shine, self.rough = shine, rough
        self.spine, self.colour, self.outline, self.outer = spine, colour, outline, outer
        self._hash = hash((spine[0], spine[-1]))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ribbon) and self.spine == other.spine and self.colour == other.colour

    def box(self) -> tuple[int, int, int, int]:
        xs, ys, dx, dy = zip(*self.spine, strict=True)
        middle, spill = (1 + self.outer) / 2, 0.75 * self._outline_width() + 3
        across, down = max(map(abs, dx)) * middle + spill, max(map(abs, dy)) * middle + spill
        left, top = int(min(xs) - across), int(min(ys) - down)
        return left, top, int(max(xs) + across) - left + 1, int(max(ys) + down) - top + 1

    def _outline_width(self) -> float:
        return max(2, (self.outer - 1) * math.hypot(*self.spine[0][2:]))

    def paint(self, target: Surface) -> None:
        middle = (1 + self.outer) / 2  # The outline hides the band's jagged edges, so is centred on them.
        edge = 1 if self.rough else middle
        left, right = self._fill(target, self.colour, edge, -edge)
        if self.shine:
            self._fill(target, self.shine, *_STREAK)
        if self.rough:
            self._fill(target, self.outline, 1, self.outer)
            self._fill(target, self.outline, -1, -self.outer)
        else:
            self._outline(target, left, right)

    def _fill(
        self, target: Surface, colour: Colour, start: float, end: float
    ) -> tuple[list[Point], list[Point]]:
        """Fills between two shares of the ribs' offsets, and returns the two edges."""
        left = [(x + dx * start, y + dy * start) for x, y, dx, dy in self.spine]
        right = [(x + dx * end, y + dy * end) for x, y, dx, dy in self.spine]
        pygame.draw.polygon(target, colour, left + right[::-1])
        return left, right

    def _outline(self, target: Surface, left: list[Point], right: list[Point]) -> None:
        thick = self._outline_width()
        line = pygame.draw.aaline
        was_steep, outline = None, self.outline
        for (a, b), (c, d) in pairwise(zip(left, right, strict=True)):
            across, down = abs(c[0] + d[0] - a[0] - b[0]), abs(c[1] + d[1] - a[1] - b[1])
            # pygame measures and ends a wide line along an axis. So a slanted line is too thin,
            # and there is a notch wherever the axis changes.
            width = round(thick * math.hypot(across, down) / ((across if across > down else down) or 1))
            line(target, outline, a, c, width)
            line(target, outline, b, d, width)
            steep = abs(c[1] - a[1]) > abs(c[0] - a[0]), abs(d[1] - b[1]) > abs(d[0] - b[0])
            if was_steep and steep != was_steep:
                pygame.draw.aacircle(target, outline, a, thick / 2)
                pygame.draw.aacircle(target, outline, b, thick / 2)
            was_steep = steep
