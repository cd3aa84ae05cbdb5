"""A connection to the system's speech, through the Prism library. Any call here may wait, or crash."""

import sys
import time
from contextlib import suppress

import prism

from spoons_desktop.view.speech.voices import Voice, best_voice

# Prism's names for the plain voices of each system, best first. Its other back ends are screen readers.
_PLAIN = {"win32": ("ONE_CORE", "SAPI"), "darwin": ("AV_SPEECH",)}.get(sys.platform, ("SPEECH_DISPATCHER",))
# In seconds. Speech Dispatcher stops only the text that it is reading, and queues any other. So a text is
# given time to start before it is stopped, and time to stop before the next is sent.
_STARTS, _STOPS = 0.1, 0.05


class Service:
    def __init__(self) -> None:
        self._context = prism.Context()
        self._backend = backend = self._open()
        indices = range(backend.voices_count)
        self._voices = [Voice(backend.get_voice_name(i), backend.get_voice_language(i)) for i in indices]
        self._usual = -1
        with suppress(prism.PrismError):  # Not every service can tell.
            self._usual = backend.voice
        self._language, self._voice = "", ""
        self._spoke_at: float | None = None

    def speak(self, text: str, language: str) -> str:
        """Starts on the text, if there is any. Returns the name of the language's voice, or "" for none."""
        if language != self._language:
            self._language, self._voice = language, ""
            if (index := best_voice(self._voices, language, self._usual)) is not None:
                self._backend.voice, self._voice = index, self._voices[index].name
        if text and self._voice:
            self._backend.speak(text, interrupt=True)
            self._spoke_at = time.monotonic()
        return self._voice

    def stop(self) -> None:
        if self._spoke_at is not None:
            time.sleep(max(0, self._spoke_at + _STARTS - time.monotonic()))
            self._spoke_at = None
            with suppress(prism.PrismError):  # Some refuse when silent. A lost service fails to speak, too.
                self._backend.stop()
            time.sleep(_STOPS)

    def close(self) -> None:
        self.stop()
        del self._backend  # It must be freed before its context.

    def _open(self) -> prism.Backend:
        *preferred, last = (prism.BackendId[name] for name in _PLAIN)
        for backend in preferred:
            with suppress(prism.PrismError, ValueError):
                return self._context.create(backend)
        return self._context.create(last)
