"""How the duel looks: a feint gives nothing away, and the signal is never late."""

import pygame
import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.scenes.match import pause
from spoons_desktop.scenes.pace import Pace
from spoons_desktop.view.board import beats, coach, score, verdict
from spoons_desktop.view.render import cache
from tests.rules.party import ODD, TIMINGS
from tests.view.flashing import assert_no_flashing, brightness
from tools.assets.gallery_duel import begin, grab, until_the_signal
from tools.harness.rig import rigged


def caught(rig, **options):
    session = begin(rig, **options)
    grab(session, 0)
    grab(session, 1, 400)
    return session


def words_on(rig):
    return [line.text for line in rig.written()]


def test_a_feint_looks_like_a_reach_until_it_snaps_back(home):
    films = []
    with rigged(home, (480, 270)) as rig:
        for feint in (False, True):
            session = begin(rig, hidden=True)
            if feint:
                session.game.match.round.line.places[0].hand[:] = cards(ODD)
            grab(session, 0)
            films.append([])
            for ms in (0, 150, TIMINGS.feint - 151, 1):
                session.advance(ms, [])
                films[-1].append((pygame.image.tobytes(rig.picture(), "RGB"), rig.scene.pace))
    assert [reach == feint for reach, feint in zip(*films, strict=True)] == [True, True, True, False]
    assert {pace for _, pace in films[0]} == {Pace.RACE}


def test_in_a_sneak_only_the_spoon_moves(home):
    frames = []
    with rigged(home, (480, 270)) as rig:
        for presses in (False, True):
            session = begin(rig)
            grab(session, 0, button=Button.SNEAK) if presses else session.advance(1, [])
            session.advance(900, [])
            rig.picture()
            frames.append({box for _, box in rig.shell.canvas.layers})
    assert len(frames[0] - frames[1]) == len(frames[1] - frames[0]) == 1


@pytest.mark.parametrize("winner", [0, 1])
def test_the_signal_needs_no_new_picture_and_shows_each_players_key(home, winner):
    with rigged(home, (960, 540)) as rig:
        session = caught(rig)
        for _ in range(TIMINGS.tug_soonest // 17):
            session.advance(17, [])
            rig.picture()
        assert "Wait…" in words_on(rig) and rig.scene.pace is Pace.RACE
        until_the_signal(session)
        known = set(cache._store.pictures)
        assert {"Pull!", "D", "N"} <= set(words_on(rig))
        assert set(cache._store.pictures) <= known
        grab(session, winner, 200)
        session.advance(900, [])
        name = session.story.roster.players[winner].name
        places = {line.text: pygame.Rect(rig.shell.canvas.layers[line.layer][1]) for line in rig.written()}
        won, middle = places[f"{name} has it!"], 960 / 2
        assert won.right < middle if places[name].centerx < middle else won.left > middle


def test_the_wait_stands_still_with_reduced_motion(rig):
    rig.shell.settings.reduced_motion = True
    session, frames = caught(rig), set()
    session.advance(300, [])
    for _ in range(5):
        session.advance(130, [])
        rig.written()
        frames.add(tuple(box for _, box in rig.shell.canvas.layers))
    assert len(frames) == 1


def test_a_duel_does_not_flash_however_it_is_mashed(home):
    with rigged(home, (480, 270)) as rig:
        session, frames = begin(rig), []
        duel = session.game.match.round.duel
        for frame in range(170):
            pressing = {0: [0], 10: [1]}.get(frame, [0, 1] if duel.tug and duel.tug.signalled else [])
            session.advance(33, [])
            for seat in pressing:
                grab(session, seat, 0)
            frames.append(brightness(rig))
        assert session.story.current.tug
    assert_no_flashing(frames)


def feinting(rig):
    """Starts a duel in which nobody has a four, and in which seat 1 has just feinted."""
    session = begin(rig)
    session.game.match.round.line.places[0].hand[:] = cards("3C 4D 8H JS")
    grab(session, 1)
    session.advance(TIMINGS.feint, [])
    return session


def test_a_feint_is_no_fumble_and_a_lock_that_has_grown_says_so(rig):
    session, said = feinting(rig), []
    for _ in range(3):
        said += [word for word in words_on(rig) if word.startswith(("Feint", "Fumble", "Again"))]
        grab(session, 1, TIMINGS.fumble_lock + 100)
        session.advance(TIMINGS.feint, [])
    assert said == ["Feint!", "Feint!", rig.shell.words("table.again", time=rig.shell.words.seconds(4000, 0))]


def test_a_feint_that_works_scores_at_once_and_only_once(rig):
    session = feinting(rig)
    match, finish = session.game.match, session.story.current
    assert "Fooled!" not in words_on(rig) and words_on(rig).count("0") == 2
    grab(session, 0)
    assert {"Fooled!", "Fooled you! +1"} <= set(words_on(rig)) and words_on(rig).count("0") == 1
    match.round.line.places[1].hand[:] = cards("AS AH AD AC")
    grab(session, 1)
    session.advance(TIMINGS.reach + 1, [])
    assert (score.standings(match, finish).points, score.gain(match, finish, 1)) == ((0, 1), 3)
    session.advance(beats.points_land(match), [])
    assert score.standings(match, finish).points == (0, 4)


def test_the_pause_shows_a_feint_s_point_as_the_table_does(rig):
    grab(feinting(rig), 0)
    rig.tap("escape")
    assert rig.showing == "Pause"
    assert rig.shell.words("table.points", points=1) in words_on(rig)


def test_the_verdict_shows_the_four_that_lost_the_tug_and_explains_its_edge(rig, monkeypatch):
    session, hands = begin(rig), []
    match, place = session.game.match, session.game.match.round.line.places[0]
    place.hand[:], place.face_up = cards("KS KH KD 2C"), cards("KC")[0]
    grab(session, 0)
    grab(session, 1, 400)
    until_the_signal(session)
    grab(session, 1, 200)
    grab(session, 0, 150)
    session.advance(match.round.decided_at + beats.points_land(match) + 600 - match.now, [])
    monkeypatch.setattr(
        verdict, "_draw_hand", lambda canvas, foot, match, hand, height: hands.append(set(hand))
    )
    assert "off for the four" in rig.text()
    assert set(cards("KS KH KD KC")) in hands


def test_players_who_only_keep_are_told_to_pass(rig):
    rig.shell.settings.tips.remove("pass")
    session = begin(rig)
    session.game.match.round.line.places[0].hand[:] = cards("3C 4D 8H JS")
    for button, told in ((Button.PASS, False), (Button.KEEP, True)):
        for _ in range(6):
            rig.until(lambda: session.game.match.round.line.places[0].face_up, 5000)
            session.advance(1, [Command(0, button), Command(1, Button.PASS)])
        assert ("keep them all" in rig.text()) is told


@pytest.mark.parametrize("seat", [0, 1])
def test_a_long_taunt_keeps_clear_of_the_coach(home, monkeypatch, seat):
    with rigged(home, (480, 270), "fr") as rig:
        session = begin(rig)
        match = session.game.match
        match.round.line.places[0].hand[:] = cards(ODD)
        grab(session, seat)
        session.advance(TIMINGS.feint + 50, [])
        canvas, covered = rig.shell.canvas, []
        monkeypatch.setattr(canvas, "cover", covered.append)
        assert rig.shell.words("duel.feint") in words_on(rig)
        bubble = covered[-1]  # It is drawn last.
        assert not bubble.colliderect(coach.beside_the_plate(rig.stage.view.layout(canvas, match).caption))


def test_only_the_third_player_is_said_to_end_the_duel(rig):
    begin(rig)
    for told in (True, False):
        rig.shell.notices.waiting.clear()
        rig.shell.reception.join(Device("keys3" if told else "keys4"))
        notice = rig.shell.words.explain(rig.shell.notices.waiting[0])
        assert "By mistake?" in notice and ("ends the duel" in notice) is told


def test_a_notice_leaves_the_pause_s_instructions_in_view(rig):
    begin(rig)
    rig.tap("escape")
    assert rig.showing == "Pause" and rig.scene.notice_spot().bottom <= pause._NEWS.top
