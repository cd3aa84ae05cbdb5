"""Each release's names, signatures, flags, tools and wording. `tool list_released CHECKOUT` writes a list."""

from functools import reduce
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from spoons_desktop.words import Words, languages
from tools import run
from tools.assets.list_released import command_flags, members, parameters, script_flags

RELEASES = ("c7c858d", "4396d84")


@pytest.fixture(params=RELEASES)
def lines(request):
    return (Path(__file__).parent / "fixtures" / request.param / "names.txt").read_text("utf-8").splitlines()


def listed(lines, kind):
    found = [line.split()[1:] for line in lines if line.startswith(f"{kind} ")]
    assert found, f"the list has no {kind}"
    return found


def names_by_module(lines):
    names = {}
    for line in lines:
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


def test_every_name_resolves_and_takes_the_released_calls(lines):
    faults = []
    for name, entries in names_by_module(lines).items():
        try:
            module = import_module(name)
        except ImportError as error:
            faults.append(f"{name} cannot be imported: {error}")
            continue
        faults += [f"{name}:{entry} {why}" for entry in entries if (why := fault(module, entry))]
    fail_with(faults)


def test_every_verb_takes_its_flags(lines):
    faults = []
    for words in listed(lines, "command"):
        verb = [word for word in words if not word.startswith("--")]
        faults += [" ".join(["spoons", *verb, flag]) for flag in set(words) - {*verb, *command_flags(*verb)}]
    fail_with(faults)


def test_every_tool_is_found_by_its_name_and_takes_its_flags(lines):
    faults = []
    for name, *flags in listed(lines, "tool"):
        try:
            [[*_, module]] = run.commands("tool", [name])
        except SystemExit:
            faults.append(f"tool {name}")
            continue
        faults += [f"tool {name} {flag}" for flag in set(flags) - set(script_flags(find_spec(module).origin))]
    fail_with(faults)


@pytest.mark.parametrize("language", languages())
def test_every_line_of_wording_is_filled_by_the_released_values(lines, language):
    words, faults = Words(language), []
    for key, *blanks in listed(lines, "words"):
        try:
            words(key, **dict.fromkeys(blanks, 2))
        except KeyError as error:
            faults.append(f"{key} lacks {error}")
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
