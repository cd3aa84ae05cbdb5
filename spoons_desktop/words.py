"""All wording, from one JSON file per language in assets/lang."""

import json
from collections.abc import Iterable
from functools import cache

from spoons_desktop.problem import Problem
from spoons_desktop.resources import ASSETS

FALLBACK = "en"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "lang").glob("*.json")))


def best_language(wishes: Iterable[str | None]) -> str:
    return next((wish for wish in wishes if wish is not None and wish in languages()), FALLBACK)


@cache
def lines_of(language: str) -> dict[str, str]:
    lines: dict[str, str] = json.loads((ASSETS / "lang" / f"{language}.json").read_text("utf-8-sig"))
    return lines


class Words:
    """Fills lines of one language. Values are inserted once and never read as keys or markup."""

    def __init__(self, language: str = FALLBACK) -> None:
        self.switch(language)

    def switch(self, language: str) -> None:
        self.language = language
        self._lines = lines_of(FALLBACK) | lines_of(language)

    def __call__(self, key: str, /, **values: object) -> str:
        return self._lines[key].format_map(values)

    def seconds(self, ms: float, digits: int = 2) -> str:
        number = f"{ms / 1000:.{digits}f}".replace(".", self("format.decimal"))
        return self("format.seconds", number=number)

    def margin(self, ms: int) -> str:
        """A gap between two presses, with enough digits that it never reads as zero."""
        return self.seconds(ms, 3 if ms < 10 else 2)

    def explain(self, problem: Problem) -> str:
        values = {k: self.explain(v) if isinstance(v, Problem) else v for k, v in problem.values.items()}
        return self(problem.key, **values)
