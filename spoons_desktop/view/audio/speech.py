"""Speaks with the system's own voice, through the Prism library.

Any call into Prism may wait for a service that is slow or has hung, so one thread makes them all. The
game only leaves it the latest order, and so nothing can queue up.
"""

import re
import sys
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from spoons_desktop.view.audio.voices import Voice, best_voice

if TYPE_CHECKING:
    from prism import Backend

# Prism's names for the plain voices of each system, best first. Its other back ends are screen readers.
_SERVICES = {"win32": ("ONE_CORE", "SAPI"), "darwin": ("AV_SPEECH",)}.get(
    sys.platform, ("SPEECH_DISPATCHER",)
)
# Voices take these for markup: SSML's tags, the [[commands]] of eSpeak and macOS, and SAPI 4's \tags\.
_MARKUP = re.compile(r"[<>\[\]\\\x00-\x1f\x7f]")
# In seconds. Speech Dispatcher stops only the text that it is reading, and queues any other. So a text is
# given time to start before it is stopped, and time to stop before the next is sent.
_STARTS, _STOPS = 0.1, 0.05
_PATIENCE = 10  # seconds, after which a service that has not answered counts as missing
_RETRY = 10  # seconds between two tries at a service that has failed


NO_SERVICE, NO_VOICE = "speech.no_service", "speech.no_voice"


class _Order(NamedTuple):
    text: str
    language: str


class Speech:
    def __init__(self, language: str) -> None:
        self.voice = ""  # the name of the one in use
        self._fault = ""
        self._order: _Order | None = _Order("", language)
        self._closed = False
        self._news = threading.Condition()
        self._busy_since: float | None = None
        self._thread = threading.Thread(target=self._serve, name="spoons-speech", daemon=True)
        self._thread.start()

    @property
    def fault(self) -> str:
        """The key of the line that says why it cannot speak, or "" if it can, or is still opening."""
        since = self._busy_since
        return NO_SERVICE if since and time.monotonic() - since > _PATIENCE else self._fault

    def say(self, text: str, language: str) -> None:
        """Cuts off whatever is being said, and says this instead. An empty text only cuts off."""
        with self._news:
            self._order = _Order(_MARKUP.sub(" ", text).strip(), language)
            self._news.notify()

    def close(self, seconds: float = 0) -> None:
        """Stops speaking and lets go of the service. It waits at most `seconds` for that."""
        with self._news:
            self._closed = True
            self._news.notify()
        self._thread.join(seconds)

    def _serve(self) -> None:
        service: _Service | None = None
        retry_at = 0.0
        while self._await_order():
            self._busy_since = time.monotonic()
            try:
                if service is None and self._busy_since >= retry_at:
                    service = _Service()
                if service:
                    service.stop()
                with self._news:  # The order is taken only now, since a later one may have come meanwhile.
                    order, self._order = self._order, None
                if service and order and not self._closed:
                    self.voice = service.choose_voice(order.language)
                    self._fault = "" if self.voice else NO_VOICE
                    if self.voice and order.text:
                        service.speak(order.text)
            except Exception:  # Whatever is wrong with the library or the service, the game plays on.
                self._fault, retry_at = NO_SERVICE, time.monotonic() + _RETRY
                if service:
                    service.close()
                service = None
            self._busy_since = None
        if service:
            service.close()

    def _await_order(self) -> bool:
        """Returns False once it has been closed."""
        with self._news:
            self._news.wait_for(lambda: self._order or self._closed)
            return not self._closed


class _Service:
    """A connection to the system's speech. Only the thread that opened it may use it."""

    def __init__(self) -> None:
        self._backend = backend = self._open()
        indices = range(backend.voices_count)
        self._voices = [Voice(backend.get_voice_name(i), backend.get_voice_language(i)) for i in indices]
        self._usual = -1
        with suppress(Exception):  # Not every service can tell.
            self._usual = backend.voice
        self._language, self._voice = "", ""
        self._spoke_at: float | None = None

    def choose_voice(self, language: str) -> str:
        """Returns the name of the language's voice, or "" if it has none."""
        if language != self._language:
            self._language, self._voice = language, ""
            if (index := best_voice(self._voices, language, self._usual)) is not None:
                self._backend.voice, self._voice = index, self._voices[index].name
        return self._voice

    def speak(self, text: str) -> None:
        self._backend.speak(text, interrupt=True)
        self._spoke_at = time.monotonic()

    def stop(self) -> None:
        if self._spoke_at is not None:
            time.sleep(max(0, self._spoke_at + _STARTS - time.monotonic()))
            self._spoke_at = None
            with suppress(Exception):  # Some refuse if they are silent. A lost service fails to speak, too.
                self._backend.stop()
            time.sleep(_STOPS)

    def close(self) -> None:
        self.stop()
        del self._backend  # It must be freed before its context.

    def _open(self) -> "Backend":
        import prism

        self._context = prism.Context()
        *preferred, last = (prism.BackendId[name] for name in _SERVICES)
        for service in preferred:
            with suppress(prism.PrismError, ValueError):
                return self._context.create(service)
        return self._context.create(last)
