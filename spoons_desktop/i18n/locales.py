"""What Babel knows about each language: its tag, its plural forms, and how it writes numbers and dates."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError, negotiate_locale, parse_locale
from babel.core import get_global, get_locale_identifier
from babel.dates import format_skeleton
from babel.numbers import format_decimal

_FORM_ORDER = ("zero", "one", "two", "few", "many", "other")
# A language's plural forms are found by trying these counts. That leaves out any form that is only for
# millions, as in Spanish, which no line needs.
_COUNTS = range(200)


@lru_cache(maxsize=512)
def _parts(tag: str) -> tuple[str, str | None, str | None, str | None]:
    """Returns a tag's language, region, script and variant."""
    try:
        return parse_locale(tag.strip().replace("-", "_"))[:4]
    except ValueError:  # It is nonsense, or a dialect with a private tag, such as en-GB-x-rp.
        return "", None, None, None


def identifier(tag: str) -> str:
    """Returns Babel's spelling of a tag: `pt-br` and `pt_BR.UTF-8` become `pt_BR`. Nonsense becomes ""."""
    return get_locale_identifier(_parts(tag))


def base(tag: str) -> str:
    """Returns the language without its region or script."""
    return _parts(tag)[0]


def language_and_region(tag: str) -> tuple[str, str | None]:
    """Returns a tag's language, by its usual code, and its region. Mandarin, `cmn`, is Chinese, `zh`."""
    language, region, *_ = _parts(tag)
    return get_global("language_aliases").get(language, language), region


def usual_region(language: str) -> str | None:
    """Returns the region that is assumed for a language when a tag names none."""
    return _parts(get_global("likely_subtags").get(language, ""))[1]


def nearest(wishes: Iterable[str], offered: Sequence[str]) -> str | None:
    """Returns the first wish that is offered, exactly, more broadly or for another region."""
    spelt = {identifier(name).lower(): name for name in offered}
    regional = {base(name): name for name in reversed(spelt)}
    wanted = [tag.lower() for wish in wishes for tag in (identifier(wish), base(wish))]
    found = negotiate_locale(wanted, spelt, aliases=regional)
    return spelt[found] if found else None


@cache
def _locale(language: str) -> Locale:
    try:
        return Locale.parse(identifier(language))
    except (UnknownLocaleError, ValueError):
        return Locale("en")


@cache
def plural_forms(language: str) -> tuple[str, ...]:
    """Returns the names of the forms that a line lists when it counts, such as "one" and "other"."""
    used = set(map(_locale(language).plural_form, _COUNTS))
    return tuple(form for form in _FORM_ORDER if form in used)


def plural_index(language: str, count: float) -> int:
    """Returns which of the listed forms to use. A fraction that has a form of its own takes the last."""
    form, forms = _locale(language).plural_form(count), plural_forms(language)
    return forms.index(form) if form in forms else -1


@lru_cache(maxsize=512)
def number(language: str, value: float, pattern: str) -> str:
    return format_decimal(value, pattern, _locale(language))


@lru_cache(maxsize=64)
def date_and_time(language: str, when: datetime) -> str:
    return "  ".join(format_skeleton(parts, when, locale=_locale(language)) for parts in ("yMMMd", "Hm"))


def comma(language: str) -> str:
    """Returns what stands between the items of a list."""
    return str(_locale(language).list_patterns["standard"]["middle"].format("", ""))
