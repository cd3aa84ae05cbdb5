"""From launch to a rematch with one kind of device alone, and every menu item within its reach."""

import pygame
import pytest

from spoons_desktop.controls.inputs import Nav
from spoons_desktop.play.players import PAD
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.visible import seen_by
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage import records
from tests.scenes.helpers import choose, focus
from tools.assets import gallery, gallery_tables
from tools.harness.crowd import PAD_BUTTONS
from tools.harness.hands import best_press
from tools.harness.virtual_pad import EAST, SOUTH

A_BOT_AND_A_SHORT_WORD = "bot", "table", "word", "word", "back"  # from the lobby


def play_with(rig, press):
    """Plays the one person's seat through `press`, up to the results."""
    session = rig.session
    (seat,), match = rig.stage.devices, session.game.match
    while rig.showing == "Table":
        if command := best_press(match, seat):
            press(command, seat)
        rig.wait(150, 150)
    assert rig.showing == "Results"
    path = session.scorekeeper.recorders[0].path
    assert records.load(path).match.winner == match.winner is not None
    assert rig.session.story.figures[seat].passes > 0
    rig.wait(1000)
    return session


def assert_rematch(rig, before):
    assert rig.showing == "Table"
    after = rig.session
    assert after is not before
    assert after.game.setup.players == before.game.setup.players
    assert dict(after.seating) == dict(before.seating)
    assert sum(guest.wins for guest in after.by_seat) == 1


def test_the_keyboard_alone(rig):
    rig.select("play")
    rig.tap("n")
    rig.select(*A_BOT_AND_A_SHORT_WORD)
    assert rig.shell.settings.rules.word == "S"
    rig.tap("return")
    keys = {Button.KEEP: "v", Button.PASS: "b", Button.GRAB: "n"}
    session = play_with(rig, lambda command, _: rig.tap(keys[command.button]))
    rig.tap("return")
    assert_rematch(rig, session)


def test_a_pad_alone(rig):
    pad = rig.plug()
    rig.select("play", by=pad)
    rig.press(pad, EAST)
    rig.steer_to("game", by=pad)  # Until the pad has gone up or down, Left changes its character.
    rig.select(*A_BOT_AND_A_SHORT_WORD, "start", by=pad)
    assert rig.session.game.setup.terms.options.word == "S"
    session = play_with(rig, lambda command, _: rig.press(pad, PAD_BUTTONS[command.button]))
    rig.press(pad, SOUTH)
    assert_rematch(rig, session)


def test_the_mouse_alone(rig):
    choose(rig, "play")
    choose(rig, "classic")
    rig.click(rig.scene.chairs.spares[0].face)
    for key in ("bot", "word", "word", "start"):
        choose(rig, key)
    match = rig.scene.match
    layout = rig.stage.view.layout(rig.shell.canvas, match)
    rig.click(rig.stage.exit_button(match).center)
    assert rig.showing == "Pause"
    choose(rig, "resume")

    def click(command, seat):
        box, place = layout.seats[seat], match.round.line.places[seat]
        places = {
            Button.KEEP: box.slot(seen_by(match, seat).order(seat).index(place.mark), 4),
            Button.PASS: box.spot,
            Button.GRAB: layout.button.center,
        }
        rig.click(places[command.button])

    session = play_with(rig, click)
    choose(rig, "rematch")
    assert_rematch(rig, session)


@pytest.mark.parametrize("keys", [("down", "return", "return"), ("d", "return")])
def test_one_person_gets_a_game_against_bots_by_confirming_twice(rig, keys):
    rig.tap(*keys)
    assert sorted(rig.session.game.controls) == ["bot", "bot", "bot", "keys1"]


def test_one_pad_gets_a_game_against_bots_by_confirming_twice(rig):
    rig.steer_to("solo", by=(pad := rig.plug()))
    rig.press(pad, SOUTH, SOUTH)
    assert sorted(rig.session.game.controls) == ["bot", "bot", "bot", PAD]


def test_arrows_reach_every_item_of_every_menu_and_the_focus_shows(rig):
    for state in gallery.menus(rig, gallery_tables.USUAL_NAMES):
        editors = getattr(rig.scene, "editors", None)
        menu = editors[-1].menu if editors else getattr(rig.scene, "menu", None)
        if not menu or len(items := [item for item in menu.items() if item.stop]) < 2:
            continue
        start = menu.focused(items).key
        reached, frontier, looks = {start}, [start], set()
        while frontier:
            key = frontier.pop()
            menu.focus = key
            rig.app.compose()
            looks.add(tuple(box for _, box in rig.shell.canvas.layers))
            adjusts = menu.focused(items).adjust
            for nav in (Nav.UP, Nav.DOWN) if adjusts else (Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT):
                menu.focus = key
                menu.steer(nav)
                if menu.focus not in reached:
                    reached.add(menu.focus)
                    frontier.append(menu.focus)
        menu.focus = start
        assert reached == {item.key for item in items}, state
        counting = getattr(rig.scene, "readiness", None) and rig.scene.readiness.counting
        assert counting or len(looks) == len(items), f"{state}: the focus ring must move"


def test_the_stick_steers_once_for_each_push(rig):
    pad = rig.plug()
    rig.go(Page.SETTINGS)
    for value in (25_000, 32_000, 26_000, 0, 30_000):
        pad.lean(1, value)
        rig.wait()
    assert focus(rig) == "display"


def test_the_pointer_moves_the_focus_unless_it_was_the_window_that_moved(rig):
    rig.wait(1000)
    over_quit = rig.shell.canvas.to_pixel(next(i for i in rig.scene.items() if i.key == "quit").rect.center)
    rig.post(pygame.MOUSEMOTION, pos=over_quit)  # SDL may report the pointer before the window
    rig.post(pygame.WINDOWMOVED)
    for expected in ("play", "quit"):
        rig.post(pygame.MOUSEMOTION, pos=over_quit)
        rig.wait(1000)
        assert focus(rig) == expected
