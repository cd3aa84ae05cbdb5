"""Hands for a banquet's screens. They press what a guest or the host would."""

from spoons_desktop.controls.inputs import Device
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.routes import Page
from spoons_desktop.series.hand_over import SKIPS_AFTER
from spoons_desktop.ui.guard import REST
from tools.harness.hands import best_press
from tools.harness.virtual_pad import EAST, NORTH, RIGHT, SOUTH, WEST

WAYS_ON = {"GuestList": "start", "Leaders": "on", "Ceremony": "done"}  # the item that leads on from each
_PAD = {Button.KEEP: WEST, Button.PASS: SOUTH, Button.GRAB: EAST, Button.PICK: NORTH}
_KEYS = dict(zip(_PAD, range(4), strict=True))  # each button's place in a zone's keys


def open_list(rig, names, devices=None):
    """Goes from the lobby to the guest list, and adds a guest for each name, which may be empty."""
    rig.shell.evening.rules.choose("banquet")
    rig.go(Page.LOBBY)
    rig.select("start")
    for name in names:
        if name:
            rig.type(name)
        rig.select("add")
    rig.steer_to("devices")
    while devices and rig.series.devices.usable != devices:
        rig.tap("right" if rig.series.devices.usable < devices else "left")


def device_of(by):
    """`by` is a pad, or a keyboard zone such as "keys1"."""
    return Device(by) if isinstance(by, str) else Device("pad", by.id)


def press(rig, by, button):
    if isinstance(by, str):
        rig.tap(rig.shell.reader.keyboard.codes(by)[_KEYS[button]])
    else:
        rig.press(by, _PAD[button])


def claim(rig, by, guest):
    """Moves this device's marker to the guest's face, and presses Grab."""
    roll = rig.scene.roll
    for _ in range(len(roll.up) + 1):
        if roll.markers.get(device_of(by)) is not guest:
            press(rig, by, Button.PASS) if isinstance(by, str) else rig.press(by, RIGHT)
    press(rig, by, Button.GRAB)
    assert guest in roll.here and guest.device == device_of(by)


def take_devices(rig):
    """Everybody who is missing gets a device, whatever state the pads and the keys have been left in."""
    roll = rig.scene.roll
    for guest in roll.missing:
        free = (device for device in rig.shell.reader.devices() if not rig.shell.guests.at(device))
        if device := guest.device if roll.has_a_phone(guest) else next(free, None):
            roll.claim(guest, device, rig.shell.now)


def hand_round(rig, devices):
    """Everybody who is missing takes one of these that is free, and the heat begins."""
    free = [by for by in devices if not rig.shell.guests.at(device_of(by))]
    for guest, by in zip(rig.scene.roll.missing, free, strict=False):
        claim(rig, by, guest)
    held = SKIPS_AFTER if rig.scene.roll.without_a_pad else 0
    rig.until(lambda: rig.showing != "HandOver", most=20_000 + held, step=200)
    skip_coaching(rig)


def skip_coaching(rig):
    """Goes on to the table, past the coached round that comes before somebody's first duel."""
    if rig.showing == "CoachedRound":
        rig.wait(REST, 200)
        rig.tap("return")
    rig.until(lambda: rig.showing == "Table" and rig.session.started, most=20_000, step=200)


def play_heat(rig):
    """Everybody plays well, until the next screen."""
    session = rig.session
    match = session.game.match
    while not match.over:
        session.advance(250, [each for seat in session.seating if (each := best_press(match, seat))])
    rig.until(lambda: rig.showing != "Table", most=1000)
