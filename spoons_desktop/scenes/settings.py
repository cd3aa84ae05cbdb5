"""Language, display, sound and comfort."""

from functools import partial

from pygame import FRect

from spoons_desktop.scenes.kit.needs import Machine
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.storage.settings import AUTO, LOUDEST
from spoons_desktop.ui.menu import Item, stepped
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import Colour
from spoons_desktop.words import languages, lines_of


class Settings(MenuScene[Machine]):
    def items(self) -> list[Item]:
        shell, words, settings, nowhere = self.shell, self.words, self.shell.settings, FRect()
        window, language = shell.window, self._language
        spoken = words("settings.auto") if language == AUTO else lines_of(language).get("language", language)
        display = words("settings.display_of", number=window.display + 1, count=window.displays)
        items = [
            Item("language", nowhere, adjust=self._step_language, value=spoken),
            Item("fullscreen", nowhere, action=shell.toggle_fullscreen, switch=window.fullscreen),
            Item("display", nowhere, adjust=self._step_display, value=display),
            *(
                Item(
                    name,
                    nowhere,
                    adjust=partial(self._step_volume, name),
                    paint=partial(_draw_level, getattr(settings, name)),
                )
                for name in ("sound", "music")
            ),
            Item("mute", nowhere, action=shell.toggle_mute, switch=shell.muted),
            *(
                Item(name, nowhere, action=partial(self._toggle, name), switch=getattr(settings, name))
                for name in ("rumble", "reduced_motion", "high_contrast")
            ),
            Item("controls", nowhere, action=partial(shell.open, Page.CONTROLS)),
        ]
        for row, item in enumerate(items):
            item.rect, item.style, item.size = around((960, 196 + 77 * row), 1000, 67), "row", 34
            item.label = words(f"settings.{item.key}")
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.words("title.settings"))
        canvas.panel(FRect(430, 138, 1060, 808))
        self.menu.draw(canvas)
        self.draw_help(canvas)

    @property
    def _language(self) -> str:
        return self.shell.options.language or self.shell.settings.language

    def _step_language(self, step: int) -> None:
        self.shell.set_language(stepped((AUTO, *languages()), self._language, step))

    def _step_display(self, step: int) -> None:
        window = self.shell.window
        window.move_to(window.display + step)
        self.shell.settings.display = window.display
        self.shell.save()

    def _step_volume(self, name: str, step: int) -> None:
        settings = self.shell.settings
        setattr(settings, name, min(LOUDEST, max(0, getattr(settings, name) + step)))
        self.shell.save()

    def _toggle(self, name: str) -> None:
        setattr(self.shell.settings, name, not getattr(self.shell.settings, name))
        self.shell.save()


def _draw_level(level: int, canvas: Canvas, face: FRect, ink: Colour) -> None:
    for notch in range(LOUDEST):
        height = 14 + 2.6 * notch if notch < level else 6
        canvas.box(
            around((face.right - face.width * 0.21 + 29 * (notch - 4.5), face.centery), 19, height), ink, 4
        )
