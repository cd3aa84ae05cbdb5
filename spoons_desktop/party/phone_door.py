"""Opens and shuts the game to phones, and remembers the way in for the rest of the evening."""

import time
from collections.abc import Callable
from typing import Protocol

from spoons_desktop.controls.phone_source import PhoneSource
from spoons_desktop.phones.switchboard import Switchboard, new_secret
from spoons_desktop.problem import Problem
from spoons_desktop.storage.settings import Settings

USUAL_PORT = 47_813
_LASTS = 8 * 3600  # seconds unused, after which the secret and the tokens are forgotten


class Server(Protocol):
    port: int

    def close(self) -> None: ...


def _serve(switchboard: Switchboard, host: str, port: int) -> Server:
    from spoons_desktop.phones.server import PhoneServer

    return PhoneServer(switchboard, host, port)


def _local_hosts() -> list[str]:
    from spoons_desktop.phones.addresses import local_hosts

    return local_hosts()


class PhoneDoor:
    def __init__(self, source: PhoneSource, settings: Settings, save: Callable[[], None]) -> None:
        self.find_hosts: Callable[[], list[str]] = _local_hosts
        self.serve: Callable[[Switchboard, str, int], Server] = _serve
        self.hosts: list[str] = []  # those that the host may choose from
        self._source = source
        self._settings = settings
        self._save = save
        self._server: Server | None = None

    @property
    def is_open(self) -> bool:
        return self._server is not None

    @property
    def host(self) -> str:
        return self._settings.phones.host

    @property
    def address(self) -> str:
        saved = self._settings.phones
        return f"http://{saved.host}:{saved.port}/{saved.secret}/" if self.is_open else ""

    def open(self, host: str | None = None, port: int | None = None) -> None:
        """By default where it was last open, so that phones find their way back. Raises a Problem."""
        saved = self._settings.phones
        hosts = [host] if host else self.find_hosts()
        if not hosts:
            raise Problem("phones.no_network")
        if not self.is_open and abs(time.time() - saved.at) > _LASTS:
            saved.secret, saved.tokens = "", {}
        self._listen(saved.host if saved.host in hosts else hosts[0], port)
        self.hosts = hosts

    def reopen(self) -> None:
        """For a match with phones that is taken up again."""
        if not self.is_open:
            self.open(self.host if self.host.startswith("127.") else None)

    def choose(self, host: str) -> None:
        """Phones that came in by another address must scan again."""
        if host != self.host:
            self._listen(host, None)

    def change_secret(self) -> None:
        """Seated phones are told the new one. Nobody else gets in with the old."""
        if switchboard := self._source.switchboard:
            switchboard.change_secret()
            self.remember()

    def remember(self) -> None:
        saved = self._settings.phones
        if switchboard := self._source.switchboard:
            saved.secret, saved.tokens, saved.at = switchboard.secret, switchboard.tokens, int(time.time())
            self._save()

    def stop(self) -> None:
        """Closes, and tells the phones that it is no fault of their Wi-Fi."""
        if switchboard := self._source.switchboard:
            switchboard.stopping = True
        self.close()

    def close(self) -> None:
        self.remember()
        if self._server:
            self._server.close()
        self._server = self._source.switchboard = None

    def _listen(self, host: str, port: int | None) -> None:
        self.close()
        saved = self._settings.phones
        switchboard = Switchboard(saved.secret or new_secret(), saved.tokens)
        try:
            server = self.serve(switchboard, host, (saved.port or USUAL_PORT) if port is None else port)
        except Problem as problem:
            if port is not None or problem.key != "phones.port_in_use":
                raise
            server = self.serve(switchboard, host, 0)
        if (host, server.port) != (saved.host, saved.port):
            switchboard.keep_only(())  # a browser keeps its token for one address only
        saved.host, saved.port = host, server.port
        self._server, self._source.switchboard = server, switchboard
        self.remember()
