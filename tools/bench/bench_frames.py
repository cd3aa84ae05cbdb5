"""The cost of a frame with 8 and 13 seats flat out, beside the floor; then CPU, memory and start-up."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from statistics import median

from tools.harness.rig import UNSEEN, rigged  # isort: skip

import psutil
import pygame

from spoons_desktop.rules.round import Phase
from tools.bench.floor import Floor
from tools.harness import x11
from tools.harness.crowd import Crowd, percentile

_FRAMES, _RUNS = 9000, 3
_TIMES_THE_FLOOR = {8: 3, 13: 4}  # the most that a scramble's p99 may be, by seats
# Starts the game as `spoons` does, and says when its first frame has been presented.
_TIMED = """
import sys, time
from spoons_desktop import cli
from spoons_desktop.view.window import Window
present = Window.present
def first(window):
    present(window)
    Window.present = present
    print("shown", time.time(), flush=True)
Window.present = first
cli.main(sys.argv[1:])
"""
_FOUR_SIT_DOWN = """
import threading, pygame
def sit(*keys):
    for key in keys:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=key, key=0, mod=0))
threading.Timer(2.5, sit, [pygame.KSCAN_D]).start()
threading.Timer(3.5, sit, [pygame.KSCAN_N, pygame.KSCAN_P, pygame.KSCAN_RIGHT]).start()
"""


def frames(size, seats=8, count=_FRAMES):
    """Milliseconds to compose and paint each frame, by phase, and to draw the floor between them."""
    times = {"scramble": [], "passing": [], "whole round": [], "floor": []}
    with tempfile.TemporaryDirectory() as home, rigged(home, size) as rig:
        crowd, floor, scratch = Crowd(rig, seats=seats), Floor(size), pygame.Surface(size, 0, 32)
        for frame in range(count):
            for _ in range(4):
                crowd.play(rig.ms / 1000)
                rig.wait(4)
            began = time.perf_counter()
            rig.picture()
            spent, round_ = 1000 * (time.perf_counter() - began), crowd.match.round
            times["whole round"].append(spent)
            if round_.scramble.holders and crowd.match.now - round_.decided_at < 500:
                times["scramble"].append(spent)
            elif round_.phase is Phase.PLAY:
                times["passing"].append(spent)
            if frame % 8 == 0:
                began = time.perf_counter()
                floor.draw(scratch)
                times["floor"].append(1000 * (time.perf_counter() - began))
    return times


def report(size, seats):
    """Returns a scramble's p99 over the floor.

    The same seeded play is run several times and each frame, the floor's too, counts at its median.
    A frame that is slow because of the game is slow every time; a shared machine's hiccup is not.
    """
    runs = [frames(size, seats) for _ in range(_RUNS)]
    times = {
        phase: [median(same) for same in zip(*(run[phase] for run in runs), strict=True)] for phase in runs[0]
    }
    floor = median(times.pop("floor"))
    print(f"{size[0]}x{size[1]}, {seats} seats: floor {floor:.2f} ms")
    for phase, spent in times.items():
        middle, p99 = median(spent), percentile(spent, 0.99)
        alone = ", ".join(f"{percentile(run[phase], 0.99) / median(run['floor']):.2f}" for run in runs)
        print(
            f"  {phase:<12}{len(spent):>5} frames, median {middle:.2f} ms, "
            f"p99 {p99:.2f} ms = {p99 / floor:.2f} x floor (each run alone: {alone})",
            flush=True,
        )
    return percentile(times["scramble"], 0.99) / floor


def launched(env, *arguments, seconds, before=""):
    """Seconds to the first frame, then the share of one core and the megabytes over `seconds`."""
    with tempfile.TemporaryDirectory() as home:
        command, began = (
            [sys.executable, "-c", before + _TIMED, "--window", "1920x1080", *arguments],
            time.time(),
        )
        with x11.running(command, env=env | {"SPOONS_HOME": home}, stdout=subprocess.PIPE, text=True) as game:
            shown = next(float(line.split()[1]) for line in game.stdout if line.startswith("shown")) - began
            if not seconds:
                return shown, 0, 0
            time.sleep(5 if before else 2)
            process, most = psutil.Process(game.pid), 0
            process.cpu_percent()
            for _ in range(seconds):
                time.sleep(1)
                most = max(most, process.memory_info().rss / 1e6)
            return shown, process.cpu_percent(), most


def whole_program(name, env):
    start = median(launched(env, seconds=0)[0] for _ in range(5))
    _, title, _ = launched(env, seconds=20)
    _, lobby, _ = launched(env, seconds=10, before=_FOUR_SIT_DOWN)
    _, play, memory = launched(env, "--seats", ",".join(["bot:sharp"] * 8), "--seed", "1", seconds=45)
    _, crowded, most = launched(env, "--seats", ",".join(["bot:sharp"] * 13), "--seed", "1", seconds=45)
    print(
        f"{name}: first frame {start:.2f} s; "
        f"CPU {play:.0f}% at 8 seats, {crowded:.0f}% at 13, "
        f"{title:.0f}% on the title, {lobby:.0f}% in the lobby; "
        f"{max(memory, most):.0f} MB"
    )
    return (
        start <= 1 and play <= 30 and crowded <= 35 and max(title, lobby) <= 10 and max(memory, most) <= 200
    )


def main():
    outside, met = dict(os.environ), True
    outside.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game does not compile itself at each start
    for size, (seats, most) in product(((1920, 1080), (3840, 2160)), _TIMES_THE_FLOOR.items()):
        met &= "--program-only" in sys.argv or report(size, seats) <= most
    if "--frames-only" not in sys.argv:
        met &= whole_program("dummy window", outside | UNSEEN)
        if not x11.missing_programs():
            with x11.desktop("2000x1200") as screen:
                screen.env.pop("PYTHONDONTWRITEBYTECODE", None)
                met &= whole_program("real window on Xvfb", screen.env)
    print("All targets met." if met else "A target was missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
