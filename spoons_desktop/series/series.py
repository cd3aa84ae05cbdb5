"""What every way to play has in common. A subclass overrides only what it does differently."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import Any, ClassVar, Protocol

from spoons_desktop.base.launch_options import LaunchOptions
from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests import choices, players, presence
from spoons_desktop.guests.evening import Evening
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.phones.door import PhoneDoor
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.advice import company
from spoons_desktop.play.game import Game
from spoons_desktop.play.lessons.duel_coaching import TAUGHT_ALONE, TAUGHT_TO_PARTY, is_a_duel
from spoons_desktop.play.lessons.sneak_card import SHOWN_ALONE, SHOWN_TO_PARTY
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.play.record.check import Checked
from spoons_desktop.play.results.awards import Award, awards
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import TRICKS
from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.options import MIN_SEATS, Options
from spoons_desktop.session.live import LiveSession
from spoons_desktop.session.services import Services
from spoons_desktop.storage.recorder import Recorder, make_way
from spoons_desktop.storage.records import opening
from spoons_desktop.storage.settings import Settings


class Host(Services, Protocol):
    """What a series needs from the program round it."""

    actor: Device  # the device whose press is being answered
    settings: Settings
    evening: Evening
    phones: PhoneDoor
    options: LaunchOptions

    def save(self) -> None: ...
    def next_seed(self) -> int: ...
    def warn(self, message: Message) -> None:
        """Tells the room of a problem, when nobody is racing."""


class Stop(Enum):
    """Where a series sends the room as it begins, or when a match has ended or been left."""

    TITLE = auto()
    LOBBY = auto()
    PODIUM = auto()
    STANDINGS = auto()
    STARS = auto()
    MAP = auto()
    TABLE = auto()
    GUEST_LIST = auto()
    HAND_OVER = auto()
    LEADERS = auto()
    CEREMONY = auto()


class Series:
    """By default the party plays one match after another, by the same rules, with a podium after each."""

    name: ClassVar[str]  # It is written in each record, so that Continue finds its series again.

    # The lobby offers a series that has `fixed_rules`: fields of Options, which must include "mode".
    fixed_rules: ClassVar[Mapping[str, Any]] = {}
    picture = "props/trophy"  # in assets/art
    matches = 1  # The lobby multiplies its estimate of the length by this.
    chooses_rooms = False  # If so, the lobby does not ask for a room.
    lists_guests = False  # If so, the lobby leads to a guest list, and cannot tell the length.

    sets_party_aside = False  # If so, it has guests of its own and adds nothing to the evening's tally.
    allows_late_join = True
    rounds_before_sneak = 2  # A table that is new to Sneak plays at least so many before it sees the card.
    can_restart = False  # If so, the pause menu offers another try.
    on_leaving = Stop.TITLE

    # Keys of the translation files, and the podium's sound.
    resume_label, leave_label = "title.resume", "pause.leave"
    finish_note = "finish"  # the rules card's note on how a game for points is won
    again_label, again_countdown = "results.rematch", "results.again_in"
    no_late_join = "brief.tour_join"  # the answer to somebody who asks for a seat, if they cannot have one
    look_back_labels = "results.moments", "results.charts", "results.watch"
    fanfare = "fanfare"

    session: LiveSession  # the match that is being played, or was played last

    def __init__(self, host: Host) -> None:
        self.host = host
        self.guests = GuestList() if self.sets_party_aside else host.evening.guests
        self.options = host.evening.rules.current
        if self.options.tricks and host.evening.tricks_known:
            self.options = replace(self.options, tricks_known=True)
        self._made_way = False

    # Which match comes next.

    def begin(self) -> None:
        """Makes the first match. If nobody is seated, whoever asked for it is. Bots join a lone player."""
        guests = self.guests
        guests.release_chairs()
        guests.seat_queue()
        for guest in guests.people():
            guest.presence.note_press()
        if not guests.people() and (starter := guests.join(self.host.actor)):
            starter.presence.guess_device()
        for _ in range(company(len(guests.seated))):
            guests.join(self.host.evening.a_bot)
        self.play_next()

    def next_stop(self) -> Stop:
        """Returns where the room goes once the series has begun, or been continued."""
        return Stop.TABLE

    @classmethod
    def is_kept(cls, settings: Settings) -> bool:
        """Whether the settings hold one to continue. Most series are continued from a record."""
        return False

    def take_up(self) -> None:
        """Continues from the settings."""

    def play_next(self) -> None:
        """Makes the next match. It starts when the table opens."""
        self._open_new_match(self.next_setup())

    def next_setup(self) -> Setup:
        return self.setup_for_guests(self.options, self.host.next_seed())

    def setup_for_guests(self, options: Options, seed: int) -> Setup:
        """Seats the queue, and returns a match by these options for everybody who is then seated."""
        self.fill_seats()
        count = self.host.settings.teams if mode_of(options).has_teams and not self.sets_party_aside else 0
        teams = choices.form_teams(self.guests, count) if count > 1 else ()
        return players.as_setup(self.guests, self.host.words, options, seed, teams)

    def fill_seats(self) -> None:
        guests = self.guests
        guests.release_chairs()
        guests.seat_queue()
        while len(guests.seated) < MIN_SEATS:
            guests.join(self.host.evening.a_bot)
        self.mind_sleepers()

    def mind_sleepers(self, pads_too: bool = False) -> None:
        """Has bots stand in for sleeping phones, or the match would wait for somebody to come to the menu."""
        people = self.guests.people()
        for guest in people:
            if guest.presence.asleep and (pads_too or guest.device.is_remote):
                guest.presence.hand_to_bot(until_awake=guest.device.is_remote)
        presence.prepare_for_match([guest.presence for guest in people])

    def deal_everybody_in(self) -> None:
        """Remakes a match that has not started, because guests have come or gone."""
        terms = self.session.game.setup.terms
        setup = self.setup_for_guests(terms.options, terms.seed)
        self._open_new_match(self.adapt(setup))

    def adapt(self, setup: Setup) -> Setup:
        """Turns a plain match into this series' first."""
        return setup

    def play(self, setup: Setup) -> None:
        """Makes the first match from the command line's, whose players may not be guests yet."""
        self.options = setup.terms.options
        self._open_new_match(players.adopt(self.guests, setup))
        self.session.pads_in_order = True
        self.session.on_devices_changed()
        self.let_lone_player_change_device()

    def resume(self, checked: Checked, recorder: Recorder) -> None:
        """Takes up a recorded match where it stopped."""
        self.options = checked.setup.terms.options
        self.open_match(Game(checked.setup, checked.match), checked.events)
        self.session.scorekeeper.recorders.append(recorder)
        if checked.match.over:  # The record may have been cut off before the match was counted.
            self.session.scorekeeper.count()
            self.session.close()

    def reopen_phones(self) -> None:
        """Lets the phones of a continued match back in."""
        try:
            if any(guest.device.phone for guest in (*self.guests.seated, *self.guests.waiting)):
                self.host.phones.reopen()
        except Problem as problem:
            self.host.warn(problem)

    def for_phones(self, room: OnScreen) -> OnScreen:
        """Adds what the phones should know on every screen of this series."""
        return room

    def on_phone_change(self) -> None:
        """Called when somebody has come, gone or changed their name or look on a phone."""

    def let_lone_player_change_device(self) -> None:
        if len(people := self.guests.people()) == 1 and not people[0].device.is_remote:
            people[0].presence.guess_device()

    # While a match is played.

    @property
    def needs_coaching(self) -> bool:
        """Whether the coached round should come before the first match. A duel has its own."""
        settings = self.host.settings
        if is_a_duel(self.session.game.setup.terms):
            alone = self.sets_party_aside and TAUGHT_ALONE in settings.tips
            return not (TAUGHT_TO_PARTY in settings.tips or alone)
        return not (settings.coached or (self.sets_party_aside and settings.solo.coached))

    def note_coached(self) -> None:
        settings = self.host.settings
        if is_a_duel(self.session.game.setup.terms):
            settings.tips.append(TAUGHT_ALONE if self.sets_party_aside else TAUGHT_TO_PARTY)
        else:
            (settings.solo if self.sets_party_aside else settings).coached = True

    @property
    def knows_sneak(self) -> bool:
        """Whether these players have seen Sneak's card."""
        shown = self.host.settings.tips
        return SHOWN_TO_PARTY in shown or (self.sets_party_aside and SHOWN_ALONE in shown)

    def note_sneak_shown(self) -> None:
        self.host.settings.tips.append(SHOWN_ALONE if self.sets_party_aside else SHOWN_TO_PARTY)
        self.host.save()

    def start(self) -> None:
        """Opens the match's record, and deals."""
        host, setup, recorders = self.host, self.session.game.setup, self.session.scorekeeper.recorders
        if not self.session.resumed:
            recorders.append(host.library.records.begin(setup))
            path, host.options.record = host.options.record, None
            if path and make_way(path, host.warn):
                recorders.append(Recorder(path, host.warn, opening(setup, recorders[0].match_id).encode()))
        self.session.start()

    def on_verdict(self) -> None:
        """Called during each verdict. It notes the gags and tricks shown, which the next match builds on."""
        tricks = self.session.game.match.round.tricks
        if tricks and tricks.debut == TRICKS[-1] and not self.options.tricks_known:
            self.options = replace(self.options, tricks_known=True)
            self.host.evening.tricks_known |= not self.sets_party_aside
        story, evening = self.session.story, self.host.settings.evening
        if self.session.game.setup.verdicts_before is not None:
            evening.verdicts = max(evening.verdicts, story.verdict_number)

    def match_name(self) -> str:
        """Returns what the room's arrival calls this match, if it has a name."""
        return ""

    def hint(self) -> str | None:
        """Returns a line for the pause screen, in place of the usual one."""
        return None

    def give_up(self) -> None:
        """Called when the players leave in mid-match. By default the match is kept for Continue."""

    # After a match.

    def count(self, match_id: str, story: Story) -> None:
        self.host.evening.count(match_id, story)

    def after(self) -> Stop:
        return Stop.PODIUM

    def finish(self) -> None:
        """Called when the room has seen the last result, and leaves it."""

    def result(self) -> Story:
        """Returns what the podium ranks."""
        return self.session.story

    def history(self) -> list[Checked]:
        """Returns the matches that the charts and the replay cover, in order."""
        return [self.session.history()]

    def earlier_records(self) -> list[Path]:
        """Returns the records of any matches before those of `history`. A keepsake may come from them too."""
        return []

    def stories(self) -> list[Story]:
        return [*(Story(match.setup, match.events) for match in self.history()[:-1]), self.session.story]

    def awards_by_seat(self) -> list[tuple[int, Award]]:
        """Returns each seat of the result with its award, from the winner down."""
        given = awards(self.stories())
        return [(seat, given[seat]) for seat in self.result().places()]

    def awards(self) -> list[tuple[Player, Award]]:
        """Returns everybody's award, from the winner down."""
        players = self.result().setup.players
        return [(players[seat], award) for seat, award in self.awards_by_seat()]

    def new_hat(self) -> str:
        """Returns the hat that the podium should present, if one has been won."""
        return ""

    def giving_way(self) -> list[Guest]:
        """Returns who will give their chair to the queue: those who walked away, and then last place."""
        if self._made_way or not self.session.game.match.over:
            return []
        guests, story = self.guests, self.result()
        ranked = (players.find_guest(guests, story.roster.players[seat]) for seat in story.ranking()[::-1])
        seated = [guest for guest in dict.fromkeys(ranked) if guest and guest in guests.people()]
        unseated = max(0, len(guests.next_in_line()) - guests.chairs_to_spare())
        return sorted(seated, key=lambda guest: guest.presence.attentive)[:unseated]

    def make_way(self) -> None:
        """Seats the queue in place of those who give way, once for each match."""
        self.guests.seat_queue(self.giving_way())
        self._made_way = True

    def _open_new_match(self, setup: Setup) -> None:
        shown = self.host.settings.evening.verdicts
        self.open_match(Game(replace(setup, series=self.name, verdicts_before=shown)))

    def open_match(self, game: Game, past: Sequence[ev.Event] = ()) -> None:
        self.session = LiveSession(self.host, self.guests, game, past, self.count)
        self.session.allows_late_join, self.session.no_late_join = self.allows_late_join, self.no_late_join
        self._made_way = False
        self.host.evening.save_if_changed()
