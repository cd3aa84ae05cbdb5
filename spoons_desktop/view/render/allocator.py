"""Decides when Python collects its garbage, and when pictures' memory comes from the system and goes back."""

import ctypes
import gc
import mmap
import sys
from collections.abc import Sequence
from contextlib import suppress

from pygame import Surface

_M_MMAP_THRESHOLD = -3
_BIG = 2**20  # bytes
_THRESHOLDS, _NEVER = gc.get_threshold(), 2**30


def hold_full_collections(held: bool) -> None:
    """Puts off the collector's walk through every object, which takes longer than a frame late in a cup."""
    gc.set_threshold(*_THRESHOLDS[:2], _NEVER if held else _THRESHOLDS[2])


def hold_all_collections(held: bool) -> None:
    """Puts off the small collections too. One of those can take a millisecond, which is long in a race."""
    if held:
        gc.disable()
    else:
        gc.enable()


def blank_sheet(size: Sequence[int], flags: int = 0) -> Surface:
    """Returns an empty picture that may be as big as the window. The flags are those of `Surface`.

    The system can take several frames to find that much memory, and no other thread runs while pygame waits
    for it. So the same amount is first fetched and freed through ctypes, which lets the loop go on drawing.
    """
    if (length := 4 * size[0] * size[1]) >= _BIG:
        with mmap.mmap(-1, length, access=mmap.ACCESS_COPY) as memory:
            ctypes.memset(ctypes.addressof(ctypes.c_char.from_buffer(memory)), 0, length)
    return Surface(size, flags, 32)


def release_big_blocks_at_once() -> None:
    """Stops glibc from keeping freed blocks, which reach some 25 MB over an evening at 1080p."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # The C library may not be glibc.
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _BIG)


def trim_heap() -> None:
    """Returns all freed heap memory to the system. This can take some milliseconds."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
