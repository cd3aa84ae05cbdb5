"""Reads JSON values into dataclasses by their type hints. Unlike msgspec, it carries on after a bad value.

msgspec checks each value. `Annotated` adds limits to a hint: a `Meta`, which checks the whole value, or a
`Clean`. A field that is absent or bad takes its default; a bad item of a list or dict is left out.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from spoons_desktop.base.problem import Problem

T = TypeVar("T")
Place = tuple[str, ...]  # the keys that lead to a value
Test = Callable[[Any], bool]
# Takes a class, a field's name and its hint, and returns the hint to read the field by.
Narrow = Callable[[type, str, Any], Any]

MAX_DEPTH = 16  # the deepest nesting allowed in any JSON that we read
MOST_NAMED = 20  # the most bad values that are reported for one file
_REFUSED: Any = object()


@dataclass(frozen=True, slots=True)
class Clean:
    """Tidies a value of the right type, or refuses it with a ValueError or a Problem."""

    apply: Callable[[Any], Any]


def such_that(holds: Test) -> Clean:
    def require(value: T) -> T:
        if not holds(value):
            raise ValueError(value)
        return value

    return Clean(require)


def as_declared(owner: type, name: str, hint: Any) -> Any:
    return hint


class SchemaReader:
    """Reads the good values, and notes in `bad` where the others were."""

    def __init__(self, narrow: Narrow = as_declared, strict: bool = True) -> None:
        """Unless `strict`, "6" is a number, "true" is true, and a field's name may be in any case."""
        self.bad: list[Place] = []
        self._narrow = narrow
        self._strict = strict

    def read(self, hint: Any, value: object, place: Place = ()) -> Any:
        """Returns the value as the hinted type, or None if it cannot be read at all."""
        found = self._read(hint, value, place)
        return None if found is _REFUSED else found

    def _read(self, hint: Any, value: object, place: Place) -> Any:
        try:
            return self._convert(hint, value, place)
        except (msgspec.ValidationError, ValueError, Problem):
            self._note_bad(place)
            return _REFUSED

    def _note_bad(self, place: Place) -> None:
        if len(self.bad) <= MOST_NAMED:
            self.bad.append(place)

    def _convert(self, hint: Any, value: object, place: Place) -> Any:
        hint, cleans, shape = _parts(hint)
        if shape is object and isinstance(value, dict):
            found = self._instance(hint, value, place)
        elif shape is list and isinstance(value, list):
            (inner,) = get_args(hint)
            items = (self._read(inner, item, (*place, str(index))) for index, item in enumerate(value))
            found = [item for item in items if item is not _REFUSED]
        elif shape is dict and isinstance(value, dict):
            found = self._entries(hint, value, place)
        else:
            found = msgspec.convert(value, hint, strict=self._strict)
        if found is not _REFUSED:
            for clean in cleans:
                found = clean.apply(found)
        return found

    def _instance(self, kind: type, given: Mapping[str, object], place: Place) -> Any:
        values, complete = {}, True
        if not self._strict:
            given = _in_lower_case(given)
        for name, hint, required in _fields(kind, self._narrow):
            if name in given:
                if (found := self._read(hint, given[name], (*place, name))) is not _REFUSED:
                    values[name] = found
            elif required:
                self._note_bad((*place, name))
            if required and name not in values:
                complete = False
        return kind(**values) if complete else _REFUSED

    def _entries(self, hint: Any, given: Mapping[str, object], place: Place) -> dict[Any, Any]:
        keys, values = get_args(hint)
        if not any(_parts(keys)[1:] + _parts(values)[1:]):
            try:  # usually every entry is good, and msgspec can check them all at once
                return dict(msgspec.convert(given, hint, strict=self._strict))
            except (msgspec.ValidationError, ValueError):
                pass
        entries = {}
        for name, value in given.items():
            key = self._read(keys, name, (*place, name))
            if key is not _REFUSED and (found := self._read(values, value, (*place, name))) is not _REFUSED:
                entries[key] = found
        return entries


def integer(digits: str) -> int | None:
    """Serves as JSON's `parse_int`, so that a number too long for Python spoils only one value."""
    try:
        return int(digits)
    except ValueError:
        return None


def plain(value: object) -> Any:
    """Returns the value as the plain dicts, lists and scalars that JSON holds."""
    if isinstance(value, str | int):
        return value
    kind: type = type(value)
    if is_dataclass(value):
        return {name: plain(getattr(value, name)) for name in field_names(kind)}
    if isinstance(value, dict):
        return {str(key): item if type(item) is int else plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return msgspec.to_builtins(value, order="sorted")


def with_unknown(value: Any, given: object) -> Any:
    """Returns `plain(value)`, plus any unknown fields of `given`, which a later release may have added."""
    if not (isinstance(given, dict) and is_dataclass(value)):
        return plain(value)
    kind: type = type(value)
    read = _in_lower_case(given)
    known = {name: with_unknown(getattr(value, name), read.get(name)) for name in field_names(kind)}
    return known | {name: item for name, item in given.items() if name.lower() not in known}


def too_deep(value: object, levels: int) -> bool:
    """Returns whether its lists and dicts are nested more than so many levels deep."""
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(too_deep(item, levels - 1) for item in inner if isinstance(item, dict | list))


def _in_lower_case(given: Mapping[str, object]) -> dict[str, object]:
    return {name.lower(): value for name, value in given.items()}


@cache
def field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@cache
def optional_fields(kind: type) -> frozenset[str]:
    return frozenset(
        field.name
        for field in fields(kind)
        if field.default is not MISSING or field.default_factory is not MISSING
    )


@cache
def _fields(kind: type, narrow: Narrow) -> tuple[tuple[str, Any, bool], ...]:
    hints, optional = get_type_hints(kind, include_extras=True), optional_fields(kind)
    return tuple((f.name, narrow(kind, f.name, hints[f.name]), f.name not in optional) for f in fields(kind))


@cache
def _parts(hint: Any) -> tuple[Any, tuple[Clean, ...], type | None]:
    """Returns the hint for msgspec, its cleaners, and its shape: `object`, `list`, `dict` or None."""
    base, *notes = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    cleans = tuple(note for note in notes if isinstance(note, Clean))
    if metas := [note for note in notes if isinstance(note, msgspec.Meta)]:
        return Annotated[base, *metas], cleans, None
    if is_dataclass(base):
        return base, cleans, object
    return base, cleans, get_origin(base) if get_origin(base) in (list, dict) else None
