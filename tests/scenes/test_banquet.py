"""A banquet in the real game, from its guest list to its trophy."""

import shutil
from collections import Counter
from contextlib import ExitStack

import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import Help, Options
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.tricks.events import Debut
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.series.banquet import Banquet
from spoons_desktop.series.hand_over import SKIPS_AFTER
from tests.scenes.phone_room import PhoneRoom
from tools.harness.banqueting import claim, hand_round, open_list, play_heat, press, skip_coaching
from tools.harness.rig import rigged
from tools.harness.virtual_pad import DOWN, EAST, RIGHT, START, UP

NAMES = "Ada", "Bo", "Cleo", "Dev", "Eve"
KEYS = "keys1", "keys2", "keys3"


def call_first_heat(rig, names=NAMES, devices=3):
    open_list(rig, names, devices)
    rig.select("start")
    return rig.scene.roll


def test_one_press_adds_a_guest_and_one_brings_last_times_back(rig):
    open_list(rig, ["Ada", "ada"])
    assert [guest.name for guest in rig.series.state.guests] == ["Ada"]
    rig.tap("escape")  # It clears the name that was refused.
    rig.select("start")
    assert rig.showing == "GuestList"
    rig.steer_to("add")
    rig.tap(*["return"] * 40)
    listed = rig.series.state.guests
    assert len(listed) == 32 and "The list is full" in rig.text()
    rig.select("back", "start", "again")
    assert rig.series.state.guests == listed


def test_those_in_the_lobby_are_on_the_list_with_their_help(rig):
    rig.shell.evening.rules.choose("banquet")
    rig.go(Page.LOBBY)
    rig.tap("d", "n", "p")
    rig.shell.guests.seated[1].help = Help.LOT
    seated = [(guest.id, guest.help) for guest in rig.shell.guests.seated]
    rig.select("start")
    assert [(guest.guest_id, guest.strength) for guest in rig.series.state.guests] == seated
    assert rig.series.devices.usable == 3
    rig.select("add", "bot")
    assert "5 guests: about" in rig.text()


def test_a_first_press_claims_nobody_and_a_wrong_claim_is_undone(rig):
    roll = call_first_heat(rig)
    press(rig, "keys1", Button.GRAB)
    assert not roll.here
    claim(rig, "keys1", roll.up[2])
    press(rig, "keys1", Button.PICK)
    assert not roll.here and not rig.shell.guests.at(Device("keys1"))
    for by, guest in zip(KEYS, roll.up[::-1], strict=True):
        claim(rig, by, guest)
    hand_round(rig, KEYS)
    seats = [(player.guest_id, player.control) for player in rig.session.game.setup.players]
    assert seats == [(guest.id, by) for guest, by in zip(roll.up, KEYS[::-1], strict=True)]


@pytest.mark.parametrize(("presses", "waits"), [((Button.GRAB,), 3000), ((), 9000)])
def test_the_warm_up_holds_nobody_up_for_long(rig, presses, waits):
    roll = call_first_heat(rig)
    for by, guest in zip(KEYS, roll.up, strict=True):
        claim(rig, by, guest)
    rig.wait(500)
    for button, then in ((Button.KEEP, Button.PASS), (Button.PASS, Button.KEEP), (Button.KEEP, Button.GRAB)):
        press(rig, "keys1", button)
        assert roll.warming[roll.up[0]] is then
    began = rig.ms
    for by in KEYS:
        for button in presses:
            press(rig, by, button)
    rig.until(lambda: rig.showing == "Table")
    assert rig.ms - began == pytest.approx(waits, abs=600)


def test_a_guest_who_does_not_come_is_skipped_and_plays_later(rig):
    roll = call_first_heat(rig, [*NAMES, "Flo"])
    *prompt, slow = roll.up
    rig.wait(2 * SKIPS_AFTER, 1000)
    assert slow in roll.up  # Nobody has come, so the room may be taking a break.
    for by, guest in zip(KEYS, prompt, strict=False):
        claim(rig, by, guest)
    rig.wait(SKIPS_AFTER - 1000, 1000)
    assert slow in roll.up
    rig.wait(1500)
    assert slow not in roll.up and list(roll.here) == prompt and len(roll.missing) == 1
    assert sum(slow.id in heat for heat in rig.series.state.plan) == 2
    (stand_in,) = roll.missing
    rig.tap("return", "space", "return")  # A guest is trying the keys.
    assert stand_in in roll.up
    rig.wait(1000)
    rig.select("skip")
    assert stand_in not in roll.up


def test_a_host_with_only_a_pad_can_skip_a_guest(rig):
    call_first_heat(rig)
    pad, state = rig.plug(), rig.series.state
    absent = state.entrant(state.plan[0][0])
    rig.press(pad, START)
    rig.select(f"guest{state.guests.index(absent)}", "skip", "start", by=pad)
    assert absent.guest_id not in [guest.id for guest in rig.scene.roll.up]


def test_guests_keep_their_phones_and_nobody_else_can_claim_them(rig):
    room = PhoneRoom(rig)
    rig.go(Page.LOBBY)
    phones = [room.join("Pia")]
    open_list(rig, NAMES[:3], 3)
    phones.append(room.join("Quin"))
    rig.select("start")
    for _ in range(2):
        rig.until(lambda: rig.showing == "HandOver", step=250)
        roll = rig.scene.roll
        for _ in range(len(roll.up)):
            press(rig, "keys1", Button.PASS)
            assert not roll.markers[Device("keys1")].device.is_remote
        for phone in phones:
            room.press(phone, Button.GRAB)
        hand_round(rig, KEYS)
        on_phones = {guest.name: guest.device.phone for guest in rig.session.by_seat if guest.device.phone}
        assert on_phones == dict(zip(("Pia", "Quin"), phones, strict=True))
        play_heat(rig)


def test_heats_follow_the_gamepads_and_keep_those_who_have_come(rig):
    pads = [rig.plug() for _ in range(3)]
    roll = call_first_heat(rig, [""] * 12)
    for pad, guest in zip(pads, came := list(roll.up), strict=True):
        claim(rig, pad, guest)
    rig.unplug(pads[0])
    assert roll.up == list(roll.here) == came[1:]
    for _ in range(2):
        rig.press(rig.plug(), EAST)
    assert len(roll.up) == 4 and list(roll.here) == came[1:]


@pytest.mark.parametrize("seed", range(3))
def test_a_gamepad_that_sleeps_and_wakes_costs_nobody_their_turn(rig, seed):
    pads = [rig.plug() for _ in range(4)]
    rig.shell.next_seed = lambda: seed
    roll = call_first_heat(rig, [""] * 12, 4)
    called = list(roll.up)
    rig.unplug(pads[0])
    (without,) = set(called) - set(roll.up)
    assert f"Wake it for {rig.scene.name_of(without)}." in rig.text()
    rig.plug()
    assert roll.up == called


def test_a_spare_device_takes_no_seat_in_a_heat_and_a_late_guest_joins_after_it(rig):
    call_first_heat(rig)
    hand_round(rig, KEYS)
    rig.press(rig.plug(), EAST)
    assert rig.showing == "Table" and len(rig.shell.guests.everyone()) == 5
    assert not rig.session.seating.arriving
    rig.until(lambda: "go on the list" in rig.text(), most=5000, step=250)
    play_heat(rig)
    rig.wait(1000)
    played = rig.series.state.entrant(rig.series.state.results[0][0].guest_id)
    rig.select("list", "add", f"guest{rig.series.state.guests.index(played)}", "leave", "start")
    state = rig.series.state
    places = Counter(guest for heat in state.plan for guest in heat)
    assert (places[state.guests[-1].guest_id], places[played.guest_id]) == (2, 0)


def test_the_command_lines_bots_play_a_banquet_by_themselves(rig):
    banquet = Banquet(rig.shell)
    banquet.begin_with(NAMES, ["keys1", "bot", "bot:sharp"], Options(mode="party", tricks=True))
    rig.go(routes.to_stop(banquet.next_stop(), banquet))
    hand_round(rig, KEYS)
    setup = rig.session.game.setup
    assert [player.control for player in setup.players] == ["keys1", "bot", "bot:sharp"]
    assert setup.terms.options.tricks and {player.name for player in setup.players} < set(NAMES)


def test_half_a_pad_claims_a_face_only_when_it_is_asked_for(rig):
    pad = rig.plug()
    roll = call_first_heat(rig)
    claim(rig, pad, roll.up[0])
    rig.press(pad, RIGHT, RIGHT)
    assert list(roll.here) == roll.up[:1] and "Share a pad" in rig.text()
    rig.press(pad, UP, DOWN, RIGHT)
    hand_round(rig, KEYS)
    assert [player.control for player in rig.session.game.setup.players] == ["pad", "keys1", "pad:left"]
    rig.until(lambda: rig.scene.match.round.phase is Phase.PLAY, step=200)
    rig.press(pad, RIGHT)
    assert [figures.fumbles for figures in rig.session.story.figures] == [0, 0, 1]


@pytest.mark.long
def test_each_guest_is_coached_for_their_first_duel_and_meets_every_trick_in_their_first_heat(rig):
    call_first_heat(rig, devices=2)
    played, coached = set(), []
    while rig.showing != "Ceremony":
        rig.until(lambda: rig.showing == "HandOver", step=250)
        up = rig.scene.roll.up
        for by, guest in zip(KEYS, up, strict=False):
            claim(rig, by, guest)
        rig.until(lambda: rig.showing != "HandOver", step=250)
        coached.append(rig.showing == "CoachedRound")
        assert coached[-1] == (not played >= set(up))
        played |= set(up)
        skip_coaching(rig)
        play_heat(rig)
        debuts = [event.name for event in rig.session.events if isinstance(event, Debut)]
        assert debuts == ["pie", "pinch", "chilli"] * coached[-1]
    assert set(coached) == {True, False}


@pytest.mark.long
def test_every_guest_gets_an_award_for_all_their_matches(rig):
    pads, stories = [rig.plug() for _ in range(7)], []
    call_first_heat(rig, [""] * 14, 7)
    while rig.showing != "Ceremony":
        rig.until(lambda: rig.showing == "HandOver", step=250)
        hand_round(rig, pads)
        play_heat(rig)
        stories.append(rig.session.story)
    fours = Counter()
    for story in stories:
        for player, figures in zip(story.roster.players, story.figures, strict=True):
            fours[player.guest_id] += figures.first_fours
    rig.wait(1000)
    rig.select("more")
    first, second = rig.scene.pages
    assert [player.guest_id for player, _ in (*first, *second)] == [g.guest_id for g in rig.series.ranking()]
    counted = {p.guest_id: a.value for p, a in (*first, *second) if a.kind in ("collector", "square")}
    assert counted and counted.items() <= fours.items()
    rig.select("page")
    assert all(player.name in rig.text() for player, _ in second)


class Room:
    """Keeps the game open in one folder, across kills."""

    def __init__(self, home):
        self.home, self.stack = home, ExitStack()
        self.rig = self.stack.enter_context(rigged(home, (640, 360)))

    def kill(self):
        shutil.copytree(self.home, copy := self.home.with_name("killed"))
        self.stack.close()
        shutil.rmtree(self.home)
        copy.rename(self.home)
        self.rig = self.stack.enter_context(rigged(self.home, (640, 360)))
        return self.rig

    def kill_and_continue(self, by=("resume",)):
        before = self.rig.series.state
        self.kill().select(*by)
        assert self.rig.series.state == before
        return self.rig


@pytest.mark.long
@pytest.mark.parametrize("by", [("resume",), ("replays", "resume0")])
def test_a_kill_on_any_screen_loses_nothing_and_the_banquet_counts_once(home, by):
    room = Room(home)
    with room.stack:
        open_list(room.rig, NAMES, 3)
        room.kill_and_continue().select("start")
        room.kill_and_continue().select("start")
        rig = room.rig
        while rig.showing != "Ceremony":
            rig.until(lambda rig=rig: rig.showing == "HandOver", step=300)
            hand_round(rig, KEYS)
            rig.wait(4000)
            rig = room.kill_and_continue(by)
            rig.wait(1000)
            rig.select("resume")
            rig.until(lambda rig=rig: not rig.session.paused)
            play_heat(rig)
            showing = rig.showing
            rig = room.kill_and_continue(("resume",) if showing == "Ceremony" else by)
            assert rig.showing == showing
        library, champion = rig.shell.library, rig.scene.champion.name
        finalists = {player.name for player in rig.session.game.setup.players}
        rig.wait(1000)
        rig.select("more")
        (page,) = rig.scene.pages
        assert page[0][0].name == champion and sorted(player.name for player, _ in page) == sorted(NAMES)
        rig.select("back", "done")
        careers = library.statistics.careers()
        assert {name: careers[name].matches for name in NAMES} == {n: 2 + (n in finalists) for n in NAMES}
        assert sum(career.wins for career in careers.values()) == 5
        assert [[winner.name for winner in cup.champions] for cup in library.trophies.cups()] == [[champion]]
        crowned = [(guest.name, guest.cups) for guest in rig.shell.guests.everyone() if guest.crowned]
        assert crowned == [(champion, 1)]
        assert "Continue" not in rig.text()
        rig.select("replays")
        assert len(library.entries()) == 1 and f"{champion} wins the banquet!" in rig.text()
        rig.select("watch0")
        assert rig.showing == "Replay"
