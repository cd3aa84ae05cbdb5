"""SDL's own virtual gamepads, which raise real pad events under any video driver."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

SOUTH, EAST, WEST, NORTH, START = 0, 1, 2, 3, 6
UP, DOWN, LEFT, RIGHT = 11, 12, 13, 14


@cache
def sdl():
    """The SDL inside pygame's wheel, wherever this system's wheel keeps it."""
    package = Path(pygame.__file__).parent
    places = (
        (package.parent / "pygame_ce.libs", "libSDL2-2*"),
        (package, "SDL2.dll"),
        (package / ".dylibs", "libSDL2-2*"),
    )
    library = ctypes.PyDLL(str(next(path for folder, pattern in places for path in folder.glob(pattern))))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    def __init__(self, mapped=True):
        """A pad that is not `mapped` is one that SDL has no controller mapping for."""
        index = sdl().SDL_JoystickAttachVirtual(*((1, 6, 15, 0) if mapped else (4, 2, 10, 1)))
        if index < 0:
            raise RuntimeError(pygame.get_error())
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self.id = sdl().SDL_JoystickInstanceID(self._handle)

    def set(self, button, down):
        sdl().SDL_JoystickSetVirtualButton(self._handle, button, int(down))

    def lean(self, axis, value):
        sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(value))

    def hat(self, directions):
        sdl().SDL_JoystickSetVirtualHat(self._handle, 0, directions)

    def unplug(self):
        ids = [sdl().SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl().SDL_NumJoysticks())]
        sdl().SDL_JoystickDetachVirtual(ids.index(self.id))
        sdl().SDL_JoystickClose(self._handle)
