"""The fonts that come with the game, and the order in which each language tries them."""

from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

from spoons_desktop.base import font_files
from spoons_desktop.i18n.locales import base
from spoons_desktop.view.render.palette import Colour


class Face(NamedTuple):
    path: Path
    weight: int = 0  # which of a variable font's named weights, counting from 1


FREDOKA = Face(font_files.FREDOKA)
# Baloo's extra bold is as round as Fredoka, and has the Polish letters that Fredoka lacks.
BALOO = Face(font_files.BALOO, weight=5)
NOTO = Face(font_files.NOTO)  # Greek, Cyrillic and more Latin
# These two share many letters, but each draws them as its own readers write them.
JAPANESE = Face(font_files.JAPANESE)
CHINESE = Face(font_files.CHINESE)
ALL = (FREDOKA, BALOO, NOTO, JAPANESE, CHINESE)

_USUAL = (FREDOKA, NOTO, CHINESE, JAPANESE)
_BY_LANGUAGE = {"pl": (BALOO, *_USUAL), "ja": (FREDOKA, NOTO, JAPANESE, CHINESE)}


def for_language(language: str) -> tuple[Face, ...]:
    """Each letter is drawn in the first of these that has it."""
    return _BY_LANGUAGE.get(base(language), _USUAL)


class UnshapedFont:
    """Stands in for `pygame.Font`, which cannot choose a variable font's weight.

    It sets letters side by side, so it cannot join those of a script such as Devanagari.
    """

    def __init__(self, path: Path, pixels: int, weight: int = 0) -> None:
        self._font = pygame.freetype.Font(path, pixels, font_index=weight << 16)  # as FreeType numbers them
        self._font.origin = True  # Text is placed by its baseline.

    def get_ascent(self) -> int:
        return self._font.get_sized_ascender()  # type: ignore[call-arg]

    def get_height(self) -> int:
        return self._font.get_sized_height()  # type: ignore[call-arg]

    def size(self, text: str) -> tuple[int, int]:
        advances = (metrics[4] for metrics in self._font.get_metrics(text) if metrics)
        return round(sum(advances)), self.get_height()

    def render(self, text: str, _antialias: bool, colour: Colour) -> pygame.Surface:
        picture = pygame.Surface(self.size(text), pygame.SRCALPHA)
        self._font.render_to(picture, (0, self.get_ascent()), text, colour)
        return picture
