"""Guests join late, walk away, come back, change their name or device, queue and leave."""

from dataclasses import replace

import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage import records
from tests.scenes.helpers import choose, finish, focus, play_until, recorded
from tools.assets.gallery_tables import named
from tools.harness.hands import best_press
from tools.harness.rig import rigged
from tools.harness.virtual_pad import DOWN, EAST, RIGHT, SOUTH, START


def play_without(session, absent, holds):
    match = session.game.match
    while not holds():
        assert match.now < 600_000
        seats = [seat for seat in session.seating if seat not in absent]
        session.advance(120, [press for seat in seats if (press := best_press(match, seat))])


def next_deal(session):
    round_ = session.game.match.round
    play_until(session, lambda: session.game.match.round is not round_)


def at_seat(rig, index, *keys):
    rig.tap("escape")
    for key in (f"seat{index}", *keys):
        choose(rig, key)


def play_on(rig):
    while rig.showing != "Table":
        rig.tap("escape")
    rig.wait(2100)


def checked(session):
    return records.load(session.scorekeeper.recorders[0].path)


def test_a_late_guest_is_told_their_team(rig):
    setup = rig.setup(["keys1", "keys2", "bot"], mode="party")
    session = rig.start(replace(setup, terms=replace(setup.terms, teams=(0, 1, 0))))
    rig.tap("p")
    assert "Lemon, of the Moons, is in from the next deal." in rig.text()
    next_deal(session)
    assert session.game.match.terms.teams[3] == 1


def test_a_guest_who_comes_while_the_room_is_shown_is_told_when_they_play(rig):
    rig.shell.transitions = True
    session = rig.start(rig.setup(["keys1", "keys2"]), play=False)
    rig.tap("p")
    assert not session.started
    assert "Kiwi is in from the next deal." in rig.shell.words.explain(rig.shell.notices.waiting[0])


def test_a_late_guest_is_told_stops_nobody_and_starts_level_with_last_place(rig):
    session = rig.start(rig.setup(["keys1", "keys2"], word="SPO"))
    match = session.game.match
    play_until(session, lambda: match.round_number == 2 and match.round.phase is Phase.PLAY)
    rig.tap("p")
    assert "Kiwi is in from the next deal." in rig.text()
    assert (rig.showing, match.terms.seats, recorded(session, "pause")) == ("Table", 2, [])
    next_deal(session)
    assert match.letters[2] == max(match.letters[:2]) > 0
    assert session.seating[2] == Device("keys3")
    finish(rig)
    assert "Kiwi" in rig.text()
    assert checked(session).match.letters == match.letters
    choose(rig, "watch")
    for _ in range(3):
        choose(rig, "next")
    assert "Kiwi" in rig.text()


def test_at_a_full_table_a_late_guest_replaces_the_worst_placed_bot(rig):
    session = rig.start(rig.setup(["keys1", "keys2", *["bot"] * 11]))
    session.game.match.letters[5] = 3
    rig.tap("p")
    next_deal(session)
    assert (session.game.controls[5], session.game.match.terms.seats) == ("keys3", 13)
    assert 5 not in session.game.bots


def test_a_guest_who_is_seated_from_the_queue_is_told_their_own_key_to_withdraw(rig):
    for _ in range(13):
        rig.plug()
    session = rig.start(rig.setup(["pad"] * 13, mode="party"))
    rig.tap("d")
    session.changes.leave(session.by_seat[4])
    notices = [rig.shell.words.explain(notice) for notice in rig.shell.notices.waiting]
    assert any(notice.endswith("By mistake? Press W.") for notice in notices)


def test_at_a_table_full_of_people_they_queue_and_last_place_gives_way(rig):
    for _ in range(13):
        rig.plug()
    rig.start(rig.setup(["pad"] * 13, word="S", deck="fast"))
    rig.tap("d")
    assert "number 1" in rig.text()
    session = finish(rig)
    last = session.by_seat[rig.session.story.ranking()[-1]]
    choose(rig, "rematch")
    assert last not in rig.session.by_seat
    assert Device("keys1") in rig.session.seating.values()


def test_a_stray_grab_on_free_keys_does_not_haunt_the_table(rig):
    session = rig.start(rig.setup(["keys1", "keys2"]))
    rig.tap("p")
    play_without(session, {2}, lambda: session.game.match.left)
    assert [guest.device.control for guest in rig.shell.guests.seated] == ["keys1", "keys2"]


def test_a_thumb_on_the_d_pad_seats_nobody_but_the_pause_screen_can(rig):
    pad = rig.plug()
    session = rig.start(rig.setup(["pad", "keys1"]))
    rig.press(pad, RIGHT)
    assert recorded(session, "join") == []
    rig.tap("escape")
    choose(rig, "add")
    rig.press(pad, RIGHT)
    assert [line["control"] for line in recorded(session, "join")] == ["pad:left"]


@pytest.mark.parametrize("auto_pass", [True, False])
def test_a_bot_minds_the_seat_of_a_guest_who_walks_away_until_they_press(rig, auto_pass):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3"], auto_pass=auto_pass))
    match = session.game.match
    play_without(session, {2}, lambda: 2 in session.game.bots)
    assert match.round.phase is Phase.COUNT_IN
    assert match.now >= 20_000
    assert match.letters[2] <= 2
    assert "Away: press to come back" in rig.text()
    session.advance(2100, [])
    rig.tap("p")
    assert (session.game.bots, session.paused, recorded(session, "fumble", "pause")) == ({}, False, [])
    assert [line["control"] for line in recorded(session, "handover")] == ["bot", "keys3"]
    assert checked(session).match.letters == match.letters


def test_two_who_walk_away_do_not_leave_the_last_spoon_lying(rig):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3"]))
    play_without(session, {1, 2}, lambda: session.game.match.round_number == 2)
    assert set(session.game.bots) == {1, 2}


def test_nobody_is_minded_when_nobody_else_is_pressing(rig):
    session = rig.start(rig.setup(["keys1", "bot", "bot"]))
    play_without(session, {0}, lambda: session.game.match.round_number == 4)
    assert recorded(session, "handover") == []


def test_a_guest_leaves_with_no_round_spoilt_and_their_keys_are_free_for_somebody_new(rig):
    session = rig.start(named(rig.setup(["keys1", "keys2", "keys3"], word="SPO"), ["Ada", "Bo", "Cy"]))
    match = session.game.match
    at_seat(rig, 1, "leave")
    assert focus(rig) == "back"
    choose(rig, "leave")
    play_on(rig)
    next_deal(session)
    assert (match.still_in(), match.round_number, recorded(session, "redeal")) == ([0, 2], 2, [])
    rig.tap("n")
    next_deal(session)
    assert (match.still_in(), session.by_seat[1].name) == ([0, 1, 2], "")
    finish(rig)
    assert set(rig.shell.library.statistics.careers()) == {"Ada", "Cy"}


@pytest.mark.parametrize(("leaver", "lit"), [(0, "seat0"), (1, "resume"), (2, "seat1")])
def test_the_pause_s_highlight_never_slides_onto_another_guest(rig, leaver, lit):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3", "keys4"]))
    at_seat(rig, 1, "back")
    assert focus(rig) == "seat1"
    rig.shell.reception.leave(session.by_seat[leaver])
    rig.wait()
    assert focus(rig) == lit


def test_the_last_one_left_wins(rig):
    session = rig.start(rig.setup(["keys1", "keys2"]))
    at_seat(rig, 0, "leave", "leave")
    play_on(rig)
    finish(rig)
    assert checked(session).match.winner == 1
    choose(rig, "rematch")
    assert sorted(rig.session.game.controls) == ["bot", "keys2"]


def test_a_guest_is_renamed_and_changes_device_in_a_pause(rig):
    pad = rig.plug()
    session = rig.start(rig.setup(["keys1", "keys2"], word="SP"))
    at_seat(rig, 0, "rename")
    rig.type("Berry")
    rig.tap("return")
    choose(rig, "device")
    rig.tap("n")
    assert rig.showing == "SeatMenu", "those keys are somebody else's"
    rig.press(pad, EAST)
    play_on(rig)
    assert dict(session.seating) == {0: Device("pad", pad.id), 1: Device("keys2")}
    assert [player.name for player in session.game.roster.players] == ["Berry", "Berry 2"]
    finish(rig)
    assert list(rig.shell.library.statistics.careers()) == ["Berry"]


def test_who_came_and_went_survives_a_relaunch(home):
    with rigged(home) as rig:
        session = rig.start(rig.setup(["keys1", "keys2", "bot"], word="SPO"))
        at_seat(rig, 1, "leave", "leave")
        play_on(rig)
        next_deal(session)
        rig.tap("p", "right")
    with rigged(home) as rig:
        choose(rig, "resume")
        rig.tap("d")
        rig.wait(100)
        session = rig.session
        assert session.game.controls == ["keys1", "keys3", "bot", "keys4"]
        assert checked(finish(rig)).match.over


def test_the_tally_survives_a_relaunch_but_not_the_night(home, monkeypatch):
    with rigged(home) as rig:
        rig.tap("d", "n")
        for key in ("word", "word", "start"):
            choose(rig, key)
        wins = [guest.wins for guest in finish(rig).by_seat]
    for hours, wanted in ((0, wins), (20, [0, 0])):
        with monkeypatch.context() as patch:
            patch.setattr("spoons_desktop.guests.evening._LASTS", 8 * 3600 - hours * 3600)
            with rigged(home) as rig:
                rig.tap("n", "d")
                assert [guest.wins for guest in rig.shell.guests.seated] == wanted


def test_a_pad_lost_after_the_last_verdict_does_not_cost_the_win(rig):
    pads = [rig.plug(), rig.plug()]
    session = rig.start(named(rig.setup(["pad", "pad"], word="S"), ["Ada", "Bo"]))
    play_until(session, lambda: session.game.match.settled)
    (winner,) = session.game.match.still_in()
    rig.unplug(pads[winner])
    rig.until(lambda: rig.showing == "Results", most=10_000)
    assert rig.shell.library.statistics.careers()[["Ada", "Bo"][winner]].wins == 1


def test_a_void_round_counts_for_nothing(rig):
    session = rig.start(rig.setup(["keys1", "keys2"], deck="fast"))
    rig.tap("d")
    assert rig.session.story.figures[0].fumbles == 1
    session.advance(21_000, [])
    assert (rig.session.story.redeals, rig.session.story.figures[0].fumbles) == (1, 0)


def test_enter_works_the_menu_that_is_lit_and_only_one_is(rig):
    rig.tap("d", "n", "p", "w")
    rig.select("type")
    assert (rig.showing, rig.scene.typing) == ("Lobby", True)


def test_enter_enter_after_continue_gives_nothing_away(home):
    with rigged(home) as rig:
        rig.select("solo", "start")
        rig.wait(3000)
    with rigged(home) as rig:
        rig.tap("return")
        rig.tap("return", "return", "return")
        rig.wait(3000)
        assert (rig.showing, len(rig.session.game.bots)) == ("Table", 3)


def test_quitting_once_a_spoon_has_gone_does_not_save_the_round(home):
    with rigged(home) as rig:
        session = rig.start(rig.setup(["keys1", "bot", "bot", "bot"]))
        scramble = session.game.match.round.scramble
        while not scramble.begun:
            session.advance(20, [Command(0, Button.PASS)])
        left_at = session.game.match.now
    with rigged(home) as rig:
        rig.tap("return")  # Continue
        rig.wait(1000)
        rig.tap("d")  # The guest shows that they are here.
        rig.until(lambda: rig.session.started)
        match = rig.session.game.match
        while rig.session.paused:  # The count-in takes no presses.
            rig.tap("d")
            rig.wait(100)
        rig.until(lambda: match.round.phase is Phase.VERDICT, step=10)
        assert (rig.session.story.redeals, match.letters) == (0, [1, 0, 0, 0])
        assert sorted(match.round.scramble.holders.values())[1] - left_at < 100  # No bot reacts so fast.
    assert records.load(next(home.glob("records/*.jsonl"))).match.letters == [1, 0, 0, 0]


def test_enter_gives_away_no_seat_whose_pad_has_gone(rig):
    pad = rig.plug()
    session = rig.start(rig.setup(["pad", "bot"]))
    rig.unplug(pad)
    rig.tap("return", "return")
    assert (rig.showing, session.game.controls) == ("Pause", ["pad", "bot"])


def test_the_pass_that_shortens_a_verdict_skips_no_match(rig):
    pad = rig.plug()
    session = rig.start(rig.setup(["pad", "bot", "bot", "bot"], word="S", strict=True))
    rig.press(pad, EAST)
    for _ in range(30):
        rig.press(pad, SOUTH)
        rig.wait(200)
    assert (session.game.match.round_number, session.skipping) == (2, False)
    rig.wait(900)
    rig.press(pad, SOUTH)
    rig.until(lambda: rig.showing == "Results", most=1000, step=1)


def test_taking_a_seat_back_stops_a_skip(rig):
    session = rig.start(rig.setup(["keys1", "bot", "bot"]))
    at_seat(rig, 0, "bot")
    choose(rig, "skip")
    rig.wait(2300, 1)
    assert session.game.match.round_number > 1
    rig.tap("s")
    reached = session.game.match.round_number
    rig.wait(1000, 1)
    assert (session.game.match.round_number, session.game.controls[0]) == (reached, "keys1")


def test_a_lone_player_s_seat_goes_to_the_first_device_that_they_press(rig):
    choose(rig, "solo")
    choose(rig, "start")
    session = rig.session
    rig.tap("s")
    assert list(session.seating.values()) == [Device("keys1")]
    rig.tap("b")
    assert list(session.seating.values()) == [Device("keys1")]


def test_a_pad_with_no_seat_cannot_pause_resume_leave_or_restart_the_match(rig):
    stranger = rig.plug()
    rig.start(rig.setup(["keys1", "keys2"], word="S"))
    rig.press(stranger, START)
    assert rig.showing == "Table"
    rig.tap("escape")
    rig.wait(1000)
    rig.press(stranger, START, SOUTH, DOWN, DOWN, SOUTH)
    assert (rig.showing, focus(rig)) == ("Pause", "resume")
    play_on(rig)
    finish(rig)
    rig.wait(1000)
    rig.press(stranger, START, SOUTH)
    assert rig.showing == "Results"


def test_presses_left_over_from_a_practice_round_do_nothing_in_the_lobby(rig):
    rig.tap("d", "n")
    choose(rig, "practice")
    session = rig.session
    play_until(session, lambda: session.game.match.over)
    rig.wait()
    rig.tap("a", "w", "g")
    assert (rig.showing, rig.scene.editors, len(rig.shell.guests.seated)) == ("Lobby", [], 2)


def test_a_word_from_the_command_line_is_never_saved(home):
    with rigged(home) as rig:
        rig.shell.evening.rules.override(word="ZAP")
        rig.tap("f8")
        rig.go(Page.HOUSE_RULES)
        choose(rig, "strict")
        assert "ZAP" in rig.text()
    with rigged(home) as rig:
        assert (rig.shell.settings.rules.word, rig.shell.settings.rules.strict) == ("SPOONS", True)


def test_starting_before_the_last_table_is_back_costs_it_no_name_or_colour(home):
    with rigged(home) as rig:
        rig.tap("d", "n", "p")
        rig.shell.guests.seated[1].name = "Ada"
        before = [(guest.name, guest.colour) for guest in rig.shell.guests.seated]
        choose(rig, "start")
    for _ in range(2):
        with rigged(home) as rig:
            rig.go(Page.LOBBY)
            rig.tap("return")
    with rigged(home) as rig:
        rig.tap("n")
        guest = rig.shell.guests.at(Device("keys2"))
        assert (guest.name, guest.colour) == before[1]
