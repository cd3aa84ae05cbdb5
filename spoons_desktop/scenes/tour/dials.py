"""The helping hand, as the tour offers it."""

from pygame import FRect

from spoons_desktop.party.guest import Guest
from spoons_desktop.party.touring import Touring
from spoons_desktop.problem import Problem
from spoons_desktop.storage.files import Tell
from spoons_desktop.ui.menu import Item
from spoons_desktop.words import Words


def help_dial(
    key: str, rect: FRect, words: Words, touring: Touring, guest: Guest, label: str, tell: Tell | None = None
) -> Item:
    """`tell` is told what each new strength does."""

    def turn(step: int) -> None:
        guest.help = guest.help.stronger(step)
        touring.remember_choices()
        if tell:
            tell(Problem(f"children.{guest.help}.about", name=touring.party.name_of(guest, words)))

    return Item(key, rect, label, None, "row", 32, turn, words(f"strength.{guest.help}"), repeats=False)
