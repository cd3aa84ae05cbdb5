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

from spoons_desktop.controls import mapping_file
from spoons_desktop.play import record
from spoons_desktop.play.check import check
from spoons_desktop.play.solo import Bests
from spoons_desktop.problem import Problem
from spoons_desktop.rules import events as ev
from spoons_desktop.storage import lenient
from spoons_desktop.storage.settings import Settings, SettingsFile
from spoons_desktop.storage.statistics import Career, Statistics
from spoons_desktop.text_file import as_text
from spoons_desktop.words import Words
from tools.bench.bench_check import DAMAGE

RELEASED = Path(__file__).parent.parent / "fixtures" / "4396d84"
OPENING = b"".join((RELEASED / "party-playoff.jsonl").read_bytes().splitlines(keepends=True)[:2])
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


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
        (codecs.BOM_UTF8 + "Zoé".encode("cp1252"), "Zoé"),
        (b"Zo\xe9 \x81", "Zoé \x81"),
        ("Zoé\n".encode("utf-16") + bytes(7), "Zoé\n"),
        ("Zoé\nAda".encode("utf-16")[:-1], "Zoé\nAda"),
    ],
)
def test_ansi_stray_bytes_and_torn_ends_are_read(data, text):
    assert as_text(data) == text


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_each_kind_of_file_keeps_its_accents(encoding):
    line = f"{'0' * 32},Manette à fil,a:b0"
    assert mapping_file.parse(line.encode(encoding)).lines[0].name == "Manette à fil"
    assert lenient.loads('{"name": "Zoé"}'.encode(encoding)) == {"name": "Zoé"}
    edited = OPENING.decode().replace('"Bot 0"', '"Inès"').encode(encoding)
    assert check(edited).setup.players[0].name == "Inès"


@pytest.mark.parametrize("name", [":-}", "}}}", "{", '"}', "\\", '\\"}', "é}"])
def test_a_record_torn_anywhere_in_a_name_is_read_up_to_the_tear(name):
    line = record.event_lines([ev.Rename(0, 1, name, True)]).encode().rstrip()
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
        lenient.loads(('{\n"note": "' + piece * 20_000).encode())
    assert refusal.value.values["line"] == 2


@pytest.mark.parametrize(
    "players",
    [
        '"players": {"Ann": A, "Bo": {}, "Ann": B}',
        '"players": {"Ann": A, "Bo": {}}, "players": {"Ann": B}',
        "players: {Ann: A, 'Bo': {}, Ann: B,}",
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


def test_so_do_contests_and_counted_matches(home, told):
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
