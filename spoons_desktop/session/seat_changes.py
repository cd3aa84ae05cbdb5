"""Guests who join a live match, leave it, change their name or device, or have a bot stand in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests import choices
from spoons_desktop.guests.guest import NO_COLOUR, Guest
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.guests.players import as_player
from spoons_desktop.play.game import Game
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.modes.course import Course
from spoons_desktop.session.late_guests import announce_late_guest
from spoons_desktop.session.seating import Seating
from spoons_desktop.session.services import Services

_STAND_IN = "bot"


class OldScores(NamedTuple):
    """What a guest had when they left. They cannot come back with more."""

    match: int | None = None
    cup: int | None = None


class SeatChanges:
    """Each change is made to the guest list and to the game together, so the record has it too."""

    def __init__(
        self,
        services: Services,
        guests: GuestList,
        seating: Seating,
        game: Game,
        story: Story,
        emit: Callable[[Sequence[ev.Event]], None],
    ) -> None:
        self._services, self._guests, self._seating = services, guests, seating
        self._game, self._story, self._emit = game, story, emit
        self.old_scores: dict[str, OldScores] = {}  # by guest id, for those who no longer have a seat
        self.recording = False  # Until the match starts, the game is not told who holds each seat.

    def announce(self, key: str, guest: Guest) -> None:
        self._services.notify(Message(key, name=self._guests.name_of(guest, self._services.words)))

    def introduce(self, guest: Guest) -> str:
        """Returns a late guest's name, with their team if the match has teams."""
        words = self._services.words
        name = self._guests.name_of(guest, words)
        if self._game.match.terms.teams:
            return words("guest.of_team", name=name, team=words(f"team.{guest.team}"))
        return name

    def give(self, guest: Guest, device: Device) -> None:
        """The guest plays their seat on this device from now on."""
        if guest.minded:
            self.announce("guest.back", guest)
        self._guests.assign(guest, device)
        self._services.reader.seated(device)
        guest.presence.take_seat_back()
        self.follow_devices()

    def give_from_next_deal(self, guest: Guest, device: Device) -> None:
        """A bot plays the hand out, so that nobody can claim a seat just to see its cards."""
        self._guests.assign(guest, device)
        guest.presence.bench()
        self.follow_devices()

    def lend(self, guest: Guest, until_awake: bool = False) -> None:
        """A bot plays the guest's seat until they press something."""
        guest.presence.hand_to_bot(until_awake)
        self.follow_devices()

    def rename(self, guest: Guest, name: str) -> None:
        roster, own = self._game.roster, self._seating.seat_of(guest)
        others = (p.name.casefold() for seat, p in enumerate(roster.players) if seat != own and p.named)
        if name.casefold() in others:
            raise Problem("brief.name_taken", name=name)
        if self._guests.name_taken(name, guest):
            choices.check_name(self._guests, name, guest, guest)
        choices.rename(self._guests, guest, name)
        self.follow_names()
        if own in roster.joining and guest not in self._seating.by_seat:
            player = as_player(self._guests, guest, self._services.words)
            join = replace(roster.joining[own], name=player.name, named=player.named, guest_id=guest.id)
            self._change(replace(join, t=self._game.match.now))

    def admit(self, device: Device, colour: int = NO_COLOUR) -> Guest | None:
        """Seats this device's guest from the next deal. Returns None if the match has no room for them."""
        guests, seating, by_seat = self._guests, self._seating, self._seating.by_seat
        known = guests.owner(device)
        if guests.scheduled or (seat := seating.room_for(known)) is None:
            return None
        if known in by_seat:  # They left this match earlier.
            by_seat[by_seat.index(known)] = known.stand_in()
        if seat < len(by_seat) and by_seat[seat] in guests.seated:
            guests.leave(by_seat[seat])  # It is a bot, which plays this round out.
        guest = guests.join(device, [g for g in by_seat if g not in guests.seated], colour)
        assert guest is not None
        guest.team = guests.smallest_team(self._story.team_means() or self._game.match.terms.teams, guest)
        guest.presence.note_late_arrival()
        seating.arriving[seat] = guest
        guests.arrange(list((dict(enumerate(by_seat)) | seating.arriving).values()))
        self._services.reader.seated(device)
        self._change(self._join_event(seat, guest))
        return guest

    def seat_queue(self) -> None:
        """Gives each free seat to the first in the queue who can take it."""
        for guest in self._guests.next_in_line():
            if self.admit(guest.device) and not guest.device.is_remote:
                name = self.introduce(guest)
                announce_late_guest(self._services, guest, name, "guest.joins", "guest.joins_by_key")

    def leave(self, guest: Guest, news: str = "guest.leaves") -> None:
        """A bot plays their round out, so that leaving spoils it for nobody."""
        seat, arriving = self._seating.seat_of(guest), self._seating.arriving
        self.announce(news, guest)
        self._guests.leave(guest, for_good=True)
        if seat is None:
            return
        if arriving.get(seat) is guest:
            arriving[seat] = guest = guest.stand_in()  # The guest may then join again.
        elif seat in self._game.match.still_in():
            self.lend(guest)
        if arriving.get(seat, guest) is guest:
            self.forfeit(seat)
        self.seat_queue()

    def forfeit(self, seat: int) -> None:
        """Takes the seat out of the match after this round."""
        self._change(ev.Leave(self._game.match.now, seat))

    def follow_sit(self, sit: ev.Sit) -> Guest:
        """Puts an arriving guest in their seat, and returns them."""
        by_seat, guest = self._seating.by_seat, self._seating.arriving.pop(sit.seat)
        by_seat[sit.seat : sit.seat + 1] = [guest]
        if not self._seating.is_here(guest):
            guest.presence.hand_to_bot()
        return guest

    def follow_no_show(self, guest: Guest) -> None:
        """Nobody played this late seat. A phone joined on purpose, but a key may only have been leant on."""
        if guest in self._guests.people():
            guest.presence.hand_to_bot()
            self.announce("guest.minded" if guest.device.is_remote else "guest.withdrawn", guest)
            if not guest.device.is_remote:
                self._guests.leave(guest, for_good=not guest.has_won)

    def follow_devices(self) -> None:
        """Tells the game who is pressing for each seat: its guest's device, or a bot."""
        for seat, guest in enumerate(self._seating.by_seat) if self.recording else ():
            if seat not in self._game.match.left:
                minded = guest.minded and not guest.is_bot
                self._emit(self._game.hand_over(seat, _STAND_IN if minded else guest.device.control))

    def follow_names(self) -> None:
        """Tells the game of new names. A character's own name changes with the language."""
        pairs = zip(self._seating.by_seat, self._game.roster.players, strict=True)
        for seat, (guest, was) in enumerate(pairs):
            player = as_player(self._guests, guest, self._services.words)
            if guest in self._guests.seated and (player.name, player.named) != (was.name, was.named):
                new_id = guest.id if guest.id != was.guest_id else ""
                rename = ev.Rename(self._game.match.now, seat, player.name, player.named, new_id)
                if self._game.match.over:  # Its record is closed, but its result may still be shown.
                    self._story.follow([rename])
                else:
                    self._change(rename)

    def _join_event(self, seat: int, guest: Guest) -> ev.Join:
        self._note_old_scores()
        ids = (guest.id, *reversed(guest.former_ids))
        old = next((self.old_scores[each] for each in ids if each in self.old_scores), OldScores())
        player = as_player(self._guests, guest, self._services.words)
        return ev.Join(
            self._game.match.now,
            seat,
            player.name,
            player.colour,
            player.control,
            player.named,
            guest.helped,
            guest.help,
            guest.team,
            guest.id,
            player.hat,
            old_score=old.match,
            old_cup_score=old.cup,
        )

    def _note_old_scores(self) -> None:
        """Notes the leavers' scores, before a newcomer takes one of their seats."""
        mode = self._game.match.mode
        for seat, guest in enumerate(self._seating.by_seat):
            if self._game.roster.has_left(seat):
                in_the_cup = mode.carried[seat] if isinstance(mode, Course) else None
                self.old_scores[guest.id] = OldScores(self._story.score(seat), in_the_cup)

    def _change(self, event: ev.Join | ev.Leave | ev.Rename) -> None:
        self._emit(self._game.change(event))
