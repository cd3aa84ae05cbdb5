"""The game's name, and its icon."""

import pygame
from pygame import Surface

from spoons_desktop.view import fonts
from spoons_desktop.view.art.props import plate, spoon
from spoons_desktop.view.cache import cached
from spoons_desktop.view.ink import CREAM, DARK, RED, USUAL
from spoons_desktop.view.pen import Pen, lay, with_shadow


@cached
def letter_card(scale: float, letter: str, height: float, red: bool) -> Surface:
    pen = Pen(scale, height * 0.75, height)
    pen.slab(CREAM, (0, 0), height * 0.75, height, height * 0.1)
    sheet, colour = pen.done(), RED if red else DARK
    lay(sheet, fonts.lettering(scale, letter, height * 0.68, colour))
    return with_shadow(sheet, scale, 7)


def icon(pixels: int) -> Surface:
    scale = pixels / 256
    pen = Pen(scale, 256, 256)
    pen.slab(USUAL.cloth, (0, 0), 248, 248, 56)
    sheet = pen.done()
    lay(sheet, plate(scale, 100))
    for angle in (-34, 34):
        lay(sheet, pygame.transform.rotozoom(spoon(scale, 214), angle, 1))
    return sheet
