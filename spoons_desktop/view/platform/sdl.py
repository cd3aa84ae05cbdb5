"""Calls SDL for what pygame does not offer. Each function has a fallback if SDL cannot be reached."""

import ctypes
from array import array
from collections.abc import Sequence
from itertools import chain

import pygame
from pygame import Rect

from spoons_desktop.base import sdl_library

_MINIMISED = 0x40  # among a window's flags
_AUDIO_DEVICES = range(1, 17)  # every number that SDL gives to one


class _DisplayMode(ctypes.Structure):
    _fields_ = [(name, ctypes.c_int) for name in ("format", "w", "h", "refresh_rate")] + [
        ("data", ctypes.c_void_p)
    ]


def _handle(library: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))


def present_part(window: pygame.Window, patches: Sequence[Rect]) -> bool:
    """Sends only these parts of the window's surface to the screen. False if that could not be done."""
    if (library := sdl_library.library()) is None:
        return False
    numbers = array("i", chain.from_iterable(patches)).tobytes()
    failed: int = library.SDL_UpdateWindowSurfaceRects(_handle(library, window), numbers, len(patches))
    return not failed


def refresh_rate(window: pygame.Window) -> int:
    """Returns the refresh rate of the window's display, or 0 if it does not report one."""
    if (library := sdl_library.library()) is None:
        return 0
    mode, display = _DisplayMode(), library.SDL_GetWindowDisplayIndex(_handle(library, window))
    known = display >= 0 and library.SDL_GetCurrentDisplayMode(display, ctypes.byref(mode)) == 0
    return int(mode.refresh_rate) if known else 0


def display_of(window: pygame.Window, otherwise: int) -> int:
    library = sdl_library.library()
    display: int = library.SDL_GetWindowDisplayIndex(_handle(library, window)) if library else -1
    return display if display >= 0 else otherwise


def is_minimised(window: pygame.Window) -> bool:
    library = sdl_library.library()
    return library is not None and bool(library.SDL_GetWindowFlags(_handle(library, window)) & _MINIMISED)


def display_bounds(display: int) -> Rect | None:
    """Returns where the display lies on the desktop, or None if that is not known."""
    library, bounds = sdl_library.library(), (ctypes.c_int * 4)()
    return Rect(*bounds) if library and library.SDL_GetDisplayBounds(display, bounds) == 0 else None


def audio_lost() -> bool:
    """Whether no open device is playing, as when the sound server has gone. This takes no lock."""
    library = sdl_library.library()
    return library is not None and not any(map(library.SDL_GetAudioDeviceStatus, _AUDIO_DEVICES))


def reachable() -> bool:
    return sdl_library.is_pygames()
