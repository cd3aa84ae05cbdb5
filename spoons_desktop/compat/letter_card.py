"""A letter on a playing card, as the released title spelled its name."""

from pygame import Surface

from spoons_desktop.view.render import fonts
from spoons_desktop.view.render.cache import cached
from spoons_desktop.view.render.ink import CREAM, DARK, RED
from spoons_desktop.view.render.pen import Pen, lay, with_shadow


@cached
def letter_card(scale: float, letter: str, height: float, red: bool) -> Surface:
    pen = Pen(scale, height * 0.75, height)
    pen.slab(CREAM, (0, 0), height * 0.75, height, height * 0.1)
    sheet, colour = pen.done(), RED if red else DARK
    lay(sheet, fonts.lettering(scale, letter, height * 0.68, colour))
    return with_shadow(sheet, scale, 7)
