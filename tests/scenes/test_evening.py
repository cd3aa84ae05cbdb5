"""The tutorial, results, statistics, replays and carrying on."""

import pygame
import pytest

from spoons_desktop.play.lessons.lesson import ADA, BO, CLEO, LEARNER
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes import openers
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage import records
from tests.controls.pad_hands import plug
from tests.scenes.helpers import choose, finish, play_until
from tools.assets.gallery_tables import named
from tools.harness.every_record import every_entry
from tools.harness.rig import rigged
from tools.harness.virtual_pad import EAST, NORTH, SOUTH, WEST, Shape

KEYS = {"keep": "v", "pass": "b", "grab": "n", "pick": "g"}


def follow_the_coach(rig, press):
    lesson, steps = rig.scene.lesson, []
    while not lesson.finished:
        rig.until(lambda: lesson.step.button)
        steps.append((lesson.step.key, lesson.match.round.line.places[LEARNER].face_up))
        press(lesson.step.button)
    return lesson, steps


def test_the_lesson_is_played_on_the_learner_s_own_keys(rig):
    choose(rig, "learn")
    rig.tap("n")
    assert tuple(rig.scene.lesson.match.round.line.places[LEARNER].hand) == cards("7C 7H 2D KS")
    lesson, steps = follow_the_coach(rig, lambda button: rig.tap(KEYS[button]))
    assert [key for key, _ in steps] == ["pass", "keep", "quick", "quick", "grab", "too_few"]
    assert [str(card) for _, card in steps[:2] + steps[4:5]] == ["9S", "7D", "7S"]
    assert list(lesson.match.round.scramble.holders) == [LEARNER, ADA, CLEO]
    assert lesson.match.round.scramble.losers == [BO]


def test_the_wrong_button_does_not_derail_the_lesson(rig):
    choose(rig, "learn")
    rig.tap("n")

    def clumsily(button):
        if rig.scene.lesson.step.key != "too_few":
            rig.tap(*(key for name, key in KEYS.items() if name != button))
        rig.tap(KEYS[button])

    lesson, steps = follow_the_coach(rig, clumsily)
    assert (len(steps), lesson.passed) == (6, True)


def test_the_second_round_repeats_until_the_sly_spoon_is_noticed(rig):
    pad = rig.plug()
    rig.go(Page.TUTORIAL)
    rig.press(pad, EAST)
    buttons = {"keep": WEST, "pass": SOUTH, "grab": EAST, "pick": NORTH}
    follow_the_coach(rig, lambda button: rig.press(pad, buttons[button]))
    _, steps = follow_the_coach(rig, lambda _: rig.press(pad, SOUTH))
    assert steps[0][0] == "missed"
    scramble = rig.scene.lesson.match.round.scramble
    rig.until(lambda: scramble.holders)
    assert list(scramble.holders) == [ADA]
    rig.press(pad, EAST)
    _, steps = follow_the_coach(rig, lambda _: rig.press(pad, SOUTH))
    assert steps[0][0] == "noticed"
    assert rig.showing == "Lobby"
    assert [guest.device.pad for guest in rig.shell.guests.seated] == [pad.id]


def test_the_lesson_works_with_the_mouse(rig):
    choose(rig, "learn")
    choose(rig, "begin")
    match = rig.scene.lesson.match
    layout = rig.scene._stage.view.layout(rig.shell.canvas, match)
    box = layout.seats[LEARNER]
    lesson, _ = follow_the_coach(
        rig,
        lambda b: rig.click({"keep": box.slot(2, 4), "pass": box.spot, "grab": layout.middle.center}[b]),
    )
    assert lesson.passed


def test_named_players_keep_statistics_between_launches_and_can_reset_them(home):
    with rigged(home) as rig:
        rig.start(named(rig.setup(["keys1", "keys2"], word="SP"), ["Ada", "Bo"]))
        story = finish(rig).story
        choose(rig, "charts")
        assert "Letters by round" in rig.text()
    with rigged(home) as rig:
        careers = rig.shell.library.statistics.careers()
        for seat, name in enumerate(["Ada", "Bo"]):
            figures, career = story.figures[seat], careers[name]
            assert (career.matches, career.wins, career.fours) == (1, story.win.seat == seat, figures.fours)
        choose(rig, "statistics")
        choose(rig, "row0")
        choose(rig, "spare")
        assert len(rig.shell.library.statistics.careers()) == 2
        choose(rig, "row0")
        choose(rig, "erase")
        assert list(rig.shell.library.statistics.careers()) == [["Bo", "Ada"][story.win.seat]]


def test_a_replay_pauses_changes_speed_and_jumps_to_each_scramble(rig):
    rig.start(rig.setup(["keys1", "keys2", "keys3"], word="SP"))
    story = finish(rig).story
    rig.go(Page.REPLAYS)
    choose(rig, "watch0")
    playback = rig.scene.playback
    choose(rig, "play")
    stopped = playback.match.now
    choose(rig, "speed")
    assert playback.match.now == stopped
    rig.select("play")
    rig.wait(500)
    assert playback.match.now == pytest.approx(stopped + 1000, abs=5)
    for finish_ in story.finishes:
        rig.click_on("next")
        assert 0 <= finish_.began - playback.match.now <= 2500
        rig.picture()
    rig.until(lambda: playback.ended, draw=True, step=100)
    assert "wins!" in rig.text()


def test_dropping_a_record_opens_it_and_dropping_anything_else_says_why(rig, tmp_path):
    session = rig.start(rig.setup(["keys1", "bot"], word="S"))
    path = str(session.scorekeeper.recorders[0].path)
    rig.post(pygame.DROPFILE, file=path)
    rig.wait()
    assert rig.showing == "Table"
    finish(rig)
    (tmp_path / "cat.jpg").write_bytes(b"\xff\xd8\xff")
    rig.wait(5000, draw=True, step=250)
    rig.post(pygame.DROPFILE, file=str(tmp_path / "cat.jpg"))
    rig.wait()
    assert "cat.jpg: this is not a Spoons record" in rig.text()
    rig.post(pygame.DROPFILE, file=path)
    rig.wait()
    assert rig.showing == "Replay"


def test_an_unfinished_match_carries_on_once_everyone_has_pressed(home):
    with rigged(home) as rig:
        rig.plug()
        session = rig.start(named(rig.setup(["keys2", "pad", "bot"], word="SPO"), ["Ada", "Bo", "Wok"]))
        match = session.game.match
        play_until(session, lambda: match.round_number == 3 and match.round.phase is Phase.PLAY)
        letters, dealer = list(match.letters), match.round.line.dealer
    with rigged(home) as rig:
        pad = rig.plug()
        choose(rig, "resume")
        session = rig.session
        rig.press(pad, SOUTH)
        rig.wait(5000)
        assert (rig.showing, session.started) == ("Pause", False)
        rig.tap("n")
        rig.wait()
        match = session.game.match
        assert (match.letters, match.round_number, match.round.line.dealer) == (letters, 3, dealer)
        assert match.round.phase is Phase.COUNT_IN
        assert rig.stage.devices == {0: ("keys2", None), 1: ("pad", pad.id)}
        assert "Ada" in rig.text()
        finish(rig)
        (entry,) = every_entry(rig.shell.library.records)
        assert records.load(entry.path).match.winner == match.winner
        rig.go(Page.TITLE)
        assert "Continue match" not in rig.text()


def test_a_match_cut_off_at_any_line_carries_on_to_a_winner(rig):
    session = rig.start(rig.setup(["keys1", "keys2", "bot"], word="S", deck="fast"))
    finish(rig)
    path = session.scorekeeper.recorders[0].path
    whole = path.read_bytes()
    header = whole.index(b"\n") + 1
    for cut in [*range(header, len(whole) - 3, len(whole) // 25), whole.rindex(b"{")]:
        path.write_bytes(whole[:cut])
        rig.go(Page.TITLE)
        assert "Continue match" not in rig.text()  # it has been counted
        openers.carry_on(rig.shell, path)
        rig.wait(850)
        rig.tap("d", "n")
        rig.wait(3, 1)
        if rig.showing == "Table":
            rig.until(lambda: not rig.session.paused)  # A round that was being decided counts in again.
            finish(rig)
        assert rig.showing == "Results"
        assert records.load(path).match.winner is not None


def test_a_pad_with_no_button_for_pick_is_not_asked_for_it(rig):
    pad = plug(rig, Shape(0xFEED, 3, mapping="a:b0,b:b1,x:b2"))
    choose(rig, "learn")
    rig.press(pad, 1)
    lesson, _ = follow_the_coach(
        rig, lambda button: rig.press(pad, {"pass": 0, "grab": 1, "keep": 2}[button])
    )
    assert lesson.passed
