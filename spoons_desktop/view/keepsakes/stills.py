"""Takes still pictures, and encodes them."""

import io
from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from spoons_desktop.view.art import props
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.painter import Painter
from spoons_desktop.view.render.palette import GOLD

if TYPE_CHECKING:
    from PIL.Image import Image

_SIGNED_AT, _STRIP, _GAP = 1024, 112, 90  # on the floor under a podium, where the screen has its buttons


def photograph(screen: Canvas, draw: Callable[[Canvas], None]) -> Surface:
    """Returns what `draw` draws on a canvas like the screen's, and leaves the screen's frame alone."""
    canvas, surface = copy(screen), Surface(screen.size, depth=32)
    canvas.painter = Painter()
    canvas.begin()
    draw(canvas)
    canvas.painter.paint(surface, canvas.current_backdrop(), canvas.layers)
    return surface


def sign(canvas: Canvas, when: str) -> None:
    """Writes the game's name and the date under a podium, with two crossed spoons between them."""
    middle = WIDTH / 2
    canvas.fill(around((middle, _SIGNED_AT), WIDTH, _STRIP), canvas.palette.panel)  # It hides the confetti.
    canvas.text(canvas.words("title.name"), (middle - _GAP, _SIGNED_AT), 64, GOLD, "right")
    for degrees in (-40, 40):
        canvas.put(props.spoon(canvas.scale, 110, degrees), (middle, _SIGNED_AT))
    canvas.text(when, (middle + _GAP, _SIGNED_AT), 40, align="left")


def as_image(surface: Surface) -> "Image":
    from PIL.Image import frombytes  # Pillow takes 2 MB of memory, and many evenings never need it.

    return frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def as_png(surface: Surface) -> bytes:
    """Pillow lets other threads run while it encodes. pygame's own encoder would freeze the game."""
    file = io.BytesIO()
    as_image(surface).save(file, "PNG")
    return file.getvalue()
