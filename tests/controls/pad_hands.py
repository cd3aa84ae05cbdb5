"""Plugging in and pressing pads of any shape, and hearing what the reader makes of it."""

from spoons_desktop.controls.inputs import Stroke
from tools.harness.virtual_pad import VirtualPad

END = 32767


def plug(rig, shape, resting=()):
    """`resting` pairs axes with the values that they have from the start."""
    pad = VirtualPad(shape=shape)
    rig.pads.append(pad)
    for axis, value in resting:
        pad.lean(axis, value)
    assert heard(rig, 3) == []
    return pad


def heard(rig, ms=100):
    found = []
    for _ in range(ms):
        rig.ms += 1
        found += [given for given in rig.shell.reader.poll(rig.ms) if isinstance(given, Stroke)]
    return found


def tap(rig, pad, *buttons):
    found = []
    for button in buttons:
        for down in (True, False):
            pad.set(button, down)
            found += heard(rig)
    return found


def sweep(rig, pad, axis, *values):
    """One poll for each value."""
    found = []
    for value in values:
        pad.lean(axis, round(value * END))
        found += heard(rig, 1)
    return found


def push(rig, pad, axis, *values):
    """As `sweep`, but heard by the screen."""
    for value in values:
        pad.lean(axis, round(value * END))
        rig.wait(20)


def jobs(strokes):
    return [(stroke.device.control, stroke.button) for stroke in strokes if stroke.button]
