"""Puts a frame on the window, touching only what differs from the frame before.

Presses are read between one layer and the next, so they are timed well even if painting is slow.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate, filterfalse
from operator import itemgetter
from typing import ClassVar, Protocol

import pygame
from pygame import Rect, Surface

from spoons_desktop.view.render.palette import Colour


class Shape(Protocol):
    """Something that paints itself within the target's clip, such as a ribbon."""

    hides_backdrop: ClassVar[bool]  # whether a frame that begins with such shapes is wholly covered by them

    def paint(self, target: Surface) -> None: ...


# A layer is a picture, a flat colour or a shape, with its left, top, width and height in pixels.
Layer = tuple[Surface | Colour | Shape, tuple[int, int, int, int]]

_LARGEST_PATCH = 400_000  # pixels, so that no patch takes long to paint
_ALIGNED = 4  # pixels
_ROWS = 40  # Changes are tracked on a grid of square tiles with this many rows.


class Painter:
    def __init__(self) -> None:
        self.patches: list[Rect] = []  # what the last paint touched; no two overlap
        self.listen: Callable[[], None] = lambda: None  # called often while pixels are being moved
        self._before: list[Layer] = []
        self._backdrop: Surface | None = None
        self._target: Surface | None = None

    def forget(self) -> None:
        self._backdrop = None

    def copy_to(self, sheet: Surface) -> "Painter":
        """Copies the last frame to `sheet`, and returns a painter that carries on from it there."""
        heir = Painter()
        if self._backdrop and self._target and self._target.size == sheet.size:
            sheet.blit(self._target)
            heir._before, heir._backdrop = self._before, self._backdrop
        return heir

    def paint(self, target: Surface, backdrop: Surface, layers: list[Layer]) -> bool:
        """Returns whether any pixel changed."""
        afresh = backdrop is not self._backdrop
        changed = set() if afresh else self._changes(layers)
        self._before, self._backdrop, self._target = layers, backdrop, target
        self.patches = patches = _cover(
            target.size, [(backdrop, (0, 0, *target.size))] if afresh else changed
        )
        if not patches:
            return False
        for patch in () if backdrop is target or _hides_backdrop(layers) else patches:
            _copy(target, backdrop, patch)
            self.listen()
        boxes = list(map(Rect, map(itemgetter(1), layers)))
        for index in sorted(set().union(*(patch.collidelistall(boxes) for patch in patches))):
            layer, box = layers[index], boxes[index]
            content = layer[0]
            self.listen()
            # What changed lies wholly within the patches, so it is painted in one piece.
            whole = afresh or layer in changed
            if whole and isinstance(content, Surface):
                target.blit(content, box, None, pygame.BLEND_PREMULTIPLIED)
                continue
            for part in [box] if whole else [box.clip(patches[i]) for i in box.collidelistall(patches)]:
                if isinstance(content, Surface):
                    target.blit(content, part, part.move(-box.x, -box.y), pygame.BLEND_PREMULTIPLIED)
                elif not isinstance(content, tuple):
                    target.set_clip(part)
                    content.paint(target)
                    target.set_clip(None)
                else:
                    _fill(target, content, part.clip(target.get_rect()))
        return True

    def _changes(self, layers: list[Layer]) -> set[Layer]:
        if layers == self._before:
            return set()
        old, new = set(self._before), set(layers)
        changed = old ^ new
        if len(old) < len(self._before) or len(new) < len(layers):  # Some layer is drawn twice in one place.
            changed.update(layer for layer, _ in Counter(self._before).items() ^ Counter(layers).items())
        was, now = (list(filterfalse(changed.__contains__, frame)) for frame in (self._before, layers))
        if was != now:  # layers that kept their place but changed order must be painted again too
            changed.update(_reordered(was, now))
        return changed


def _reordered(was: list[Layer], now: list[Layer]) -> list[Layer]:
    """Returns a few layers without which the two orders are the same, and not all that those have passed."""
    unlike = [index for index, layer in enumerate(was) if layer != now[index]]
    was, now = (frame[unlike[0] : unlike[-1] + 1] for frame in (was, now))
    place = {layer: index for index, layer in enumerate(was)}
    if len(place) < len(was):  # A layer that is drawn twice has no one place in the order.
        return was
    order = [place[layer] for layer in now]
    raised = [index for index, most in zip(order, accumulate(order, max), strict=True) if index < most]
    order.reverse()
    lowered = [index for index, least in zip(order, accumulate(order, min), strict=True) if index > least]
    return [was[index] for index in min(raised, lowered, key=len)]


def flattened(layers: list[Layer]) -> list[Layer]:
    """Merges the layers into one, if they are all pictures and flat colours."""
    parts = [(content, Rect(box)) for content, box in layers if isinstance(content, Surface | tuple)]
    if len(parts) < max(2, len(layers)):
        return layers
    whole = parts[0][1].unionall([box for _, box in parts])
    sheet = Surface(whole.size, pygame.SRCALPHA)
    for content, box in parts:
        if isinstance(content, Surface):
            sheet.blit(content, box.move(-whole.x, -whole.y), None, pygame.BLEND_PREMULTIPLIED)
        else:
            sheet.fill(content, box.move(-whole.x, -whole.y))
    return [(sheet, (whole.x, whole.y, whole.width, whole.height))]


def _hides_backdrop(layers: list[Layer]) -> bool:
    return any(not isinstance(first, Surface | tuple) and first.hides_backdrop for first, _ in layers[:1])


def grid_size(height: int) -> int:
    """Returns the side in pixels of the squares on which changes are tracked, in a window this high."""
    return -(-height // _ROWS)


def _cover(size: tuple[int, int], layers: Iterable[Layer]) -> list[Rect]:
    """Returns rectangles that cover these layers and do not overlap. Each row of tiles is a bit mask."""
    width, height = size
    tile = grid_size(height)
    rows, on_screen = [0] * (_ROWS + 1), (2 << (width - 1) // tile) - 1
    for _, (x, y, wide, tall) in layers:
        if x < width and y < height and x + wide > 0 and y + tall > 0:
            bits = (2 << (x + wide - 1) // tile) - (1 << x // tile if x > 0 else 1) & on_screen
            bottom = y + tall if y + tall < height else height
            for row in range(y // tile if y > 0 else 0, (bottom - 1) // tile + 1):
                rows[row] |= bits
    patches: list[Rect] = []
    growing: dict[int, Rect] = {}
    for row, bits in enumerate(rows):
        above, growing = growing, {}
        while bits:
            first = bits & -bits
            run = bits & ~(bits + first)
            bits ^= run
            if (patch := above.get(run)) is None or patch.width * patch.height > _LARGEST_PATCH:
                patch = Rect((first.bit_length() - 1) * tile, row * tile, run.bit_count() * tile, 0)
                patches.append(patch)
            patch.height += tile
            growing[run] = patch
    return [patch.clip(0, 0, width, height) for patch in patches]


def _copy(target: Surface, backdrop: Surface, rect: Rect) -> None:
    # SDL copies rows that start on a 16-byte boundary past the processor's cache, as it fills them.
    # Starting one pixel in is about four times as fast, counting what is blended on top.
    if rect.x % _ALIGNED == 0:
        target.blit(backdrop, rect, (rect.x, rect.y, 1, rect.height))
        rect = Rect(rect.x + 1, rect.y, rect.width - 1, rect.height)
    target.blit(backdrop, rect, rect)


def _fill(target: Surface, colour: Colour, rect: Rect) -> None:
    # SDL's plain fill writes past the processor's cache, so whatever is blended on it next must wait
    # for memory. Clamping from both sides gives the same pixels, in half the time overall.
    target.fill(colour, rect, pygame.BLEND_RGB_MIN)
    target.fill(colour, rect, pygame.BLEND_RGB_MAX)
