"""Playing cards."""

import math

import pygame
from pygame import Surface

from spoons_desktop.rules.cards import JOKER, Card
from spoons_desktop.view import fonts
from spoons_desktop.view.art.props import bare_spoon
from spoons_desktop.view.cache import cached
from spoons_desktop.view.ink import CREAM, DARK, GOLD, RED, Colour
from spoons_desktop.view.pen import CLEAR, Pen, lay, ring, with_shadow
from spoons_desktop.words import Words

SHAPE = 0.75  # width over height
_DULL = (214, 212, 202)
_BACK = (184, 64, 56)


def rank_label(words: Words, rank: int) -> str:
    return words(f"card.{rank}") if rank > 10 else str(rank)


@cached
def suit(scale: float, name: str, size: float, colour: Colour) -> Surface:
    pen, r = Pen(scale, size * 1.1, size * 1.1), size / 2
    turns = [math.tau * i / 48 for i in range(48)]
    if name == "D":
        curved = [(math.cos(a), math.sin(a)) for a in turns]
        pen.shape(colour, [(0.8 * r * x * abs(x) ** 1.3, r * y * abs(y) ** 1.3) for x, y in curved])
    elif name == "C":
        for x, y in ((0, -0.52), (-0.5, 0.17), (0.5, 0.17)):
            pen.disc(colour, (x * r, y * r), 0.45 * r)
        pen.disc(colour, (0, 0), 0.25 * r)
    else:
        way, height, lift = (1, 1.0, -0.08) if name == "H" else (-1, 0.84, -0.06)
        for side in (-1, 1):
            pen.disc(colour, (side * 0.45 * r, (lift - way * 0.33 * height) * r), 0.5 * r * height**0.5)
        point = [(-0.84, -0.02), (0, -0.4), (0.84, -0.02), (0, 1.04)]
        pen.shape(colour, [(x * r * height**0.2, (lift + way * y * height**0.6) * r) for x, y in point])
    if name in "CS":
        pen.shape(
            colour, [(0, 0), (0.12 * r, 0.62 * r), (0.36 * r, r), (-0.36 * r, r), (-0.12 * r, 0.62 * r)]
        )
    return pen.done()


@cached
def _blank(scale: float, height: float, paper: Colour) -> Surface:
    pen = Pen(scale, height * SHAPE, height)
    pen.slab(paper, (0, 0), height * SHAPE, height, height * 0.1)
    return with_shadow(pen.done(), scale, 3)


@cached
def _face(scale: float, height: float, label: str, name: str, paper: Colour) -> Surface:
    sheet = _blank(scale, height, paper).copy()
    colour, size = RED if name in "DH" else DARK, height * 0.52
    squeeze = min(1.0, height * SHAPE * 0.8 / fonts.width(label, size))
    lay(sheet, fonts.lettering(scale, label, size, colour, squeeze), 0, -0.17 * height * scale)
    lay(sheet, suit(scale, name, height * 0.3, colour), 0, 0.26 * height * scale)
    return sheet


@cached
def _joker(scale: float, height: float) -> Surface:
    sheet, pen = _blank(scale, height, GOLD).copy(), Pen(scale, height * SHAPE, height)
    pen.shape(RED, ring(10, height * 0.32, height * 0.14), height * 0.02)
    lay(sheet, pen.done())
    return sheet


def face(scale: float, words: Words, card: Card, height: float, dull: bool = False) -> Surface:
    if card == JOKER:
        return _joker(scale, height)
    return _face(scale, height, rank_label(words, card.rank), card.suit, _DULL if dull else CREAM)


@cached
def frame(scale: float, height: float, colour: Colour) -> Surface:
    """The border, in its seat's colour, of a card that is face up on the line."""
    width = height * SHAPE
    pen = Pen(scale, width + 2, height + 2)
    pen.slab(colour, (0, 0), width + 2, height + 2, height * 0.1 + 1)
    pen.slab(CLEAR, (0, 0), width - 12, height - 12, height * 0.1 - 5)
    return pen.done()


@cached
def back(scale: float, height: float) -> Surface:
    sheet, width = _blank(scale, height, CREAM).copy(), height * SHAPE
    pen = Pen(scale, width, height)
    for inset, paint in ((0.07, _BACK), (0.15, (228, 150, 122)), (0.18, _BACK)):
        pen.slab(paint, (0, 0), width - inset * height, height - inset * height, height * (0.1 - inset / 3))
    lay(sheet, pen.done())
    for angle in (-28, 28):
        lay(sheet, pygame.transform.rotozoom(bare_spoon(scale, height * 0.6), angle, 1))
    return sheet
