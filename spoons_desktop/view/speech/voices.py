"""Chooses which of the system's voices reads a language."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from babel.core import get_global, parse_locale

# eSpeak NG's Japanese says "Chinese letter" for every kanji. One of its two Mandarin voices reads the
# number of each syllable's tone, in English.
_ILLITERATE = re.compile(r"(Japanese|Chinese \(Mandarin, latin as English\)).*\(espeak")


class Voice(NamedTuple):
    name: str
    tag: str  # its language, as the system spells it


def best_voice(voices: Sequence[Voice], language: str, usual: int) -> int | None:
    """Returns the index of the voice for a language, or None if none speaks it.

    The system's `usual` voice comes first, then those of the language's own region, and then any other.
    """
    wanted, region = _parts(language)
    region = region or _parts(get_global("likely_subtags").get(wanted, ""))[1]
    able = [
        index
        for index, voice in enumerate(voices)
        if _parts(voice.tag)[0] == wanted and not _ILLITERATE.match(voice.name)
    ]
    return min(able, key=lambda i: (i != usual, _parts(voices[i].tag)[1] != region), default=None)


@cache
def _parts(tag: str) -> tuple[str, str | None]:
    """Returns a tag's language and region. Mandarin, `cmn`, is Chinese."""
    try:
        language, region, *_ = parse_locale(tag.replace("-", "_"))
    except ValueError:  # It is a dialect with a private tag, such as en-GB-x-rp.
        return "", None
    return get_global("language_aliases").get(language, language), region
