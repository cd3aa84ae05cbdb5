"""A seeded monkey: keys, pads, clicks, plugs, resizes, languages and speech, through every screen.

It fails on any exception, on any record that does not check, and on a screen that cannot be left.
"""

import argparse
import sys
import tempfile
from collections import Counter
from random import Random

from spoons_desktop.content import challenges
from spoons_desktop.controls.inputs import Device
from spoons_desktop.series.tour import Tour

from tools.harness.rig import rigged  # isort: skip

import pygame

from spoons_desktop.app.router import PAGES, ROUTES
from spoons_desktop.controls.switchboard import Claim, Wear
from spoons_desktop.guests.banquet_list import EMPTY_HANDED
from spoons_desktop.guests.guest import NO_DEVICE
from spoons_desktop.i18n.words import languages
from spoons_desktop.play.banquet_state import FEWEST_GUESTS
from spoons_desktop.play.hats import CROWN, HATS
from spoons_desktop.rules.commands import GRABS, Button
from spoons_desktop.scenes import openers, routes
from spoons_desktop.series.banquet import Banquet
from spoons_desktop.storage import records
from tools.bench.witness import require
from tools.harness.banqueting import WAYS_ON, take_devices
from tools.harness.every_record import every_entry
from tools.harness.hands import best_press
from tools.harness.phone_hands import PhoneHands
from tools.harness.transcript import transcribe
from tools.harness.virtual_pad import DOWN, EAST, SOUTH

SCREENS = {scene.__name__ for scene in (*PAGES.values(), *ROUTES.values())}
NASTY = (
    "R&D",
    "<img src=x>",
    "%{x}",
    "{name}",
    "../x",
    "Zoé",
    "title.play",
    "🥄🥄",
    "x" * 50_000,
    "a\x00b\n",
    "\u202e\u0301",
    "Ж 漢",
    " ",
)
_KEYS = (
    "a s d w v b n g i o p 9 left down right up " * 2
    + "return return return tab escape backspace f8 f11 lshift q"
).split()
_SIZES = ((640, 360), (800, 600), (1024, 576), (700, 900), (1400, 400), (641, 361))


_STILL_TO_COME = NO_DEVICE, EMPTY_HANDED, Device("phone")  # Any number of guests may be waiting for these.
_WAYS_OUT = "leave", "title", "lobby"  # that Esc does not take
_BANQUET_WAYS_OUT = {"HandOver": "list", "Leaders": "list", "GuestList": "back", "Ceremony": "done"}


class Monkey:
    def __init__(self, rig, seed, banquets=False):
        """With `banquets`, it is keen on those, and so sees them through much sooner."""
        self.rig, self.rng = rig, Random(seed)
        self.seen = Counter()
        self.recorded = Counter()  # the kinds of event in the records that it left
        self._kinds = {}
        rig.shell.speaker.open()
        self.phones = PhoneHands(rig)
        self.spoken = transcribe(rig)
        self._acts, self._weights = zip(
            (self._key, 28),
            (self._pad, 24),
            (self._click_item, 7),
            (self._click_anywhere, 4),
            (self._hover, 2),
            (self._play_well, 22),
            (self._type, 2),
            (self._wait, 6),
            (self._plug, 0.5),
            (self._pads_sleep_and_wake, 0.1),
            (self._resize, 0.06),
            (self._language, 0.06),
            (self._read_aloud, 0.06),
            (self._lose_focus, 0.1),
            (self._drop, 0.08),
            (self._hurry, 0.5),
            (self._trouble, 0.02),
            (self._come_or_go, 0.6),
            (self._phone, 5),
            (self._walk_away, 0.1),
            (self._forget_coaching, 0.05),
            (self._cup, 0.3),
            (self._tour, 0.3),
            (self._banquet, 12 if banquets else 0.3),
            strict=True,
        )

    def run(self, events):
        for number in range(events):
            self.rng.choices(self._acts, self._weights)[0]()
            self.rig.app.running = True  # it may choose Quit, and must then go on
            self.rig.wait(self.rng.choice((1, 1, 5, 30)))
            devices = [guest.device for guest in self.rig.shell.guests.people()]
            devices = [device for device in devices if device not in _STILL_TO_COME]
            assert len(set(devices)) == len(devices), "a device has two seats"
            changed = not self.seen[self.rig.showing]
            self.seen[self.rig.showing] += 1
            if changed or number % 8 == 0:
                self.rig.wait(draw=True)
            if self.rng.random() < 0.001:
                self.leave()
        self.leave()
        for entry in every_entry(self.rig.shell.library.records):
            self._kinds[entry.path] = {type(event).__name__ for event in records.load(entry.path).events}
        self.recorded = Counter(kind for kinds in self._kinds.values() for kind in kinds)

    def leave(self):
        """Gets from wherever it is to the title screen, with the keyboard or the mouse."""
        rig, by_mouse, trail = self.rig, self.rng.random() < 0.5, []
        for code in range(512):
            rig.hold(code, False)
        rig.wait()
        while rig.showing != "Title":
            trail.append(rig.showing)
            assert len(trail) < 40, f"cannot leave: {trail}"
            rig.wait(900)
            rig.shell.system.fit_canvas()
            items = rig.scene.menu.items() if hasattr(rig.scene, "menu") else []
            ways = (_BANQUET_WAYS_OUT[rig.showing],) if rig.showing in _BANQUET_WAYS_OUT else _WAYS_OUT
            way = next((i for i in items if i.key in (*ways, "back", "cancel", "spare")), None)
            if way and by_mouse:
                self._click_through_menus(way)
            elif way and way.key in ways:
                for _ in items:
                    if rig.scene.menu.focused(items).key != way.key:
                        rig.tap("tab")
                rig.tap("return")
            else:
                rig.tap("escape")

    def _click_through_menus(self, item):
        """Clicks the item or, if a guest's own menu lies over it, that menu's Done."""
        editors = getattr(self.rig.scene, "editors", [])
        if over := next((each for each in editors if each.panel.collidepoint(item.rect.center)), None):
            self.rig.click_on("done", over.menu)
        else:
            self.rig.click(item.rect.center)

    def _key(self):
        key = self.rng.choice(_KEYS) if self.rng.random() < 0.97 else self.rng.randrange(512)
        if key in ("f11", "escape") and self.rng.random() < 0.85:
            return
        self.rig.hold(key)
        if self.rng.random() < 0.95:
            self.rig.hold(key, False)

    def _pad(self):
        if self.rig.pads:
            pad, roll = self.rng.choice(self.rig.pads), self.rng.random()
            if roll < 0.1:
                pad.lean(self.rng.randrange(2), self.rng.choice((-32768, 0, 0, 32767)))
            elif roll < 0.15:
                pad.hat(self.rng.choice((0, 1, 2, 4, 8, 3)))
            else:
                pad.set(
                    self.rng.choice((SOUTH, SOUTH, EAST, DOWN, self.rng.randrange(15))),
                    self.rng.random() < 0.5,
                )

    def _click_item(self):
        scene = self.rig.scene
        menus = [editor.menu for editor in getattr(scene, "editors", [])] + [getattr(scene, "menu", None)]
        if items := [item for menu in menus if menu for item in menu.items()]:
            self.rig.click(self.rng.choice(items).rect.center)

    def _somewhere(self):
        return self.rng.uniform(-50, 1970), self.rng.uniform(-50, 1130)

    def _click_anywhere(self):
        roll = self.rng.random()
        if roll < 0.7:
            self.rig.click(self._somewhere())
        elif roll < 0.85:
            self.rig.drag(self._somewhere(), self._somewhere())
        elif roll < 0.95:
            self.rig.wheel(self.rng.randint(-9, 9))
        else:
            self.rig.post(pygame.TEXTEDITING, text=self.rng.choice(("", "ni", "にほ")), start=0, length=0)

    def _hover(self):
        self.rig.post(pygame.MOUSEMOTION, pos=self.rig.shell.canvas.to_pixel(self._somewhere()))

    def _play_well(self):
        """So that rounds, and matches, do end."""
        if self.rig.showing == "Table" and (session := self.rig.session).started and not session.paused:
            match = session.game.match
            session.advance(
                150, [press for seat in self.rig.stage.devices if (press := best_press(match, seat))]
            )

    def _hurry(self):
        for _ in range(self.rng.choice((50, 50, 5000))):
            self._play_well()

    def _come_or_go(self):
        """Through the pause screen, as far as the question whether somebody is leaving, or past it."""
        rig = self.rig
        if rig.showing == "Table":
            rig.tap(self.rng.choice(("d", "n", "p", "right")), "escape")
            seat = f"seat{self.rng.randrange(4)}"
            for key in (seat, self.rng.choice(("leave", "leave", "device", "rename", "bot")), "leave"):
                if rig.showing in ("Pause", "SeatMenu") and key in [item.key for item in rig.scene.items()]:
                    rig.scene.menu.focus = key
                    rig.tap("return")

    def _phone(self):
        """Phones come, ask for anything, press anything, sleep and wake, on whatever screen is showing."""
        rng, phones = self.rng, self.phones
        if (board := phones.source.switchboard) is None:
            return
        known, roll = list(board.tokens.values()), rng.random()  # as they came: their ids are not seeded
        if not known or (roll < 0.04 and len(known) < 20):
            phones.join(rng.choice(NASTY)[:500], rng.randrange(-1, 13))
            return
        phone = rng.choice(known)
        if roll < 0.1:
            phones.awake ^= {phone}
        elif roll < 0.14:
            phones.sit(phone, rng.choice(NASTY)[:500], rng.randrange(13))
        elif roll < 0.18:
            phones.stand(phone)
        elif roll < 0.19:
            phones.send(Wear(phone, rng.choice((*HATS[:2], CROWN, *NASTY[:5]))), 450)
        elif roll < 0.22 and (guests := self.rig.shell.guests.everyone()):
            phones.send(Claim(phone, rng.choice(guests).id), 450)
        else:
            phones.press(phone, rng.choice((Button.KEEP, Button.PASS, *GRABS)))

    def _walk_away(self):
        """Only one person plays on, for long enough that bots mind the others' seats."""
        if self.rig.showing == "Table" and (session := self.rig.session).started and not session.paused:
            for _ in range(300):
                seats = list(session.seating)[:1]
                session.advance(
                    200, [press for seat in seats if (press := best_press(session.game.match, seat))]
                )

    def _forget_coaching(self):
        settings = self.rig.shell.settings
        settings.coached = settings.solo.coached = False
        settings.tips[:] = [tip for tip in settings.tips if not tip.startswith("duel")]
        settings.tips.clear()
        for guest in self.rig.shell.guests.people():  # so that the podium has help to offer
            guest.lasts, guest.offered_help = 3, False

    def _cup(self):
        """Begins one from the lobby, or plays on in one as far as the next room or the ceremony."""
        rig = self.rig
        if rig.showing == "Lobby" and rig.shell.guests.people():
            rig.shell.evening.rules.choose("cup")
            rig.start_game()
        elif rig.showing == "Title" and (
            cups := [each for each in rig.shell.library.unfinished() if each.cup]
        ):
            openers.carry_on(rig.shell, cups[0].path)
        elif rig.showing == "Table" and rig.scene.match.terms.cup:
            for _ in range(self.rng.choice((300, 2000))):
                self._play_well()
        elif rig.showing == "Standings":
            rig.wait(self.rng.choice((8000, 30_000)), 250)

    def _banquet(self):
        """Begins one, continues one, or takes one a step nearer to its ceremony."""
        rig = self.rig
        if rig.showing in ("Title", "Lobby") and Banquet.is_kept(rig.shell.settings):
            openers.take_up(rig.shell, Banquet)
        elif rig.showing in ("Title", "Lobby"):
            rig.shell.evening.rules.choose("banquet")
            rig.start_game()
        elif rig.showing == "GuestList" and len(rig.series.state.present) < FEWEST_GUESTS:
            rig.click_on("add")
        elif rig.showing == "HandOver":
            take_devices(rig)
            rig.wait(10_000, 250)
        elif rig.showing in WAYS_ON:
            rig.click_on(WAYS_ON[rig.showing])
        elif rig.showing == "Table" and rig.session.game.setup.banquet:
            for _ in range(self.rng.choice((300, 2000))):
                self._play_well()

    def _tour(self):
        """Opens it, begins any challenge, open or not, or plays one out."""
        rig = self.rig
        if rig.showing in ("Title", "Lobby") and self.rng.random() < 0.3:
            rig.go(routes.Tour(Tour(rig.shell)))
        elif rig.showing == "Tour":
            rig.start_challenge(self.rng.choice(challenges.names()))
        elif rig.showing == "Table" and rig.scene.match.terms.challenge:
            for _ in range(2000):
                self._play_well()

    def _type(self):
        self.rig.type(self.rng.choice(NASTY))

    def _wait(self):
        self.rig.wait(self.rng.choice((100, 400, 900, 3000)), self.rng.choice((50, 100, 100, 100, 250, 2000)))

    def _plug(self):
        if len(self.rig.pads) > self.rng.randrange(6):
            self.rig.unplug(self.rng.choice(self.rig.pads), wait=self.rng.random() < 0.5)
        else:
            if self.rng.random() < 0.3:
                self.rig.shell.settings.pads.clear()  # so that unknown pads stay unknown
            self.rig.plug(mapped=self.rng.random() < 0.8)

    def _pads_sleep_and_wake(self):
        for pad in list(self.rig.pads):
            self.rig.unplug(pad)
            self.rig.plug()

    def _resize(self):
        self.rig.resize(self.rng.choice(_SIZES))

    def _language(self):
        self.rig.shell.system.set_language(self.rng.choice(languages()))

    def _read_aloud(self):
        self.rig.shell.settings.read_aloud = self.rng.random() < 0.8

    def _lose_focus(self):
        self.rig.post(pygame.WINDOWFOCUSLOST)

    def _drop(self):
        home = self.rig.shell.library.home
        files = [home, home / "nothing", *sorted(home.rglob("*.json*"))]
        self.rig.post(pygame.DROPFILE, file=str(self.rng.choice(files)))

    def _trouble(self):
        self.rig.go(routes.Trouble(None))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--banquets", action="store_true", help="spend most of the time at banquets")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, rigged(home, _SIZES[0], None) as rig:
        monkey = Monkey(rig, args.seed, args.banquets)
        for done in range(0, args.events, 50_000):
            monkey.run(min(50_000, args.events - done))
            print(f"{monkey.seen.total():,} events", flush=True)
    print(dict(monkey.seen.most_common()))
    print(f"{len(monkey.spoken.said()):,} texts were read aloud")
    print(
        "Records with:",
        {
            kind: monkey.recorded[kind]
            for kind in ("Join", "Leave", "Rename", "Handover", "Course", "Champion")
        },
    )
    if unseen := SCREENS - set(+monkey.seen):
        print("Never reached:", ", ".join(sorted(unseen)))
    require(monkey.recorded["Win"], "no match was played to its winner")
    return 1 if unseen else 0


if __name__ == "__main__":
    sys.exit(main())
