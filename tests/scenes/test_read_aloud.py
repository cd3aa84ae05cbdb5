"""What Read aloud says, and when. tests/e2e/test_speech.py has the real voice."""

import json
import re

import pytest

from spoons_desktop.i18n.words import lines_of
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.match import coached as coached_round
from spoons_desktop.scenes.menus import tutorial
from spoons_desktop.scenes.routes import Page
from spoons_desktop.ui.narrator import time_to_say
from spoons_desktop.view.board import beats, calls, coach
from tests.scenes.helpers import play_until
from tools.assets import gallery, gallery_tables
from tools.harness.transcript import transcribe
from tools.harness.virtual_pad import EAST, NORTH


@pytest.fixture
def spoken(rig):
    return transcribe(rig)


def test_the_rig_never_speaks(rig):
    rig.shell.settings.read_aloud = True
    rig.wait(draw=True)
    assert rig.shell.narrator.speech is None


def test_a_menu_reads_its_heading_once_and_each_lit_item_with_its_state(rig, spoken):
    rig.go(Page.SETTINGS)
    assert spoken.now() == "Settings. Language, English."
    rig.steer_to("music")
    assert spoken.now() == "Music, 5."
    rig.tap("right")
    assert spoken.now() == "Music, 6."
    rig.steer_to("high_contrast")
    assert spoken.now() == "High contrast, Off."
    rig.select("large_cards")
    assert spoken.now() == "Large cards, On."
    orders = len(spoken.orders)
    rig.wait(200, draw=True)
    assert len(spoken.orders) == orders


def test_it_follows_the_language(rig, spoken):
    rig.go(Page.SETTINGS)
    spoken.now()
    rig.shell.system.set_language("fr")
    assert "Langue, Français" in spoken.now()
    assert spoken.language == "fr"


def test_muting_and_switching_it_off_both_silence_it(rig, spoken, home):
    rig.go(Page.SETTINGS)
    assert spoken.now()
    rig.tap("f8")
    assert spoken.now() == ""
    rig.steer_to("read_aloud")
    assert spoken.now() == ""
    rig.tap("f8")
    assert spoken.now() == "Settings. Read aloud, On."
    rig.select("read_aloud")
    assert spoken.now() == ""
    assert rig.shell.narrator.speech is None
    assert json.loads((home / "settings.json").read_text("utf-8"))["read_aloud"] is False


def test_a_scene_is_silent_until_its_transition_uncovers_it(rig, spoken):
    assert spoken.now()
    rig.shell.transitions = True
    rig.go(Page.SETTINGS)
    assert spoken.now() == ""
    rig.until(lambda: not rig.shell.hidden, draw=True)
    assert spoken.now().startswith("Settings.")


def test_the_music_dips_under_speech_and_comes_back(rig, spoken, monkeypatch):
    levels = []
    monkeypatch.setattr(rig.shell.speaker, "set_levels", lambda sound, music, in_play: levels.append(music))
    rig.go(Page.SETTINGS)
    rig.wait(6000, 300, draw=True)
    assert levels[-1] == 0.5
    assert min(levels) == pytest.approx(0.15)


@pytest.mark.parametrize("fault", ["speech.no_service", "speech.no_voice"])
def test_the_setting_says_why_it_cannot_speak_and_the_music_stays_up(rig, spoken, fault):
    spoken.fault = fault
    rig.go(Page.SETTINGS)
    rig.steer_to("read_aloud")
    rig.wait(300, 150, draw=True)
    assert "Read aloud (no voice)" in rig.text()
    assert rig.shell.words(fault) in rig.text()
    assert rig.shell.narrator.music == 1


@pytest.mark.parametrize("before", [False, True])
def test_with_children_turns_it_on_and_switching_that_off_puts_it_back(rig, home, before):
    rig.shell.settings.read_aloud = before
    rig.go(Page.LOBBY)
    rig.select("children")
    assert json.loads((home / "settings.json").read_text("utf-8"))["read_aloud"] is True
    rig.select("on")
    assert rig.shell.settings.read_aloud is before


def test_a_guests_own_menu_and_the_name_grid_are_read(rig, spoken):
    pad = rig.plug()
    rig.go(Page.LOBBY)
    rig.press(pad, EAST, NORTH)
    rig.steer_to("helped", by=pad)
    assert rig.shell.words("editor.help", strength=rig.shell.words("strength.none")) in spoken.now()
    rig.select("type", by=pad)
    rig.steer_to("B", by=pad)
    assert spoken.now() == "B."
    rig.select("B", "O", by=pad)
    assert spoken.now() == "O. Bo."


def test_typing_a_name_reads_the_question_and_then_the_name(rig, spoken):
    rig.go(Page.LOBBY)
    rig.tap("d", "w")
    rig.click_on("type", rig.menu())
    assert spoken.now() == "A name for Mango? Type it, then press Enter."
    rig.type("Iñaki")
    assert spoken.now() == "Iñaki."


def test_a_verdict_waits_for_the_faces_and_may_finish_in_the_count_in_but_no_later(rig, spoken):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3"]))
    match, (first, _, last) = session.game.match, (player.name for player in session.game.setup.players)
    match.round.line.places[0].hand[:] = cards("AS AH AD AC")
    for seat, after in ((0, 1200), (1, 300), (2, 20)):
        session.advance(after, [Command(seat, Button.GRAB)])
    assert match.round.close
    rig.wait(match.round.decided_at + beats.table_returns(match) - match.now - 10)
    assert spoken.now() == ""
    rig.wait(20)
    outcome, verdict = f"{first} wins! No spoon for {last}. ", spoken.now()
    assert verdict.startswith(outcome)
    rig.wait(500)
    assert verdict.removeprefix(outcome).rstrip(".") in rig.text()
    rig.until(lambda: match.round.phase is Phase.COUNT_IN)
    assert spoken.now() == verdict
    rig.until(lambda: match.round.phase is Phase.PLAY)
    assert spoken.now() == ""


def test_the_last_round_is_said_to_count_double(rig, spoken):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3"], mode="party", rounds=4, twists=()))
    match = session.game.match
    for number in (3, 4):
        play_until(session, lambda number=number: match.round_number == number)
        assert (spoken.now() == "Last round: double points.") == (number == 4)


def expected_in(rig):
    """Returns what the scene on show must read, going by what it draws."""
    words, text = rig.shell.words, rig.text()
    keys = [key for key in lines_of("en") if re.fullmatch(r"(twist|trick)\.\w+\.about", key)]
    if rig.showing == "Table" and calls.announcing(rig.scene.match):
        return [words(key) for key in keys if words(key) in text]
    if rig.showing == "HandOver":
        return [rig.scene.name_of(guest) for guest in rig.scene.roll.up]
    if rig.showing in ("Results", "Ceremony", "TourResult"):
        return [line.text for line in rig.written() if re.search(r"\b(wins?|won)\b.*!$", line.text)]
    return []


@pytest.mark.long
def test_every_screen_reads_its_coach_its_rules_its_winner_and_any_item_that_can_be_lit(rig, monkeypatch):
    coached, checked = [], set()
    for module in (coached_round, tutorial, coach):
        monkeypatch.setattr(module, "draw_coach", lambda _, area, text, *more, **named: coached.append(text))
    for state in gallery.everything(rig, gallery_tables.USUAL_NAMES, "SPO", (4,)):
        coached.clear()
        expected = [*expected_in(rig), *coached]
        said = " ".join(rig.scene.aloud() or ())
        assert [line for line in expected if line not in said] == [], state
        checked |= {rig.showing} if expected else set()
        menu = rig.menu() if hasattr(rig.scene, "menu") else None
        unnamed = [i.key for i in menu.items() if i.stop and not i.aloud(rig.shell.words)] if menu else []
        assert unnamed == [], state
    assert checked >= {"Table", "CoachedRound", "Tutorial", "HandOver", "Results", "Ceremony", "TourResult"}


def party_verdict(rig, spoken, number, **options):
    """Plays a Spanish party until the verdict of this round is begun, and returns the match and the words."""
    rig.shell.system.set_language("es")
    session = rig.start(rig.setup(["keys1", "keys2", "keys3"], mode="party", rounds=4, **options))
    match = session.game.match
    play_until(session, lambda: match.round_number == number and match.round.phase is Phase.VERDICT)
    rig.wait(match.round.decided_at + beats.table_returns(match) - match.now)
    return match, spoken.now()


def test_a_new_rule_waits_for_the_joke_and_is_still_over_before_the_cards_move(rig, spoken):
    match, verdict = party_verdict(rig, spoken, 2, twists=("flush",), pace="relaxed")
    began = match.now
    assert not verdict.endswith("sin cuchara.")
    rig.wait(match.round.due - match.now)
    assert calls.announcing(match) and spoken.now() == verdict
    rig.until(lambda: spoken.now() != verdict)
    assert match.now >= began + time_to_say(verdict)
    assert spoken.now().startswith("Mismo palo.") and calls.announcing(match)
    assert match.now + time_to_say(spoken.now()) <= match.round.go_at


@pytest.mark.parametrize("number", [2, 4], ids=["before a twist", "before the podium"])
def test_a_joke_that_would_be_cut_off_is_not_begun(rig, spoken, number):
    _, verdict = party_verdict(rig, spoken, number, twists=("flush",))
    assert verdict.endswith("sin cuchara.")


def test_a_long_rule_does_not_wait_for_a_verdict_that_was_skipped(rig, spoken):
    match, _ = party_verdict(rig, spoken, 2, twists=("jokers",))
    rig.wait(match.terms.timings.verdict_least - beats.FINISH_APPEARS)
    rig.tap("s")
    assert spoken.now().startswith("Comodines.")
