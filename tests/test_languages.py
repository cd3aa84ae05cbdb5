"""Each of the game's languages is whole and up to date, and can be drawn, wrapped, chosen and spelt in."""

import json
from datetime import datetime

import pygame
import pytest

from spoons_desktop.base.resources import ASSETS
from spoons_desktop.i18n import line_breaks
from spoons_desktop.i18n.words import Words, best_language, languages, lines_of, own_name
from spoons_desktop.play.players import MAX_NAME, as_name
from spoons_desktop.play.presets import preset_of, words_for
from spoons_desktop.rules.options import as_word
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.view.render import fonts, typefaces
from tools.assets import accept_lines
from tools.harness.rig import rigged
from tools.packaging.read_me import read_me

each_language = pytest.mark.parametrize("language", languages())


@pytest.fixture
def lettering():
    yield fonts.start
    fonts.start()


def test_there_are_ten():
    assert languages() == ("de", "en", "es", "fr", "it", "ja", "nl", "pl", "pt-BR", "zh-Hans")


@each_language
def test_every_line_is_there_and_sound(language):
    written = json.loads((ASSETS / "lang" / f"{language}.json").read_text("utf-8"))
    assert written.keys() == lines_of(language).keys() == lines_of("en").keys()
    drawn = pygame.image.load(ASSETS / "art" / "logo" / f"{language}.svg").get_bounding_rect()
    assert drawn.left >= 120 and drawn.right <= 1090, "the logo would leave its part of the title screen"
    assert all(f"=== {own_name(language)} ===" in read_me(system) for system in ("linux", "macos", "windows"))


def test_no_translation_is_older_than_its_english():
    accepted = json.loads(accept_lines.ACCEPTED.read_text("utf-8"))
    assert accept_lines.stale(accepted) == [], "translate these again, then run `tool accept_lines`"
    assert accept_lines.stale(accepted | {"title.quit": "0"}) == ["title.quit"]


@each_language
def test_a_language_s_letters_all_come_from_its_own_fonts(language, lettering):
    lettering(language)
    faces = {style.face for line in lines_of(language).values() for style, _ in fonts._runs(line)}
    own = {"pl": {typefaces.BALOO}, "ja": {typefaces.FREDOKA, typefaces.JAPANESE}}
    own["zh-Hans"] = {typefaces.FREDOKA, typefaces.CHINESE}
    assert faces == own.get(language, {typefaces.FREDOKA})
    assert all(map(fonts.can_draw, lines_of(language).values()))


@each_language
def test_default_names_are_distinct_and_can_be_typed(language):
    names = [line for key, line in lines_of(language).items() if key.startswith("name.")]
    assert [as_name(name) for name in names] == names
    assert len({name.casefold() for name in names}) == len(names)


@each_language
@pytest.mark.parametrize("room", [330, 520])
def test_wrapping_loses_nothing_and_strands_no_mark(language, room, lettering):
    lettering(language)
    for key, line in lines_of(language).items():
        if key.startswith(("rules.", "coached.", "lesson.")):
            lines = fonts.wrap(line, 26, room)
            assert "".join(lines).replace(" ", "") == line.replace(" ", "")
            assert all(fonts.width(each, 26) <= room for each in lines)
            assert not any(each[0] in line_breaks.NEVER_FIRST for each in lines[1:]), lines
            assert not any(each[-1] in "（「(" for each in lines), lines


@pytest.mark.parametrize(
    ("language", "text", "phrases"),
    [
        ("en", "a spoon, a fork", ["a ", "spoon, ", "a ", "fork"]),
        ("fr", "Vite\xa0! Une cuillère", ["Vite\xa0! ", "Une ", "cuillère"]),
        ("pl", "Łap i w nogi", ["Łap ", "i w nogi"]),
        ("ja", "今日は「いい天気」です。", ["今日は", "「いい天気」です。"]),
        ("ja", "ほら、とびついた！おてつき！", ["ほら、", "とびついた！", "おてつき！"]),
        ("ja", "最多：17回", ["最多：", "17回"]),
        ("zh-Hans", "快抢勺子！我们赢了。", ["快抢", "勺子！", "我们", "赢了。"]),
    ],
)
def test_each_language_breaks_lines_by_its_own_rules(language, text, phrases):
    assert line_breaks.phrases(text, language) == phrases


def test_numbers_dates_and_lists_are_written_as_the_language_does():
    when = datetime(2027, 3, 4, 21, 5)
    assert [
        (words.number(1.5, 2), words.date_and_time(when), words.listed("AB"))
        for words in map(Words, ("en", "de", "ja"))
    ] == [
        ("1.50", "Mar 4, 2027  21:05", "A, B"),
        ("1,50", "4. März 2027  21:05", "A, B"),
        ("1.50", "2027年3月4日  21:05", "A、B"),
    ]


@pytest.mark.parametrize(
    ("wish", "language"),
    [
        *[("es_MX.UTF-8", "es"), ("de_AT@euro", "de"), ("nl-BE", "nl"), ("pt_PT", "pt-BR"), ("ja_JP", "ja")],
        *[("zh_CN.GB18030", "zh-Hans"), ("zh-Hans-SG", "zh-Hans"), ("es-419", "es"), ("no", "en")],
        *[("C.UTF-8", "en"), ("", "en"), ("-", "en"), ("1 2", "en"), ("../fr", "en")],
    ],
)
def test_the_system_s_locale_finds_its_language(wish, language):
    assert best_language([wish]) == language


def test_the_globe_on_the_title_leads_from_any_language_to_any_other(home):
    with rigged(home, language=None) as rig:
        for language in languages():
            rig.select("language")
            assert {item.label for item in rig.scene.items()} >= {"English", "Polski", "日本語", "简体中文"}
            rig.select(language)
            assert (rig.showing, rig.shell.words.language) == ("Title", language)
    with rigged(home, language=None) as rig:
        assert rig.shell.words.language == languages()[-1]


@each_language
def test_classic_starts_with_the_language_s_word(home, language):
    with rigged(home, language=language) as rig:
        words, rules = rig.shell.words, rig.shell.evening.rules.current
        assert (rules.word, preset_of(rules, words)) == (words("word.long"), "classic")
        assert [len(as_word(word)) for word in words_for(words)] in ([5, 3, 1], [6, 3, 1])
        assert words("word.long") in words("preset.classic.about")
        assert words("word.short") in words("preset.family.about")


def test_the_word_follows_the_language_unless_the_host_chose_their_own(home):
    with rigged(home, language=None) as rig:
        rules = rig.shell.evening.rules
        rules.change(word="SPO")
        rig.shell.system.set_language("fr")
        assert rules.current.word == "LOU"
        rules.change(word="SPOONS")
    with rigged(home, language=None) as rig:
        assert rig.shell.evening.rules.current.word == "SPOONS"
        rig.shell.evening.rules.change(word="PIG")
        rig.shell.system.set_language("en")
        assert rig.shell.evening.rules.current.word == "PIG"


def letters_on_offer(items, turn):
    """Returns every letter on every page of a grid."""
    found = set()
    while not found >= (page := {item.key for item in items() if len(item.key) == 1}):
        found |= page
        if any(item.key == "page" for item in items()):
            turn()
    return found


@each_language
def test_the_name_grid_offers_the_language_s_letters(home, language):
    with rigged(home, language=language) as rig:
        names, own = [], rig.shell.words("typing.letters")
        rig.go(Page.TITLE)
        rig.shell.open(routes.Typing("", "", MAX_NAME, names.append))
        rig.wait(600)
        assert letters_on_offer(rig.scene.items, lambda: rig.click_on("page")) >= {*own, "A", "Z"}
        rig.click_on(own[0])
        rig.click_on("done")
        assert names == [own[0]]
