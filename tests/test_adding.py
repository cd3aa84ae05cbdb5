"""Adds new things to a copy of the game, by the steps in CONTRIBUTING.md and docs/dev/recipes.md alone.

A test writes new files into the copy, and then runs one of this file's functions on it in another process.
Where a recipe says to add a name to a list, that process adds it before the rest of the game is imported.
"""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pygame
import pytest

from spoons_desktop.app.cli import main
from spoons_desktop.app.router import PAGES, ROUTES
from spoons_desktop.content import challenges
from spoons_desktop.controls.inputs import Device, Stroke
from spoons_desktop.controls.source import Source
from spoons_desktop.play.game import Game
from spoons_desktop.play.record.check import check
from spoons_desktop.play.simulate import play_out
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.editions import EDITION
from spoons_desktop.rules.options import TWISTS, Options, Terms, Timings
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.storage import records
from tests.play.helpers import played, recorded, seated
from tests.view.test_legibility import misfits
from tools.assets import gallery, gallery_tables
from tools.harness.hands import best_press
from tools.harness.rig import rigged

ROOT = Path(__file__).parent.parent
SMALL_WINDOW = 1024, 576


class Copy:
    """A copy of the game, to which files and names can be added."""

    def __init__(self, folder):
        self.folder, self.assets, self._listings = folder, folder / "assets", []
        for name in ("spoons_desktop", "assets"):
            shutil.copytree(ROOT / name, folder / name)

    def write(self, path, text):
        with (self.folder / path).open("x", encoding="utf-8") as file:
            file.write(text)

    def draw(self, picture):
        shutil.copy(self.assets / "art/twists/fast.svg", self.assets / f"art/{picture}.svg")

    def add_lines(self, lines):
        english = self.assets / "lang/en.json"
        english.write_text(json.dumps(json.loads(english.read_text("utf-8")) | lines))

    def extend(self, module, constant, more):
        self._listings.append(f"import spoons_desktop.{module} as listed; listed.{constant} += {more!r}")

    def run(self, function):
        call = f"from tests.test_adding import {function.__name__} as function; function()"
        command = sys.executable, "-c", "\n".join([*self._listings, call])
        environment = os.environ | {"PYTHONPATH": str(ROOT)}  # the copy comes first, as the working folder
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, timeout=900)
        assert done.returncode == 0, done.stderr.decode()


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path / "copy")


def assert_fits(rig, state):
    assert list(misfits(rig, state, rig.written())) == []
    for item in rig.scene.menu.items() if hasattr(rig.scene, "menu") else ():
        assert rig.shell.canvas.bounds.contains(item.rect), (state, item.key)


MODE = """from spoons_desktop.rules.modes.party import Party


class Blitz(Party):
    name = "blitz"
    has_teams = False
"""
PLAIN_TWIST = """from spoons_desktop.rules.twists.twist import Twist


class Plain(Twist):
    name = "{name}"
"""
GUST = """from dataclasses import dataclass

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.twists.twist import Twist


@dataclass(frozen=True, slots=True)
class Gust(ev.TwistEvent):
    effect = ev.Effect.DECOY


class GustTwist(Twist):
    name = "gust"

    def begin(self, go):
        self._next = go + 500

    def tick(self, t):
        self._next = t + 1000
        return [Gust(t)]
"""
GUST_LOOK = """from spoons_desktop.rules.twists.gust import Gust
from spoons_desktop.view.board.look import Look


class GustLook(Look):
    @staticmethod
    def sound(event):
        return "wave"

    def draw_warning(self, seen):
        if self.twist.latest(Gust):
            self.canvas.text("Whoosh", self.layout.button.center, 60)
        return bool(self.twist.latest(Gust))
"""
NEW_TWISTS = ("gust", "still", "mild", "tame", "calm")


def add_a_mode_and_twists(copy):
    copy.extend("rules.options", "MODES", ("blitz",))
    copy.write("spoons_desktop/rules/modes/blitz.py", MODE)
    copy.add_lines({"mode.blitz": "Blitz", "lobby.about.blitz": "Be quick."})
    copy.extend("rules.options", "TWISTS", NEW_TWISTS)
    copy.write("spoons_desktop/view/twists/gust.py", GUST_LOOK)
    for name in NEW_TWISTS:
        rules = GUST if name == "gust" else PLAIN_TWIST.format(name=name)
        copy.write(f"spoons_desktop/rules/twists/{name}.py", rules)
        copy.add_lines({f"twist.{name}": name.title(), f"twist.{name}.about": "Little is different."})
        copy.draw(f"twists/{name}")


def fumbles_during(twist):
    count, twisted = 0, False
    for seed in range(8):
        for event in played("bot:easy " * 4, seed, mode="blitz", rounds=5, twists=(twist,))[1]:
            if isinstance(event, ev.Deal | ev.Twist):
                twisted = isinstance(event, ev.Twist)
            count += twisted and isinstance(event, ev.Fumble)
    return count


def play_the_new_mode_and_twists():
    flags = "--mode", "blitz", "--twists", ",".join(NEW_TWISTS), "--seats", "bot,bot,bot"
    assert main(["simulate", *flags, "--matches", "1", "--record", "new.jsonl"]) == 0
    assert main(["replay", "new.jsonl", "--check"]) == 0

    # The bots fall for the new decoy, though they know nothing of this twist.
    assert fumbles_during("gust") > 3 * max(1, fumbles_during("still"))
    with rigged(Path("home"), SMALL_WINDOW) as rig:
        sounds = []
        rig.shell.speaker.play = lambda name, pan=0: sounds.append(name)
        for twist in ("still", "gust"):
            rig.start(rig.setup(["bot"] * 4, mode="blitz", rounds=5, twists=(twist,)))
            rig.until(lambda: rig.scene.match.round.twist, step=250)
            assert twist.title() in rig.text()
            assert_fits(rig, twist)
        assert "wave" not in sounds
        rig.until(lambda: "Whoosh" in rig.text(), 10_000, 250)
        assert "wave" in sounds


def test_a_new_mode_and_new_twists_are_played_recorded_drawn_and_heard(copy):
    add_a_mode_and_twists(copy)
    copy.run(play_the_new_mode_and_twists)


def visit_every_screen():
    rules, seen = {"mode": "blitz", "rounds": 5, "twists": TWISTS[-5:]}, set()
    with rigged(Path("home"), SMALL_WINDOW) as rig:

        def look(state):
            seen.add(rig.showing)
            assert_fits(rig, state)

        for state in gallery.everything(rig, gallery_tables.USUAL_NAMES, "SPO", (4,)):
            look(state)
        rig.shell.evening.rules.change(**rules)
        rig.shell.settings.solo.mode = "blitz"
        for page in Page:
            rig.go(page)
            look(page)
            assert page is not Page.PARTY_OPTIONS or all(name.title() in rig.text() for name in NEW_TWISTS)
            assert page is not Page.LOBBY or "Blitz" in rig.text()
        session = rig.start(rig.setup(["bot"] * 4, **rules), play=False)
        for route in (routes.Pause(rig.series, "chosen"), routes.Rules(session.game.match.terms.options)):
            rig.shell.open(route)
            rig.wait()
            look(route)
            rig.go_back()
        while rig.showing == "Table":
            look("play")
            rig.wait(1500, 250)
        assert any(finish.twist in NEW_TWISTS for finish in session.story.finishes)
        rig.wait(5000, 250)
        look("podium")
        for route in (routes.Charts, routes.Moments, routes.Replay):
            rig.go(route([session.history()]))
            look(route)
        rig.go(Page.REPLAYS)
        assert "Blitz" in rig.text()
        assert {scene.__name__ for scene in (*PAGES.values(), *ROUTES.values())} <= seen


@pytest.mark.long
def test_a_new_mode_and_five_new_twists_fit_on_every_screen(copy):
    add_a_mode_and_twists(copy)
    copy.run(visit_every_screen)


RIVAL = """from spoons_desktop.bots.rival import Rival, Tell


class Singer(Rival):
    colour = 2
    portrait = Tell("sing", "JOY")

    @staticmethod
    def tell(table, players):
        return Tell("sing", "JOY")
"""
CHALLENGE = """title.en = "Encore"
rule.en = "Win in the attic."
room = "attic"
hat = "bowler"
rivals = [{ habit = "singer", speed = 50 }, { speed = 50 }]
feat = { kind = "spoons", count = 1 }
"""


class MatSource(Source):
    controls = ("mat",)

    def read(self, events, now):
        steps = (event for event in events if event.type == pygame.USEREVENT and hasattr(event, "step"))
        return [Stroke(None, 0, Device("mat"), Button(event.step)) for event in steps]

    def glyph(self, device, button):
        return button.name[0]


def play_the_new_challenge():
    home = Path("home")
    home.mkdir()
    stars = {name: ["win", "feat"] for name in challenges.names()[:-1]}
    (home / "stars.json").write_text(json.dumps({"challenges": stars}))
    with rigged(home, SMALL_WINDOW) as rig:

        def step(button):
            rig.post(pygame.USEREVENT, step=button)
            rig.wait(100)

        rig.shell.reader.sources.insert(0, MatSource())
        step("grab")
        assert [guest.device.control for guest in rig.shell.guests.people()] == ["mat"]
        rig.go(Page.TITLE)
        (tour,) = (item for item in rig.scene.menu.items() if item.key == "tour")
        rig.click(tour.rect.center)
        assert all(line in rig.text() for line in ("Attic", "Encore", "Tenor", "He sings."))
        assert_fits(rig, "map")
        rig.tap("return")
        rig.until(lambda: "La la" in rig.text(), 5000, 250)
        while rig.showing == "Table":
            if press := best_press(rig.scene.match, 0):
                step(press.button)
            else:
                rig.wait(200, 200)
    assert "feat" in json.loads((home / "stars.json").read_text())["challenges"]["19-encore"]
    (record,) = map(records.load, home.rglob("*.jsonl"))
    assert (record.setup.terms.options.room, record.setup.players[-1].hat) == ("attic", "bowler")
    assert "mat" in [getattr(each, "control", "") for each in (*record.setup.players, *record.events)]


@pytest.mark.long
def test_a_new_device_plays_a_new_challenge_in_a_new_room_against_a_new_rival_in_a_new_hat(copy):
    copy.extend("rules.challenge", "HABITS", ("singer",))
    copy.write("spoons_desktop/bots/singer.py", RIVAL)
    copy.add_lines({"rival.singer": "Tenor", "rival.singer.habit": "He sings.", "tell.sing": "La la"})
    copy.draw("tells/sing")
    copy.extend("play.players", "CONTROLS", ("mat",))
    copy.extend("play.hats", "HATS", ("bowler",))
    shutil.copy(copy.assets / "art/hats/beret.svg", copy.assets / "art/hats/bowler.svg")
    shutil.copytree(copy.assets / "rooms/haunted", copy.assets / "rooms/attic")
    copy.add_lines({"control.mat": "Dance mat", "room.attic": "Attic", "hat.bowler": "Bowler"})
    copy.write("assets/tour/19-encore.toml", CHALLENGE)
    copy.run(play_the_new_challenge)


@dataclass(frozen=True)
class CreditsRoute:
    encores: int


class Credits(MenuScene):
    def __init__(self, shell, route):
        self._encores = route.encores
        super().__init__(shell)

    def items(self):
        return [self.back_item()]

    def draw(self, canvas):
        self.draw_heading(canvas, self.words("credits.title", count=self._encores))
        self.menu.draw(canvas)


def open_old_files_in_a_later_release():
    home, released = Path("home"), ROOT / "tests/fixtures/4396d84"
    home.mkdir()
    shutil.copy(released / "settings.json", home)
    ROUTES[CreditsRoute] = Credits
    with rigged(home, language="sv") as rig:
        assert not rig.shell.notices.waiting
        assert "Spela tillsammans" in rig.text() and "Settings" in rig.text()
        rig.go(CreditsRoute(2))
        assert "2 hyllningar" in rig.text()
        rig.go(CreditsRoute(1))
        assert "1 hyllning" in rig.text() and "hyllningar" not in rig.text()
    assert check(Path("recent.jsonl").read_bytes()).setup.terms.edition == EDITION - 1
    for record in released.glob("*.jsonl"):
        assert main(["replay", str(record), "--check"]) == 0
    assert check(recorded(*played("bot bot", word="S"))).setup.terms.edition == EDITION


@pytest.mark.long
def test_a_new_language_screen_and_edition_spoil_no_saved_file(copy):
    (copy.folder / "recent.jsonl").write_bytes(recorded(*played("bot bot bot", word="S")))
    swedish = {"title.play": "Spela tillsammans", "credits.title": "{count:# hyllning|# hyllningar}"}
    copy.write("assets/lang/sv.json", json.dumps(swedish))
    copy.add_lines({"credits.title": "{count:# encore|# encores}"})
    copy.extend("rules.editions", "EDITION", 1)
    copy.run(open_old_files_in_a_later_release)


def test_a_record_is_checked_by_its_own_timings_and_not_by_the_defaults():
    game = Game(seated(Terms(3, 1, Options(word="S"), Timings(travel=150))))
    checked = check(recorded(game.setup, play_out(game)))
    assert checked.match.over and checked.setup.terms.timings.travel == 150 != Timings().travel
