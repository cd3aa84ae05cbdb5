"""Scenes draw on the canvas in design units, and it collects a list of layers in the window's pixels.

The design is 1920 by 1080 and sits in the middle of the window. A window of another shape shows more round
it, as far as `bounds`.
"""

import time
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, TypeVar

from pygame import FRect, Rect, Surface

from spoons_desktop.i18n.words import Words
from spoons_desktop.view.render import boxes, cache, cloth, fonts
from spoons_desktop.view.render.ease import Point, clamp
from spoons_desktop.view.render.painter import Layer, Painter, flattened
from spoons_desktop.view.render.palette import CREAM, USUAL, Colour, Palette

WIDTH, HEIGHT = 1920, 1080
SMALLEST_TEXT = 26
_REHEARSING = 0.002  # seconds in each frame in which a picture for later may be begun
_NARROWEST = 0.55  # the share of its width to which a line is condensed before it is cut
_SMALL_BOX = 40_000  # square design units, below which a box is drawn as one picture

T = TypeVar("T")
Align = Literal["left", "centre", "right"]
_ANCHORS = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True, slots=True)
class Written:
    """Records how one line of text was laid out, so that tests can check that it is legible."""

    text: str
    size: float
    colour: Colour
    layer: int
    squeeze: float
    cut: bool


class Canvas:
    def __init__(
        self,
        size: tuple[int, int],
        words: Words,
        palette: Palette = USUAL,
        still: bool = False,
        margin: float = 0,
        large_cards: bool = False,
    ) -> None:
        """`margin` is the share of each side that a TV may cut off. Only the backdrop is painted there."""
        self.size = size
        self.words = words
        self.palette = palette
        self.still = still  # whether the player asked for reduced motion
        self.margin = margin
        self.large_cards = large_cards  # whether the player asked for them
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT) * (1 - 2 * margin)
        self.edges = around((WIDTH / 2, HEIGHT / 2), size[0] / self.scale, size[1] / self.scale)
        self.bounds = self.edges.scale_by(1 - 2 * margin)
        self.origin = -self.edges.left * self.scale, -self.edges.top * self.scale
        self.listen: Callable[[], None] = lambda: None  # called often while a frame is composed
        self.painter = Painter()  # the one that painted the last frame
        self.layers: list[Layer] = []
        self.backdrop: Surface | None = None
        self.written: list[Written] | None = None  # Tests set this to a list to have it filled.
        self.hats: Mapping[int, str] = {}  # hat names, by character number
        self._warming = False
        self._spare = _REHEARSING  # the seconds that one step of a rehearsal may take
        self._groups: dict[Hashable, list[Layer]] = {}
        self._groups_before: dict[Hashable, list[Layer]] = {}

    def begin(self) -> None:
        self.layers, self.backdrop = [], None
        self._groups_before, self._groups = self._groups, {}
        if self.written is not None:
            self.written = []

    def set_hats(self, hats: Mapping[int, str]) -> None:
        """Sets the hat that each character wears in this frame. Call it after `begin`."""
        if hats != self.hats:
            self.hats, self._groups_before = hats, {}

    def current_backdrop(self) -> Surface:
        return self.backdrop or cloth.plain_wall(self.size, self.scale, self.palette)

    def group(
        self,
        key: Hashable,
        draw: Callable[[], None],
        flat: bool = False,
        kept: dict[Hashable, list[Layer]] | None = None,
    ) -> None:
        """Calls `draw`, or reuses its layers from the last frame if `key` is the same.

        `key` must hold everything that `draw` depends on. `flat` merges the layers into one picture, which
        suits many small ones that seldom change. `kept` is a longer-lived store, for something that
        alternates between a few looks.
        """
        before, after = (self._groups_before, self._groups) if kept is None else (kept, kept)
        layers = before.get(key) if self.written is None else None
        if layers is None:
            start = len(self.layers)
            draw()
            if flat and self.written is None:
                self.layers[start:] = flattened(self.layers[start:])
            layers = self.layers[start:]
        else:
            self.layers += layers
        if not self._warming:  # Those layers may be blanks, in place of pictures that are being made.
            after[key] = layers

    @contextmanager
    def warming_cache(self) -> Iterator[None]:
        """Discards whatever is drawn inside it, which leaves the pictures in the cache."""
        shown = self.layers, self.written, self.backdrop, self._warming
        self.layers, self.written, self._warming = [], None, True
        try:
            with cache.warming():
                yield
        finally:
            self.layers, self.written, self.backdrop, self._warming = shown

    def work_ahead(self, steps: Iterator[object], at_least: int = 1, seconds: float = _REHEARSING) -> None:
        """Takes `at_least` so many steps that make pictures for later, and more until `seconds` are up."""
        until, self._spare = time.perf_counter() + seconds, seconds
        with self.warming_cache():
            for taken, _ in enumerate(steps, 1):
                if taken >= at_least and time.perf_counter() >= until:
                    break
        self._spare = _REHEARSING

    def rehearse(self, draw: Callable[[], None]) -> Iterator[None]:
        """Makes the pictures that `draw` needs, for a few milliseconds at each step. It shows nothing."""
        finished = False
        while not finished:
            with self.warming_cache():
                finished = cache.draw_within(self._spare, draw)
            yield

    @contextmanager
    def shifted(self, across: float, down: float) -> Iterator[None]:
        """Moves whatever is drawn in here."""
        first, dx, dy = len(self.layers), round(across * self.scale), round(down * self.scale)
        yield
        if dx or dy:
            self.layers[first:] = [
                (what, (x + dx, y + dy, w, h)) for what, (x, y, w, h) in self.layers[first:]
            ]

    def progress(self, age: float, length: float) -> float:
        """Returns how far a motion has gone, from 0 to 1. With reduced motion it jumps to the end."""
        return float(age >= 0) if self.still else clamp(age / length)

    def to_design(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def to_pixel(self, at: Point) -> Point:
        return self.origin[0] + at[0] * self.scale, self.origin[1] + at[1] * self.scale

    def pixels(self, rect: FRect) -> Rect:
        x, y = self.to_pixel(rect.topleft)
        return Rect(round(x), round(y), round(rect.width * self.scale), round(rect.height * self.scale))

    def put(self, picture: Surface, centre: Point) -> None:
        self.listen()
        width, height = picture.size
        x = round(self.origin[0] + centre[0] * self.scale - width / 2)
        y = round(self.origin[1] + centre[1] * self.scale - height / 2)
        self.layers.append((picture, (x, y, width, height)))

    def fill(self, rect: FRect, colour: Colour) -> None:
        x, y, width, height = self.pixels(rect)
        self.layers.append((colour, (x, y, max(1, width), max(1, height))))

    def box(
        self, rect: FRect, colour: Colour, radius: float, edge: Colour | None = None, thick: float = 4
    ) -> None:
        x, y, width, height = self.pixels(rect)
        bend = max(1, min(round(radius * self.scale), width // 2, height // 2))
        line = max(1, round(thick * self.scale)) if edge else 0
        if rect.width * rect.height < _SMALL_BOX:
            self.layers.append((boxes.whole(width, height, bend, colour, edge, line), (x, y, width, height)))
        else:
            self.layers += boxes.pieces(Rect(x, y, width, height), bend, colour, edge, line)

    def panel(self, rect: FRect, edge: Colour | None = None, radius: float = 26) -> None:
        self.box(
            rect,
            self.palette.panel,
            radius,
            edge or self.palette.line,
            6 if self.palette.high_contrast else 4,
        )

    def cover(self, rect: FRect) -> None:
        """Marks the text under `rect` as hidden on purpose, so that legibility tests skip it."""
        if self.written:
            hidden = self.pixels(rect)
            self.written = [
                line for line in self.written if not hidden.colliderect(self.layers[line.layer][1])
            ]

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour = CREAM,
        align: Align = "centre",
        room: float = 1840,
        outlined: bool = False,
    ) -> FRect:
        """Draws one line, centred vertically on `at`. To fit `room` it shrinks, then narrows, then is cut."""
        natural, squeeze, cut = fonts.width(text, size), 1.0, False
        if natural > room:
            size = max(min(size, SMALLEST_TEXT), int(size * room / natural))
            while fonts.width(text, size) * _NARROWEST > room and len(text) > 1:
                text, cut = text[: min(len(text) - 2, 400)] + "…", True
            natural = fonts.width(text, size)
            squeeze = min(1.0, room / natural)
        width = natural * squeeze
        left = at[0] - width * _ANCHORS[align]
        if outlined:
            self.put(fonts.outline(self.scale, text, size, squeeze), (left + width / 2, at[1]))
        if self.written is not None:
            self.written.append(Written(text, size, colour, len(self.layers), squeeze, cut))
        self.put(fonts.lettering(self.scale, text, size, colour, squeeze), (left + width / 2, at[1]))
        return FRect(left, at[1] - size * fonts.LINE / 2, width, size * fonts.LINE)

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float,
        colour: Colour = CREAM,
        align: Align = "centre",
        outlined: bool = False,
    ) -> None:
        """Draws wrapped text, centred vertically in `rect`."""
        lines = fonts.wrap(text, size, rect.width)
        while len(lines) * size * fonts.LINE > rect.height and size > SMALLEST_TEXT:
            size -= 1
            lines = fonts.wrap(text, size, rect.width)
        most = max(1, int(rect.height / (size * fonts.LINE)))
        if len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        x = rect.left + rect.width * _ANCHORS[align]
        for line, y in spread(lines, rect.centery, size * fonts.LINE):
            self.text(line, (x, y), size, colour, align, rect.width, outlined)


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def spread(things: Sequence[T], middle: float, pitch: float) -> list[tuple[T, float]]:
    """Pairs each thing with its coordinate in a row or column that is centred on `middle`."""
    return [(thing, middle + pitch * (index - (len(things) - 1) / 2)) for index, thing in enumerate(things)]


def spread_in_rows(count: int, across: int, middle: float, pitch: float) -> list[tuple[int, float]]:
    """Returns the row number and the x of each of `count` things, in centred rows of at most `across`."""
    rows = (range(count)[first : first + across] for first in range(0, count, max(1, across)))
    return [(number, x) for number, row in enumerate(rows) for _, x in spread(row, middle, pitch)]
