"""Finds where a line of text may be broken, by the rules of its language."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, pairwise

import budoux

from spoons_desktop.i18n.locales import base

# Japanese and Chinese have no spaces, so BudouX finds their phrases.
_PHRASE_FINDERS = {
    "ja": budoux.load_default_japanese_parser,
    "zh": budoux.load_default_simplified_chinese_parser,
}
# BudouX would cut these in two. It is weakest on Japanese that is written in kana, for children.
_WHOLE_WORDS = {
    "ja": re.compile(
        "おてつき|しのび|つなひき|とび[つ出]|のび[るて]|のが[すさ]|のこり|もどる|はやすぎ|はねたり"
        "|うら向き|まい目|わが家|もう一度|ふたりとも|そろってな"
    ),
    "zh": re.compile(
        "对[手方]|道具|奶油派|假动作|拔河|上当|凑齐|配对|得分|场景|蚂蚁|马上|一会儿"
        r"|[一两三四][个张把条组轮]|\w[了的啦吧]"
    ),
}
_NUMBERS = re.compile(r"\d[\d.]*\w?")  # with the word that counts them
_PAUSES = re.compile("[、。，：；！？]")  # A line may always end after one, though BudouX misses some.
NEVER_FIRST = " 、。，．：；！？）」』】》”…ー〜～・ぁぃぅぇぉっゃゅょァィゥェォッャュョ!?),.:;%"
NEVER_LAST = "（「『【《“("
_AFTER_SPACES = re.compile(r"(?<= )(?=[^ ])")
# In Polish, a word of one letter never ends a line.
_AFTER_POLISH_WORDS = re.compile(r"(?<= )(?<!\b[aiouwz] )(?=[^ ])", re.IGNORECASE)


@cache
def _phrase_finder(language: str) -> budoux.Parser:
    return _PHRASE_FINDERS[language]()


def _phrases_in(piece: str, language: str) -> list[str]:
    if piece.isascii():
        return [piece]
    cuts = {0, *accumulate(map(len, _phrase_finder(language).parse(piece)))}
    cuts.update(pause.end() for pause in _PAUSES.finditer(piece))
    for word in (*_WHOLE_WORDS[language].finditer(piece), *_NUMBERS.finditer(piece)):
        cuts.difference_update(range(word.start() + 1, word.end()))
    return [piece[start:end] for start, end in pairwise(sorted(cuts))]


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
