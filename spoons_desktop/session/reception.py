"""Decides whose press each press is. Every screen on which guests can come or come back asks here."""

from enum import Enum, auto

from spoons_desktop.base.problem import Message
from spoons_desktop.controls import pad_layout
from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests.guest import NO_COLOUR, NO_SLOT, Guest
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.play.players import HALF_PAD
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import MIN_SEATS
from spoons_desktop.session.late_guests import announce_late_guest
from spoons_desktop.session.live import LiveSession
from spoons_desktop.session.services import Services


class Outcome(Enum):
    OWN = auto()  # The device already belongs to a seated guest.
    RETURNED = auto()  # A guest who had no device has this one now.
    JOINED = auto()
    QUEUED = auto()
    UNCERTAIN = auto()  # Several guests could be holding the device, so a roll call must ask.
    NOTHING = auto()


class Reception:
    def __init__(self, services: Services, guests: GuestList, session: LiveSession | None = None) -> None:
        """`session` is the match that is under way, if there is one."""
        self._services, self._reader = services, services.reader
        self._guests, self._session = guests, session

    def press(self, device: Device, button: Button | None, joins: bool) -> Outcome:
        """`joins` says whether, on this screen, this press asks for a seat if its device has none."""
        guests = self._guests
        joins = joins and device.control != HALF_PAD  # A D-pad is easily touched, so sharing is asked for.
        if guest := guests.at(device):
            return self._own_press(guest, button)
        if button is None:
            return Outcome.NOTHING
        if guest := guests.queued(device):
            guest.presence.note_press()
            if button is Button.PICK:
                guests.leave(guest, for_good=device.is_remote)
                return Outcome.NOTHING
        elif guest := next((each for each in guests.people() if each.presence.guessed), None):
            return self.claim(guest, device)
        elif candidates := self.candidates(device, joins):
            guest = self._certain_owner(device, candidates)
            return self.claim(guest, device) if guest else Outcome.UNCERTAIN
        return self.join(device) if joins else Outcome.NOTHING

    def candidates(self, device: Device, joins: bool) -> list[Guest]:
        """Returns the guests who have lost their own device, and could be holding this one."""
        guests = self._guests
        if device.is_remote:  # A phone proves whose it is with its token.
            return []
        if waited_for := self._waited_for():  # The match has stopped for them, so any kind of device will do.
            return self._who_lost_one_like(device, guests.people()) or waited_for
        if not joins:
            return self._who_lost_one_like(device, guests.people())
        if guests.remembered(device):  # Its own guest is sitting down again.
            return []
        absent = [guest for guest in guests.away if guest.slot != NO_SLOT and not guest.is_bot]
        return self._who_lost_one_like(device, [*guests.people(), *guests.waiting, *absent])

    def claim(self, guest: Guest, device: Device) -> Outcome:
        """Gives this device to a guest who had none, or whose device was only a guess."""
        guests, session = self._guests, self._session
        if guest not in guests.seated:
            guests.assign(guest, device)
            if guest.model:  # This replaces the notice that their pad had gone.
                self._announce("guest.back", guest)
            return self.join(device)
        if session:
            session.changes.give(guest, device)
            session.note_press(guest)
        else:
            if not guest.presence.guessed:
                self._announce("guest.back", guest)
            guests.assign(guest, device)
        guest.presence.note_press()
        return Outcome.RETURNED

    def join(self, device: Device, colour: int = NO_COLOUR) -> Outcome:
        """Seats this device's guest, from the next deal if a match is under way, or else queues them."""
        guests, session = self._guests, self._session
        if session and not (session.allows_late_join or device.is_remote):
            self._services.notify(Message(session.no_late_join))  # A stray key must not make one player two.
            return Outcome.NOTHING
        if session:
            guest = session.changes.admit(device, colour) or guests.join_queue(device, colour)
        else:
            guest = guests.arrive(device, colour)
        if guest in guests.waiting:
            if not device.is_remote:  # A phone's guest is announced once they have given their name.
                self.announce_queued(guest)
            return Outcome.QUEUED
        guest.presence.note_late_arrival()
        if session:
            session.skipping = False
            if session.started or session.resumed:  # The coached round deals them in at once instead.
                self.announce_next_deal(guest)
        return Outcome.JOINED

    def announce_next_deal(self, guest: Guest) -> None:
        """Says that the guest plays from the next deal. A phone says that to its own guest."""
        session = self._session
        if session and not guest.device.is_remote:
            name = session.changes.introduce(guest)
            if self.duel_is_ending():
                announce_late_guest(self._services, guest, name, "guest.ends_duel", "guest.ends_duel_by_key")
            else:
                announce_late_guest(self._services, guest, name, "guest.joins", "guest.joins_by_key")

    def duel_is_ending(self) -> bool:
        """Whether this round is a duel, and the next deal brings in a third player."""
        if not (session := self._session):
            return False
        match, arriving = session.game.match, session.seating.arriving
        is_three = len({*match.still_in(), *arriving}) == MIN_SEATS + 1
        return match.round.duel is not None and is_three

    def leave(self, guest: Guest) -> None:
        if self._session and guest in self._guests.seated:
            self._session.changes.leave(guest)
        else:
            self._guests.leave(guest, for_good=True)

    def awaits(self, device: Device) -> bool:
        """Whether a seated guest has lost a device of this kind, or has yet to show that they are here."""
        alike = (guest for guest in self._guests.people() if guest.device.control == device.control)
        return any(guest.presence.unconfirmed or not self._reader.connected(guest.device) for guest in alike)

    def spare_half(self, guest: Guest) -> Device | None:
        """Returns the left half of this guest's pad, if a friend could play on it."""
        half, pad = Device(HALF_PAD, guest.device.pad), self._reader.pad_of(guest.device)
        usable = pad is not None and not pad_layout.missing(pad.layout, pad_layout.HALF)
        return half if usable and not (self._guests.at(half) or self._guests.queued(half)) else None

    def share_pad(self, half: Device) -> Outcome:
        """Seats a friend on the left half of a pad. If one absent guest played on a half, it is them."""
        candidates = self.candidates(half, joins=True)
        if len(candidates) > 1:
            return Outcome.UNCERTAIN
        return self.claim(candidates[0], half) if candidates else self.join(half)

    def unseat_unplugged(self) -> None:
        """In the lobby, the guests of unplugged pads get up. A pad that comes back brings them back."""
        for guest in self._guests.people():
            if not (guest.device.is_remote or self._reader.connected(guest.device)):
                guest.model = self._reader.model(guest.device)
                if guest.model:
                    self._announce("guest.unplugged", guest)
                self._guests.leave(guest)
                guest.device = Device(guest.device.control)
        self._guests.seat_queue()

    def announce_queued(self, guest: Guest) -> None:
        key = "guest.next_match" if self._guests.has_a_chair_coming(guest) else "guest.in_queue"
        key = "guest.listed" if self._guests.scheduled else key
        self._announce(key, guest, place=self._guests.waiting.index(guest) + 1)

    def announce_if_illegible(self, guest: Guest) -> None:
        if not self._services.words.can_draw(guest.name):
            self._announce("guest.illegible", guest)

    def _own_press(self, guest: Guest, button: Button | None) -> Outcome:
        session, presence = self._session, guest.presence
        if session and guest not in session.by_seat and button is Button.PICK:  # They joined by mistake.
            session.changes.leave(guest)
            return Outcome.NOTHING
        if session and (presence.minded or presence.unconfirmed) and not presence.benched:
            if presence.minded:
                session.note_return(guest)
            session.changes.give(guest, guest.device)
        presence.note_press()
        if session:
            session.note_press(guest)
        return Outcome.OWN

    def _waited_for(self) -> list[Guest]:
        """Returns the guests without whom the match cannot go on."""
        return self._session.seating.missing() if self._session else []

    def _who_lost_one_like(self, device: Device, among: list[Guest]) -> list[Guest]:
        alike = (guest for guest in among if guest.device.control == device.control)
        return [guest for guest in alike if not self._reader.connected(guest.device)]

    def _certain_owner(self, device: Device, candidates: list[Guest]) -> Guest | None:
        """Returns who gets this device without being asked, or None if a roll call must ask."""
        # Pads come back under new numbers, so only a pad's model tells anything about whose it is.
        models = [self._model_of(guest) for guest in candidates]
        model = self._reader.model(device)
        if all(models) and models.count(model) == 1:
            return candidates[models.index(model)]
        if len(candidates) == 1:
            return candidates[0] if self._is_safe_to_assume(candidates[0]) else None
        return candidates[0] if all(map(self._has_nothing_to_lose, candidates)) else None

    def _model_of(self, guest: Guest) -> str:
        """Returns the model of the pad that the guest last had, or "" if that is not known."""
        return self._reader.model(guest.device) or guest.model

    def _is_safe_to_assume(self, guest: Guest) -> bool:
        """Whether the only candidate may have a device that is not known to be of their model."""
        if guest in self._guests.seated:
            return guest in self._waited_for() or not self._model_of(guest)
        return not guest.has_won

    def _has_nothing_to_lose(self, guest: Guest) -> bool:
        """Whether the guest is only a chair from the last launch, so that it does not matter who gets it."""
        their_own = guest.name or guest.has_won or guest.helped or guest.hat or self._model_of(guest)
        return guest in self._guests.away and not their_own

    def _announce(self, line: str, guest: Guest, **values: object) -> None:
        name = self._guests.name_of(guest, self._services.words)
        self._services.notify(Message(line, name=name, **values))
