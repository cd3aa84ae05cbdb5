"""Reads JSON as people edit it, with comments, a last comma, `True`, and quotes of any kind or none."""

import json
import re
from collections.abc import Iterator
from typing import Any

import json_repair

from spoons_desktop.base.problem import Problem
from spoons_desktop.play.record.schema import MAX_DEPTH, Place, integer, too_deep

# These match where a string may begin and where it may end: beside JSON's punctuation, or at a line's edge.
_OPENS, _CLOSES = r"(?:^|(?<=[{\[,:]))[ \t]*+", r"(?=[ \t]*+(?:[,:}\]\r]|$))"
_VALID_STRING = r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"'
_QUOTED = re.compile(rf"(?m){_OPENS}(?:({_VALID_STRING}){_CLOSES}|[“”„«‘’])|[“”»‘’]{_CLOSES}")
# Emoji are left alone, since one escape of four digits cannot hold them.
_MARK = re.compile(r"[^\w \U00010000-\U0010ffff]")


class _WithRepeats(dict[str, Any]):
    """An object in which a name appears twice. As a dict it has the last value of each name."""

    pairs: list[tuple[str, Any]]


def pairs(value: object) -> list[tuple[str, Any]]:
    """Returns every name and value of an object as it was written, with any repeats."""
    if isinstance(value, _WithRepeats):
        return value.pairs
    return list(value.items()) if isinstance(value, dict) else []


def values_of(content: dict[str, Any], name: str) -> list[Any]:
    """Returns every value of this name. Files that were pasted together may have more than one."""
    return [value for key, value in pairs(content) if key == name]


def repeats(value: object, place: Place = ()) -> Iterator[Place]:
    """Yields each place where a name appears twice with different values."""
    if isinstance(value, _WithRepeats):
        yield from dict.fromkeys(
            (*place, name) for name, item in value.pairs if item != value.get(name, item)
        )
    for name, item in enumerate(value) if isinstance(value, list) else pairs(value):
        if isinstance(item, dict | list):
            yield from repeats(item, (*place, str(name)))


def read_object(text: str) -> tuple[dict[str, Any], bool]:
    """Returns the object, with its top-level names in lower case, and whether its syntax needed repair.

    Raises a Problem that names the cause if it cannot be read.
    """
    try:
        try:
            content, repaired = json.loads(text, parse_int=integer, object_pairs_hook=_as_object), False
        except json.JSONDecodeError as fault:
            content, repaired = _repaired(text, fault), True
    except RecursionError:
        raise Problem("file.nested") from None
    if not isinstance(content, dict):
        raise Problem("record.not_json")
    if too_deep(content, MAX_DEPTH):
        raise Problem("file.nested")
    return _as_object([(name.lower(), value) for name, value in pairs(content)]), repaired


def _repaired(text: str, fault: json.JSONDecodeError) -> object:
    """Repairs the text inside a wrapper, which keeps json_repair from losing anything in silence.

    A file that was cut short swallows the "end" that follows it. Inside a list, a repeated name is refused.
    """
    wrapped = '[{"file": ' + _QUOTED.sub(_made_plain, text) + '\n, "end": 0}]'
    try:
        found = json_repair.loads(wrapped, strict=True, skip_json_loads=True)
    except ValueError as error:
        if isinstance(error.__cause__, RecursionError):
            raise Problem("file.nested") from None
        if text.rstrip().endswith("}"):
            raise Problem("record.line", line=fault.lineno, problem=Problem("file.syntax")) from None
        found = None
    match found:
        case [{"file": content, "end": 0, **others}] if not others:
            return content
    raise Problem("record.line", line=len(text.splitlines()) or 1, problem=Problem("file.cut"))


def _made_plain(found: re.Match[str]) -> str:
    """Straightens a curly quote at a string's end, or escapes the marks inside a string that is valid JSON.

    json_repair misreads a curly quote paired with a straight one, and takes the marks in a name for syntax.
    """
    if found[1] is None:
        return '"'
    escaped = _MARK.sub(lambda mark: f"\\u{ord(mark[0]):04x}", json.loads(found[1]))
    return found[0].replace(found[1], f'"{escaped}"')


def _as_object(written: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(written)) == len(written):
        return found
    repeated = _WithRepeats(found)
    repeated.pairs = written
    return repeated
