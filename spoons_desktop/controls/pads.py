"""Gamepads: opened as they come, and read through SDL's mappings or the player's own."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from spoons_desktop.controls.inputs import STEERING, STICK, Device, Nav, Stroke
from spoons_desktop.play.players import HALF_PAD, PAD
from spoons_desktop.rules.commands import BUTTONS, Button

# A layout is nine codes: Keep, Pass, Grab and Pick for the face, the same for the left half, then Pause.
PAUSE = 8
UNBOUND = -1
_HAT = 1000  # codes from here are the directions of a hat: left, down, right, up
SIDES = ("left", "down", "right", "up")
_FACE = (2, 0, 1, 3)  # in SDL's controller numbering
_DPAD = (13, 12, 14, 11)
_START = 6
_MAPPED = [*_FACE, *_DPAD, _START]
_UNMAPPED = [*[UNBOUND] * 4, *range(_HAT, _HAT + 4), UNBOUND]
_NAV = {**dict(zip(_DPAD, STEERING, strict=True)), 0: Nav.OK, 1: Nav.BACK, 2: Nav.ERASE, _START: Nav.START}
_GLYPHS = {
    **{code: f"@face:{side}" for code, side in zip(_FACE, SIDES, strict=True)},
    **{code: f"@dpad:{side}" for code, side in zip(_DPAD, SIDES, strict=True)},
    **{4: "Select", 5: "Home", _START: "Start", 7: "L3", 8: "R3", 9: "L1", 10: "R1"},
}
_PUSHED, _CENTRED = 0.65, 0.35


def layout_index(control: str, button: Button) -> int:
    return BUTTONS.index(button) + (4 if control == HALF_PAD else 0)


class Pad:
    def __init__(self, index: int, saved: dict[str, list[int]]) -> None:
        # Both objects are opened now and kept: SDL's look-ups from one to the other go wrong after an unplug.
        self._joystick = pygame.joystick.Joystick(index)
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self._saved = saved
        self.id = self._joystick.get_instance_id()
        self.name = self._joystick.get_name() or "?"
        self.mapped = self._controller is not None
        self._model = self._joystick.get_guid() + ("" if self.mapped else "-raw")
        self.held: set[int] = set()
        self.settling = True  # buttons reported in the first poll were held as it was plugged in
        self._leaning: dict[int, bool] = {}

    @property
    def layout(self) -> list[int]:
        return self._saved.get(self._model, _MAPPED if self.mapped else _UNMAPPED)

    @property
    def ready(self) -> bool:
        """False for a pad unknown to SDL until its buttons have been bound."""
        return UNBOUND not in self.layout[:4]

    def bind(self, index: int, code: int) -> None:
        self._saved[self._model] = [code if i == index else old for i, old in enumerate(self.layout)]

    def reset(self) -> None:
        self._saved.pop(self._model, None)

    def label(self, code: int) -> str:
        if code >= _HAT:
            return f"@dpad:{SIDES[(code - _HAT) % 4]}"
        return "–" if code == UNBOUND else (self.mapped and _GLYPHS.get(code)) or f"#{code + 1}"

    def press(self, code: int) -> list[Stroke]:
        repeated = code in self.held
        self.held.add(code)
        if repeated or self.settling:
            return []
        index = self.layout.index(code) if code in self.layout else None
        if index == PAUSE:
            return [Stroke(self.id, code, nav=Nav.START)]
        if self.mapped:
            nav = None if code == _START else _NAV.get(code)
        else:
            nav = None if index is None else (Nav.ERASE, Nav.OK, Nav.BACK, None, *STEERING)[index]
        if index is None:
            return [Stroke(self.id, code, nav=nav)]
        return [
            Stroke(self.id, code, Device(PAD if index < 4 else HALF_PAD, self.id), BUTTONS[index % 4], nav)
        ]

    def hat(self, x: int, y: int) -> list[Stroke]:
        strokes = []
        for code, down in enumerate((x < 0, y < 0, x > 0, y > 0), _HAT):
            if down:
                strokes += self.press(code)
            else:
                self.held.discard(code)
        return strokes

    def lean(self, axis: int, value: float) -> list[Stroke]:
        """The left stick steers menus. A raw axis must be seen at rest first: it may be a trigger."""
        if axis > 1:
            return []
        if abs(value) < _CENTRED:
            self._leaning[axis] = False
        elif abs(value) > _PUSHED and not self._leaning.get(axis, not self.mapped):
            self._leaning[axis] = True
            ways = (Nav.UP, Nav.DOWN) if axis else (Nav.LEFT, Nav.RIGHT)
            return [Stroke(self.id, STICK, nav=ways[value > 0])]
        return []

    def rumble(self, strength: float, ms: int) -> None:
        with suppress(pygame.error):
            self._joystick.rumble(strength, strength, ms)

    def close(self) -> None:
        if self._controller:
            self._controller.quit()
        self._joystick.quit()
