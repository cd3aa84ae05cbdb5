"""Draws a close finish on the whole screen. The gloves stay level until the freeze frame."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.view.art import arms, cast, props, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import beats
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.board.verdict import draw_stamp, verdict_line
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.cache import cached_backdrop
from spoons_desktop.view.render.canvas import HEIGHT, WIDTH, Canvas
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, SEATS, mix
from spoons_desktop.view.render.sheets import blank_sheet

_BARS = 140, 880  # where the picture starts and ends
_SPOON, _SPOON_AT = 380, (WIDTH / 2, 470)
_FIST = 0.85
_GRIP = 560  # the height at which the gloves meet
_FACE_SIZE, _FACE_AWAY, _FACE_DOWN = 640, 620, 540
_ARM = 62
_SHOWN = 170  # milliseconds of real time before the freeze frame
_PACE = 1.1  # design units for each of those milliseconds
_RAYS, _SLANT = 28, 70
_LEAN = 9  # degrees
_SNATCH = 0.07  # the share of the slow motion in which the winner pulls the spoon away


class _Entrant(NamedTuple):
    seat: int
    side: int  # by seat, so that it does not give the winner away
    won: bool


def _entrants(finish: Finish) -> list[_Entrant]:
    assert finish.late is not None
    winner, loser = finish.grabs[-1].seat, finish.late.seat
    side = -1 if winner < loser else 1
    return [_Entrant(loser, -side, False), _Entrant(winner, side, True)]


def _pose(entrant: _Entrant, frozen: bool) -> tuple[Mood, int]:
    if not frozen:
        return Mood.KEEN, -_LEAN * entrant.side
    return (Mood.JOY if entrant.won else Mood.SAD), _LEAN * entrant.side


@cached_backdrop
def _rays(
    size: tuple[int, int], scale: float, origin: tuple[float, float], colours: tuple[int, ...], stark: bool
) -> Surface:
    def pixel(x: float, y: float) -> Vector2:
        return Vector2(origin) + Vector2(x, y) * scale

    sheet, centre, far = blank_sheet(size), pixel(*_SPOON_AT), size[0] + size[1]
    start = Vector2(_SLANT, -HEIGHT / 2).normalize() * far
    for ray in range(_RAYS):
        shade = 0.85 if stark else 0.36 if ray % 2 else 0.46
        colour = mix(SEATS[colours[ray < _RAYS // 2]], DARK, shade)
        edges = [centre + start.rotate(360 * step / _RAYS) for step in (ray, ray + 1)]
        pygame.draw.polygon(sheet, colour, [centre, *edges])
    pygame.draw.aaline(sheet, DARK, centre + start, centre - start, max(1, round(14 * scale)))
    return sheet


def _ground(canvas: Canvas, finish: Finish, sitters: Sequence[Sitter]) -> Surface:
    colours = tuple(sitters[e.seat].colour for e in sorted(_entrants(finish), key=lambda e: e.side))
    return _rays(canvas.size, canvas.scale, canvas.origin, colours, canvas.palette.high_contrast)


def warm_cache(canvas: Canvas, finish: Finish, sitters: Sequence[Sitter]) -> Iterator[object]:
    if finish.late:
        yield _ground(canvas, finish, sitters)
        for frozen in (False, True):
            for entrant in _entrants(finish):
                yield cast.hatted_head(
                    canvas, sitters[entrant.seat].colour, _FACE_SIZE, *_pose(entrant, frozen), True
                )
                yield cast.body(canvas.scale, sitters[entrant.seat].colour, _FACE_SIZE)


def draw_photo_finish(canvas: Canvas, match: Match, finish: Finish, sitters: Sequence[Sitter]) -> None:
    words, edges, scale = canvas.words, canvas.edges, canvas.scale
    share = (match.now - finish.decided - beats.FINISH_APPEARS) / beats.slow_motion(match)
    frozen = share >= beats.FREEZE
    to_go = 0 if frozen or canvas.still else _SHOWN * (1 - share / beats.FREEZE) ** 1.4
    snatched = canvas.progress(share - beats.FREEZE, _SNATCH)
    snatch = ease.overshoot(snatched) if frozen else 0
    canvas.backdrop = _ground(canvas, finish, sitters)
    if frozen:
        canvas.put(props.burst(scale, 250, GOLD), _SPOON_AT)
    else:
        canvas.put(props.spoon(scale, _SPOON), _SPOON_AT)
    # The winner is drawn in front only once that gives nothing away.
    for entrant in sorted(_entrants(finish), key=lambda e: e.won if frozen else e.side):
        colour, side, holds = sitters[entrant.seat].colour, entrant.side, frozen and entrant.won
        face = WIDTH / 2 + side * _FACE_AWAY, _FACE_DOWN
        behind = 0 if entrant.won else ((finish.margin or 0) + 30) * snatch
        gap = 1.5 * _ARM + (to_go + behind) * _PACE
        palm, held = (WIDTH / 2 + side * gap, _GRIP + 40 * snatch), None
        if holds:
            palm = WIDTH / 2 + side * (gap - 1.1 * _ARM * snatch), _GRIP - 50 * snatch
            held = props.spoon(scale, _SPOON, _LEAN * side), (side * math.tan(math.radians(_LEAN)), -1.0)
        shoulder = face[0] - side * 90, face[1] + cast.SHOULDER * _FACE_SIZE / cast.HEAD + 30
        arms.draw_arm(canvas, colour, shoulder, palm, 0.2 * side, holds, _ARM, held, _FIST)
        mood, tilt = _pose(entrant, frozen)
        cast.draw_character(canvas, colour, face, _FACE_SIZE, 0, mood, tilt=tilt)
        if frozen and not entrant.won:
            draw_stamp(canvas, (face[0] - side * 270, 270), 150, match, finish)
    canvas.fill(FRect(edges.left, edges.top, edges.width, _BARS[0] - edges.top), DARK)
    canvas.fill(FRect(edges.left, _BARS[1], edges.width, edges.bottom - _BARS[1] + 1), DARK)
    canvas.text(words("finish.photo"), (WIDTH / 2, _BARS[0] / 2), 80, GOLD)
    for entrant in _entrants(finish):
        sitter, x = sitters[entrant.seat], WIDTH / 2 + entrant.side * _FACE_AWAY
        signs.name_plate(canvas, sitter.name, sitter.colour, (x, _BARS[1]), 52, 520)
        if lead := finish.leads.get(entrant.seat):
            canvas.text(words("finish.lead", lead=words.seconds(lead, 1)), (x, _BARS[0] / 2), 36, room=520)
    clock = words.seconds(max(0, finish.grabs[-1].after - to_go))
    line = verdict_line(words, finish, sitters) if frozen else clock
    canvas.text(line, (WIDTH / 2, 996), 80, CREAM, room=1800)
