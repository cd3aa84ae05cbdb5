"""Draws the rivals' faces beside a pie or a pinch, with the marker that steps from one to the next."""

from collections.abc import Iterator

from pygame import FRect, Surface

from spoons_desktop.rules.tricks.aim import FACES, Aim
from spoons_desktop.view.art import cast
from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board.hands import face_of
from spoons_desktop.view.board.mats import SeatBox, Style
from spoons_desktop.view.board.trick_layer import TrickLayer
from spoons_desktop.view.render import fonts, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, RED
from spoons_desktop.view.render.pen import stretched

_LARGEST, _SMALLEST = 136, 84  # the side of a face's cell
_HEAD, _MARKED_HEAD = 0.98, 1.1  # the size of a character, in cells
_GAP, _TAG = 6, 26
_TUCKED = 62  # the greatest height of a card that has made way for the faces


def area_of(box: SeatBox) -> FRect:
    """Returns the room for three faces: over the tray if nothing else needs it, and otherwise on it."""
    if box.style is not Style.BEHIND or box.side == 0:
        return box.tray.copy()
    foot = min(box.tray.top, box.spot[1] - box.face_up / 2) - _GAP
    inner = box.saucer.centerx + box.inwards * box.saucer.width * 0.4
    outer = box.face[0] + box.inwards * box.size * 0.36
    top = box.panel.top + max(0, box.keys.bottom - box.panel.bottom) + _GAP  # under the row above's keys
    side = max(_SMALLEST, min(_LARGEST, abs(inner - outer) / FACES, foot - top))
    room = FRect(min(inner, inner - box.inwards * FACES * side), foot - side, FACES * side, side)
    # Half of a name would look like a fault.
    return room.unionall([part for part in (box.name, box.points) if room.colliderect(part)])


def cells(box: SeatBox, count: int) -> list[FRect]:
    """Returns the place of each face, from left to right. At a round table they take turns in one place."""
    area = area_of(box)
    if box.holds_cards:
        return [area] * count
    width = area.width / FACES
    left = area.centerx - count * width / 2
    return [FRect(left + index * width, area.top, width, area.height) for index in range(count)]


def tucked_area(box: SeatBox, count: int) -> FRect:
    """Returns the place of a hand of `count` cards that has made way for the faces."""
    label = box.name.union(box.points)
    headroom = label.bottom - box.panel.top + _GAP  # up to the keys of the row above
    height = min(_TUCKED, box.hand.height * 0.56, headroom) if box.mat else box.hand.height * 0.5
    fan = around(label.center, count * height * SHAPE, height)
    if box.stacked:
        fan.midbottom = label.centerx - box.inwards * (fan.width - label.width) / 2, label.bottom
    elif box.mat:
        fan.bottom = label.bottom
    else:
        fan.midbottom = box.tray.midtop
    return fan


def warm_cache(layer: TrickLayer) -> Iterator[object]:
    canvas, layout = layer.canvas, layer.layout
    _draw_revenge(canvas, area_of(layout.seats[0]), area_of(layout.seats[0]))
    for side in {_side(cells(box, 1)[0]) for box in layout.seats}:
        yield _sights(canvas, side)
        for sitter in layer.sitters:
            yield [_head(canvas, sitter.colour, side, marked) for marked in (False, True)]


def draw(layer: TrickLayer, seat: int, aim: Aim) -> None:
    canvas, box = layer.canvas, layer.layout.seats[seat]
    places, marker = cells(box, len(aim.targets)), aim.marker(layer.match.now)
    panel = area_of(box)
    if panel.colliderect(box.hand):
        _draw_tucked_hand(layer, seat)
    canvas.cover(panel)
    canvas.box(panel, DARK, 22, GOLD, 5)
    for index in () if box.holds_cards else range(len(places)):
        if index != marker:
            _draw_face(layer, aim, index, places[index], marked=False)
    _draw_face(layer, aim, marker, places[marker], marked=True)
    for index, target in enumerate(aim.targets):
        if target == aim.grudge and (index == marker or not box.holds_cards):
            _draw_revenge(canvas, places[index], panel)


def _draw_revenge(canvas: Canvas, cell: FRect, panel: FRect) -> None:
    """Labels the rival who hit this player last."""
    text = canvas.words("trick.revenge")
    tag = around((cell.centerx, panel.bottom), fonts.width(text, _TAG) + 20, _TAG + 6)
    tag.clamp_ip(panel)
    canvas.box(tag, CREAM, 10, RED, 3)
    canvas.text(text, tag.center, _TAG, DARK)


def _draw_face(layer: TrickLayer, aim: Aim, index: int, cell: FRect, marked: bool) -> None:
    canvas, target, side, (x, y) = layer.canvas, aim.targets[index], _side(cell), cell.center
    if marked:
        canvas.put(_sights(canvas, side), (x, y))
    canvas.put(_head(canvas, layer.sitters[target].colour, side, marked), (x, y - side * 0.08))


def _draw_tucked_hand(layer: TrickLayer, seat: int) -> None:
    """Draws the hand small beside the faces, in place of the name, so that they hide no card."""
    canvas, box, own = layer.canvas, layer.layout.seats[seat], layer.seen.seat(seat)
    if own is None or own.hand is None:
        return
    hand, label = own.hand, box.name.union(box.points)
    fan = tucked_area(box, len(hand)).clamp(canvas.bounds)
    height = fan.height

    def draw_cards() -> None:
        backing = (fan.union(label) if box.mat else fan).inflate(_GAP, _GAP)
        canvas.cover(backing)
        canvas.box(backing, DARK, 10)
        for index, slot in enumerate(layer.seen.order(seat)):
            card, zoom = face_of(canvas, layer.match, hand[slot], box.hand.height), height / box.hand.height
            x = fan.left + (index + 0.5) * height * SHAPE
            canvas.put(stretched(card, zoom, zoom), (x, fan.centery + height * 0.1 * (slot == own.mark)))

    canvas.group(("tucked", box, hand, own.mark), draw_cards)


def _side(cell: FRect) -> int:
    return round(min(_LARGEST, *cell.size))


def _head(canvas: Canvas, colour: int, side: int, marked: bool) -> Surface:
    """The marked rival has seen what is coming."""
    size, mood = (_MARKED_HEAD, Mood.SHOCK) if marked else (_HEAD, Mood.CALM)
    return cast.hatted_head(canvas, colour, round(side * size), mood)


def _sights(canvas: Canvas, side: int) -> Surface:
    return svg.drawing(canvas.scale, "tricks/sights", side * 1.16)
