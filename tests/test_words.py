import json
import re
import shutil
from pathlib import Path

import pytest

import spoons_desktop
from spoons_desktop.app import cli
from spoons_desktop.base.resources import ASSETS
from spoons_desktop.i18n import words
from spoons_desktop.i18n.words import Words, languages, lines_of
from spoons_desktop.play.results import awards
from spoons_desktop.view.art.logo import logo
from spoons_desktop.view.render import fonts
from tools.harness.rig import rigged


@pytest.fixture
def translate(tmp_path, monkeypatch):
    """Adds a language's file beside copies of the English and French ones."""
    (tmp_path / "lang").mkdir()
    for name in ("en.json", "fr.json"):
        shutil.copy(ASSETS / "lang" / name, tmp_path / "lang")
    monkeypatch.setattr(words, "ASSETS", tmp_path)

    def forget():
        for cached in (languages, lines_of, words.own_name, words._read):
            cached.cache_clear()

    def write(language, lines):
        text = lines if isinstance(lines, str) else json.dumps(lines)
        (tmp_path / "lang" / f"{language}.json").write_text(text)
        forget()
        return Words(words.best_language([language]))

    yield write
    forget()


def test_every_key_named_in_the_source_has_a_line():
    paths = Path(spoons_desktop.__file__).parent.rglob("*.py")
    source = "".join(path.read_text("utf-8") for path in paths if path.stem not in ("moved", "members"))
    groups = "|".join({key.split(".")[0] for key in lines_of("en")})
    named = set(re.findall(rf'"((?:{groups})\.[a-z_.]+)"', source)) - {
        "settings.json",
        "statistics.json",
        "cards.json",
        "trophies.json",
        "room.toml",
    }
    kinds = re.findall(r'(?:Award|_Contest)\("(\w+)"', Path(awards.__file__).read_text("utf-8"))
    named |= {f"award.{kind}{end}" for kind in kinds for end in ("", ".why")}
    assert len(named) > 150
    assert {key for key in named if not key.endswith(".")} <= set(lines_of("en"))


def test_a_value_is_never_read_as_a_key_or_a_template():
    assert Words()("results.wins", name="{name} title.play %{x}") == "{name} title.play %{x} wins!"


def test_a_new_language_is_one_more_file(translate, caplog):
    german = translate("de", {"language": "Deutsch", "title.quit": "Beenden"})
    assert (german("title.quit"), german("menu.back"), caplog.text) == ("Beenden", "Back", "")


@pytest.mark.parametrize(
    "line",
    ["{nom} siegt", "Sieg", "{name} {x}", "{name", "{}", "{name.real}", "{name!r}", "{name:>9}", "", 3, None],
)
def test_a_wrong_line_falls_back_alone_and_is_named(translate, caplog, line):
    german = translate("de", {"results.wins": line, "title.quit": "Beenden"})
    assert (german("results.wins", name="Bo"), german("title.quit")) == ("Bo wins!", "Beenden")
    assert lines_of("de") == {"title.quit": "Beenden"}
    assert "de.json: results.wins: " in caplog.text


@pytest.mark.parametrize("text", ['{"title.quit": ', "[]", ""])
def test_a_damaged_translation_falls_back_whole(translate, caplog, text):
    assert translate("de", text)("title.quit") == "Quit"
    assert caplog.messages[0].startswith("spoons: ignored in de.json: ")


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("de", "a|b", "babbbbb"),
        ("fr", "a|b", "aabbbbb"),
        ("cs", "a|b|c", "cabcccc"),
        ("pl", "a|b|c", "cabcccb"),
        ("ru", "a|b|c", "cabccab"),
        ("ja", "a", "aaaaaaa"),
    ],
)
def test_each_language_counts_by_its_own_rule(translate, language, forms, expected):
    say = translate(language, {"replays.kept": f"{{count:{forms}}}"})
    assert "".join(say("replays.kept", count=count) for count in (0, 1, 2, 5, 12, 21, 22)) == expected


def test_a_line_taken_from_english_counts_as_english_does(translate):
    translate("en", {"spoons": "{count:# spoon|# spoons}"})
    assert translate("fr", {})("spoons", count=0) == "0 spoons"


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("Auf\u200clage", "Auflage"), ("A👩\u200d👩\u200d👧", "A•"), ("🇫🇷👍🏽", "••"), ("\u200d", "")],
)
def test_a_joiner_takes_no_room_and_a_cluster_with_no_glyph_is_one_dot(rig, name, drawn):
    assert "".join(run for _, run in fonts._runs(name)) == drawn
    assert fonts.lettering(1, name, 40, (0, 0, 0)).size == fonts.lettering(1, drawn, 40, (0, 0, 0)).size


@pytest.mark.parametrize("name", ["pt-BR", "pt_BR"])
def test_a_translation_for_a_region_is_found_kept_and_counts_by_its_language(
    translate, home, monkeypatch, name
):
    say = translate(name, {"replays.kept": "{count:a|b}"})
    assert [say("replays.kept", count=count) for count in (0, 1, 2)] == ["a", "a", "b"]
    with rigged(home, language=None) as rig:
        rig.shell.system.set_language(name)
    with rigged(home, language=None) as rig:
        assert (rig.shell.words.language, list(rig.shell.notices.waiting)) == (name, [])
        monkeypatch.setenv("LC_ALL", "pt_BR.UTF-8")
        rig.shell.system.set_language("auto")
        assert rig.shell.words.language == name


@pytest.mark.parametrize("asked", ["pt-BR", "pt_br"])
def test_the_command_line_takes_a_region_however_it_is_spelt(translate, capsys, asked):
    translate("pt_BR", {"error.seat_count": "{count} {least} {most} lugares"})
    assert cli.main(["simulate", "--lang", asked, "--seats", "bot"]) == 2
    assert "1 2 13 lugares" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("wishes", "chosen"),
    [
        (["pt_PT@euro"], "pt-PT"),
        (["pt_AO.UTF-8"], "pt-BR"),
        (["fr_CA"], "fr-CA"),
        (["fr_BE"], "fr"),
        (["de_DE", "pt"], "pt-BR"),
        (["ptx"], "en"),
    ],
)
def test_the_nearest_translation_is_chosen(translate, wishes, chosen):
    for name in ("pt-BR", "pt-PT", "fr-CA"):
        translate(name, {})
    assert words.best_language(wishes) == chosen


def test_a_region_has_its_language_s_logo(rig):
    assert logo(1, "fr-CA", 100) is logo(1, "fr", 100) is not logo(1, "en", 100)
