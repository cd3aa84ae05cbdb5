"""Every name, signature, flag and tool of release c7c858d. `tool list_released CHECKOUT` writes the list."""

from functools import reduce
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from tools import run
from tools.assets.list_released import command_flags, members, parameters, script_flags

LINES = (Path(__file__).parent / "fixtures/c7c858d/names.txt").read_text(encoding="utf-8").splitlines()


def listed(kind):
    return [line.split()[1:] for line in LINES if line.startswith(f"{kind} ")]


def names_by_module():
    names = {}
    for line in LINES:
        if line.startswith("module "):
            entries = names[line.split()[1]] = []
        elif line.startswith(" "):
            entries.append(line.strip())
    return names


def split(written):
    """The parameters that can be given by position, and the others."""
    cut = next((i for i, each in enumerate(written) if each.startswith("*")), len(written))
    return written[:cut], [each for each in written[cut:] if each != "*"]


def accepts(now, released):
    """Whether every call that the `released` parameters allowed is still allowed, and means the same."""
    (positional, rest), (old_positional, old_rest) = split(now), split(released)
    kept, added = positional[: len(old_positional)], positional[len(old_positional) :]
    if len(kept) < len(old_positional) or (added and any(each.count("*") == 1 for each in old_rest)):
        return False
    others = added + rest
    return (
        all(new in (old, f"{old}=") for new, old in zip(kept, old_positional, strict=True))
        and all(old in others or f"{old}=" in others for old in old_rest)
        and all(new in old_rest or new.endswith("=") or new.startswith("*") for new in others)
    )


def fault(module, entry):
    name, callable_, released = entry.removesuffix(")").partition("(")
    owner, _, member = name.partition(".")
    try:
        value = reduce(getattr, name.split("."), module)
    except (AttributeError, ImportError):
        cls = getattr(module, owner, None) if member and not callable_ else None
        return None if isinstance(cls, type) and member in members(cls) else "is missing"
    if callable_ and not callable(value):
        return "cannot be called"
    if callable_ and not accepts(parameters(value), released.split()):
        return f"now takes ({' '.join(parameters(value))})"
    return None


def fail_with(faults):
    if faults:
        pytest.fail("\n".join([f"{len(faults)} released names do not work:", *faults]), pytrace=False)


def test_every_name_resolves_and_takes_the_released_calls():
    faults = []
    for name, entries in names_by_module().items():
        try:
            module = import_module(name)
        except ImportError as error:
            faults.append(f"{name} cannot be imported: {error}")
            continue
        faults += [f"{name}:{entry} {why}" for entry in entries if (why := fault(module, entry))]
    fail_with(faults)


def test_every_verb_takes_its_flags():
    faults = []
    for words in listed("command"):
        verb = [word for word in words if not word.startswith("--")]
        faults += [" ".join(["spoons", *verb, flag]) for flag in set(words) - {*verb, *command_flags(*verb)}]
    fail_with(faults)


def test_every_tool_is_found_by_its_name_and_takes_its_flags():
    faults = []
    for name, *flags in listed("tool"):
        try:
            [[*_, module]] = run.commands("tool", [name])
        except SystemExit:
            faults.append(f"tool {name}")
            continue
        faults += [f"tool {name} {flag}" for flag in set(flags) - set(script_flags(find_spec(module).origin))]
    fail_with(faults)


@pytest.mark.parametrize(
    ("now", "wanted"),
    [
        ("a b= * c=", True),
        ("a= b= d= * c= e=", True),
        ("a b= c=", True),
        ("b= a * c=", False),
        ("a b * c=", False),
        ("a b=", False),
        ("a b= * c= e", False),
        ("a d= b= * c=", False),
        ("a * b= c=", False),
    ],
)
def test_a_signature_may_only_grow_at_its_end(now, wanted):
    assert accepts(now.split(), ["a", "b=", "*", "c="]) == wanted
