"""Reads aloud what the scene on top wants read, and is the only thing that speaks.

After each frame it is given the scene's lines. It says those that are new, which cuts off anything older.
It falls silent when the lines that it was saying have all gone.
"""

import unicodedata
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from spoons_desktop.i18n.words import Words

if TYPE_CHECKING:
    from spoons_desktop.view.speech.speech import Speech

_ENDINGS = ".!?…:。！？"
# Speech Dispatcher cannot tell Prism when it has finished, so we reckon with these, in milliseconds.
_PER_LINE, _PER_LETTER, _PER_IDEOGRAM = 400, 65, 260
_DIP, _DIPS_IN, _RISES_IN = 0.3, 120, 600  # the music's share under speech, and the milliseconds each way


def system_speech(language: str) -> "Speech":
    from spoons_desktop.view.speech.speech import Speech

    return Speech(language)


class Narrator:
    def __init__(self, words: Words, open_speech: Callable[[str], "Speech"] | None) -> None:
        """With no `open_speech`, it never speaks, whatever the settings say."""
        self._words = words
        self.open_speech = open_speech
        self.speech: Speech | None = None  # only while Read aloud is on
        self.music = 1.0  # the share of its volume that the music should have
        self._source: object = None  # the scene and the language of the lines
        self._lines: Sequence[str] = ()
        self._saying: list[str] = []
        self._now = self._ends_at = 0

    @property
    def trouble(self) -> str:
        """Says why nothing can be read aloud, or is "" if it can."""
        return self._words(self.speech.fault) if self.speech and self.speech.fault else ""

    def switch(self, on: bool) -> bool:
        """Opens or closes the system's speech, without waiting for it. Returns whether it is open."""
        if on and self.open_speech and not self.speech:
            self.speech = self.open_speech(self._words.language)
        elif self.speech and not on:
            self.close(wait=False)
        return self.speech is not None

    def follow(self, scene: object, lines: Sequence[str] | None, now: int) -> None:
        """With None for `lines`, the scene's last lines still stand."""
        if self.speech:
            source = scene, self._words.language
            known = self._lines if source == self._source else ()
            lines = known if lines is None else lines
            new = [line for line in dict.fromkeys(lines) if line and line not in known]
            stale = self._saying and not any(line in lines for line in self._saying)
            if new or stale or source != self._source:
                self.speech.say(" ".join(map(_as_a_sentence, new)), self._words.language)
                self._saying, self._ends_at = new, now + time_to_say(*new)
            self._source, self._lines = source, lines
        speaking = self.speech and self.speech.voice and not self.speech.fault and now < self._ends_at
        step = (1 - _DIP) * (now - self._now) / (-_DIPS_IN if speaking else _RISES_IN)
        self.music, self._now = min(1, max(_DIP, self.music + step)), now

    def close(self, wait: bool = True) -> None:
        if self.speech:
            self.speech.close(wait)
        self.speech = self._source = None


def _as_a_sentence(line: str) -> str:
    """Ends the line with a full stop, so that the voice takes a breath before the next."""
    return line if line[-1] in _ENDINGS else f"{line}."


def time_to_say(*lines: str) -> int:
    """Returns roughly how many milliseconds the voice needs for these lines."""
    text = "".join(lines)
    wide = sum(unicodedata.east_asian_width(letter) == "W" for letter in text)
    return _PER_LINE * len(lines) + _PER_LETTER * (len(text) - wide) + _PER_IDEOGRAM * wide
