"""Pads of every shape, as SDL's virtual pads."""

import json
import os
import random

import pytest

from spoons_desktop.controls import pad_codes, pad_layout
from spoons_desktop.controls.inputs import Device, Nav
from spoons_desktop.controls.pad_codes import UNBOUND
from spoons_desktop.rules.commands import BUTTONS
from spoons_desktop.scenes.routes import Page
from tests.controls.pad_hands import END, heard, jobs, plug, push, sweep, tap
from tools.harness.rig import rigged
from tools.harness.virtual_pad import EAST, SOUTH, START, Shape

KEEP, PASS, GRAB, PICK = BUTTONS
USUAL = "a:b0,b:b1,x:b2,y:b3,guide:b5,start:b6,leftx:a0,lefty:a1,lefttrigger:a2"
NO_WEST = Shape(
    1,
    12,
    2,
    1,
    "a:b0,b:b1,+rightx:b2,+righty:b3,-rightx:b4,-righty:b5,leftshoulder:b6,rightshoulder:b7,lefttrigger:b8,"
    "start:b11,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1",
)
RETRO, SENSOR, PEDALS = Shape(2, 8, 2), Shape(3, 0, 3), Shape(4, 6, 4, 2)
XBOX, DUALSENSE = Shape(5, 8, 3, 0, USUAL), Shape(6, 8, 3, 0, USUAL)


def bound(rig, pad, *codes):
    opened = rig.shell.reader.pads[pad.id]
    for index, code in enumerate(codes):
        opened.bind(index, code)
    return opened


def test_a_pad_with_no_west_button_keeps_with_a_shoulder_and_shows_it(rig):
    pad = plug(rig, NO_WEST)
    assert jobs(tap(rig, pad, 6, 0, 1, 7)) == [("pad", button) for button in BUTTONS]
    assert rig.shell.reader.glyph(Device("pad", pad.id), KEEP) == "L1"


def test_a_pad_with_no_south_or_east_still_works_menus(rig):
    pad = plug(rig, Shape(7, 3, mapping="x:b0,y:b1,leftshoulder:b2"))
    meanings = {(stroke.button, stroke.nav) for stroke in tap(rig, pad, 0, 1, 2)}
    assert meanings == {(KEEP, Nav.ERASE), (PASS, Nav.OK), (GRAB, Nav.BACK)}


def test_any_three_controls_play_and_none_has_two_jobs():
    rng, controls = random.Random(1), sorted({c for cs in pad_codes.BY_NAME.values() for c in cs})
    controls.remove(pad_codes.HOME)  # the system's own
    for _ in range(3000):
        has = frozenset(rng.sample(controls, rng.randrange(12)))
        layout = pad_layout.choose(has, True)
        used = [code for code in layout if code != UNBOUND]
        assert len(set(used)) == len(used)
        assert has.issuperset(used)
        assert bool(pad_layout.missing(layout)) == (len(has) < 3)
        assert pad_layout.choose(has, True, layout) == layout


def test_buttons_that_a_mapping_leaves_out_are_asked_for(rig):
    pad = plug(rig, Shape(8, 3, mapping="a:b0"))
    assert rig.shell.reader.pads[pad.id].missing == [KEEP, GRAB]
    rig.press(pad, 0)
    assert rig.showing == "NewPad"
    rig.press(pad, 2, 0, 1)
    assert rig.showing == "Title"
    assert jobs(tap(rig, pad, 2, 0, 1)) == [("pad", KEEP), ("pad", PASS), ("pad", GRAB)]


def test_a_pad_with_two_buttons_is_told_why_it_cannot_play(rig):
    rig.press(plug(rig, Shape(9, 2)), 0)
    assert rig.showing == "Title"
    assert "too few buttons" in rig.text()


def test_an_unknown_pad_whose_d_pad_is_two_axes_can_be_shared(rig):
    pad = plug(rig, RETRO)
    rig.press(pad, 0, 0, 1, 2, 3, 7)
    strokes = sweep(rig, pad, 0, -1, 0, 1, 0) + sweep(rig, pad, 1, 1, 0, -1, 0)
    assert jobs(strokes) == [("pad:left", button) for button in (KEEP, GRAB, PASS, PICK)]
    rig.go(Page.LOBBY)
    rig.press(pad, 2)
    rig.scene.share_pad(rig.shell.reception.spare_half(rig.shell.guests.seated[0]))
    assert [guest.device for guest in rig.shell.guests.seated] == [("pad", pad.id), ("pad:left", pad.id)]


def test_pick_and_pause_can_be_skipped(rig):
    pad = plug(rig, RETRO)
    rig.press(pad, 0, 0, 1, 2)
    assert "Grab again" in rig.text()
    rig.press(pad, 2)
    opened = rig.shell.reader.pads[pad.id]
    assert (rig.showing, opened.ready, opened.layout[:4]) == ("Title", True, [0, 1, 2, UNBOUND])


def test_a_trigger_a_stick_and_a_second_hat_are_bound_by_pressing_and_remembered(home):
    with rigged(home) as rig:
        pad = plug(rig, PEDALS, [(2, -END)])
        rig.press(pad, 0)
        push(rig, pad, 2, 0, 1, 0, -1)
        push(rig, pad, 3, 1, 0)
        for directions in (2, 0, 2):
            pad.hat(directions, 1)
            rig.wait(20)
        assert rig.showing == "Title"
    with rigged(home) as rig:
        pad = plug(rig, PEDALS, [(2, -END)])
        strokes = sweep(rig, pad, 2, 1, -1) + sweep(rig, pad, 3, 1, 0)
        pad.hat(2, 1)
        assert jobs(strokes + heard(rig)) == [("pad", KEEP), ("pad", PASS), ("pad", GRAB)]


def test_the_controls_screen_binds_a_trigger(rig):
    pad = plug(rig, XBOX, [(2, -END)])
    rig.go(Page.CONTROLS)
    rig.select("pad.2")
    push(rig, pad, 2, 1, -1)
    assert rig.shell.reader.glyph(Device("pad", pad.id), GRAB) == "L2"
    assert not rig.shell.reader.pads[pad.id].capturing


@pytest.mark.parametrize(("shape", "rest"), [(XBOX, -1), (XBOX, 0), (PEDALS, -1), (PEDALS, 0)])
def test_a_trigger_presses_once_in_the_poll_of_a_button_and_never_at_rest(rig, shape, rest):
    pad = plug(rig, shape, [(2, rest * END)])
    bound(rig, pad, 2, 0, pad_codes.L2 if shape.mapping else pad_codes.axis_code(2, True))
    for _ in range(2):
        assert sweep(rig, pad, 2, rest + 0.1, rest + 0.25, rest) == []
        pad.set(0, True)
        assert set(jobs(sweep(rig, pad, 2, 1))) == {("pad", PASS), ("pad", GRAB)}
        assert rig.shell.reader.holding(Device("pad", pad.id), GRAB)
        pad.set(0, False)
        assert sweep(rig, pad, 2, 0.7, 0.5, 0.9, 0.2, rest) == []
        assert not rig.shell.reader.holding(Device("pad", pad.id), GRAB)


@pytest.mark.parametrize(("first", "rest"), [(-1, -1), (1, 1), (0, -1)])
def test_an_unknown_trigger_s_resting_end_is_never_captured(rig, first, rest):
    pad = plug(rig, PEDALS, [(2, first * END)])
    rig.shell.reader.pads[pad.id].capturing = True
    pull = [rest * share for share in (1, 0.6, 0, -1, 0, 0.8, 1)]
    assert [s.code for s in sweep(rig, pad, 2, *pull, *pull)] == [pad_codes.axis_code(2, rest < 0)] * 2


@pytest.mark.parametrize("shape", [XBOX, RETRO])
def test_a_stick_held_at_plug_in_or_drifting_presses_nothing(rig, shape):
    pad = plug(rig, shape, [(0, END)])
    rng = random.Random(2)
    assert sweep(rig, pad, 0, 0.9, 1, *(rng.uniform(-0.6, 0.6) for _ in range(300)), 0) == []
    assert jobs(sweep(rig, pad, 0, 0.7, 0.6, 0.7, 0.4, 1)) == [("pad:left", GRAB)]


def test_a_tilt_sensor_is_no_pad(rig):
    sensor = plug(rig, SENSOR)
    assert sweep(rig, sensor, 1, 0, 1, 0, -1) == []
    assert rig.shell.reader.pads == {}


def test_pads_that_return_in_the_other_order_keep_their_seats(rig):
    pads = plug(rig, XBOX), plug(rig, DUALSENSE)
    session = rig.start(rig.setup(["pad", "pad"]))
    for pad in pads:
        rig.unplug(pad)
    for seat, shape in ((1, DUALSENSE), (0, XBOX)):
        pad = plug(rig, shape)
        rig.press(pad, EAST)
        assert session.seating[seat] == ("pad", pad.id)


@pytest.mark.parametrize("lag", [-10, 0, 20, 60])
@pytest.mark.parametrize("copy_shape", [Shape(10, 8, mapping="a:b1,b:b0,x:b3,y:b2"), RETRO])
def test_a_copy_with_other_buttons_that_appears_late_and_lags_is_not_heard(rig, copy_shape, lag):
    pad = plug(rig, XBOX)
    tap(rig, pad, SOUTH)
    copy, strokes = plug(rig, copy_shape), []
    for button in (EAST, SOUTH, EAST):
        for down in (True, False):
            for each in (pad, copy) if lag >= 0 else (copy, pad):
                each.set(button, down)
                strokes += heard(rig, abs(lag))
            strokes += heard(rig)
    assert [stroke.pad for stroke in strokes] == [pad.id] * 3


def test_a_copy_stays_one_through_presses_that_only_it_reports(rig):
    pad, copy, strokes = plug(rig, XBOX), plug(rig, DUALSENSE), []
    for _ in range(2):
        for down in (True, False):
            pad.set(EAST, down)
            copy.set(EAST, down)
            strokes += heard(rig)
    if strokes[0].pad == copy.id:  # nothing says which of two in one poll is the original
        pad, copy = copy, pad
    strokes += tap(rig, copy, 5, 5, 5, START)
    assert [stroke.pad for stroke in strokes] == [pad.id] * 2
    assert Device("pad", copy.id) not in rig.shell.reader.devices()


@pytest.mark.parametrize("allowed", [True, False])
def test_a_pad_has_had_its_first_rumble_before_the_race(rig, allowed):
    rig.shell.settings.rumble = allowed
    pad = plug(rig, XBOX)
    rig.start(rig.setup(["pad", "bot"]), play=False)
    assert len([strength for strength in pad.rumbles if strength]) == allowed


def test_bluetooth_rumble_is_off_until_chosen_and_then_remembered(home, monkeypatch):
    hint = "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE"
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if "RUMBLE" not in k})
    with rigged(home) as rig:
        assert hint not in os.environ
        rig.plug()
        rig.go(Page.CONTROLS)
        rig.select("bluetooth_rumble")
        assert os.environ.pop(hint) == "1"
    with rigged(home):
        assert os.environ[hint] == "1"


def test_a_layout_saved_by_the_release_is_kept_and_its_gaps_filled(home):
    with rigged(home) as rig:
        guid = plug(rig, NO_WEST).guid
    saved = {"format": "spoons-settings", "version": 1, "pads": {guid: [2, 1, 0, 3, 13, 12, 14, 11, 6]}}
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps(saved))
    with rigged(home) as rig:
        assert jobs(tap(rig, plug(rig, NO_WEST), 6, 1, 0)) == [("pad", KEEP), ("pad", PASS), ("pad", GRAB)]
        assert rig.shell.settings.pads == saved["pads"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_pads_that_return_to_the_lobby_bring_back_their_own_guests(rig, order):
    shapes, guest_list = (XBOX, DUALSENSE), rig.shell.guests
    pads = [plug(rig, shape) for shape in shapes]
    rig.go(Page.LOBBY)
    for pad in pads:
        rig.press(pad, EAST)
    guests = guest_list.people()
    for pad in pads:
        rig.unplug(pad)
    for index in order:
        pad = plug(rig, shapes[index])
        rig.press(pad, EAST)
        assert guest_list.at(Device("pad", pad.id)) is guests[index]


@pytest.mark.parametrize("mapped", [True, False])
def test_however_a_pad_is_bound_a_menu_names_a_control_that_does_the_job(rig, mapped):
    rig.plug(mapped=mapped)
    (pad,), rng = rig.shell.reader.pads.values(), random.Random(1)
    for _ in range(200):
        pad.bind(rng.randrange(len(pad.layout)), rng.choice(sorted(pad.has)))
        pad.held.clear()
        labels = [(pad.press(code)[0].nav, pad.label(code)) for code in pad.has]
        for nav in Nav:
            doers = {label for job, label in labels if job is nav}
            assert pad.menu_label(nav) in (doers or {pad.label(UNBOUND)})
