"""Smooth resizing, which must never read past a picture's memory."""

import subprocess
import sys

import pygame
import pytest

from spoons_desktop.view.render.scaling import resized

# The picture's pixels end where a forbidden page of memory begins, so that reading past them is a crash.
AT_THE_EDGE_OF_MEMORY = """
import ctypes, itertools, mmap, pygame
from spoons_desktop.view.render.scaling import resized

memory = mmap.mmap(-1, 2 * mmap.PAGESIZE)
forbidden = ctypes.addressof(ctypes.c_char.from_buffer(memory, mmap.PAGESIZE))
assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(forbidden), mmap.PAGESIZE, 0) == 0
for wide, tall, *size in itertools.product((1, 2, 3, 9), repeat=4):
    pixels = memoryview(memory)[mmap.PAGESIZE - 4 * wide * tall : mmap.PAGESIZE]
    assert list(resized(pygame.image.frombuffer(pixels, (wide, tall), "BGRA"), size).size) == size
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no mprotect")
def test_no_size_of_picture_is_read_past_its_end():
    ended = subprocess.run([sys.executable, "-c", AT_THE_EDGE_OF_MEMORY], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr


def test_a_single_row_is_repeated_downwards_and_blended_across():
    row = pygame.Surface((2, 1), 0, 32)
    row.set_at((1, 0), (200, 200, 200))
    onto = pygame.Surface((4, 5), 0, 32)
    resized(row, onto.size, onto)
    assert {tuple(onto.get_at((x, y)).r for x in range(4)) for y in range(5)} == {(0, 50, 100, 150)}
