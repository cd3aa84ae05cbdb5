"""Has the memory of big pictures go back to the system when they are dropped."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_BIG = 2**20  # bytes


def give_back_big_blocks() -> None:
    """glibc otherwise learns to keep them: some 25 MB over an evening at 1080p."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _BIG)


def give_back_small_blocks() -> None:
    """Those that have been freed, wherever they lie in the heap. It can take some milliseconds."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
