"""Keeps a crowd of sounds from clipping, by playing each only as loud as those before it leave room for."""

import math
from collections.abc import Sequence

import pygame

RATE = 44_100
_BLOCK = 1024  # samples: twice the mixer's buffer, which is how far a start can be from its call
_FULL_SCALE = 32_768
_SHARE = 0.56  # of the room that is left, so that there is always some for the next
# Peaks add as their squares if sounds are unrelated, and plainly if they are in step. A crowd is in between.
_ADDING = 1.6


def envelope(sound: pygame.Sound) -> list[float]:
    """A mono sound's peak in each block, spread to the next block because starts fall between blocks."""
    left = memoryview(sound.get_raw()).cast("h")[::2]
    blocks = (left[at : at + _BLOCK].tolist() for at in range(0, len(left), _BLOCK))
    peaks = [max(max(block), -min(block)) / _FULL_SCALE for block in blocks]
    return [max(pair) for pair in zip([*peaks, 0], [0, *peaks], strict=True)]


class Headroom:
    def __init__(self, ceiling: float) -> None:
        self._room = ceiling**_ADDING
        self._booked: dict[int, float] = {}  # by block

    def book(self, peaks: Sequence[float], now: float) -> float:
        """The gain, at most 1, for a sound with this envelope that starts at `now`, in seconds."""
        first = int(now * RATE / _BLOCK)
        booked = self._booked = {block: load for block, load in self._booked.items() if block >= first}
        loads = [(block, peak**_ADDING) for block, peak in enumerate(peaks, first) if peak]
        part = min([1, *(_SHARE * (self._room - booked.get(block, 0)) / load for block, load in loads)])
        for block, load in loads:
            booked[block] = booked.get(block, 0) + part * load
        return math.pow(max(0, part), 1 / _ADDING)
