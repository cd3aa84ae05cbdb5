"""The list of recorded matches."""

from datetime import datetime
from functools import partial

from pygame import FRect

from spoons_desktop.problem import Problem
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.menu import Item
from spoons_desktop.scenes.kit.pages import Pages
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.shell import Shell
from spoons_desktop.storage import records
from spoons_desktop.storage.records import Entry
from spoons_desktop.view.art import marks
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import Colour


class Replays(MenuScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pages = Pages(8)
        self._entries = shell.records.entries()

    def items(self) -> list[Item]:
        items = []
        for row, entry in enumerate(self._pages.of(self._entries)):
            y = 202 + 87 * row
            watch, paint = partial(self._watch, entry), partial(self._paint, entry)
            items.append(Item(f"watch{row}", FRect(86, y - 37, 1450, 75), "", watch, "row", paint=paint))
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
        canvas.box(FRect(face.x + 360, y - 24, 16 + 40 * len(players), 48), canvas.ink.panel, 16)
        for seat, player in enumerate(players):
            canvas.put(marks.emblem(canvas.scale, player.colour, 28), (face.x + 388 + 40 * seat, y))
        canvas.text(entry.setup.terms.options.word, (face.x + 724, y), 30, ink, "left", 210)
        winner = None if entry.winner is None else players[entry.winner].name
        outcome = words("results.wins", name=winner) if winner else words("replays.unfinished")
        canvas.text(outcome, (face.x + 960, y), 32, ink, "left", 470)

    def _when(self, entry: Entry) -> str:
        try:
            return datetime.fromisoformat(entry.started).strftime(self.words("format.when"))
        except ValueError:
            return "–"

    def _watch(self, entry: Entry) -> None:
        try:
            self.shell.open(routes.Replay(records.load(entry.path)))
        except Problem as problem:
            self.shell.refuse("record.refused", file=entry.path.name, problem=problem)

    def _pin(self, entry: Entry) -> None:
        self.shell.records.pin(entry, not entry.pinned)
        self._entries = self.shell.records.entries()
