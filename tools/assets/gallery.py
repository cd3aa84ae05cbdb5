"""Every screen in a telling state. As a tool it saves their pictures in a folder."""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from tools.harness.rig import rigged  # isort: skip

import pygame

from spoons_desktop.controls.inputs import Device
from spoons_desktop.party.guests import Party
from spoons_desktop.play.players import MAX_NAME
from spoons_desktop.problem import Problem
from spoons_desktop.rules.cards import four_in
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.storage import records
from tools.harness.hands import card_press
from tools.harness.virtual_pad import EAST, RIGHT, SOUTH

USUAL_NAMES = ("Cleo", "Ada", "Bo", "Zoé", "Sam", "Noor", "Lou", "Max")
LONGEST_NAMES = tuple("W" * (MAX_NAME - 1) + letter for letter in "WMABCDEG")
CONTROLS = ("keys1", "pad", "mouse", "keys4", "bot:sharp", "keys2", "pad", "keys3")


def named(setup, names):
    return replace(
        setup,
        players=tuple(replace(p, name=n, named=True) for p, n in zip(setup.players, names, strict=False)),
    )


def _play_to_a_four(session, people):
    match = session.game.match
    while not match.round.scramble.holders:
        places = match.round.line.places
        for seat in people:
            if (
                seat in places
                and match.round.phase is Phase.PLAY
                and four_in(places[seat].hand, places[seat].face_up)
            ):
                session.advance(1, [Command(seat, Button.GRAB)])
                return
        session.advance(130, [press for seat in people if (press := card_press(match, seat))])


def _scramble(session, people, margin):
    """Everyone who has no spoon goes for one, the last of them `margin` after the one before."""
    match = session.game.match
    waiting = [
        seat
        for seat in people
        if seat in match.round.line.places and seat not in match.round.scramble.holders
    ]
    session.advance(900, [])
    for seat in waiting:
        session.advance(margin if seat == waiting[-1] else 70, [Command(seat, Button.GRAB)])


def tables(rig, names, seats, word):
    """The table with so many seats, from the deal to the results. Yields a name for each state."""
    while len(rig.pads) < 2:
        rig.plug()
    people = [seat for seat in range(seats) if not CONTROLS[seat].startswith("bot")]
    session = rig.start(
        named(rig.setup(CONTROLS[:seats], 3, helped=[1] if seats == 5 else [], word=word), names), play=False
    )
    match = session.game.match
    session.advance(1200, [])
    yield "count-in"
    for _ in range(24):
        session.advance(
            170,
            [press for seat in people if (press := card_press(match, seat)) and match.now % 3 != seat % 3],
        )
    session.advance(1, [Command(people[-1], Button.GRAB)])
    session.advance(500, [])
    yield "play"
    session.advance(2000, [])
    _play_to_a_four(session, people)
    session.advance(330, [])
    yield "scramble"
    _scramble(session, people, 80)
    session.advance(2700, [])
    yield "verdict"
    session.advance(1600, [])
    yield "timeline"
    rig.tap("escape")
    yield "pause"
    rig.wait(900)
    rig.scene.menu.focus = "seat0"
    rig.tap("return")
    yield "seat"
    rig.scene.menu.focus = "device"
    rig.tap("return")
    yield "seat-device"
    rig.go_back()
    rig.scene.menu.focus = "leave"
    rig.tap("return")
    yield "leaving"
    rig.tap("escape")
    rig.unplug(rig.pads[0])
    yield "pad-lost"
    rig.press(rig.plug(), SOUTH)
    yield "covered"
    rig.until(lambda: not session.paused)
    ghost_shown = False
    while not match.over:
        if match.round.phase is Phase.PLAY:
            if len(match.round.line.places) < seats and not ghost_shown:
                ghost_shown = True
                session.advance(900, [])
                yield "ghost"
            # Straight to the last letter: a long word need not take a long match.
            match.letters[:] = [
                max(count, len(word) - 1) if len(word) > 3 else count for count in match.letters
            ]
            _play_to_a_four(session, people)
            _scramble(session, people, 200)
        session.advance(500, [])
    rig.wait(6000)
    yield "results"


def menus(rig, names):
    """Every other screen. Yields a name for each."""
    shell = rig.shell
    for pad in list(rig.pads):
        rig.unplug(pad)
    shell.party = Party()
    rig.go(Page.LOBBY)
    yield "lobby-empty"
    pad = rig.plug()
    rig.tap("d", "n", "p", "right")
    rig.press(pad, EAST, RIGHT)
    shell.party.join(Device("mouse"))
    shell.party.join(Device("bot"))
    for guest, name in zip(shell.party.people(), names, strict=False):
        guest.name, guest.wins, guest.helped = name, guest.slot % 3 * 6, guest.slot == 1
    rig.wait(400)
    yield "lobby-full"
    rig.tap("a", "v", "b", "b")
    yield "lobby-editing"
    rig.tap("d")
    yield "name"
    rig.go(Page.GRAB_TEST)
    rig.hold("d")
    yield "grab-test"
    rig.wait(3500)
    rig.hold("d", False)
    yield "grab-test-failed"
    setup = named(rig.setup(["bot"] * 8, word="S", deck="fast"), names)
    session = rig.start(setup, play=False)
    yield "bots-only"
    session.hurry(10**6)
    rig.wait()
    shell.statistics.add(named(rig.setup(["pad"] * 8), names), session.stage.story)
    rig.go(routes.Replay(records.load(session.recorders[0].path)))
    rig.tap("right", "right", "return")
    rig.wait(1500)
    yield "replay"
    rig.start(rig.setup(["keys1", "bot"]))
    for page in Page:
        rig.go(page)
        rig.wait(1500)
        yield page.name.lower()
    rig.go(routes.Lesson(Device("keys1")))
    rig.wait(1500)
    yield "lesson-goal"
    lesson = rig.scene.lesson
    while not lesson.finished:
        rig.until(lambda: lesson.step.button)
        rig.wait(300)
        yield f"lesson-{lesson.step.key}"
        rig.tap({"keep": "a", "pass": "s", "grab": "d"}[lesson.step.button])
    rig.wait(5000)
    yield "lesson-watch"
    rig.go(Page.TITLE)
    rig.press(rig.plug(mapped=False), 0, 3)
    yield "new-pad"
    rig.go(routes.Trouble(Path("C:/Users/Somebody With A Long Name/AppData/Local/Spoons/spoons.log")))
    shell.notices.tell(
        Problem("notice.damaged", file="settings.json", aside="settings.damaged-20260101.json")
    )
    yield "trouble"
    while shell.notices.waiting:
        rig.wait(5000, 5000, draw=True)
    for pad in list(rig.pads):
        rig.unplug(pad)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--seats", default="2,3,4,5,6,7,8")
    parser.add_argument("--long", action="store_true", help="the longest names and word")
    parser.add_argument("--high-contrast", action="store_true")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    names, size = LONGEST_NAMES if args.long else USUAL_NAMES, tuple(map(int, args.size.split("x")))
    with tempfile.TemporaryDirectory() as home, rigged(home, size, args.lang) as rig:
        rig.shell.settings.high_contrast = args.high_contrast
        for state in menus(rig, names):
            pygame.image.save(rig.picture(), args.folder / f"{state}.png")
        for seats in map(int, args.seats.split(",")):
            for state in tables(rig, names, seats, "WOMBMOWN" if args.long else "SPO"):
                pygame.image.save(rig.picture(), args.folder / f"{seats}-{state}.png")


if __name__ == "__main__":
    main()
