"""What new users press in the lobby, from a fresh title screen, and how little it shows."""

import pygame
import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes.lobby import layout
from spoons_desktop.series.catalogue import CHOICES
from spoons_desktop.view.render.palette import GOLD
from tests.scenes.helpers import choose, focus
from tests.scenes.phone_room import PhoneRoom
from tools.harness.rig import rigged
from tools.harness.virtual_pad import DOWN, EAST, LEFT, RIGHT


def seated(rig):
    return [guest.device.control for guest in rig.shell.guests.seated]


def lines(rig):
    return [line.text for line in rig.written()]


def nine(rig):
    rig.tap("d", "n", "p", "right")
    for _ in range(5):
        rig.press(rig.plug(), EAST)
    rig.wait(1500)


@pytest.mark.parametrize("steps", ["", "right", "right right", "left", "right down up"])
def test_the_game_that_the_lobby_names_is_what_starts(rig, steps):
    rig.tap("return", *steps.split(), "return", "d", "n")
    (shown,) = [game for game in CHOICES if rig.shell.words(f"mode.{game}") in lines(rig)]
    rig.tap("d", "n")
    rig.until(lambda: rig.showing != "Lobby", most=4000)
    assert rig.showing == ("GuestList" if shown == "banquet" else "Table")
    assert (rig.series.name if rig.series.fixed_rules else rig.scene.match.terms.options.mode) == shown


def test_a_guest_on_the_arrows_has_all_four_and_the_host_is_shown_tab(rig):
    rig.tap("return", "d", "right")
    assert "Character, name, help" in rig.text() and "Change mode" not in rig.text()
    rig.tap("up")
    assert [editor.guest.device.control for editor in rig.scene.editors] == ["keys4"]
    rig.tap("escape")
    assert "Tab Menu" in rig.text()
    rig.tap("tab", "return")
    assert rig.showing == "Games"


def test_a_pad_that_wanders_into_the_menu_is_shown_the_way_out_and_leaves_start_lit(rig):
    rig.tap("return", "d")
    rig.press(pad := rig.plug(), EAST)
    assert "Leave the menu" not in rig.text()
    rig.press(pad, DOWN, DOWN)
    assert focus(rig).startswith("seat") and "Leave the menu" in rig.text()
    rig.press(pad, EAST)
    assert focus(rig) == "start" and "Leave the menu" not in rig.text()
    assert "Waiting for" in rig.text()


def test_the_arrows_steer_an_open_menu_and_nobody_is_removed_unasked(rig):
    rig.tap("return", "d", "n", "w", "down", "right")
    assert (rig.shell.guests.seated[0].help, seated(rig)) == (Help.LITTLE, ["keys1", "keys2"])
    rig.select("go")
    assert "Is Mango leaving the table?" in rig.text()
    rig.tap("return", "return")
    assert (seated(rig), rig.scene.editors) == (["keys1", "keys2"], [])


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_steering_to_start_and_past_it_seats_nobody(rig, device):
    pad = rig.plug()
    rig.tap("return", "d")
    for key, button in (("left", LEFT), ("left", LEFT), *[("right", RIGHT)] * 4):
        rig.tap(key) if device == "keys" else rig.press(pad, button)
        rig.wait(300)
    assert (focus(rig), seated(rig)) == ("start", ["keys1"])


def test_enter_enter_starts_nothing_and_the_next_guests_sit_down(rig):
    rig.tap("return", "return", "return")
    assert "press a button shown on the chair" in rig.text()
    rig.tap("d", "p")
    assert (rig.showing, seated(rig)) == ("Lobby", ["keys1", "keys3"])


def test_the_free_seat_adds_no_bot(rig):
    rig.tap("return", "return")
    for _ in range(2):
        rig.click(rig.scene.chairs.spares[0].face)
    assert seated(rig) == ["mouse"]


def test_no_run_of_a_child_s_own_keys_takes_the_keyboard_or_holds_the_room_for_long(rig):
    rig.tap("return", "d", "n", "w", "d")
    for _ in range(3):
        assert not rig.scene.typing
        rig.tap("s", "d", "d")
    rig.tap("n", "p")
    assert seated(rig) == ["keys1", "keys2", "keys3"]
    rig.wait(12_500)
    assert rig.scene.editors == []


def test_with_eight_of_nine_ready_the_last_is_named(rig):
    nine(rig)
    rig.tap("d", "p", "right")
    for pad in rig.pads:
        rig.press(pad, EAST)
    assert "Waiting for Berry" in rig.text()
    assert lines(rig).count("Ready?") == 1 and "N" in lines(rig)


def test_two_people_in_classic_are_offered_the_duel_until_a_third_sits_down(rig):
    rig.tap("return", "d", "n")
    assert "Switch on Duel" in rig.text() and "Duel" in lines(rig)
    choose(rig, "bot")
    assert seated(rig) == ["keys1", "keys2", "bot"]
    assert "Duel" not in rig.text()


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("on_phones", [0, 5, 9])
def test_nine_guests_have_a_prompt_each_and_one_place_to_join_in_forty_pieces_of_text(
    home, language, on_phones
):
    with rigged(home, (640, 360), language) as rig:
        rig.tap("return", "return")
        if on_phones:
            room = PhoneRoom(rig)
            for _ in range(on_phones):
                room.join()
            rig.tap(*("d", "n", "p", "right")[: 9 - on_phones])
        else:
            nine(rig)
        for guest in rig.shell.guests.seated:
            guest.wins = 2
        shown, words = lines(rig), rig.shell.words
        assert len(rig.shell.guests.seated) == 9
        assert len(shown) <= 40
        assert (shown.count(words("lobby.when_ready")), shown.count(words("lobby.join"))) == (9, 1)


@pytest.mark.parametrize("steps", [[], ["tab"], ["tab", "tab"], ["w"]], ids=" ".join)
def test_only_what_a_guest_should_press_is_yellow(home, steps):
    with rigged(home, (1920, 1080)) as rig:
        rig.tap("return", "d", "n", "p", *steps)
        rig.shell.guests.join(Device("bot")).colour = 4
        rig.wait(1500)
        yellow, room = pygame.mask.from_threshold(rig.picture(), GOLD, (4, 4, 4)), rig.scene.chairs
        prompts = [*(place.line(0) for place in room.places.values()), room.spares[0].figure.inflate(80, 0)]
        patches = [part for part in yellow.get_bounding_rects() if part.width * part.height > 300]
        emblems = [layout.GAME]
        assert len([part for part in patches if part.collidelist(prompts) >= 0]) >= 3
        assert [part for part in patches if part.collidelist(prompts + emblems) < 0] == []
