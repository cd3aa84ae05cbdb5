"""Plays a whole evening at 60 frames a second, and times every frame of it beside the floor."""

import gc
import sys
import tempfile
import time
from array import array
from collections import defaultdict
from functools import partial

from spoons_desktop.phones.on_screen import OnScreen

from tools.harness.rig import rigged  # isort: skip

import pygame

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.tricks.events import Throw
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.view.render import cache
from tools.bench.floor import Floor
from tools.bench.witness import TableWitness, require, require_no_error
from tools.harness.crowd import PAD_BUTTONS, Crowd, Players
from tools.harness.virtual_pad import EAST, WEST

CUP_SEATS, OTHER_SEATS = 8, (2, 4, 13)
MENUS, CHANGES, BETWEEN = "Menus, standings and ceremony", "Changes of scene", "Count-ins and verdicts"
_POLLS, _POLL = 4, 4  # in each frame, and the milliseconds between them
_FLOOR_EVERY = 16  # frames
_TABLE_ROUNDS, _TABLE_FRAMES = 5, 6000  # Each of the other tables is played until it reaches either.
_MOST_FRAMES = 15_000  # in any one wait
_PAGES = Page.SETTINGS, Page.STATISTICS, Page.TROPHIES, Page.REPLAYS, Page.SOLO, Page.RULES_CARD


def in_play(seats):
    return f"In play, {seats} seats"


def after_the_race(seats):
    """Names the end of the dive: the round is decided, and the picture holds and moves in."""
    return f"After the last spoon, {seats} seats"


class Evening:
    def __init__(self, rig, clock):
        self.rig, self._clock = rig, clock
        # These hold each frame's milliseconds and scene, for each part of the evening. They make no object
        # for a frame, because the game's collections of garbage would have to walk them all.
        self.times, self.scenes = defaultdict(partial(array, "d")), defaultdict(list)
        self.floors = []
        self._crowd = None
        size = rig.shell.system.window.surface.size
        self._floor, self._scratch = Floor(size), pygame.Surface(size, 0, 32)
        self._frames = 0
        rig.shell.transitions = True
        rig.wait(draw=True)  # The first frame is part of the start-up, and has its own target.
        rig.shell.speaker.open()
        rig.wait(draw=True)
        gc.freeze()

    def frame(self):
        """Times everything that the loop does from one frame to the next, but not the players' fingers."""
        rig, spent, started = self.rig, 0, time.perf_counter()
        for poll in range(1, _POLLS + 1):
            if self._crowd and rig.showing == "Table":
                self._crowd.play(rig.ms / 1000)
            began = self._clock()
            rig.wait(_POLL, draw=poll == _POLLS)
            spent += self._clock() - began
        part = self._part()
        self.times[part].append(1000 * spent)
        self.scenes[part].append(sys.intern(rig.showing))
        if rig.app.transition or cache.is_busy():  # The worker gets the time that it has in a real frame.
            time.sleep(max(0, started + _POLLS * _POLL / 1000 - time.perf_counter()))
        elif self._frames % _FLOOR_EVERY == 0:
            began = self._clock()
            self._floor.draw(self._scratch)
            self.floors.append(1000 * (self._clock() - began))
        self._frames += 1

    def _part(self):
        rig = self.rig
        if rig.app.transition:
            return CHANGES
        if rig.showing != "Table":
            return MENUS
        match = rig.scene.match
        if match.round.phase is Phase.VERDICT and rig.stage.view.shows_table(match):
            return after_the_race(match.terms.seats)
        return in_play(match.terms.seats) if match.round.phase is Phase.PLAY else BETWEEN

    def watch(self, frames=60):
        for _ in range(frames):
            self.frame()

    def until(self, holds):
        for _ in range(_MOST_FRAMES):
            if holds():
                return
            require(
                self.rig.showing not in ("Trouble", "Pause"), f"the evening stopped on {self.rig.showing}"
            )
            self.frame()
        require(False, f"the evening stood still on {self.rig.showing}")

    def tap(self, key, leads_to):
        self.rig.hold(key)
        self.rig.hold(key, False)
        self.watch()
        require(self.rig.showing == leads_to, f"{key} led to {self.rig.showing}, and not to {leads_to}")

    def press(self, pads, button):
        for pad in pads:
            for down in (True, False):
                pad.set(button, down)
                self.watch(8)

    def go(self, route):
        self.rig.shell.go(route)
        self.watch()

    def play_a_cup(self, tricks=False):
        rig = self.rig
        rig.shell.evening.rules.choose("cup")
        rig.shell.evening.rules.override(tricks=tricks)
        self.watch()
        self.tap("return", "Games")
        self.tap("return", "Lobby")
        pads = [rig.plug() for _ in range(CUP_SEATS)]
        for _ in ("sit down", "be ready"):
            self.press(pads, EAST)
            self.watch()
        for course in range(3):
            self.until(lambda: rig.showing == "Table")
            self._crowd, witness = Players(rig.session, pads), TableWitness(rig.session)
            if course == 0:
                self.until(lambda: rig.scene.match.round.phase is Phase.PLAY)
                self.tap("escape", "Pause")
                self.tap("escape", "Table")
            self.until(lambda: rig.showing == "Standings")
            witness.require_play(ev.Spoon, *([Throw] if tricks else []))
            self._crowd = None
            for pad in pads:
                for button in PAD_BUTTONS.values():
                    pad.set(button, False)
            if course < 2:
                self.until(lambda: rig.scene.for_phones(OnScreen(rig.shell.guests, None)).interval.rooms)
                self.watch(120)
                self.press(pads, WEST)
        self.until(lambda: rig.showing == "Results")
        self.watch(400)
        self.go(routes.AfterMatch(rig.series))

    def visit_the_menus(self):
        self.go(Page.TITLE)
        for page in _PAGES:
            self.rig.shell.open(page)
            self.watch()
            self.rig.shell.back()
            self.watch(40)

    def play_at_a_table(self, seats, frames=_TABLE_FRAMES, **options):
        """Opens a table as the command line would, which is not timed, and then plays at it."""
        rig = self.rig
        for pad in list(rig.pads):
            rig.unplug(pad)
        rig.clear_guests()
        self._crowd = Crowd(rig, seats=seats, **options)
        witness = TableWitness(self._crowd.session)
        for _ in range(frames):
            if self._crowd.match.round_number > _TABLE_ROUNDS:
                break
            self.frame()
        witness.require_table(rig.app)
        witness.require_play(ev.Spoon)
        self._crowd = None
        self.go(Page.TITLE)


def timed(size, clock=time.perf_counter, tricks=False, **options):
    """Returns an evening that has been played. The `options` are those of the tables after the cup."""
    with tempfile.TemporaryDirectory() as home, rigged(home, size) as rig:
        evening = Evening(rig, clock)
        evening.play_a_cup(tricks)
        evening.visit_the_menus()
        for seats in OTHER_SEATS:
            evening.play_at_a_table(seats, tricks=tricks, **options)
        require_no_error(rig.shell.library.home)
    return evening
