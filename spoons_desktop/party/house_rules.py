"""The rules that the next match will be played by."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from spoons_desktop.rules.options import Options
from spoons_desktop.storage.settings import Settings


class TableRules:
    def __init__(self, settings: Settings, save: Callable[[], None]) -> None:
        self._settings = settings
        self._save = save
        self._overrides: dict[str, Any] = {}

    @property
    def current(self) -> Options:
        return replace(self._settings.rules, **self._overrides)

    def override(self, **changes: Any) -> None:
        """From the command line: for this launch, and never saved. None changes nothing."""
        self._overrides |= {name: value for name, value in changes.items() if value is not None}

    def overrides(self, name: str) -> bool:
        return name in self._overrides

    def change(self, **changes: Any) -> None:
        self._overrides = {name: value for name, value in self._overrides.items() if name not in changes}
        self._settings.rules = replace(self._settings.rules, **changes)
        self._save()
