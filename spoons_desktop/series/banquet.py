"""The banquet: more guests than devices. Everybody plays two heats, and the best play a final.

The settings hold where it stands between two heats, and each heat's record holds a copy from its start.
"""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from spoons_desktop.base.problem import Problem
from spoons_desktop.guests import players, tally
from spoons_desktop.guests.banquet_list import BanquetList, as_entrant
from spoons_desktop.guests.guest import Guest
from spoons_desktop.phones.banquet import BanquetRoom
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.banquet import guests as listing
from spoons_desktop.play.banquet import heats, schedule, standings
from spoons_desktop.play.banquet_state import FEWEST_GUESTS, HEAT_ROUNDS, MOST_GUESTS, BanquetState, Entrant
from spoons_desktop.play.lessons.duel_coaching import is_a_duel
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.play.record.check import Checked
from spoons_desktop.play.results.awards import Award, banquet_awards
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.modes.party import Party
from spoons_desktop.rules.options import MIN_SEATS, Options
from spoons_desktop.series.banquet_devices import SharedDevices
from spoons_desktop.series.series import Host, Series, Stop
from spoons_desktop.storage.recorder import Recorder
from spoons_desktop.storage.settings import SavedBanquet, Settings


class Banquet(Series):
    name = "banquet"
    fixed_rules: ClassVar[dict[str, Any]] = {"mode": Party.name, "rounds": HEAT_ROUNDS}
    picture = "props/banquet"
    lists_guests = sets_party_aside = True
    allows_late_join = False
    resume_label, leave_label, no_late_join = "banquet.resume", "cup.leave", "brief.banquet_join"
    look_back_labels = "banquet.moments", "banquet.charts", "banquet.watch"
    fanfare = "ceremony"

    guests: BanquetList

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.guests = BanquetList()
        self._replaced = host.settings.banquet
        self.saved = SavedBanquet(last_guests=self._replaced.last_guests)
        self._stop = Stop.GUEST_LIST
        self._rounds_seen = 0
        self._skipped: set[str] = set()  # the ids of those who stay out of the heat that is being called

    @property
    def state(self) -> BanquetState:
        return self.saved.state

    @property
    def devices(self) -> SharedDevices:
        return SharedDevices(self.saved, self.host.reader)

    # Beginning, and continuing.

    def begin(self) -> None:
        """Opens a guest list that has everybody from the lobby on it."""
        party = self.host.evening.guests
        self._open_list()
        self.devices.count([guest.device.control for guest in party.people()], idle_pads_too=True)
        for guest in (*party.seated, *party.waiting)[:MOST_GUESTS]:
            self.enter(as_entrant(guest))
        self.save()

    def begin_with(self, names: Sequence[str], controls: Sequence[str], options: Options) -> None:
        """Takes the command line's guests. If it names the devices too, the first heat is called at once."""
        self.options = options
        self._open_list()
        self.devices.count(controls, idle_pads_too=not controls)
        self.saved.state = listing.listed(self.state, names, self.host.words)
        self._stop = Stop.HAND_OVER if controls else Stop.GUEST_LIST
        self.stand_everybody_up()
        self.save()

    def call_off(self) -> None:
        """Drops a list that nobody has played from. One press brings its guests back next time."""
        self._remember_guests()
        self.host.settings.banquet = replace(self._replaced, last_guests=self.saved.last_guests)
        self.host.save()

    @classmethod
    def is_kept(cls, settings: Settings) -> bool:
        return settings.banquet.under_way and bool(settings.banquet.state.id)

    def take_up(self) -> None:
        records = self.host.library.records
        self._load(self._replaced)
        latest = next(reversed(records.played(self.state.id)), None)
        with suppress(Problem):  # A record that is refused has been set aside, and its heat is played again.
            if latest and (heat := latest.setup.banquet) and heat.heat >= self.state.heat:
                self.resume(*records.take_up(latest.path))
                return
        if self.host.library.trophies.of_cup(self.state.id):  # It was won, and the final's record is lost.
            self.finish()
            self._stop = Stop.TITLE

    def resume(self, checked: Checked, recorder: Recorder) -> None:
        """The settings know more than the record, unless they hold another banquet or are behind."""
        heat, saved = checked.setup.banquet, self._replaced
        assert heat is not None
        if saved.state.id != heat.id or saved.state.heat < heat.heat:
            rules = replace(checked.setup.terms.options, rounds=Options().rounds)
            saved = SavedBanquet(heat, rules=rules, last_guests=saved.last_guests)
            sharing = {guest.guest_id for guest in heat.guests if not guest.brings}
            controls = [player.control for player in checked.setup.players if player.guest_id in sharing]
            SharedDevices(saved, self.host.reader).count(controls)
        self._load(saved)
        if saved.state.heat > heat.heat:  # This heat has been counted.
            self.host.library.records.close(recorder)
            return
        self._stop = Stop.TABLE
        super().resume(checked, recorder)
        if checked.match.over:
            self._stop = self.after()

    def next_stop(self) -> Stop:
        return self._stop

    # The guest list.

    def enter(self, entrant: Entrant) -> Entrant:
        """Puts a guest on the list, or changes one who is on it. Returns them as they are listed."""
        self.saved.state = listing.invite(self.state, entrant, self.host.words)
        listed = self.state.entrant(entrant.guest_id)
        assert listed is not None
        self._stand(listed)
        return listed

    def add(self, name: str = "", brings: str = "") -> Entrant:
        """Raises a Problem if the name is taken or the list is full."""
        self.check_name(name)
        return self.enter(Entrant(secrets.token_hex(4), name, colour=-1, brings=brings))

    def check_name(self, name: str, own_id: str = "") -> None:
        others = (guest for guest in self.state.guests if guest.guest_id != own_id)
        if name.casefold() in (self.name_of(guest).casefold() for guest in others):
            raise Problem("brief.on_the_list", name=name)

    def send_home(self, entrant: Entrant) -> None:
        """Somebody who has played keeps their results, and anybody else is struck off."""
        self.enter(replace(entrant, gone=True))
        if not self.state.results_of(entrant) and (guest := self.guests.with_id(entrant.guest_id)):
            self.guests.remove(guest)
            self.saved.state = replace(
                self.state, guests=[g for g in self.state.guests if g.guest_id != guest.id]
            )

    def last_guests(self) -> list[Entrant]:
        """Returns those of last time's guests who are not on this list, as many as would fit."""
        names = {self.name_of(guest).casefold() for guest in self.state.guests}
        return [
            guest
            for guest in self.saved.last_guests
            if not (self.state.entrant(guest.guest_id) or self.name_of(guest).casefold() in names)
        ][: MOST_GUESTS - len(self.state.guests)]

    def name_of(self, entrant: Entrant) -> str:
        return listing.name_of(self.host.words, entrant)

    def follow_guests(self) -> None:
        """Brings the list up to date with what guests have done at the table or on their phones."""
        for entrant in self.state.guests:
            if (now := self.guests.as_it_now_is(entrant)) != entrant:
                self.saved.state = listing.invite(self.state, now, self.host.words)
                if self.guests.with_id(now.guest_id) in self.guests.waiting:  # The list may alter their look.
                    self.enter(now)
        for guest in [guest for guest in self.guests.waiting if not self.state.entrant(guest.id)]:
            try:
                self.enter(as_entrant(guest))
            except Problem as problem:
                self.guests.leave(guest, for_good=True)
                self.host.notify(problem)

    def on_phone_change(self) -> None:
        self.follow_guests()
        self.save()

    def for_phones(self, room: OnScreen) -> OnScreen:
        heat = room.session.game.setup.banquet if room.session else None
        playing = heat is not None and heat.heat == self.state.heat
        return room._replace(banquet=BanquetRoom(self.state, self.devices.usable, playing))

    def stand_everybody_up(self) -> None:
        """Takes back the shared devices and the borrowed characters."""
        for entrant in self.state.guests:
            self._stand(entrant)
        self.guests.seated = []

    def skip(self, entrant: Entrant) -> None:
        """Keeps the guest out of the heat that is being called."""
        self._skipped.add(entrant.guest_id)
        self.enter(listing.after_missed_call(entrant))

    def bring_back(self, entrant: Entrant) -> None:
        self._skipped.discard(entrant.guest_id)
        self.enter(replace(entrant, gone=False, skips=0))

    def plan(self) -> None:
        self.saved.state = schedule.arranged(self.state, self.devices.usable, self._skipped)
        self.save()

    def finalists_by_right(self) -> list[Entrant]:
        """Returns those who would play the final if no gamepad were asleep."""
        return standings.finalists(self.state, self.saved.devices, self._skipped)

    def save(self) -> None:
        if self.host.settings.banquet != self.saved:
            self.host.settings.banquet = replace(self.saved)
            self.host.save()

    # The heats.

    def play_next(self) -> None:
        super().play_next()
        self._stop, self._rounds_seen, self._skipped = Stop.TABLE, 0, set()

    def next_setup(self) -> Setup:
        """Returns the heat for those who have claimed their seats. A bot joins anybody who is alone."""
        while len(self.guests.seated) < MIN_SEATS:
            self.guests.join(self.host.evening.a_bot)
        self._remember_guests()
        self.save()
        options, seed = heats.heat_options(self.state, self.options), heats.heat_seed(self.state)
        return replace(players.as_setup(self.guests, self.host.words, options, seed, ()), banquet=self.state)

    def deal_everybody_in(self) -> None:
        self.play_next()

    @property
    def needs_coaching(self) -> bool:
        """The hand-over's warm-up teaches the race, so only somebody's first duel is coached."""
        new = (guest for guest in self.guests.people() if not self.state.has_duelled(guest.id))
        return any(new) and is_a_duel(self.session.game.setup.terms)

    def note_coached(self) -> None:
        """The results already say who has duelled."""

    @property
    def knows_sneak(self) -> bool:
        """Sneak's card is shown in every heat that is somebody's first."""
        return not heats.has_newcomers(self.state)

    def note_sneak_shown(self) -> None:
        """The results already say who has played a heat."""

    def match_name(self) -> str:
        words, state = self.host.words, self.state
        if state.final:
            return words("banquet.final")
        return words("banquet.heat", heat=state.heat, heats=len(state.results) + len(state.plan))

    def hint(self) -> str | None:
        return None if self.state.final else self.host.words("banquet.paused")

    def on_verdict(self) -> None:
        super().on_verdict()
        if self._rounds_seen != (rounds := len(self.session.story.finishes)):
            self._rounds_seen = rounds
            self.give_up()

    def give_up(self) -> None:
        """Keeps the names that were typed at the table, and who has left it."""
        self.follow_guests()
        self.save()

    def count(self, match_id: str, story: Story) -> None:
        self.follow_guests()
        if (heat := story.setup.banquet) and heat.heat == self.state.heat and not heat.final:
            self.saved.state = standings.after_heat(self.state, story)
        self._remember_guests()
        self.host.settings.banquet = replace(self.saved)  # It is saved in the same write as the tally.
        super().count(match_id, story)
        for guest in self.guests.everyone():
            self._copy_honours(guest)

    def after(self) -> Stop:
        return Stop.CEREMONY if self.state.final else Stop.LEADERS

    def earlier_records(self) -> list[Path]:
        heats = self.host.library.records.played(self.state.id)
        return [entry.path for entry in heats if entry.setup.banquet and not entry.setup.banquet.final]

    def ranking(self) -> list[Entrant]:
        """Returns every guest once the final is over: the finalists by its result, and then the others."""
        story, state = self.session.story, self.state
        players = (story.roster.players[seat] for seat in story.ranking())
        finalists = [guest for player in players if (guest := state.entrant(player.guest_id))]
        return [*finalists, *(row.guest for row in standings.standings(state) if row.guest not in finalists)]

    def places(self) -> dict[str, int]:
        """Returns each guest's place by their id, once the final is over. Equal scores share a place."""
        story = self.session.story
        players, in_the_final = story.roster.players, story.places()
        places = {
            player.guest_id: in_the_final.get(seat, len(players)) for seat, player in enumerate(players)
        }
        others = [row for row in standings.standings(self.state) if row.guest.guest_id not in places]
        for row in others:
            places[row.guest.guest_id] = len(players) + 1 + sum(other.score > row.score for other in others)
        return places

    def awards(self) -> list[tuple[Player, Award]]:
        """Everybody who played gets one, for all their matches together."""
        recorded = self.host.library.records.courses(self.state.id)
        earlier = [each for each in recorded if (heat := each.setup.banquet) and not heat.final]
        stories = [*(Story(each.setup, each.events) for each in earlier), self.session.story]
        seated = {player.guest_id for story in stories for player in story.roster.players}
        guests = [
            Player(self.name_of(g), g.colour, g.brings, bool(g.name), g.guest_id, g.hat)
            for g in self.ranking()
            if g.guest_id in seated
        ]
        return list(zip(guests, banquet_awards(stories, guests), strict=True))

    def new_hat(self) -> str:
        trophy = self.host.library.trophies.of_cup(self.state.id)
        return trophy.hat if trophy else ""

    def finish(self) -> None:
        tally.give_hat_to_champions(self.host.evening.guests, self.new_hat())
        self.saved.under_way = False
        self.save()

    def _open_list(self) -> None:
        self.saved.state = listing.new_banquet(secrets.token_hex(8), self.host.next_seed())
        self.saved.rules, self.saved.under_way = replace(self.options, rounds=Options().rounds), True

    def _load(self, saved: SavedBanquet) -> None:
        self.saved, self.options = replace(saved, under_way=True), saved.rules
        self._stop = Stop.LEADERS if self.state.results else Stop.GUEST_LIST
        self.stand_everybody_up()
        self.save()

    def _stand(self, entrant: Entrant) -> None:
        self._copy_honours(self.guests.stand(entrant))

    def _copy_honours(self, guest: Guest) -> None:
        """The evening keeps the wins and the crown, which outlast the banquet."""
        known = self.host.evening.guests.with_id(guest.id) or self.host.evening.guests.bearer(guest.name)
        guest.wins, guest.cups, guest.crowned = (
            (known.wins, known.cups, known.crowned) if known else (0, 0, False)
        )

    def _remember_guests(self) -> None:
        if len(self.state.guests) >= FEWEST_GUESTS:
            self.saved.last_guests = [
                Entrant(g.guest_id, g.name, g.colour, g.hat, "" if g.phone else g.brings, 0, g.strength)
                for g in self.state.guests
            ]
