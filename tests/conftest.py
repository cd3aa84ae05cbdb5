import os

import pytest

from tools.harness.rig import UNSEEN, rigged

os.environ.update(UNSEEN)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than there are cores, since the tests in a real window spend most of their time waiting."""
    return min(8, (os.cpu_count() or 1) + 2)


def pytest_collection_modifyitems(items):
    """Tests that run by the clock go first, while the cores are least busy."""
    items.sort(key=lambda item: (item.path.parent.name != "e2e", not item.get_closest_marker("slow")))


def pytest_runtest_setup(item):
    """A worker that has done with those gives way to the others, which a stalled game would fail."""
    if item.path.parent.name != "e2e" and hasattr(os, "nice") and os.nice(0) < 5:
        os.nice(5)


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
