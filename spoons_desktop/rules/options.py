"""What a table agrees on before it plays: house rules and timings."""

import unicodedata
from dataclasses import dataclass, replace

from spoons_desktop.problem import Problem

MIN_SEATS = 2
MAX_SEATS = 8
MAX_WORD = 8
# Raised whenever a ruling changes. A record names its edition, and is judged by it for ever.
# 2: only a better hand restarts the deadlock clock, and a void round's four is not counted.
EDITION = 2
DECKS = ("full", "fast")
SWITCHES = ("strict", "quiet", "hidden", "ghosts", "first_out", "auto_pass")


@dataclass(frozen=True, slots=True)
class Timings:
    """Every duration in the rules, in milliseconds. A record carries its own copy."""

    count_in: int = 2000
    travel: int = 200
    turn_up: int = 150
    idle_keep: int = 1000  # turn_up, after keeping a card that matches nothing
    fumble_lock: int = 2000
    repeat_lock: int = 4000  # fumble_lock, from a seat's third separate fumble in one round
    late_window: int = 2000
    nudge: int = 4000
    auto_pass: int = 6000
    away_pass: int = 1500  # auto_pass, once two cards running were ignored
    cue_grows: int = 5000
    idle_pause: int = 20_000
    deadlock: int = 90_000
    fast_deadlock: int = 20_000
    verdict: int = 4500
    verdict_least: int = 3000
    close_finish: int = 150
    slow_motion: int = 2600  # added to the verdict of a close finish
    rattle_rest: int = 5000
    helped_lock: int = 700
    helped_lead: int = 300


@dataclass(frozen=True, slots=True)
class Options:
    word: str = "SPOONS"
    deck: str = "full"
    strict: bool = False
    quiet: bool = False
    hidden: bool = False
    ghosts: bool = True
    first_out: bool = False
    auto_pass: bool = True

    @property
    def fast(self) -> bool:
        return self.deck == "fast"


@dataclass(frozen=True, slots=True)
class Terms:
    """All that decides how a match answers its presses."""

    seats: int
    seed: int
    options: Options = Options()
    timings: Timings = Timings()
    helped: frozenset[int] = frozenset()
    first_dealer: int = 0
    practice: bool = False  # one round, and no letter
    edition: int = EDITION

    def __post_init__(self) -> None:
        if not MIN_SEATS <= self.seats <= MAX_SEATS:
            raise Problem("error.seat_count", count=self.seats, least=MIN_SEATS, most=MAX_SEATS)

    def joined_by(self, seat: int, helped: bool) -> "Terms":
        others = self.helped - {seat}
        return replace(self, seats=max(self.seats, seat + 1), helped=others | {seat} if helped else others)


def as_word(text: str) -> str:
    word = unicodedata.normalize("NFC", text.strip()).upper()
    if not (word.isalpha() and len(word) <= MAX_WORD):
        raise Problem("error.word", word=repr(text[:20]), most=MAX_WORD)
    return word
