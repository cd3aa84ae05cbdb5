from spoons_desktop.controls.inputs import Device
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.routes import Page
from tests.scenes.helpers import choose, recorded
from tools.harness.rig import rigged
from tools.harness.virtual_pad import EAST, SOUTH, START


def test_a_rebound_key_is_saved_shown_and_played(home):
    with rigged(home) as rig:
        rig.go(Page.CONTROLS)
        choose(rig, "keys1.2")
        rig.tap("q")
    with rigged(home) as rig:
        session = rig.start(rig.setup(["keys1", "keys2"]))
        assert "Q" in [line.text for line in rig.written()]
        rig.tap("d")
        assert recorded(session, "fumble") == []
        rig.tap("q")
        assert len(recorded(session, "fumble")) == 1
        rig.go(Page.CONTROLS)
        choose(rig, "reset_keys")
        assert rig.shell.reader.glyph(Device("keys1"), Button.GRAB) == "D"


def test_a_conflict_is_refused_by_name_and_so_is_a_modifier(rig):
    rig.go(Page.CONTROLS)
    choose(rig, "keys1.0")
    rig.tap("n")
    assert "That one is already Grab (Keys 2)." in rig.text()
    rig.tap("lshift")
    assert "kept for menus or the system" in rig.text()
    assert rig.shell.settings.keys == {}


def test_a_pad_button_is_rebound_and_a_conflict_named(rig):
    pad = rig.plug()
    rig.go(Page.CONTROLS)
    choose(rig, "pad.2")
    rig.press(pad, SOUTH)
    assert "That one is already Pass (Gamepad)." in rig.text()
    rig.press(pad, 10)
    session = rig.start(rig.setup(["pad", "keys1"]))
    assert "R1" in rig.text()
    rig.press(pad, EAST, 10)
    assert len(recorded(session, "fumble")) == 1


def test_a_pad_alone_can_give_up_rebinding_a_key(rig):
    pad = rig.plug()
    rig.go(Page.CONTROLS)
    rig.press(pad, SOUTH, EAST, EAST)
    assert rig.showing == "Title"


def test_a_pad_that_sdl_does_not_know_is_bound_by_pressing_and_remembered(home):
    with rigged(home) as rig:
        pad = rig.plug(mapped=False)
        rig.press(pad, 7)
        assert rig.showing == "NewPad"
        rig.press(pad, 3, 3, 2, 1, 0, 9)
        assert rig.showing == "Title"
    with rigged(home) as rig:
        pad = rig.plug(mapped=False)
        rig.press(pad, 1, 9)
        rig.wait(2100)
        rig.press(pad, 1)
        assert rig.session.story.figures[next(iter(rig.stage.devices))].fumbles == 1


def test_the_language_switches_in_play(rig):
    rig.plug()
    rig.start(rig.setup(["pad", "keys1"]))
    rig.press(rig.pads[0], START)
    choose(rig, "settings")
    rig.select("language")
    rig.tap("escape", "escape")
    rig.wait(3000)
    assert {"Ronda", "Guardar", "Pasar"} <= set(rig.text().split())


def test_the_system_language_is_followed(home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "tlh:fr_CA")
    with rigged(home, language=None) as rig:
        assert "Jouer ensemble" in rig.text()


def test_settings_are_remembered_but_the_command_line_s_wishes_are_not(home):
    with rigged(home, language="fr", mute=True) as rig:
        rig.go(Page.SETTINGS)
        for key in ("high_contrast", "reduced_motion", "rumble"):
            choose(rig, key)
        rig.steer_to("music")
        rig.tap("left", "left")
    with rigged(home, language=None) as rig:
        settings, canvas = rig.shell.settings, rig.shell.canvas
        assert (
            canvas.palette.high_contrast,
            canvas.still,
            settings.rumble,
            settings.music,
            settings.sound,
        ) == (
            True,
            True,
            False,
            3,
            8,
        )
        assert (settings.language, rig.shell.system.muted) == ("auto", False)
        rig.tap("f8")
        assert rig.shell.system.muted
        assert "Sound off" in rig.text()


def test_a_display_that_has_gone_falls_back_on_the_first(home):
    home.mkdir()
    (home / "settings.json").write_text('{"display": 5}')
    with rigged(home) as rig:
        assert (rig.shell.system.window.display, rig.shell.settings.display) == (0, 5)
