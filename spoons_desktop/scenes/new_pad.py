"""Press-to-bind, for a pad that SDL does not know."""

from collections.abc import Sequence

from spoons_desktop.controls.inputs import STICK, Input, Stroke
from spoons_desktop.controls.pads import PAUSE
from spoons_desktop.rules.commands import BUTTONS
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.view import signs
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD

_STEPS = (0, 1, 2, 3, PAUSE)
_NAMES = (*BUTTONS, "pause")
_GLYPHS = ("@face:left", "@face:down", "@face:right", "@face:up", "Start")
_PATIENCE = 10_000


class NewPad(MenuScene[Preferences]):
    def __init__(self, shell: Preferences, route: routes.NewPad) -> None:
        super().__init__(shell)
        self._pad = shell.reader.pads.get(route.pad)
        self._codes: list[int] = []
        self._asked = shell.now

    def items(self) -> list[Item]:
        return [self.back_item()]

    def update(self, inputs: Sequence[Input]) -> None:
        super().update(inputs)
        if self._pad not in self.shell.reader.pads.values() or self.shell.now - self._asked > _PATIENCE:
            self.back()

    def take(self, given: Input) -> None:
        if not (isinstance(given, Stroke) and self._pad and given.pad == self._pad.id):
            super().take(given)
        elif given.code in self._codes:
            self.shell.refuse(
                "brief.bound", what=self.words(f"button.{_NAMES[self._codes.index(given.code)]}")
            )
        elif given.code != STICK:
            self._codes.append(given.code)
            self._asked = self.shell.now
            self.shell.speaker.play("ok")
            if len(self._codes) == len(_STEPS):
                self.back()

    def back(self) -> None:
        """The four game buttons are enough: not every pad has one to spare for Pause."""
        if self._pad and len(self._codes) >= len(BUTTONS):
            for index, code in zip(_STEPS, self._codes, strict=False):
                self._pad.bind(index, code)
            self.shell.save()
        self.shell.back()

    def draw(self, canvas: Canvas) -> None:
        words, step = self.words, min(len(self._codes), len(_STEPS) - 1)
        self.draw_heading(canvas, words("new_pad.title"))
        canvas.text(self._pad.name[:60] if self._pad else "", (960, 170), 32, canvas.ink.soft)
        canvas.text(words("new_pad.press", button=words(f"button.{_NAMES[step]}")), (960, 320), 60, GOLD)
        for index, (name, glyph) in enumerate(zip(_NAMES, _GLYPHS, strict=True)):
            x, current = 960 + 330 * (index - 2), index == step
            canvas.panel(around((x, 600), 300, 340), GOLD if current else None)
            shown = self._pad.label(self._codes[index]) if self._pad and index < len(self._codes) else glyph
            signs.keycap(
                canvas, shown, (x, 560), 130 if signs.pictured(shown) else 84, GOLD if current else signs.KEY
            )
            canvas.text(words(f"button.{name}"), (x, 704), 40, room=270)
        self.menu.draw(canvas)
