"""What the game remembers between launches: preferences, bindings and the last table."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from spoons_desktop.play.players import COLOURS, CONTROLS, ZONES, as_name, printable
from spoons_desktop.problem import Problem
from spoons_desktop.rules.options import DECKS, MAX_SEATS, SWITCHES, Options, as_word
from spoons_desktop.storage.files import Document, Tell
from spoons_desktop.words import languages

VERSION = 1
AUTO = "auto"
LOUDEST = 10


@dataclass(frozen=True, slots=True)
class Chair:
    """One seat of the last table."""

    control: str
    slot: int
    colour: int
    name: str
    helped: bool


@dataclass(slots=True)
class Settings:
    language: str = AUTO
    fullscreen: bool = False
    display: int = 0
    sound: int = 8
    music: int = 5
    mute: bool = False
    rumble: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False
    keys: dict[str, list[int]] = field(default_factory=dict)  # zones that were rebound
    pads: dict[str, list[int]] = field(default_factory=dict)  # by model
    rules: Options = field(default_factory=Options)
    table: list[Chair] = field(default_factory=list)


Test = Callable[[Any], bool]


def _flag(value: object) -> bool:
    return isinstance(value, bool)


def _between(least: int, most: int) -> Test:
    return lambda value: type(value) is int and least <= value <= most


def _codes(value: object, count: int, least: int, most: int) -> bool:
    return isinstance(value, list) and len(value) == count and all(map(_between(least, most), value))


def _word(value: object) -> bool:
    try:
        return isinstance(value, str) and bool(as_word(value))
    except Problem:
        return False


_PLAIN: dict[str, Test] = {
    "language": lambda value: value in (AUTO, *languages()),
    "display": _between(0, 63),
    **dict.fromkeys(("sound", "music"), _between(0, LOUDEST)),
    **dict.fromkeys(("fullscreen", "mute", "rumble", "reduced_motion", "high_contrast"), _flag),
}
_RULES: dict[str, Test] = {"word": _word, "deck": DECKS.__contains__, **dict.fromkeys(SWITCHES, _flag)}
_CHAIR: dict[str, Test] = {
    "control": CONTROLS.__contains__,
    "slot": _between(0, MAX_SEATS - 1),
    "colour": _between(0, COLOURS - 1),
    "name": lambda value: isinstance(value, str),
    "helped": _flag,
}


class _Sieve:
    """Lets good values through, and notes the names of the others."""

    def __init__(self) -> None:
        self.bad: list[str] = []

    def entries(self, name: str, group: object, good: Callable[[str, Any], bool]) -> dict[str, Any]:
        if not isinstance(group, dict):
            self.bad.append(name)
            return {}
        kept = {key: value for key, value in group.items() if good(key, value)}
        self.bad += [f"{name}.{key}" if name else key for key in group if key not in kept]
        return kept

    def fields(self, name: str, group: object, tests: dict[str, Test]) -> dict[str, Any]:
        return self.entries(name, group, lambda key, value: key in tests and tests[key](value))

    def chairs(self, table: object) -> list[Chair]:
        if not isinstance(table, list):
            self.bad.append("table")
            return []
        chairs = []
        for index, entry in enumerate(table[:MAX_SEATS]):
            usual: dict[str, Any] = {"slot": index, "colour": index, "name": "", "helped": False}
            values = usual | self.fields(f"table.{index}", entry, _CHAIR)
            if "control" in values:
                values["name"] = as_name(values["name"])
                chairs.append(Chair(**values))
        return chairs


class SettingsFile:
    def __init__(self, home: Path, tell: Tell) -> None:
        self._document = Document(home / "settings.json", "spoons-settings", VERSION, tell)
        self._tell = tell

    def load(self) -> Settings:
        content, sieve = self._document.read(), _Sieve()
        rules = sieve.fields("rules", content.pop("rules", {}), _RULES)
        if "word" in rules:
            rules["word"] = as_word(rules["word"])
        settings = Settings(
            keys=sieve.entries(
                "keys", content.pop("keys", {}), lambda k, v: k in ZONES and _codes(v, 4, 4, 511)
            ),
            pads=sieve.entries(
                "pads", content.pop("pads", {}), lambda k, v: k == printable(k) and _codes(v, 9, -1, 2000)
            ),
            rules=Options(**rules),
            table=sieve.chairs(content.pop("table", [])),
            **sieve.fields("", content, _PLAIN),
        )
        if sieve.bad:
            self._tell(Problem("notice.bad_values", file="settings.json", names=", ".join(sieve.bad)))
        return settings

    def save(self, settings: Settings) -> None:
        self._document.write(asdict(settings))
