"""A mode's own options: rounds, teams, and a tile for each twist."""

from functools import partial

from pygame import FRect

from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.modes.party import FOUR, SPOON
from spoons_desktop.rules.options import MAX_ROUNDS, MAX_TEAMS, MIN_ROUNDS, TWISTS
from spoons_desktop.scenes.lobby.table_rules import allows_teams, likely_minutes, step_rounds, step_teams
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.series.catalogue import for_choice
from spoons_desktop.ui.menu import Item
from spoons_desktop.ui.tiles import TABLE_EDGE, explain_themselves, tile
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.render.canvas import Canvas

_DIALS = FRect(220, 152, 700, 84), FRect(1000, 152, 700, 84)
_RULES = FRect(250, 952, 510, 100), FRect(1160, 952, 710, 100)


class PartyOptions(MenuScene[Preferences]):
    def items(self) -> list[Item]:
        shell, words, rules = self.shell, self.words, self.shell.evening.rules.current
        teams = str(shell.settings.teams) if shell.settings.teams > 1 else words("options.no_teams")
        dials = {
            "rounds": (step_rounds, str(rules.rounds), {MIN_ROUNDS: -1, MAX_ROUNDS: 1}.get(rules.rounds, 0)),
            "teams": (step_teams, teams, {0: -1, MAX_TEAMS: 1}.get(shell.settings.teams, 0)),
        }
        items = []
        for key, rect in self._dials():
            step, value, end = dials[key]
            items.append(
                Item(key, rect, words(f"options.{key}"), adjust=partial(step, shell), value=value, end=end)
            )
        twists = self._twists()
        for place, name in enumerate(twists):
            title, about = words(f"twist.{name}"), words(f"twist.{name}.about")
            on, flip = name in rules.twists, partial(shell.evening.rules.toggle_twist, name)
            items.append(tile(words, name, place, len(twists), f"twists/{name}", title, about, on, flip))
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_tables(canvas, TABLE_EDGE)
        self.draw_heading(canvas, self.words("options.title"))
        minutes = likely_minutes(self.shell)
        for key, rect in self._dials():
            about = self.words(f"options.{key}.about", minutes=minutes)
            canvas.paragraph(about, rect.move(0, rect.height + 12), 28)
        if for_choice(self.shell.evening.rules.choice).lists_guests:
            canvas.paragraph(self.words("options.banquet"), _DIALS[0].union(_DIALS[1]).move(0, 40), 40)
        rules = self.words("options.scoring", four=FOUR, spoon=SPOON), self.words("options.lock")
        if self.menu.focus in TWISTS and not explain_themselves(len(self._twists())):
            rules = self.words(f"twist.{self.menu.focus}.about"), rules[1]
        for rule, rect in zip(rules, _RULES, strict=True):
            canvas.panel(rect)
            canvas.paragraph(rule, rect.inflate(-36, -12), 30)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _twists(self) -> list[str]:
        rules = self.shell.evening.rules
        offered = TWISTS if mode_of(rules.current).has_twists else ()
        return [name for name in offered if name not in rules.left_out()]

    def _dials(self) -> list[tuple[str, FRect]]:
        mode, series = mode_of(self.shell.evening.rules.current), for_choice(self.shell.evening.rules.choice)
        has_rounds = mode.has_rounds and "rounds" not in series.fixed_rules
        offered = ["rounds"] * has_rounds + ["teams"] * allows_teams(self.shell)
        return list(zip(offered, _DIALS, strict=False))
