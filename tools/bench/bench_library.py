"""Times each screen and command with a small player's folder and with a large one.

A step on screen is the processor time of the game's thread, from the press to the end of the next frame.
A launch or a command is that of its whole process. Each run has a new process and a new copy of the folder,
and the best run counts. Exits 1 if a launch takes over a second.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import thread_time

from spoons_desktop.controls.inputs import Device
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from tools.bench import folders
from tools.bench.folders import Size
from tools.bench.witness import report, require, require_no_error
from tools.harness import banqueting
from tools.harness.hands import best_press
from tools.harness.rig import UNSEEN, rigged

SMALL, LARGE = Size(5, 13, 2, 2, 8), Size(1000, 2000, 300, 256, 32)
LAUNCH, LAUNCH_TARGET = "Launch to the first frame", 1000
_ROOT = Path(__file__).parents[2]
_KEYS = "keys1", "keys2", "keys3", "keys4"

# Runs a command and prints its processor time. The game itself is stopped at its first frame.
_TIMED = """
import os, sys, time
from spoons_desktop.app import cli
def stop(status):
    print(1000 * time.process_time(), flush=True)
    os._exit(status)
if sys.argv[1] == "--window":
    from spoons_desktop.view.platform.window import Window
    Window.present = lambda _: stop(0)
stop(cli.main(sys.argv[1:]))
"""
_VISIT = """
import json, sys
from spoons_desktop.storage.files import home
from tools.bench.bench_library import on_screen
print(json.dumps(on_screen(home(), int(sys.argv[1]))))
"""


class Visit:
    """Goes through the screens, and notes the milliseconds that each step takes."""

    def __init__(self, rig):
        self.rig, self.times = rig, {}

    @contextmanager
    def step(self, name, showing):
        began = thread_time()
        yield
        self.rig.wait(draw=True)
        self.times[name] = max(self.times.get(name, 0), 1000 * (thread_time() - began))
        require(self.rig.showing == showing, f"{name} led to {self.rig.showing}")

    def choose(self, name, key, showing):
        self.rig.wait(1000, 250, draw=True)
        self.rig.steer_to(key)
        with self.step(name, showing):
            self.rig.tap("return")

    def menus(self):
        rig = self.rig
        self.choose("Open Replays", "replays", "Replays")
        self.choose("Pin a record", "pin0", "Replays")
        for _ in range(10):
            with self.step("Scroll Replays, slowest of 10", "Replays"):
                rig.wheel(-5)
        self.choose("Return to the title", "back", "Title")
        self.choose("Open Statistics", "statistics", "Statistics")
        with self.step("A frame of Statistics", "Statistics"):
            pass
        self.choose("Open Trophies", "trophies", "Trophies")
        rig.go(Page.LANGUAGES)
        self.choose("Change language", "fr", "Title")
        rig.shell.system.set_language("en")
        self.choose("Open Solo", "solo", "Solo")

    def lobby(self):
        rig = self.rig
        rig.shell.evening.rules.choose("party")
        with self.step("Open the lobby", "Lobby"):
            rig.go(routes.Lobby(sit_down=tuple(map(Device, _KEYS))))
        self.choose("Open a guest's menu", "seat0", "Lobby")
        rig.steer_to("name")
        with self.step("Step to the next name", "Lobby"):
            rig.tap("right")
        rig.tap("escape")
        for _ in range(60):
            with self.step("A frame of the lobby, slowest of 60", "Lobby"):
                rig.wait(16)
        with self.step("Add phones", "Phones"):
            rig.shell.phones.open()
            rig.go(Page.PHONES)
        rig.shell.phones.close()
        rig.go(Page.LOBBY)

    def match(self):
        rig = self.rig
        with self.step("Start a match", "Table"):
            rig.start_game()
        for _ in range(120):
            with self.step("A frame at the table, slowest of 120", "Table"):
                rig.wait(16)
        rig.go(Page.TITLE)
        self.choose("Continue", "resume", "Pause")
        rig.wait(1000)
        rig.select("resume")
        rig.until(lambda: rig.session.started and not rig.session.paused, 20_000)
        session, match = rig.session, rig.session.game.match
        while not match.over:
            presses, began = [p for seat in session.seating if (p := best_press(match, seat))], thread_time()
            session.advance(250, presses)
        self.times["End a match and count it"] = 1000 * (thread_time() - began)
        require(rig.shell.library.statistics.has_counted(session.scorekeeper.match_id), "it was not counted")
        with self.step("Open the podium", "Results"):
            rig.until(lambda: rig.showing != "Table", 1000)

    def banquet(self, guests):
        rig = self.rig
        banqueting.open_list(rig, [])
        for name in rig.shell.library.statistics.names()[: guests - len(rig.series.state.guests)]:
            rig.type(name)
            self.choose("Add a banquet's guest, slowest", "add", "GuestList")
        self.choose("Open the hand-over", "start", "HandOver")
        with self.step("A frame of the hand-over", "HandOver"):
            pass
        banqueting.take_devices(rig)
        banqueting.hand_round(rig, [])
        banqueting.play_heat(rig)
        with self.step("Open the banquet's standings", "Leaders"):
            rig.go(routes.Leaders(rig.series))


def on_screen(home, guests):
    with rigged(home, (1920, 1080)) as rig:
        visit = Visit(rig)
        visit.menus()
        visit.lobby()
        visit.match()
        visit.banquet(guests)
    require_no_error(home)
    return visit.times


def in_a_process(code, home, *arguments):
    """Returns the JSON that the code prints last."""
    env = os.environ | UNSEEN | {"SPOONS_HOME": str(home)}
    done = subprocess.run([sys.executable, "-c", code, *arguments], env=env, cwd=_ROOT, capture_output=True)
    require(done.returncode == 0, f"{arguments[0]} failed: {done.stderr.decode(errors='replace')}")
    return json.loads(done.stdout.splitlines()[-1])


def one_run(original, guests, commands):
    with tempfile.TemporaryDirectory() as folder:
        home = shutil.copytree(original, Path(folder) / "home")
        spoons = partial(in_a_process, _TIMED, home)
        times = {LAUNCH: spoons("--window", "1920x1080")}
        times |= in_a_process(_VISIT, home, str(guests))
        if commands:
            longest = str(max(original.rglob("*.jsonl"), key=lambda path: path.stat().st_size))
            times["doctor"] = spoons("doctor")
            times["replay --check, longest record"] = spoons("replay", "--check", longest)
            times["clip, longest record"] = spoons("clip", longest, "--out", f"{folder}/clip.gif")
            banquet = f"simulate --banquet --guests {guests} --seats bot,bot,bot,bot --seed 1"
            times["simulate --banquet"] = spoons(*banquet.split())
        return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--large", type=int, nargs=5, default=LARGE, metavar=Size._fields)
    parser.add_argument("--screens", action="store_true", help="leave out the commands")
    args = parser.parse_args()
    require(args.runs > 0, "there were no runs")
    with tempfile.TemporaryDirectory() as folder:
        # An installed game is compiled already, so that work is done once and not counted.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/compiled"
        one_run(folders.fill(Path(folder) / "first", SMALL, args.seed), SMALL.guests, commands=False)
        homes = {Path(folder) / "small": SMALL, Path(folder) / "large": Size(*args.large)}
        for home, size in homes.items():
            folders.fill(home, size, args.seed)
            records = sum(path.stat().st_size for path in home.rglob("*.jsonl")) / 1e6
            figures = (home / "statistics.json").stat().st_size / 1e6
            print(f"{size}: {records:.0f} MB of records, {figures:.2f} MB of statistics", flush=True)
        runs = [  # in turns, so that a busy moment on the machine falls on both
            [one_run(home, size.guests, not args.screens) for home, size in homes.items()]
            for _ in range(args.runs)
        ]
    print(f"{'Milliseconds':40}{'small':>8}{'large':>8}{'ratio':>8}")
    return report(_row(name, runs) for name in runs[0][0])


def _row(name, runs):
    small, large = (min(times[name] for times in of_a_size) for of_a_size in zip(*runs, strict=True))
    line = f"{name:40}{small:8.0f}{large:8.0f}{large / small:8.1f}"
    return line, name != LAUNCH or large <= LAUNCH_TARGET


if __name__ == "__main__":
    sys.exit(main())
