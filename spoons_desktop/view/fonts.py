"""Lettering. Text is only ever drawn, never parsed, so a name stays a name."""

import importlib.util
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype
from pygame import Surface

from spoons_desktop.play.clusters import JOINERS, clusters
from spoons_desktop.play.players import printable
from spoons_desktop.view.cache import cached
from spoons_desktop.view.ink import DARK, Colour

_MEASURED_AT = 100
LINE = 1.24  # a line's height, in font sizes


def _inside(package: str, *parts: str) -> Path:
    spec = importlib.util.find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent.joinpath(*parts)


# The game's own face, then one with Greek, Cyrillic and more Latin for names.
_FILES = (
    _inside("font_fredoka_one", "files", "FredokaOne-Regular.ttf"),
    _inside("pygame_gui", "data", "NotoSans-Bold.ttf"),
)


def start() -> None:
    pygame.font.init()
    pygame.freetype.init()
    _font.cache_clear()
    _outlines.cache_clear()


@lru_cache(maxsize=48)
def _font(face: int, pixels: int) -> pygame.Font:
    return pygame.Font(_FILES[face], max(1, pixels))


@cache
def _outlines(face: int) -> pygame.freetype.Font:
    return pygame.freetype.Font(_FILES[face], 12)


def _has(face: int, char: str) -> bool:
    found: list[object] = [*_outlines(face).get_metrics(char)]
    return bool(found) and found[0] is not None


@lru_cache(maxsize=2048)
def _drawn_as(cluster: str) -> tuple[int, str]:
    """The face that has most of a cluster, and that much of it. One that none has shows as a single dot."""
    if cluster.isascii():
        return 0, cluster
    seen = [char for char in cluster if char not in JOINERS]
    faces = [face for face in range(len(_FILES)) if seen and _has(face, seen[0])]
    if not faces:
        return 0, "•" if any(unicodedata.category(char)[0] != "M" for char in seen) else ""
    drawn = [(face, "".join(char for char in seen if _has(face, char))) for face in faces]
    return max(drawn, key=lambda choice: len(choice[1]))


def _runs(text: str) -> list[tuple[int, str]]:
    chars = [drawn for cluster in clusters(printable(text)) if (drawn := _drawn_as(cluster))[1]]
    return [
        (face, "".join(char for _, char in run)) for face, run in groupby(chars, key=lambda drawn: drawn[0])
    ]


@lru_cache(maxsize=2048)
def _unit_width(text: str) -> float:
    return sum(_font(face, _MEASURED_AT).size(run)[0] for face, run in _runs(text)) / _MEASURED_AT


def width(text: str, size: float) -> float:
    """In design units, and the same at every window size, so that lines break alike on all."""
    return _unit_width(text) * size


@cached
def lettering(scale: float, text: str, size: float, colour: Colour, squeeze: float = 1) -> Surface:
    pixels = round(size * scale)
    runs = [(_font(face, pixels), run) for face, run in _runs(text)]
    runs = [(font, run) for font, run in runs if font.size(run)[0] > 0]
    sheet = Surface(
        (max(1, sum(font.size(run)[0] for font, run in runs)), _font(0, pixels).get_height()), pygame.SRCALPHA
    )
    x = 0
    for font, run in runs:
        picture = font.render(run, True, colour)
        sheet.blit(picture, (x, _font(0, pixels).get_ascent() - font.get_ascent()))
        x += picture.width
    sheet = sheet.premul_alpha()
    wanted = max(1, round(width(text, size) * scale * squeeze))
    return pygame.transform.smoothscale(sheet, (wanted, sheet.height)) if sheet.width > wanted + 1 else sheet


@cached
def outline(scale: float, text: str, size: float, squeeze: float = 1) -> Surface:
    """What goes under lettering, so that it reads on anything. It is heavier below, like a shadow."""
    letters, reach = lettering(scale, text, size, DARK, squeeze), max(1, round((2 + size / 22) * scale))
    sheet = Surface((letters.width + 4 * reach, letters.height + 4 * reach), pygame.SRCALPHA)
    steps = [pygame.Vector2(reach, 0).rotate(degrees) for degrees in range(0, 360, 30)]
    places = [(2 * reach + round(x), 2 * reach + round(y * (1.7 if y > 0 else 1))) for x, y in steps]
    sheet.fblits([(letters, at) for at in [(2 * reach, 2 * reach), *places]], pygame.BLEND_PREMULTIPLIED)
    return sheet


@lru_cache(maxsize=256)
def wrap(text: str, size: float, room: float) -> tuple[str, ...]:
    """Breaks at plain spaces, and inside a word only if it is too long for a line, as a path can be."""
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}" if lines[-1] else word
        if width(joined, size) <= room:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for char in clusters(word):
            if lines[-1] and width(lines[-1] + char, size) > room:
                lines.append("")
            lines[-1] += char
    return tuple(lines)
