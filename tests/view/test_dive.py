"""The dive: its blows and their sounds, the hold, and the move-in."""

import numpy as np
import pygame
import pytest

from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.visible import ROOM, seen_by
from spoons_desktop.view.art import props
from spoons_desktop.view.board import beats, grabs, spoons
from spoons_desktop.view.board.look import look_of
from spoons_desktop.view.render.close_up import CloseUp, Tile
from spoons_desktop.view.render.painter import Painter
from spoons_desktop.view.render.ribbon import Ribbon

BLOWS = {"clatter", "bump", "slap"}


def opened(rig, seats, people=2, **options):
    """Returns a session in which the last seat has just taken the first spoon, and no bot plays."""
    players = ["keys1", "keys2"][:people] + ["bot:easy"] * (seats - people)
    session = rig.start(rig.setup(players, **options))
    session.game.bots.clear()
    session.advance(1500, [])
    session.game.match.round.line.places[seats - 1].hand[:] = cards("AS AH AD AC")
    session.advance(1, [Command(seats - 1, Button.GRAB)])
    return session


def grab(session, *seats, after=1):
    session.advance(after, [Command(seat, Button.GRAB) for seat in seats])


def blows(heard):
    return [name for name, _ in heard if name in BLOWS]


def arms(rig):
    rig.written()
    return [layer for layer in rig.shell.canvas.layers if isinstance(layer[0], Ribbon)]


def colours(picture):
    return pygame.surfarray.array3d(picture).astype(int)


@pytest.mark.parametrize(("quiet", "wanted"), [(False, ["clatter", "bump", "clatter", "slap"]), (True, [])])
def test_each_blow_sounds_as_it_lands_unless_the_table_is_quiet(rig, heard, quiet, wanted):
    session = opened(rig, 6, quiet=quiet)
    grab(session, 1, after=800)
    session.advance(grabs.LANDS - 61, [])
    grab(session, 2)
    assert blows(heard) == []
    for _ in range(30):
        session.advance(10, [])
    grab(session, 3)
    grab(session, 4, after=400)
    grab(session, 0, after=300)
    session.advance(grabs.LANDS, [])
    assert blows(heard) == wanted


def test_the_first_spoon_moves_no_arm_body_or_other_spoon(rig, heard):
    session = opened(rig, 4)
    match, canvas, spoons = session.game.match, rig.shell.canvas, rig.stage.view._spoons
    layout = rig.stage.view.layout(canvas, match)
    for _ in range(8):
        session.advance(60, [])
        assert arms(rig) == []
        assert spoons.pose(canvas, layout, match, seen_by(match, ROOM), 3) == (layout.seats[3].face, 0)
        assert spoons._jump(canvas, match, seen_by(match, ROOM)) == 1
    assert blows(heard) == []


def test_free_spoons_jump_and_lie_over_every_arm_and_carried_spoon(rig, monkeypatch):
    session, canvas, laid = opened(rig, 8), rig.shell.canvas, set()
    length, draw = rig.stage.view.layout(canvas, session.game.match).spoon_length, props.spoon

    def spoon(scale, size, degrees=0):
        picture = draw(scale, size, degrees)
        laid.update([picture] if size == length else [])
        return picture

    monkeypatch.setattr(props, "spoon", spoon)
    grab(session, 1, 2, 3, after=800)
    session.advance(grabs.LANDS + grabs.REBOUND, [])
    places = set()
    for _ in range(5):
        last_arm = arms(rig)[-1]
        above = canvas.layers[canvas.layers.index(last_arm) :]
        free = tuple(box for content, box in above if content in laid)
        assert len(free) == 3
        places.add(free)
        session.advance(40, [])
    assert len(places) > 2


def test_the_arms_hold_still_once_the_last_spoon_is_in_a_fist(rig):
    session = opened(rig, 4)
    match = session.game.match
    rig.stage.view.staged = False  # which keeps the table in view for the whole hold
    grab(session, 1, after=800)
    grab(session, 2, after=150)
    session.advance(1, [])
    session.advance(grabs.hold_starts(match) - match.now, [])
    held = arms(rig)
    session.advance(grabs.HOLD, [])
    assert arms(rig) == held != []
    session.advance(40, [])
    assert arms(rig) != held


@pytest.mark.long_unless(seats=[2, 13])
@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("seats", range(2, 14))
def test_the_picture_moves_in_on_the_plate_and_the_loser_and_shows_a_late_grab(rig, seats, people):
    session = opened(rig, seats, people)
    match, canvas, view = session.game.match, rig.shell.canvas, rig.stage.view
    grab(session, *range(1, seats - 1), after=800 if seats > 2 else 1)
    session.advance(100, [])
    rig.picture()
    assert not view.moved_in
    session.advance(340, [])
    before = colours(rig.picture())
    tiles = [content for content, _ in canvas.layers if isinstance(content, Tile)]
    shown = pygame.Rect(tiles[0].source).union(tiles[-1].source)
    layout = view.layout(canvas, match)
    assert shown.width < 0.85 * canvas.size[0]
    assert shown.collidepoint(canvas.to_pixel(layout.seats[0].face))
    assert shown.contains(canvas.pixels(layout.middle.inflate(-20, -100)))
    grab(session, 0, after=0)
    assert 0 in match.round.scramble.reached and (colours(rig.picture()) != before).any()
    session.advance(match.round.decided_at + beats.FINISH_APPEARS - match.now, [])
    rig.picture()
    assert not view.moved_in


def test_with_reduced_motion_the_picture_does_not_move_in(rig):
    rig.shell.settings.reduced_motion = True
    opened(rig, 2).advance(450, [])
    rig.picture()
    assert not rig.stage.view.moved_in


def test_a_close_up_has_no_seams_keeps_up_with_changes_and_listens_between_tiles(rig):
    canvas, close_up, painter = rig.shell.canvas, CloseUp(), Painter()
    window, whole, heard = pygame.Surface(canvas.size, 0, 32), pygame.Surface(canvas.size, 0, 32), []
    painter.listen = lambda: heard.append(1)
    canvas.begin()
    canvas.put(props.plate(canvas.scale, 300), (300, 300))
    canvas.painter.paint(window, canvas.current_backdrop(), canvas.layers)
    for x in (500, 900):
        canvas.begin()
        canvas.put(props.plate(canvas.scale, 300), (x, 500))
        Painter().paint(whole, canvas.current_backdrop(), canvas.layers)
        close_up.enlarge(canvas, 1.2, (0, 0), 1)
        painter.paint(window, canvas.current_backdrop(), canvas.layers)
        part = whole.subsurface(0, 0, 481, 241)
        wanted = colours(pygame.transform.smoothscale(part, (576, 288)))
        assert np.abs(colours(window)[:576, :288] - wanted).max() <= 3
    assert len(heard) > len(canvas.layers) >= 40


@pytest.mark.parametrize("seats", [7, 9, 13])
def test_at_a_crowded_table_an_arm_keeps_off_the_far_half_of_every_other_mat(rig, seats):
    session = opened(rig, seats)
    canvas, layout = rig.shell.canvas, rig.stage.view.layout(rig.shell.canvas, session.game.match)
    grab(session, 0)
    others = [box.panel.move(box.side * box.panel.width / 2, 0).clip(box.panel) for box in layout.seats[1:]]
    for _ in range(4):
        session.advance(grabs.DART // 5, [])
        ribs = [canvas.to_design(rib[:2]) for ribbon, _ in arms(rig) for rib in ribbon.spine]
        assert ribs
        assert not any(mat.collidepoint(rib) for mat in others for rib in ribs)


@pytest.mark.parametrize("moves", [(0, 3), (3, 0)])
def test_a_layer_that_changes_its_order_is_repainted_without_those_that_it_passes(moves):
    window, whole, backdrop = (pygame.Surface((800, 400), 0, 32) for _ in range(3))
    apart = [((0, 0, 255), (x, 300, 20, 20)) for x in (300, 600)]
    layers = [((255, 0, 0), (0, 0, 40, 40)), *apart, ((0, 255, 0), (20, 20, 40, 40))]
    painter, reordered = Painter(), layers.copy()
    painter.paint(window, backdrop, layers)
    reordered.insert(moves[1], reordered.pop(moves[0]))
    painter.paint(window, backdrop, reordered)
    Painter().paint(whole, backdrop, reordered)
    assert (colours(window) == colours(whole)).all()
    assert painter.patches == [pygame.Rect(layers[moves[0]][1])]


def test_the_first_rounds_counts_are_made_while_the_room_is_arriving(rig, monkeypatch):
    counts = []
    monkeypatch.setattr(spoons, "draw_count", lambda _canvas, _layout, left, _gone: counts.append(left))
    match = rig.start(rig.setup(["keys1", "bot", "bot", "bot"]), play=False).game.match
    look = look_of(rig.shell.canvas, rig.stage.view.layout(rig.shell.canvas, match), match)
    with rig.shell.canvas.warming_cache():
        list(spoons.Spoons().warm_cache(look))  # It has yet to hear of the deal.
    assert counts == [0, 1, 2]


@pytest.mark.parametrize(("first", "second", "wanted"), [(0, 1, "bump"), (7, 6, "bump"), (0, 4, "clatter")])
def test_only_neighbours_gloves_collide(rig, heard, first, second, wanted):
    session = opened(rig, 9)
    grab(session, first, after=800)
    grab(session, second, after=40)
    for _ in range(30):
        session.advance(10, [])
    assert blows(heard) == ["clatter", wanted]
