"""Whatever up to sixteen guests and their machine do, the evening adds up.

The model knows people by their ids, and takes who won from the podium alone.
"""

import os
import shutil
from collections import Counter
from contextlib import ExitStack
from random import Random

import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.switchboard import Claim, Sit, Stand
from spoons_desktop.guests.guest import NO_DEVICE
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import MIN_ROUNDS, TWISTS
from spoons_desktop.scenes import openers
from spoons_desktop.scenes.lobby import table_rules
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage import records
from tests.play.helpers import counted_seats
from tests.scenes.full_disk import Disk
from tests.scenes.phone_room import PhoneRoom
from tools.harness.every_record import every_entry
from tools.harness.hands import best_press
from tools.harness.rig import rigged

GRABS = {"keys1": "d", "keys2": "n", "keys4": "p"}
SEEDS = range(int(os.environ.get("SPOONS_EVENINGS", 5)))


class Evening:
    def __init__(self, home, seed, monkeypatch):
        self.home, self.rng, self.disk = home, Random(seed), Disk(monkeypatch, home)
        self.most = (16, 4, 16, 6)[seed % 4]
        self.cups = seed % 5 >= 3
        self.stack, self.awake = ExitStack(), set()
        self.names = (f"N{number}" for number in range(10**6))
        self.won, self.saved = {}, set()  # the winners' ids by match, and the matches that are surely on disk
        self.strays = set()  # sat down late at the keys in this match, and press nothing
        self.seen = Counter()
        self.launch()

    def launch(self):
        self.rig = rig = self.stack.enter_context(rigged(self.home, (640, 360)))
        self.shell, self.guests, self.room = rig.shell, rig.shell.guests, PhoneRoom(rig)
        rig.shell.next_seed = lambda: self.rng.randrange(10**6)
        self.room.awake = self.awake
        self.awake &= set(self.room.board.tokens.values())
        if unfinished := next(iter(rig.shell.library.unfinished()), None):
            self.seen["continue"] += 1
            openers.carry_on(rig.shell, unfinished.path)
            rig.wait(100)
        else:
            rig.go(Page.LOBBY)

    @property
    def session(self):
        at_a_table = self.shell.in_match and self.rig.showing != "Standings"
        return self.rig.session if at_a_table else None

    def here(self, on_a_phone=False):
        guests = [*self.guests.people(), *self.guests.waiting]
        return [guest for guest in guests if guest.device.phone in self.awake] if on_a_phone else guests

    def pick(self, guests):
        return self.rng.choice(guests) if guests else None

    def phones_join(self):
        for _ in range(min(self.rng.randint(1, 6), self.most - len(self.here()))):
            self.room.join(self.rng.choice(("", next(self.names))))
        self.seen["sixteen"] += len(self.here()) == 16

    def keys_join(self):
        zone = self.rng.choice(list(GRABS))
        if len(self.here()) < self.most and not self.guests.at(Device(zone)):
            self.rig.tap(GRABS[zone])
            if (
                self.session
                and (guest := self.guests.at(Device(zone))) in self.session.seating.arriving.values()
            ):
                self.strays |= {guest.id} if self.rng.random() < 0.6 else set()

    def sleep(self):
        if guest := self.pick(self.here(on_a_phone=True)):
            self.awake.remove(guest.device.phone)
            self.rig.wait(self.rng.choice((1000, 11_000, 11_000 if self.session else 125_000)), 250)

    def wake(self):
        self.awake |= {phone for phone in self.room.board.tokens.values() if self.rng.random() < 0.7}
        self.rig.wait(100)

    def leave(self):
        guest = self.pick(self.here()) if len(self.guests.people()) > 1 else None
        if guest and guest.device.phone in self.awake:
            self.room.ask(Stand(guest.device.phone))
        elif guest and self.session and guest in self.guests.seated:
            self.session.changes.leave(guest)

    def rename(self):
        guest, name = self.pick(self.here()), next(self.names)
        if guest and guest.device.phone in self.awake:
            self.room.ask(Sit(guest.device.phone, name, guest.colour))
            assert guest.name == name
        elif guest and self.session and guest in self.guests.seated:
            self.session.changes.rename(guest, name)

    def take_a_sleepers_name(self):
        sleeper = self.pick([g for g in self.guests.everyone() if g.name and g.device.phone and g.wins])
        if sleeper in self.here() and (other := self.pick(self.here(on_a_phone=True))) not in (None, sleeper):
            self.room.ask(Sit(other.device.phone, sleeper.name, other.colour))
            assert other.name != sleeper.name

    def change_device(self):
        phone = self.room.scan()
        if claim := self.pick(self.room.view(phone)["claims"]):
            self.room.ask(Claim(phone, claim["guest"]))
            self.seen["claim"] += self.guests.with_id(claim["guest"]).device.phone == phone
            return
        self.awake.remove(phone)
        free = self.pick([Device(zone) for zone in GRABS if not self.guests.owner(Device(zone))])
        if self.session and free and (guest := self.pick(self.guests.people())) in self.session.by_seat:
            self.session.changes.give(guest, free)
            self.strays.discard(guest.id)

    def fill_or_empty_the_disk(self):
        self.disk.full = not self.disk.full and self.rng.random() < 0.6

    def kill(self):
        copy = self.home.with_name("killed")
        shutil.copytree(self.home, copy)
        self.stack.close()
        shutil.rmtree(self.home)
        copy.rename(self.home)
        self.disk.full, self.strays = False, set()
        self.launch()
        on_disk = self.stories()
        assert self.saved <= on_disk.keys()
        self.won = {match: self.won.get(match) or winners_of(story) for match, story in on_disk.items()}

    def play(self):
        if self.session is None:
            return self.start()
        session, rig = self.session, self.rig
        for guest in session.seating.missing():
            if rig.shell.reader.connected(guest.device):
                session.changes.give(guest, guest.device)
            else:
                session.changes.lend(guest)
        while len(rig.app.scenes) > 1:
            rig.go_back()
        rig.wait(2100, 100)
        match = session.game.match
        for _ in range(self.rng.choice((30, 120, 400))) if session.started and not session.paused else ():
            playing = [s for s in session.seating if s not in session.game.bots]
            playing = [
                s for s in playing if session.by_seat[s].id not in self.strays and self.rng.random() < 0.8
            ]
            if not match.over:
                session.advance(250, [press for seat in playing if (press := best_press(match, seat))])
        return None

    def start(self):
        rig, shell = self.rig, self.shell
        self.strays = set()
        if rig.showing == "Standings":
            rig.wait(8000, 250)
            if rig.showing == "Standings":
                self.pick_a_room(rig.scene)
            return
        if rig.showing == "Results" and self.rng.random() < 0.6:
            rig.wait(900)
            for guest in self.guests.people():
                if guest.device.phone in self.awake:
                    self.room.press(guest.device.phone, Button.GRAB)
                elif guest.device.control in GRABS:
                    rig.tap(GRABS[guest.device.control])
            rig.wait(3200)
            self.seen["again"] += rig.showing != "Results"
            return
        rig.go(Page.LOBBY)
        mode = self.rng.choice(("classic", "party", "party"))
        shell.evening.rules.change(
            mode=mode, rounds=MIN_ROUNDS, twists=(), word="SP", deck="fast", first_out=True
        )
        if self.cups:
            shell.evening.rules.choose("cup")
            shell.evening.rules.change(twists=TWISTS, deck="full")
        table_rules.step_teams(shell, self.rng.choice((-1, 0, 1)))
        rig.start_game()

    def pick_a_room(self, scene):
        """Whoever plays on has the points that they had, and no newcomer starts above last place."""
        story, guests = self.rig.session.story, self.rig.session.by_seat
        had = {guests[seat].id: story.cup_scores[seat] for seat in story.standings().staying}
        self.rig.click_on(self.rig.series.rooms_on_offer()[-1])
        self.rig.wait(3700, 100)
        terms, now = self.session.game.setup.terms, self.session.game.setup.players
        for player, score in zip(now, terms.cup.scores, strict=True):
            assert score == had.get(player.guest_id, score)
            assert player.guest_id in had or terms.teams or score <= min(had.values())
        self.seen["course"] += 1

    def step(self):
        acts = [self.play] * 9 + [self.phones_join, self.keys_join, self.sleep, self.wake] * 2
        acts += [self.leave, self.rename, self.take_a_sleepers_name, self.change_device]
        self.rng.choice([*acts, self.fill_or_empty_the_disk, self.kill])()
        self.rig.wait(60, 30)
        if self.rig.showing == "Standings":
            session = self.rig.session
            self.won.setdefault(session.scorekeeper.recorders[0].match_id, winners_of(session.story))
            self.seen["match"] += 1
        elif (
            self.rig.showing == "Results"
            and self.rig.session.scorekeeper.recorders[0].match_id not in self.won
        ):
            self.judge(self.rig.scene)
        if not (self.disk.full or self.session):
            self.rig.wait(550)
            self.saved |= self.won.keys()
        self.check_guests()

    def judge(self, scene):
        session, story, match = scene.session, scene.session.story, scene.session.game.match
        self.won[session.scorekeeper.recorders[0].match_id] = winners_of(story)
        events, players, places = session.history().events, story.setup.players, story.places()
        self.seen.update(match=1, teams=bool(story.team_means()), full=self.disk.full)
        self.seen.update(playoff=any(isinstance(event, ev.Playoff) for event in events))
        self.seen.update(no_show=any(isinstance(event, ev.NoShow) for event in events))
        for seat in story.winners:
            assert seat not in match.left
            assert story.figures[seat].first_round <= len(story.finishes) or not story.finishes
        for seat in (seat for seat, player in enumerate(players) if player.guest_id in self.strays):
            assert seat not in story.winners
            assert story.figures[seat].out_in is None
        if means := story.team_means():
            assert means[match.terms.teams[story.winners[0]]] == max(means.values())
        on_the_table = match.points if story.scoring is Scoring.POINTS else match.letters
        assert {stand.seat: stand.place for stand in scene._podium.stands} == places
        assert {seat for seat, place in places.items() if place == 1} == set(story.winners)
        for seat, place in places.items():
            guest = self.guests.with_id(players[seat].guest_id)
            if guest in self.guests.seated and guest.device.phone in self.awake and not story.quit(seat):
                view = self.room.view(guest.device.phone)
                shown = view["place"], view["won"], view.get("points", view.get("letters"))
                assert shown == (place, seat in story.winners, on_the_table[seat])

    def check_guests(self):
        guest_list, everyone = self.guests, self.guests.everyone()
        wins = Counter(guest_id for winners in self.won.values() for guest_id in winners)
        assert {guest.id: guest.wins for guest in everyone if guest.wins and not guest.is_bot} == wins
        devices = [guest.device for guest in self.here() if guest.device != NO_DEVICE]
        names = [guest.name for guest in everyone if guest.name]
        for own in (
            devices,
            names,
            [guest.id for guest in everyone],
            [guest.colour for guest in guest_list.seated],
        ):
            assert len(set(own)) == len(own)

    def stories(self):
        paths = {entry.match_id: entry.path for entry in every_entry(self.shell.library.records)}
        played = {match_id: records.load(path) for match_id, path in paths.items()}
        return {key: Story(each.setup, each.events) for key, each in played.items() if each.match.over}

    def check_statistics(self):
        statistics, matches, wins = self.shell.library.statistics, Counter(), Counter()
        for story, seat, player in counted_seats(self.stories().values()):
            who = player.name if player.named else player.colour
            matches[who] += 1
            wins[who] += seat in story.winners and story.person_played(seat)
        careers = statistics.careers() | statistics.by_character()
        assert {who: (c.matches, c.wins) for who, c in careers.items()} == {
            w: (matches[w], wins[w]) for w in matches
        }


def winners_of(story):
    players = (story.setup.players[seat] for seat in story.winners if story.person_played(seat))
    return [player.guest_id for player in players if not player.is_bot]


@pytest.mark.long_unless(seed=[1])
@pytest.mark.parametrize("seed", SEEDS)
def test_no_win_moves_and_every_screen_agrees(home, seed, monkeypatch):
    evening = Evening(home, seed, monkeypatch)
    try:
        for _ in range(150):
            evening.step()
        evening.disk.full = False
        evening.rig.go(Page.TITLE)
        evening.rig.wait(1100)
        evening.saved |= evening.won.keys()
        evening.kill()
        evening.check_guests()
        evening.check_statistics()
        assert evening.seen["match"] and bool(evening.seen["course"]) == evening.cups
        champions = [story for story in evening.stories().values() if story.champion]
        players = (story.setup.players[seat] for story in champions for seat in story.champions)
        cups = Counter(player.guest_id for player in players if not player.is_bot)
        assert {g.id: g.cups for g in evening.guests.everyone() if g.cups and not g.is_bot} == cups
        assert len(evening.shell.library.trophies.cups()) == len(champions)
    finally:
        evening.stack.close()
