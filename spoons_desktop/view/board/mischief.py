"""What the rooms' own twists do to the table: ants, the wave that carries the plate off, and the dark."""

import math
from collections.abc import Iterator

from pygame import SRCALPHA, Surface

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import Seen
from spoons_desktop.view.art import props
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.render import ease, svg
from spoons_desktop.view.render.cache import cached
from spoons_desktop.view.render.canvas import Canvas, around

_ANTS, _ANT, _ANTS_APART, _STEP = 4, 104, 21, 130  # apart in degrees round the plate
_MARCH, _RIM, _ESCAPE = 270, 0.9, 900  # degrees in all; in radii of the plate; milliseconds
_TURN_STEP = 15  # degrees between one drawing of an ant and the next
_SLIDE, _ROCK, _ROCKS_EVERY = 260, 14, 400
_NIGHT, _SHADE, _TILE = (12, 6, 24), 190, 128


class Mischief:
    def __init__(self) -> None:
        self._marched: tuple[int, ev.March] = 0, ev.March(0, 0, 1)  # from where, and the latest leg
        self._sea: ev.Event = ev.Calm(-_SLIDE)

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Deal):
            self._marched, self._sea = (0, ev.March(0, 0, 1)), ev.Calm(-_SLIDE)
        elif isinstance(event, ev.March):
            self._marched = self._marched[1].to, event
        elif isinstance(event, ev.Swell | ev.Wave | ev.Calm):
            self._sea = event

    def swelling(self, match: Match) -> bool:
        return isinstance(self._sea, ev.Swell) and not match.round.scramble.begun

    def drift(self, canvas: Canvas, layout: Layout, match: Match) -> tuple[float, float]:
        """How far the plate is from its place."""
        age, away = match.now - self._sea.t, layout.middle.centery - canvas.bounds.top + layout.plate * 0.3
        if self.swelling(match):
            return 0 if canvas.still else _ROCK * math.sin(age * math.tau / _ROCKS_EVERY), 0
        if isinstance(self._sea, ev.Swell) or match.round.phase is not Phase.PLAY:
            return 0, 0
        slid = ease.out(canvas.progress(age, _SLIDE))
        return 0, -away * (slid if isinstance(self._sea, ev.Wave) else 1 - slid)

    def draw_water(self, canvas: Canvas, layout: Layout) -> None:
        """It covers the plate of the backdrop."""
        canvas.put(svg.drawing(canvas.scale, "props/whirlpool", layout.plate * 2.16), layout.middle.center)

    def draw_ants(self, canvas: Canvas, layout: Layout, match: Match) -> None:
        """They go round the rim to their spoon, which has honey in it, and then make off with it."""
        spoons, scramble, (start, leg) = match.round.plan.spoons, match.round.scramble, self._marched
        at, degrees = layout.spoon(spoons, spoons + 1)
        walked = canvas.progress(match.now - leg.t, leg.until - leg.t)
        fled = canvas.progress(match.now - scramble.first_taken, _ESCAPE) if scramble.stolen else 0
        if fled == 1:
            return
        head = degrees - _MARCH * (1 - (start + (leg.to - start) * walked) / 100)
        busy = not canvas.still and (walked < 1 or (leg.to == 100 and not scramble.known) or fled)
        with canvas.shifted(*ease.along((0, 0), degrees, layout.plate * 0.5 * ease.out(fled))):
            canvas.put(props.spoon(canvas.scale, layout.spoon_length, degrees), at)
            bowl = ease.along(at, degrees, layout.spoon_length * 0.32)
            canvas.put(svg.drawing(canvas.scale, "props/honey", layout.spoon_length * 0.3), bowl)
            for rank in range(_ANTS):
                turn, step = head - _ANTS_APART * rank, (match.now // _STEP + rank) % 2 if busy else 0
                canvas.put(
                    _ant(canvas, step, turn), ease.along(layout.middle.center, turn, layout.plate * _RIM)
                )

    def draw_dark(self, canvas: Canvas, layout: Layout, seen: Seen) -> None:
        """Over all but the cards and the writing. It does not fade: each step would repaint the window."""
        if not seen.dark:
            return
        tile, (width, height) = _shade(), canvas.size
        if canvas.written:
            canvas.written.clear()
        canvas.layers += [
            (tile, (x, y, _TILE, _TILE)) for x in range(0, width, _TILE) for y in range(0, height, _TILE)
        ]
        side, (x, y) = layout.plate * 2.14, layout.middle.center
        canvas.box(around((x, y), side, side), _NIGHT, side / 2)
        canvas.put(svg.drawing(canvas.scale, "props/eyes", layout.plate * 0.42), (x, y))


def rehearse_ants(canvas: Canvas) -> Iterator[Surface]:
    return (_ant(canvas, step, turn) for turn in range(0, 360, _TURN_STEP) for step in (0, 1))


def _ant(canvas: Canvas, step: int, turn: float) -> Surface:
    """Walking clockwise, `turn` degrees round the plate."""
    heading = (round(turn / _TURN_STEP) * _TURN_STEP + 90) % 360
    return svg.drawing(canvas.scale, f"props/ant-{step}", _ANT, None, heading)


@cached
def _shade() -> Surface:
    tile = Surface((_TILE, _TILE), SRCALPHA)
    tile.fill((*_NIGHT, _SHADE))
    return tile.premul_alpha()
