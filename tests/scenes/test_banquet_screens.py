"""What a banquet's screens tell a host who has never seen one, and how its list takes the keys."""

from dataclasses import replace

import pytest

from spoons_desktop.play.banquet_state import Result
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.banquet.leaders import SHOWN, SHOWN_BEFORE_THE_FINAL
from spoons_desktop.series.hand_over import SKIPS_AFTER
from spoons_desktop.view.banquet.leaders import SETTLED
from spoons_desktop.view.results import scoreboards
from tools.harness.banqueting import claim, hand_round, open_list, play_heat, press

NAMES = ["Ada", "Bo", "Cleo", "Dev", "Eve"]
KEYS = "keys1", "keys2", "keys3"


def with_results(rig, worths, forms=(100,) * 5, heats=2):
    """Opens a list for three devices, on which every guest has had the same result in so many heats."""
    open_list(rig, NAMES, 3)
    state = rig.series.state
    heat = [Result(g.guest_id, *result) for g, *result in zip(state.guests, worths, forms, strict=True)]
    rig.series.saved.state = replace(state, heat=heats + 1, results=[heat] * heats)


def names(rig):
    return [guest.name for guest in rig.series.state.guests]


@pytest.mark.parametrize(
    ("worths", "forms", "reason", "shown"),
    [
        ((100, 55, 55, 55, 10), (150, 120, 90, 101, 40), "higher white number", [240, 202, 180]),
        ((100, 55, 55, 55, 10), (150, 120, 90, 90, 40), "drawn by lot", [240, 180, 180]),
        ((100, 55, 55, 40, 10), (150, 120, 90, 90, 40), "", []),
    ],
)
def test_the_last_standings_say_what_broke_a_tie_for_the_final(rig, worths, forms, reason, shown):
    with_results(rig, worths, forms)
    rig.go(routes.Leaders(rig.series))
    rig.wait(SHOWN_BEFORE_THE_FINAL - 1000, 300)
    text = rig.text()
    assert ("A tie on 110" in text) == bool(reason) and reason in text
    assert [row.form for row in rig.scene.rows if row.form] == shown and all(str(n) in text for n in shown)
    rig.wait(1500, 300)
    assert rig.showing == "HandOver" and "four of a kind" not in rig.text()


@pytest.mark.parametrize(("wakes", "seats"), [(True, 3), (False, 2)])
def test_the_final_waits_a_while_for_a_gamepad_that_fell_asleep_before_it(rig, wakes, seats):
    pads = [rig.plug() for _ in range(3)]
    with_results(rig, (100, 70, 55, 40, 10))
    rig.unplug(pads.pop())
    rig.go(routes.HandOver(rig.series))
    for pad, guest in zip(pads, list(rig.scene.roll.up), strict=True):
        claim(rig, pad, guest)
    rig.wait(SKIPS_AFTER - 1000, 500)
    assert rig.showing == "HandOver" and "Wake it for Cleo." in rig.text()
    if wakes:
        pad = rig.plug()
        assert "Calling Cleo!" in rig.text()
        claim(rig, pad, rig.scene.roll.up[-1])
    rig.until(lambda: rig.showing != "HandOver", most=6000, step=250)
    assert [player.name for player in rig.session.game.setup.players] == NAMES[:seats]


def test_a_sleeping_gamepad_does_not_move_the_cut_in_the_standings(rig):
    pads = [rig.plug() for _ in range(3)]
    with_results(rig, (100, 70, 55, 55, 10))
    rig.unplug(pads[0])
    rig.go(routes.Leaders(rig.series))
    rig.wait(SETTLED, 300)
    assert "A tie on 110" in rig.text()


def test_the_first_standings_put_nobody_on_the_stage_who_has_not_earned_it(rig):
    with_results(rig, (10, 40, 55, 70, 100), heats=1)
    rig.go(routes.Leaders(rig.series))
    assert [row.place_before for row in rig.scene.rows] == [0, 1, 2, 3, 4]


def test_the_finalists_are_announced_only_once_they_have_moved_to_their_places(rig):
    with_results(rig, (100, 55, 55, 40, 10))
    rig.go(routes.Leaders(rig.series))
    assert "The finalists!" not in rig.text()
    rig.wait(SETTLED, 300)
    assert "The finalists!" in rig.text()


def test_a_guest_who_has_gone_home_is_labelled_and_earlier_standings_stay_short(rig):
    with_results(rig, (100, 55, 55, 55, 55), heats=1)
    rig.steer_to("guest0")
    rig.tap("delete")
    assert names(rig) == NAMES and rig.text().count("Gone home") == 1
    rig.go(routes.Leaders(rig.series))
    rig.wait(SHOWN - 1000, 300)
    assert rig.text().count("Gone home") == 1 and "A tie" not in rig.text()
    rig.wait(1500, 300)
    assert rig.showing == "HandOver"


def test_delete_cuts_the_list_and_the_focus_stays_on_the_cards(rig):
    open_list(rig, NAMES)
    rig.select("guest4", "leave")
    assert rig.scene.menu.focus == "guest3"
    rig.tap("backspace")
    rig.steer_to("guest0")
    rig.tap("delete")
    assert names(rig) == ["Bo", "Cleo"]
    rig.type("Al")
    rig.steer_to("guest0")
    rig.tap("backspace")
    assert names(rig) == ["Bo", "Cleo"] and rig.scene.field.text == "A"
    rig.tap("backspace", "delete", "delete", "delete")
    assert names(rig) == []


@pytest.mark.parametrize("key", ["down", "return"])
def test_start_is_one_press_from_the_count_of_controllers(rig, key):
    open_list(rig, NAMES, 3)
    rig.tap(key)
    assert (rig.scene.menu.focus, rig.series.devices.usable) == ("start", 3)


def test_newcomers_are_told_the_goal_and_markers_on_one_face_all_show(rig):
    open_list(rig, NAMES, 2)
    rig.select("start")
    for by in (*KEYS, "keys4"):
        press(rig, by, Button.PASS)
    text = rig.text()
    assert "Get four of a kind, then dive for a spoon!" in text
    assert all(f"Keys {number}" in text for number in range(1, 5))


def test_the_pause_says_when_the_guest_list_can_be_changed(rig):
    open_list(rig, NAMES, 3)
    rig.select("start")
    hand_round(rig, KEYS)
    rig.tap("escape")
    assert "guest list" in rig.text()


def test_the_tally_shows_guests_with_one_character_in_their_hats(rig, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        rig.shell.canvas.__class__, "put", lambda _, picture, *__, **___: drawn.append(picture)
    )
    scoreboards.draw_tally(rig.shell.canvas, [(0, "", 1), (0, "", 1)])
    alike = set(drawn)
    scoreboards.draw_tally(rig.shell.canvas, [(0, "", 1), (0, "wizard", 1)])
    assert len(set(drawn) - alike) == 1


def win_the_final(rig, worths=(100, 55, 55, 40, 10)):
    with_results(rig, worths)
    rig.go(routes.HandOver(rig.series))
    hand_round(rig, KEYS)
    play_heat(rig)
    rig.wait(1000)


@pytest.mark.parametrize(("last", "places"), [(10, [4, 5]), (40, [4, 4])])
def test_guests_with_equal_totals_share_a_place_at_the_ceremony(rig, last, places):
    win_the_final(rig, (100, 55, 55, 40, last))
    assert [place for _, place in rig.scene.others[2:]] == places


def test_the_ceremony_names_the_awards_and_keeps_notices_off_its_buttons(rig):
    win_the_final(rig)
    assert "Awards" in rig.text()
    assert rig.scene.notice_spot().collidelist([item.rect for item in rig.scene.items()]) == -1


def test_the_awards_keep_notices_off_their_buttons(rig):
    win_the_final(rig)
    rig.select("more")
    assert rig.scene.notice_spot().collidelist([item.rect for item in rig.scene.items()]) == -1


def test_the_ways_to_look_back_say_that_they_cover_the_final(rig):
    win_the_final(rig)
    rig.select("more")
    labels = {item.key: item.label for item in rig.scene.items()}
    assert all("final" in labels[key] for key in ("moments", "charts", "watch"))
