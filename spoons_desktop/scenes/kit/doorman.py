"""Keeps game buttons out of menus: on a pad, Pass is also OK and Grab is also Back."""

from spoons_desktop.controls.inputs import STEERING, Click, Device, Input, Stroke
from spoons_desktop.play.players import MOUSE
from spoons_desktop.scenes.kit.shell import Shell

_REST = 800


class Doorman:
    def __init__(self, shell: Shell, after_play: bool) -> None:
        """`after_play`: the screen has opened on people who may still be playing."""
        self._shell = shell
        self.remote = shell.actor.pad  # the pad that opened the screen, or last steered it
        playing = [guest.device for guest in shell.party.people()] if after_play else []
        self._restless = dict.fromkeys(playing, shell.now)

    def welcome(self, pad: int | None) -> None:
        """This pad opened the screen on purpose."""
        self.remote = pad
        self._restless = {d: t for d, t in self._restless.items() if pad is None or d.pad != pad}

    def stray(self, given: Input) -> bool:
        """A seat that has not stopped pressing since the screen opened is not answering it."""
        device = (
            Device(MOUSE) if isinstance(given, Click) else given.device if isinstance(given, Stroke) else None
        )
        if device is None or device not in self._restless:
            return False
        if self._shell.now - self._restless.pop(device) >= _REST:
            return False
        self._restless[device] = self._shell.now
        return True

    def bystander(self, given: Input) -> bool:
        """A seated pad's game buttons choose nothing until that pad has steered the menu."""
        if not isinstance(given, Stroke) or given.pad in (None, self.remote):
            return False
        if self._shell.party.at(given.device):
            return True
        if given.nav in STEERING:
            self.remote = given.pad
        return False
