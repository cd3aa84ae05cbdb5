"""Measures and draws text. It is never parsed as markup, so any name is safe to draw."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype
from pygame import Surface

from spoons_desktop.i18n import line_breaks
from spoons_desktop.i18n.words import FALLBACK
from spoons_desktop.play.clusters import JOINERS, clusters
from spoons_desktop.play.players import printable
from spoons_desktop.view.render import system_fonts, typefaces
from spoons_desktop.view.render.cache import cached
from spoons_desktop.view.render.palette import DARK, Colour
from spoons_desktop.view.render.scaling import resized
from spoons_desktop.view.render.typefaces import Face, UnshapedFont
from spoons_desktop.view.render.writing_systems import PLAIN, Script, script_of

_MEASURED_AT = 100
LINE = 1.24  # a line's height, in font sizes

_language = FALLBACK
_faces = list(typefaces.for_language(_language))  # System fonts are appended as names need them.
_DOT = "•"
_VARIANTS = "\ufe0e\ufe0f"  # These selectors only choose how an emoji looks.


class _Style(NamedTuple):
    face: Face
    script: Script = PLAIN


def start(language: str = FALLBACK) -> None:
    """Takes up a language's fonts, and its rules for breaking lines."""
    global _language
    pygame.font.init()
    pygame.freetype.init()
    _language, _faces[:] = language, typefaces.for_language(language)
    for kept in (_font, _outlines, _drawn_as, can_draw, _unit_width, wrap):
        kept.cache_clear()


@lru_cache(maxsize=48)
def _font(style: _Style, pixels: int) -> pygame.Font | UnshapedFont:
    if style.face.weight:
        return UnshapedFont(style.face.path, max(1, pixels), style.face.weight)
    font = pygame.Font(style.face.path, max(1, pixels))
    if style.script != PLAIN:
        font.set_script(style.script.tag)
        font.set_direction(pygame.DIRECTION_RTL if style.script.right_to_left else pygame.DIRECTION_LTR)
    return font


@cache
def _outlines(face: Face) -> pygame.freetype.Font:
    return pygame.freetype.Font(face.path, 12)


def _face_with(letters: str, script: Script) -> Face | None:
    needs_shaping = script != PLAIN or len(letters) > 1
    for face in _faces:
        if not (face.weight and needs_shaping) and system_fonts.has_letters(_outlines(face), letters):
            return face
    if path := next(system_fonts.with_letters(letters), None):
        _faces.append(Face(path))
        return _faces[-1]
    return None


@lru_cache(maxsize=2048)
def _drawn_as(cluster: str) -> tuple[_Style, str] | None:
    """Returns the style and the letters to draw, or None if no font can draw the cluster correctly.

    No font here can join the parts of a flag or a family emoji, so those are always None.
    """
    if cluster.isascii():
        return _Style(_faces[0]), cluster
    letters = "".join(char for char in cluster if char not in JOINERS + _VARIANTS)
    if not letters:
        return _Style(_faces[0]), ""
    script, joined = script_of(letters[0]), len(letters) > 1 and unicodedata.category(letters[0])[0] == "S"
    if script is None or joined or (face := _face_with(letters, script)) is None:
        return None
    return _Style(face, script), letters if script == PLAIN else cluster


@lru_cache(maxsize=2048)
def can_draw(text: str) -> bool:
    return text.isascii() or all(map(_drawn_as, clusters(printable(text))))


def has_own_letters(text: str) -> bool:
    """Whether the fonts that come with the game can draw all of the text, with no help from the system."""
    drawn = map(_drawn_as, set(printable(text)))
    return all(each and each[0].face in typefaces.ALL for each in drawn)


def _runs(text: str) -> list[tuple[_Style, str]]:
    """Splits text into runs of one style, left to right. A cluster that cannot be drawn becomes a dot."""
    drawn = (_drawn_as(cluster) or (_Style(_faces[0]), _DOT) for cluster in clusters(printable(text)))
    runs: list[tuple[_Style, str]] = []
    for style, alike in groupby((each for each in drawn if each[1]), key=lambda each: each[0]):
        run = "".join(letters for _, letters in alike)
        leftwards = len(runs) > 1 and style.script.right_to_left and runs[-2][0] == style
        if leftwards and runs[-1][1] in " -":  # These are two words of one right-to-left name.
            run = runs[-2][1] + runs[-1][1] + run
            del runs[-2:]
        runs.append((style, run))
    others = [run for style, run in runs if not style.script.right_to_left]
    if len(others) < len(runs) and not any(
        map(str.isalpha, "".join(others))
    ):  # The line is all right-to-left.
        return [(s, run if s.script.right_to_left else _leftwards(run)) for s, run in reversed(runs)]
    return runs


def _leftwards(signs: str) -> str:
    """Reverses punctuation for right-to-left text. The digits of a number keep their order."""
    return "".join(reversed(re.findall(r"\d+|.", signs)))


@lru_cache(maxsize=2048)
def _unit_width(text: str) -> float:
    return sum(_font(style, _MEASURED_AT).size(run)[0] for style, run in _runs(text)) / _MEASURED_AT


def width(text: str, size: float) -> float:
    """Returns the width in design units. It ignores the window's size, so lines break alike in any window."""
    return _unit_width(text) * size


@cached
def lettering(scale: float, text: str, size: float, colour: Colour, squeeze: float = 1) -> Surface:
    pixels = round(size * scale)
    runs = [(_font(style, pixels), run) for style, run in _runs(text)]
    runs = [(font, run) for font, run in runs if font.size(run)[0] > 0]
    usual = _font(_Style(typefaces.FREDOKA), pixels)  # Every font stands on its baseline.
    across = max(1, sum(font.size(run)[0] for font, run in runs))
    sheet = Surface((across, usual.get_height()), pygame.SRCALPHA)
    x = 0
    for font, run in runs:
        picture = font.render(run, True, colour)
        sheet.blit(picture, (x, usual.get_ascent() - font.get_ascent()))
        x += picture.width
    sheet = sheet.premul_alpha()
    wanted = max(1, round(width(text, size) * scale * squeeze))
    return resized(sheet, (wanted, sheet.height)) if sheet.width > wanted + 1 else sheet


@cached
def outline(scale: float, text: str, size: float, squeeze: float = 1) -> Surface:
    """Returns the dark outline that goes under text. It is heavier below, like a shadow."""
    letters, reach = lettering(scale, text, size, DARK, squeeze), max(1, round((2 + size / 22) * scale))
    sheet = Surface((letters.width + 4 * reach, letters.height + 4 * reach), pygame.SRCALPHA)
    steps = [pygame.Vector2(reach, 0).rotate(degrees) for degrees in range(0, 360, 30)]
    places = [(2 * reach + round(x), 2 * reach + round(y * (1.7 if y > 0 else 1))) for x, y in steps]
    sheet.fblits([(letters, at) for at in [(2 * reach, 2 * reach), *places]], pygame.BLEND_PREMULTIPLIED)
    return sheet


@lru_cache(maxsize=256)
def wrap(text: str, size: float, room: float) -> tuple[str, ...]:
    """Breaks where the language allows, and inside a phrase only if it is too long, as a path can be."""
    lines = [""]
    for phrase in line_breaks.phrases(text, _language):
        fits = width(phrase.rstrip(" "), size) <= room
        for index, piece in enumerate([phrase] if fits else line_breaks.glued(clusters(phrase))):
            starts_a_long_phrase = index == 0 and not fits
            if lines[-1] and (starts_a_long_phrase or width((lines[-1] + piece).rstrip(" "), size) > room):
                lines.append("")
            lines[-1] += piece
    return tuple(line.rstrip(" ") for line in lines)
