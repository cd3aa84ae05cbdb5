"""How long a match is likely to last: curves fitted to simulated matches of normal bots."""

from math import log

from spoons_desktop.rules.options import Options


def likely_minutes(seats: int, options: Options) -> int:
    letters = max(1, len(options.word))
    # The longer the word, the more evenly the letters spread before anyone completes it.
    until_first_out = 1 + (letters - 1) * max(1, seats) ** (0.48 + 0.14 * log(letters))
    seconds = until_first_out * _round_seconds(seats, options)
    if not options.first_out and seats > 2:
        # Everyone spells the word but the winner, who stops a little short.
        rounds = seats * letters - letters**0.45
        seconds += (rounds - until_first_out) * _round_seconds((seats + 1) / 2, options)
    return max(1, round(seconds / 60))


def _round_seconds(seats: float, options: Options) -> float:
    """From deal to deal. More hands find a four sooner in the full deck; the fast deck grows with them."""
    return 8 + 1.45 * seats if options.fast else 30 - 0.85 * seats
