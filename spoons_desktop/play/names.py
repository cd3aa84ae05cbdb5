"""Names for those who have not chosen one."""

from collections.abc import Callable, Sequence
from typing import Protocol

from spoons_desktop.play.clusters import clusters
from spoons_desktop.play.players import BOTS, PAD, Player


class Wording(Protocol):
    can_draw: Callable[[str], bool]

    def __call__(self, key: str, /) -> str: ...


def default_name(words: Callable[[str], str], control: str, colour: int) -> str:
    """Each colour has a fruit for a person and a utensil for a bot, so no two seats share a name."""
    return words(f"name.{'bot' if control in BOTS else 'guest'}.{colour}")


def legible(words: Wording, name: str, colour: int) -> str:
    """As the screen shows it: less signs that no font has, or else its character's. Files keep it whole."""
    if words.can_draw(name):
        return name
    plain = "".join(each for each in clusters(name) if each[0].isalpha() or words.can_draw(each)).strip()
    return plain if plain and words.can_draw(plain) else default_name(words, PAD, colour)


def shown_name(words: Wording, player: Player) -> str:
    return legible(words, player.name, player.colour)


def default_players(words: Callable[[str], str], controls: Sequence[str]) -> tuple[Player, ...]:
    return tuple(Player(default_name(words, control, i), i, control) for i, control in enumerate(controls))
