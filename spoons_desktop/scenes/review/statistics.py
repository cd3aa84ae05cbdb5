"""Shows players' figures, by name or else by character, and lets them be erased."""

import zlib
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input
from spoons_desktop.play.names import default_name, legible
from spoons_desktop.play.players import COLOURS, ZONES
from spoons_desktop.scenes.needs import Figures
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.storage.statistics import Career, Who
from spoons_desktop.ui import decor
from spoons_desktop.ui.menu import Item
from spoons_desktop.ui.scroll_list import ScrollList
from spoons_desktop.view.art import backdrops, marks, props, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, WIDTH, Canvas, around
from spoons_desktop.view.render.palette import DARK, GOLD, SEATS

_COLUMNS = {  # the attributes of a Career, and their icons
    "matches": "cards/back",
    "wins": "icons/trophy",
    "fours": "twists/flush",
    "best": "twists/fast",
    "median": "icons/stopwatch",
    "fumbles": "props/glove-open",
}
_TIMES = ("best", "median")
_LIST, _SHOWN, _GAP = FRect(380, 280, 1450, 644), 7, 12
_FIRST_COLUMN, _COLUMN, _ICON_Y, _ICON, _TITLE_Y, _TITLE_HEIGHT = 790, 158, 176, 62, 244, 66
_FACE, _NAME_X, _NAME_ROOM, _TEXT, _RESET, _LINE = 72, 96, 236, 34, 160, 4
_LEADER_X, _LEADER, _MEDAL_AT, _MEDAL, _GLORY_AT, _GLORY = 190, 320, (190, 490), 130, (190, 660), 180
_PLATE_AT, _PLATE_ROOM = (190, 925), 340
_QUESTION, _ERASED_SIZE, _ANSWER_Y, _ANSWER = around((960, 280), 1100, 190), 380, 780, (400, 96)
_ANSWERS_APART = 480
_TROPHIES = around((580, 1002), 340, 80)


class Statistics(MenuScene[Figures]):
    def __init__(self, shell: Figures) -> None:
        super().__init__(shell)
        self._looks = shell.library.statistics.looks()
        self.list = ScrollList(shell, self.menu, _LIST, _SHOWN, self._careers())
        self._erasing: Who | None = None
        self.menu.focus = "back"

    def items(self) -> list[Item]:
        words, reset = self.words, self.words("statistics.reset")
        if self._erasing is not None:
            left, right = (
                around((WIDTH / 2 + side * _ANSWERS_APART, _ANSWER_Y), *_ANSWER) for side in (-1, 1)
            )
            return [
                Item("spare", left, words("typing.cancel"), self.back),
                Item("erase", right, reset, self._erase, "main"),
            ]
        items = []
        for row, ((name, _), place) in enumerate(self.list.in_view()):
            rect = decor.cut_right(place.inflate(0, -2 * _GAP), _RESET, _GAP)
            ask, spoken = partial(self._ask, name), f"{self._shown(name)}, {reset}"
            items.append(Item(f"row{row}", rect, reset, ask, "row", SMALLEST_TEXT, spoken=spoken))
        shelf = Item("trophies", _TROPHIES, words("trophies.title"), partial(self.shell.open, Page.TROPHIES))
        return [*items, self.back_item(), shelf]

    def take(self, given: Input) -> None:
        if self._erasing is not None or self.guard.bystander(given) or not self.list.take(given):
            super().take(given)

    def back(self) -> None:
        if self._erasing is None:
            super().back()
        self._erasing, self.menu.focus = None, "back"

    def aloud(self) -> list[str]:
        if self._erasing is None:
            return super().aloud()
        return [self.words("statistics.sure", name=self._shown(self._erasing)), self.menu.aloud(self.words)]

    def draw(self, canvas: Canvas) -> None:
        words, now = self.words, self.shell.now
        backdrops.draw_menu_room(canvas)
        self.draw_heading(canvas, words("title.statistics"))
        if self._erasing is not None:
            decor.draw_seated(
                canvas, self._character(self._erasing), WIDTH / 2, _ERASED_SIZE, now, Mood.SHOCK
            )
            decor.draw_bubble(
                canvas, words("statistics.sure", name=self._shown(self._erasing)), _QUESTION, WIDTH / 2
            )
        elif not self.list.rows:
            decor.draw_nothing_yet(canvas, words("statistics.none"), now)
        else:
            self._draw_leader(canvas, *self.list.rows[0])
            self._draw_titles(canvas)
            for (name, career), place in self.list.in_view():
                self._draw_career(canvas, name, career, place.inflate(0, -_GAP))
            self.list.draw(canvas)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _careers(self) -> list[tuple[Who, Career]]:
        statistics = self.shell.library.statistics
        rows: list[tuple[Who, Career]] = [*statistics.careers().items(), *statistics.by_character().items()]
        return sorted(rows, key=lambda row: (-row[1].wins, isinstance(row[0], int), row[0]))

    def _character(self, name: Who) -> int:
        """Returns the character that they last played. For an older file, it is derived from the name."""
        if isinstance(name, int):
            return name
        if (look := self._looks.get(name.casefold())) is not None:
            return look
        guest = self.shell.guests.bearer(name)
        return guest.colour if guest else zlib.crc32(name.casefold().encode(errors="replace")) % COLOURS

    def _shown(self, name: Who) -> str:
        if isinstance(name, int):
            return default_name(self.words, ZONES[0], name)
        return legible(self.words, name, self._character(name))

    def _draw_leader(self, canvas: Canvas, name: Who, career: Career) -> None:
        who = self._character(name)
        if career.wins:
            canvas.put(props.burst(canvas.scale, _GLORY, canvas.palette.line), _GLORY_AT)
            canvas.put(props.rosette(canvas.scale, _MEDAL), _MEDAL_AT)
        decor.draw_seated(
            canvas, who, _LEADER_X, _LEADER, self.shell.now, Mood.JOY if career.wins else Mood.CALM
        )
        signs.name_plate(canvas, self._shown(name), who, _PLATE_AT, _TEXT, _PLATE_ROOM)

    def _draw_titles(self, canvas: Canvas) -> None:
        for column, (key, icon) in enumerate(_COLUMNS.items()):
            x = _FIRST_COLUMN + _COLUMN * column
            canvas.put(svg.drawing(canvas.scale, icon, _ICON, GOLD), (x, _ICON_Y))
            title = around((x, _TITLE_Y), _COLUMN, _TITLE_HEIGHT)
            canvas.paragraph(self.words(f"statistics.{key}"), title, SMALLEST_TEXT)

    def _draw_career(self, canvas: Canvas, name: Who, career: Career, card: FRect) -> None:
        who, y = self._character(name), card.centery
        decor.cut_right(card, _RESET, _GAP)
        canvas.box(card, DARK, card.height / 2, SEATS[who], _LINE)
        canvas.put(marks.emblem(canvas.scale, who, _FACE), (card.x + _NAME_X / 2, y - _LINE))
        canvas.text(self._shown(name), (card.x + _NAME_X, y), _TEXT, SEATS[who], "left", _NAME_ROOM)
        for column, key in enumerate(_COLUMNS):
            value = getattr(career, key)
            show = self.words.seconds if key in _TIMES else str
            text = "–" if value is None else show(value)
            canvas.text(text, (_FIRST_COLUMN + _COLUMN * column, y), _TEXT, room=_COLUMN - _GAP)

    def _ask(self, name: Who) -> None:
        self._erasing = name

    def _erase(self) -> None:
        assert self._erasing is not None
        self.shell.library.statistics.reset(self._erasing)
        self.list.rows = self._careers()
        self.back()
