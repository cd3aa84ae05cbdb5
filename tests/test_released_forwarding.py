"""The finder that forwards released names, tried on a package of its own."""

import sys
from importlib import import_module

import pytest

from spoons_desktop import compat

FILES = {
    "__init__": "",
    "party/__init__": "",
    "party/guests": "class Guest: ...",
    "party/seats": "def seat(): ...",
    "cache": "def cached(): ...",
}
MODULES = {
    "launch": "party.seats",
    "attic.box.toys": "party.guests",
    "room": "party",
    "who": "party.guests",
}
NAMES = {
    "cache": {"kept": "cache:cached", "sit": "party.seats:seat"},
    "attic.box.toys": {"Visitor": "party.guests:Guest"},
    "who": {"place": "party.seats:seat"},
}


@pytest.fixture(autouse=True)
def sample(tmp_path, monkeypatch):
    for name, text in FILES.items():
        path = tmp_path / "sample" / f"{name}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    compat.install("sample", MODULES, NAMES)
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "sample"]:
        del sys.modules[name]


def test_a_module_that_is_gone_is_its_successor_even_if_its_package_is_gone_too():
    import sample.attic.box.toys
    from sample import launch

    assert sample.attic.box.toys is import_module("sample.party.guests")
    assert launch is import_module("sample.party.seats")
    assert launch.__name__ == launch.__spec__.name == "sample.party.seats"


def test_a_packages_row_covers_its_modules():
    assert import_module("sample.room.guests") is import_module("sample.party.guests")


def test_an_old_name_loads_its_new_home_only_when_asked_for():
    from sample.cache import cached, kept

    assert kept is cached
    assert "sample.party" not in sys.modules
    assert import_module("sample.cache").sit is sys.modules["sample.party.seats"].seat


def test_one_module_serves_the_names_of_several():
    party, who = import_module("sample.attic.box.toys"), import_module("sample.who")
    assert party.Visitor is who.Guest
    assert who.place is import_module("sample.party.seats").seat


def test_a_star_import_brings_the_old_names():
    names = {}
    exec("from sample.cache import *", names)
    assert set(names) == {"__builtins__", "cached", "kept", "sit"}


@pytest.mark.parametrize("name", ["nothing", "room.nothing", "attic.box.nothing"])
def test_what_never_was_is_still_an_error(name):
    with pytest.raises(ModuleNotFoundError, match=name):
        import_module(f"sample.{name}")
    with pytest.raises(AttributeError, match="nothing"):
        _ = import_module("sample.cache").nothing
