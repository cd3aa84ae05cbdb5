"""Chooses which of the system's voices reads a language."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from spoons_desktop.i18n.locales import language_and_region, usual_region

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
    wanted, region = language_and_region(language)
    region = region or usual_region(wanted)
    spoken = [language_and_region(voice.tag) for voice in voices]
    able = [
        i for i, voice in enumerate(voices) if spoken[i][0] == wanted and not _ILLITERATE.match(voice.name)
    ]
    return min(able, key=lambda i: (i != usual, spoken[i][1] != region), default=None)
