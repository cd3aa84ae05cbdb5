"""The list of recorded matches and cups."""

from datetime import datetime
from functools import partial

from pygame import FRect

from spoons_desktop.content import challenges
from spoons_desktop.controls.inputs import Input
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.names import shown_name
from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.storage import records
from spoons_desktop.storage.entry import Entry
from spoons_desktop.ui import decor
from spoons_desktop.ui.menu import Item
from spoons_desktop.ui.scroll_list import ScrollList
from spoons_desktop.view.art import backdrops, marks, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import fonts
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, WIDTH, Canvas
from spoons_desktop.view.render.palette import Colour
from spoons_desktop.view.results.winners import headline

_LIST, _SHOWN, _GAP = FRect(50, 138, 1770, 500), 5, 8
_GO_ON, _PIN, _TEXT = 220, 240, 30
_FACES_X, _FACES_ROOM, _FACE = 22, 300, 58
_STORY_X, _DATE_ROOM, _PAD, _LINE = 344, 290, 30, 17
_TABLE, _TABLE_ROOM, _WIDEST_PLACE, _GUEST = 856, 1780, 300, 165
_PLATE_Y, _PLATE_DROP, _PLATE_ROOM = 876, 46, 280
_FOLDER, _KEPT = FRect(1150, 962, 280, 80), FRect(1450, 950, 450, 104)


class Replays(MenuScene[Matches]):
    def __init__(self, shell: Matches) -> None:
        super().__init__(shell)
        self.list = ScrollList(shell, self.menu, _LIST, _SHOWN, shell.library.entries())
        self._row = 0  # the row in view whose players are shown at the table

    def items(self) -> list[Item]:
        items, words = [], self.words
        for row, (entry, place) in enumerate(self.list.in_view()):
            rest = place.inflate(0, -_GAP)
            pin = decor.cut_right(rest, _PIN, _GAP)
            go_on = decor.cut_right(rest, _GO_ON, _GAP) if entry.can_go_on else None
            watch = partial(self._watch, entry)
            paint, spoken = partial(self._paint, entry), f"{self._outcome(entry)}, {self._when(entry)}"
            items.append(Item(f"watch{row}", rest, "", watch, "row", paint=paint, spoken=spoken))
            if go_on:
                carry_on = partial(openers.carry_on, self.shell, entry.path)
                items.append(Item(f"resume{row}", go_on, words("replays.go_on"), carry_on, "main", _TEXT))
            toggle = partial(self._pin, entry)
            items.append(
                Item(f"pin{row}", pin, words("replays.pin"), toggle, "row", _TEXT, switch=entry.pinned)
            )
        folder = Item("keepsakes", _FOLDER, words("keepsake.folder"), self.shell.keepsakes.open_folder)
        return [*items, self.back_item(), folder]

    def take(self, given: Input) -> None:
        if self.guard.bystander(given) or not self.list.take(given):
            super().take(given)

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_menu_room(canvas, _TABLE)
        self.draw_heading(canvas, self.words("title.replays"))
        if in_view := self.list.in_view():
            here = self.menu.focused(self.items())
            rows = (row for row, (_, place) in enumerate(in_view) if here and place.contains(here.rect))
            self._row = min(next(rows, self._row), len(in_view) - 1)
            self._draw_guests(canvas, in_view[self._row][0])
        else:
            decor.draw_nothing_yet(canvas, self.words("replays.none"), self.shell.now, _TABLE)
        canvas.paragraph(self.words("replays.kept", count=records.KEPT), _KEPT, SMALLEST_TEXT, align="right")
        self.list.draw(canvas)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _draw_guests(self, canvas: Canvas, entry: Entry) -> None:
        players, winners = entry.table.players, () if entry.unfinished else entry.champions or entry.winners
        pitch = min(_WIDEST_PLACE, _TABLE_ROOM / len(players))
        names = [shown_name(self.words, player) for player in players]
        crowded = any(fonts.width(name, SMALLEST_TEXT) + _PAD + _GAP > pitch for name in names)
        for seat, player in enumerate(players):
            x = WIDTH / 2 + pitch * (seat - (len(players) - 1) / 2)
            mood = Mood.JOY if seat in winners else Mood.CALM
            decor.draw_seated(canvas, player.colour, x, _GUEST, self.shell.now, mood, table=_TABLE)
            y = _PLATE_Y + (_PLATE_DROP if crowded and seat % 2 else 0)
            signs.name_plate(
                canvas, names[seat], player.colour, (x, y), SMALLEST_TEXT, min(_PLATE_ROOM, 2 * pitch - _GAP)
            )

    def _paint(self, entry: Entry, canvas: Canvas, face: FRect, ink: Colour) -> None:
        words, players, options = self.words, entry.table.players, entry.setup.terms.options
        pitch = min(_FACE, (_FACES_ROOM - _FACE) / (len(players) - 1))
        for seat, player in enumerate(players):
            x = face.x + _FACES_X + _FACE / 2 + pitch * seat
            canvas.put(marks.emblem(canvas.scale, player.colour, _FACE), (x, face.centery))
        left, right = face.x + _STORY_X, face.right - _PAD
        room, upper, lower = right - left - _DATE_ROOM - _GAP, face.centery - _LINE, face.centery + _LINE
        canvas.text(self._outcome(entry), (left, upper), _TEXT, ink, "left", room)
        canvas.text(
            _name_list(self.words, tuple(shown_name(words, p) for p in players), room),
            (left, lower),
            SMALLEST_TEXT,
            ink,
            "left",
            room,
        )
        mode, game = mode_of(options), words(f"mode.{options.mode}")
        if banquet := entry.setup.banquet:
            game = words("banquet.of", count=len(banquet.guests))
        elif entry.champions:
            game = words("mode.cup")
        elif cup := entry.cup:
            game = words("cup.course_of", course=words(f"cup.course.{cup.course}"))
        elif challenge := entry.setup.terms.challenge:
            game = challenges.title_of(challenge.name, words)
        elif mode.has_rounds:
            game = words("replays.rounds", mode=game, rounds=options.rounds)
        elif mode.scoring is Scoring.LETTERS:
            game = words("lobby.word", word=options.word)
        for line, y in ((self._when(entry), upper), (game, lower)):
            canvas.text(line, (right, y), SMALLEST_TEXT, ink, "right", _DATE_ROOM)

    def _outcome(self, entry: Entry) -> str:
        if entry.unfinished or not entry.winners:
            return self.words("replays.unfinished")
        if entry.setup.banquet and entry.champions:
            return self.words(
                "banquet.wins", name=shown_name(self.words, entry.table.players[entry.champions[0]])
            )
        return headline(self.words, entry.table, entry.champions or entry.winners, bool(entry.champions))

    def _watch(self, entry: Entry) -> None:
        if (contest := entry.setup.contest) and (courses := self.shell.library.records.courses(contest)):
            self.shell.open(routes.Replay(courses))
        else:
            openers.watch(self.shell, entry.path)

    def _when(self, entry: Entry) -> str:
        try:
            return self.words.date_and_time(datetime.fromisoformat(entry.started))
        except ValueError:
            return "–"

    def _pin(self, entry: Entry) -> None:
        self.shell.library.records.pin(entry, not entry.pinned)
        self.list.rows = self.shell.library.entries()


def _name_list(words: Words, names: tuple[str, ...], room: float) -> str:
    """Returns as many names as fit, and a count of the rest."""
    for shown in range(len(names), 0, -1):
        line = words.listed(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")
        if fonts.width(line, SMALLEST_TEXT) <= room:
            break
    return line
