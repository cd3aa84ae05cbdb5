"""What the game asks of anything that can be pressed."""

from collections.abc import Sequence

import pygame

from spoons_desktop.controls.inputs import Device, Input, Stroke
from spoons_desktop.rules.commands import Button

NO_GLYPH = "–"  # for a button that the device lacks


class Source:
    """One kind of hardware. The answers given here are those of a thing that is always there."""

    controls: tuple[str, ...] = ()  # the kinds of device that it offers

    def read(self, events: Sequence[pygame.Event], now: int) -> list[Input]:
        """Its share of one poll."""
        raise NotImplementedError

    def glyph(self, device: Device, button: Button) -> str:
        """What is printed on the button: its text, or "@" and the name of a picture."""
        raise NotImplementedError

    def devices(self) -> list[Device]:
        """Those that could be played on now."""
        return [Device(control) for control in self.controls]

    def connected(self, device: Device) -> bool:
        return True

    def model(self, device: Device) -> str:
        """What it shares with others of its make, even once it has gone. Empty if that is not known."""
        return ""

    def holding(self, device: Device, button: Button) -> bool:
        return False

    def is_down(self, stroke: Stroke) -> bool:
        """Whether this stroke was one of its own, and has not been let go."""
        return False

    def seated(self, device: Device) -> None:
        """Somebody now plays on this device."""

    def buzz(self, device: Device, strength: float, ms: int) -> None:
        """Rumbles, if it can."""

    def close(self) -> None:
        """The game is ending."""
