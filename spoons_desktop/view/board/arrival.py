"""Draws a room's arrival: its name, and the guests coming to its table, before a match's first deal."""

from collections.abc import Sequence

from pygame import Surface

from spoons_desktop.content import rooms
from spoons_desktop.view.art import poses, props, scenery
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import cloth, ease, fonts, svg
from spoons_desktop.view.render.cache import cached_backdrop
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around, spread
from spoons_desktop.view.render.palette import BRASS, CREAM, DARK, GOLD, VIOLET, Palette
from spoons_desktop.view.render.sheets import blank_sheet

# Milliseconds in view, after which the table takes the room's place, and then the first cards are dealt.
SHOWN, LASTS = 1900, 2300

_EDGE, _OUTLINE = 640, 6  # the y of the table's far edge, and the thickness of its line
_GUEST, _ROW = 280, 1800  # the largest size of a guest, and the width that all of them share
_HOPS_FROM, _ALL_HOP_IN, _HOP_LASTS, _HOP = 400, 700, 320, 22
_SIGN_Y, _SIGN_HEIGHT, _NAME, _NAME_ROOM = 860, 220, 136, 900
_RISES_AT, _RISES_FOR, _RISE = 120, 380, 420
_PROP, _PROP_OUT, _SPOON = 220, 790, 190


def draw_arrival(canvas: Canvas, room: str, colours: Sequence[int], age: int, label: str) -> None:
    """`colours` are the guests' characters. The `label`, such as a cup's course, goes above the room."""
    edge = round(canvas.to_pixel((0, _EDGE))[1])
    canvas.backdrop = _room(canvas.size, canvas.scale, canvas.palette, edge, room)
    pitch = min(_GUEST, _ROW / len(colours))
    for index, (colour, x) in enumerate(spread(colours, WIDTH / 2, pitch)):
        hop = canvas.progress(age - _HOPS_FROM - _ALL_HOP_IN * index / len(colours), _HOP_LASTS)
        size = min(_GUEST, pitch * 1.25)
        height = _HOP * 4 * hop * (1 - hop)
        mood = Mood.JOY if hop > 0 or canvas.still else Mood.CALM
        poses.draw_standing(canvas, colour, (x, _EDGE + _OUTLINE / 2 - height), size, 0, mood)
    if not canvas.palette.high_contrast:
        shown = rooms.shown(room)
        for prop, side in zip(shown.props[1:], (-1, 1), strict=False):
            picture = svg.drawing(canvas.scale, shown.picture(prop.picture), _PROP)
            canvas.put(picture, (WIDTH / 2 + side * _PROP_OUT, _SIGN_Y))
    risen = 1 if canvas.still else ease.overshoot(canvas.progress(age - _RISES_AT, _RISES_FOR))
    with canvas.shifted(0, _RISE * (1 - risen)):
        _draw_sign(canvas, scenery.name_of(canvas.words, room), label)


def _draw_sign(canvas: Canvas, name: str, label: str) -> None:
    """Draws the room's name on a place card, between two spoons."""
    width = min(_NAME_ROOM, fonts.width(name, _NAME))
    card = around((WIDTH / 2, _SIGN_Y), width + 260, _SIGN_HEIGHT)
    canvas.box(card, CREAM, 30, DARK, _OUTLINE)
    canvas.box(card.inflate(-32, -32), CREAM, 18, BRASS)
    canvas.text(name, card.center, _NAME, DARK, room=_NAME_ROOM)
    for x in (card.left + 68, card.right - 68):
        canvas.put(props.spoon(canvas.scale, _SPOON * 0.7), (x, card.centery))
    if label:
        tag = around(card.midtop, 340, 62)
        canvas.box(tag, VIOLET, 31, DARK, _OUTLINE)
        canvas.text(label, tag.center, 40, GOLD, room=tag.width - 50)


@cached_backdrop
def _room(size: tuple[int, int], scale: float, palette: Palette, edge: int, room: str) -> Surface:
    sheet = blank_sheet(size)
    if palette.high_contrast:
        sheet.fill(palette.cloth)
    else:
        scenery.paint_scenery(sheet, rooms.shown(room), edge, scale)
        cloth.light(sheet)
    sheet.fill(palette.outline(DARK), (0, edge, size[0], max(1, round(_OUTLINE * scale))))
    return sheet
