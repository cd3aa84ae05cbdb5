"""The Controls screen rebinds the keyboard zones and the pads."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import STEERING, STICK, Click, Device, Input, Nav, Stroke
from spoons_desktop.controls.keyboard import RESERVED
from spoons_desktop.controls.pad_layout import PAUSE
from spoons_desktop.controls.pad_setup import set_bluetooth_rumble
from spoons_desktop.controls.pads import Pad
from spoons_desktop.play.players import HALF_PAD, PAD, ZONES
from spoons_desktop.rules.commands import BUTTONS
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.ui import decor
from spoons_desktop.ui.menu import Item, stepped
from spoons_desktop.view.art import backdrops, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import GOLD, Colour

_PRESS_TIMEOUT = 6000  # ms. The wait ends by itself, so that somebody with only a pad can get out.
_ROWS = {**{zone: 246 + 84 * row for row, zone in enumerate(ZONES)}, PAD: 700, HALF_PAD: 784}
_HEADS_Y, _PAUSE_Y = 172, 868
_FIRST_CELL, _CELL_PITCH, _CELL = 1040, 236, (220, 74)
_LABEL_X, _LABEL_ROOM, _TEXT, _KEYCAP = 906, 330, 32, 44
_PAD_DIAL, _NO_PAD = FRect(600, 570, 1258, 74), FRect(760, 640, 1000, 200)
_RESETS, _BACK = [around((x, 1002), 416, 80) for x in (560, 1000)], around((1440, 1002), 340, 80)
_HELPER, _HELPER_X, _HELPER_SIZE = decor.character("octopus"), 290, 420
_BUBBLE, _PAD_PICTURE = FRect(40, 220, 500, 230), 150
_BLUETOOTH = "bluetooth_rumble"


def _cell(column: int, y: float) -> FRect:
    return around((_FIRST_CELL + _CELL_PITCH * column, y), *_CELL)


class Bindings(MenuScene[Preferences]):
    def __init__(self, shell: Preferences) -> None:
        super().__init__(shell)
        self._pad_id = shell.actor.pad
        self._wanted: tuple[str, int] | None = None  # a zone and a button's number, or PAD and a layout index
        self._asked = 0

    @property
    def _pad(self) -> Pad | None:
        pads = self.shell.reader.pads
        return next((pad for pad in pads.values() if pad.id == self._pad_id), next(iter(pads.values()), None))

    def items(self) -> list[Item]:
        reader, words, pad = self.shell.reader, self.words, self._pad
        items = [
            self._key_item(zone, column, _cell(column, _ROWS[zone]), reader.glyph(Device(zone), button))
            for zone in ZONES
            for column, button in enumerate(BUTTONS)
        ]
        if pad:
            name = f"{list(reader.pads).index(pad.id) + 1}. {pad.name[:36]}"
            items.append(Item("pad", _PAD_DIAL, style="row", size=_TEXT, adjust=self._step_pad, value=name))
            for index, code in enumerate(pad.layout):
                y = _PAUSE_Y if index == PAUSE else _ROWS[PAD if index < 4 else HALF_PAD]
                items.append(self._key_item(PAD, index, _cell(index % 4, y), pad.label(code)))
            rect, on = _cell(1, _PAUSE_Y).union(_cell(3, _PAUSE_Y)), self.shell.settings.bluetooth_rumble
            label = words("controls.bluetooth_rumble")
            items.append(Item(_BLUETOOTH, rect, label, self._toggle_rumble, "row", _TEXT, switch=on))
        resets = [("reset_keys", self._reset_keys), *([("reset_pad", self._reset_pad)] if pad else [])]
        for (key, action), rect in zip(resets, _RESETS, strict=False):
            items.append(Item(key, rect, words(f"controls.{key}"), action, size=_TEXT))
        return [*items, self.back_item(_BACK)]

    def update(self, inputs: Sequence[Input]) -> None:
        timed_out = self.shell.now - self._asked > _PRESS_TIMEOUT
        if self._wanted and (timed_out or (self._wanted[0] == PAD and not self._pad)):
            self._wanted = None
        super().update(inputs)
        self._capture(self._pad if self._wanted and self._wanted[0] == PAD else None)

    def close(self) -> None:
        self._capture(None)
        super().close()

    def take(self, given: Input) -> None:
        if self._wanted is None:
            super().take(given)
        elif isinstance(given, Click):
            self._wanted = None
        elif isinstance(given, Stroke) and given.code != STICK:
            control, index = self._wanted
            pad = self._pad
            if control == PAD and pad and given.pad == pad.id:
                self._bind_button(pad, index, given.code)
            elif given.nav is Nav.BACK:
                self._wanted = None
            elif control != PAD and given.pad is None and given.nav not in (None, *STEERING):
                self.shell.refuse("brief.reserved")  # This key works the menus.
            elif control != PAD and given.pad is None:
                self._bind_key(control, index, given.code)

    def draw(self, canvas: Canvas) -> None:
        words, wanted = self.words, self._wanted
        backdrops.draw_menu_room(canvas)
        self.draw_heading(canvas, words("controls.title"))
        for column, button in enumerate(BUTTONS):
            canvas.text(words(f"button.{button}"), _cell(column, _HEADS_Y).center, _TEXT, GOLD, outlined=True)
        labels = {y: f"control.{control}" for control, y in _ROWS.items() if control in ZONES or self._pad}
        if self._pad:
            labels[_PAUSE_Y] = "button.pause"
        else:
            canvas.put(svg.drawing(canvas.scale, "icons/controls", _PAD_PICTURE), _NO_PAD.midtop)
            canvas.paragraph(words("controls.no_pad"), _NO_PAD, _TEXT)
        for y, key in labels.items():
            canvas.text(words(key), (_LABEL_X, y), _TEXT, align="right", room=_LABEL_ROOM, outlined=True)
        here = self.menu.focused(self.items())
        mood, gaze = Mood.SHOCK if wanted else Mood.CALM, here.rect.center if here else None
        decor.draw_seated(canvas, _HELPER, _HELPER_X, _HELPER_SIZE, self.shell.now, mood, gaze)
        hint = words("controls.waiting", what=self._describe(*wanted)) if wanted else words("controls.hint")
        if here and here.key == _BLUETOOTH:
            hint = words("controls.about_bluetooth_rumble")
        decor.draw_bubble(canvas, hint, _BUBBLE, _HELPER_X)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _key_item(self, control: str, index: int, rect: FRect, glyph: str) -> Item:
        def paint(canvas: Canvas, face: FRect, colour: Colour) -> None:
            if self._wanted == (control, index):
                canvas.text(self.words("controls.press"), face.center, _TEXT, colour, room=face.width - 20)
                return
            signs.keycap(canvas, glyph, face.center, _KEYCAP)

        what, key = self._describe(control, index), glyph.split(":")[-1].lstrip("@")
        waiting = self._wanted == (control, index)
        spoken = self.words("controls.waiting", what=what) if waiting else f"{what}, {key}"
        ask = partial(self._ask, control, index)
        return Item(f"{control}.{index}", rect, "", ask, "row", paint=paint, spoken=spoken)

    def _describe(self, control: str, index: int) -> str:
        if control == PAD and index == PAUSE:
            return self.words("button.pause")
        device = self.words(f"control.{HALF_PAD if index > 3 else control}")
        return self.words("controls.of", button=self.words(f"button.{BUTTONS[index % 4]}"), device=device)

    def _ask(self, control: str, index: int) -> None:
        self._wanted, self._asked = (control, index), self.shell.now

    def _bind_key(self, zone: str, index: int, code: int) -> None:
        keyboard = self.shell.reader.keyboard
        owner = keyboard.owner(code)
        if code in RESERVED or not 3 < code < 512:
            self.shell.refuse("brief.reserved")
        elif owner and owner != (Device(zone), BUTTONS[index]):
            self.shell.refuse("brief.bound", what=self._describe(owner[0].control, BUTTONS.index(owner[1])))
        else:
            keyboard.bind(zone, BUTTONS[index], code)
            self._bound()

    def _bind_button(self, pad: Pad, index: int, code: int) -> None:
        if code in pad.layout and pad.layout.index(code) != index:
            self.shell.refuse("brief.bound", what=self._describe(PAD, pad.layout.index(code)))
        else:
            pad.bind(index, code)
            self._bound()

    def _bound(self) -> None:
        self._wanted = None
        self.shell.speaker.play("join")
        self.shell.save()

    def _capture(self, chosen: Pad | None) -> None:
        for pad in self.shell.reader.pads.values():
            pad.capturing = pad is chosen

    def _toggle_rumble(self) -> None:
        settings = self.shell.settings
        settings.bluetooth_rumble = not settings.bluetooth_rumble
        set_bluetooth_rumble(settings.bluetooth_rumble)
        self.shell.save()

    def _step_pad(self, step: int) -> None:
        self._pad_id = stepped(list(self.shell.reader.pads), self._pad and self._pad.id, step)

    def _reset_keys(self) -> None:
        self.shell.reader.keyboard.reset()
        self._bound()

    def _reset_pad(self) -> None:
        if self._pad:
            self._pad.reset()
        self._bound()
