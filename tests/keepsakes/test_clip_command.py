import errno
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from spoons_desktop.app.cli import main
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.players import PHONE
from spoons_desktop.play.results import clips
from spoons_desktop.play.results.story import Story
from spoons_desktop.storage import files, records
from spoons_desktop.view.board.hands import Hands
from spoons_desktop.view.keepsakes import film, gif

FIXTURES = Path(__file__).parent.parent / "fixtures"
RECORD = FIXTURES / "4396d84" / "party-phones.jsonl"
RELEASED = sorted(path for path in FIXTURES.rglob("*.jsonl"))


def clip(record, out, *flags):
    return main(["clip", str(record), "--out", str(out), *flags])


def assert_is_a_clip(path):
    with Image.open(path) as image:
        assert image.format == "GIF" and image.info["loop"] == 0
        assert image.width >= 640 and image.height >= 360 and image.n_frames >= 40
        first = image.convert("RGB").tobytes()
        assert all(frame.info["duration"] <= 50 for frame in ImageSequence.Iterator(image))
        assert image.convert("RGB").tobytes() != first
    assert path.stat().st_size <= 5_000_000


@pytest.fixture
def short_clips(monkeypatch):
    monkeypatch.setattr(clips, "_MOST_FRAMES", 2)


@pytest.mark.long
@pytest.mark.parametrize("record", RELEASED, ids=lambda path: path.stem)
def test_every_released_record_makes_a_clip(record, tmp_path):
    checked = records.load(record)
    flags = [] if Story(checked.setup, checked.events).finishes else ["--at", "0"]
    assert clip(record, tmp_path / "best.gif", *flags) == 0
    assert_is_a_clip(tmp_path / "best.gif")


@pytest.mark.long
def test_it_needs_no_display_and_runs_beside_an_open_game(home, tmp_path):
    env = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "SDL_VIDEODRIVER")}
    command = [
        sys.executable,
        "-m",
        "spoons_desktop",
        "clip",
        RECORD,
        "--out",
        tmp_path / "a.gif",
        "--at",
        "9",
    ]
    with files.only_open_game(home):
        said = subprocess.run(command, env=env, cwd=FIXTURES.parents[1], capture_output=True, text=True)
    assert (said.returncode, said.stderr) == (0, "")
    assert all(f" {percent}%" in said.stdout for percent in (25, 50, 75, 100))
    assert_is_a_clip(tmp_path / "a.gif")


@pytest.mark.parametrize(
    ("record", "out", "flags", "complaint"),
    [
        (RECORD, "a.gif", ["--round", "99"], "no round 99"),
        (RECORD, "a.gif", ["--round", "0"], "whole number"),
        (RECORD, "a.gif", ["--at", "99999"], "past the end"),
        (RECORD, "a.gif", ["--at", "nan"], "in seconds"),
        (RECORD, "missing/a.gif", [], "cannot write the clip"),
        (RECORD, "a.png", [], "ends in .gif"),
        (FIXTURES / "v1" / "settings.json", "a.gif", [], "settings.json"),
        (FIXTURES / "missing.jsonl", "a.gif", [], "missing.jsonl"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(record, out, flags, complaint, tmp_path, capsys):
    assert clip(record, tmp_path / out, *flags) == 2
    said = capsys.readouterr()
    assert complaint in said.err and said.err.count("\n") == 1 and not said.out
    assert not list(tmp_path.iterdir())


def test_a_record_with_no_finished_round_is_refused(tmp_path, capsys):
    (tmp_path / "a.jsonl").write_bytes(RECORD.read_bytes().splitlines()[0])
    assert clip(tmp_path / "a.jsonl", tmp_path / "a.gif") == 2
    assert "no finished round" in capsys.readouterr().err


def test_a_full_disk_leaves_no_file_and_an_older_file_is_kept(short_clips, tmp_path, monkeypatch, capsys):
    def no_room(_):
        raise OSError(errno.ENOSPC, "")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        assert clip(RECORD, tmp_path / "a.gif") == 2
    assert "No space left" in capsys.readouterr().err and not list(tmp_path.iterdir())
    (tmp_path / "a.gif").write_text("older")
    assert clip(RECORD, tmp_path / "a.gif") == 0
    assert (tmp_path / "a.old-1.gif").read_text() == "older"


def test_a_hand_on_a_phone_stays_hidden(monkeypatch):
    checked, hidden = records.load(RECORD), {}

    def draw(self, canvas, layout, match, seat, own, private, order):
        hidden[seat] = private

    monkeypatch.setattr(Hands, "draw", draw)
    t = clips.times_of_round(checked, 1)[0]
    list(film.frames(checked, [t], Words()))
    players = Story(checked.setup, (event for event in checked.events if event.t <= t)).roster.players
    assert hidden == {seat: player.control == PHONE for seat, player in enumerate(players)}
    assert {True, False} == set(hidden.values())


def test_the_closest_photo_finish_of_all_the_matches_is_the_best_moment():
    matches = [records.load(FIXTURES / "77b99c2" / f"twists-{number}.jsonl") for number in (1, 2)]
    finishes = [Story(checked.setup, checked.events).finishes for checked in matches]
    margins = [finish.margin for each in finishes for finish in each if finish.margin is not None]
    index, number = clips.best_round(matches)
    assert finishes[index][number - 1].margin == min(margins) < max(margins)


def test_several_records_give_the_best_moment_of_those_that_check(short_clips, tmp_path, capsys):
    paths = [FIXTURES / "77b99c2" / f"twists-{number}.jsonl" for number in (1, 2)]
    index, number = clips.best_round([records.load(path) for path in paths])
    best, other, alone, of_all = paths[index], paths[1 - index], tmp_path / "a.gif", tmp_path / "b.gif"
    several = ["clip", *map(str, (other, tmp_path / "lost.jsonl", best, other)), "--out", str(of_all)]
    assert main([*several, "--round", "1"]) == 2 and "a single record" in capsys.readouterr().err
    assert main(several) == 0 and "lost.jsonl" in capsys.readouterr().err
    assert clip(best, alone, "--round", str(number)) == 0
    assert of_all.read_bytes() == alone.read_bytes()


def test_records_that_are_all_bad_get_one_line_each(tmp_path, capsys):
    assert main(["clip", "a.jsonl", "b.jsonl", "--out", str(tmp_path / "c.gif")]) == 2
    assert [line.split(": ")[1] for line in capsys.readouterr().err.splitlines()] == ["a.jsonl", "b.jsonl"]


def test_a_clip_that_is_too_big_loses_its_start_and_keeps_its_end(tmp_path):
    rng = random.Random(1)
    levels = (bytes(rng.choices((0, 255), k=60 * 60)) for _ in range(20))
    frames = [Image.frombytes("L", (60, 60), noise).convert("RGB") for noise in levels]
    encoder = gif.Gif(frames, 50)
    list(encoder.encode())
    most = len(encoder.content()) // 2
    (tmp_path / "a.gif").write_bytes(content := encoder.content(most))
    with Image.open(tmp_path / "a.gif") as image:
        shown = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)]
    assert len(content) <= most and 5 < len(shown) < 20
    assert shown == [frame.tobytes() for frame in frames[-len(shown) :]]
