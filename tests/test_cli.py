import json
import os
import subprocess
import sys

import pygame
import pytest

from spoons_desktop.app import cli
from spoons_desktop.app.cli import main
from spoons_desktop.app.commands import launch
from spoons_desktop.app.commands import simulate as simulate_command
from spoons_desktop.rules.options import COURSE_ROUNDS, Options
from spoons_desktop.storage import records
from spoons_desktop.view.platform.window import Window


def simulate(folder, *more):
    assert (
        main(
            [
                "simulate",
                "--seats",
                "bot,bot:easy,bot:sharp",
                "--seed",
                "5",
                "--word",
                "sp",
                "--record-dir",
                str(folder),
                *more,
            ]
        )
        == 0
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seats keys1", "2 to 13 seats, not 1"),
        ("--seats " + ",".join(["bot"] * 14), "2 to 13 seats, not 14"),
        ("--seats keys1,keys1", "keys1 is used twice"),
        ("--seats mouse,bot,mouse", "mouse is used twice"),
        ("--seats keys1,keys5", "unknown seat 'keys5'"),
        ("--seats keys1,,bot", "unknown seat ''"),
        ("--seats bot,bot --record no/such/folder/x.jsonl", "cannot write the record"),
        ("--seats bot,bot --record .", "cannot write the record"),
        ("--seats bot,bot --word SP00NS", "1 to 8 letters"),
        ("--seats bot,bot --word ABCDEFGHI", "1 to 8 letters"),
        ("--seats bot,bot --deck slow", "--deck"),
        ("--seats bot,bot --seed x", "--seed"),
        pytest.param("--seed " + "9" * 4301, "4300 digits", id="long seed"),
        pytest.param(
            "simulate --seats bot,bot --matches 2 --seed " + "9" * 4300, "4300 digits", id="last seed"
        ),
        ("simulate --seats bot,bot --record .", "cannot write the record"),
        ("--mode disco", "unknown mode 'disco'; choose from classic, party"),
        ("--mode party --rounds 4", "from 5 to 20, not '4'"),
        ("simulate --seats bot,bot --mode party --rounds 21", "from 5 to 20, not '21'"),
        ("--rounds ten", "from 5 to 20, not 'ten'"),
        ("--mode party --twists sly,spork", "unknown twist 'spork'"),
        ("--twists all,sly", "unknown twist 'all'"),
        ("--window 10x10", "at least 640x360"),
        ("--window 1280x720 --fullscreen", "not both"),
        ("--lang tlh", "--lang"),
        ("--frobnicate", "--frobnicate"),
        ("simulate", "needs --seats"),
        ("simulate --seats bot,keys1", "bots alone, not keys1"),
        ("simulate --seats bot,bot --matches 0", "--matches"),
        ("replay", "FILE"),
        ("replay no-such.jsonl --check", "no-such.jsonl: cannot be read"),
        ("--seats keys1 --lang fr", "de 2 à 13 places, pas 1"),
    ],
)
def test_a_wrong_argument_gets_one_clear_line_and_status_2(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_refused_command_leaves_an_old_record_alone(tmp_path):
    (old := tmp_path / "old.jsonl").write_text("precious")
    assert main(["--seats", "keys1", "--record", str(old)]) == 2
    assert old.read_text() == "precious"


def test_simulate_reports_what_its_records_hold_and_repeats_with_its_seed(tmp_path, capsys):
    simulate(tmp_path / "a", "--matches", "4")
    report = capsys.readouterr().out
    lines = [
        json.loads(line) for path in (tmp_path / "a").iterdir() for line in path.read_text().splitlines()
    ]
    for seat, row in enumerate(report.splitlines()[2:5]):
        counts = [
            sum(line.get("event") == kind and line["seat"] == seat for line in lines)
            for kind in ("win", "letter")
        ]
        assert list(map(int, row.split()[2:])) == counts
    assert "Round length: median" in report
    simulate(tmp_path / "a", "--matches", "4")
    assert capsys.readouterr().out == report
    assert len(list((tmp_path / "a").iterdir())) == 8


def test_simulate_reports_party_s_points(tmp_path, capsys):
    flags = "simulate --seats bot,bot,bot --seed 2 --mode party --rounds 5 --twists flush,sly --record"
    assert main([*flags.split(), str(tmp_path / "x.jsonl")]) == 0
    out, err = capsys.readouterr()
    match = records.load(tmp_path / "x.jsonl").match
    assert match.terms.options == Options(mode="party", rounds=5, twists=("sly", "flush"))
    lines = [json.loads(line) for line in (tmp_path / "x.jsonl").read_text().splitlines()]
    points = [line["points"] for line in lines if line.get("event") == "score"][-1]
    heading, *rows = (row.split()[2:] for row in out.splitlines()[1:5])
    assert (heading, err) == (["wins", "points"], "")
    assert rows == [[str(int(seat == match.winner)), str(points[seat])] for seat in range(3)]


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ("--seats bot,bot --rounds 5 --twists none", "--mode classic does not use --rounds, --twists;"),
        ("--mode party --word S --deck fast", "--mode party does not use --word;"),
        ("--rounds 5 --word S", ""),
    ],
)
def test_a_flag_that_the_mode_does_not_use_is_named(arguments, warning, capsys, monkeypatch):
    monkeypatch.setattr(launch, "_run", lambda *_: 0)
    assert main(arguments.split()) == 0
    assert capsys.readouterr().err == (warning and f"spoons: {warning} going on without\n")


@pytest.mark.parametrize("duel", [False, True])
def test_sneak_for_two_is_of_use_only_in_a_duel(capsys, duel):
    assert main(["simulate", "--seats", "bot,bot", "--word", "S", "--sneak", *["--duel"] * duel]) == 0
    assert ("--sneak has no effect" in capsys.readouterr().err) is not duel


@pytest.mark.parametrize("sneak", [False, True])
def test_the_title_screen_takes_a_mode_for_one_launch(rig, monkeypatch, sneak):
    monkeypatch.setattr(launch, "_run", lambda words, wishes, first: first(rig.shell) and 0)
    assert main(["--mode", "party", "--rounds", "7", "--twists", "none", *["--sneak"] * sneak]) == 0
    assert rig.shell.evening.rules.current == Options(mode="party", rounds=7, twists=(), sneak=sneak)
    assert rig.shell.settings.rules == Options()


def test_the_title_screen_takes_a_cup_as_party_and_leaves_its_rounds_to_the_cup(monkeypatch):
    asked = []
    monkeypatch.setattr(launch, "title", lambda words, wishes, *rules: asked.append(rules) or 0)
    assert main(["--cup", "--rounds", str(COURSE_ROUNDS)]) == 0
    assert asked == [({"mode": "party"}, "cup")]


def test_simulate_shows_progress(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(simulate_command, "_PROGRESS_EVERY", 0)
    simulate(tmp_path, "--matches", "2")
    assert capsys.readouterr().err == "1 of 2 matches\n2 of 2 matches\n"


def test_check_accepts_a_true_record_and_names_the_first_false_line(tmp_path, capsys):
    simulate(tmp_path)
    path = tmp_path / "match-5.jsonl"
    assert main(["replay", str(path), "--check"]) == 0
    lines = path.read_text().splitlines()
    index = next(i for i, line in enumerate(lines) if '"letter"' in line)
    lines[index] = json.dumps(json.loads(lines[index]) | {"letters": "SP"})
    path.write_text("\n".join(lines))
    assert main(["replay", str(path), "--check"]) == 1
    assert f"line {index + 1}: the rules give" in capsys.readouterr().err


def test_the_longest_seed_is_played_recorded_and_checked(tmp_path):
    simulate(tmp_path, "--seed", "9" * 4300)
    (path,) = tmp_path.glob("*.jsonl")
    assert records.load(path).setup.terms.seed == 10**4300 - 1


@pytest.mark.parametrize("order", ["--record FILE simulate", "simulate --record FILE"])
def test_simulate_records_to_a_file_and_keeps_the_old_one(tmp_path, capsys, order):
    (path := tmp_path / "x.jsonl").write_text("precious")
    start = [str(path) if word == "FILE" else word for word in order.split()]
    assert main([*start, "--seats", "bot,bot", "--word", "S", "--seed", "3", "--matches", "2"]) == 0
    assert records.load(path).setup.terms.seed == 3
    assert (tmp_path / "x.old-1.jsonl").read_text() == "precious"
    err = capsys.readouterr().err
    assert "the first match alone" in err
    assert "kept as x.old-1.jsonl" in err


def test_a_flag_that_a_verb_does_not_use_is_named(tmp_path, capsys):
    assert main(["--fullscreen", "--mute", "simulate", "--seats", "bot,bot", "--word", "S"]) == 0
    assert capsys.readouterr().err == "spoons: simulate does not use --fullscreen; going on without\n"
    simulate(tmp_path)
    assert main(["--seed", "0", "--deck", "fast", "replay", str(tmp_path / "match-5.jsonl"), "--check"]) == 0
    assert "replay --check does not use --deck, --seed;" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("size", "kept"), [((3840, 2160), True), ((16384, 360), True), ((16384, 16384), False)]
)
def test_only_a_huge_window_is_cut_down_to_the_desktop(size, kept):
    window = Window("Spoons", size, False, 0, pygame.Rect())
    try:
        assert window.surface.size == (size if kept else pygame.display.get_desktop_sizes()[0])
    finally:
        window.close()


def spoons(*arguments, cwd):
    env = {
        k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "DISPLAY", "WAYLAND", "XDG_RUNTIME"))
    }
    env["PYTHONPATH"] = os.getcwd()  # noqa: PTH109
    return subprocess.run(
        [sys.executable, "-m", "spoons_desktop", *arguments],
        env=env,
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=120,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_gets_a_clear_message(tmp_path):
    done = spoons(cwd=tmp_path)
    assert done.returncode == 1
    assert "spoons: no display was found" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.long
def test_the_self_test_passes_with_no_display_and_leaves_the_player_s_folder_alone(tmp_path, home):
    done = spoons("selftest", cwd=tmp_path)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Self-test passed.")
    assert not home.exists()


def test_a_twist_that_cannot_suit_the_table_is_named(capsys):
    arguments = "simulate --seats bot,bot,bot --mode party --rounds 5 --twists short,fork --seed 1"
    assert main(arguments.split()) == 0
    assert capsys.readouterr().err.endswith("will not be drawn: short\n")


def test_cards_and_pace_reach_the_record_and_are_off_unless_given(tmp_path):
    heads = []
    for flags in ([], ["--cards", "pictures", "--pace", "relaxed"]):
        record = tmp_path / f"{len(flags)}.jsonl"
        assert (
            cli.main(["simulate", "--seats", "bot,bot", "--word", "S", "--record", str(record), *flags]) == 0
        )
        head = json.loads(record.read_text().partition("\n")[0])
        heads.append((head["cards"], head["pace"], head["timings"]["auto_pass"]))
    assert heads == [("standard", "normal", 6000), ("pictures", "relaxed", 12_000)]
    assert cli.main(["--pace", "slow"]) == cli.main(["--cards", "food"]) == 2
