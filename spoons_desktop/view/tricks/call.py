"""Tells the room who has just done what to whom, on a sign in the caption's place and at each victim."""

from collections.abc import Iterator

from pygame import FRect, Surface

from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.tricks import events as tev
from spoons_desktop.view.art import cast, marks
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board.calls import draw_sign
from spoons_desktop.view.board.hands import face_of
from spoons_desktop.view.board.mats import SeatBox
from spoons_desktop.view.board.trick_layer import TrickLayer
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import CREAM, DARK, SEATS, VIOLET
from spoons_desktop.view.render.pen import stretched

LASTS, _DROP = 1800, 160  # milliseconds
_HEIGHT, _HEAD, _NAME, _TRICK, _ARROW, _LOOT = 124, 116, 32, 100, 46, 80
_CULPRIT, _SMALLEST_CULPRIT = 0.4, 64  # a share of the victim's size, and the least that can be made out
_OVER_A_TWIST = 24  # The sign is this much taller, to hide the row of rounds under a twist's sign.
_SIDE = 0.28  # from the middle to each face, as a share of the sign's width


def warm_cache(layer: TrickLayer) -> Iterator[object]:
    sizes = {_culprit_size(box) for box in layer.layout.seats}
    for seat in layer.match.round.line.places:
        for side in (-1, 1):
            _draw_player(layer, seat, side)
        yield [_culprit(layer, seat, size) for size in sizes]
    yield _arrow(layer.canvas), [_picture(layer.canvas, name) for name in ("pie", "pinch", "chilli")]


def latest_hit(layer: TrickLayer, target: int | None = None) -> tev.Trick | None:
    """Returns the latest hit that is still news, on this seat or else on anybody."""
    hits = (each for each in reversed(layer.events) if isinstance(each, tev.Trick))
    return next(
        (hit for hit in hits if target in (None, hit.target) and layer.match.now - hit.t < LASTS), None
    )


def draw_culprit(layer: TrickLayer, hit: tev.Trick, at: Point) -> None:
    """Draws the laughing face of whoever did it beside the victim's, since the sign has room for one pair."""
    canvas, box = layer.canvas, layer.layout.seats[hit.target]
    size = _culprit_size(box)
    badge = around((at[0] + box.inwards * size * 0.3, at[1]), size, size).clamp(canvas.bounds)
    for picture in _culprit(layer, hit.seat, size):
        canvas.put(picture, badge.center)


def _culprit_size(box: SeatBox) -> int:
    return round(max(_SMALLEST_CULPRIT, box.size * _CULPRIT))


def _culprit(layer: TrickLayer, seat: int, size: int) -> list[Surface]:
    scale, colour = layer.canvas.scale, layer.sitters[seat].colour
    return [marks.disc(scale, size, VIOLET), cast.head(scale, colour, size, Mood.JOY)]


def draw(layer: TrickLayer) -> None:
    """Draws the latest hit. For a pinch, it shows the card that was taken."""
    canvas, area, now = layer.canvas, layer.layout.caption, layer.match.now
    if (hit := latest_hit(layer)) is None:
        return
    sign = around((area.centerx, area.top + _HEIGHT / 2), area.width, _HEIGHT)
    swaps = [each for each in layer.events if isinstance(each, tev.Pinch) and each.t == hit.t]
    taken = next((swap.card for swap in swaps if swap.target == hit.target), None)
    canvas.cover(area.inflate(0, 20))
    with canvas.shifted(0, -24 * (1 - ease.overshoot(canvas.progress(now - hit.t, _DROP)))):
        taller = _OVER_A_TWIST if layer.match.round.twist else 0
        draw_sign(canvas, FRect(sign.topleft, (sign.width, sign.height + taller)), VIOLET, 28)
        _draw_player(layer, hit.seat, -1)
        _draw_player(layer, hit.target, 1)
        at = sign.centerx - _ARROW / 2, sign.centery
        canvas.put(_picture(canvas, hit.name), at)
        if taken:
            _draw_loot(layer, hit.seat, taken, (sign.left + 44, sign.top + 46))
        canvas.put(_arrow(canvas), (at[0] + 74, sign.centery - 10))


def _draw_loot(layer: TrickLayer, seat: int, card: Card, at: Point) -> None:
    """Draws a pinched card beside the thief, shrunk from a picture that the table already has."""
    canvas, height = layer.canvas, layer.layout.seats[seat].face_up

    def draw_card() -> None:
        face = face_of(canvas, layer.match, card, height)
        canvas.put(stretched(face, _LOOT / height, _LOOT / height), at)

    canvas.group(("loot", card, at), draw_card)


def _draw_player(layer: TrickLayer, seat: int, side: int) -> None:
    """Draws a laughing face on the left, or a shocked one on the right, with its name."""
    canvas, area, sitter = layer.canvas, layer.layout.caption, layer.sitters[seat]
    x, room = area.centerx + side * area.width * _SIDE, area.width * 0.36
    head = cast.head(canvas.scale, sitter.colour, _HEAD, Mood.JOY if side < 0 else Mood.SHOCK)
    canvas.put(head, (x, area.top + 40))
    tag = around((x, area.top + _HEIGHT - 20), min(room, fonts.width(sitter.name, _NAME) + 28), _NAME + 8)
    canvas.box(tag, SEATS[sitter.colour], tag.height / 2, DARK, 3)
    canvas.text(sitter.name, tag.center, _NAME, DARK, room=room - 16)


def _picture(canvas: Canvas, name: str) -> Surface:
    return svg.drawing(canvas.scale, f"tricks/{name}", _TRICK)


def _arrow(canvas: Canvas) -> Surface:
    return marks.badge(canvas.scale, "right", _ARROW, CREAM)
