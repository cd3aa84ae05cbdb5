"""A direction that is held goes on steering the menu that it steered, and does nothing else."""

import pytest

from spoons_desktop.controls.repeater import EVERY, FIRST
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage.statistics import Career
from tests.scenes.helpers import focus, recorded
from tools.harness.virtual_pad import DOWN

HOLDS = {
    "key": lambda rig: lambda down: rig.hold("down", down),
    "d-pad": lambda rig: (lambda pad: lambda down: pad.set(DOWN, down))(rig.plug()),
    "stick": lambda rig: (lambda pad: lambda down: pad.lean(1, 32767 * down))(rig.plug()),
    "hat": lambda rig: (lambda pad: lambda down: pad.hat(4 * down))(rig.plug(mapped=False)),
}


def hold(rig, key, ms):
    rig.hold(key)
    rig.wait(ms, 10)
    rig.hold(key, False)
    rig.wait()


@pytest.mark.parametrize("device", HOLDS)
def test_it_repeats_after_a_moment_until_it_is_let_go_and_stops_at_the_edge(rig, device):
    set_down = HOLDS[device](rig)
    rig.go(Page.SETTINGS)
    keys = [item.key for item in rig.scene.items()]
    set_down(True)
    rig.wait(FIRST - 20, 10)
    assert focus(rig) == keys[1]
    rig.wait(2 * EVERY + 60, 10)
    set_down(False)
    rig.wait(1000, 10)
    assert focus(rig) == keys[4]
    set_down(True)
    rig.wait(5000, 10)
    assert focus(rig) == "back"


def test_it_slides_a_volume_but_changes_the_language_once(rig):
    rig.go(Page.SETTINGS)
    rig.steer_to("music")
    hold(rig, "left", 2000)
    rig.steer_to("language")
    hold(rig, "right", FIRST + EVERY // 2)
    assert (rig.shell.settings.music, rig.shell.settings.language) == (0, "es")


def test_it_scrolls_a_long_list_to_its_end(rig, monkeypatch):
    monkeypatch.setattr(
        rig.shell.library.statistics, "careers", lambda: {f"N{n}": Career() for n in range(30)}
    )
    rig.go(Page.STATISTICS)
    rig.steer_to("row0")
    hold(rig, "down", 6000)
    assert (rig.scene.list.first, focus(rig)) == (23, "back")


def test_it_steers_a_guest_s_own_menu_on_their_own_keys(rig):
    rig.tap("d", "w")
    hold(rig, "s", 3000)
    assert rig.scene.editors[0].menu.focus == "done"


def test_it_is_never_a_press(rig):
    rig.go(Page.LOBBY)
    hold(rig, "right", 2000)
    assert (len(rig.shell.guests.seated), len(rig.scene.readiness.ready)) == (1, 0)
    session = rig.start(rig.setup(["keys4", "keys1"]))
    hold(rig, "down", 2000)
    assert len(recorded(session, "poll")) == 1


def test_a_pass_that_is_held_into_a_pause_does_not_steer_it(rig):
    rig.start(rig.setup(["keys4", "keys1"]))
    rig.hold("down")
    rig.tap("escape")
    rig.wait(2000, 10)
    assert focus(rig) == "resume"
