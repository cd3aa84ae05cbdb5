"""Seats, scores and wins stay with the people who earned them, whatever their devices do."""

import pygame
import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.switchboard import Claim, Sit, Stand
from spoons_desktop.guests import evening
from spoons_desktop.play.hats import HATS
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.routes import Page
from tests.scenes.helpers import choose, play_until
from tests.scenes.phone_room import PhoneRoom
from tests.scenes.test_cup import SHOW, begin, on_to_the_next, play, scores, whole_cup
from tools.harness.rig import rigged
from tools.harness.virtual_pad import EAST, SOUTH, WEST


def cup_on_pads(rig, count=3):
    pads = [rig.plug() for _ in range(count)]
    rig.go(Page.LOBBY)
    for pad in pads:
        rig.press(pad, EAST)
    begin(rig)
    return pads


def swap_for_new_pads(rig, pads):
    for pad in pads:
        rig.unplug(pad)
    rig.wait(1000)
    return [rig.plug() for _ in pads]


def test_after_three_pads_sleep_between_courses_each_guest_claims_their_own_seat(rig):
    pads = cup_on_pads(rig)
    leader, second, last = play(rig).by_seat
    pads = swap_for_new_pads(rig, pads)
    rig.wait(SHOW)
    assert "Kiwi, wake your gamepad" in rig.text()
    rig.press(pads[0], WEST, SOUTH, EAST, EAST)
    assert rig.showing == "RollCall", "trying the buttons takes nobody's seat"
    assert all(name in rig.text() for name in ("Mango", "Berry", "Somebody new"))
    rig.answer_roll_call(pads[0], last)
    rig.press(pads[1], EAST)
    rig.answer_roll_call(pads[1], leader)
    rig.press(pads[2], EAST)
    assert [guest.device.pad for guest in (last, leader, second)] == [pad.id for pad in pads]
    assert on_to_the_next(rig, lambda: rig.press(pads[0], WEST)).cup.scores == (3, 2, 1)


def test_after_a_relaunch_between_courses_there_is_a_roll_call_too(home):
    with rigged(home, (640, 360)) as rig:
        cup_on_pads(rig)
        play(rig)
    with rigged(home, (640, 360)) as rig:
        pad = rig.plug()
        choose(rig, "resume")
        rig.until(lambda: rig.showing == "Standings")
        rig.wait(1000)
        rig.press(pad, EAST)
        rig.answer_roll_call(pad, rig.session.by_seat[2])
        assert [guest.device.pad for guest in rig.session.by_seat] == [None, None, pad.id]


@pytest.mark.parametrize("wins", [0, 2])
def test_the_lobby_asks_whose_a_pad_is_and_lets_it_be_somebody_new(rig, wins):
    pads = [rig.plug(), rig.plug()]
    rig.press(pads[0], EAST)
    rig.press(pads[1], EAST)
    first, second = rig.shell.guests.seated
    first.wins = wins
    pads = swap_for_new_pads(rig, pads)
    assert set(rig.scene.chairs.places) == {first, second}, "they stay in view, faintly"
    rig.press(pads[0], EAST)
    rig.answer_roll_call(pads[0], None)
    rig.press(pads[1], EAST)
    rig.answer_roll_call(pads[1], second)
    newcomer = rig.shell.guests.at(Device("pad", pads[0].id))
    assert (newcomer.wins, set(rig.shell.guests.seated), rig.showing) == (0, {newcomer, second}, "Lobby")


def test_a_roll_call_waits_until_no_cards_are_in_play_and_closes_if_nobody_answers(rig):
    pads = [rig.plug(), rig.plug()]
    session = rig.start(rig.setup(["pad", "pad", "keys1"]))
    for guest in session.by_seat[:2]:
        session.changes.lend(guest)
    rig.press(swap_for_new_pads(rig, pads)[0], EAST)
    assert (rig.showing, session.paused) == ("Table", False)
    play_until(session, lambda: session.story.finishes)
    rig.wait()
    assert rig.showing == "RollCall"
    rig.wait(24_000)
    assert (rig.showing, session.paused, len(session.seating.minded())) == ("Table", False, 2)


@pytest.mark.parametrize("screen", ["Tour", "TourPlayers"])
def test_a_pad_that_wakes_on_the_tour_is_still_one_player(rig, screen):
    pad = rig.plug()
    rig.select("tour", by=pad)
    if screen == "TourPlayers":
        choose(rig, "players")
    (pad,) = swap_for_new_pads(rig, [pad])
    rig.press(pad, EAST)
    assert (rig.showing, [guest.device.pad for guest in rig.shell.guests.people()]) == (screen, [pad.id])


def test_a_stray_key_between_courses_is_withdrawn(rig):
    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(1000)
    rig.tap("right")
    phantom = rig.shell.guests.seated[-1]
    assert on_to_the_next(rig).seats == 4
    session = rig.session
    seat = session.by_seat.index(phantom)
    play_until(session, lambda: seat in session.game.match.left, but=[seat])
    assert phantom not in rig.shell.guests.seated
    assert len(session.story.finishes) <= 3


def test_joining_between_courses_can_be_taken_back(rig):
    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(1000)
    rig.tap("right")
    assert "By mistake?" in rig.text()
    rig.tap("up")
    assert on_to_the_next(rig).seats == 3


def test_a_click_that_joins_is_taken_back_with_the_button_that_the_notice_names(rig):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3"], mode="party"))
    rig.click(rig.stage.view.layout(rig.shell.canvas, session.game.match).middle.center)
    assert rig.shell.guests.at(Device("mouse"))
    assert "the right mouse button" in rig.shell.words.explain(rig.shell.notices.waiting[0])
    rig.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=(5, 5))
    rig.wait()
    assert not rig.shell.guests.at(Device("mouse"))


def test_a_seat_that_only_a_bot_played_wins_no_cup_crown_or_hat(rig):
    begin(rig, "d", "n", "p")
    absent = rig.shell.guests.seated[0]
    for course in range(3):
        session = rig.session
        session.changes.lend(absent)
        while not session.game.match.over:  # The others only pass, and never reach for a spoon.
            rig.tap("b", "o")
            session.advance(400, [])
            if session.game.match.round.scramble.begun:
                rig.tap("n")
        rig.until(lambda: rig.showing == "Standings")
        if course < 2:
            on_to_the_next(rig)
    rig.until(lambda: rig.showing == "Results")
    assert session.story.carried[0] == max(session.story.carried)
    assert 0 not in session.story.champions
    assert (absent.wins, absent.cups, absent.headwear) == (0, 0, "")


def test_a_newcomer_leaves_the_teams_and_their_scores_alone(rig):
    rig.shell.settings.teams = rig.shell.guests.teams = 3
    pad = rig.plug()
    rig.tap("d", "n", "p", "right")
    for guest, team in zip(rig.shell.guests.seated, (0, 0, 1, 1), strict=True):
        guest.team = team
    begin(rig)
    play(rig)
    on_to_the_next(rig)
    play(rig)
    rig.wait(1000)
    rig.press(pad, EAST)
    terms = on_to_the_next(rig)
    assert (terms.teams, terms.cup.scores) == ((0, 0, 1, 1, 0), (4, 4, 2, 2, 4))


@pytest.mark.parametrize("back", ["in the course", "between courses", "a course later"])
def test_last_place_gains_nothing_by_leaving_and_coming_back(rig, back):
    begin(rig, "d", "n", "p")
    play(rig)
    on_to_the_next(rig)
    session = rig.session
    play_until(session, lambda: len(session.story.finishes) == 2, but=[2], passing=[2])
    points = session.story.score(2)
    session.changes.leave(session.by_seat[2])
    if back == "in the course":
        rig.tap("p")
        play_until(session, lambda: not session.seating.arriving)
        assert (session.story.score(2), session.game.match.mode.carried) == (points, [3, 2, 1])
        assert points < min(session.story.score(0), session.story.score(1))
        return
    play(rig, last=1)
    if back == "between courses":
        rig.wait(1000)
        rig.tap("p")
    on_to_the_next(rig)
    if back == "between courses":
        assert scores(rig)["keys3" if "keys3" in scores(rig) else "keys4"] == 1
    else:
        rig.tap("p")
        play_until(rig.session, lambda: not rig.session.seating.arriving)
        assert rig.session.game.match.mode.carried[2] == 1


def champion_on_a_phone(rig, name):
    room = PhoneRoom(rig)
    phone = room.join(name)
    begin(rig, "d", "n")
    whole_cup(rig)
    assert room.guest(phone).crowned
    return room, phone, room.guest(phone)


@pytest.mark.parametrize(("name", "same_person"), [("Bob", False), ("", False), ("ann", True)])
def test_a_friend_on_the_champion_s_phone_is_a_new_guest(rig, name, same_person):
    room, phone, champion = champion_on_a_phone(rig, "Ann")
    rig.go(Page.LOBBY)
    room.ask(Stand(phone))
    room.ask(Sit(phone, name, champion.colour))
    assert (room.guest(phone) is champion, room.guest(phone).crowned) == (same_person, same_person)
    assert (champion.crowned, champion.wins) == (True, 3)


@pytest.mark.parametrize("on_a_phone", [False, True])
def test_a_champion_with_no_name_keeps_the_crown_for_days(home, monkeypatch, on_a_phone):
    with rigged(home, (640, 360)) as rig:
        if on_a_phone:
            champion_on_a_phone(rig, "")
        else:
            begin(rig, "d", "n", "p")
            whole_cup(rig)
    monkeypatch.setattr(evening, "_LASTS", -1)
    with rigged(home, (640, 360)) as rig:  # The next day, others play without them.
        rig.shell.settings.phones.tokens = {}
        rig.shell.evening.rules.choose("party")
        rig.tap("n", "p", "return")
        assert rig.showing == "Table"
    with rigged(home, (640, 360)) as rig:
        rig.go(Page.LOBBY)
        if on_a_phone:
            room = PhoneRoom(rig)
            phone = room.scan()
            room.ask(Claim(phone, room.view(phone)["claims"][0]["guest"]))
        else:
            rig.tap("d")
        assert [(guest.crowned, guest.wins) for guest in rig.shell.guests.people()] == [(True, 0)]


def test_a_hat_is_worn_against_bots_too(rig):
    rig.tap("d", "escape")
    rig.shell.guests.seated[0].hat = HATS[0]
    rig.select("solo", "start")
    assert rig.session.game.setup.players[0].hat == HATS[0]


def test_a_guest_has_one_name_on_every_screen_after_a_change_of_language(rig):
    session = rig.start(rig.setup(["keys1", "keys2"]))
    rig.tap("escape")
    rig.shell.system.set_language("fr")
    assert "Myrtille" in rig.text()
    choose(rig, "resume")
    assert "Myrtille" in rig.text() and "Berry" not in rig.text()
    rig.until(lambda: not session.paused)
    assert session.story.roster.players[1].name == "Myrtille"


def test_a_match_against_bots_leaves_a_kept_cup_on_the_title(rig):
    begin(rig, "d", "n", "p")
    play(rig)
    rig.go(Page.SOLO)
    choose(rig, "start")
    rig.go(Page.TITLE)
    assert "Continue the cup" in rig.text() and "Continue match" in rig.text()
    choose(rig, "resume_other")
    rig.until(lambda: rig.showing == "Standings")


@pytest.mark.parametrize("screen", [Page.TITLE, Page.LOBBY])
def test_after_a_relaunch_a_phone_continues_the_cup(home, screen):
    with rigged(home, (640, 360)) as rig:
        phone = PhoneRoom(rig).join("Ann")
        begin(rig, "d", "n")
        cup = play(rig).game.setup.terms.cup
    with rigged(home, (640, 360)) as rig:
        rig.go(Page.LOBBY)
        room = PhoneRoom(rig)
        room.awake.add(phone)
        rig.wait(500)
        rig.go(screen)
        rig.wait(100)
        assert room.view(phone)["unfinished"]
        room.press(phone, Button.GRAB)
        rig.until(lambda: rig.showing == "Standings", most=1000)
        assert rig.series.course == cup


def test_the_awards_and_the_replay_after_a_cup_cover_all_its_courses(rig):
    rig.shell.evening.rules.override(tricks=False)  # Their awards would displace the one for keeping.
    begin(rig, "d", "n", "p")
    whole_cup(rig)
    assert [match.setup.terms.cup.course for match in rig.series.history()] == [1, 2, 3]
    choose(rig, "more")
    keeps = [story.figures[2].keeps for story in rig.series.stories()]
    assert all(keeps) and f"Kept {sum(keeps)} cards" in rig.text()
