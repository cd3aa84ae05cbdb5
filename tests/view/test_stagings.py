"""A verdict's staging follows what happened, keeps moving, and repeats no gag for three cups."""

import json

import pygame
import pytest

from spoons_desktop.base.problem import Problem
from spoons_desktop.i18n.words import Words, languages
from spoons_desktop.play.record.record_format import header_line, parse_header
from spoons_desktop.play.results.feuds import Hit
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.options import COURSE_ROUNDS, COURSES
from spoons_desktop.scenes import routes
from spoons_desktop.storage import records
from spoons_desktop.view.board import jokes
from spoons_desktop.view.board.deliveries import Flight
from spoons_desktop.view.board.stagings.catalogue import STAGINGS, staging_of
from tests.scenes.test_cup import begin
from tests.view.flashing import assert_no_flashing, brightness
from tools.assets.gallery_verdicts import ROUNDS, SEATS, play_round, reach
from tools.harness.rig import rigged
from tools.harness.x11 import lines_in

THREE_CUPS = 3 * COURSES * COURSE_ROUNDS
NAMES = [staging.name for staging in STAGINGS]


def staged(session):
    return staging_of(session.game.match, session.story).name


@pytest.mark.parametrize("mode", ["party", "classic"])
@pytest.mark.parametrize("name", [name for name in NAMES if name])
def test_a_staging_has_its_own_line_and_sound(rig, name, mode):
    heard = []
    rig.shell.speaker.play = lambda sound, *_: heard.append(sound)
    session = reach(rig, name, mode=mode)
    session.advance(1000, [])
    subject = session.game.setup.players[4 if name in ("streak", "fumble") else 0].name
    key = f"staging.{name}.{len(ROUNDS[name]) % jokes.LINES}"
    assert rig.shell.words(key, name=subject, count=3) in rig.text()
    assert [sound for sound in heard if sound.startswith("staging_")] == [f"staging_{name}"]


def test_a_feud_is_not_told_twice_running_and_leaves_a_staging_its_own_line(rig):
    session = rig.start(rig.setup(SEATS, mode="party", twists=()))
    told = []
    for hitter in (0, 0, 1):
        play_round(session)
        finish = session.story.current
        finish.hits.append(Hit(finish.began, hitter, "pie", finish.loser, False, 1))
        session.advance(1000, [])
        told.append("creamed" in rig.text())
    assert told == [True, False, False]
    key = f"staging.streak.{session.story.verdict_number % jokes.LINES}"
    assert rig.shell.words(key, name=session.game.setup.players[4].name, count=3) in rig.text()


@pytest.mark.parametrize("name", ["streak", "fumble"])
def test_with_picture_cards_a_loser_is_cheered_on_and_not_teased(rig, name):
    session = reach(rig, name, cards="pictures")
    session.advance(1000, [])
    assert staged(session) == name
    assert f"Keep going, {session.game.setup.players[4].name}!" in rig.text()


@pytest.mark.parametrize("language", languages())
def test_every_line_of_a_staging_names_its_player(language):
    keys = [f"staging.{name}.{line}" for name in NAMES if name for line in range(jokes.LINES)]
    lines = {Words(language)(key, name="Bo", count=3) for key in keys}
    assert len(lines) == len(keys)
    assert all("Bo" in line for line in lines)


@pytest.mark.parametrize(
    ("rounds", "options", "wanted"),
    [
        ([{}, {}], {}, ""),  # only two losses
        ([{}, {}, {"loser": 3}, {}], {}, ""),  # three losses, but not running
        ([{}, {}, {}, {}], {}, "streak"),
        ([{}, {"star": 4, "loser": 3}], {}, ""),  # last place after a single round
        ([{}, {"loser": 3}, {"star": 4, "loser": 2}], {}, ""),  # level with another in last place
        ([{}, {"loser": 3}, {}, {}, {}, {"star": 4, "loser": 3}], {}, "comeback"),
        ([{}] * 5 + [{"star": 4, "loser": 1}], {}, ""),  # still last
        ([{"fumbler": 4, "pause": 4500}], {}, ""),  # The lock ended with spoons to spare.
        ([{"fumbler": 3, "pause": 4500}], {}, ""),  # somebody else's fumble
        ([{"fumbler": 2}], {"strict": True}, "fumble"),
    ],
)
def test_a_staging_is_shown_only_when_it_is_true(rig, rounds, options, wanted):
    session = rig.start(rig.setup(SEATS, mode="party", twists=(), **options))
    for how in rounds:
        play_round(session, **how)
    assert staged(session) == wanted
    assert rig.text()


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize(("number", "name"), list(enumerate(NAMES)))
def test_a_staging_moves_to_the_end_unless_motion_is_reduced(rig, number, name, still):
    rig.shell.settings.reduced_motion, rig.shell.settings.evening.verdicts = still, number
    session, frames = reach(rig, name), set()
    session.advance(2200, [])
    for _ in range(5):
        session.advance(130, [])
        rig.written()
        frames.add(tuple(box for _, box in rig.shell.canvas.layers))
    assert len(frames) == (1 if still else 5)


@pytest.mark.parametrize(("number", "name"), list(enumerate(NAMES)))
def test_a_staging_does_not_flash(home, number, name):
    with rigged(home, (480, 270)) as rig:
        rig.shell.settings.evening.verdicts = number
        session, frames = reach(rig, name), []
        for _ in range(90):
            session.advance(33, [])
            frames.append(brightness(rig))
    assert_no_flashing(frames)


def test_a_replay_tells_the_joke_that_the_match_told(rig):
    rig.shell.settings.evening.verdicts = 17
    session = rig.start(rig.setup(["bot:sharp"] * 3, mode="party", twists=()))
    rig.until(lambda: len(session.story.finishes) == 2)
    rig.go(routes.Replay([records.load(session.scorekeeper.recorders[0].path)]))
    rig.until(lambda: rig.scene._stage.story.finishes)
    assert rig.scene._stage.story.verdict_number == 18


@pytest.mark.parametrize("first", range(0, 60, 7))
def test_a_gag_does_not_arrive_in_the_same_way_for_three_cups_and_their_play_offs(first):
    told = [jokes.joke(first + number) for number in range(THREE_CUPS + 6)]
    assert len({(each.picture, each.delivery) for each in told}) == len(told)


@pytest.mark.parametrize("first", [0, 7, 2**40])
def test_what_rests_on_the_loser_looks_different_in_every_verdict_of_three_cups(rig, first):
    """The pictures differ whatever the staging, so none can return in the same one."""
    canvas, looks = rig.shell.canvas, set()
    for number in range(first, first + THREE_CUPS + 6):
        gag = jokes.joke(number)
        canvas.begin()
        Flight(canvas, gag.picture, gag.garnish, 90, (960, 540), (960, 800), 0).put((960, 540))
        looks.add(tuple(pygame.image.tobytes(picture, "RGBA") for picture, _ in canvas.layers))
    assert len(looks) == THREE_CUPS + 6


@pytest.mark.long
def test_three_cups_with_a_relaunch_after_each_repeat_no_gag_and_their_records_agree(home):
    live, replayed = [], []
    for _ in range(3):
        with rigged(home, (640, 360)) as rig:
            rig.clear_guests()
            begin(rig, "d", "n", "p")
            for course in range(COURSES):
                session = rig.session
                path = session.scorekeeper.recorders[0].path
                for number in range(COURSE_ROUNDS):
                    play_round(session, star=0, loser=1 + number % 2)
                    rig.wait()
                    live.append(jokes.joke(session.story.verdict_number))
                first = Story(parse_header(json.dumps(lines_in(path)[0]).encode()).setup).verdict_number
                replayed += [jokes.joke(first + 1 + number) for number in range(COURSE_ROUNDS)]
                rig.until(lambda rig=rig: rig.showing == "Standings")
                if course < COURSES - 1:
                    rig.wait(7600)
                    rig.click_on(rig.series.rooms_on_offer()[0])
                    rig.until(lambda rig=rig: rig.showing == "Table")
                    rig.wait()
    assert len({(each.picture, each.delivery) for each in live}) == THREE_CUPS
    assert replayed == live


def test_a_record_without_the_count_takes_its_gags_from_the_seed_and_a_bad_count_is_refused(rig):
    line = json.loads(header_line(rig.setup(SEATS, seed=41), "", "id"))
    assert "verdicts_before" not in line
    assert Story(parse_header(json.dumps(line).encode()).setup).verdict_number == 41
    for bad in (-1, "3", 1.5):
        with pytest.raises(Problem):
            parse_header(json.dumps(line | {"verdicts_before": bad}).encode())
