"""The cups that have been won on this computer, and the hats."""

from datetime import datetime

from spoons_desktop.play.hats import HATS
from spoons_desktop.play.names import legible
from spoons_desktop.scenes.needs import Figures
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.storage.trophies import Trophy
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import backdrops, cast, props, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, WIDTH, Canvas, around
from spoons_desktop.view.render.palette import DARK, WOOD

_SHELF, _ON_THE_SHELF, _PITCH, _TROPHY, _HEAD = around((WIDTH / 2, 510), 1800, 26), 6, 296, 230, 150
_PEGS, _PEG = 810, 146


class Trophies(MenuScene[Figures]):
    def __init__(self, shell: Figures) -> None:
        super().__init__(shell)
        self._cups = shell.library.trophies.cups()

    def items(self) -> list[Item]:
        return [self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_menu_room(canvas)
        self.draw_heading(canvas, self.words("trophies.title"))
        canvas.group(self, lambda: self._draw_all(canvas))
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _draw_all(self, canvas: Canvas) -> None:
        words, hats, latest = self.words, self.shell.library.hats, self._cups[::-1][:_ON_THE_SHELF]
        line = words("trophies.count", count=len(self._cups)) if latest else words("trophies.none")
        canvas.text(line, (WIDTH / 2, 190), 44, outlined=True)
        canvas.box(_SHELF, WOOD, 10, DARK)
        for place, trophy in enumerate(latest):
            self._draw_trophy(canvas, trophy, WIDTH / 2 + _PITCH * (place - (len(latest) - 1) / 2))
        line = words("trophies.hats" if len(hats) < len(HATS) else "trophies.all_hats")
        canvas.text(line, (WIDTH / 2, _PEGS - 110), 36, outlined=True)
        for place, hat in enumerate(HATS):
            peg = around((WIDTH / 2 + (_PEG + 6) * (place - (len(HATS) - 1) / 2), _PEGS), _PEG, _PEG)
            canvas.box(peg, canvas.palette.line if hat in hats else canvas.palette.track, 24, DARK)
            picture = (f"hats/{hat}", _PEG * 0.52) if hat in hats else ("props/lock", _PEG * 0.4)
            canvas.put(svg.drawing(canvas.scale, *picture), peg.center)

    def _draw_trophy(self, canvas: Canvas, trophy: Trophy, x: float) -> None:
        canvas.put(props.trophy(canvas.scale, _TROPHY), (x - 30, _SHELF.top - _TROPHY / 2 + 6))
        for first in trophy.champions[:1]:
            canvas.put(cast.head(canvas.scale, first.colour, _HEAD, Mood.JOY), (x + 70, _SHELF.top - 58))
            others = len(trophy.champions) - 1
            name = legible(self.words, first.name, first.colour) + (f" +{others}" if others else "")
            signs.name_plate(canvas, name, first.colour, (x, _SHELF.bottom + 30), 30, _PITCH - 12)
        when = self.words.date_and_time(datetime.fromtimestamp(trophy.at)) if trophy.at else ""
        canvas.text(when, (x, _SHELF.centery + 90), SMALLEST_TEXT, room=_PITCH - 12)
