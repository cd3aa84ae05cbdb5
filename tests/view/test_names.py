"""A name is drawn rightly, in a font of the system if need be, or else its character's name is shown."""

import os

import pygame
import pytest

from spoons_desktop.play.names import default_name, legible
from spoons_desktop.rules.round import Phase
from spoons_desktop.view.render import fonts, system_fonts
from tests.scenes.helpers import choose, finish, open_a_scramble, play_until
from tests.scenes.phone_room import PhoneRoom
from tools.assets import gallery


@pytest.fixture
def no_fonts(monkeypatch):
    monkeypatch.setattr(system_fonts, "installed", tuple)


def require_font(letters):
    if not any(system_fonts.with_letters(letters)):
        (pytest.fail if os.environ.get("SPOONS_REQUIRE_FONTS") else pytest.skip)(
            f"needs a font for {letters}"
        )


def inked(text):
    picture = fonts.lettering(1, text, 60, (0, 0, 0))
    return picture.subsurface(picture.get_bounding_rect())


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def type_name(rig, name):
    rig.tap("d", "w")
    rig.select("type")
    rig.type(name)
    rig.tap("return")


def test_two_korean_names_are_drawn_in_their_own_letters(rig):
    require_font("민준서연")
    assert len({pixels(inked(name)) for name in ("민준", "서연", "••")}) == 3
    type_name(rig, "민준")
    assert "민준" in rig.text() and not rig.shell.notices.waiting


def test_hebrew_runs_from_the_right_across_the_words_of_a_name(rig):
    require_font("שלי")
    name, first = inked("ש ל"), inked("ש")
    assert pixels(name.subsurface(first.get_rect(bottomright=name.size))) == pixels(first)


def test_arabic_letters_join(rig):
    require_font("محمد")
    assert len(pygame.mask.from_surface(inked("محمد")).connected_components()) == 1


@pytest.mark.parametrize(
    "name", ["Zoé", "Жанна", "Ελένη", "Nguyễn", "Łukasz", "小明", "さくら", "Auf\u200clage"]
)
def test_the_game_s_own_fonts_are_enough_for_latin_greek_cyrillic_chinese_and_japanese(no_fonts, rig, name):
    assert fonts.can_draw(name)


@pytest.mark.parametrize("name", ["🇫🇷", "👍🏽", "ܫܠܡܐ", "\U000e0100x\U0010fffd"])
def test_what_would_come_out_wrong_is_not_drawn_whatever_fonts_there_are(rig, name):
    assert not fonts.can_draw(name)


def test_a_font_that_cannot_be_read_is_passed_over(rig, monkeypatch, tmp_path):
    (tmp_path / "broken.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(system_fonts, "installed", lambda: (tmp_path / "broken.ttf", tmp_path / "gone.ttf"))
    assert not fonts.can_draw("민준")


def test_with_no_font_the_guest_is_told_and_the_files_keep_the_name(no_fonts, rig):
    type_name(rig, "민준")
    assert "no font for that name, so you are shown as Mango" in rig.text()
    rig.shell.evening.rules.change(word="S", deck="fast")
    choose(rig, "start")
    assert finish(rig).game.setup.players[0].name == "민준"
    assert list(rig.shell.library.statistics.careers()) == ["민준"]


@pytest.mark.long
def test_with_no_font_no_screen_shows_dots_for_a_name(no_fonts, rig):
    names, shown = [f"민{chr(0xC900 + seat)}" for seat in range(13)], set()
    for screen in gallery.everything(rig, names, "S", (4,)):
        lines = [line.text for line in rig.written()]
        typing = rig.scene.typing or "spelling" in screen  # a field shows what has been typed
        assert typing or all(map(fonts.can_draw, lines)), screen
        shown |= set(lines)
    assert default_name(rig.shell.words, "pad", 2) in shown


def test_a_phone_is_told_and_its_name_waits_for_the_end_of_a_race(no_fonts, rig, monkeypatch):
    room, session = PhoneRoom(rig), rig.start(rig.setup(["keys1", "keys2"]))
    searched = []
    monkeypatch.setattr(system_fonts, "with_letters", lambda letters: searched.append(letters) or iter(()))
    phone = room.join("서연")
    rig.picture()
    assert (room.view(phone)["screen"], searched) == ("next", [])
    open_a_scramble(session)
    play_until(session, lambda: session.game.match.round.phase is Phase.VERDICT)
    rig.wait(100)
    assert (room.view(phone)["name"], room.view(phone)["shown_as"]) == ("서연", "Kiwi")


def test_a_flag_after_a_name_is_left_off_and_the_name_stays(rig):
    assert [legible(rig.shell.words, name, 0) for name in ("Priya🇮🇳", "A👍🏽")] == ["Priya", "A"]


def test_a_number_after_a_hebrew_name_stands_on_its_left(rig):
    require_font("דנה")
    assert [run for _, run in fonts._runs("דנה 12")] == ["12 ", "דנה"]
