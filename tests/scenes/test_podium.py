"""The podium, best moments, the charts and the title's show."""

import re
from itertools import combinations

import pytest
from pygame import FRect

from spoons_desktop.controls.inputs import Device
from spoons_desktop.i18n.words import languages, lines_of
from spoons_desktop.play.players import Player
from spoons_desktop.play.results.awards import Award, awards
from spoons_desktop.play.results.moments import best_moments
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.round import Phase
from spoons_desktop.storage import records
from spoons_desktop.view.results import award_cards
from spoons_desktop.view.results.podium_layout import FLOOR, stands_by_place
from spoons_desktop.view.results.scoreboards import draw_teams_and_queue
from tests.scenes.helpers import choose, finish, focus, play_until
from tools.assets.gallery_show import table_of_bots
from tools.assets.gallery_tables import USUAL_NAMES
from tools.harness.rig import rigged


def finished(rig, **options):
    rig.start(rig.setup(["keys1", "bot", "bot", "bot"], deck="fast", **options))
    return finish(rig)


@pytest.mark.parametrize("zone", ["keys1", "keys4"])
def test_the_podium_shows_tab_if_a_guest_has_the_arrows_and_tab_goes_to_the_next_button(rig, zone):
    rig.start(rig.setup([zone, "bot"], deck="fast", word="S"))
    finish(rig)
    assert ("Tab Menu" in rig.text()) == (zone == "keys4")
    rig.tap("tab")
    assert focus(rig) == "keepsake"


@pytest.mark.parametrize("count", [0, 2, 3, 4])
@pytest.mark.parametrize("seats", range(2, 14))
def test_everyone_has_a_block_of_their_own_and_the_winners_stand_highest(seats, count):
    teams = [seat % count for seat in range(seats) if count]
    ranking = sorted(range(seats), key=lambda seat: teams[seat] if teams else -seat)
    placed = stands_by_place(
        {seat: (teams[seat] if teams else rank) + 1 for rank, seat in enumerate(ranking)}
    )
    assert sorted(stand.seat for stand in placed) == list(range(seats))
    assert all(FRect(0, 0, 1920, 1080).contains(stand.block) for stand in placed)
    assert not any(a.block.colliderect(b.block) for a, b in combinations(placed, 2))
    top = min(stand.block.top for stand in placed)
    winners = {seat for seat in ranking if teams[seat] == 0} if teams else {ranking[0]}
    assert {stand.seat for stand in placed if stand.block.top == top} == winners


@pytest.mark.parametrize("options", [{"word": "SP"}, {"mode": "party", "rounds": 7}])
def test_the_best_moments_are_the_last_scramble_and_the_two_closest(rig, options):
    checked = finished(rig, **options).history()
    finishes, moments = Story(checked.setup, checked.events).finishes, best_moments([checked])
    numbers = [moment.number for moment in moments]
    assert (len(numbers), numbers[-1], numbers) == (3, len(finishes), sorted(set(numbers)))
    margins = sorted(each.margin for each in finishes[:-1] if each.margin is not None)
    assert sorted(finishes[number - 1].margin for number in numbers[:-1]) == margins[:2]
    for moment in moments:
        shown = finishes[moment.number - 1]
        assert shown.go <= moment.start <= shown.began <= shown.decided < moment.end <= checked.match.now


def test_best_moments_play_through_and_come_back_though_the_disk_refused_the_record(tmp_path):
    (tmp_path / "file").write_text("not a folder")
    with rigged(tmp_path / "file" / "home") as rig:
        finished(rig, word="SP")
        rig.shell.notices.waiting.clear()
        choose(rig, "moments")
        scene = rig.scene
        for index, moment in enumerate(scene.moments):
            rig.until(lambda index=index: scene.index == index, most=30_000)
            assert scene.playback.match.round_number == moment.number
            assert f"Round {moment.number}" in rig.text()
        rig.until(lambda: rig.showing == "AfterMatch", most=30_000)


@pytest.mark.parametrize("keys", [["escape"], ["return"] * 3])
def test_best_moments_can_be_skipped(rig, keys):
    finished(rig, word="SP")
    choose(rig, "moments")
    assert rig.showing == "Moments"
    rig.tap(*keys)
    assert rig.showing == "AfterMatch"


def test_continue_is_lit_at_launch_and_the_whole_match_is_there_to_look_back_on(home):
    with rigged(home) as rig:
        session = rig.start(rig.setup(["keys1", "bot", "bot"], word="SP", deck="fast"))
        match = session.game.match
        play_until(session, lambda: match.round_number == 2 and match.round.phase is Phase.PLAY)
    with rigged(home) as rig:
        assert focus(rig) == "resume"
        choose(rig, "resume")
        rig.wait(1000)
        rig.tap("d")
        rig.until(lambda: rig.showing == "Table", most=1000)
        session = finish(rig)
        assert session.history().events == records.load(session.scorekeeper.recorders[0].path).events


def test_the_charts_show_every_round_s_race(rig):
    story = finished(rig, word="S").story
    choose(rig, "charts")
    for number, race in enumerate(story.finishes, 1):
        rig.tap("right")
        assert f"Round {number}" in rig.text()
        assert all(story.setup.players[grab.seat].name in rig.text() for grab in race.grabs)
    rig.tap("right")
    assert "Letters by round" in rig.text()


def test_the_podium_shows_who_is_queueing(rig):
    finished(rig, word="S")
    assert "queue" not in rig.text()
    rig.shell.guests.join_queue(Device("keys3"))
    assert "In the queue: 1 Peach" in rig.text()


@pytest.mark.parametrize("still", [False, True])
def test_the_title_moves_unless_motion_is_reduced(rig, still):
    rig.shell.settings.reduced_motion = still
    looks = set()
    for _ in range(20):
        rig.wait(1000, 1000)
        rig.app.compose()
        looks.add(tuple(box for _, box in rig.shell.canvas.layers))
    assert len(looks) == 1 if still else len(looks) > 10


@pytest.mark.parametrize("language", languages())
def test_every_award_fits_the_smallest_card(home, language):
    with rigged(home, language=language) as rig:
        canvas, card = rig.shell.canvas, FRect(0, 0, 446, 150)
        kinds = [found[1] for key in lines_of("en") if (found := re.fullmatch(r"award\.(\w+)", key))]
        timed = ("fastest", "sneakiest", "escape", "steady", "flash", "whisker", "quicker")
        for kind in kinds:
            canvas.written = []
            canvas.begin()
            award_cards.draw_award(
                canvas, card, Player("Cleo", 0, "pad"), Award(kind, 888, kind in timed), True
            )
            for line in canvas.written:
                picture, box = canvas.layers[line.layer]
                assert line.squeeze >= 0.85 and not line.cut, line
                assert canvas.pixels(card).contains(picture.get_bounding_rect(128).move(box[:2])), line


def test_the_podium_of_nine_shows_places_and_one_award_at_a_time_with_the_rest_a_press_away(rig):
    session = table_of_bots(rig, USUAL_NAMES, 9, "party", 0)
    session.hurry(10**6)
    rig.until(lambda: rig.showing == "Results")
    titles = [rig.shell.words(f"award.{award.kind}") for award in awards([session.story])]
    brought_on = []
    rig.wait(2500)
    for _ in range(9):
        lines = [line.text for line in rig.written()]
        assert len(lines) <= 38
        assert {*USUAL_NAMES[:9], *map(str, session.story.places().values())} <= set(lines)
        (title,) = set(lines) & set(titles)
        brought_on.append(title)
        rig.wait(4000, 1000)
    assert sorted(brought_on) == sorted(titles)
    choose(rig, "more")
    assert set(titles) <= {line.text for line in rig.written()}


def test_classic_s_podium_shows_everybody_s_letters_and_each_guest_their_own_key(rig):
    rig.start(rig.setup(["keys1", "keys2", "bot"], deck="fast", word="SPO"))
    session = finish(rig)
    rig.wait(3000)
    lines = [line.text for line in rig.written()]
    spelt = ["SPO"[:count] for count in session.game.match.letters if count]
    assert sorted(line for line in lines if line in ("S", "SP", "SPO")) == sorted(spelt)
    assert {"D", "N"} <= set(lines)
    rig.tap("d")
    assert "D" not in [line.text for line in rig.written()]
    assert "Waiting for Berry" in rig.text()


def test_a_best_moment_slows_the_dive_and_invites_nobody(rig):
    finished(rig, word="SP")
    choose(rig, "moments")
    scene = rig.scene
    start, end = scene.moments[0].dive
    rig.until(lambda: scene.playback.match.now >= start, most=30_000)
    began = rig.shell.now
    while scene.playback.match.now < end:
        assert "Take a spoon!" not in rig.text()
        rig.wait(100)
    assert rig.shell.now - began > 2 * (end - start)


@pytest.mark.parametrize("seats", [8, 9, 10])
def test_third_place_is_on_the_podium_whoever_ties_below(seats):
    placed = stands_by_place({seat: min(seat + 1, 5) for seat in range(seats)})
    assert {stand.seat for stand in placed if stand.block.bottom < FLOOR} == {0, 1, 2}


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_each_team_s_average_keeps_clear_of_the_next_emblem(rig, teams):
    canvas = rig.shell.canvas
    canvas.begin()
    canvas.written = []
    draw_teams_and_queue(canvas, dict.fromkeys(range(teams), 14.8), [], [], False)
    figures, canvas.written = [line.layer for line in canvas.written if line.text == "14.8"], None
    boxes = [canvas.layers[layer + step] for layer in figures for step in (-1, 0)]
    inks = [picture.get_bounding_rect().move(box[:2]) for picture, box in boxes]
    assert len(inks) == 2 * teams
    gaps = [after.left - figure.right for figure, after in zip(inks[1::2], inks[2::2], strict=False)]
    assert min(gaps) >= 6 * canvas.scale
