"""Decides when Python collects its garbage, and when pictures' memory goes back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_BIG, _BIG_ON_A_FINE_SCREEN = 2**18, 2**20  # bytes
_FINE_SCREEN = 2_500_000  # pixels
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


def release_big_blocks_at_once(pixels: int) -> None:
    """Stops glibc from keeping freed blocks, which reach some 25 MB over an evening at 1080p.

    A window with more `pixels` keeps larger ones. Even its faces are big, and fetching each afresh is slow.
    """
    big = _BIG_ON_A_FINE_SCREEN if pixels >= _FINE_SCREEN else _BIG
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # The C library may not be glibc.
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, big)


def trim_heap() -> None:
    """Returns all freed heap memory to the system. This can take some milliseconds."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
