"""Changing the table's rules, from the lobby or the page of house rules. Each change is saved."""

from dataclasses import asdict
from typing import Any

from spoons_desktop.guests.choices import deal_into_teams
from spoons_desktop.play.advice import span_of_minutes
from spoons_desktop.play.lessons.duel_coaching import TAUGHT_TO_PARTY
from spoons_desktop.play.presets import MODE_FIELDS, preset_of, presets, words_for
from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.options import (
    CARDS,
    MAX_ROUNDS,
    MAX_SEATS,
    MAX_TEAMS,
    MIN_ROUNDS,
    PACES,
)
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.series.catalogue import for_choice
from spoons_desktop.ui.menu import stepped


def change_rules(shell: Preferences, **changes: Any) -> None:
    shell.evening.rules.change(**changes)


def step_preset(shell: Preferences, step: int) -> None:
    offered = presets(shell.words)
    preset = offered[stepped(list(offered), preset_of(shell.evening.rules.current, shell.words), step)]
    change_rules(shell, **{name: value for name, value in asdict(preset).items() if name not in MODE_FIELDS})


def step_word(shell: Preferences, step: int) -> None:
    change_rules(shell, word=stepped(words_for(shell.words), shell.evening.rules.current.word, step))


def step_rounds(shell: Preferences, step: int) -> None:
    change_rules(shell, rounds=min(max(shell.evening.rules.current.rounds + step, MIN_ROUNDS), MAX_ROUNDS))


def step_teams(shell: Preferences, step: int) -> None:
    shell.settings.teams = stepped((0, *range(2, MAX_TEAMS + 1)), shell.settings.teams, step)
    shell.guests.teams = shell.settings.teams
    deal_into_teams(shell.guests, shell.settings.teams)
    shell.save()


def allows_teams(shell: Preferences) -> bool:
    """Whether the chosen game can be played in teams."""
    rules = shell.evening.rules
    return mode_of(rules.current).has_teams and not for_choice(rules.choice).lists_guests


def team_count(shell: Preferences) -> int:
    """Returns how many teams the next match will have."""
    teams = shell.settings.teams
    return teams if teams > 1 and allows_teams(shell) else 0


def head_count(shell: Preferences) -> int:
    """Returns the next match's seats, before any bots join. There is always one person."""
    return min(MAX_SEATS, len(shell.guests.seated) + (not shell.guests.people()))


def likely_minutes(shell: Preferences) -> str:
    """Returns the range of minutes that the chosen game is likely to take."""
    rules = shell.evening.rules
    return span_of_minutes(head_count(shell), rules.current, for_choice(rules.choice).matches)


def with_children(shell: Preferences) -> bool:
    return shell.evening.rules.current.with_children


def set_children(shell: Preferences, on: bool) -> None:
    """Children who have just come have not had the coached round."""
    shell.settings.coached &= not on
    shell.settings.tips[:] = [tip for tip in shell.settings.tips if not (on and tip == TAUGHT_TO_PARTY)]
    change_rules(shell, cards=CARDS[on], pace=PACES[on])
