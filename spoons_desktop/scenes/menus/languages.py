"""The choice of language. Each is named in itself, so nobody needs to read the present one."""

from functools import partial

from pygame import FRect

from spoons_desktop.i18n.words import languages, own_name
from spoons_desktop.scenes.needs import Machine
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.storage.settings import AUTO
from spoons_desktop.ui import decor
from spoons_desktop.ui.grid import grid
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas

_TABLE = 350
_AREA, _BUTTON, _GAP, _TEXT = FRect(100, 396, 1720, 530), (540, 112), 24, 48
_GLOBE, _GLOBE_AT = 170, (960, 250)
_ONLOOKERS, _ONLOOKER_SIZE = {"rabbit": 560, "frog": 1360}, 230


class Languages(MenuScene[Machine]):
    def __init__(self, shell: Machine) -> None:
        super().__init__(shell)
        self.menu.focus = self.words.language

    def items(self) -> list[Item]:
        names = {code: own_name(code) for code in languages()} | {AUTO: self.words("settings.auto")}
        items = [
            Item(code, rect, name, partial(self._choose, code), self._style(code), _TEXT)
            for (code, name), rect in zip(names.items(), grid(_AREA, len(names), _BUTTON, _GAP), strict=True)
        ]
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_menu_room(canvas, _TABLE)
        self.draw_heading(canvas, self.words("settings.language"))
        canvas.put(svg.drawing(canvas.scale, "icons/language", _GLOBE), _GLOBE_AT)
        for name, x in _ONLOOKERS.items():
            who = decor.character(name)
            decor.draw_seated(canvas, who, x, _ONLOOKER_SIZE, self.shell.now, Mood.CALM, _GLOBE_AT, _TABLE)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _style(self, code: str) -> str:
        return {self.words.language: "main", AUTO: "row"}.get(code, "plain")

    def _choose(self, code: str) -> None:
        self.shell.system.set_language(code)
        self.shell.back()
