"""Replays a match, or the courses of a cup one after another."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from pygame import FRect

from spoons_desktop.content.challenges import goals_of
from spoons_desktop.controls.inputs import Input
from spoons_desktop.play.results import feats
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.scenes.review.playback_scene import PlaybackScene
from spoons_desktop.ui.menu import Action, Item, stepped
from spoons_desktop.view.art import props, star_list
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.palette import CREAM, GOLD
from spoons_desktop.view.results import winners
from spoons_desktop.view.results.podium import Podium

_SPEEDS = (1.0, 2.0, 4.0, 0.25, 0.5)
_STARS = FRect(16, 16, 450, 220)
_JUST_JUMPED = 1200  # for this many milliseconds after a jump, "previous" goes to the scramble before
_BETWEEN_COURSES = 3000  # milliseconds for which a course's podium is shown
_TRACK_FROM, _TRACK, _TRACK_THICK, _MARK, _PLAYHEAD = 1440, 300, 14, 20, 58


class Replay(PlaybackScene):
    def __init__(self, shell: Screen, route: routes.Replay) -> None:
        super().__init__(shell, route.matches)
        stories = (each.story.of_the_cup() if each.story.champion else each.story for each in self.playbacks)
        self._podiums = [Podium(story) if story.win else None for story in stories]
        # The track, the clock and the jumps use one time line, on which the courses follow each other.
        *self._starts, self._length = accumulate((each.length for each in self.playbacks), initial=0)
        self._scrambles = [
            (self._starts[match] + t, match, t)
            for match, each in enumerate(self.playbacks)
            for t in each.scrambles
        ]

    @property
    def _index(self) -> int:
        return self.playbacks.index(self.playback)

    @property
    def _position(self) -> int:
        return self._starts[self._index] + self.playback.match.now

    def update(self, inputs: Sequence[Input]) -> None:
        super().update(inputs)
        between_courses = self.playback.ended and self.playback is not self.playbacks[-1]
        if between_courses and self.shell.now - self.played_at >= _BETWEEN_COURSES:
            self.show(self._index + 1, 0)
            self.playing = True

    def items(self) -> list[Item]:
        words = self.words
        speed = words.short_number(self.speed)
        rows: list[tuple[str, str, Action, int]] = [
            ("play", words("replay.pause" if self.playing else "replay.play"), self._toggle, 140),
            ("previous", words("replay.previous"), partial(self._jump, -1), 290),
            ("next", words("replay.next"), partial(self._jump, 1), 250),
            ("speed", words("replay.speed", speed=speed), self._step_speed, 210),
            ("clip", words("replay.clip"), self._save_clip, 270),
            ("back", words("menu.back"), self.back, 140),
        ]
        bar, items = self.bar, []
        x = bar.x + 16
        for key, label, action, width in rows:
            items.append(Item(key, FRect(x, bar.y + 11, width, 46), label, action, "row", 26))
            x += width + 14
        return items

    def draw(self, canvas: Canvas) -> None:
        bar, podium, now = self.bar, self._podiums[self._index], self._position
        if podium and self.playback.ended:
            age, story = self.shell.now - self.played_at, podium.story
            podium.draw(canvas, age)
            winners.draw_banner(canvas, story, age)
            if story.setup.terms.challenge:
                canvas.panel(_STARS)
                star_list.draw(
                    canvas, _STARS.inflate(-24, -16), goals_of(self.words, story), feats.stars(story)
                )
            canvas.panel(bar, radius=24)
        else:
            self.draw_table(canvas)
        self._draw_track(
            canvas, FRect(bar.x + _TRACK_FROM, bar.centery - _TRACK_THICK / 2, _TRACK, _TRACK_THICK)
        )
        clock = f"{now // 60_000}:{now // 1000 % 60:02}"
        canvas.text(clock, (bar.right - 20, bar.centery), 28, CREAM, "right", 96)
        self.menu.draw(canvas)

    def _draw_track(self, canvas: Canvas, track: FRect) -> None:
        """Draws the time line, with a star for each scramble and a spoon at the present time."""
        pace = track.width / max(1, self._length)
        played = max(track.height, self._position * pace)
        canvas.box(track, canvas.palette.line, track.height / 2)
        canvas.fill(FRect(track.topleft, (played, track.height)).inflate(-6, -6), GOLD)
        for t, _, _ in self._scrambles:
            canvas.put(
                svg.drawing(canvas.scale, "props/star", _MARK, CREAM), (track.x + t * pace, track.centery)
            )
        canvas.put(props.spoon(canvas.scale, _PLAYHEAD), (track.x + self._position * pace, track.centery))

    def _toggle(self) -> None:
        if self.playback.ended:
            self.show((self._index + 1) % len(self.playbacks), 0)
        self.playing = not self.playing

    def _jump(self, way: int) -> None:
        if way > 0:
            later = [(match, t) for at, match, t in self._scrambles if at > self._position]
            self.show(*min(later, default=(len(self.playbacks) - 1, self.playbacks[-1].length)))
        else:
            earlier = [(match, t) for at, match, t in self._scrambles if at < self._position - _JUST_JUMPED]
            self.show(*max(earlier, default=(0, 0)))
        self.playing = True

    def _save_clip(self) -> None:
        self.shell.keepsakes.save_around(self.matches[self._index], self.playback.match.now)

    def _step_speed(self) -> None:
        self.speed = stepped(_SPEEDS, self.speed, 1)
