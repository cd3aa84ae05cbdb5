"""Whether phones race fairly on a busy network, and what twelve of them cost the people at the screen.

The real loop draws a table of 13 at 1080p, at which twelve phones play through the real server.
Whole rounds are too slow to count, so each last-spoon race is judged by a game of three of its own,
eight at a time, from the presses that the real reader polls. Touchscreens are taken to be alike.
"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from itertools import cycle
from random import Random
from types import SimpleNamespace

from tools.harness.rig import rigged  # isort: skip

from spoons_desktop.controls.inputs import Device, Stroke
from spoons_desktop.controls.phone_source import device_of
from spoons_desktop.play.game import Game
from spoons_desktop.play.players import PHONE, ZONES
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.round import Phase
from spoons_desktop.session.phone_drops import PhoneDrops
from tools.bench import bench_fairness as local
from tools.bench.witness import TableWitness, require
from tools.harness.crowd import PAD_BUTTONS, Crowd, Fingers, Keys, percentile
from tools.harness.delay_proxy import LOOPBACK, Network
from tools.harness.hands import best_press
from tools.harness.phone_crowd import phone_crowd
from tools.harness.virtual_pad import EAST, VirtualPad

PHONES = 12
GAPS, TARGET_GAP, TARGET = (5, 10, 20, 50), 20, 0.99
KINDS = ("phone-phone", "phone-key")
MOST_CORE = 0.45
_HEAT = 0.65  # seconds: time for a race, and for the longest stall after it
_LONGEST_LOCAL = 50  # seconds
_SETTLING = 4  # seconds, for the count-in and the first pings


class Race:
    """Seat 0 has taken the first of two spoons. Seat 1 touches Grab `gap` before seat 2, and should win."""

    def __init__(self, rig, kind, gap, devices, seed, now):
        self.kind, self.gap = kind, gap
        self._seats = dict(zip(devices, (1, 2), strict=True))
        self._game = game = Game(rig.setup(["keys1", *(device.control for device in devices)], seed))
        self._round = game.match.round
        self._zero = now - self._round.go_at
        game.poll(self._round.go_at)
        self._round.line.places[0].hand[:] = cards("7S 7H 7D 7C")
        game.poll(self._round.go_at, [Command(0, Button.GRAB)])
        reader, phones = rig.shell.reader, [device for device in devices if device.control == PHONE]
        game.behind = lambda: {self._seats[phone]: reader.phones.behind(phone, self._now) for phone in phones}
        self._drops = PhoneDrops(SimpleNamespace(by_seat=["opener", "first", "second"]), game)
        self._now = now
        self._arrived = {}
        self.voided = False

    def poll(self, now, grabs):
        self._now = now
        commands = [
            Command(self._seats[grab.device], Button.GRAB, ago=grab.ago)
            for grab in grabs
            if grab.device in self._seats
        ]
        self._arrived |= {command.seat: now for command in commands}
        self.voided |= bool(self._drops.excused(now - self._zero))
        if not self.voided:
            self._game.poll(now - self._zero, commands)

    @property
    def right(self):
        return not self.voided and self._round.phase is Phase.VERDICT and self._round.scramble.losers == [2]

    @property
    def right_by_arrival(self):
        first, second = (self._arrived.get(seat, sys.maxsize) for seat in (1, 2))
        return 0.5 if first == second else first < second

    @property
    def waited(self):
        """From when the plate was empty until the verdict."""
        decided = self._round.phase is Phase.VERDICT
        return self._round.decided_at + self._zero - min(self._arrived.values()) if decided else None


class PhoneTable:
    """One pad and twelve phones."""

    def __init__(self, session, pad, pipe):
        self.session, self.match, self.pipe = session, session.game.match, pipe
        self.fingers = Fingers()
        self._pad, self._rng, self._next = pad, Random(2), 0.0
        self._grabbed, self._round = set(), None

    def play(self, now, grabbing=True):
        match = self.match
        if now >= self._next:
            self._next = now + self._rng.uniform(0.1, 0.25)
            match.letters[:] = [min(letters, 4) for letters in match.letters]  # all stay in
            if (press := best_press(match, 0)) and (grabbing or press.button is not Button.GRAB):
                self.fingers.tap(now, self._pad, PAD_BUTTONS[press.button])
            if grabbing and match.round.phase is Phase.PLAY:
                self._look_up(now)
        self.fingers.catch_up(now)

    def require_phones(self):
        """Had they dropped out, bots would be playing for them."""
        require(not self.session.game.bots, f"{len(self.session.game.bots)} phones dropped out")

    def _look_up(self, now):
        round_ = self.match.round
        if round_ is not self._round:
            self._grabbed, self._round = {0}, round_
        wanting = {
            seat for seat, place in round_.line.places.items() if place.four or round_.scramble.holders
        }
        if seats := wanting - self._grabbed:
            self.pipe.send([(now + self._rng.uniform(0.1, 0.5), seat - 1) for seat in seats])
            self._grabbed |= seats


def run(app, heard, done):
    """The real loop. `heard(now, read)` stands in for each poll of the reader."""
    shell, read, witness = app.shell, app.shell.reader.poll, TableWitness(app.scenes[0].session)

    def poll(now):
        witness.require_table(app)
        app.running = not done()
        if len(app.scenes) > 1 and not shell.move and not app.scenes[0].session.seating.missing():
            shell.back()  # the machine stalled, and the game paused as it should
        return heard(now, read)

    shell.reader.poll, app.running, app.close = poll, True, lambda: None
    try:
        app.run()
    finally:
        shell.reader.poll = read
        witness.leave()
    return witness


def after(seconds):
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def plug(rig):
    """Without the poll that the rig's own would make, on a clock that is not the loop's."""
    rig.pads.append(VirtualPad(True))
    rig.shell.reader.twins.trust(rig.pads[-1].id)  # as a seat would
    return rig.pads[-1]


@contextmanager
def fresh_rig():
    with tempfile.TemporaryDirectory() as home, rigged(home, local.SIZE) as rig:
        yield rig


@contextmanager
def seated_phones(rig, network):
    shell, pad = rig.shell, rig.plug()
    shell.phones.open(LOOPBACK, 0)
    session = rig.start(rig.setup(["pad", *[PHONE] * PHONES]), play=False)
    app = rig.take_over()
    with phone_crowd(shell.phones.address, [guest.colour for guest in session.by_seat[1:]], network) as pipe:
        run(app, lambda now, read: read(now), pipe.poll)
        devices = [device_of(shell.reader.phones.switchboard.tokens[token]) for token in pipe.recv()]
        run(app, lambda now, read: read(now), after(_SETTLING))
        if [guest.device for guest in session.by_seat[1:]] != devices:
            sys.exit("The phones did not all find their seats.")
        yield app, PhoneTable(session, pad, pipe), devices


def last_spoons(rig, app, table, phones, seconds):
    rng, finished, running, fingers = Random(3), [], [], Fingers()
    keys = {Device(zone): Keys(rig, zone) for zone in ZONES[:4]}
    for key in keys:
        rig.shell.reader.seated(key)  # an arrow that is nobody's waits, in case it is a pad's echo
    gaps, heat_ends = cycle((*GAPS, TARGET_GAP, TARGET_GAP)), 0.0

    def start_heat(now, clock):
        drawn, gap, touches = rng.sample(phones, PHONES), next(gaps), []
        pairs = [(KINDS[1], [key, drawn.pop()]) for key in keys]
        pairs += [(KINDS[0], drawn[i : i + 2]) for i in range(0, len(drawn), 2)]
        for kind, pair in pairs:
            rng.shuffle(pair)
            running.append(Race(rig, kind, gap, pair, rng.randrange(2**31), now))
            start = clock + rng.uniform(0.1, 0.15)
            for device, at in zip(pair, (start, start + gap / 1000), strict=True):
                if device in keys:
                    fingers.tap(at, keys[device], EAST)
                else:
                    touches.append((at, phones.index(device)))
        table.pipe.send(touches)

    def heard(now, read):
        nonlocal heat_ends
        clock = time.perf_counter()
        table.play(clock, grabbing=False)
        fingers.catch_up(clock)
        inputs = read(now)
        grabs = [given for given in inputs if isinstance(given, Stroke) and given.button is Button.GRAB]
        for race in running:
            race.poll(now, grabs)
        if clock >= heat_ends:
            finished.extend(running)
            running.clear()
            start_heat(now, clock)
            heat_ends = clock + _HEAT
        return [given for given in inputs if given not in grabs]

    run(app, heard, after(seconds)).require_play()
    table.require_phones()
    return finished


def local_presses(rig, app, table, each):
    """Two pads and two keys that have no seat, timed as the reader hears them; and the share of a core."""
    fingers, rng = Fingers(), Random(4)
    pads = [plug(rig), plug(rig), *(Keys(rig, zone) for zone in ZONES[:2])]
    races = local.Races(fingers, pads, each)
    seats = {pads[0].id: 0, pads[1].id: 1, ZONES[0]: 2, ZONES[1]: 3}

    def seat_of(given):
        if isinstance(given, Stroke) and given.device:
            return seats.get(given.device.pad, seats.get(given.device.control))
        return None

    start, ours = [], 0.0

    def heard(now, read):
        """The time that this spends pressing buttons and keeping score is not the game's."""
        nonlocal ours
        entered = time.perf_counter()
        if not start:  # by now the sounds are loaded
            start.extend((entered, time.process_time()))
        races.tick(time.perf_counter(), table.match.round.phase is Phase.PLAY and not table.session.paused)
        table.play(time.perf_counter())
        fingers.catch_up(time.perf_counter())
        ours += time.perf_counter() - entered
        inputs = read(now)
        entered = time.perf_counter()
        racers = [seat for seat in map(seat_of, inputs) if seat is not None]
        keys = iter([seat for seat in racers if seat >= 2])
        for seat in rng.sample(racers, len(racers)):  # as the rules do: by lot, but keys keep their order
            races.hear(next(keys) if seat >= 2 else seat)
        inputs = [given for given in inputs if seat_of(given) is None]
        ours += time.perf_counter() - entered
        return inputs

    too_long = after(_LONGEST_LOCAL)
    run(app, heard, lambda: races.done or too_long()).require_play()
    began, spent = start
    wall = time.perf_counter() - began
    print(f"(the benchmark's own fingers took {ours / wall:.1%} of a core, which is left out)")
    return races, (time.process_time() - spent - ours) / wall


def show_last_spoons(races):
    print(f"{'Last spoon, judged rightly':28}" + "".join(f"{gap:>12} ms" for gap in GAPS))
    met = True
    for kind in KINDS:
        cells = {gap: [race for race in races if (race.kind, race.gap) == (kind, gap)] for gap in GAPS}
        for title, judge in (("by touch", "right"), ("by arrival", "right_by_arrival")):
            shares = {gap: sum(getattr(r, judge) for r in cell) / len(cell) for gap, cell in cells.items()}
            row = "".join(f"{shares[gap]:>8.1%} of {len(cells[gap]):<3}" for gap in GAPS)
            print(f"{kind + ', ' + title:28}{row}")
            met &= judge != "right" or shares[TARGET_GAP] >= TARGET
    waits = [race.waited for race in races if race.waited is not None]
    ends = Counter("voided" if race.voided else "open" for race in races if race.waited is None)
    print(
        f"Verdicts waited {percentile(waits, 0.5)} ms at the median, {percentile(waits, 0.99)} at p99 and "
        f"{max(waits)} at most. Of {len(races)}, {ends['voided']} were voided as drops and {ends['open']} "
        "had no verdict.",
        flush=True,
    )
    return met


def show_local(title, races, core):
    shares = "".join(f"{races.share(kind, gap):>8.1%}" for gap in local.GAPS for kind in local.KINDS)
    print(f"{title:28}{shares}  {core:.1%} of a core, {min(races.run.values())} races or more", flush=True)
    fair = all(races.share(kind, gap) >= local.TARGETS[gap] for kind in local.KINDS for gap in local.GAPS)
    return fair and core <= MOST_CORE


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=90, help="of last-spoon races; 0 for none")
    parser.add_argument("--races", type=int, default=150, help="for each local gap and pair; 0 for none")
    parser.add_argument("--lopsided", action="store_true", help="give each phone unequal delays up and down")
    args = parser.parse_args()
    require(args.seconds > 0 or args.races > 0, "no race was asked for")
    if 0 < args.seconds < 5:
        parser.error("--seconds must be at least 5, to try every gap")
    met, network = True, Network(lopsided=args.lopsided)
    if args.seconds:
        with fresh_rig() as rig, seated_phones(rig, network) as (app, table, phones):
            met &= show_last_spoons(last_spoons(rig, app, table, phones, args.seconds))
    if args.races:
        heads = "".join(f"{kind:>8}" for _ in local.GAPS for kind in local.KINDS)
        print(f"{'Local presses in order':28}{heads}  at {local.GAPS} ms")
        with fresh_rig() as rig, seated_phones(rig, network) as (app, table, _):
            met &= show_local(f"{PHONES} phones and a pad", *local_presses(rig, app, table, args.races))
            table.require_phones()
        with fresh_rig() as rig:
            crowd = Crowd(rig, seats=PHONES + 1)
            app = rig.take_over()
            show_local(f"{PHONES + 1} pads, to compare", *local_presses(rig, app, crowd, args.races))
    print("All targets met." if met else "A target was missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
