"""The one reader of pygame's event queue."""

from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from spoons_desktop.controls.inputs import Click, Device, Dropped, Hover, Input, Signal, Stroke, Typed
from spoons_desktop.controls.keyboard import Keyboard
from spoons_desktop.controls.pads import SIDES, Pad, layout_index
from spoons_desktop.controls.twins import Twins
from spoons_desktop.play.players import HALF_PAD, ZONES
from spoons_desktop.rules.commands import BUTTONS, Button

_SIGNALS = {
    pygame.QUIT: Signal.QUIT,
    pygame.WINDOWCLOSE: Signal.QUIT,
    pygame.WINDOWFOCUSLOST: Signal.FOCUS_LOST,
    pygame.WINDOWMINIMIZED: Signal.FOCUS_LOST,
    pygame.WINDOWEXPOSED: Signal.EXPOSED,
    pygame.WINDOWSIZECHANGED: Signal.EXPOSED,
}
# A mapped pad sends both families for one press, so each pad is heard through one.
_MAPPED_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)

# A window that moves under a resting pointer is told that the pointer moved, which would steal the focus.
_WINDOW_SETTLES = 500


class Reader:
    def __init__(self, keys: dict[str, list[int]], pads: dict[str, list[int]]) -> None:
        """`keys` and `pads` are the saved bindings, which rebinding changes in place."""
        pygame.joystick.init()
        controller.init()
        pygame.key.stop_text_input()
        self.keyboard = Keyboard(keys)
        self.pads: dict[int, Pad] = {}  # in order of appearance
        self.twins = Twins()
        self.pressed_at: dict[tuple[Device, Button], int] = {}
        self._pad_layouts = pads
        self._held: set[int] = set()
        self._typing = False
        self._window_moved_at = 0

    def poll(self, now: int) -> list[Input]:
        inputs: list[Input] = []
        from_pads: list[Stroke] = []
        settling = [pad for pad in self.pads.values() if pad.settling]
        events = pygame.event.get()
        # Keys that are down as the window comes to the front are reported as if just pressed.
        returning = any(event.type == pygame.WINDOWFOCUSGAINED for event in events)
        if any(event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED) for event in events):
            self._window_moved_at = now
        for event in events:
            if event.type in _MAPPED_EVENTS or event.type in _RAW_EVENTS:
                from_pads += self._from_pad(event)
            elif (found := self._from_desk(event, now)) and not (returning and isinstance(found, Stroke)):
                inputs.append(found)
        for pad in settling:
            pad.settling = False
        from_pads = [stroke for stroke in from_pads if stroke.pad in self.pads]
        inputs += self.twins.sift(now, from_pads, {pad.id for pad in self.pads.values() if pad.mapped})
        for item in inputs:
            if isinstance(item, Stroke) and item.device and item.button:
                self.pressed_at[item.device, item.button] = now
        return inputs

    def present(self, device: Device) -> bool:
        return device.pad is None or device.pad in self.pads

    def holding(self, device: Device, button: Button) -> bool:
        if device.control in ZONES:
            return self.keyboard.codes(device.control)[BUTTONS.index(button)] in self._held
        pad = self.pad_of(device)
        return pad is not None and pad.layout[layout_index(device.control, button)] in pad.held

    def pad_of(self, device: Device) -> Pad | None:
        return None if device.pad is None else self.pads.get(device.pad)

    def glyph(self, device: Device, button: Button) -> str:
        """What is printed on the button: its text, or "@" and the name of a picture."""
        if device.control in ZONES:
            return self.keyboard.label(self.keyboard.codes(device.control)[BUTTONS.index(button)])
        if pad := self.pad_of(device):
            return pad.label(pad.layout[layout_index(device.control, button)])
        return f"@{'dpad' if device.control == HALF_PAD else 'face'}:{SIDES[BUTTONS.index(button)]}"

    def set_typing(self, typing: bool) -> None:
        """Text input brings up accent pop-ups and input methods, so it is on only while a field is."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def close(self) -> None:
        for pad in self.pads.values():
            pad.close()
        self.pads.clear()

    def _from_desk(self, event: pygame.Event, now: int) -> Input | None:
        match event.type:
            case pygame.KEYDOWN if event.scancode not in self._held:
                self._held.add(event.scancode)
                if (
                    self._typing
                    and event.key == pygame.K_v
                    and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
                ):
                    return Typed(_clipboard())
                return self.keyboard.stroke(event.scancode, bool(event.mod & pygame.KMOD_SHIFT))
            case pygame.KEYUP:
                self._held.discard(event.scancode)
            case pygame.TEXTINPUT if self._typing:
                return Typed(event.text)
            case pygame.MOUSEMOTION if now - self._window_moved_at > _WINDOW_SETTLES:
                return Hover(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Click(event.pos)
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.KEYMAPCHANGED:
                self.keyboard.forget_layout()
            case pygame.JOYDEVICEADDED | pygame.JOYDEVICEREMOVED | pygame.CONTROLLERDEVICEADDED:
                return self._count_pads()
        return _SIGNALS.get(event.type)

    def _count_pads(self) -> Signal:
        """Looks at every pad anew: an event's index is stale if another pad went in the same poll."""
        here = set()
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # gone again, or not ours to open
                pad_id = pygame.joystick.Joystick(index).get_instance_id()
                if pad_id not in self.pads:
                    self.pads[pad_id] = Pad(index, self._pad_layouts)
                here.add(pad_id)
        for pad_id in set(self.pads) - here:
            self.pads.pop(pad_id).close()
            self.twins.forget(pad_id)
            self.pressed_at = {key: t for key, t in self.pressed_at.items() if key[0].pad != pad_id}
        return Signal.PADS_CHANGED

    def _from_pad(self, event: pygame.Event) -> list[Stroke]:
        pad = self.pads.get(event.instance_id)
        if pad is None or pad.mapped != (event.type in _MAPPED_EVENTS):
            return []
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.JOYBUTTONDOWN:
                return pad.press(event.button)
            case pygame.CONTROLLERAXISMOTION:
                return pad.lean(event.axis, event.value / 32768)
            case pygame.JOYAXISMOTION:
                return pad.lean(event.axis, event.value)
            case pygame.JOYHATMOTION:
                return pad.hat(*event.value)
        pad.held.discard(event.button)
        return []


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
