"""The Settings screen sets the language, the display, the sound and accessibility."""

import sys
from functools import partial

from pygame import FRect

from spoons_desktop.i18n.words import languages, own_name
from spoons_desktop.scenes.needs import Machine
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.storage.settings import AUTO, LOUDEST
from spoons_desktop.ui import decor
from spoons_desktop.ui.menu import Item, stepped
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.art.arms import draw_arm
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas

_ROW, _PITCH, _TEXT = FRect(880, 136, 960, 54), 58, 34
_ICON, _ICON_X = 52, 830
_CHEF, _CHEF_X, _CHEF_SIZE = decor.character("pig"), 330, 400
_SHOULDER, _GLOVE_X, _BOW = (410, 880), 725, -0.16
_BUBBLE = FRect(50, 180, 560, 200)
_ON_A_MAC = {"fullscreen": "settings.fullscreen_mac"}  # On a Mac, F11 shows the desktop.
_SWITCHED_ON = {"mute": Mood.ASLEEP, "rumble": Mood.DIZZY}


class Settings(MenuScene[Machine]):
    def items(self) -> list[Item]:
        shell, words, system, language = self.shell, self.words, self.shell.system, self._language
        spoken = words("settings.auto") if language == AUTO else own_name(language)
        window, row = system.window, partial(Item, rect=_ROW, style="row", size=_TEXT)
        display = words("settings.display_of", number=window.display + 1, count=window.displays)

        def switch(name: str) -> Item:
            return row(name, action=partial(self._toggle, name), switch=getattr(shell.settings, name))

        def volume(name: str) -> Item:
            level = getattr(shell.settings, name)
            return row(name, adjust=partial(self._step_volume, name), level=level, most=LOUDEST)

        items = [
            row("language", adjust=self._step_language, value=spoken, repeats=False),
            row("fullscreen", action=system.toggle_fullscreen, switch=window.fullscreen),
            row("display", adjust=self._step_display, value=display, repeats=False),
            switch("tv_margin"),
            *map(volume, ("sound", "music")),
            row("mute", action=system.toggle_mute, switch=system.muted),
            *map(switch, ("read_aloud", "rumble", "reduced_motion", "high_contrast", "large_cards")),
            row("controls", action=partial(shell.open, Page.CONTROLS)),
            row("setup", action=partial(shell.open, Page.SETUP_CHECK)),
        ]
        for index, item in enumerate(items):
            item.rect = _ROW.move(0, _PITCH * index)
            line = f"settings.{item.key}"
            item.label = words(_ON_A_MAC.get(item.key, line) if sys.platform == "darwin" else line)
            if item.key == "read_aloud" and shell.narrator.trouble:
                item.label = words("settings.read_aloud_unable")
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        items = self.items()
        here = self.menu.focused(items) or items[0]
        backdrops.draw_menu_room(canvas)
        self.draw_heading(canvas, self.words("title.settings"))
        for item in items[:-1]:
            canvas.put(svg.drawing(canvas.scale, f"icons/{item.key}", _ICON), (_ICON_X, item.rect.centery))
        if here.key != "back":
            draw_arm(canvas, _CHEF, _SHOULDER, (_GLOVE_X, here.rect.centery), _BOW)
        decor.draw_seated(
            canvas, _CHEF, _CHEF_X, _CHEF_SIZE, self.shell.now, self._mood(here), here.rect.midleft
        )
        trouble = self.shell.narrator.trouble if here.key == "read_aloud" else ""
        decor.draw_bubble(canvas, trouble or self.words(f"settings.about.{here.key}"), _BUBBLE, _CHEF_X)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _mood(self, here: Item) -> Mood:
        if here.level is not None:
            return {0: Mood.ASLEEP, LOUDEST: Mood.SHOCK}.get(here.level, Mood.JOY)
        return _SWITCHED_ON.get(here.key, Mood.SMUG) if here.switch else Mood.CALM

    @property
    def _language(self) -> str:
        return self.shell.options.language or self.shell.settings.language

    def _step_language(self, step: int) -> None:
        self.shell.system.set_language(stepped((AUTO, *languages()), self._language, step))

    def _step_display(self, step: int) -> None:
        window = self.shell.system.window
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
