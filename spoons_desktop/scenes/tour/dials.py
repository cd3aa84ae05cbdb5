"""The helping hand, as the tour offers it."""

from functools import partial

from pygame import FRect

from spoons_desktop.party.guest import Guest
from spoons_desktop.party.touring import Touring
from spoons_desktop.ui.menu import Item
from spoons_desktop.words import Words


def help_dial(key: str, rect: FRect, words: Words, touring: Touring, guest: Guest, label: str) -> Item:
    value = words(f"strength.{guest.help}")
    return Item(key, rect, label, None, "row", 32, partial(_step, touring, guest), value, repeats=False)


def _step(touring: Touring, guest: Guest, step: int) -> None:
    guest.help = guest.help.stronger(step)
    touring.remember_choices()
