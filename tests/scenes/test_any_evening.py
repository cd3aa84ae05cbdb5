"""Whatever guests and machines do, no device has two seats and every finished match counts once."""

import secrets
from contextlib import ExitStack
from random import Random

import pytest

from spoons_desktop.guests.banquet_list import EMPTY_HANDED
from spoons_desktop.guests.guest import NO_DEVICE
from spoons_desktop.play.cup import starter
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.match.table import Table
from spoons_desktop.scenes.routes import Page
from spoons_desktop.series.banquet import Banquet
from spoons_desktop.series.hand_over import SKIPS_AFTER
from spoons_desktop.session.scorekeeper import Scorekeeper
from spoons_desktop.storage import records
from spoons_desktop.ui.guard import REST
from tests.play.helpers import counted_seats
from tools.assets.gallery_tables import named
from tools.harness.banqueting import WAYS_ON, open_list, take_devices
from tools.harness.every_record import every_entry
from tools.harness.hands import best_press
from tools.harness.rig import rigged
from tools.harness.virtual_pad import EAST, SOUTH

NO_DEVICES = NO_DEVICE, EMPTY_HANDED


class Killed(BaseException):
    pass


class Evening:
    def __init__(self, home, rng, monkeypatch, cups):
        self.home, self.rng, self.monkeypatch, self.cups = home, rng, monkeypatch, cups
        self.stack = ExitStack()
        self.names = (f"N{number}" for number in range(10**6))
        self.relaunch()

    @property
    def session(self):
        return self.rig.session if self.rig.shell.in_match else None

    def relaunch(self):
        self.stack.close()
        self.rig = self.stack.enter_context(rigged(self.home, (640, 360)))
        self.rig.shell.next_seed = lambda: self.rng.randrange(10**6)
        self.rig.plug()

    def start_or_continue(self):
        rig = self.rig
        if unfinished := next(iter(rig.shell.library.unfinished()), None):
            openers.carry_on(rig.shell, unfinished.path)
            rig.app.settle()
        else:
            rules = {"word": "SP", "deck": "fast", "sneak": self.rng.random() < 0.7}
            rules |= {"mode": "party", "rounds": 5} if self.rng.random() < 0.3 else {}
            rules |= (
                {"cards": "pictures", "pace": "relaxed"} if rules["sneak"] and "mode" not in rules else {}
            )
            setup = rig.setup(["keys1", "keys2", "pad", "bot"], self.rng.randrange(10**6), **rules)
            setup = starter(setup, secrets.token_hex(8), "dining") if self.cups else setup
            rig.start(named(setup, ["Ada", "Bo", "Cy", "Wok"]), play=False)

    def press(self):
        if self.rig.pads and self.rng.random() < 0.4:
            self.rig.press(self.rng.choice(self.rig.pads), self.rng.choice((EAST, SOUTH)))
        else:
            self.rig.tap(self.rng.choice(("d", "n", "p", "right", "s", "9", "w")))

    def plug(self):
        if len(self.rig.pads) > self.rng.randrange(3):
            self.rig.unplug(self.rng.choice(self.rig.pads))
        else:
            self.rig.plug()

    def leave(self):
        if len(people := self.rig.shell.guests.people()) > 1:
            self.session.changes.leave(self.rng.choice(people))

    def rename(self):
        if people := self.rig.shell.guests.people():
            self.session.changes.rename(self.rng.choice(people), next(self.names))

    def play(self):
        session = self.session
        for guest in session.seating.missing():
            session.changes.lend(guest)
        while len(self.rig.app.scenes) > 1:
            self.rig.go_back()
        self.rig.wait(2100, 100)
        for _ in range(self.rng.choice((20, 200))) if session.started and not session.paused else ():
            playing = [seat for seat in session.seating if seat not in session.game.bots]
            presses = [press for seat in playing if (press := best_press(session.game.match, seat))]
            if session.game.match.terms.sneaks and self.rng.random() < 0.5:
                presses = [Command(p.seat, Button.SNEAK) if p.button is Button.GRAB else p for p in presses]
            session.advance(200, presses)

    def play_and_die_at_the_win(self):
        def die(_):
            raise Killed

        with self.monkeypatch.context() as patch:
            patch.setattr(Scorekeeper, "count", die)
            try:
                self.play()
                return
            except Killed:
                pass
        self.relaunch()

    def pick_a_room(self):
        self.rig.wait(11_000, 250)
        if self.rig.showing == "Standings":
            self.rig.click_on(self.rig.series.rooms_on_offer()[-1])
            self.rig.wait(4000, 250)

    def next_act(self):
        acts = [self.press] * 4 + [self.play] * 3 + [self.play_and_die_at_the_win] * 2
        acts += [self.plug, self.leave, self.rename, self.relaunch]
        if self.rig.showing == "Standings":
            acts = [self.pick_a_room] * 4 + [self.press, self.plug, self.relaunch]
        return self.rng.choice(acts) if self.session else self.start_or_continue

    def step(self):
        self.next_act()()
        self.rig.wait()
        guests = self.rig.shell.guests
        devices = [
            guest.device for guest in (*guests.people(), *guests.waiting) if guest.device not in NO_DEVICES
        ]
        assert len(set(devices)) == len(devices)
        names = [guests.name_of(guest, self.rig.shell.words) for guest in guests.seated]
        assert len(set(names)) == len(names)


class BanquetEvening(Evening):
    def start_or_continue(self):
        rig = self.rig
        if Banquet.is_kept(rig.shell.settings):
            rig.go(Page.TITLE)
            rig.select("resume")
        else:
            rig.clear_guests()
            open_list(rig, [next(self.names) for _ in range(5)], self.rng.choice((2, 3)))

    def go_on(self):
        rig = self.rig
        rig.wait(REST, 200)
        if rig.showing == "HandOver":
            take_devices(rig)
            rig.wait(10_000, 250)
        elif rig.showing == "CoachedRound":
            rig.tap("return")
        elif rig.showing in WAYS_ON:
            rig.click_on(WAYS_ON[rig.showing])
        elif len(rig.app.scenes) > 1:
            rig.go_back()

    def dawdle(self):
        self.rig.wait(SKIPS_AFTER + 1000, 500)

    def change_the_list(self):
        rig = self.rig
        rig.go(routes.GuestList(rig.series))
        if len((state := rig.series.state).present) > 4:
            rig.select(f"guest{state.guests.index(self.rng.choice(state.present))}", "leave")
        else:
            rig.type(next(self.names))
            rig.select("add")

    def next_act(self):
        if self.rig.shell.series is None:
            return self.start_or_continue
        if isinstance(self.rig.app.scenes[0], Table):
            return self.play if self.rng.random() < 0.6 else super().next_act()
        acts = [self.go_on] * 8 + [self.press, self.press, self.plug, self.relaunch, self.dawdle]
        listing = self.rig.showing in ("GuestList", "HandOver", "Leaders")
        return self.rng.choice(acts + [self.change_the_list] * listing)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_a_banquet_reaches_its_end_and_each_of_its_heats_counts_once(home, seed, monkeypatch):
    evening = BanquetEvening(home, Random(seed), monkeypatch, cups=False)
    with evening.stack:
        for _ in range(1000):
            evening.step()
            if evening.rig.showing == "Ceremony":
                break
        assert evening.rig.showing == "Ceremony"
        state = evening.rig.series.state
        evening.relaunch()
        library = evening.rig.shell.library
        played = [match for match in library.records.courses(state.id) if match.match.over]
        heats = [(match.setup.banquet.heat, match.setup.banquet.final) for match in played]
        assert heats == [(number, number == state.heat) for number in range(1, len(state.results) + 2)]
        assert not any(map(state.owed, state.guests))
        assert [trophy.id for trophy in library.trophies.cups()] == [state.id]
        assert evening.rig.shell.settings.evening.cups == [state.id]
        seats = counted_seats(Story(match.setup, match.events) for match in played)
        counted = sum(career.matches for career in library.statistics.careers().values())
        assert counted == sum(player.named for _, _, player in seats)
        assert {"Trick", "Reach"} <= {type(event).__name__ for match in played for event in match.events}


@pytest.mark.long_unless(seed=[6])
@pytest.mark.parametrize("seed", range(9))
def test_no_device_has_two_seats_and_no_match_is_lost_or_counted_twice(home, seed, monkeypatch):
    evening = Evening(home, Random(seed), monkeypatch, cups=seed >= 6)
    try:
        for _ in range(250 if evening.cups else 120):
            evening.step()
        evening.relaunch()
        shell = evening.rig.shell
        played = [records.load(entry.path) for entry in every_entry(shell.library.records)]
        stories = [Story(match.setup, match.events) for match in played if match.match.over]
        owed = [player.name for _, _, player in counted_seats(stories) if player.named]
        careers = shell.library.statistics.careers()
        assert stories
        assert {name: career.matches for name, career in careers.items()} == {n: owed.count(n) for n in owed}
        assert len(shell.settings.evening.matches) <= len(stories)
        cups = [story.setup.terms.cup for story in stories if story.setup.terms.cup]
        won = sorted(cup.id for cup in cups if cup.is_dessert)
        assert len({(cup.id, cup.course) for cup in cups}) == len(cups) and bool(won) == evening.cups
        assert sorted(trophy.id for trophy in shell.library.trophies.cups()) == won
        assert sorted(shell.settings.evening.cups) == won
    finally:
        evening.stack.close()
