"""Rebinding the keyboard zones and the pads."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import STICK, Click, Device, Input, Nav, Stroke
from spoons_desktop.controls.keyboard import RESERVED
from spoons_desktop.controls.pads import PAUSE, Pad
from spoons_desktop.play.players import HALF_PAD, PAD, ZONES
from spoons_desktop.rules.commands import BUTTONS
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Item, stepped
from spoons_desktop.view import signs
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import DARK, GOLD, Colour

_PATIENCE = 6000  # then the wait for a press gives up, so that a pad alone can leave it
_ROWS = {**{zone: 250 + 80 * row for row, zone in enumerate(ZONES)}, PAD: 680, HALF_PAD: 760}


def _cell(column: int, y: float) -> FRect:
    return around((760 + 250 * column, y), 230, 68)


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
            items.append(
                Item(
                    "pad",
                    around((960, 594), 1330, 68),
                    style="row",
                    size=30,
                    adjust=self._step_pad,
                    value=name,
                )
            )
            for index, code in enumerate(pad.layout):
                y = 840 if index == PAUSE else _ROWS[PAD if index < 4 else HALF_PAD]
                items.append(self._key_item(PAD, index, _cell(index % 4, y), pad.label(code)))
        resets = [("reset_keys", self._reset_keys), *([("reset_pad", self._reset_pad)] if pad else [])]
        for column, (key, action) in enumerate(resets):
            items.append(
                Item(
                    key,
                    around((560 + 440 * column, 1002), 416, 80),
                    words(f"controls.{key}"),
                    action,
                    size=32,
                )
            )
        return [*items, self.back_item(around((1440, 1002), 340, 80))]

    def update(self, inputs: Sequence[Input]) -> None:
        if self._wanted and (
            self.shell.now - self._asked > _PATIENCE or (self._wanted[0] == PAD and not self._pad)
        ):
            self._wanted = None
        super().update(inputs)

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
            elif control != PAD and given.pad is None:
                self._bind_key(control, index, given.code)

    def draw(self, canvas: Canvas) -> None:
        words = self.words
        self.draw_heading(canvas, words("controls.title"))
        canvas.panel(FRect(266, 144, 1388, 800))
        for column, button in enumerate(BUTTONS):
            canvas.text(words(f"button.{button}"), (_cell(column, 0).centerx, 184), 32, GOLD)
        for control, y in _ROWS.items():
            if control in ZONES or self._pad:
                canvas.text(words(f"control.{control}"), (300, y - 3), 32, align="left", room=330)
        if self._pad:
            canvas.text(words("button.pause"), (300, 840), 32, align="left")
        else:
            canvas.text(words("controls.no_pad"), (960, 720), 32, canvas.ink.soft)
        hint = (
            words("controls.waiting", what=self._describe(*self._wanted))
            if self._wanted
            else words("controls.hint")
        )
        canvas.text(hint, (960, 910), 28, GOLD if self._wanted else canvas.ink.soft, room=1320)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _key_item(self, control: str, index: int, rect: FRect, glyph: str) -> Item:
        def paint(canvas: Canvas, face: FRect, ink: Colour) -> None:
            if self._wanted == (control, index):
                canvas.text(self.words("controls.press"), face.center, 30, ink, room=face.width - 20)
                return
            if ink == DARK:
                canvas.box(around(face.center, signs.keycap_width(glyph, 44) + 14, 54), canvas.ink.panel, 14)
            signs.keycap(canvas, glyph, face.center, 44)

        return Item(f"{control}.{index}", rect, "", partial(self._ask, control, index), "row", paint=paint)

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

    def _step_pad(self, step: int) -> None:
        self._pad_id = stepped(list(self.shell.reader.pads), self._pad and self._pad.id, step)

    def _reset_keys(self) -> None:
        self.shell.reader.keyboard.reset()
        self._bound()

    def _reset_pad(self) -> None:
        if self._pad:
            self._pad.reset()
        self._bound()
