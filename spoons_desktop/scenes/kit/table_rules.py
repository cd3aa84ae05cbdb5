"""Changing the table's rules, from the lobby or the page of house rules. Each change is saved."""

from dataclasses import replace
from typing import Any

from spoons_desktop.play.presets import PRESETS, WORDS, preset_of
from spoons_desktop.scenes.kit.menu import stepped
from spoons_desktop.scenes.kit.shell import Shell


def change_rules(shell: Shell, **changes: Any) -> None:
    shell.settings.rules = replace(shell.settings.rules, **changes)
    shell.save()


def step_preset(shell: Shell, step: int) -> None:
    shell.settings.rules = PRESETS[stepped(list(PRESETS), preset_of(shell.settings.rules), step)]
    shell.save()


def step_word(shell: Shell, step: int) -> None:
    change_rules(shell, word=stepped(WORDS, shell.settings.rules.word, step))
