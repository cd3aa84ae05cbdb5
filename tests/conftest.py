import os

import pytest

from tools.harness.rig import UNSEEN, rigged

os.environ.update(UNSEEN)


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
