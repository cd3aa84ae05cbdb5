"""The loop: poll, advance, draw, and change scenes."""

import gc
import math
import time
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from pygame import Rect

from spoons_desktop.app.router import scene_for
from spoons_desktop.app.shell import Move, Shell
from spoons_desktop.app.transition import Transition, cover_for
from spoons_desktop.app.upkeep import Upkeep
from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.base.worker import keep_turns_short
from spoons_desktop.content import rooms
from spoons_desktop.controls.inputs import Click, Device, Dropped, Hover, Input, Nav, Release, Signal, Stroke
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.players import MOUSE
from spoons_desktop.rules.commands import GRABS
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.menus.trouble import Trouble
from spoons_desktop.scenes.pace import TIMED, NextPose, Pace
from spoons_desktop.scenes.review.replay import Replay
from spoons_desktop.scenes.routes import Page, Route
from spoons_desktop.scenes.scene import Scene
from spoons_desktop.storage.log import log_error
from spoons_desktop.storage.settings import LOUDEST
from spoons_desktop.view.art import covers
from spoons_desktop.view.platform.pacing import Pacer
from spoons_desktop.view.render import cache
from spoons_desktop.view.render.allocator import hold_all_collections, hold_full_collections
from spoons_desktop.view.render.painter import Painter

_DOZES_AFTER = 30  # After so many unchanged frames a menu dozes,
_DOZING = 0.1  # and is drawn only once in this many seconds.
_MOTION = 3  # So many changed frames in a row are motion. A blink is fewer, and wakes nothing.
_POINTER_STAYS = 3000
# Events carry no time of their own, so a press is timed by the poll that finds it.
_POLL_IN_A_RACE, _POLL_AT_LEISURE, _POLL_DOZING = 0.0008, 0.005, 0.017
_POLL_IN_A_FRAME = 0.0005
_PLAYS_ON = 0.008  # While nobody presses, a match outside its scramble advances once in this many seconds.
_PREPARING = 0.003  # seconds of each frame of a transition in which the new scene may start on a picture
_LOOKS_AT_THE_DISPLAY = 1000  # milliseconds between two checks of the refresh rate


class App:
    def __init__(self, shell: Shell, route: Route, clock: Callable[[], float] = time.perf_counter) -> None:
        self.shell = shell
        self.running = True
        self.scenes: list[Scene[Any]] = []
        self._clock = clock
        self._zero = clock()
        self._upkeep = Upkeep(shell)
        keep_turns_short()
        self._painter = Painter()
        self._painted_on: object = None
        self.transition: Transition | None = None
        self._next_lifts: dict[int, int] = {}
        self._view: Hashable = None  # which of its views the scene showed last
        self._painter.listen = shell.system.window.listen = self._listen
        self._read_at = self._played_at = self._zero
        self._listening = False
        self._heard: deque[tuple[int, list[Input]]] = deque()  # what was read during a frame, and when
        self._looked_at = 0
        self._table_to_clear = False  # A closed table's pictures stay in reference cycles until collected.
        shell.system.pacer = Pacer(clock)
        self._pointed_at = 0
        self._room = rooms.FIRST
        self._unchanged = 0  # frames since there was input or motion
        self._changed = 0  # changed frames in a row
        self._pressed = self._grabbed = False  # since the last frame was composed
        shell.go(route)
        self.settle()

    @property
    def scene(self) -> Scene[Any]:
        return self.scenes[-1]

    @property
    def _racing(self) -> bool:
        return self.scene.pace in TIMED

    @property
    def _owes_a_grab(self) -> bool:
        """Whether to compose this frame again for a Grab, which costs less than a frame's wait."""
        return self._grabbed and self._racing and self.scene.hurries_grabs

    def run(self) -> None:
        """Runs until the player quits. An error in a scene is logged and shown on the Trouble screen."""
        try:
            self._guarded(self._first_frame)
            gc.freeze()  # so that no collection in a race has to walk the libraries
            while self.running:
                self._guarded(self._loop)
        finally:
            self.close()

    def close(self) -> None:
        self.shell.widgets.clear()
        hold_full_collections(False)
        hold_all_collections(False)
        self._table_to_clear |= any(scene.played_on for scene in self.scenes)
        while self.scenes:
            self.scenes.pop().close()
        self._upkeep.save(at_once=True)

    def poll(self) -> None:
        """Hands the scene the input that was read in mid-frame, each at its own time, and then any new."""
        self._heard.append(self._read())
        self._played_at = self._read_at
        shell = self.shell
        while self._heard:
            shell.now, heard = self._heard.popleft()
            if Signal.DEVICES_CHANGED in heard:
                shell.usher.check_devices(self._on_screen(), shell.now)
            inputs = [self._handle_everywhere(given) for given in heard if self._may_press(given)]
            if shell.move is None and self.running:
                self.scene.update(inputs)
            if shell.move:
                self.settle()
        if self.scenes:
            shell.reader.set_typing(self.scene.typing)
            shell.usher.attend(self._on_screen, shell.now)
            if not self._racing:
                self._upkeep.save()
                shell.keepsakes.attend()

    def settle(self) -> None:
        """Carries out the change of scene that was asked for."""
        shell = self.shell
        first_move = shell.move[0] if shell.move else None
        from_a_table = bool(self.scenes) and self.scene.played_on
        while shell.move:
            (move, route), shell.move = shell.move, None
            shell.widgets.clear()
            shell.after_play = bool(self.scenes) and self.scene.played_on
            if move is Move.QUIT:
                self.running = False
            elif move is Move.BACK and len(self.scenes) > 1:
                self.scenes.pop().close()
                self.scene.uncovered()
            else:
                if move is not Move.OPEN:
                    self.close()
                    shell.series = route.series if isinstance(route, routes.OfSeries) else None
                    shell.playing = isinstance(route, routes.Table | routes.Coached)
                    shell.cut_off = [] if shell.playing else shell.cut_off
                self.scenes.append(scene_for(shell, route or Page.TITLE))
        self._view = self.scene.view
        if first_move not in (None, Move.QUIT):
            to_a_table = first_move is Move.BACK and self.scene.played_on
            pausing = from_a_table and first_move is Move.OPEN
            self._begin_transition(cover_for(first_move, pausing or to_a_table), at_once=pausing)
        shell.in_match = any(scene.holds_match for scene in self.scenes)
        cache.change_scene(any(scene.played_on or scene.replays for scene in self.scenes))
        hold_full_collections(self.scene.played_on)
        shell.reader.set_typing(self.scene.typing)
        self._play_music_of(
            next((scene.music_of for scene in reversed(self.scenes) if scene.music_of), rooms.FIRST)
        )

    def _begin_transition(self, cover: covers.Cover, at_once: bool = False) -> None:
        if not self.shell.transitions or self._painted_on is None:
            return
        if self.transition and not (self.transition.revealing or at_once):
            self.transition.ready = False  # The cover that is coming in serves for this change too.
        else:
            self.transition = Transition(self.shell.canvas, cover, self._next_lifts, at_once)

    def _play_music_of(self, room: str) -> None:
        if room != self._room:
            self._room = room
            try:
                rooms.room(room)
            except Problem as problem:
                self.shell.notices.tell(problem)
            speaker = self.shell.speaker
            (speaker.play_soon_in if self.transition else speaker.play_in)(rooms.shown(room).folder)

    def compose(self) -> None:
        shell = self.shell
        self._pressed = self._grabbed = False
        shell.system.fit_canvas()
        if (view := self.scene.view) != self._view:
            self._view = view
            self._begin_transition(covers.cloche)
        transition = self.transition
        if transition and (transition.canvas is not shell.canvas or transition.is_over(shell.now)):
            transition = self.transition = None
        shell.hidden = transition is not None and not transition.revealing
        if transition is None or transition.revealing:
            self._draw_scene()
        elif not transition.has_begun or cache.is_trimming():
            return  # Opening the new scene, or freeing the old one's memory, is work enough for this frame.
        elif self._table_to_clear:
            self._table_to_clear = False
            gc.collect()
        elif not transition.ready and transition.is_overdue(shell.now):
            transition.ready = cache.draw_within(math.inf, self._draw_scene)
        elif not transition.ready and not cache.is_busy():  # A busy worker already slows this frame.
            transition.ready = cache.draw_within(_PREPARING, self._draw_scene)

    def _draw_scene(self) -> None:
        shell = self.shell
        shell.canvas.listen, shell.canvas.painter = self._listen, self._painter
        cache.collect()
        shell.canvas.begin()
        shell.canvas.set_hats(self.scene.hats)
        self.scene.draw(shell.canvas)
        shell.notices.draw(shell.canvas, shell.now, self._racing, self.scene.notice_spot())
        shell.canvas.current_backdrop()  # A scene that sets none has the plain wall made here.
        shell.widgets.sweep()

    def paint(self) -> None:
        canvas, surface = self.shell.canvas, self.shell.system.window.surface
        if self._painted_on != (canvas, surface.size):
            self._painted_on = canvas, surface.size
            self._painter.forget()
        if self.transition:
            self._paint_transition(self.transition)
            return
        changed = self._painter.paint(surface, canvas.current_backdrop(), canvas.layers)
        self.shell.system.window.unsent += self._painter.patches
        self._changed = self._changed + 1 if changed else 0
        moving = self._changed >= _MOTION and not isinstance(self.scene.pace, NextPose)
        self._unchanged = 0 if moving else self._unchanged + 1

    def _paint_transition(self, transition: Transition) -> None:
        canvas, window = self.shell.canvas, self.shell.system.window
        if transition.revealing:
            self._painter.paint(window.surface, canvas.current_backdrop(), canvas.layers)
        transition.paint(window.surface, self.shell.now)
        self._painter.forget()
        window.unsent = [window.surface.get_rect()]
        self._unchanged = 0

    def present(self) -> None:
        if self.shell.system.window.unsent:
            began = self._clock()
            self.shell.system.window.present()
            self.shell.system.window.unsent = []
            self.shell.system.pacer.presented(0 if self.shell.system.window.copies else self._clock() - began)

    def frame(self) -> None:
        """Draws one frame. In a race the controls are read all through it, so that presses are timed well."""
        self._listening = self._racing
        hold_all_collections(self.scene.played_on and self.scene.pace is Pace.RACE)
        try:
            self.compose()
            self.poll()
            if self._owes_a_grab:
                self.compose()
            self.paint()
            self.shell.system.pacer.painted()
            self.poll()
            self._hold_back()
            self.present()
        finally:
            self._listening = False
        shell, settings = self.shell, self.shell.settings
        shell.system.window.show_pointer(
            shell.now - self._pointed_at < _POINTER_STAYS or bool(shell.guests.at(Device(MOUSE)))
        )
        self.narrate()
        level = 0 if shell.system.muted else 1 / LOUDEST
        music = settings.music * level * shell.narrator.music
        shell.speaker.set_levels(settings.sound * level, music, self.scene.holds_match)
        shell.speaker.set_tension(self.scene.tension)
        if not (self._racing or self.scene.typing):
            self._upkeep.look_around()

    def narrate(self) -> None:
        """Has the scene read aloud, once the room can see it."""
        shell = self.shell
        heard = shell.narrator.switch(shell.settings.read_aloud) and not (shell.system.muted or shell.hidden)
        shell.narrator.follow(self.scene, self.scene.aloud() if heard else (), shell.now)

    def _hold_back(self) -> None:
        """Waits until just before the screen's refresh, reading input. A Grab meanwhile is still drawn."""
        pacer, window = self.shell.system.pacer, self.shell.system.window
        due = pacer.next_present()
        while (early := due - self._clock()) > 0 and window.unsent:
            if self._owes_a_grab and pacer.could_redraw(due):
                self.compose()
                self.paint()
                due = pacer.next_present()
                continue
            time.sleep(min(early, _POLL_IN_A_FRAME))
            self._listen()
            if any(inputs for _, inputs in self._heard) and pacer.could_redraw(due):
                self.poll()

    def _first_frame(self) -> None:
        """Draws a frame before the sounds load, so that the window is never blank."""
        self.compose()
        self.paint()
        self.present()
        self._probe()
        self.shell.speaker.open()

    def _loop(self) -> None:
        pacer = self.shell.system.pacer
        while self.running:
            if self._only_listened():
                continue
            self.poll()
            early = pacer.next_frame(self._pressed) - self._clock()
            pace = self.scene.pace
            dozing = (pace is Pace.STILL or isinstance(pace, NextPose)) and self._unchanged > _DOZES_AFTER
            if early > 0:
                rest = _POLL_DOZING if dozing else _POLL_AT_LEISURE
                time.sleep(min(early, _POLL_IN_A_RACE if self._racing else rest))
            elif not self._probed():
                pacer.begin(self._doze() if dozing else 0)
                self.frame()

    def _doze(self) -> float:
        pace = self.scene.pace
        return (pace.ms + 1) / 1000 if isinstance(pace, NextPose) else _DOZING

    def _only_listened(self) -> bool:
        """Reads the controls without advancing the match, which is cheaper. Returns False if more is due."""
        due = min(self._played_at + _PLAYS_ON, self.shell.system.pacer.next_frame(self._pressed))
        if self.scene.pace is not Pace.LULL or self._clock() >= due or self._read_for_later():
            return False
        time.sleep(max(0, min(due - self._clock(), _POLL_IN_A_RACE)))
        return True

    def _probed(self) -> bool:
        """Measures the screen's refresh again if it seems to have changed, and returns whether it did."""
        shell, window = self.shell, self.shell.system.window
        if shell.now - self._looked_at > _LOOKS_AT_THE_DISPLAY:
            self._looked_at = shell.now
            shell.system.pacer.doubtful |= window.refresh_rate != shell.system.pacer.reported
        if not shell.system.pacer.doubtful or self._racing or self.transition:
            return False
        self._probe()
        return True

    def _probe(self) -> None:
        window = self.shell.system.window

        def present_a_pixel() -> None:
            window.unsent = [Rect(0, 0, 1, 1)]
            window.present()

        self.shell.system.pacer.probe(window.refresh_rate, present_a_pixel)

    def _read(self) -> tuple[int, list[Input]]:
        self._read_at = self._clock()
        self.shell.system.gaps.note_read(self._read_at, bool(self.scenes) and self._racing)
        now = int((self._read_at - self._zero) * 1000)
        return now, self.shell.reader.poll(now)

    def _listen(self) -> None:
        """Reads the controls in mid-frame. They are played once it is safe to change the match."""
        if self._listening and self._clock() - self._read_at >= _POLL_IN_A_FRAME:
            self._read_for_later()

    def _read_for_later(self) -> bool:
        now, inputs = self._read()
        if not inputs and self._heard and not self._heard[-1][1]:
            self._heard.pop()  # of the empty reads, only the last before a press tells anything
        self._heard.append((now, inputs))
        return bool(inputs)

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            if self.scenes and isinstance(self.scene, Trouble):
                raise
            self.shell.go(routes.Trouble(log_error(self.shell.library.home, error)))
            self.settle()

    def _on_screen(self) -> OnScreen:
        shell = self.shell
        aside = None if shell.guests is shell.evening.guests else shell.evening.guests
        screen = OnScreen(shell.guests, shell.session, set_aside=aside, hats=shell.library.hats)
        screen = shell.series.for_phones(screen) if shell.series else screen
        for scene in self.scenes:
            screen = scene.for_phones(
                screen._replace(playing=None, arriving=False, ready=None, resumable=False)
            )
        return screen

    def _may_press(self, given: Input) -> bool:
        """A phone is heard only from its own seat, and only where people play."""
        if not isinstance(given, Stroke) or not given.is_remote:
            return True
        return self.scene.hears_phones and self.shell.guests.at(given.device) is not None

    def _handle_everywhere(self, given: Input) -> Input:
        """Deals with what means the same on every screen, and puts the mouse in design units."""
        shell = self.shell
        # A phone's player is looking at the phone, so its cards do not hurry the next frame.
        on_a_phone = isinstance(given, Stroke) and given.is_remote and given.button not in GRABS
        self._pressed |= not (on_a_phone or isinstance(given, Hover)) or self._unchanged > _DOZES_AFTER
        self._grabbed |= isinstance(given, Stroke) and given.button in GRABS
        self._unchanged = 0
        if isinstance(given, Click | Hover | Release):
            self._pointed_at = shell.now
            return replace(given, at=shell.canvas.to_design(shell.system.window.to_pixels(given.at)))
        if given is Signal.QUIT:
            self.running = False
        elif given is Signal.EXPOSED:
            self._painter.forget()
        elif isinstance(given, Dropped):
            self._open_record(given)
        elif isinstance(given, Stroke) and given.nav is Nav.FULLSCREEN:
            shell.system.toggle_fullscreen()
        elif isinstance(given, Stroke) and given.nav is Nav.SCREENSHOT:
            shell.keepsakes.save_picture(shell.system.window.surface.copy())
        elif isinstance(given, Stroke) and given.nav is Nav.MUTE:
            shell.system.toggle_mute()
            shell.notices.answer(Message("brief.muted" if shell.system.muted else "brief.unmuted"))
        return given

    def _open_record(self, dropped: Dropped) -> None:
        shell = self.shell
        if shell.in_match:
            shell.refuse("brief.busy")
            return
        if len(self.scenes) > 1 and isinstance(self.scene, Replay):
            self.scenes.pop().close()  # one replay takes the place of another
        openers.watch(shell, dropped.path)
