"""Watching a record."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input
from spoons_desktop.play.playback import Playback
from spoons_desktop.play.roster import CHANGES
from spoons_desktop.play.story import Story
from spoons_desktop.rules.events import Deal
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.stage import Stage
from spoons_desktop.ui.menu import Action, Item, stepped
from spoons_desktop.view import winners
from spoons_desktop.view.art import props, svg
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import CREAM, GOLD, WOOD
from spoons_desktop.view.podium import Podium

_SPEEDS = (1.0, 2.0, 4.0, 0.25, 0.5)
_JUST_JUMPED = 1200  # within this, "previous" goes to the scramble before
_LONGEST_STEP = 100
_BAR = 74
_TRACK_FROM, _TRACK, _TRACK_THICK, _MARK, _PLAYHEAD = 1276, 456, 14, 20, 58


class Replay(MenuScene[Screen]):
    may_doze = False
    footer: float = _BAR  # the height that the table leaves free

    def __init__(self, shell: Screen, route: routes.Replay) -> None:
        super().__init__(shell)
        self.playback = Playback(route.checked)
        self._events = route.checked.events
        self.speed = _SPEEDS[0]
        self.playing = True
        self._polled = shell.now
        self._played_at = shell.now  # the last time that the match moved
        self._podium = Podium(self.playback.story) if self.playback.story.win else None
        self.seek(0)

    def items(self) -> list[Item]:
        words = self.words
        speed = f"{self.speed:g}".replace(".", words("format.decimal"))
        rows: list[tuple[str, str, Action, int]] = [
            ("play", words("replay.pause" if self.playing else "replay.play"), self._toggle, 170),
            ("previous", words("replay.previous"), partial(self._jump, -1), 300),
            ("next", words("replay.next"), partial(self._jump, 1), 300),
            ("speed", words("replay.speed", speed=speed), self._step_speed, 230),
            ("back", words("menu.back"), self.back, 160),
        ]
        bar, items = self.bar, []
        x = bar.x + 16
        for key, label, action, width in rows:
            items.append(Item(key, FRect(x, bar.y + 11, width, 46), label, action, "row", 26))
            x += width + 14
        return items

    @property
    def bar(self) -> FRect:
        return FRect(24, min(self.shell.canvas.bounds.bottom, 1260) - self.footer - 2, 1872, self.footer - 6)

    def update(self, inputs: Sequence[Input]) -> None:
        super().update(inputs)
        elapsed, self._polled = min(_LONGEST_STEP, self.shell.now - self._polled), self.shell.now
        if self.playing:
            self._time += elapsed * self.speed
            events = self.playback.play_to(int(self._time))
            self._stage.follow(self.playback.match, events, aloud=self.speed <= 2)
            self.playing, self._played_at = not self.playback.ended, self.shell.now

    def draw(self, canvas: Canvas) -> None:
        match, bar = self.playback.match, self.bar
        if self._podium and self.playback.ended:
            age = self.shell.now - self._played_at
            self._podium.draw(canvas, age)
            winners.draw_banner(canvas, self.playback.story, age)
            canvas.panel(bar, radius=24)
        else:
            self.draw_table(canvas)
        self._draw_track(
            canvas, FRect(bar.x + _TRACK_FROM, bar.centery - _TRACK_THICK / 2, _TRACK, _TRACK_THICK)
        )
        clock = f"{match.now // 60_000}:{match.now // 1000 % 60:02}"
        canvas.text(clock, (bar.right - 20, bar.centery), 28, CREAM, "right", 96)
        self.menu.draw(canvas)

    def draw_table(self, canvas: Canvas) -> None:
        """With the empty bar under it."""
        stage = self._stage
        sitters = stage.sitters([player.control for player in stage.story.roster.players], "")
        stage.view.draw(canvas, self.playback.match, stage.story, sitters)
        canvas.panel(self.bar, None if canvas.ink.stark else WOOD, 24)

    def _draw_track(self, canvas: Canvas, track: FRect) -> None:
        """A star for each scramble, and a spoon for now."""
        playback = self.playback
        pace = track.width / max(1, playback.length)
        played = max(track.height, playback.match.now * pace)
        canvas.box(track, canvas.ink.line, track.height / 2)
        canvas.fill(FRect(track.topleft, (played, track.height)).inflate(-6, -6), GOLD)
        for t in playback.scrambles:
            canvas.put(
                svg.drawing(canvas.scale, "props/star", _MARK, CREAM), (track.x + t * pace, track.centery)
            )
        canvas.put(props.spoon(canvas.scale, _PLAYHEAD), (track.x + playback.match.now * pace, track.centery))

    def seek(self, t: int) -> None:
        self._time = float(t)
        self._stage = Stage(self.shell, self.playback.setup, self.footer)
        events = self.playback.seek(t)
        # The events may start in the last round's verdict; the stage needs them from a deal.
        first = max((i for i, event in enumerate(events) if isinstance(event, Deal)), default=0)
        since = [event for event in events[first:] if not isinstance(event, CHANGES)]
        self._stage.follow(
            self.playback.match, self.playback.changes_by(self.playback.match.now), aloud=False
        )
        self._stage.follow(self.playback.match, since, aloud=False)
        # What a round gained depends on all the rounds before it.
        now = self.playback.match.now
        self._stage.story = Story(self.playback.setup, (event for event in self._events if event.t <= now))

    def _toggle(self) -> None:
        if self.playback.ended:
            self.seek(0)
        self.playing = not self.playing

    def _jump(self, way: int) -> None:
        now, marks = self.playback.match.now, self.playback.scrambles
        if way > 0:
            self.seek(next((t for t in marks if t > now), self.playback.length))
        else:
            self.seek(next((t for t in reversed(marks) if t < now - _JUST_JUMPED), 0))
        self.playing = True

    def _step_speed(self) -> None:
        self.speed = stepped(_SPEEDS, self.speed, 1)
