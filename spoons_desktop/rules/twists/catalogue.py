"""Every twist, by its name."""

from spoons_desktop.rules.twists import fast, flush, fork, jokers, memory, short, sly, swap
from spoons_desktop.rules.twists.twist import Twist

_ALL = (sly.Sly, flush.Flush, fast.Fast, memory.Memory, swap.Swap, jokers.Jokers, fork.Fork, short.Short)
BY_NAME: dict[str, type[Twist]] = {twist.name: twist for twist in _ALL}
