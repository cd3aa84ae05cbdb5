"""Reads pygame's event queue, which nothing else may, and passes questions about a device to its source."""

from collections.abc import Iterable
from pathlib import Path

import pygame

from spoons_desktop.controls.echoes import Echoes
from spoons_desktop.controls.inputs import Device, Dropped, Input, Nav, Signal, Stroke
from spoons_desktop.controls.key_source import KeySource
from spoons_desktop.controls.mouse_source import MouseSource
from spoons_desktop.controls.pad_source import PadSource
from spoons_desktop.controls.pads import Pad
from spoons_desktop.controls.phone_source import PhoneSource
from spoons_desktop.controls.repeater import Repeater
from spoons_desktop.controls.source import Source
from spoons_desktop.rules.commands import BUTTONS, Button

_SIGNALS = {
    pygame.QUIT: Signal.QUIT,
    pygame.WINDOWCLOSE: Signal.QUIT,
    pygame.WINDOWFOCUSLOST: Signal.FOCUS_LOST,
    pygame.WINDOWMINIMIZED: Signal.FOCUS_LOST,
    pygame.WINDOWEXPOSED: Signal.EXPOSED,
    pygame.WINDOWSIZECHANGED: Signal.EXPOSED,
}

_USUAL_IN_MENUS = {Nav.OK: "@face:down", Nav.BACK: "@face:right", Nav.START: "Start"}


class Reader:
    def __init__(self, keys: dict[str, list[int]], pads: dict[str, list[int]]) -> None:
        """`keys` and `pads` are the saved bindings, which rebinding changes in place."""
        self._keys, self._pads = KeySource(keys), PadSource(pads)
        self.phones = PhoneSource()
        self.sources: list[Source] = [self._keys, MouseSource(), self._pads, self.phones]
        self.keyboard = self._keys.keyboard
        self.pads = self._pads.pads
        self.twins = self._pads.twins
        self.signals: list[Signal] = []  # the next poll returns these
        self.pressed_at: dict[tuple[Device, Button], int] = {}
        self._echoes, self._repeater = Echoes(self.pads, self._is_down), Repeater(self._is_down)

    def poll(self, now: int) -> list[Input]:
        events = pygame.event.get()
        inputs: list[Input] = []
        if events:
            inputs += [_SIGNALS[event.type] for event in events if event.type in _SIGNALS]
            inputs += [Dropped(Path(event.file)) for event in events if event.type == pygame.DROPFILE]
        inputs += self.signals
        self.signals.clear()
        for source in self.sources:
            inputs += source.read(events, now)
        inputs = self._echoes.sift(now, inputs)
        inputs += self._repeater.follow(now, inputs)
        for item in inputs:
            if isinstance(item, Stroke) and item.device and item.button:
                self.pressed_at[item.device, item.button] = now
            elif item is Signal.DEVICES_CHANGED:
                self.pressed_at = {key: t for key, t in self.pressed_at.items() if self.connected(key[0])}
        return inputs

    def source_of(self, device: Device) -> Source | None:
        """Returns the device's source, or None for a bot."""
        for source in self.sources:
            if device.control in source.controls:
                return source
        return None

    def devices(self) -> list[Device]:
        return [device for source in self.sources for device in source.devices()]

    def connected(self, device: Device) -> bool:
        source = self.source_of(device)
        return source is not None and source.connected(device)

    def present(self, device: Device) -> bool:
        """Whether the device is connected, or has no number and so cannot be unplugged."""
        return device.number is None or self.connected(device)

    def holding(self, device: Device, button: Button) -> bool:
        source = self.source_of(device)
        return source is not None and source.holding(device, button)

    def glyph(self, device: Device, button: Button) -> str:
        return (self.source_of(device) or self._pads).glyph(device, button)

    def glyphs(self, device: Device) -> tuple[str, ...]:
        """Returns every button's glyph. This is cheap, because the keyboard caches its labels."""
        source = self.source_of(device) or self._pads
        return () if device.points else tuple([source.glyph(device, button) for button in BUTTONS])

    def menu_glyph(self, device: Device, nav: Nav) -> str:
        """Returns the glyph of a pad's Choose, Back or Pause."""
        pad = self.pad_of(device)
        return pad.menu_label(nav) if pad else _USUAL_IN_MENUS[nav]

    def one_of_each_kind(self, devices: Iterable[Device]) -> list[Device]:
        """Returns the devices, without any whose Grab looks like an earlier one's."""
        by_glyph: dict[str, Device] = {}
        for device in devices:
            by_glyph.setdefault(self.glyph(device, Button.GRAB), device)
        return list(by_glyph.values())

    def model(self, device: Device) -> str:
        source = self.source_of(device)
        return source.model(device) if source else ""

    def seated(self, device: Device) -> None:
        self._echoes.seated.add(device)
        if source := self.source_of(device):
            source.seated(device)

    def buzz(self, device: Device, strength: float, ms: int) -> None:
        if source := self.source_of(device):
            source.buzz(device, strength, ms)

    def pad_of(self, device: Device) -> Pad | None:
        return self._pads.pad_of(device)

    def set_typing(self, typing: bool) -> None:
        self._keys.set_typing(typing)
        self._repeater.typing = typing

    def close(self) -> None:
        for source in self.sources:
            source.close()

    def _is_down(self, stroke: Stroke) -> bool:
        return any(source.is_down(stroke) for source in self.sources)
