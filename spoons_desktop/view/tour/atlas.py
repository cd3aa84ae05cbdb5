"""The tour's map: a postcard for each room along a winding path, and under each its rivals."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from spoons_desktop.challenges import Card
from spoons_desktop.play.feats import STARS
from spoons_desktop.view.art import cast, marks, scenery
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.art.star_list import star
from spoons_desktop.view.render import ease, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, SEATS, mix

_AREA, _ACROSS, _GAP = FRect(14, 104, 1362, 848), 3, 46
_CARD, _NAME, _PAD = 292, 52, 10
_MEDAL, _STAR, _DOT, _DOTS_APART = 112, 34, 14, 24


class Stop(NamedTuple):
    """One room of the tour."""

    room: str
    cards: tuple[Card, ...]
    stars: tuple[tuple[str, ...], ...]  # earned in each
    opens_at: int
    is_open: bool


def postcards(count: int) -> list[FRect]:
    """Along the top, and back along the bottom."""
    across = max(_ACROSS, -(-count // 2))
    pitch, places = _AREA.width / across, []
    for index in range(count):
        row, column = divmod(index, across)
        column = across - 1 - column if row else column
        places.append(
            FRect(_AREA.x + pitch * column + _GAP / 2, _AREA.y + row * _AREA.height / 2, pitch - _GAP, _CARD)
        )
    return places


def medals(postcard: FRect, count: int) -> list[FRect]:
    """Each challenge's face and stars."""
    pitch = postcard.width / max(_ACROSS, count)
    width = min(_MEDAL, pitch - 18)
    return [
        FRect(
            postcard.centerx + pitch * (index - (count - 1) / 2) - width / 2,
            postcard.bottom - width * 0.38,
            width,
            width + _STAR + 4,
        )
        for index in range(count)
    ]


def draw(canvas: Canvas, stops: Sequence[Stop]) -> None:
    places = postcards(len(stops))
    for (start, end), stop in zip(pairwise(places), stops[1:], strict=True):
        _draw_path(canvas, start, end, stop.is_open)
    for stop, place in zip(stops, places, strict=True):
        _draw_postcard(canvas, stop, place)


def _draw_path(canvas: Canvas, start: FRect, end: FRect, is_open: bool) -> None:
    ends = (
        (start.center, end.center)
        if start.y == end.y
        else (start.move(-4, 0).midright, end.move(-4, 0).midright)
    )
    steps = round((abs(start.x - end.x) + abs(start.y - end.y)) / _DOTS_APART)
    for step in range(steps + 1):
        share = step / steps
        x, y = ease.between(*ends, share)
        bow = 80 * share * (1 - share) * (start.y != end.y)
        canvas.put(marks.disc(canvas.scale, _DOT, CREAM if is_open else canvas.ink.line), (x + bow, y))


def _draw_postcard(canvas: Canvas, stop: Stop, place: FRect) -> None:
    paper = CREAM if stop.is_open else canvas.ink.track
    canvas.box(place.move(0, 7), DARK, 22)
    canvas.box(place, paper, 22, DARK, 5)
    picture = FRect(place.x + _PAD, place.y + _NAME, place.width - 2 * _PAD, place.height - _NAME - _PAD)
    scenery.draw_postcard(canvas, stop.room, picture, dim=not stop.is_open)
    name, at = scenery.name_of(canvas.words, stop.room), (place.centerx, place.y + _NAME / 2 + 3)
    canvas.text(name, at, 36, DARK if stop.is_open else canvas.ink.soft, room=picture.width - _PAD)
    if not stop.is_open:
        sign = around((picture.centerx, picture.centery - 12), 250, 96)
        canvas.box(sign, DARK, 48, canvas.ink.line)
        canvas.put(svg.drawing(canvas.scale, "props/lock", 70), (sign.left + 52, sign.centery))
        canvas.text(str(stop.opens_at), (sign.centerx + 4, sign.centery), 56, CREAM, room=74)
        canvas.put(star(canvas, 62, True), (sign.right - 50, sign.centery - 2))


def draw_medal(
    canvas: Canvas, place: FRect, card: Card, earned: tuple[str, ...], is_open: bool, chosen: bool
) -> None:
    side = round(place.width)
    disc = around((place.centerx, place.y + side / 2), side, side)
    if chosen:
        canvas.box(place.inflate(18, 18), GOLD, 33, DARK)
    paint = mix(SEATS[card.colour], DARK, 0.55) if is_open else canvas.ink.well
    canvas.box(disc, paint, side / 2, DARK if chosen or not is_open else CREAM, 5)
    if is_open:
        mood = Mood.SAD if len(earned) == len(STARS) else Mood.CALM
        face = cast.head(canvas.scale, card.colour, round(side * 1.12), mood, hat=card.hat)
    else:
        face = marks.emblem(canvas.scale, card.colour, round(side * 0.8), canvas.ink.line)
    canvas.put(face, (disc.centerx, disc.centery - side * 0.1))
    if is_open:
        pill = around((place.centerx, place.bottom - _STAR / 2 - 2), side + 4, _STAR + 4)
        canvas.box(pill, DARK, pill.height / 2)
        for index, name in enumerate(STARS):
            at = pill.centerx + side * 0.3 * (index - 1), pill.centery - 1
            canvas.put(star(canvas, round(side * 0.32), name in earned), at)
