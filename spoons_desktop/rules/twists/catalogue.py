"""Every twist, by its name."""

from spoons_desktop.rules.twists import (
    ants,
    belt,
    blackout,
    fast,
    flush,
    fork,
    jokers,
    memory,
    pairs,
    short,
    sly,
    swap,
    wave,
)
from spoons_desktop.rules.twists.twist import Twist

_ALL = (sly.Sly, flush.Flush, fast.Fast, memory.Memory, swap.Swap, jokers.Jokers, fork.Fork, short.Short)
_OWN = (ants.Ants, wave.Wave, belt.Belt, blackout.Blackout, pairs.Pairs)
BY_NAME: dict[str, type[Twist]] = {twist.name: twist for twist in (*_ALL, *_OWN)}
BY_ROOM: dict[str, type[Twist]] = {twist.room: twist for twist in _OWN}
