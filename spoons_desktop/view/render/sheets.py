"""Makes large, empty pictures without stopping the other threads.

The system can take several frames to find a window's worth of memory, and no other thread runs while
`Surface()` waits for it. A call through ctypes lets them run. So SDL is asked for the picture directly, and
pygame's C API takes it over.
"""

import ctypes
from collections.abc import Callable, Sequence
from functools import cache

import pygame
from pygame import Surface

from spoons_desktop.base import sdl_library

_LARGE = 2**17  # pixels
_RED, _GREEN, _BLUE, _ALPHA = 0xFF0000, 0xFF00, 0xFF, 0xFF000000  # the masks that pygame itself chooses
_NEW_SURFACE = 1  # the place of `pgSurface_New2` in the table of pygame's `_pygame.h`
_OWNS_IT = 1


def blank_sheet(size: Sequence[int], flags: int = 0) -> Surface:
    """Returns an empty picture that may be as big as the window. `flags` is 0 or `SRCALPHA`."""
    if size[0] * size[1] < _LARGE or (library := sdl_library.library()) is None:
        return Surface(size, flags, 32)
    prototype = ctypes.CFUNCTYPE(ctypes.c_void_p, *[ctypes.c_uint32] * 8)
    create = prototype(("SDL_CreateRGBSurface", library))
    if not (made := create(0, *size, 32, _RED, _GREEN, _BLUE, _ALPHA if flags else 0)):
        raise MemoryError(pygame.get_error())
    return _adopter()(made, _OWNS_IT)


@cache
def _adopter() -> Callable[[int, int], Surface]:
    """Returns pygame's C function that makes a `Surface` of one of SDL's."""
    prototype = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_void_p), ctypes.py_object, ctypes.c_char_p)
    table_in = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))
    table = table_in(vars(pygame.surface)["_PYGAME_C_API"], b"pygame.surface._PYGAME_C_API")
    return ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_int)(table[_NEW_SURFACE])
