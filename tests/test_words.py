import re
import shutil
from pathlib import Path
from string import Formatter

import pytest

import spoons_desktop
from spoons_desktop import words
from spoons_desktop.play import awards
from spoons_desktop.resources import ASSETS
from spoons_desktop.view import fonts
from spoons_desktop.words import Words, languages, lines_of


def fields(line):
    return {name for _, name, _, _ in Formatter().parse(line) if name}


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_line_with_the_same_blanks(language, rig):
    english, lines = lines_of("en"), lines_of(language)
    assert {key: fields(line) for key, line in lines.items()} == {
        key: fields(line) for key, line in english.items()
    }
    assert not any("•" in run for line in lines.values() for _, run in fonts._runs(line))


def test_every_key_named_in_the_source_has_a_line():
    source = "".join(path.read_text("utf-8") for path in Path(spoons_desktop.__file__).parent.rglob("*.py"))
    groups = "|".join({key.split(".")[0] for key in lines_of("en")})
    named = set(re.findall(rf'"((?:{groups})\.[a-z_.]+)"', source)) - {"settings.json", "statistics.json"}
    kinds = re.findall(r'(?:Award|_Contest)\("(\w+)"', Path(awards.__file__).read_text("utf-8"))
    named |= {f"award.{kind}{end}" for kind in kinds for end in ("", ".why")}
    assert len(named) > 150
    assert {key for key in named if not key.endswith(".")} <= set(lines_of("en"))


def test_a_value_is_never_read_as_a_key_or_a_template():
    assert Words()("results.wins", name="{name} title.play %{x}") == "{name} title.play %{x} wins!"


def test_a_new_language_is_one_more_file(tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "lang", tmp_path / "lang")
    (tmp_path / "lang" / "de.json").write_text('{"language": "Deutsch", "title.quit": "Beenden"}')
    monkeypatch.setattr(words, "ASSETS", tmp_path)
    languages.cache_clear()
    try:
        german = Words(words.best_language(["de"]))
        assert (german("title.quit"), german("menu.back")) == ("Beenden", "Back")
    finally:
        languages.cache_clear()
