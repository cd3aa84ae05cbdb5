"""A benchmark fails when the play that it measures does not take place. No figure is asserted here."""

import os
import sys
import time
from functools import partial
from types import SimpleNamespace

import pytest

from spoons_desktop.bots.bot import Bot
from spoons_desktop.bots.levels import LEVELS
from spoons_desktop.controls.inputs import Device
from spoons_desktop.play.game import Game
from spoons_desktop.rules.line import NEVER
from spoons_desktop.scenes.match.table import Table
from tools.bench import (
    bench_balance,
    bench_fairness,
    bench_frames,
    bench_library,
    bench_pads,
    bench_party,
    bench_phones,
    evening,
    folders,
    soak,
)
from tools.bench.whole_program import launched
from tools.harness.crowd import Crowd

TABLE = "from spoons_desktop.scenes.match.table import Table\n"
MISHAPS = {
    "ended": f"{TABLE}import os\nTable.update = lambda *_: os._exit(0)",
    "ZeroDivisionError": f"{TABLE}Table.update = lambda *_: 1 / 0",
    "stood still": f"{TABLE}Table.update = lambda *_: None",
}


@pytest.mark.realtime
@pytest.mark.parametrize("complaint", MISHAPS)
def test_a_game_that_has_died_failed_or_frozen_has_no_share_of_a_core(complaint):
    with pytest.raises(SystemExit, match=f"(?s)Nothing was measured.*{complaint}"):
        launched(dict(os.environ), "--seats", "bot,bot", seconds=1, before=MISHAPS[complaint], settling=0.2)


@pytest.mark.realtime
def test_a_game_that_is_running_is_measured():
    assert launched(dict(os.environ), seconds=0)[0] > 0


@pytest.mark.long
def test_frames_count_only_if_people_play_in_them(rig, monkeypatch):
    monkeypatch.setattr(Crowd, "play", lambda *_: None)
    with pytest.raises(SystemExit, match="there was no pass"):
        evening.Evening(rig, time.perf_counter).play_at_a_table(4, frames=400)


def test_the_fairness_loop_stops_at_the_trouble_screen(rig, monkeypatch):
    monkeypatch.setattr(Table, "draw", lambda *_: 1 / 0)
    with pytest.raises(SystemExit, match="ZeroDivisionError"):
        bench_fairness.real_loop(rig, 1)


def test_the_phones_loop_stops_at_the_trouble_screen(rig, monkeypatch):
    Crowd(rig)
    monkeypatch.setattr(Table, "draw", lambda *_: 1 / 0)
    app = rig.take_over()
    with pytest.raises(SystemExit, match="ZeroDivisionError"):
        bench_phones.run(app, lambda now, read: read(now), bench_phones.after(30))


@pytest.mark.long
@pytest.mark.parametrize(("order", "right"), [(1, True), (-1, False)])
def test_the_phones_benchmark_judges_a_race_for_the_last_spoon(rig, order, right):
    keys = [Device("keys2"), Device("keys3")]
    race = bench_phones.Race(rig, "key-key", 20, keys, 1, 0)
    for now, key in zip((500, 520), keys[::order], strict=True):
        race.poll(now, [SimpleNamespace(device=key, ago=0)])
    race.poll(2000, [])
    assert race.right is right and race.waited is not None


def test_every_step_of_the_library_benchmark_reaches_its_screen(home):
    times = bench_library.on_screen(folders.fill(home, bench_library.SMALL, 1), bench_library.SMALL.guests)
    assert {"Open Replays", "End a match and count it", "Open the banquet's standings"} <= times.keys()


class Absent(Bot):
    due = NEVER


def test_a_strategy_that_never_presses_is_not_found_to_lose(monkeypatch):
    idle = partial(Absent, 0, LEVELS["bot"])
    monkeypatch.setitem(bench_balance.ROUNDS_BY_SEATS, 3, 1)
    monkeypatch.setitem(bench_party.PLAYERS, "idle", (idle, bench_party.Help.NONE))
    with pytest.raises(SystemExit, match="never pressed"):
        bench_balance.against_bots(idle, 3, "full")
    with pytest.raises(SystemExit, match="never pressed"):
        bench_party.wins("idle", 3, bench_party.Options("S"), 0)


def test_a_match_that_is_never_played_is_not_found_to_be_lost(monkeypatch):
    monkeypatch.setattr(bench_party, "play_out", Game.step)
    with pytest.raises(SystemExit, match="no winner"):
        bench_party.wins("mashes Grab", 3, bench_party.PARTY, 0)


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        (bench_frames, "--runs 0"),
        (bench_library, "--runs 0"),
        (bench_fairness, "--races 0"),
        (bench_phones, "--seconds 0 --races 0"),
        (bench_pads, os.devnull),
        (soak, "--matches 0"),
    ],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_a_run_that_is_asked_for_nothing_meets_no_target(tool, arguments, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["tool", *arguments.split()])
    with pytest.raises(SystemExit, match="Nothing was measured"):
        tool.main()
