"""Names for those who have not chosen one."""

from collections.abc import Callable, Sequence

from spoons_desktop.play.players import BOTS, Player


def default_name(words: Callable[[str], str], control: str, colour: int) -> str:
    """Each colour has a fruit for a person and a utensil for a bot, so no two seats share a name."""
    return words(f"name.{'bot' if control in BOTS else 'guest'}.{colour}")


def default_players(words: Callable[[str], str], controls: Sequence[str]) -> tuple[Player, ...]:
    return tuple(Player(default_name(words, control, i), i, control) for i, control in enumerate(controls))
