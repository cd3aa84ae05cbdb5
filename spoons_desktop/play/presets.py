"""Ready-made sets of house rules."""

from spoons_desktop.rules.options import Options

PRESETS = {
    "classic": Options(),
    "quick": Options(word="SPO", deck="fast"),
    "family": Options(word="SPO", first_out=True, ghosts=False),
    "cutthroat": Options(word="SPO", strict=True, quiet=True),
}
WORDS = ("SPOONS", "SPO", "S")


def preset_of(options: Options) -> str:
    return next((name for name, preset in PRESETS.items() if preset == options), "custom")
