"""The list of recorded matches."""

from datetime import datetime
from functools import partial

from pygame import FRect

from spoons_desktop.scenes.kit import openers
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.storage import records
from spoons_desktop.storage.records import Entry
from spoons_desktop.ui.menu import Item
from spoons_desktop.ui.pages import Pages
from spoons_desktop.view.art import marks
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import Colour


class Replays(MenuScene[Matches]):
    def __init__(self, shell: Matches) -> None:
        super().__init__(shell)
        self._pages = Pages(8)
        self._entries = shell.records.entries()

    def items(self) -> list[Item]:
        items = []
        for row, entry in enumerate(self._pages.of(self._entries)):
            y = 202 + 87 * row
            watch, paint = partial(openers.watch, self.shell, entry.path), partial(self._paint, entry)
            items.append(
                Item(
                    f"watch{row}",
                    FRect(86, y - 37, 1190 if entry.can_go_on else 1450, 75),
                    "",
                    watch,
                    "row",
                    paint=paint,
                )
            )
            if entry.can_go_on:
                go_on, label = partial(openers.carry_on, self.shell, entry.path), self.words("replays.go_on")
                items.append(Item(f"resume{row}", FRect(1294, y - 37, 242, 75), label, go_on, "main", 30))
            pin, label = partial(self._pin, entry), self.words("replays.pin")
            items.append(
                Item(f"pin{row}", FRect(1554, y - 37, 280, 75), label, pin, "row", 30, switch=entry.pinned)
            )
        return [*items, *self._pages.items(self.words, self._entries), self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.words("title.replays"))
        canvas.panel(FRect(56, 140, 1808, 806))
        if not self._entries:
            canvas.paragraph(self.words("replays.none"), around((960, 540), 1200, 200), 40, canvas.ink.soft)
        canvas.paragraph(
            self.words("replays.kept", count=records.KEPT), FRect(1200, 962, 660, 80), 26, align="right"
        )
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _paint(self, entry: Entry, canvas: Canvas, face: FRect, ink: Colour) -> None:
        words, players, y = self.words, entry.setup.players, face.centery
        canvas.text(self._when(entry), (face.x + 24, y), 30, ink, "left", 320)
        pitch, options = min(40, 320 / len(players)), entry.setup.terms.options
        canvas.box(FRect(face.x + 360, y - 24, 16 + pitch * len(players), 48), canvas.ink.panel, 16)
        for seat, player in enumerate(players):
            emblem = marks.emblem(canvas.scale, player.colour, min(28, pitch - 2))
            canvas.put(emblem, (face.x + 368 + pitch * (seat + 0.5), y))
        party = options.mode == "party"
        game = (
            words("replays.party", rounds=options.rounds) if party else words("lobby.word", word=options.word)
        )
        canvas.text(game, (face.x + 716, y), 28, ink, "left", 250)
        canvas.text(self._outcome(entry), (face.x + 990, y), 32, ink, "left", face.width - 1010)

    def _outcome(self, entry: Entry) -> str:
        words, seat, name, setup = self.words, entry.winner, entry.winner_name, entry.setup
        if seat is None or not name:
            return words("replays.unfinished")
        if not setup.terms.teams:
            return words("results.wins", name=name)
        # An entry knows the teams only as the match began.
        if entry.joined or seat >= len(setup.players) or setup.players[seat].name != name:
            return words("results.team_of", name=name)
        return words("results.team_wins", team=words(f"team.{setup.terms.teams[seat]}"))

    def _when(self, entry: Entry) -> str:
        try:
            return datetime.fromisoformat(entry.started).strftime(self.words("format.when"))
        except ValueError:
            return "–"

    def _pin(self, entry: Entry) -> None:
        self.shell.records.pin(entry, not entry.pinned)
        self._entries = self.shell.records.entries()
