"""Puts a frame on the window, touching only what differs from the frame before.

Nothing is polled while pixels are being moved, so a short paint is also a fair one.
"""

import math
from collections import Counter
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from spoons_desktop.view.ink import Colour


@dataclass(frozen=True, slots=True)
class Ribbon:
    """An outlined band, painted straight onto the window: it changes too often to be worth a picture."""

    spine: tuple[tuple[float, float, float, float], ...]  # pixels along it, each with the step to its edge
    colour: Colour
    outline: Colour
    outer: float  # the outline's width over the band's

    def box(self) -> tuple[int, int, int, int]:
        xs, ys, dx, dy = zip(*self.spine, strict=True)
        reach = math.hypot(dx[0], dy[0]) * self.outer + 2
        left, top = int(min(xs) - reach), int(min(ys) - reach)
        return left, top, int(max(xs) + reach) - left + 1, int(max(ys) + reach) - top + 1

    def paint(self, target: Surface) -> None:
        for colour, width in ((self.outline, self.outer), (self.colour, 1)):
            left = [(x + dx * width, y + dy * width) for x, y, dx, dy in self.spine]
            right = [(x - dx * width, y - dy * width) for x, y, dx, dy in reversed(self.spine)]
            pygame.draw.polygon(target, colour, left + right)
            for edge in (left, right):
                pygame.draw.aalines(target, colour, False, edge)
        pygame.draw.line(target, self.colour, left[0], right[-1], 3)  # over the joint with the piece before


# A picture, a flat colour or a ribbon, and its left, top, width and height in pixels.
Layer = tuple[Surface | Colour | Ribbon, tuple[int, int, int, int]]

_MOST_PATCHES = 150


class Painter:
    def __init__(self) -> None:
        self._before: list[Layer] = []
        self._backdrop: Surface | None = None

    def forget(self) -> None:
        self._backdrop = None

    def paint(self, target: Surface, backdrop: Surface, layers: list[Layer]) -> bool:
        """Returns whether any pixel changed."""
        patches = self._changes(layers) if backdrop is self._backdrop else None
        self._before, self._backdrop = layers, backdrop
        if patches == []:
            return False
        boxes = [Rect(box) for _, box in layers]
        for patch in patches or [target.get_rect()]:
            target.set_clip(patch)
            target.blit(backdrop, patch, patch)
            for index in patch.collidelistall(boxes):
                content = layers[index][0]
                if isinstance(content, Surface):
                    target.blit(content, boxes[index], None, pygame.BLEND_PREMULTIPLIED)
                elif isinstance(content, Ribbon):
                    content.paint(target)
                else:
                    _fill(target, content, boxes[index].clip(patch))
        target.set_clip(None)
        return True

    def _changes(self, layers: list[Layer]) -> list[Rect] | None:
        """None if it is as quick to paint everything."""
        if layers == self._before:
            return []
        old, new = set(self._before), set(layers)
        changed = old ^ new
        if len(old) < len(self._before) or len(new) < len(layers):  # a layer drawn twice over itself
            before, after = Counter(self._before), Counter(layers)
            changed.update(before - after, after - before)
        stayed = ([layer for layer in frame if layer not in changed] for frame in (self._before, layers))
        # Layers that kept their place but changed order must be painted again too.
        changed.update([a for a, b in zip(*stayed, strict=True) if a != b])
        if len(changed) > 4 * _MOST_PATCHES:
            return None
        patches: list[Rect] = []
        for _, box in changed:
            patch = Rect(box)
            for index in reversed(patch.collidelistall(patches)):
                joined = patch.union(patches[index])
                if _area(joined) <= _area(patch) + _area(patches[index]):
                    patch = joined
                    del patches[index]
            patches.append(patch)
        return patches if len(patches) <= _MOST_PATCHES else None


def _fill(target: Surface, colour: Colour, rect: Rect) -> None:
    # SDL's plain fill writes past the processor's cache, so whatever is blended on it next must wait
    # for memory. Clamping from both sides gives the same pixels, in half the time overall.
    target.fill(colour, rect, pygame.BLEND_RGB_MIN)
    target.fill(colour, rect, pygame.BLEND_RGB_MAX)


def _area(rect: Rect) -> int:
    return rect.width * rect.height
