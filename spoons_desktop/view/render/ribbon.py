"""An outlined band, painted straight onto the window: it changes too often to be worth a picture."""

import math

import pygame
from pygame import Surface

from spoons_desktop.view.render.ink import Colour

Rib = tuple[float, float, float, float]  # a pixel along the middle, and the step from it to an edge


class Ribbon:
    __slots__ = ("_hash", "colour", "outer", "outline", "smooth", "spine")

    def __init__(
        self, spine: tuple[Rib, ...], colour: Colour, outline: Colour, outer: float, smooth: bool = True
    ) -> None:
        """`outer` is the outline's width over the band's. Smoothing its edges takes a third of the time."""
        self.spine, self.colour, self.outline, self.outer, self.smooth = spine, colour, outline, outer, smooth
        self._hash = hash((spine[0], spine[-1]))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Ribbon)
            and self.spine == other.spine
            and (self.colour, self.smooth) == (other.colour, other.smooth)
        )

    def box(self) -> tuple[int, int, int, int]:
        xs, ys, dx, dy = zip(*self.spine, strict=True)
        reach = math.hypot(dx[0], dy[0]) * self.outer + 2
        left, top = int(min(xs) - reach), int(min(ys) - reach)
        return left, top, int(max(xs) + reach) - left + 1, int(max(ys) + reach) - top + 1

    def paint(self, target: Surface) -> None:
        spine = self.spine
        for colour, width in ((self.outline, self.outer), (self.colour, 1.0)):
            left, right = [], []
            for x, y, dx, dy in spine:
                left.append((x + dx * width, y + dy * width))
                right.append((x - dx * width, y - dy * width))
            pygame.draw.polygon(target, colour, left + right[::-1])
            if self.smooth:
                pygame.draw.aalines(target, colour, False, left)
                pygame.draw.aalines(target, colour, False, right)
        pygame.draw.line(target, self.colour, left[0], right[0], 3)  # over the joint with the piece before
