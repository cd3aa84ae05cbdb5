import errno
import os
from contextlib import contextmanager

import pytest

from spoons_desktop.storage import files
from tools.harness.rig import UNSEEN, rigged

os.environ.update(UNSEEN)


LANES = 3  # workers for the tests that run by the clock, which spend most of their time waiting


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    return LANES + min(6, os.cpu_count() or 1)


def by_the_clock(item):
    return item.path.parent.name == "e2e"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Each lane starts at once on a worker of its own, and the other workers keep the cores busy."""
    items.sort(key=lambda item: (not by_the_clock(item), not item.get_closest_marker("slow")))
    for number, item in enumerate(filter(by_the_clock, items)):
        item.add_marker(pytest.mark.xdist_group(f"lane{number % LANES}"))


def pytest_runtest_setup(item):
    """The other workers give way, since a stalled game fails a test that runs by the clock."""
    if not by_the_clock(item) and hasattr(os, "nice"):
        os.nice(19)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder, or depends on their language."""
    monkeypatch.setenv("SPOONS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    return tmp_path / "home"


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
