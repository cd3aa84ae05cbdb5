"""A mode and five twists are added to a copy of the game, by the steps in docs/architecture.md alone."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TWISTS = [f"dummy{letter}" for letter in "abcde"]
MODE = """from spoons_desktop.rules.modes.party import Party


class Blitz(Party):
    name = "blitz"
    has_teams = False
"""
TWIST = """from spoons_desktop.rules.twists.twist import Twist


class Dummy(Twist):
    name = "{name}"
"""
VISIT = """import sys
from spoons_desktop.rules.options import TWISTS
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.router import PAGES, ROUTES
from tests.view.test_legibility import misfits
from tools.assets import gallery
from tools.harness.rig import rigged

with rigged(sys.argv[1], (1024, 576)) as rig:
    shell, seen = rig.shell, set()

    def look(state):
        seen.add(rig.showing)
        assert list(misfits(rig, state, rig.written())) == []
        for item in rig.scene.menu.items() if hasattr(rig.scene, "menu") else ():
            assert shell.canvas.bounds.contains(item.rect), (state, item.key)

    for state in gallery.everything(rig, gallery.USUAL_NAMES, "SPO", (4,)):
        look(state)
    shell.evening.rules.change(mode="blitz", rounds=5, twists=TWISTS[-5:])
    shell.settings.solo.mode = "blitz"
    for page in Page:
        rig.go(page)
        look(page)
        assert page is not Page.PARTY_OPTIONS or all(f"Dummy {letter}" in rig.text() for letter in "abcde")
        assert page is not Page.LOBBY or "Blitz" in rig.text()
    session = rig.start(rig.setup(["bot"] * 4, mode="blitz", rounds=5, twists=TWISTS[-5:]), play=False)
    for route in (routes.Pause(session, "chosen"), routes.Rules(session.game.match.terms.options)):
        shell.open(route)
        rig.wait()
        look(route)
        rig.go_back()
    while rig.showing == "Table":
        look("play")
        rig.wait(1500, 250)
    assert any(finish.twist in TWISTS[-5:] for finish in session.story.finishes)
    rig.wait(5000, 250)
    look("podium")
    for route in (routes.Charts, routes.Moments, routes.Replay):
        rig.go(route(session.journal.history()))
        look(route)
    rig.go(Page.REPLAYS)
    assert "Blitz" in rig.text()
    assert {scene.__name__ for scene in (*PAGES.values(), *ROUTES.values())} <= seen
"""


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.slow
def test_a_new_mode_and_five_new_twists_work_on_every_screen(tmp_path, home):
    for folder in ("spoons_desktop", "assets", "tools", "tests/view"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node_modules"))
    rules, lines = (
        tmp_path / "spoons_desktop/rules",
        {"mode.blitz": "Blitz", "lobby.about.blitz": "Be quick."},
    )
    (rules / "modes/blitz.py").write_text(MODE)
    edit(rules / "options.py", '"party")', '"party", "blitz")')
    edit(rules / "modes/catalogue.py", "import classic", "import blitz, classic")
    edit(rules / "modes/catalogue.py", "_ALL = (", "_ALL = (blitz.Blitz, ")
    edit(rules / "options.py", '"short"', f'"short", *{TWISTS}')
    for name in TWISTS:
        (rules / f"twists/{name}.py").write_text(TWIST.format(name=name))
        edit(rules / "twists/catalogue.py", "twists import (", f"twists import ({name}, ")
        edit(rules / "twists/catalogue.py", "_ALL = (", f"_ALL = ({name}.Dummy, ")
        lines |= {f"twist.{name}": f"Dummy {name[-1]}", f"twist.{name}.about": "Nothing is different."}
        shutil.copy(tmp_path / "assets/art/twists/fast.svg", tmp_path / f"assets/art/twists/{name}.svg")
    english = tmp_path / "assets/lang/en.json"
    english.write_text(json.dumps(json.loads(english.read_text("utf-8")) | lines))

    def run(*arguments):
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    run("-c", VISIT, home)
    flags = ["--mode", "blitz", "--twists", ",".join(TWISTS), "--seats", "bot,bot,bot"]
    run("-m", "spoons_desktop", "simulate", *flags, "--matches", "1")
