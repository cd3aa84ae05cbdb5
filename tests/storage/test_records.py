import os

import pytest

from spoons_desktop.play.game import Game
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.options import Terms
from spoons_desktop.storage import record_folder, records
from spoons_desktop.storage.recorder import make_way
from spoons_desktop.storage.records import Records
from tools.harness.every_record import every_entry


def begin(library, seed):
    setup = Setup(Terms(2, seed), (Player("Ada", 0, "keys1"), Player("Wok", 1, "bot")))
    recorder = library.begin(setup)
    recorder.write(Game(setup).poll(0))
    recorder.close()
    return recorder.path


def test_the_latest_fifty_are_kept_and_any_that_are_pinned(home, told):
    library = Records(home, told.append)
    begin(library, 0)
    library.pin(every_entry(library)[0], True)
    for seed in range(1, 56):
        begin(library, seed)
    assert [entry.setup.terms.seed for entry in every_entry(library)] == [*range(55, 5, -1), 0]
    assert told == []


def test_damaged_and_newer_records_are_set_aside_unchanged(home, told):
    library = Records(home, told.append)
    paths = [begin(library, seed) for seed in range(3)]
    contents = {
        paths[1].name: b"\x89PNG",
        paths[2].name: paths[2].read_bytes().replace(b'"version": 2', b'"version": 3'),
    }
    for name, content in contents.items():
        (home / "records" / name).write_bytes(content)
    assert [entry.path for entry in every_entry(library)] == paths[:1]
    assert [notice.key for notice in told] == ["notice.newer", "notice.damaged"]
    assert {path.name: path.read_bytes() for path in (home / "records" / "set-aside").iterdir()} == contents


def test_with_the_clock_set_back_the_oldest_goes_and_the_newest_is_offered(home, told, monkeypatch):
    monkeypatch.setattr(records, "KEPT", 3)
    library = Records(home, told.append)
    for seed in range(3):
        begin(library, seed)
    monkeypatch.setattr(record_folder, "fresh_name", lambda: "20010101-000000-000000-abcd")
    for seed in (3, 4):
        os.utime(path := begin(library, seed), (seed, seed))
    assert [entry.setup.terms.seed for entry in every_entry(library)] == [4, 3, 2]
    assert library.unfinished()[0].path == path


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_the_library_lists_what_replay_accepts(home, told, encoding, newline):
    library = Records(home, told.append)
    path = begin(library, 1)
    entries = every_entry(library)
    path.write_bytes(("\n" + path.read_text()).replace("\n", newline).encode(encoding) + bytes(64))
    assert (every_entry(library), told) == (entries, [])
    assert library.take_up(path)[1].match_id == entries[0].match_id


@pytest.mark.parametrize(
    ("events", "seat", "name"),
    [
        ([], 0, "Ada"),
        ([ev.Rename(0, 0, 'A"\0da')], 0, 'A"da'),
        ([ev.Join(0, 2, "Bo", 2, "pad"), ev.Sit(0, 2, 0)], 2, "Bo"),
        ([ev.Join(0, 2, "Bo", 2, "pad"), ev.Sit(0, 2, 0), ev.Rename(0, 2, "Cy")], 2, "Cy"),
        ([ev.Join(0, 1, "Bo", 2, "pad"), ev.Rename(0, 1, "Pan"), ev.Sit(0, 1, 0)], 1, "Bo"),
        ([ev.Join(0, 1, "Bo", 2, "pad")], 1, "Wok"),
    ],
)
def test_the_winner_is_whoever_had_the_seat_at_the_end(home, told, events, seat, name):
    library = Records(home, told.append)
    recorder = library.take_up(begin(library, 1))[1]
    recorder.write([*events, ev.Win(0, seat, "last")])
    recorder.close()
    assert [(entry.winners, entry.table.players[seat].name) for entry in every_entry(library)] == [
        ((seat,), name)
    ]


def test_every_earlier_record_is_kept_beside_the_new_one(tmp_path, told):
    path = tmp_path / "x.jsonl"
    for text in ("one", "two", "three"):
        assert make_way(path, told.append)
        path.write_text(text)
    assert [(tmp_path / notice.values["aside"]).read_text() for notice in told] == ["one", "two"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_left_alone(tmp_path, told):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert (make_way(pipe, told.append), pipe.is_fifo(), told) == (True, True, [])
