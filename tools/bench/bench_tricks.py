"""Holds the tricks to their balance targets, against normal bots. Exits 1 on a miss.

Every game is seeded, so the figures are the same on any machine.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, median, stdev

from spoons_desktop.play.simulate import play_out
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import CHILLI
from spoons_desktop.rules.options import MAX_SEATS, Help
from spoons_desktop.rules.tricks import events as tev
from tools.bench import bench_cup, bench_party
from tools.bench.bench_balance import NOISE, chance_of
from tools.bench.strategies import Abstainer, NonReader
from tools.bench.witness import pressed, report, require

TRICKS = replace(bench_party.PARTY, tricks=True, tricks_known=True)
# How a seat plays, its helping hand, and the least and the most of a fair share that it may win.
PLAYERS = (
    bench_party.PLAYERS
    | {
        "never uses a trick": (Abstainer, Help.NONE, 0, 0.85),
        "plays only for tricks": (NonReader, Help.NONE, 0, 0.5),  # It reads no other card.
        "sharp bot": (*bench_party.PLAYERS["sharp bot"][:2], 1.3, MAX_SEATS),
    }
)
SEATS = (3, 4, 8, 13)
# How many matches each player gets. Those that are far from their limits need fewer.
MATCHES = {
    "never uses a trick": 200,
    "plays only for tricks": 20,
    "sharp bot": 100,
    "normal with a lot": 200,
    "slow with a lot": 200,
    "slow with one button": 200,
    "never watches": 200,
    "taps Keep blind": 40,
    "mashes Grab": 20,
    "taps Grab in rhythm": 40,
}
# These players are so near their limits at this many seats that they need many more.
CLOSE_CALLS = {("taps Keep blind", 3): 2000, ("slow with one button", 13): 2000}
CUPS = 24
FIRST_SEED = 10_000  # The earlier seeds were used for tuning.
LEAST_USES, MOST_HINDERED, MOST_SHORT, SHORT = 0.5, 0.15, 0.02, 4000


def wins(name, seats, seed):
    """Returns the share that the strategy wins. At a big table several seats abstain, for a smaller error."""
    strategy, help_, *_ = PLAYERS[name]
    game = bench_party.table(seats, seed, TRICKS, help_, seed % seats)
    chosen = range(0, seats - 3, 4) if seats > 4 and name == "never uses a trick" else [0]
    for seat in chosen:
        game.bots[seat] = strategy(TRICKS, Random(f"{seed}/{seat}"))
        game.bots[seat].seat = seat
    events = list(play_out(game))
    require(game.match.winner is not None and pressed(events, 0), "nothing was played")
    require(any(isinstance(event, tev.Trick) for event in events), "no trick landed")
    return (game.match.winner in chosen) * seats / len(chosen)


def with_error(values):
    return fmean(values), stdev(values) / sqrt(len(values))


def shares(pool, args):
    yield "Party matches won over a fair share, with the standard error", True
    for name in args.players.split(","):
        cells, met, (least, most) = [], True, PLAYERS[name][2:]
        for seats in args.seats or SEATS:
            count = args.matches or CLOSE_CALLS.get((name, seats), MATCHES[name])
            seeds = range(args.first_seed, args.first_seed + count)
            won, error = with_error(pool.map(partial(wins, name, seats), seeds))
            met &= least <= won <= most
            cells.append(f"  {seats} seats {won:.2f} ± {error:.2f}")
        yield f"  {name:22}" + "".join(cells), met


class Tally:
    """Adds up what the tricks did in one cup."""

    def __init__(self, seats):
        self.uses, self.hindered, self.fours = Counter(), Counter(), [0] * seats
        self.rounds = self.short = self.play = self.minutes = self.on_leader = self.on_last = 0

    def add(self, events):
        points, since, go, dealer, lit = [0], {}, 0, 0, False
        for event in events:
            match event:
                case ev.Deal():
                    dealer, lit = event.dealer, False
                case ev.Go():
                    go = event.t
                case ev.Score():
                    points = event.points
                case ev.Spoon() if event.four:
                    self.fours[(event.seat - dealer) % len(self.fours)] += 1
                case tev.Throw():
                    self.uses[event.seat] += 1
                case tev.Send() if event.card == CHILLI and not lit:
                    self.uses[event.seat] += 1
                    lit = True
                case tev.Trick():
                    lit &= event.name != "chilli"
                    since |= {} if event.name == "pinch" else {event.target: event.t}
                    self._note_hit(points, event.target)
                case tev.Recover():
                    self.hindered[event.seat] += event.t - since.pop(event.seat)
                case tev.Truce() | ev.Redeal():
                    self.hindered.update({seat: event.t - t for seat, t in since.items()})
                    since = {}
            if isinstance(event, ev.Verdict | ev.Redeal):
                self.rounds += 1
                self.short += event.t - go < SHORT
                self.play += event.t - go
        self.minutes += events[-1].t / 60_000

    def _note_hit(self, points, target):
        """Counts a hit on the leader or on last place. Seats that are level share it."""
        if min(points) < max(points):
            self.on_leader += (points[target] == max(points)) / points.count(max(points))
            self.on_last += (points[target] == min(points)) / points.count(min(points))


def tally(seats, known, seed):
    found = Tally(seats)
    for _, events, _ in bench_cup.courses(seats, seed, options=replace(TRICKS, tricks_known=known)):
        found.add(events)
    require(found.uses.total() > 0, "no trick was used")
    return found


def shapes(pool, args):
    yield "Cups of normal bots. Uses and time hindered are for the worst seat.", True
    for seats in args.seats or SEATS:
        seeds = range(args.first_seed, args.first_seed + (args.cups or CUPS))
        cups = pool.map(partial(tally, seats, not args.first_cup), seeds)
        uses = min(with_error([cup.uses[seat] / cup.rounds for cup in cups]) for seat in range(seats))
        hindered = max(with_error([cup.hindered[seat] / cup.play for cup in cups]) for seat in range(seats))
        worst = max(cup.hindered[seat] / cup.play for cup in cups for seat in range(seats))
        leader = with_error([cup.on_leader / cup.rounds for cup in cups])
        last = with_error([cup.on_last / cup.rounds for cup in cups])
        short = with_error([cup.short / cup.rounds for cup in cups])
        minutes = [cup.minutes for cup in cups]
        middle, error = median(minutes), 1.25 * with_error(minutes)[1]
        p = chance_of([[sum(cup.fours[place] for cup in cups) for place in range(seats)]])
        yield (
            f"  {seats:2} seats  uses a round {uses[0]:.2f} ± {uses[1]:.2f}"
            f"  hindered {hindered[0]:.1%} ± {hindered[1]:.1%} (worst in any cup {worst:.1%})"
            f"  hits a round on the leader {leader[0]:.2f} ± {leader[1]:.2f},"
            f" last {last[0]:.2f} ± {last[1]:.2f}"
            f"  under 4 s {short[0]:.1%} ± {short[1]:.1%}  {middle:.2f} ± {error:.2f} min"
            f"  fours by place p = {p:.3f}",
            uses[0] >= LEAST_USES
            and hindered[0] <= MOST_HINDERED
            and leader[0] > last[0]
            and short[0] < MOST_SHORT
            and bench_cup.MINUTES[0] <= middle <= bench_cup.MINUTES[1]
            and p > NOISE,
        )


def records(pool, args):
    """Plays first cups, with the duel on too."""
    count, options = args.cups or bench_cup.RECORDS, replace(TRICKS, tricks_known=False, duel=True)
    good = sum(pool.map(partial(bench_cup.finishes_and_checks, options=options), range(count)))
    yield f"{good} of {count} cups at 2 to {MAX_SEATS} seats finish and check", good == count


def main():
    parts = {"shapes": shapes, "shares": shares, "records": records}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="run one part")
    parser.add_argument("--matches", type=int, help="for each share")
    parser.add_argument("--cups", type=int, help="for each number of seats, or in all for the records")
    parser.add_argument("--first-cup", action="store_true", help="bring the tricks in one at a time")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--seats", type=lambda text: list(map(int, text.split(","))), help="such as 4,8")
    parser.add_argument("--players", default=",".join(MATCHES), help="by name, with commas")
    parser.add_argument("--processes", type=int)
    args = parser.parse_args()
    with Pool(args.processes) as pool:
        return report(
            row for part in ([args.only] if args.only else parts) for row in parts[part](pool, args)
        )


if __name__ == "__main__":
    sys.exit(main())
