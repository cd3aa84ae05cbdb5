"""Lettering that is the same on every system, for pictures that are compared with stored ones.

The game letters with SDL_ttf, whose build for Windows fits small letters to the pixels in another way: a
line there can be a sixth shorter. pygame.freetype draws the same pixels from the same font on both.
"""

from contextlib import contextmanager
from unittest.mock import patch

import pygame

from spoons_desktop.view.render import fonts
from spoons_desktop.view.render.typefaces import UnshapedFont


@contextmanager
def portable_lettering():
    """A game that is opened in here letters with `UnshapedFont`."""
    try:
        with patch.object(pygame, "Font", UnshapedFont):
            yield
    finally:
        fonts.start()  # which forgets the fonts and their measurements
