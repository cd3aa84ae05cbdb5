"""Speaks without ever making the game wait.

The system's service may be slow or may hang, so one thread makes every call to it. The game only leaves that
thread the latest order, and so nothing can queue up.
"""

import re
import sys
import threading
import time
from typing import TYPE_CHECKING, NamedTuple

from spoons_desktop.view.speech.helper import Helper

if TYPE_CHECKING:
    from spoons_desktop.view.speech.service import Service

NO_SERVICE, NO_VOICE = "speech.no_service", "speech.no_voice"
# Voices take these for markup: SSML's tags, the [[commands]] of eSpeak and macOS, and SAPI 4's \tags\.
_MARKUP = re.compile(r"[<>\[\]\\\x00-\x1f\x7f]")
_PATIENCE = 15  # seconds, after which a service that has not answered counts as missing
_RETRY = 10  # seconds between two tries at a service that has failed
_LAST_WORD = 0.5  # seconds that closing gives the voice to stop


class _Order(NamedTuple):
    text: str
    language: str


class Speech:
    def __init__(self, language: str) -> None:
        self.voice = ""  # the name of the one in use
        self._fault = ""
        self._service: Helper | Service | None = None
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

    def close(self, wait: bool = True) -> None:
        """Stops speaking and lets go of the service. A helper that is stuck is killed."""
        with self._news:
            self._closed = True
            self._news.notify()
        if wait:
            self._thread.join(_LAST_WORD)
            if isinstance(service := self._service, Helper):
                service.kill()
        else:
            threading.Thread(target=self.close, name="spoons-speech-closing").start()

    def _serve(self) -> None:
        retry_at = 0.0
        while self._await_order():
            self._busy_since = time.monotonic()
            try:
                if self._service is None and self._busy_since >= retry_at:
                    self._service = _open()
                self._obey()
            except Exception:  # Whatever is wrong with the library or the service, the game plays on.
                self._fault, retry_at = NO_SERVICE, time.monotonic() + _RETRY
                self._let_go()
            self._busy_since = None
        self._let_go()

    def _await_order(self) -> bool:
        """Returns False once it has been closed."""
        with self._news:
            self._news.wait_for(lambda: self._order or self._closed)
            return not self._closed

    def _obey(self) -> None:
        if self._service:
            self._service.stop()
        with self._news:  # The order is taken only now, since a later one may have come meanwhile.
            order, self._order = self._order, None
        if self._service and order and not self._closed:
            self.voice = self._service.speak(*order)
            self._fault = "" if self.voice else NO_VOICE

    def _let_go(self) -> None:
        if self._service:
            self._service.close()
        self._service = None


def _open() -> "Helper | Service":
    if sys.platform == "darwin":  # Its voices work through an application's main loop, which a helper lacks.
        from spoons_desktop.view.speech.service import Service

        return Service()
    return Helper()
