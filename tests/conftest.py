import ctypes
import errno
import gc
import os
import sys
from contextlib import contextmanager
from functools import lru_cache

import pytest

from spoons_desktop.guests import house_rules
from spoons_desktop.storage import files
from spoons_desktop.view.render import svg
from tools.harness import speech_server
from tools.harness.rig import UNSEEN, rigged

os.environ.update(UNSEEN)
if sys.platform == "win32":
    # Some tests restart SDL's joysticks, which unloads these while Wine still has threads running in them.
    _KEPT_LOADED = [ctypes.WinDLL(name) for name in ("xinput1_4", "dinput8", "hid")]


def is_outside_the_sample(item):
    """Whether this case of a parametrised test has a value that its `long_unless` mark does not list."""
    mark = item.get_closest_marker("long_unless")
    return mark and any(item.callspec.params[name] not in values for name, values in mark.kwargs.items())


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Adds the marks that follow from others, before pytest chooses the tests by them."""
    for item in items:
        if item.path.parent.name == "e2e":
            item.add_marker("realtime")
        if item.get_closest_marker("realtime") or is_outside_the_sample(item):
            item.add_marker("long")


def pytest_collection_finish():
    """The game collects garbage between screens, and would walk all of pytest's objects each time."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def small_drawings_made_once():
    """Each test opens a new game, which would rasterise the same drawings again."""
    rasterise = svg.rasterise
    remembered = lru_cache(maxsize=2000)(rasterise)

    def from_memory(box, body, height, tint=None, degrees=0):
        return (remembered if height <= 200 else rasterise)(box, body, height, tint, degrees).copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(svg, "rasterise", from_memory)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder, pictures or speech, or depends on their language."""
    monkeypatch.setenv("SPOONS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SPOONS_PICTURES", str(tmp_path / "pictures"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    for name, value in speech_server.environment_for(tmp_path / "no-speech").items():
        monkeypatch.setenv(name, value)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(request, monkeypatch):
    """Every save waits for the disk, which only a power cut would show. The tests of storage still do."""
    if request.path.parent.name != "storage":
        monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def classic_at_first(request, monkeypatch):
    """Most tests want one plain match, so the lobby opens on Classic unless they are marked `first_game`."""
    if not request.node.get_closest_marker("first_game"):
        monkeypatch.setattr(house_rules, "FIRST_GAME", "")


@pytest.fixture
def rig(home):
    with rigged(home, (640, 360)) as rig:
        yield rig


@pytest.fixture
def told():
    """Collects the notices that storage gives: pass `told.append`."""
    return []


@pytest.fixture
def full_disk(monkeypatch):
    """Within `with full_disk():`, no document can be saved."""

    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def filled():
        with monkeypatch.context() as patch:
            patch.setattr(files, "write_atomically", refuse)
            yield

    return filled
