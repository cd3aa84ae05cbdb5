"""Finds where a line of text may be broken, by the rules of its language."""

import re
from collections.abc import Iterable
from functools import cache

import budoux

from spoons_desktop.i18n.locales import base

# Japanese and Chinese have no spaces, so BudouX finds their phrases.
_PHRASE_FINDERS = {
    "ja": budoux.load_default_japanese_parser,
    "zh": budoux.load_default_simplified_chinese_parser,
}
NEVER_FIRST = " 、。，．：；！？）」』】》”…ー〜～・ぁぃぅぇぉっゃゅょァィゥェォッャュョ!?),.:;%"
NEVER_LAST = "（「『【《“("
_AFTER_SPACES = re.compile(r"(?<= )(?=[^ ])")
_AFTER_POLISH_WORDS = re.compile(
    r"(?<= )(?<!\b[aiouwz] )(?=[^ ])", re.IGNORECASE
)  # One letter never ends a line.


@cache
def _phrase_finder(language: str) -> budoux.Parser:
    return _PHRASE_FINDERS[language]()


def _phrases_in(piece: str, language: str) -> list[str]:
    return [piece] if piece.isascii() else _phrase_finder(language).parse(piece)


def phrases(text: str, language: str) -> list[str]:
    """Cuts the text wherever a line may end. A space stays with the piece before it."""
    language, pieces = base(language), _AFTER_SPACES.split(text)
    if language in _PHRASE_FINDERS:
        pieces = [phrase for piece in pieces for phrase in _phrases_in(piece, language)]
    elif language == "pl":
        pieces = _AFTER_POLISH_WORDS.split(text)
    return glued(pieces)


def glued(pieces: Iterable[str]) -> list[str]:
    """Joins the pieces between which a break would strand a closing or an opening mark."""
    joined: list[str] = []
    for piece in filter(None, pieces):
        before = joined[-1][-1] if joined else " "
        if before != " " and (piece[0] in NEVER_FIRST or before in NEVER_LAST):
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined
