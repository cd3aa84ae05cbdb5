"""Every mode, by its name."""

from spoons_desktop.rules.modes import classic, party
from spoons_desktop.rules.modes.mode import Mode
from spoons_desktop.rules.options import Options

_ALL = (classic.Classic, party.Party)
BY_NAME: dict[str, type[Mode]] = {mode.name: mode for mode in _ALL}


def mode_of(options: Options) -> type[Mode]:
    return BY_NAME[options.mode]
