"""Every house rule, each with its one line."""

from functools import partial

from pygame import FRect

from spoons_desktop.play.length import likely_minutes
from spoons_desktop.play.presets import preset_of
from spoons_desktop.rules.options import MAX_WORD, SWITCHES, as_word
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.table_rules import change_rules, step_preset, step_word
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.canvas import Canvas

_TOP, _PITCH = 140, 74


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
        for row, item in enumerate(items):
            item.rect, item.style, item.size = (
                FRect(84, _TOP + 22 + row * _PITCH, 660, _PITCH - 10),
                "row",
                32,
            )
            item.label = words(f"house.{item.key}")
        return [*items, self.back_item()]

    def draw(self, canvas: Canvas) -> None:
        words, rules = self.words, self.shell.house_rules.current
        self.draw_heading(canvas, words("house.title"))
        canvas.panel(FRect(56, _TOP - 4, 1808, 812))
        minutes = likely_minutes(max(2, len(self.shell.party.guests)), rules)
        for item in self.items()[:-1]:
            key = f"preset.{preset_of(rules)}.about" if item.key == "preset" else f"house.{item.key}.about"
            canvas.text(
                words(key, minutes=minutes), (776, item.rect.centery - 2), 28, align="left", room=1064
            )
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
