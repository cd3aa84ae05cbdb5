"""An outlined band, painted straight onto the window: it changes too often to be worth a picture."""

import math

import pygame
from pygame import Surface

from spoons_desktop.view.ink import Colour

Rib = tuple[float, float, float, float]  # a pixel along the middle, and the step from it to an edge

_THICK = 22  # pixels from the middle to an edge, past which the outline's own steps would show


class Ribbon:
    __slots__ = ("_hash", "colour", "outer", "outline", "spine")

    def __init__(self, spine: tuple[Rib, ...], colour: Colour, outline: Colour, outer: float) -> None:
        """`outer` is the outline's width over the band's."""
        self.spine, self.colour, self.outline, self.outer = spine, colour, outline, outer
        self._hash = hash((spine, colour))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ribbon) and (self.spine, self.colour) == (other.spine, other.colour)

    def box(self) -> tuple[int, int, int, int]:
        xs, ys, dx, dy = zip(*self.spine, strict=True)
        reach = math.hypot(dx[0], dy[0]) * self.outer + 2
        left, top = int(min(xs) - reach), int(min(ys) - reach)
        return left, top, int(max(xs) + reach) - left + 1, int(max(ys) + reach) - top + 1

    def paint(self, target: Surface) -> None:
        thick = math.hypot(*self.spine[0][2:]) > _THICK
        for colour, width in ((self.outline, self.outer), (self.colour, 1)):
            left = [(x + dx * width, y + dy * width) for x, y, dx, dy in self.spine]
            right = [(x - dx * width, y - dy * width) for x, y, dx, dy in reversed(self.spine)]
            pygame.draw.polygon(target, colour, left + right)
            for edge in (left, right) if thick or width == 1 else ():
                pygame.draw.aalines(target, colour, False, edge)
        pygame.draw.line(target, self.colour, left[0], right[-1], 3)  # over the joint with the piece before
