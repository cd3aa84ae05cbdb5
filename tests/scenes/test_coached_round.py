import pytest

from spoons_desktop.play.coaching import Coaching
from spoons_desktop.play.lesson import LEARNER, Lesson
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.options import MAX_SEATS, Help, Terms
from spoons_desktop.scenes.kit.routes import Page

LESSON = Button.KEEP, Button.PASS, Button.GRAB


def coached(seats, buttons, help_=Help.NONE):
    """Everyone hammers these buttons, one seat a poll."""
    players = tuple(Player(str(seat), seat, "pad") for seat in range(seats))
    coaching, events = Coaching(Setup(Terms(seats, 1).with_help([help_] * seats), players)), []
    for poll in range(600):
        events += coaching.poll(poll * 50, [Command(poll % seats, button) for button in buttons])
        if coaching.finished:
            return coaching, events
    raise AssertionError("it took over 30 s")


@pytest.mark.parametrize("seats", range(2, MAX_SEATS + 1))
@pytest.mark.parametrize("buttons", [tuple(Button), ()], ids=["mashing", "idle"])
def test_every_seat_keeps_passes_and_makes_a_four_whatever_is_pressed(seats, buttons):
    coaching, events = coached(seats, buttons)
    assert [len(coaching.done[button]) for button in LESSON] == [seats if buttons else 0] * 3
    assert {event.seat for event in events if isinstance(event, ev.Keep)} == set(range(seats))
    assert all(place.four for place in coaching.match.round.line.places.values())
    assert sum(isinstance(event, ev.Spoon) for event in events) == seats - 1
    assert not any(isinstance(event, ev.Fumble) for event in events)
    assert coaching.match.letters == [0] * seats


def test_a_one_button_seat_needs_only_grab():
    coaching, _ = coached(3, [Button.GRAB], Help.ONE_BUTTON)
    assert [coaching.done[button] for button in LESSON] == [{0, 1, 2}] * 3


@pytest.mark.parametrize("skip", [True, False])
def test_only_the_first_match_is_coached_and_it_counts_for_nothing(rig, skip):
    rig.shell.settings.coached = False
    rig.tap("d", "n", "return", "return")
    rig.wait(1000)
    assert (rig.showing, rig.shell.library.records.entries()) == ("CoachedRound", [])
    if skip:
        rig.tap("escape")
    rig.until(lambda: rig.showing == "Table", most=100 if skip else 29_000)
    assert (rig.scene.match.letters, rig.scene.match.round_number) == ([0, 0], 1)
    rig.go(Page.LOBBY)
    rig.tap("return")
    assert rig.showing == "Table"


def test_a_lone_player_is_coached_on_the_keys_that_they_press(rig):
    rig.shell.settings.coached = False
    rig.tap("return", "return")
    coaching = rig.scene.coaching
    rig.until(lambda: coaching.step)
    rig.tap("v")
    assert coaching.done[Button.KEEP] == set(coaching.people)
    rig.until(lambda: rig.showing == "Table")
    rig.wait()
    assert "keys2" in rig.scene.session.game.controls


@pytest.mark.parametrize("clicking", [False, True])
def test_the_lesson_gives_up_the_king_by_pick_or_by_a_click(clicking):
    lesson, asked = Lesson(second=False, pick=True), []
    for now in range(0, 30_000, 50):
        button = lesson.step.button
        asked += [button] if button else []
        click = clicking and button is Button.PICK
        press = Command(LEARNER, Button.KEEP, 3) if click else Command(LEARNER, button)
        lesson.poll(now, [press] if button else [])
        if lesson.passed:
            break
    assert (lesson.passed, asked.count(Button.PICK), asked.count(Button.KEEP)) == (True, 1, 1 - clicking)
    assert cards("KS")[0] not in lesson.match.round.line.places[LEARNER].hand


def test_the_coach_shows_one_key_and_stops_asking_once_everyone_has_pressed_it(rig):
    rig.shell.settings.coached = False
    rig.tap("d", "n", "p", "return", "return")
    rig.until(lambda: rig.scene.coaching.step)
    rig.wait(300)
    assert {"V", "I", "B", "D"} & {line.text for line in rig.written()} == {"V", "I"}
    assert "Keep it!" in rig.text()
    rig.tap("a", "v", "i")
    assert "Keep it!" not in rig.text()
