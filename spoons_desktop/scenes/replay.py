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
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import CREAM, GOLD

_SPEEDS = (1.0, 2.0, 4.0, 0.25, 0.5)
_JUST_JUMPED = 1200  # within this, "previous" goes to the scramble before
_LONGEST_STEP = 100
_BAR = 74


class Replay(MenuScene[Screen]):
    may_doze = False

    def __init__(self, shell: Screen, route: routes.Replay) -> None:
        super().__init__(shell)
        self.playback = Playback(route.checked)
        self._events = route.checked.events
        self.speed = _SPEEDS[0]
        self.playing = True
        self._polled = shell.now
        self._seek(0)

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
        bar, items = self._bar, []
        x = bar.x + 16
        for key, label, action, width in rows:
            items.append(Item(key, FRect(x, bar.y + 11, width, 46), label, action, "row", 26))
            x += width + 14
        return items

    @property
    def _bar(self) -> FRect:
        return FRect(24, min(self.shell.canvas.bounds.bottom, 1260) - _BAR - 2, 1872, _BAR - 6)

    def update(self, inputs: Sequence[Input]) -> None:
        super().update(inputs)
        elapsed, self._polled = min(_LONGEST_STEP, self.shell.now - self._polled), self.shell.now
        if self.playing:
            self._time += elapsed * self.speed
            events = self.playback.play_to(int(self._time))
            self._stage.follow(self.playback.match, events, aloud=self.speed <= 2)
            self.playing = not self.playback.ended

    def draw(self, canvas: Canvas) -> None:
        playback, stage, bar = self.playback, self._stage, self._bar
        match, players = playback.match, stage.story.roster.players
        stage.view.draw(canvas, match, stage.story, stage.sitters([player.control for player in players], ""))
        if match.winner is not None:
            banner = stage.view.layout(canvas, match).middle.inflate(-18, -16)
            canvas.cover(banner)
            canvas.panel(banner, GOLD, 30)
            names, (x, y) = winners.members(stage.story), banner.center
            room = min(1040, banner.width - 40)
            canvas.text(
                winners.headline(self.words, stage.story), (x, y - 26 * bool(names)), 84, GOLD, room=room
            )
            if names:
                canvas.text(names, (x, y + 50), 30, room=room)
        canvas.panel(bar, radius=20)
        line = FRect(bar.x + 1270, bar.centery - 4, 470, 8)
        canvas.fill(line, canvas.ink.line)
        for t in playback.scrambles:
            canvas.fill(
                FRect(line.x + line.width * t / max(1, playback.length), line.y - 7, 3, 22), canvas.ink.soft
            )
        canvas.box(
            around((line.x + line.width * match.now / max(1, playback.length), line.centery), 22, 22),
            GOLD,
            11,
        )
        canvas.text(
            f"{match.now // 60_000}:{match.now // 1000 % 60:02}",
            (bar.right - 20, bar.centery),
            28,
            CREAM,
            "right",
            96,
        )
        self.menu.draw(canvas)

    def _seek(self, t: int) -> None:
        self._time = float(t)
        self._stage = Stage(self.shell, self.playback.setup, _BAR)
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
            self._seek(0)
        self.playing = not self.playing

    def _jump(self, way: int) -> None:
        now, marks = self.playback.match.now, self.playback.scrambles
        if way > 0:
            self._seek(next((t for t in marks if t > now), self.playback.length))
        else:
            self._seek(next((t for t in reversed(marks) if t < now - _JUST_JUMPED), 0))
        self.playing = True

    def _step_speed(self) -> None:
        self.speed = stepped(_SPEEDS, self.speed, 1)
