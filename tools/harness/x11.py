"""A private X server, and a real game on it driven by real key presses."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from spoons_desktop.i18n.words import languages, lines_of
from spoons_desktop.rules.cards import cards, four_in, improves

PROGRAMS = ("Xvfb", "xdotool", "setxkbmap", "openbox")


def missing_programs():
    return [name for name in PROGRAMS if not shutil.which(name)]


def wait_for(find, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return found


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@contextmanager
def desktop(size="1920x1080", pixels_in=None):
    """Xvfb on a free display, with a window manager so that focus and full screen work."""
    quiet = {"stderr": subprocess.DEVNULL}
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    server += ["-fbdir", str(pixels_in)] if pixels_in else []
    with running(server, stdout=subprocess.PIPE, **quiet) as xvfb, xvfb.stdout:
        screen = Screen(":" + xvfb.stdout.readline().decode().strip())
        with running(["openbox"], env=screen.env, stdout=subprocess.DEVNULL, **quiet):
            # It announces itself before it listens, and a window that opens in between is never shown.
            wait_for(
                lambda: screen.xdotool("set_num_desktops", 1, "get_num_desktops") == "1", "the window manager"
            )
            yield screen


class Screen:
    def __init__(self, display):
        self.env = {
            name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND"))
        }
        self.env |= {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}

    def xdotool(self, *arguments):
        done = subprocess.run(["xdotool", *map(str, arguments)], env=self.env, capture_output=True, text=True)
        return done.stdout.strip()

    def key(self, *keys):
        self.xdotool("key", "--delay", "30", *keys)

    @contextmanager
    def game(self, command, home, env=None, **options):
        """Yields the process once its window has the focus."""
        apart = {"SPOONS_HOME": str(home), "SPOONS_PICTURES": f"{home}/pictures"}
        with running(command, env=self.env | apart | (env or {}), **options) as process:
            titles = {lines_of(language, ("title.name",))["title.name"] for language in languages()}
            wait_for(lambda: self.xdotool("getactivewindow", "getwindowname") in titles, "the window")
            yield process


_parsed = cache(json.loads)  # a record is read again thirty times a second


def lines_in(record):
    """The whole lines written so far."""
    path = Path(record)
    return list(map(_parsed, path.read_bytes().split(b"\n")[:-1])) if path.exists() else []


def play_by_record(screen, record, keys, until="win", seconds=240, meanwhile=None, wanted=None, again=1.5):
    """Plays the seats in `keys` (seat: its Keep, Pass and Grab) from what the record says is on the table.

    Each of those is a key's name, or a function that presses something else.
    Returns the record's lines once it holds the event `until`, or once the function `until` is true of them.
    `meanwhile` is given them at each look. `wanted` takes the place of `wanted_keys`.
    A press that has had no effect is repeated after `again` seconds.
    """
    deadline, answered, resumed_at = time.monotonic() + seconds, {}, 0
    while True:
        lines = lines_in(record)
        if until(lines) if callable(until) else any(line.get("event") == until for line in lines):
            return lines
        if time.monotonic() > deadline:
            raise TimeoutError(f"no {until} in the record, which ends {lines[-3:]}")
        time.sleep(0.03)
        if meanwhile:
            meanwhile(lines)
        if lines and lines[-1].get("event") == "pause" and time.monotonic() > resumed_at + 4:
            resumed_at = time.monotonic()  # a busy machine stalls, and the game rightly stops
            screen.key("Return")
        for seat, (press, cause) in (wanted or wanted_keys)(lines, keys).items():
            last_cause, at = answered.get(seat, (None, 0))
            if cause != last_cause or time.monotonic() > at + again:
                answered[seat] = cause, time.monotonic()
                press() if callable(press) else screen.key(press)


def wanted_keys(lines, keys):
    """For each seat that has something to do: the key, and what it answers."""
    hands, face_up, holders, playing, turned, twist = {}, {}, set(), False, dict.fromkeys(keys, 0), None
    for number, line in enumerate(lines):
        event, seat = line.get("event"), line.get("seat")
        if event == "deal":
            hands = {s: list(cards(" ".join(hand))) for s, hand in enumerate(line["hands"]) if hand}
            face_up, holders = {}, set()
        elif event == "twist":
            twist = line["name"]
        elif event == "go":
            playing = True
            if "fast" in (lines[0]["deck"], twist):
                face_up = {s: (hand.pop(), number) for s, hand in hands.items()}
        elif event in ("verdict", "redeal"):
            playing, twist = False, twist if event == "redeal" else None  # a twist is announced once
        elif event == "pickup":
            face_up[seat] = *cards(line["card"]), number
            turned[seat] = turned.get(seat, 0) + 1
        elif event == "keep":
            hands[seat][line["slot"] : line["slot"] + 1] = [face_up.pop(seat)[0]]
        elif event == "pass" and line["slot"] is None:
            del face_up[seat]
        elif event == "swap":
            held = list(hands.values())
            hands = dict(zip(hands, [held[-1], *held], strict=False))
        elif event == "spoon":
            holders = (holders | {seat}) - {line["taken_from"]}
    wanted, by_suit = {}, twist == "flush"
    for seat, (keep, pass_on, grab) in keys.items() if playing else ():
        card, number = face_up.get(seat, (None, None))
        if seat in hands and seat not in holders and (holders or four_in(hands[seat], card, by_suit)):
            wanted[seat] = grab, "grab"
        elif card:
            # Now and then it gives up its odd card, or two stubborn players could lock each other out.
            worth_it = improves(hands[seat], card, by_suit) or turned[seat] % (7 + seat) == 0
            wanted[seat] = keep if worth_it else pass_on, number
    return wanted


def spoon_is_wanted(lines, seat):
    """What the shared screen shows: a spoon has gone, and this seat has none."""
    holders = set()
    for line in lines:
        if line.get("event") in ("deal", "verdict"):
            holders = set()
        elif line.get("event") == "spoon":
            holders = (holders | {line["seat"]}) - {line["taken_from"]}
    return bool(holders) and seat not in holders
