"""Holds Party to its balance targets, on matches won against normal bots. Exits 1 on a miss.

Every match is seeded, so the figures are the same on any machine.
"""

import argparse
import sys
from dataclasses import replace
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import median

from spoons_desktop.bots.bot import Bot
from spoons_desktop.bots.levels import LEVELS
from spoons_desktop.play.check import check
from spoons_desktop.play.game import Game
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.play.record import event_lines, header_line
from spoons_desktop.play.simulate import play_out
from spoons_desktop.play.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.modes import party
from spoons_desktop.rules.options import MAX_SEATS, MIN_SEATS, Help, Options, Terms
from tools.bench.bench_balance import NOISE, chance_of
from tools.bench.strategies import QUICK, BlindKeeper, Collector, LockWatcher, NonReader, Tapper
from tools.bench.witness import pressed, require

PARTY = Options(mode="party")
MATCHES = dict.fromkeys((3, 4, 8, 13), 300)
_NORMAL = LEVELS["bot"]
_SLOW = partial(Bot, 0, replace(_NORMAL, read=2 * _NORMAL.read, react=2 * _NORMAL.react))
# How seat 0 plays, its helping hand, and the least and the most of a fair share that it may win.
PLAYERS = {
    "reads no card": (NonReader, Help.NONE, 0, 0.5),
    "taps Keep blind": (partial(BlindKeeper, 250, level=QUICK), Help.NONE, 0, 0.5),
    "mashes Grab": (partial(Tapper, 125), Help.NONE, 0, 0.5),
    "taps Grab in rhythm": (LockWatcher, Help.NONE, 0, 0.5),
    "never watches": (Collector, Help.NONE, 0, 1),
    "sharp bot": (partial(Bot, 0, LEVELS["bot:sharp"]), Help.NONE, 1.5, MAX_SEATS),
    "slow": (_SLOW, Help.NONE, 0, MAX_SEATS),
    "slow with a lot": (_SLOW, Help.LOT, 0.4, MAX_SEATS),
    "slow with one button": (_SLOW, Help.ONE_BUTTON, 0.6, 1.3),
}


def table(seats, seed, options=PARTY, help_=Help.NONE, first_dealer=0):
    terms = Terms(seats, seed, options, first_dealer=first_dealer).with_help(
        [help_, *[Help.NONE] * (seats - 1)]
    )
    controls = ["bot" if help_ is Help.NONE else "pad", *["bot"] * (seats - 1)]
    return Game(Setup(terms, tuple(Player("Bot", seat, control) for seat, control in enumerate(controls))))


def wins(name, seats, options, seed):
    strategy, help_, *_ = PLAYERS[name]
    game = table(seats, seed, options, help_, seed % seats)
    game.bots[0] = strategy(options, Random(seed))
    events = list(play_out(game))
    require(game.match.winner is not None, "a match had no winner")
    require(pressed(events, 0), "the strategy never pressed")
    return game.match.winner == 0


def shares(pool, counts, names, options=PARTY):
    yield "Wins over a fair share, with the standard error", True
    for name in names:
        cells, met = [], True
        for seats, count in counts.items():
            won = sum(pool.map(partial(wins, name, seats, options), range(count))) / count
            least, most = PLAYERS[name][2:]
            met &= least <= won * seats <= most or options.mode != "party"
            cells.append(f"  {seats} seats {won * seats:.2f} ± {seats * sqrt(won * (1 - won) / count):.2f}")
        yield f"  {name:20}" + "".join(cells), met


def shape(seats, seed):
    """One match of normal bots, seat 0 dealing first as on the command line."""
    game = table(seats, seed)
    events = list(play_out(game))
    story, empty, since, dealer, go = Story(game.setup, events), [0] * seats, {}, 0, 0
    for event in events:  # time with no card, by place in the line
        if isinstance(event, ev.Deal):
            dealer, fast = event.dealer, False
        elif isinstance(event, ev.Twist):
            fast = event.name == "fast"  # whose first cards start face up
        elif isinstance(event, ev.Go):
            since, go = {} if fast else dict.fromkeys(range(seats), event.t), go - event.t
        elif isinstance(event, ev.Pass):
            since[event.seat] = event.t
        elif isinstance(event, ev.Pickup) and event.seat in since:
            empty[(event.seat - dealer) % seats] += event.t - since.pop(event.seat)
        elif isinstance(event, ev.Verdict | ev.Redeal):
            go += event.t
            for seat, t in since.items():
                empty[(seat - dealer) % seats] += event.t - t
    before = sorted(figures.points[PARTY.rounds - 1] for figures in story.figures)
    alive = before[-1] - before[-2] <= party.FOUR * party.LAST_ROUND
    return story.win, go, empty, alive


def shapes(pool, counts):
    yield "Normal bots: minutes, share not in play, most time with no card, still open, seats even", True
    for seats, count in counts.items():
        found = pool.map(partial(shape, seats), range(count))
        length, play = median(win.t for win, *_ in found), sum(row[1] for row in found)
        waiting = 1 - play / sum(win.t for win, *_ in found)
        idle = max(sum(row[2][place] for row in found) for place in range(seats)) / play
        alive = sum(row[3] for row in found) / count
        p = chance_of([[sum(win.seat == seat for win, *_ in found) for seat in range(seats)]])
        ties = sum(win.by == "playoff" for win, *_ in found) / count
        yield (
            f"  {seats:2} seats  {length / 60_000:.1f} min  waiting {waiting:.0%}  no card {idle:.0%}"
            f"  open {alive:.0%}  p = {p:.3f}  play-offs {ties:.0%}",
            length <= 360_000 and waiting <= 0.4 and idle <= 0.55 and alive >= 0.5 and p > NOISE,
        )


def finishes_and_checks(seed):
    game = table(MIN_SEATS + seed % (MAX_SEATS - MIN_SEATS + 1), seed)
    text = header_line(game.setup) + event_lines(play_out(game))
    return check(text.encode()).match.winner == game.match.winner is not None


def main():
    parts = ("shares", "shapes", "records", "classic")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="run one part")
    parser.add_argument("--matches", type=int, help="for each figure")
    parser.add_argument("--seats", help="such as 4,8")
    parser.add_argument("--players", default=",".join(PLAYERS), help="by name, with commas")
    parser.add_argument("--processes", type=int)
    args = parser.parse_args()
    seats = map(int, args.seats.split(",")) if args.seats else MATCHES
    counts, missed = {n: args.matches or MATCHES.get(n, MATCHES[4]) for n in seats}, 0
    with Pool(args.processes) as pool:

        def records():
            good = sum(pool.map(finishes_and_checks, range(1000)))
            yield f"{good} of 1000 matches at 2 to {MAX_SEATS} seats finish and check", good == 1000

        rows = {
            "shares": shares(pool, counts, args.players.split(",")),
            "shapes": shapes(pool, counts),
            "records": records(),
            "classic": shares(pool, {4: 200, 8: 100}, ("reads no card", "never watches"), Options("SPO")),
        }
        for part in [args.only] if args.only else parts:
            for line, met in rows[part]:
                print(line if met else f"{line}  MISSED", flush=True)
                missed += not met
    print(f"{missed} missed" if missed else "Every target is met")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
