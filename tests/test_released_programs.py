"""Small programs as they were written against release c7c858d."""

from itertools import cycle
from pathlib import Path

import pytest
from spoons_desktop.view.table.seats import Sitter
from spoons_desktop.view.table.view import TableView

from spoons_desktop.play.awards import awards
from spoons_desktop.play.game import Game
from spoons_desktop.play.lesson import LEARNER, Lesson
from spoons_desktop.play.story import Story
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.storage.records import load
from spoons_desktop.words import Words

FIXTURES = Path(__file__).parent / "fixtures"
THREE = (Button.KEEP, Button.PASS, Button.GRAB)


@pytest.mark.parametrize("helped", [False, True])
def test_the_released_table_view_follows_a_match_to_its_end(rig, helped):
    setup, canvas = rig.setup(["bot:sharp"] * 4, word="S", deck="fast"), rig.shell.canvas
    game, view, story, shown = Game(setup), TableView(), Story(setup), set()
    sitters = [Sitter(player.name, player.colour, player.control, helped=helped) for player in setup.players]
    while not game.match.over:
        events = game.poll(game.match.now + 120)
        story.follow(events)
        view.follow(events)
        canvas.written = []
        canvas.begin()
        view.draw(canvas, game.match, story, sitters)
        shown |= {line.text for line in canvas.written}
    assert {"Round 1", "Take a spoon!", "first spoon", "Out"} <= shown
    assert any(text.endswith(", helped") for text in shown) == helped


@pytest.mark.parametrize("looking", [True, False], ids=["as asked", "each in turn"])
def test_keep_pass_and_grab_are_enough_for_the_lesson(looking):
    lesson, turns, words = Lesson(False), cycle(THREE), Words()
    for now in range(0, 60_000, 50):
        asked = lesson.step.button
        assert asked in (None, *THREE) and words(f"lesson.{lesson.step.key}")
        button = asked if looking else next(turns)
        lesson.poll(now, [Command(LEARNER, button)] if button else [])
        if lesson.finished:
            break
    assert lesson.finished and lesson.passed


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/*.jsonl")), ids=lambda path: path.stem)
def test_awards_are_of_the_kinds_that_the_release_could_word(path):
    released, checked = (FIXTURES / "c7c858d" / "names.txt").read_text("utf-8"), load(path)
    given = awards(story := Story(checked.setup, checked.events))
    assert len(given) == len(story.figures)
    assert [award.kind for award in given if f"words award.{award.kind}\n" not in released] == []
    assert all(
        own.fumbles for award, own in zip(given, story.figures, strict=True) if award.kind == "silverware"
    )


def test_a_scene_that_says_four_things_about_its_pace_is_still_followed(rig):
    from spoons_desktop.scenes.kit.pace import NextPose, Pace
    from spoons_desktop.scenes.kit.scene import MenuScene, Scene

    class Race(Scene):
        racing = True

    class Poses(MenuScene):
        next_pose = 40

        def items(self):
            return []

    race, poses = Race(rig.shell), Poses(rig.shell)
    assert (race.pace, race.lull, poses.pace, poses.may_doze) == (Pace.RACE, False, NextPose(40), True)
    poses.may_doze = False
    assert poses.pace is Pace.STEADY


def test_the_shell_and_the_queue_answer_to_their_released_members(rig):
    from spoons_desktop.controls.inputs import Device

    shell, party, devices = rig.shell, rig.shell.party, [Device("keys2"), Device("keys1")]
    assert (shell.window, shell.house_rules) == (shell.system.window, shell.evening.rules)
    party.queue = devices
    party.queue.append(Device("keys3"))
    party.queue.remove(Device("keys2"))
    assert [guest.device.control for guest in party.waiting] == ["keys1", "keys3"]
    shell.set_party_aside()
    assert (shell.playing_apart, shell.party.queue) == (True, [])
    shell.bring_party_back()
    assert shell.party is party
