"""Party's own options: rounds, teams, and each twist with its one line."""

from functools import partial

from pygame import FRect

from spoons_desktop.rules.options import TWISTS
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.table_rules import likely_lengths, step_rounds, step_teams, toggle_twist
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.canvas import Canvas

_TOP, _PITCH = 140, 78


class PartyOptions(MenuScene[Preferences]):
    def items(self) -> list[Item]:
        shell, words, rules = self.shell, self.words, self.shell.house_rules.current
        teams = str(shell.settings.teams) if shell.settings.teams > 1 else words("options.no_teams")
        items = [
            Item(key, FRect(), words(f"options.{key}"), adjust=partial(step, shell), value=value)
            for key, step, value in (("rounds", step_rounds, str(rules.rounds)), ("teams", step_teams, teams))
        ]
        items += [
            Item(
                name,
                FRect(),
                words(f"twist.{name}"),
                partial(toggle_twist, shell, name),
                switch=name in rules.twists,
            )
            for name in TWISTS
        ]
        for row, item in enumerate(items):
            item.rect, item.style, item.size = (
                FRect(84, _TOP + 18 + row * _PITCH, 660, _PITCH - 10),
                "row",
                32,
            )
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.words("options.title"))
        canvas.panel(FRect(56, _TOP - 4, 1808, 812))
        minutes = likely_lengths(self.shell)["party"]
        for item in self.items()[:-1]:
            key = f"twist.{item.key}.about" if item.key in TWISTS else f"options.{item.key}.about"
            canvas.text(
                self.words(key, minutes=minutes), (776, item.rect.centery - 2), 28, align="left", room=1064
            )
        self.menu.draw(canvas)
        self.draw_help(canvas)
