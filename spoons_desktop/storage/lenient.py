"""JSON as people edit it: comments, a last comma, `True`, and quotes of any kind or none."""

import json
import re
from collections.abc import Iterator
from typing import Any

from spoons_desktop.play.schema import Place, integer
from spoons_desktop.problem import Problem
from spoons_desktop.text_file import as_text

_COMMENT = r"(?://|\#)[^\n]*+ | /\*(?s:.*?)(?:\*/|\Z)"
_ENDS_A_VALUE = r"(?= [^\S\n]*+ (?:[,:}\]/\#\n]|\Z) )"
_TOKEN = re.compile(
    rf"""
      (?P<string> "(?:[^"\\\n]|\\.)*+" {_ENDS_A_VALUE} )
    | ["“”„«] (?P<curly> (?:[^"“”»\\\n]|\\.)*+ ) ["“”»]
    | (?P<stray> ["“”„«] (?:[^"“”»\\\n]|\\.)*+ | \\. )  # whole, or each quote in it starts a scan
    | ['‘’] (?P<single> (?:[^\\\n]|\\.){{0,200}}? ) ['‘’] {_ENDS_A_VALUE}
    | (?P<comment> {_COMMENT} )
    | (?P<comma> , (?= (?>\s|{_COMMENT})*+ [}}\]] ) )
    | (?P<word> \b[^\W\d]\w*+ ) (?P<colon> [^\S\n]*+ : )?
    | (?P<space> [^\S \n] | [\u200b\ufeff] )
    """,
    re.VERBOSE,
)
_CONSTANTS = {"true": "true", "false": "false", "none": "null", "null": "null"}
_CAUSES = {
    "Expecting ',' delimiter": "comma",
    "Expecting ':' delimiter": "colon",
    "Expecting property name": "name",
    "Unterminated string": "quote",
    "Invalid control character": "quote",
    "Invalid \\": "backslash",
    "Extra data": "extra",
}


class _WithRepeats(dict[str, Any]):
    """An object in which a name stands twice. As a dict it has the last value of each."""

    pairs: list[tuple[str, Any]]


def pairs(value: object) -> list[tuple[str, Any]]:
    """Every name and value of an object as it was written, repeats too."""
    if isinstance(value, _WithRepeats):
        return value.pairs
    return list(value.items()) if isinstance(value, dict) else []


def repeats(value: object, place: Place = ()) -> Iterator[Place]:
    """Where a name stands twice with two values."""
    if isinstance(value, _WithRepeats):
        yield from dict.fromkeys(
            (*place, name) for name, item in value.pairs if item != value.get(name, item)
        )
    for name, item in enumerate(value) if isinstance(value, list) else pairs(value):
        if isinstance(item, dict | list):
            yield from repeats(item, (*place, str(name)))


def _as_object(written: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(written)) == len(written):
        return found
    repeated = _WithRepeats(found)
    repeated.pairs = written
    return repeated


def loads(data: bytes) -> object:
    """Raises a Problem that names the line and the cause. A file that stops short is never completed."""
    text = as_text(data)
    try:
        return json.loads(text, object_pairs_hook=_as_object)
    except ValueError:
        text = _TOKEN.sub(_as_json, re.sub(r"\r\n?", "\n", text).rstrip("\0\x1a")).rstrip()
    try:
        return json.loads(text, parse_int=integer, object_pairs_hook=_as_object)
    except json.JSONDecodeError as error:
        cause = next((cause for start, cause in _CAUSES.items() if error.msg.startswith(start)), "value")
        cause = "cut" if error.pos >= len(text) else cause
        # A missing comma is noticed at the next value, but belongs after the last one.
        place = len(text[: error.pos].rstrip()) if cause == "comma" else error.pos
        raise Problem(
            "record.line", line=text.count("\n", 0, place) + 1, problem=Problem(f"syntax.{cause}")
        ) from None


def _as_json(token: re.Match[str]) -> str:
    """Keeps every line break, so that a line's number is still the editor's."""
    if token["string"] or token["stray"]:
        return token[0]
    if token["curly"] is not None:
        return f'"{token["curly"].strip()}"'
    if token["single"] is not None:
        return json.dumps(token["single"].replace("\\'", "'"))
    if word := token["word"]:
        return f'"{word}":' if token["colon"] else _CONSTANTS.get(word.lower(), word)
    return " " + "\n" * token[0].count("\n")
