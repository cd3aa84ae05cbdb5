"""Changing the table's rules, from the lobby or the page of house rules. Each change is saved."""

from dataclasses import asdict
from typing import Any

from spoons_desktop.play.presets import MODE_FIELDS, PRESETS, WORDS, preset_of
from spoons_desktop.scenes.kit.needs import Preferences
from spoons_desktop.ui.menu import stepped


def change_rules(shell: Preferences, **changes: Any) -> None:
    shell.house_rules.change(**changes)


def step_preset(shell: Preferences, step: int) -> None:
    preset = PRESETS[stepped(list(PRESETS), preset_of(shell.house_rules.current), step)]
    change_rules(shell, **{name: value for name, value in asdict(preset).items() if name not in MODE_FIELDS})


def step_word(shell: Preferences, step: int) -> None:
    change_rules(shell, word=stepped(WORDS, shell.house_rules.current.word, step))
