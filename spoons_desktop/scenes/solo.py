"""Play against bots: a mode, a level, and the lone player's bests at them."""

from spoons_desktop.play.players import BOTS
from spoons_desktop.play.solo import Bests, contest
from spoons_desktop.rules.options import MODES
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.ui.menu import Item, stepped
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD
from spoons_desktop.words import Words


def bests_lines(words: Words, bests: Bests | None, mode: str) -> list[str]:
    if bests is None:
        return [words("solo.none")]
    lines = [words("solo.won", wins=bests.wins, matches=bests.matches)]
    if mode == "party":
        lines.append(words("solo.points", points=bests.points))
    if bests.reaction:
        lines.append(words("solo.reaction", time=words.margin(bests.reaction)))
    return lines


class Solo(MenuScene[Matches]):
    anyones = ("start",)

    def __init__(self, shell: Matches) -> None:
        super().__init__(shell)
        self._chosen = shell.settings.solo
        self._bests = shell.statistics.bests()
        rules = shell.house_rules
        self._mode = rules.current.mode if rules.overrides("mode") else self._chosen.mode

    def items(self) -> list[Item]:
        words = self.words
        dials = (
            ("mode", self._step_mode, words(f"mode.{self._mode}")),
            ("level", self._step_level, words(f"solo.level.{self._chosen.level}")),
        )
        items = [Item("start", around((960, 240), 760, 116), words("lobby.start"), self._start, "main", 52)]
        items += [
            Item(
                key,
                around((960, 384 + 104 * row), 760, 84),
                words(f"solo.{key}"),
                None,
                "row",
                36,
                step,
                value,
            )
            for row, (key, step, value) in enumerate(dials)
        ]
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        words = self.words
        self.draw_heading(canvas, words("title.solo"))
        canvas.text(words(f"lobby.about.{self._mode}"), (960, 584), 32)
        canvas.panel(around((960, 780), 1100, 270))
        lines = bests_lines(words, self._bests.get(contest(self._mode, self._chosen.level)), self._mode)
        for row, line in enumerate(lines):
            canvas.text(line, (960, 780 + 72 * (row - (len(lines) - 1) / 2)), 40, GOLD, room=1040)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _step_mode(self, step: int) -> None:
        self._mode = self._chosen.mode = stepped(MODES, self._mode, step)
        self.shell.save()

    def _step_level(self, step: int) -> None:
        self._chosen.level = stepped(BOTS, self._chosen.level, step)
        self.shell.save()

    def _start(self) -> None:
        self.shell.go(routes.Table(Session.against_bots(self.shell, self._mode, self._chosen.level)))
