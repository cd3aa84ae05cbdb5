"""Files that were edited, joined or torn, and who may read them."""

import codecs
import json
import os
import shutil
import stat
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spoons_desktop.base.problem import Problem
from spoons_desktop.base.text_file import as_text
from spoons_desktop.controls import mapping_file
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.record import record_format
from spoons_desktop.play.record.check import check
from spoons_desktop.play.results.bests import Bests
from spoons_desktop.rules import events as ev
from spoons_desktop.storage import edited_json
from spoons_desktop.storage.settings import Settings, SettingsFile
from spoons_desktop.storage.statistics import Career, Statistics
from tools.bench.bench_check import DAMAGE

RELEASED = Path(__file__).parent.parent / "fixtures" / "4396d84"
OPENING = b"".join((RELEASED / "party-playoff.jsonl").read_bytes().splitlines(keepends=True)[:2])
UNICODE = ("utf-8", "utf-8-sig", "utf-16")


def save(home, name, text):
    home.mkdir(exist_ok=True)
    (home / name).write_text(text, "utf-8")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.text(st.characters(exclude_categories=["Cs", "Cc"])) | st.text("ЖанÃÂ©ñ¿小🥄"),
    st.sampled_from(UNICODE),
)
def test_no_name_in_a_unicode_file_is_ever_taken_for_another_encoding(name, encoding):
    text = json.dumps({"name": name}, ensure_ascii=False)
    assert as_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"", ""),
        ("Manette à fil, 20 €".encode("cp1252"), "Manette à fil, 20 €"),
        (codecs.BOM_UTF16_BE + "Жанна".encode("utf-16-be"), "Жанна"),
        (b"Zo\xe9 \x81", "Zoé \x81"),
        ("Zoé\n".encode("utf-16") + bytes(8), "Zoé\n"),
        ("Zoé\n".encode() + bytes(7), "Zoé\n"),
    ],
)
def test_ansi_stray_bytes_and_torn_ends_are_read(data, text):
    assert as_text(data) == text


def test_text_that_stops_in_the_middle_of_a_letter_is_refused():
    with pytest.raises(Problem, match="not_text"):
        as_text("Zoé".encode("utf-16")[:-1])


@pytest.mark.parametrize("name", ["settings", "statistics", "trophies", "stars"])
@pytest.mark.parametrize("comment", ["", "// mine\n"])
def test_a_file_that_was_cut_short_anywhere_is_never_completed(name, comment):
    saved = json.loads((RELEASED.with_name("77b99c2") / "folder" / f"{name}.json").read_bytes())
    text = comment + json.dumps({key: saved[key] for key in list(saved)[:14]})
    assert edited_json.read_object(text)[0].items() <= saved.items()
    for end in range(len(text)):
        with pytest.raises(Problem):
            edited_json.read_object(text[:end])


def test_repair_changes_no_name():
    names = ["O’Neil", "Le “Roi”", "a#b", "//x", "True", "R&D", "Zoé, 'Z'", "{}", "a\\b", 'a"b', "Жанна"]
    text = json.dumps(dict.fromkeys(names, names), ensure_ascii=False)
    assert edited_json.read_object(f'{{"players": {text},}}') == ({"players": json.loads(text)}, True)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.text("“”„«»‘’'\"\\,:{}[] /#aé🥄", min_size=1), max_size=3), st.booleans(), st.booleans())
def test_repair_changes_no_mark_inside_a_name(names, escaped, in_lines):
    text = json.dumps(dict.fromkeys(names, names), ensure_ascii=escaped, indent=1 if in_lines else None)
    assert edited_json.read_object(f'{{"players": {text},}}') == ({"players": json.loads(text)}, True)


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-16-le", "utf-16-be", "cp1252"])
def test_each_kind_of_file_keeps_its_accents(encoding):
    line = f"{'0' * 32},Manette à fil,a:b0"
    assert mapping_file.parse(line.encode(encoding)).lines[0].name == "Manette à fil"
    assert as_text('{"name": "Zoé"}'.encode(encoding)) == '{"name": "Zoé"}'
    edited = OPENING.decode().replace('"Bot 0"', '"Inès"').encode(encoding)
    assert check(edited).setup.players[0].name == "Inès"


@pytest.mark.parametrize("name", [":-}", "}}}", "{", '"}', "\\", '\\"}', "é}"])
def test_a_record_torn_anywhere_in_a_name_is_read_up_to_the_tear(name):
    line = record_format.event_lines([ev.Rename(0, 1, name, True)]).encode().rstrip()
    assert check(OPENING + line).lines == 3
    assert {
        (checked := check(OPENING + line[:end])).cut and checked.lines for end in range(1, len(line))
    } == {2}


def test_a_brace_in_a_name_does_not_pass_a_wrong_line_off_as_torn():
    with pytest.raises(Problem, match="not_json"):
        check(OPENING + b'{"t": 0 "event": "rename", "seat": 1, "name": "{"}')


@pytest.mark.parametrize("piece", DAMAGE)
def test_a_long_file_that_leaves_something_open_is_refused_with_its_line(piece):
    """`bench_check` times it."""
    with pytest.raises(Problem) as refusal:
        edited_json.read_object('{\n"note": "' + piece * 20_000)
    assert refusal.value.values["line"] == 2


@pytest.mark.parametrize(
    "players",
    [
        '"players": {"Ann": A, "Bo": {}, "Ann": B}',
        '"players": {"Ann": A, "Bo": {}}, "players": {"Ann": B}',
    ],
)
def test_a_name_that_stands_twice_keeps_both_careers(home, told, players):
    careers = {"A": '{"wins": 2, "reactions": {"300": 1}}', "B": '{"wins": 3, "reactions": {"300": 4}}'}
    for mark, career in careers.items():
        players = players.replace(f": {mark}", f": {career}")
    save(home, "statistics.json", f"{{{players}}}")
    statistics, both = Statistics(home, told.append), Career(wins=5, reactions=Counter({300: 5}))
    assert (statistics.careers(), statistics.names()) == ({"Ann": both, "Bo": Career()}, ["Ann", "Bo"])
    statistics.reset("Bo")
    assert (statistics.careers(), told) == ({"Ann": both}, [])


def test_if_that_file_needs_repair_too_it_is_set_aside_with_the_line_to_mend(home, told):
    save(home, "statistics.json", text := '{"players": {"Ann": {"wins": 2},\n"Ann": {"wins": 3},}}')
    assert Statistics(home, told.append).careers() == {}
    assert "line 2" in Words().explain(*told)
    assert [path.read_text() for path in home.glob("statistics.damaged-*")] == [text]


def test_contests_and_counted_matches_that_stand_twice_are_added_up(home, told):
    solo = '{"party bot": {"matches": 1, "points": 9}, "party bot": {"matches": 2, "points": 4}}'
    save(home, "statistics.json", f'{{"counted": ["a"], "solo": {solo}, "counted": ["b"]}}')
    statistics = Statistics(home, told.append)
    assert statistics.bests() == {"party bot": Bests(matches=3, points=9)}
    assert statistics.has_counted("a") and statistics.has_counted("b")


def test_a_value_that_stands_twice_and_cannot_be_added_up_is_named(home, told):
    save(home, "statistics.json", '{"players": {"Ann": {"wins": 1, "wins": 2}}}')
    save(home, "settings.json", '{"sound": 1, "mute": true, "sound": 2, "mute": true}')
    assert (
        Statistics(home, told.append).careers()["Ann"].wins
        == SettingsFile(home, told.append).load().sound
        == 2
    )
    assert [Words().explain(problem) for problem in told] == [
        "In statistics.json, these stand twice, and only the last counts: Ann.wins",
        "In settings.json, these stand twice, and only the last counts: sound",
    ]


@pytest.mark.skipif(os.name != "posix", reason="Windows goes by the folder")
def test_no_other_user_can_ever_read_the_phones_secret(home, told, monkeypatch):
    def others_may(path):
        return stat.S_IMODE(os.stat(path).st_mode) & 0o077  # noqa: PTH116

    home.mkdir()
    old = [home / "settings.json", home / "settings.damaged-20260101-000000-000000-abcd.json"]
    for path in old:
        Path(shutil.copy(RELEASED / "settings.json", path)).chmod(0o644)
    file, drafts = SettingsFile(home, told.append), []
    file.load()
    assert [others_may(path) for path in old] == [0, 0]
    monkeypatch.setattr(os, "fsync", lambda draft: drafts.append(others_may(draft)))
    file.save(Settings())
    assert (drafts, others_may(old[0])) == ([0], 0)
