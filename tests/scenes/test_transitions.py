"""Changes of scene, a room's arrival, and the pictures that are made meanwhile."""

import gc
import threading
import time
from itertools import pairwise

import pygame
import pytest

from spoons_desktop.content import rooms
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage import records
from spoons_desktop.view.art import covers
from spoons_desktop.view.board import arrival
from spoons_desktop.view.render import cache
from spoons_desktop.view.render.palette import HIGH_CONTRAST, USUAL

COVERS = covers.tablecloth, covers.doors_in, covers.doors_out, covers.cloche
MARKER = 255, 0, 255


@pytest.fixture
def rig(rig):
    rig.shell.transitions = True
    rig.wait(600, 300, draw=True)
    return rig


def marked(sheet):
    return pygame.mask.from_threshold(sheet, MARKER, (1, 1, 1))


def pixels(rig):
    return pygame.image.tobytes(rig.shell.system.window.surface, "RGB")


def frames_of_the_transition(rig):
    """Returns each frame's pixels. It waits for the worker between frames."""
    frames = []
    while rig.app.transition:
        rig.wait(16, draw=True)
        frames.append(pixels(rig))
        while cache.is_busy() or cache.is_trimming():
            time.sleep(0.001)
        assert len(frames) < 150
    return frames


@pytest.mark.parametrize("cover", COVERS)
@pytest.mark.parametrize("palette", [USUAL, HIGH_CONTRAST])
@pytest.mark.parametrize("size", [(640, 360), (480, 360), (860, 360)])
def test_a_cover_grows_until_it_hides_everything_and_then_goes(cover, palette, size):
    def bare(position):
        sheet = pygame.Surface(size, 0, 32)
        sheet.fill(MARKER)
        cover(sheet, palette, position)
        return marked(sheet)

    area, steps = size[0] * size[1], [bare(step / 10) for step in range(11)]
    assert steps[-1].count() == 0
    assert min(steps[0].count(), bare(2).count()) > 0.97 * area
    for before, after in pairwise(steps):
        assert after.count() - after.overlap_area(before, (0, 0)) < 0.002 * area


@pytest.mark.long_unless(still=[False])
@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("move", ["go", "open", "back"])
def test_no_scene_cuts_to_the_next(rig, move, still):
    rig.shell.settings.reduced_motion = still
    rig.go(Page.HOUSE_RULES)
    rig.shell.open(Page.SETTINGS)
    rig.wait(draw=True)
    frames_of_the_transition(rig)
    getattr(rig.shell, move)(*([] if move == "back" else [Page.RULES_CARD]))
    rig.app.settle()
    frames = frames_of_the_transition(rig)
    assert 8 <= len(set(frames)) <= (13 if still else 60)
    rig.shell.transitions = False
    rig.post(pygame.WINDOWEXPOSED)
    rig.app.poll()
    rig.picture()
    assert pixels(rig) == frames[-1]


def test_presses_reach_the_new_scene_from_the_first_instant(rig):
    rig.tap("return")
    assert rig.showing == "Games" and rig.app.transition
    rig.wait(16, draw=True)
    rig.tap("return")
    rig.tap("d")
    assert (rig.showing, len(rig.shell.guests.seated)) == ("Lobby", 1)
    assert not rig.app.transition.revealing


@pytest.mark.parametrize("still", [False, True])
def test_a_pause_hides_the_cards_in_its_first_frame(rig, still):
    rig.shell.settings.reduced_motion = still
    rig.start(rig.setup(["keys1", "bot:easy"]))
    frames_of_the_transition(rig)
    window = rig.shell.system.window.surface
    window.fill(MARKER)
    rig.tap("escape")
    rig.wait(draw=True)
    assert rig.showing == "Pause" and marked(window).count() == 0


@pytest.mark.long_unless(room=["dining"])
@pytest.mark.parametrize("room", rooms.names())
def test_a_room_arrives_with_its_name_and_leaves_the_count_in_whole(rig, room):
    session = rig.start(rig.setup(["keys1", "bot:easy"], room=room), play=False)
    began, match = rig.ms, session.game.match
    frames_of_the_transition(rig)
    assert rig.shell.words(f"room.{room}") in rig.text()
    rig.tap("d")
    rig.until(lambda: rig.scene.view is False, step=16)
    rig.wait(16, draw=True)
    assert len(set(frames_of_the_transition(rig))) > 8 and not session.started
    rig.until(lambda: session.started, step=1)
    assert rig.ms - began >= arrival.LASTS - 1
    assert (match.now, match.round.phase) == (0, Phase.COUNT_IN)


def test_a_pause_holds_the_arrival_and_the_match_still_starts(rig):
    session = rig.start(rig.setup(["keys1", "bot:easy"]), play=False)
    rig.tap("escape")
    rig.wait(2 * arrival.LASTS)
    assert rig.showing == "Pause" and not session.started
    rig.tap("escape")
    rig.until(lambda: session.game.match.round.phase is Phase.PLAY, most=10_000)


def test_a_guest_can_join_while_the_room_arrives(rig):
    session = rig.start(rig.setup(["keys1", "keys2"]), play=False)
    rig.tap("p")
    rig.until(lambda: session.started)
    assert [guest.device.control for guest in rig.shell.guests.people()] == ["keys1", "keys2", "keys3"]
    session.advance(100, [])
    assert records.load(session.scorekeeper.recorders[0].path).match.round_number == 1


def test_a_new_scene_is_not_prepared_until_the_old_one_s_memory_has_gone_back(rig, monkeypatch):
    trimmed = threading.Event()
    monkeypatch.setattr(cache, "trim_heap", lambda: trimmed.wait(10))
    rig.shell.open(Page.SETTINGS)
    drawn = []
    rig.app.settle()
    monkeypatch.setattr(rig.scene, "draw", drawn.append)
    rig.wait(400, 16, draw=True)
    assert drawn == []
    trimmed.set()
    frames_of_the_transition(rig)
    assert drawn


def test_a_slow_picture_is_made_on_another_thread_while_the_drawing_waits(rig):
    allowed, threads, drawn = threading.Event(), [], []

    @cache.cached_backdrop
    def slow():
        threads.append(threading.current_thread())
        allowed.wait(10)
        return pygame.Surface((7, 7))

    assert not cache.draw_within(1, lambda: drawn.append(slow()))
    with rig.shell.canvas.warming_cache():
        assert slow().size == (1, 1)
    allowed.set()
    assert slow().size == (7, 7) and not drawn
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


def test_a_backdrop_that_is_made_ahead_waits_without_dropping_the_one_on_show(rig):
    made = []

    @cache.cached_backdrop
    def room(tables):
        made.append((tables, threading.current_thread() is threading.main_thread()))
        return pygame.Surface((7, tables))

    shown = room(1)
    with rig.shell.canvas.warming_cache():
        room(2)
    while cache.is_busy():
        time.sleep(0.001)
    cache.collect()
    assert room(1) is shown
    assert room(2).height == 2
    assert made == [(1, True), (2, False)]


def test_python_collects_all_its_garbage_only_away_from_a_table(rig):
    usual = gc.get_threshold()
    rig.start(rig.setup(["keys1", "bot"]), play=False)
    assert gc.get_threshold()[2] > 10**6 > usual[2]
    rig.go(Page.TITLE)
    assert gc.get_threshold() == usual


def test_python_collects_no_garbage_during_a_scramble(rig):
    session = rig.start(rig.setup(["keys1", "keys2", "bot"]))
    session.game.bots.clear()
    session.game.match.round.line.places[0].hand[:] = cards("AS AH AD AC")
    for seat, collects in ((0, False), (1, True)):
        session.advance(1, [Command(seat, Button.GRAB)])
        rig.wait(draw=True)
        assert gc.isenabled() == collects


def test_a_drawing_that_runs_out_of_time_gets_further_at_each_try(rig):
    made = []

    @cache.cached
    def picture(number):
        made.append(number)
        return pygame.Surface((1, 1))

    tries = [cache.draw_within(0, lambda: [picture(number) for number in range(3)]) for _ in range(3)]
    assert (tries, made) == ([False, False, True], [0, 1, 2])
