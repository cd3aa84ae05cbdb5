"""JSON as people edit it: comments, a last comma, `True`, and quotes of any kind or none."""

import codecs
import json
import re

from spoons_desktop.play.schema import integer
from spoons_desktop.problem import Problem

_COMMENT = r"(?://|\#)[^\n]*+ | /\*(?s:.*?)(?:\*/|\Z)"
_ENDS_A_VALUE = r"(?= [^\S\n]*+ (?:[,:}\]/\#\n]|\Z) )"
_TOKEN = re.compile(
    rf"""
      (?P<string> "(?:[^"\\\n]|\\.)*+" {_ENDS_A_VALUE} )
    | ["“”„«] (?P<curly> (?:[^"“”»\\\n]|\\.)*+ ) ["“”»]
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


def loads(data: bytes) -> object:
    """Raises a Problem that names the line and the cause. A file that stops short is never completed."""
    text = _text(data)
    try:
        return json.loads(text)
    except ValueError:
        text = _TOKEN.sub(_as_json, re.sub(r"\r\n?", "\n", text).rstrip("\0\x1a")).rstrip()
    try:
        return json.loads(text, parse_int=integer)
    except json.JSONDecodeError as error:
        cause = next((cause for start, cause in _CAUSES.items() if error.msg.startswith(start)), "value")
        cause = "cut" if error.pos >= len(text) else cause
        # A missing comma is noticed at the next value, but belongs after the last one.
        place = len(text[: error.pos].rstrip()) if cause == "comma" else error.pos
        raise Problem(
            "record.line", line=text.count("\n", 0, place) + 1, problem=Problem(f"syntax.{cause}")
        ) from None


def _text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))  # UTF-8, UTF-16 and byte-order marks
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")  # Notepad's "ANSI"


def _as_json(token: re.Match[str]) -> str:
    """Keeps every line break, so that a line's number is still the editor's."""
    if token["string"]:
        return token[0]
    if token["curly"] is not None:
        return f'"{token["curly"].strip()}"'
    if token["single"] is not None:
        return json.dumps(token["single"].replace("\\'", "'"))
    if word := token["word"]:
        return f'"{word}":' if token["colon"] else _CONSTANTS.get(word.lower(), word)
    return " " + "\n" * token[0].count("\n")
