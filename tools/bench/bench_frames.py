"""Times every frame of a whole evening beside the floor. With --program: CPU, memory and start-up."""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from statistics import median

from tools.harness.rig import UNSEEN, rigged  # isort: skip

import psutil

from tools.assets import gallery, gallery_tables
from tools.bench import evening
from tools.bench.whole_program import FOUR_SIT_DOWN, bare_window, launched
from tools.bench.witness import require
from tools.harness import x11
from tools.harness.crowd import percentile, table_options

_RUNS, _STARTS = 1, 9
_SIZES, _MENU_SIZES = ((1920, 1080), (2880, 1800)), ((1920, 1080), (3840, 2160))
_ANY_FRAME, _PLAY_P99 = 12, 4  # the targets, in multiples of the floor
_CORE, _MEGABYTES = 35, 220  # the targets in play at 1080p; the first is a percentage
_TIMES = "\N{MULTIPLICATION SIGN}"
_HEADING = (
    f"| Size | Part of the evening | Frames | Floor | Median | p99 | Slowest | Over 12{_TIMES} | Targets |\n"
    "|---|---|---|---|---|---|---|---|---|"
)


def rows(size, evenings):
    """Yields a row of the table for each part of the evening, and whether it met its targets.

    Every frame of every run counts, against the floor of its own run.
    """
    floor = median(spent for run in evenings for spent in run.floors)
    tables = sorted((evening.CUP_SEATS, *evening.OTHER_SEATS))
    playing, decided = list(map(evening.in_play, tables)), map(evening.after_the_race, tables)
    for part in (evening.MENUS, evening.CHANGES, evening.BETWEEN, *playing, *decided):
        frames = []
        for run in evenings:
            own_floor = median(run.floors)
            frames += zip((spent / own_floor for spent in run.times[part]), run.scenes[part], strict=True)
        require(frames, f"no frame was of this kind: {part}")
        ratios, (slowest, scene) = [ratio for ratio, _ in frames], max(frames)
        p99, over = percentile(ratios, 0.99), sum(ratio > _ANY_FRAME for ratio in ratios)
        met = not over and (part not in playing or p99 <= _PLAY_P99)
        cells = (
            f"{size[0]}{_TIMES}{size[1]}",
            part,
            f"{len(frames):,}",
            f"{floor:.2f} ms",
            f"{median(ratios):.1f}{_TIMES}",
            f"{p99:.1f}{_TIMES}",
            f"{slowest:.1f}{_TIMES} ({scene})",
            str(over),
            "met" if met else "**missed**",
        )
        yield f"| {' | '.join(cells)} |", met


def whole_evening(sizes, runs, clock, options):
    met = True
    print(_HEADING, flush=True)
    for size in sizes:
        for row, row_met in rows(size, [evening.timed(size, clock, **options) for _ in range(runs)]):
            print(row, flush=True)
            met &= row_met
    return met


def memory_in_menus(size):
    """The most megabytes that a process holds as it draws each of the gallery's menus."""
    with tempfile.TemporaryDirectory() as home, rigged(home, size) as rig:
        held = []
        for _ in gallery.menus(rig, gallery_tables.USUAL_NAMES):
            rig.picture()
            held.append(psutil.Process().memory_info().rss / 1e6)
    return max(held)


def report_memory():
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        usual, large = fresh.map(memory_in_menus, _MENU_SIZES, chunksize=1)
    print(f"menus: {usual:.0f} MB at 1080p, {large:.0f} MB at 4K ({large / usual:.1f} times)", flush=True)


def whole_program(name, env, room=None, tricks=False):
    rules = ["--seed", "1", *(["--mode", "party", "--room", room] if room else [])]
    rules += ["--tricks"] if tricks else []
    starts = [(launched(env, seconds=0)[0], bare_window(env)) for _ in range(_STARTS)]
    start, bare = map(median, zip(*starts, strict=True))
    _, title, _ = launched(env, seconds=20)
    _, lobby, _ = launched(env, seconds=10, before=FOUR_SIT_DOWN)
    _, play, memory = launched(env, "--seats", ",".join(["bot:sharp"] * 8), *rules, seconds=45)
    _, crowded, most = launched(env, "--seats", ",".join(["bot:sharp"] * 13), *rules, seconds=45)
    print(
        f"{name}: first frame {start:.2f} s = {start / bare:.1f} x a bare window's; "
        f"CPU {play:.0f}% at 8 seats, {crowded:.0f}% at 13, "
        f"{title:.0f}% on the title, {lobby:.0f}% in the lobby; "
        f"{max(memory, most):.0f} MB"
    )
    return (
        start <= 1
        and max(play, crowded) <= _CORE
        and max(title, lobby) <= 10
        and max(memory, most) <= _MEGABYTES
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", action="store_true", help="measure the whole program, and not frames")
    parser.add_argument("--room", help="play Party there, at the tables that are not the cup's")
    parser.add_argument("--tricks", action="store_true", help="play with tricks at every table")
    parser.add_argument("--height", type=int, choices=[size[1] for size in _SIZES], help="that size alone")
    parser.add_argument("--runs", type=int, default=_RUNS, help="evenings at each size; every one counts")
    parser.add_argument("--cpu", action="store_true", help="count only the loop's own processor time")
    args, outside = parser.parse_args(), dict(os.environ)
    outside.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game does not compile itself at each start
    require(args.runs > 0, "--runs must be at least 1")
    if args.program:
        met = whole_program("dummy window", outside | UNSEEN, args.room, args.tricks)
    else:
        sizes = [size for size in _SIZES if args.height in (None, size[1])]
        clock = time.thread_time if args.cpu else time.perf_counter
        met = whole_evening(sizes, args.runs, clock, table_options(args.room, args.tricks))
    if args.program and not args.room:
        report_memory()
        if missing := x11.missing_programs():
            print(f"The real window is not measured: it needs {', '.join(missing)}.")
        else:
            with x11.desktop("2000x1200") as screen:
                screen.env.pop("PYTHONDONTWRITEBYTECODE", None)
                met &= whole_program("real window on Xvfb", screen.env, tricks=args.tricks)
    print("All targets met." if met else "A target was missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
