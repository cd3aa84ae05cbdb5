"""The helping hand, as the tour offers it."""

from functools import partial

from pygame import FRect

from spoons_desktop.party.guest import Guest
from spoons_desktop.party.touring import Touring
from spoons_desktop.rules.options import Help
from spoons_desktop.ui.menu import Item
from spoons_desktop.words import Words


def help_dial(key: str, rect: FRect, words: Words, touring: Touring, guest: Guest, label: str) -> Item:
    value = words(f"strength.{guest.help}")
    return Item(key, rect, label, None, "row", 32, partial(_step, touring, guest), value, repeats=False)


def _step(touring: Touring, guest: Guest, step: int) -> None:
    helps = list(Help)  # which end at the most, and do not go round to none
    guest.help = helps[min(max(helps.index(guest.help) + step, 0), len(helps) - 1)]
    touring.remember_choices()
