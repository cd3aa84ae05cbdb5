"""Every house rule, each with its one line."""

from functools import partial

from pygame import FRect

from spoons_desktop.play.advice import why_drawing_is_no_choice
from spoons_desktop.play.presets import IDLE_IN, preset_of
from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import MAX_WORD, MIN_SEATS, MISCHIEF, SWITCHES, Options, as_word
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.lobby.table_rules import (
    change_rules,
    head_count,
    likely_minutes,
    step_preset,
    step_word,
)
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.ui.menu import Item
from spoons_desktop.ui.tiles import TABLE_EDGE, explain_themselves, tile
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.board.coach import draw_coach
from spoons_desktop.view.render.canvas import Canvas

_TOP_ROW = FRect(57, 152, 680, 84), FRect(763, 152, 640, 84), FRect(1429, 152, 434, 84)
_ADVICE, _NOTE = FRect(400, 160, 1120, 160), FRect(1200, 950, 663, 100)
_DIFFER_IN_PARTY = ("strict", "sneak", "duel")
_PICTURES = {
    "sneak": "props/mask",
    "tricks": "tricks/pie",
    "duel": "props/spoon",
    "fast": "twists/fast",
    "strict": "props/lock",
    "quiet": "twists/sly",
    "hidden": "twists/memory",
    "ghosts": "props/ghost",
    "first_out": "props/crown",
    "auto_pass": "props/hourglass",
    "everyone_draws": "cards/back",
}


def hidden_rows(seats: int, rules: Options) -> set[str]:
    """Returns the rules that would change nothing at this table. Presets matter only if there is a word."""
    hidden = set(IDLE_IN[rules.mode])
    if "word" in hidden:
        hidden |= {"preset", "own_word"}
    if why_drawing_is_no_choice(seats, rules):
        hidden.add("everyone_draws")
    if seats != MIN_SEATS and mode_of(rules).scoring is Scoring.POINTS:  # Only Classic comes down to two.
        hidden.add("duel")
    return hidden


class HouseRules(MenuScene[Preferences]):
    def items(self) -> list[Item]:
        shell, words, rules = self.shell, self.words, self.shell.evening.rules.current
        hidden = hidden_rows(head_count(shell), rules) | shell.evening.rules.left_out()
        preset = words(f"preset.{preset_of(rules, words)}")
        items = [
            Item("preset", _TOP_ROW[0], adjust=partial(step_preset, shell), value=preset),
            Item("word", _TOP_ROW[1], adjust=partial(step_word, shell), value=rules.word),
            Item("own_word", _TOP_ROW[2], action=self._type_word),
        ]
        items = [item for item in items if item.key not in hidden]
        for item in items:
            item.label, item.size = words(f"house.{item.key}"), 34
        shown = [name for name in (*MISCHIEF, "fast", *SWITCHES) if name not in hidden]
        for place, name in enumerate(shown):
            on = getattr(rules, name)
            change = {"deck": "full" if on else "fast"} if name == "fast" else {name: not on}
            title, flip = words(f"house.{name}"), partial(change_rules, shell, **change)
            items.append(
                tile(words, name, place, len(shown), _PICTURES[name], title, self._about(name), on, flip)
            )
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        words, rules = self.words, self.shell.evening.rules.current
        backdrops.draw_tables(canvas, TABLE_EDGE)
        self.draw_heading(canvas, words("house.title"))
        minutes = likely_minutes(self.shell)
        dials = [item for item in self.items() if item.rect in _TOP_ROW]
        for item in dials:
            key = (
                f"preset.{preset_of(rules, words)}.about"
                if item.key == "preset"
                else f"house.{item.key}.about"
            )
            canvas.paragraph(words(key, minutes=minutes), item.rect.move(0, item.rect.height + 12), 28)
        if not dials:
            draw_coach(canvas, _ADVICE, words("house.helped.about"), self.shell.now)
        if note := self._note():
            canvas.panel(_NOTE)
            canvas.paragraph(note, _NOTE.inflate(-40, -10), 28, canvas.palette.soft)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _about(self, name: str) -> str:
        for_points = mode_of(self.shell.evening.rules.current).scoring is Scoring.POINTS
        return self.words(f"house.{name}.{'party' if name in _DIFFER_IN_PARTY and for_points else 'about'}")

    def _note(self) -> str:
        """Returns the lit tile's line if the tiles have no room for theirs, or else why a rule is missing."""
        tiles = [item.key for item in self.items() if item.key in _PICTURES]
        if self.menu.focus in tiles and not explain_themselves(len(tiles)):
            return self._about(self.menu.focus)
        why = why_drawing_is_no_choice(head_count(self.shell), self.shell.evening.rules.current)
        return self.words(f"house.idle.{why}", rule=self.words("house.everyone_draws")) if why else ""

    def _type_word(self) -> None:
        typing = routes.Typing(
            self.words("typing.word"),
            "",
            MAX_WORD,
            lambda text: change_rules(self.shell, word=as_word(text)),
            word=True,
        )
        self.shell.open(typing)
