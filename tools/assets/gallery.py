"""Takes the game through every screen in a typical state. As a tool, it saves their pictures in a folder."""

import argparse
import tempfile
from pathlib import Path

from spoons_desktop.guests.choices import deal_into_teams
from spoons_desktop.play.lessons import sneak_card
from spoons_desktop.play.players import HALF_PAD
from spoons_desktop.rules.options import Help
from tools.assets import gallery_lessons, gallery_tour, gallery_tricks, gallery_verdicts

from tools.harness.rig import rigged  # isort: skip

import pygame

from spoons_desktop.base.problem import Message
from spoons_desktop.controls.inputs import Device
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.lobby.table_rules import set_children
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage import records
from tools.assets import (
    gallery_banquet,
    gallery_cup,
    gallery_duel,
    gallery_family,
    gallery_lobby,
    gallery_menus,
    gallery_phones,
    gallery_setup,
    gallery_show,
)
from tools.assets.gallery_tables import (
    LONGEST_NAMES,
    USUAL_NAMES,
    as_people,
    named,
    party_tables,
    sneak_tables,
    tables,
)
from tools.harness.virtual_pad import EAST


def menus(rig, names):
    """Visits the menus and the lesson, and yields a name for each state."""
    shell = rig.shell
    for pad in list(rig.pads):
        rig.unplug(pad)
    rig.go(Page.GAMES)
    yield "games"
    shell.evening.rules.choose("classic")
    yield from gallery_lobby.states(rig, names)
    rig.clear_guests()
    rig.go(Page.LOBBY)
    yield "lobby-empty"
    pad = rig.plug()
    rig.tap("d", "n", "p", "right")
    rig.press(pad, EAST)
    rig.scene.share_pad(Device(HALF_PAD, pad.id))
    shell.guests.join(Device("mouse"))
    shell.guests.join(Device("bot"))
    for guest, name in zip(shell.guests.people(), names, strict=False):
        guest.name, guest.wins = name, guest.slot % 3 * 6
        guest.help = Help.LITTLE if guest.slot == 1 else Help.NONE
    rig.wait(400)
    yield "lobby-full"
    rig.tap("g")
    rig.select("go", by="keys2")
    rig.tap("w")
    rig.steer_to("type", by="keys1")
    yield "lobby-editing"
    rig.tap("return")
    yield "name"
    rig.go(Page.LOBBY)
    shell.evening.rules.change(mode="party")
    shell.settings.teams = 4
    while shell.guests.join(Device("bot:sharp")):
        deal_into_teams(shell.guests, 4)
    shell.guests.people()[0].help = Help.ONE_BUTTON
    yield "lobby-party"
    rig.tap("w")
    rig.steer_to("helped", by="keys1")
    yield "lobby-help"
    rig.go(Page.HOUSE_RULES)
    yield "house-rules-party"
    rig.go(Page.PARTY_OPTIONS)
    yield "options-party"
    shell.evening.rules.change(mode="classic")
    shell.settings.teams = shell.guests.teams = 0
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
    shell.library.statistics.add(as_people(session), "gallery")
    rig.go(routes.Replay([records.load(session.scorekeeper.recorders[0].path)]))
    rig.select("next")
    rig.wait(1500)
    yield "replay"
    rig.start(rig.setup(["keys1", "bot"]))
    for page in (page for page in Page if page is not Page.PHONES):
        rig.go(page)
        rig.wait(1500)
        yield page.name.lower()
    set_children(shell, False)
    shell.settings.coached = True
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
    rig.go(routes.Lesson(Device("keys1"), only_sneak=True))
    for key in "ws":
        rig.until(lambda: rig.scene.lesson.step.button)
        rig.wait(300)
        yield f"lesson-{rig.scene.lesson.step.key}"
        rig.tap(key)
    rig.go(Page.TITLE)
    rig.press(rig.plug(mapped=False), 0, 3)
    yield "new-pad"
    rig.go(routes.Trouble(Path("C:/Users/Somebody With A Long Name/AppData/Local/Spoons/spoons.log")))
    shell.notices.tell(
        Message("notice.damaged", file="settings.json", aside="settings.damaged-20260101.json")
    )
    yield "trouble"
    while shell.notices.waiting:
        rig.wait(5000, 5000, draw=True)
    for pad in list(rig.pads):
        rig.unplug(pad)


def everything(rig, names, word, counts=(2, 3, 4, 6, 8, 10, 13)):
    """Yields a name for each state of each screen. The counts cover every way of composing the table."""
    for states in (
        menus,
        gallery_family.states,
        gallery_menus.states,
        gallery_setup.states,
        gallery_show.states,
        gallery_verdicts.states,
        gallery_duel.states,
        gallery_phones.states,
    ):
        yield from states(rig, names)
    for seats in counts:
        yield from (f"{seats}-{state}" for state in tables(rig, names, seats, word))
    for seats, twists in (
        (2, ("flush", "memory")),
        (4, ("fast", "jokers")),
        (8, ("sly", "fork")),
        (13, ("short", "swap")),
    ):
        yield from (f"{seats}-{state}" for state in party_tables(rig, names, seats, twists))
    for seats in counts:
        for lone in (False, True) if seats > 2 else ():
            yield from (f"{seats}-{state}" for state in sneak_tables(rig, names, seats, lone))
    yield from (f"{max(counts)}-{state}" for state in gallery_cup.room_tables(rig, names, max(counts)))
    for seats, teams in ((4, 0), (13, 4)):
        yield from (f"{seats}-{state}" for state in gallery_cup.states(rig, names, seats, teams))
    for seats in counts:
        yield from (f"{seats}-{state}" for state in gallery_tricks.states(rig, names, seats))
    phones = gallery_tricks.states(rig, names, max(counts), private=range(max(counts)))
    yield from (f"{max(counts)}-phones-{state}" for state in phones)
    yield from gallery_tricks.intros(rig, names)
    yield from gallery_tour.states(rig, names)
    yield from gallery_cup.roll_call(rig, names)
    yield from _sneak_card(rig)
    for guests, devices in ((7, 3), (32, 8)) if len(counts) > 1 else ((32, 8),):
        yield from (f"{guests}-{state}" for state in gallery_banquet.states(rig, names, guests, devices))
    yield from gallery_lessons.states(rig)


def _sneak_card(rig):
    rig.shell.settings.tips.remove(sneak_card.SHOWN_TO_PARTY)
    rig.clear_guests()
    rig.start(rig.setup(["keys1", "keys2", "keys3", "bot"], mode="party", sneak=True), play=False)
    rig.series.rounds_before_sneak = 0
    rig.wait(sneak_card.LASTS - 500)
    yield "sneak-card"
    rig.wait(1000)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--seats", default="2,3,4,6,8,10,13")
    parser.add_argument("--long", action="store_true", help="the longest names and word")
    parser.add_argument("--high-contrast", action="store_true")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    names, size = LONGEST_NAMES if args.long else USUAL_NAMES, tuple(map(int, args.size.split("x")))
    with tempfile.TemporaryDirectory() as home, rigged(home, size, args.lang) as rig:
        rig.shell.settings.high_contrast = args.high_contrast
        counts = list(map(int, args.seats.split(",")))
        for state in everything(
            rig, names, "WOMBMOWN" if args.long else rig.shell.words("word.short"), counts
        ):
            pygame.image.save(rig.picture(), args.folder / f"{state}.png")


if __name__ == "__main__":
    main()
