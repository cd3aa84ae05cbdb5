"""The title screen."""

import re
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Signal, Stroke
from spoons_desktop.phones.banquet import BanquetRoom
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.pace import NextPose, Pace
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.series import catalogue
from spoons_desktop.series.banquet import Banquet
from spoons_desktop.series.tour import Tour
from spoons_desktop.storage.entry import Entry
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.art.logo import logo
from spoons_desktop.view.art.title_show import draw_show, until_next_pose
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import Colour

_LOGO, _LOGO_AT, _LOGO_DROP, _LOGO_LANDS = 440, (548, 252), 90, 450
_TAGLINE, _TAGLINE_AT, _TAGLINE_ROOM = 46, (1510, 186), 720
_MAIN, _MAIN_PITCH, _MAIN_ROOM = around((370, 716), 600, 96), 112, 480
_OTHER, _OTHER_PITCH = around((960, 1026), 330, 72), 352
_GLOBE, _GLOBE_BUTTON = 56, around((1762, 1026), 150, 72)
_FLOOR = 966
_RESUMES = "resume", "resume_other", "resume_third"
# The tagline starts a new line after each sentence, and in Japanese and Chinese after each comma too.
_TAGLINE_BREAK = re.compile(r"(?<=[.!]) |(?<=[。！、，])(?=.)")


class Title(MenuScene[Matches]):
    anyones = ("play",)
    hears_phones = True

    def __init__(self, shell: Matches) -> None:
        super().__init__(shell)
        self._known = set(shell.guests.everyone())
        self._unfinished = self.shell.library.unfinished()
        if self._resumes() and shell.now == 0:
            self.menu.focus = "resume"  # After a crash, Enter must not bury the match under a new one.

    @property
    def pace(self) -> Pace | NextPose:
        age = self.shell.now - self.opened
        return Pace.STILL if age < _LOGO_LANDS or self.shell.canvas.still else NextPose(until_next_pose(age))

    def for_phones(self, room: OnScreen) -> OnScreen:
        if Banquet.is_kept(self.shell.settings):
            room = room._replace(banquet=BanquetRoom(self.shell.settings.banquet.state, paused=True))
        return room._replace(unfinished=True) if self._kept_for_party() else room._replace(ready=())

    def update(self, inputs: Sequence[Input]) -> None:
        """A new guest on a phone opens the lobby, as a Grab does, unless a match waits to be continued."""
        super().update(inputs)
        free = Signal.DEVICES_CHANGED in inputs and not (self._resumes() or self.shell.leaving)
        if free and not self._known.issuperset(self.shell.guests.people()):
            self.shell.go(Page.LOBBY)

    def uncovered(self) -> None:
        self._known = set(self.shell.guests.everyone())
        self._unfinished = self.shell.library.unfinished()

    def items(self) -> list[Item]:
        shell, words = self.shell, self.words
        main: list[tuple[str, Action]] = [
            ("play", partial(shell.open, Page.GAMES)),
            ("solo", partial(shell.open, Page.SOLO)),
            ("tour", lambda: shell.go(routes.Tour(Tour(shell)))),
            ("learn", partial(shell.open, Page.TUTORIAL)),
        ]
        labels = {}
        for key, (label, resume) in zip(_RESUMES, self._resumes(), strict=False):
            labels[key] = label
            main.append((key, resume))
        pitch = min(_MAIN_PITCH, _MAIN_ROOM / len(main))
        items = [
            Item(
                key,
                _MAIN.inflate(0, pitch - _MAIN_PITCH).move(0, pitch * (row - (len(main) - 1) / 2)),
                words(labels.get(key, f"title.{key}")),
                action,
                "main" if key == ("resume" if labels else "play") else "plain",
                44,
            )
            for row, (key, action) in enumerate(main)
        ]
        others: list[tuple[str, Action]] = [
            ("replays", partial(shell.open, Page.REPLAYS)),
            ("statistics", partial(shell.open, Page.STATISTICS)),
            ("settings", partial(shell.open, Page.SETTINGS)),
            ("quit", shell.quit),
        ]
        items += [
            Item(
                key,
                _OTHER.move(_OTHER_PITCH * (column - 1.5), 0),
                words(f"title.{key}"),
                action,
                "row",
                32,
            )
            for column, (key, action) in enumerate(others)
        ]
        choose_language = partial(shell.open, Page.LANGUAGES)
        globe = Item("language", _GLOBE_BUTTON, "", choose_language, "row", paint=_paint_globe)
        globe.spoken = words("settings.language")
        return [*items, globe]

    def take(self, given: Input) -> None:
        if self.greet_pad(given):
            return
        if isinstance(given, Stroke) and given.is_remote and given.button is Button.GRAB:
            self._hear_a_phone(given)
            return
        # A Grab sits down straight from here, unless it is an arrow, which steers the menu.
        if isinstance(given, Stroke) and given.device and given.is_plain_grab:
            self.shell.go(routes.Lobby(sit_down=(given.device,)))
        else:
            super().take(given)

    def back(self) -> None:
        self.menu.focus = "quit"

    def draw(self, canvas: Canvas) -> None:
        age = self.shell.now - self.opened
        backdrops.draw_hall(canvas, _FLOOR, _LOGO_AT, bunting=True)
        draw_show(canvas, age)
        backdrops.draw_floor(canvas, _FLOOR)
        drop = _LOGO_DROP * (1 - ease.overshoot(canvas.progress(age, _LOGO_LANDS)))
        canvas.put(logo(canvas.scale, self.words.language, _LOGO), (_LOGO_AT[0], _LOGO_AT[1] - drop))
        lines = _TAGLINE_BREAK.split(self.words("title.tagline"))
        for row, line in enumerate(lines):
            y = _TAGLINE_AT[1] + _TAGLINE * fonts.LINE * (row - (len(lines) - 1) / 2)
            canvas.text(line, (_TAGLINE_AT[0], y), _TAGLINE, room=_TAGLINE_ROOM, outlined=True)
        self.menu.draw(canvas)

    def _resumes(self) -> list[tuple[str, Action]]:
        """Returns the label's key and the action for each thing that can be continued."""
        shell, settings = self.shell, self.shell.settings
        kept = [(kind, partial(openers.take_up, shell, kind)) for kind in catalogue.kept(settings)]
        recorded = [
            (catalogue.series_of(entry.setup, entry.match_id, settings), partial(self._resume, entry))
            for entry in self._unfinished
        ]
        return [(kind.resume_label, action) for kind, action in (*kept, *recorded)]

    def _kept_for_party(self) -> Entry | None:
        return openers.kept_for_party(self.shell, self._unfinished)

    def _hear_a_phone(self, grab: Stroke) -> None:
        """A phone's button says Continue if there is something to continue, and otherwise Ready."""
        if kept := self._kept_for_party():
            self._resume(kept)
        else:
            self.shell.go(routes.Lobby(ready=self.shell.guests.at(grab.device)))

    def _resume(self, entry: Entry) -> None:
        self._unfinished.remove(entry)  # If its record is refused, it is not offered again.
        openers.carry_on(self.shell, entry.path)


def _paint_globe(canvas: Canvas, rect: FRect, _: Colour) -> None:
    canvas.put(svg.drawing(canvas.scale, "icons/language", _GLOBE), rect.center)
