"""Draws a rule that is on or off as a card with a picture."""

from functools import partial

from pygame import FRect

from spoons_desktop.i18n.words import Words
from spoons_desktop.ui.grid import grid
from spoons_desktop.ui.menu import Action, Item, on_or_off
from spoons_desktop.view.art import marks
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.palette import CREAM, DARK, MINT, STEEL, VIOLET, Colour, mix

TABLE_EDGE = 350  # the back edge of the table, on a page of tiles
_AREA, _FULL_SIZE, _GAP = FRect(50, 376, 1820, 552), (440, 266), 20
_WIDE_SIZE, _WIDE_COUNT = (592, 170), 9  # three rows of three, with the line beside the picture
_BEND, _LIP, _OUTLINE, _MARK, _PAD = 28, 9, 5, 52, 20
_PICTURE, _DISC, _TITLE, _ABOUT = 96, 124, 38, 28


def draw_card(canvas: Canvas, rect: FRect, on: bool, picture: str) -> Colour:
    """Draws a card with its picture at the top left. Returns the colour for its text."""
    face = FRect(rect.x, rect.y, rect.width, rect.height - _LIP)
    palette = canvas.palette
    canvas.box(rect, mix(CREAM, DARK, 0.4) if on else DARK, _BEND, DARK, _OUTLINE)
    canvas.box(face, CREAM if on else palette.track, _BEND, DARK if on else palette.line, _OUTLINE)
    disc = FRect(rect.x + _PAD, rect.y + _PAD - _OUTLINE, _DISC, _DISC)
    canvas.box(disc, VIOLET if on else palette.well, _DISC / 2)
    canvas.put(svg.drawing(canvas.scale, picture, _PICTURE, STEEL), disc.center)
    if on:
        corner = disc.left + _PAD / 2, disc.top + _PAD / 2
        canvas.put(marks.badge(canvas.scale, "tick", _MARK, MINT), corner)
    return DARK if on else palette.soft


def explain_themselves(count: int) -> bool:
    """Whether each of `count` tiles has room for its description."""
    return _rects(count)[0].size in (_FULL_SIZE, _WIDE_SIZE)


def _rects(count: int) -> list[FRect]:
    return grid(_AREA, count, _WIDE_SIZE if count >= _WIDE_COUNT else _FULL_SIZE, _GAP)


def tile(
    words: Words,
    key: str,
    place: int,
    count: int,
    picture: str,
    title: str,
    about: str,
    on: bool,
    flip: Action,
) -> Item:
    """Returns the menu item for tile number `place` of `count`, which lie in centred rows."""
    rect = _rects(count)[place]
    spoken = f"{title}, {on_or_off(words, on)}. {about}"
    return Item(key, rect, "", flip, "", paint=partial(_paint, picture, title, about, on), spoken=spoken)


def _paint(picture: str, title: str, about: str, on: bool, canvas: Canvas, rect: FRect, _: Colour) -> None:
    colour = draw_card(canvas, rect, on, picture)
    left = rect.x + _DISC + 2 * _PAD
    if rect.size == _WIDE_SIZE:
        column = FRect(left - _PAD / 2, rect.y + _PAD / 2, rect.right - left - _PAD / 2, _MARK - _LIP)
        canvas.paragraph(title, column, _ABOUT + 4, colour, "left")
        column.update(column.x, column.bottom, column.width, rect.bottom - column.bottom - _LIP - _OUTLINE)
        canvas.paragraph(about, column, _ABOUT - 2, colour, "left")
        return
    beside = FRect(left, rect.y + _PAD / 2, rect.right - left - _PAD, _DISC - _ABOUT)
    roomy = rect.size == _FULL_SIZE
    canvas.paragraph(title, beside, _TITLE if rect.width >= _FULL_SIZE[0] else _ABOUT, colour, "left")
    state = on_or_off(canvas.words, on)
    canvas.text(state, (left, beside.bottom + _PAD / 2), _ABOUT, VIOLET if on else colour, "left")
    below = FRect(rect.x + _PAD, rect.y + _DISC + 16, rect.width - 2 * _PAD, rect.height - _DISC - 32)
    if roomy:
        canvas.paragraph(about, below, _ABOUT, colour)
