"""One gamepad, read through SDL's mapping or the player's own bindings."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from spoons_desktop.controls import pad_codes as codes
from spoons_desktop.controls import pad_layout, pad_makes
from spoons_desktop.controls.axes import Axis, Trigger, UnknownAxis
from spoons_desktop.controls.inputs import STEERING, STICK, Device, Nav, Stroke
from spoons_desktop.controls.pad_codes import UNBOUND
from spoons_desktop.controls.pad_layout import HALF, PAUSE
from spoons_desktop.play.players import HALF_PAD, PAD
from spoons_desktop.rules.commands import BUTTONS, Button, control_of

FULL_TILT = 32768  # the largest value of a mapped pad's axis
_FACE_NAV = (Nav.ERASE, Nav.OK, Nav.BACK, None)
_STICK_NAV = dict(zip(codes.LEFT_STICK, STEERING, strict=True))
_MAPPED_NAV = {
    **dict(zip(codes.FACE, _FACE_NAV, strict=True)),
    **dict(zip(codes.DPAD, STEERING, strict=True)),
    **_STICK_NAV,
}
_RAW_NAV = {**dict(zip(codes.hat_codes(0), STEERING, strict=True)), **_STICK_NAV}
_UNFELT = 0.001, 1  # a rumble's strength and milliseconds


def layout_index(control: str, button: Button) -> int:
    return control_of(button) + (HALF if control == HALF_PAD else 0)


class Pad:
    def __init__(self, index: int, saved: dict[str, list[int]]) -> None:
        # Both objects are opened now and kept: SDL's look-ups from one to the other go wrong after an unplug.
        self._joystick = joystick = pygame.joystick.Joystick(index)
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self._saved = saved
        self.id = joystick.get_instance_id()
        self.name = joystick.get_name() or "?"
        self.mapped = self._controller is not None
        self.model = _model(joystick.get_guid())
        self.printed = pad_makes.printed_on(index, self.model) if self.mapped else {}
        self._saved_as = joystick.get_guid() + ("" if self.mapped else "-raw")
        self.held: set[int] = set()
        self.settling = True  # buttons reported in the first poll were held as it was plugged in
        self.capturing = False  # while rebinding, unbound sticks and triggers send strokes too
        self._rumbled = False
        self._axes: dict[int, Axis] = {}
        buttons = min(joystick.get_numbuttons(), codes.MOST_BUTTONS)
        if self._controller is None:
            self.has = codes.of_joystick(buttons, joystick.get_numhats(), joystick.get_numaxes())
            return
        mapping = self._controller.get_mapping()
        self.has = codes.of_mapping(mapping.items()) | {
            codes.SPARE + button for button in range(buttons) if f"b{button}" not in mapping.values()
        }
        for axis in range(pygame.CONTROLLER_AXIS_MAX):
            self._start_axis(axis, self._controller.get_axis(axis) / FULL_TILT)

    @property
    def layout(self) -> list[int]:
        return list(pad_layout.choose(self.has, self.mapped, tuple(self._saved.get(self._saved_as, ()))))

    @property
    def missing(self) -> list[Button]:
        """Which of Keep, Pass and Grab have no control yet."""
        return pad_layout.missing(self.layout)

    @property
    def ready(self) -> bool:
        """Whether it can be played on. A pad that SDL does not know must have its buttons bound first."""
        return not self.missing

    @property
    def shareable(self) -> bool:
        """Whether a second person could play on its left half."""
        return not pad_layout.missing(self.layout, HALF)

    @property
    def has_enough(self) -> bool:
        return len(self.has) >= pad_layout.NEEDED

    def bind(self, index: int, code: int) -> None:
        """Binds a control to a place in the layout, and unbinds it from any other."""
        layout = [UNBOUND if old == code else old for old in self.layout]
        layout[index] = code
        self._saved[self._saved_as] = layout

    def reset(self) -> None:
        self._saved.pop(self._saved_as, None)

    def label(self, code: int) -> str:
        return self.printed.get(code) or codes.label(code, self.mapped, self.has)

    def menu_label(self, nav: Nav) -> str:
        """Returns the glyph of the control that does this in menus."""
        layout = self.layout
        jobs = {code: self._nav(code, layout.index(code) if code in layout else None) for code in self.has}
        return self.label(min((code for code, job in jobs.items() if job is nav), default=UNBOUND))

    def press(self, code: int) -> list[Stroke]:
        repeated = code in self.held
        self.held.add(code)
        if repeated or self.settling:
            return []
        layout = self.layout
        index = layout.index(code) if code in layout else None
        nav = self._nav(code, index)
        if index is None or index == PAUSE or (index >= HALF and not self.shareable):
            return [Stroke(self.id, code, nav=nav)]
        device = Device(PAD if index < HALF else HALF_PAD, self.id)
        return [Stroke(self.id, code, device, BUTTONS[index % HALF], nav)]

    def move_hat(self, x: int, y: int, hat: int) -> list[Stroke]:
        strokes = []
        for code, down in zip(codes.hat_codes(hat), (x < 0, y < 0, x > 0, y > 0), strict=True):
            if down and code in self.has:
                strokes += self.press(code)
            else:
                self.held.discard(code)
        return strokes

    def move_axis(self, axis: int, value: float) -> list[Stroke]:
        """Returns the strokes that this causes.

        A bound axis is a button, and an unbound left stick steers menus.
        """
        # SDL sends where an axis began just before its first movement, and may correct it in the first poll.
        if axis not in self._axes or self.settling:
            self._start_axis(axis, value)
        ways, layout = {way: codes.axis_code(axis, way) for way in (False, True)}, self.layout
        pushed = self._axes[axis].move(value, [way for way, code in ways.items() if code in layout])
        self.held -= {code for way, code in ways.items() if way not in self._axes[axis].down}
        strokes = []
        for code in (ways[way] for way in pushed):
            if code in layout or (self.capturing and code in self.has):
                strokes += self.press(code)
            elif code in _STICK_NAV:
                strokes.append(Stroke(self.id, STICK, nav=_STICK_NAV[code]))
        return strokes

    def is_down(self, stroke: Stroke) -> bool:
        if stroke.code != STICK:
            return stroke.code in self.held
        pushed = (codes.axis_code(number, way) for number, axis in self._axes.items() for way in axis.down)
        return stroke.nav in map(_STICK_NAV.get, pushed)

    def rumble(self, strength: float, ms: int) -> None:
        self._rumbled = True
        with suppress(pygame.error):
            self._joystick.rumble(strength, strength, ms)

    def start_motors(self) -> None:
        """Rumbles too faintly to feel. A Mac stalls at a pad's first rumble, which must not be in a race."""
        if not self._rumbled:
            self.rumble(*_UNFELT)

    def close(self) -> None:
        if self._controller:
            self._controller.quit()
        self._joystick.quit()

    def _start_axis(self, axis: int, value: float) -> None:
        if self.mapped:
            self._axes[axis] = Trigger(value) if axis in codes.TRIGGER_AXES else Axis(value)
        else:
            self._axes[axis] = Axis(value) if axis <= 1 else UnknownAxis(value)

    def _nav(self, code: int, index: int | None) -> Nav | None:
        """Returns the control's job in menus.

        That comes from its position on the pad. If the position is unknown, or the pad lacks the usual
        control, it comes from the button that the control is bound to.
        """
        fixed = (_MAPPED_NAV if self.mapped else _RAW_NAV).get(code)
        if index is None:
            return fixed
        if index == PAUSE:
            return Nav.START
        if index >= HALF:
            return fixed if self.mapped else STEERING[index - HALF]
        has_usual = self.mapped and codes.FACE[index] in self.has
        if (self.mapped and fixed in STEERING) or (fixed and has_usual):
            return fixed
        return None if has_usual else _FACE_NAV[index]


def _model(guid: str) -> str:
    """Returns the vendor and product ids, which cable and Bluetooth share, or else the whole GUID."""
    numbered = guid[12:16] == guid[20:24] == "0000" != guid[8:12]
    return guid[8:12] + guid[16:20] if numbered else guid
