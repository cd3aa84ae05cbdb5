"""The system's fonts, for the letters of a name that the game's own lack. The search takes a moment."""

import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pygame
import pygame.freetype

# Parts of names. These come with Windows, macOS and Linux desktops, and spare the search of all the others.
_LIKELY = (
    *("notosanscjk", "microsoftyahei", "pingfang", "hiragino", "malgun", "applesdgothic", "wenquanyi"),
    *("segoeui", "nirmala", "leelawadee", "geeza", "arialunicode", "dejavusans", "notosans"),
)
_PLACEHOLDERS = ("lastresort", "adobeblank")  # which claim every letter, and draw none


@cache
def installed() -> tuple[Path, ...]:
    """One file for each family, bold if it has one, the likeliest first."""

    def rank(family: str) -> tuple[int, str]:
        return next((place for place, part in enumerate(_LIKELY) if part in family), len(_LIKELY)), family

    with warnings.catch_warnings(action="ignore"):  # that there is no list of fonts on this system
        families = [name for name in pygame.font.get_fonts() if not any(p in name for p in _PLACEHOLDERS)]
        files = (pygame.font.match_font(family, bold=True) for family in sorted(families, key=rank))
        return tuple(dict.fromkeys(map(Path, filter(None, files))))


def has_letters(font: pygame.freetype.Font, letters: str) -> bool:
    found: list[object] = [*font.get_metrics(letters)]
    return len(found) == len(letters) and None not in found


def with_letters(letters: str) -> Iterator[Path]:
    for path in installed():
        try:
            font = pygame.freetype.Font(path, 12)
            if font.scalable and has_letters(font, letters):
                yield path
        except (OSError, pygame.error):
            continue  # removed since it was listed, or of a kind that FreeType does not read
