"""How often the real loop orders two presses rightly, beside a plain poll-draw-tick(60) loop.

It runs at 1080p with eight virtual pads playing flat out and every effect on. Set SDL_VIDEODRIVER
(to x11, say) to measure a real window in place of the dummy one.
"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from random import Random

from tools.harness.rig import rigged  # isort: skip

import pygame

from spoons_desktop.app import App
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.kit import routes
from tools.bench.floor import Floor
from tools.harness.crowd import Crowd, Fingers, percentile
from tools.harness.virtual_pad import EAST

SIZE = 1920, 1080
GAPS = (1, 2, 4, 8, 16)
GRABS = (ev.Spoon, ev.Fumble, ev.Late, ev.Bang)


class Races:
    """Seats 0 and 1 press Grab a known time apart, at a random point of the frame."""

    def __init__(self, fingers, pads, each):
        self._fingers, self._pads, self._each = fingers, pads, each
        self._rng = Random(7)
        self.run, self.right = Counter(), Counter()
        self._race = None
        self._heard = []
        self._ends = 0.0
        self.pressed_at = {}

    @property
    def done(self):
        return all(self.run[gap] >= self._each for gap in GAPS)

    def tick(self, now, allowed=True):
        if now < self._ends:
            return
        if self._race and sorted(self._heard) == [0, 1]:  # not so when the round ended between the two
            gap, first = self._race
            self.run[gap] += 1
            self.right[gap] += self._heard[0] == first
        self._race, self._heard = None, []
        if allowed:
            gap, first = self._race = min(GAPS, key=self.run.__getitem__), self._rng.randrange(2)
            start = now + self._rng.uniform(0.002, 0.002 + 1 / 60)
            self.pressed_at = {first: start, 1 - first: start + gap / 1000}
            for seat, at in self.pressed_at.items():
                self._fingers.tap(at, self._pads[seat], EAST)
            self._ends = start + gap / 1000 + 0.045

    def hear(self, seat):
        self._heard.append(seat)


def real_loop(rig, each):
    crowd = Crowd(rig, cards_only=(0, 1))
    races, session, shell = Races(crowd.fingers, crowd.pads, each), crowd.session, rig.shell
    app = App(shell, routes.Table(session))
    judged, composed, delays = [], [], []
    read, follow, compose, present = shell.reader.poll, session.stage.follow, app.compose, app.present

    def poll(now):
        app.running = not races.done
        races.tick(time.perf_counter(), crowd.match.round.phase is Phase.PLAY and not session.paused)
        crowd.play(time.perf_counter())
        if len(app.scenes) > 1:
            shell.back()  # the machine stalled, and the game paused as it should
        return read(now)

    def followed(match, events, aloud=True):
        for event in events:
            if isinstance(event, GRABS) and event.seat < 2:
                races.hear(event.seat)
                judged.append(races.pressed_at[event.seat])
        follow(match, events, aloud)

    def composing():
        composed.extend(judged)
        judged.clear()
        compose()

    def presenting():
        present()
        delays.extend(1000 * (time.perf_counter() - at) for at in composed)
        composed.clear()

    shell.reader.poll, session.stage.follow, app.compose, app.present = poll, followed, composing, presenting
    app.run()
    shell.reader.poll = read
    return races, delays, crowd.pads


def plain_loop(rig, pads, each):
    fingers, floor, clock, window = Fingers(), Floor(SIZE), pygame.Clock(), rig.shell.window
    races, seats, delays = Races(fingers, pads, each), {pads[0].id: 0, pads[1].id: 1}, []
    while not races.done:
        fingers.catch_up(time.perf_counter())
        heard = [
            seats[e.instance_id]
            for e in pygame.event.get()
            if e.type == pygame.CONTROLLERBUTTONDOWN and e.instance_id in seats
        ]
        floor.draw(window.surface)
        window.present()
        for seat in heard:
            races.hear(seat)
            delays.append(1000 * (time.perf_counter() - races.pressed_at[seat]))
        races.tick(time.perf_counter())
        clock.tick(60)
    return races, delays


def one_poll(rig, controls, seed, trials=2000):
    """The share of dead heats that seat 0 wins, through the real reader and rules."""
    session = rig.start(rig.setup(controls, seed, auto_pass=False))
    game, winners, follow = session.game, [], session.stage.follow

    def followed(match, events, aloud=True):
        grabs = [event.seat for event in events if isinstance(event, GRABS)]
        winners.extend(grabs[:1] if len(grabs) == 2 else [])
        follow(match, events, aloud)

    session.stage.follow = followed
    for _ in range(trials):
        for bot in game.bots.values():  # it means to press 3 ms before the poll, and knows it
            bot._stunt_at = game._bots_due = game.match.now + 1
        for down in (True, False):
            if "keys1" in controls:
                rig.hold("d", down)
            for pad in rig.pads[: controls.count("pad")]:
                pad.set(EAST, down)
            rig.wait(4)
    assert len(winners) == trials
    return winners.count(0) / trials


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=400, help="for each gap")
    races = parser.parse_args().races
    with tempfile.TemporaryDirectory() as home, rigged(home, SIZE) as rig:
        print(f"video driver: {pygame.display.get_driver()}; {races} races for each gap", flush=True)
        ours, our_delays, pads = real_loop(rig, races)
        plain, plain_delays = plain_loop(rig, pads, races)
        splits = {
            "pad against pad": one_poll(rig, ["pad", "pad"], seed=1),
            "keyboard against pad": one_poll(rig, ["keys1", "pad"], seed=2),
            "person against bot": one_poll(rig, ["pad", "bot"], seed=3),
        }
    print("gap     Spoons   plain loop")
    for gap in GAPS:
        print(
            f"{gap:>2} ms  {ours.right[gap] / ours.run[gap]:>7.1%}  {plain.right[gap] / plain.run[gap]:>9.1%}"
        )
    for name, share in splits.items():
        print(f"one poll, {name}: {share:.1%} of 2000")
    for name, delays in (("Spoons", our_delays), ("plain loop", plain_delays)):
        print(
            f"press to frame presented, {name}: "
            f"median {percentile(delays, 0.5):.1f} ms, p99 {percentile(delays, 0.99):.1f} ms"
        )
    met = ours.right[4] / ours.run[4] >= 0.97 and percentile(our_delays, 0.99) <= 20
    met = met and all(abs(share - 0.5) <= 0.03 for share in splits.values())
    print("All targets met." if met else "A target was missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
