"""Ready-made sets of house rules."""

from collections.abc import Callable
from dataclasses import replace

from spoons_desktop.rules.modes.catalogue import BY_NAME
from spoons_desktop.rules.options import MISCHIEF, Options

MODE_FIELDS = ("mode", "rounds", "twists", *MISCHIEF, "tricks_known", "cards", "pace", "room")
# Maps each mode to the options that change nothing in it.
IDLE_IN = {name: mode.ignores() for name, mode in BY_NAME.items()}


def words_for(words: Callable[[str], str]) -> tuple[str, str, str]:
    """Returns the language's words to spell in Classic: a long one, a short one and a single letter."""
    return words("word.long"), words("word.short"), words("word.long")[0]


def presets(words: Callable[[str], str]) -> dict[str, Options]:
    long, short, _ = words_for(words)
    return {
        "classic": Options(word=long),
        "quick": Options(word=short, deck="fast"),
        "family": Options(word=short, first_out=True, ghosts=False),
        "cutthroat": Options(word=short, strict=True, quiet=True),
    }


def preset_of(options: Options, words: Callable[[str], str]) -> str:
    """Returns the name of the preset that the options match, ignoring MODE_FIELDS, or "custom"."""
    house = replace(options, **{name: getattr(Options(), name) for name in MODE_FIELDS})
    return next((name for name, preset in presets(words).items() if preset == house), "custom")
