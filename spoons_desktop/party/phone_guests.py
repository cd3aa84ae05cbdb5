"""Seats the phones that ask, on whatever screen the room is, and keeps each one's page up to date."""

from collections.abc import Callable, Container
from typing import NamedTuple

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.phone_source import PhoneSource, device_of, phone_of
from spoons_desktop.party.guests import Guest, Party
from spoons_desktop.party.phone_door import PhoneDoor
from spoons_desktop.party.phone_view import coaching_view, round_view
from spoons_desktop.party.session import LiveSession
from spoons_desktop.phones.switchboard import Sit, Stand, View
from spoons_desktop.play.coaching import Coaching
from spoons_desktop.play.players import COLOURS, PHONE, as_name
from spoons_desktop.problem import Problem
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.words import Words

_EVERY = 25  # milliseconds between two looks at the table
_ASKS_EVERY = 400  # the least between one phone's changes, each of which is announced and saved
_LAST_CYRILLIC = "\u052f"  # after Latin and Greek, which the game's own fonts have too


class OnScreen(NamedTuple):
    """What is on the shared screen."""

    party: Party
    session: LiveSession | None = None  # a match that is under way, even behind a menu
    playing: Match | None = None  # the one whose cards are in play just now
    ready: Container[Guest] | None = None  # in the lobby
    told: bool = False  # the room has seen who has no spoon
    coaching: Coaching | None = None
    winners: Container[Guest] = ()  # on the podium


class PhoneGuests:
    def __init__(
        self, source: PhoneSource, door: PhoneDoor, words: Words, changed: Callable[[Guest | None], None]
    ) -> None:
        """`changed` is told whenever the table has, with the guest if one has arrived."""
        self._source = source
        self._door = door
        self._words = words
        self._changed = changed
        self._looked_at = 0
        self._here: set[int] = set()
        self._wishes: dict[int, Sit] = {}  # of those who are still to be seated, or named
        self._asking: dict[int, Sit | Stand] = {}
        self._asked_at: dict[int, int] = {}
        self._refused: dict[int, str] = {}
        self._rounds: dict[int, View] = {}

    def due(self, now: int) -> bool:
        return self._source.switchboard is not None and abs(now - self._looked_at) >= _EVERY

    def attend(self, room: OnScreen, now: int) -> None:
        source, party, switchboard = self._source, room.party, self._source.switchboard
        assert switchboard is not None
        self._looked_at = now
        here = source.heard_until.keys() & switchboard.tokens.values()
        for phone in here - self._here:
            self._welcome_back(room, phone)
        self._here = here
        self._asking |= {request.phone: request for request in source.requests}
        source.requests.clear()
        for phone in [
            p for p in self._asking if now - self._asked_at.get(p, now - _ASKS_EVERY) >= _ASKS_EVERY
        ]:
            self._asked_at[phone] = now
            if phone in switchboard.tokens.values():
                self._answer(room, self._asking[phone])
            del self._asking[phone]
        for wish in [wish for wish in self._wishes.values() if party.at(device_of(wish.phone))]:
            if not (_may_need_a_font(wish.name) and _in_play(room)):
                self._answer(room, wish)  # it has reached the front of the queue, or the round is over
        switchboard.in_use = {phone_of(guest.device) for guest in party.guests} | {
            *map(phone_of, party.queue)
        }
        switchboard.show({phone: self._view(room, phone) for phone in here})

    def remove(self, room: OnScreen, guest: Guest) -> None:
        """Their token stops working too."""
        phone = phone_of(guest.device)
        self._stand(room, guest.device)
        if switchboard := self._source.switchboard:
            switchboard.keep_only(set(switchboard.tokens.values()) - {phone})
            self._door.remember()

    def _welcome_back(self, room: OnScreen, phone: int) -> None:
        """One that slept in the lobby lost its chair, but not its guest."""
        device = device_of(phone)
        known = room.party.remembered(device)
        if known and known.device == device and not room.party.at(device):
            self._answer(room, Sit(phone, known.name, known.colour))

    def _answer(self, room: OnScreen, request: Sit | Stand) -> None:
        party, device = room.party, device_of(request.phone)
        self._refused.pop(request.phone, None)
        self._wishes.pop(request.phone, None)
        if isinstance(request, Stand):
            self._stand(room, device)
            return
        name, seated = as_name(request.name), party.at(device)
        claimed = None if seated else self._unclaimed(room).get(request.colour)
        if any(
            g.name.casefold() == name.casefold() for g in party.guests if name and g not in (seated, claimed)
        ):
            self._refused[request.phone] = "name_taken"
            return
        guest = seated or claimed or self._seat(room, device, request.colour)
        if guest is None:
            self._wishes[request.phone] = request
            return
        if claimed and room.session:
            room.session.give(room.session.guests.index(claimed), device)
        if room.session is None and request.colour in self._free_colours(room, guest):
            guest.colour = request.colour
        if _may_need_a_font(name) and _in_play(room):
            self._wishes[request.phone] = request
        elif name != guest.name and (name or not claimed):
            self._rename(room, guest, name)
        self._door.remember()
        self._changed(None if seated else guest)

    def _seat(self, room: OnScreen, device: Device, colour: int) -> Guest | None:
        if room.session:
            return room.session.admit(device, colour)
        guest = room.party.join(device, colour=colour)
        if guest is None:
            room.party.join_queue(device)
        return guest

    def _rename(self, room: OnScreen, guest: Guest, name: str) -> None:
        try:
            (room.session or room.party).rename(guest, name)
        except Problem:
            self._refused[phone_of(guest.device)] = "name_taken"

    def _stand(self, room: OnScreen, device: Device) -> None:
        room.party.leave_queue(device)
        if guest := room.party.at(device):
            if room.session and room.session.seating.seat_of(guest) is not None:
                room.session.leave(guest)
            else:
                room.party.leave(guest, for_good=True)
            self._changed(None)

    def _unclaimed(self, room: OnScreen) -> dict[int, Guest]:
        """By colour: the match's phone seats to which no token leads."""
        switchboard, session = self._source.switchboard, room.session
        if session is None or switchboard is None:
            return {}
        vacant = (session.guests[seat] for seat in session.seating.vacant())
        owned = set(switchboard.tokens.values())
        return {g.colour: g for g in vacant if g.device.control == PHONE and phone_of(g.device) not in owned}

    def _free_colours(self, room: OnScreen, guest: Guest | None) -> list[int]:
        if guest and room.session:
            return [guest.colour]
        shown = [*room.party.guests, *(room.session.guests if room.session else ())]
        taken = {other.colour for other in shown if other is not guest}
        free = [colour for colour in range(COLOURS) if colour not in taken]
        return sorted(self._unclaimed(room)) or free

    def _view(self, room: OnScreen, phone: int) -> View:
        party, device = room.party, device_of(phone)
        guest = party.at(device)
        view: dict[str, object] = {"refused": self._refused.get(phone)}
        if guest is None:
            if device in party.queue:
                return {"screen": "queue", "place": party.queue.index(device) + 1}
            return view | {"screen": "join", "free": self._free_colours(room, None)}
        shown = party.name_of(guest, self._words)
        view |= {"name": guest.name or shown, "named": bool(guest.name), "colour": guest.colour}
        if shown != view["name"]:
            view["shown_as"] = shown
        if room.ready is not None:
            return view | {
                "screen": "lobby",
                "ready": guest in room.ready,
                "free": self._free_colours(room, guest),
            }
        if room.session is None:
            return view | {"screen": "wait", "won": guest in room.winners}
        if guest not in room.session.guests:
            return view | {"screen": "next"}
        if room.playing is None:
            return view | {"screen": "paused"}
        seat = room.session.guests.index(guest)
        # The page stands still until the shared screen has given the verdict.
        if room.told or room.playing.round.phase is not Phase.VERDICT or phone not in self._rounds:
            self._rounds[phone] = round_view(room.playing, seat, self._source.shows_cards(device))
        view |= {**self._rounds[phone], "minded": guest.minded}
        return view | coaching_view(room.coaching, seat) if room.coaching else view


def _may_need_a_font(name: str) -> bool:
    """Searching the system's would stall a race, so such a name waits for the verdict."""
    return max(name, default="") > _LAST_CYRILLIC


def _in_play(room: OnScreen) -> bool:
    return room.playing is not None and room.playing.round.phase is Phase.PLAY
