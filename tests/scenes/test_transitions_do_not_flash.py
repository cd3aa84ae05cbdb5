"""No change of scene flashes, however quickly one follows another."""

import time

import pytest

from spoons_desktop.content import rooms
from spoons_desktop.scenes.routes import Page
from spoons_desktop.view.render import cache
from tests.view.flashing import assert_no_flashing, brightness
from tools.harness.rig import rigged

FRAME = 33  # milliseconds


@pytest.fixture
def rig(home):
    with rigged(home, (480, 270)) as rig:
        rig.shell.transitions = True
        rig.wait(600, 300, draw=True)
        yield rig


def film(rig, moves, every, length=75):
    """Makes the next of the `moves` once in `every` frames, and returns each frame's brightness."""
    frames, covered = [], 0
    for frame in range(length):
        if frame % every == 0:
            moves[frame // every % len(moves)]()
            rig.app.settle()
        rig.wait(FRAME)
        frames.append(brightness(rig))
        covered += rig.app.transition is not None
        while cache.is_busy() or cache.is_trimming():
            time.sleep(0.001)
    assert covered >= 5
    return frames


def moves_under(rig, cover):
    """Returns two moves that go back and forth under this cover."""
    shell = rig.shell
    if cover == "tablecloth":
        return lambda: shell.go(Page.RULES_CARD), lambda: shell.go(Page.TITLE)
    if cover == "doors":
        return lambda: shell.open(Page.RULES_CARD), shell.back
    shell.transitions = False
    rig.start(rig.setup(["keys1", "keys2", "keys3", "keys4", "bot:easy", "bot:easy"]))
    rig.wait(draw=True)
    shell.transitions = True
    return (lambda: rig.tap("escape"),)


@pytest.mark.long_unless(every=[4])
@pytest.mark.parametrize("every", [2, 4, 6, 9, 14])
@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("cover", ["tablecloth", "doors", "cloche"])
def test_going_back_and_forth_does_not_flash(rig, cover, still, every):
    rig.shell.settings.reduced_motion = still
    assert_no_flashing(film(rig, moves_under(rig, cover), every))


@pytest.mark.long
@pytest.mark.parametrize("room", rooms.names())
def test_the_way_from_the_title_through_a_room_s_arrival_to_the_deal_does_not_flash(rig, room):
    setup = rig.setup(["keys1", "keys2", "bot:easy"], room=room)
    frames = film(rig, [lambda: rig.start(setup, play=False)], 150, 150)
    assert rig.session.started
    assert_no_flashing(frames)
