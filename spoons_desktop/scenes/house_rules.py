"""Every house rule, each with its one line."""

from functools import partial

from pygame import FRect

from spoons_desktop.play.advice import why_drawing_is_no_choice
from spoons_desktop.play.presets import IDLE_IN, preset_of
from spoons_desktop.rules.options import MAX_WORD, SWITCHES, Options, as_word
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.table_rules import (
    change_rules,
    head_count,
    likely_lengths,
    step_preset,
    step_word,
)
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.canvas import Canvas

_TOP, _PITCH = 140, 64


def hidden_rows(seats: int, rules: Options) -> set[str]:
    """Those that would change nothing at this table. The presets are words and ways of going out."""
    hidden = set(IDLE_IN[rules.mode])
    if "word" in hidden:
        hidden |= {"preset", "own_word"}
    if why_drawing_is_no_choice(seats, rules):
        hidden.add("everyone_draws")
    return hidden


class HouseRules(MenuScene[Preferences]):
    def items(self) -> list[Item]:
        words, rules = self.words, self.shell.house_rules.current
        nowhere = FRect()
        items = [
            Item(
                "preset",
                nowhere,
                adjust=partial(step_preset, self.shell),
                value=words(f"preset.{preset_of(rules)}"),
            ),
            Item("word", nowhere, adjust=partial(step_word, self.shell), value=rules.word),
            Item("own_word", nowhere, action=self._type_word),
            Item(
                "fast",
                nowhere,
                action=partial(change_rules, self.shell, deck="full" if rules.fast else "fast"),
                switch=rules.fast,
            ),
        ]
        for name in SWITCHES:
            on = getattr(rules, name)
            items.append(
                Item(name, nowhere, action=partial(change_rules, self.shell, **{name: not on}), switch=on)
            )
        hidden = hidden_rows(head_count(self.shell)[0], rules)
        items = [item for item in items if item.key not in hidden]
        for row, item in enumerate(items):
            item.rect, item.style, item.size = (
                FRect(84, _TOP + 12 + row * _PITCH, 660, _PITCH - 8),
                "row",
                32,
            )
            item.label = words(f"house.{item.key}")
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        words, rules = self.words, self.shell.house_rules.current
        self.draw_heading(canvas, words("house.title"))
        canvas.panel(FRect(56, _TOP - 4, 1808, 812))
        minutes = likely_lengths(self.shell)[rules.mode]
        for item in self.items()[:-1]:
            key = f"preset.{preset_of(rules)}.about" if item.key == "preset" else f"house.{item.key}.about"
            if (item.key, rules.mode) == ("strict", "party"):
                key = "house.strict.party"
            canvas.text(
                words(key, minutes=minutes), (776, item.rect.centery - 2), 28, align="left", room=1064
            )
        if why := why_drawing_is_no_choice(head_count(self.shell)[0], rules):
            note = words(f"house.idle.{why}", rule=words("house.everyone_draws"))
            canvas.text(note, (960, 868), 28, canvas.ink.soft, room=1740)
        canvas.text(words("house.helped.about"), (960, 916), 28, canvas.ink.soft, room=1740)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _type_word(self) -> None:
        typing = routes.Typing(
            self.words("typing.word"),
            "",
            MAX_WORD,
            lambda text: change_rules(self.shell, word=as_word(text)),
            word=True,
        )
        self.shell.open(typing)
