"""All wording, from one JSON file per language in assets/lang.

A line has blanks, such as `{name}`. One that counts lists the language's plural forms, with `#` for the
number: `{rounds:# round|# rounds}`. A line that a translation lacks, or gets wrong, is taken from English.
"""

import json
import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from string import Formatter

from spoons_desktop.base.file_limits import read_text
from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.base.resources import ASSETS
from spoons_desktop.i18n import locales

FALLBACK = "en"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "lang").glob("*.json")))


def as_language(tag: str) -> str:
    """Returns the tag as its language file spells it, if there is one: `pt_br` may become `pt-BR`."""
    return next((name for name in languages() if locales.identifier(name) == locales.identifier(tag)), tag)


def best_language(wishes: Iterable[str | None]) -> str:
    """Returns the first wish that the game has, exactly, more broadly or for another region."""
    return locales.nearest(filter(None, wishes), languages()) or FALLBACK


@cache
def own_name(language: str) -> str:
    """Returns the language's name in itself, without the cost of checking all its lines."""
    return str(_translation(ASSETS / "lang" / f"{language}.json").get("language") or language)


@dataclass(frozen=True, slots=True)
class _Line:
    written: str
    parts: tuple[tuple[str, str | None, tuple[str, ...]], ...]  # plain text, then a blank and its forms
    language: str

    @property
    def blanks(self) -> set[str]:
        return {blank for _, blank, _ in self.parts if blank}

    def fill(self, values: Mapping[str, object]) -> str:
        return "".join(
            text + (self._counted(forms, values[blank]) if blank else "") for text, blank, forms in self.parts
        )

    def _counted(self, forms: tuple[str, ...], value: object) -> str:
        if not forms:
            return str(value)
        form = locales.plural_index(self.language, value) if isinstance(value, int | float) else -1
        return forms[form].replace("#", str(value))


def _parse(text: object, language: str) -> _Line:
    if not isinstance(text, str) or not text:
        raise ValueError("it has no text")
    parts, needed = [], len(locales.plural_forms(language))
    for before, blank, listed, conversion in Formatter().parse(text):
        forms = tuple(listed.split("|")) if listed else ()
        if blank is not None and (conversion or not blank.isidentifier() or "{" in (listed or "")):
            raise ValueError(f"the blank {{{blank}}} is not a plain name")
        if forms and len(forms) != needed:
            raise ValueError(f"{{{blank}}} needs {needed} plural forms, not {len(forms)}")
        parts.append((before, blank, forms))
    return _Line(text, tuple(parts), language)


@cache
def _read(language: str, groups: tuple[str, ...] = ("",)) -> dict[str, _Line]:
    """Returns the valid lines whose keys start with one of `groups`, and logs the faults of the others."""
    path = ASSETS / "lang" / f"{language}.json"
    written = json.loads(path.read_text("utf-8-sig")) if language == FALLBACK else _translation(path)
    wanted = {key: text for key, text in written.items() if key.startswith(groups)}
    if language == FALLBACK:
        return {key: _parse(text, language) for key, text in wanted.items()}
    english, lines = _read(FALLBACK), {}
    for key, text in wanted.items():
        try:
            if key not in english:
                raise ValueError("English has no such line")
            line = _parse(text, language)
            if line.blanks != english[key].blanks:
                raise ValueError(f"its blanks should be {sorted(english[key].blanks)}")
            lines[key] = line
        except ValueError as error:
            _log_ignored(path, f"{key}: {error}")
    return lines


def _translation(path: Path) -> dict[str, object]:
    """Returns the file's entries, or none if it cannot be read."""
    try:
        if isinstance(written := json.loads(read_text(path)), dict):
            return written
        _log_ignored(path, "it is not a JSON object")
    except (ValueError, OSError) as error:
        _log_ignored(path, str(error))
    except RecursionError:
        _log_ignored(path, Words()("file.nested"))
    except Problem as problem:
        _log_ignored(path, Words().explain(problem))
    return {}


def _log_ignored(path: Path, fault: str) -> None:
    logging.getLogger(__name__).warning("spoons: ignored in %s: %s", path.name, fault)


@cache
def lines_of(language: str, groups: tuple[str, ...] = ("",)) -> dict[str, str]:
    """Returns the language's own valid lines, as they are written."""
    return {key: line.written for key, line in _read(language, groups).items()}


class Words:
    """Fills lines of one language. Values are inserted once and never read as keys or markup."""

    def __init__(self, language: str = FALLBACK) -> None:
        self.can_draw: Callable[[str], bool] = lambda _: True  # a window replaces this with its fonts' test
        self.switch(language)

    def switch(self, language: str) -> None:
        self.language = language
        self._lines = _read(FALLBACK) | _read(language)

    def __call__(self, key: str, /, **values: object) -> str:
        return self._lines[key].fill(values)

    def has(self, key: str) -> bool:
        return key in self._lines

    def seconds(self, ms: float, digits: int = 2) -> str:
        return self("format.seconds", number=self.number(ms / 1000, digits))

    def number(self, value: float, digits: int) -> str:
        return locales.number(self.language, value, f"{0:.{digits}f}")

    def short_number(self, value: float) -> str:
        """Formats a number with only the decimals that it needs, up to two."""
        return locales.number(self.language, value, "0.##")

    def date_and_time(self, when: datetime) -> str:
        return locales.date_and_time(self.language, when)

    def listed(self, items: Iterable[str]) -> str:
        return locales.comma(self.language).join(items)

    def margin(self, ms: int) -> str:
        """Formats a gap between two presses, with enough digits that it never reads as zero."""
        return self.seconds(ms, 3 if ms < 10 else 2)

    def explain(self, message: Message) -> str:
        values = {k: self.explain(v) if isinstance(v, Message) else v for k, v in message.values.items()}
        return self(message.key, **values)
