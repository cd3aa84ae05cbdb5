"""The work of a screen does not grow with the player's folder. These tests count work, and not time."""

import json
import os
from dataclasses import replace

import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.play.record import schema
from spoons_desktop.play.record.record_format import header_line
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.options import Cup, Options, Terms
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage import edited_json, records
from spoons_desktop.storage.document import Document
from spoons_desktop.storage.library import Library
from spoons_desktop.storage.statistics import Career, Statistics
from tests.storage.test_cups import courses_of

MATCH = Setup(Terms(2, 1), (Player("Ada", 0, "keys1"), Player("Wok", 1, "bot")))


@pytest.fixture
def calls(monkeypatch):
    """`calls(owner, name)` returns a list that gets the first argument of each later call."""

    def watch(owner, name):
        seen, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: (seen.append(given[0]), real(*given))[1])
        return seen

    return watch


def save(home, number, setup=MATCH, folder="records/pinned"):
    """Saves a record that was begun, and played after those with lower numbers."""
    path = home / folder / f"20240101-000000-{number:06}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(header_line(setup, "", f"id{number}"))
    os.utime(path, (number + 1, number + 1))
    return path


def spoil(path):
    """Damages a record in a way that its label does not show."""
    played = path.stat().st_mtime
    path.write_text(path.read_text().replace('"seed": 1', '"seed": "x"'))
    os.utime(path, (played, played))


def course(cup_id, number):
    return replace(MATCH, terms=Terms(2, 1, Options(mode="party"), cup=Cup(cup_id, number, (0, 0))))


def save_names(home, count):
    home.mkdir(exist_ok=True)
    players = {f"N{number}": {"matches": 1, "reactions": {"300": 1}} for number in range(count)}
    (home / "statistics.json").write_text(json.dumps({"players": players}))


def test_continue_reads_only_what_it_offers_and_each_label_once(home, told, calls):
    cup = [save(home, 0, course("a", 1)), save(home, 1, course("a", 2))]
    paths = [save(home, number) for number in range(2, 60)]
    read, labelled = calls(records, "_read"), calls(records, "read_label")
    library = Library(home, told.append)
    for _ in range(2):
        assert [entry.path for entry in library.unfinished()] == [paths[-1], cup[1]]
    assert (sorted(read), len(labelled), told) == ([*cup, paths[-1]], 60, [])


def test_continue_passes_over_a_damaged_record(home, told):
    sound, damaged = save(home, 0), save(home, 1)
    spoil(damaged)
    assert [entry.path for entry in Library(home, told.append).unfinished()] == [sound]
    assert [notice.key for notice in told] == ["notice.damaged"]


def test_a_new_match_and_an_owed_one_read_no_other_pinned_record(home, told, calls):
    paths = [save(home, number) for number in range(60)]
    (home / "records" / ".owed").mkdir()
    (home / "records" / ".owed" / "id7").touch()
    library, read = Library(home, told.append), calls(records, "_read")
    library.records.owed()
    library.records.begin(course("a", 1)).close()
    assert read == [paths[7]]


def test_a_damaged_record_does_not_push_out_a_sound_one(home, told, monkeypatch):
    monkeypatch.setattr(records, "KEPT", 3)
    paths = [save(home, number, folder="records") for number in range(4)]
    spoil(paths[3])
    Library(home, told.append).records.begin(MATCH).close()
    assert [path.exists() for path in paths[:3]] == [False, True, True]


def test_replays_reads_the_rows_in_view_and_drops_those_that_are_damaged(rig, home, calls):
    paths = [save(home, number) for number in range(60)][::-1]
    spoil(paths[1])
    read = calls(records, "_read")
    rig.go(Page.REPLAYS)
    assert [entry.path for entry, _ in rig.scene.list.in_view()] == [paths[0], *paths[2:6]]
    rig.wheel(-100)
    rig.picture()
    assert read == paths[:6] + paths[-5:]
    rig.select("pin0")
    rig.picture()
    assert read[11:] == [home / "records" / paths[-5].name]


def test_the_statistics_are_parsed_once_and_a_match_rewrites_only_its_players(home, told, calls):
    save_names(home, 60)
    statistics, parsed = Statistics(home, told.append), calls(edited_json, "read_object")
    setup, events = courses_of()[0]
    named = tuple(replace(player, name=f"N{player.colour}", named=True) for player in setup.players)
    story = Story(replace(setup, players=named), events)
    statistics.add(story, "first")
    written = calls(schema, "with_unknown")
    statistics.add(story, "second")
    assert sum(isinstance(value, Career) for value in written) == 4
    assert statistics.has_counted("second") and len(statistics.names()) == 60
    careers = statistics.careers()
    assert len(parsed) == 1
    assert careers == Statistics(home, told.append).careers()


def test_an_edit_of_the_same_size_and_time_is_seen_and_kept(home, told):
    save_names(home, 1)
    path, statistics = home / "statistics.json", Statistics(home, told.append)
    before, status = statistics.careers(), path.stat()
    path.write_text(path.read_text().replace('"matches": 1', '"matches": 7'))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    statistics.add(Story(*courses_of()[0]), "first")
    assert (before["N0"].matches, Statistics(home, told.append).careers()["N0"].matches) == (1, 7)


def test_a_career_stays_if_its_erasure_cannot_be_saved(home, told, full_disk):
    save_names(home, 1)
    statistics = Statistics(home, told.append)
    with full_disk():
        statistics.reset("N0")
    assert statistics.names() == ["N0"]


@pytest.mark.parametrize("value", ['é\n"', {}, [[], {"a": [1e22, -0.0, 10**30]}], float("nan"), "\ud800"])
def test_a_document_is_laid_out_as_the_standard_library_does(home, told, value):
    Document(path := home / "a.json", 1, 1, told.append).write({"value": value})
    text = json.dumps({"format": "spoons-a", "version": 1, "value": value}, indent=1, ensure_ascii=False)
    assert path.read_bytes() == f"{text}\n".encode(errors="backslashreplace")


def test_stepping_to_a_name_does_not_search_the_guests_for_every_name(rig, home, calls):
    save_names(home, 200)
    rig.go(routes.Lobby(sit_down=(Device("keys1"),)))
    rig.select("seat0")
    rig.steer_to("name")
    searches = calls(GuestList, "bearer")
    rig.tap("right")
    assert rig.shell.guests.seated[0].name == "N0" and len(searches) < 20
