"""Answers what phones ask for, on whatever screen the room is, and keeps each one's page up to date."""

from collections.abc import Callable

from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.phone_source import device_of
from spoons_desktop.controls.switchboard import Claim, Request, Sit, Stand, Wear
from spoons_desktop.guests import choices
from spoons_desktop.guests.banquet_list import EMPTY_HANDED
from spoons_desktop.guests.guest import NO_COLOUR, NO_DEVICE, NO_SLOT, Guest
from spoons_desktop.phones.door import PhoneDoor
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.phones.pages import PhonePages, claimable, free_colours, may_change_hat, unclaimed
from spoons_desktop.play.players import as_name
from spoons_desktop.rules.round import Phase
from spoons_desktop.session.reception import Reception
from spoons_desktop.session.services import Services

_LOOKS_EVERY = 25  # milliseconds between two looks at the table
_ASKS_EVERY = 400  # the fewest milliseconds between one phone's changes, since each is announced and saved
_LAST_CYRILLIC = "\u052f"  # The game's own fonts have Latin, Greek and Cyrillic, which ends here.


class PhoneRequests:
    def __init__(
        self, services: Services, door: PhoneDoor, changed: Callable[[], None], greet: Callable[[Guest], None]
    ) -> None:
        """`changed` is called whenever a phone has changed the table."""
        self._services, self._source = services, services.reader.phones
        self._door, self._changed, self._greet = door, changed, greet
        self._pages = PhonePages(self._source, services.words)
        self._looked_at = 0
        self._here: set[int] = set()
        self._placed: set[int] = set()  # the phones that were seated or queued at the last look
        self._late_names: dict[int, str] = {}  # names that wait for the verdict
        self._asking: dict[int, Request] = {}
        self._asked_at: dict[int, int] = {}

    def due(self, now: int) -> bool:
        return self._source.switchboard is not None and abs(now - self._looked_at) >= _LOOKS_EVERY

    def attend(self, screen: OnScreen, now: int) -> None:
        source, guests, switchboard = self._source, screen.guests, self._source.switchboard
        assert switchboard is not None
        self._looked_at, guests.may_wake = now, set(switchboard.tokens.values())
        here = source.heard_until.keys() & switchboard.tokens.values()
        for phone in here:
            self._welcome_back(screen, phone, phone not in self._here)
        self._here = here
        self._asking |= {request.phone: request for request in source.requests}
        source.requests.clear()
        for phone in list(self._asking):
            if now - self._asked_at.get(phone, now - _ASKS_EVERY) >= _ASKS_EVERY:
                self._asked_at[phone], request = now, self._asking.pop(phone)
                if phone in guests.may_wake:
                    self._answer(screen, request)
        while self._late_names and not _in_play(screen):
            self._rename(screen, *self._late_names.popitem())
            self._changed()
        everyone = [*guests.everyone(), *(screen.set_aside.everyone() if screen.set_aside else ())]
        staying = [guest for guest in everyone if guest.slot != NO_SLOT or guest in guests.waiting]
        switchboard.in_use = {phone for g in staying for phone in (g.device.phone, *g.former_phones)}
        switchboard.in_use |= {g.phone for g in screen.banquet.state.guests} if screen.banquet else set()
        self._note_removals(screen)
        switchboard.keepsakes = self._door.keepsakes
        offer = (
            {"keepsakes": list(switchboard.keepsakes)} if switchboard.keepsakes and not screen.playing else {}
        )
        switchboard.show({phone: {**self._pages.view(screen, phone, now), **offer} for phone in here})

    def remove(self, screen: OnScreen, guest: Guest) -> None:
        """Sends the guest away, and stops their token from working."""
        phones = {guest.device.phone, *guest.former_phones}
        self._stand(screen, guest.device)
        if switchboard := self._source.switchboard:
            switchboard.keep_only(set(switchboard.tokens.values()) - phones)
            self._door.remember()

    def _reception(self, screen: OnScreen) -> Reception:
        return Reception(self._services, screen.guests, screen.session)

    def _note_removals(self, screen: OnScreen) -> None:
        guests = screen.guests
        placed = {guest.device.phone for guest in (*guests.seated, *guests.waiting)}
        for phone in self._placed - placed:
            if (guest := guests.owner(device_of(phone))) and guest.slot == NO_SLOT:
                self._pages.refuse(phone, "removed")
        self._placed = placed - {0}

    def _welcome_back(self, screen: OnScreen, phone: int, just_woken: bool) -> None:
        """A phone that wakes gets its guest back, even if they lost their chair or were claimed."""
        guests, device = screen.guests, device_of(phone)
        if just_woken and (guest := next((g for g in guests.everyone() if phone in g.former_phones), None)):
            self._pages.refuse(guest.device.phone, "taken_back")
            guest.former_phones = guest.former_phones[: guest.former_phones.index(phone)]
            self._hand_over(screen, guest, device, proven=True)
        elif guest := guests.remembered(device):
            self._reception(screen).join(device)
            guest.presence.note_press()
            self._welcome(screen, guest)
            self._changed()

    def _answer(self, screen: OnScreen, request: Request) -> None:
        self._pages.forget_refusal(request.phone)
        self._late_names.pop(request.phone, None)
        device = device_of(request.phone)
        screen = screen.for_device(device)
        if isinstance(request, Sit | Claim):
            self._pages.answers[request.phone] += 1
        if isinstance(request, Stand):
            self._placed.discard(request.phone)
            self._stand(screen, device)
        elif isinstance(request, Wear):
            guest = screen.guests.at(device)
            if guest and may_change_hat(screen, guest) and request.hat in ("", *screen.hats):
                guest.hat = request.hat
                self._changed()
        elif isinstance(request, Claim):
            self._claim(screen, device, request.guest)
        else:
            self._sit(screen, device, request)

    def _sit(self, screen: OnScreen, device: Device, request: Sit) -> None:
        guests, name, colour = screen.guests, as_name(request.name), request.colour
        placed = guests.at(device) or guests.queued(device)
        if guests.scheduled and self._answer_listed_name(screen, device, name):
            return
        vacant = None if placed else unclaimed(screen).get(colour)
        earlier = None if placed else guests.owner(device)
        stranger = (
            earlier is not None and earlier.slot == NO_SLOT and _is_another_person(earlier, name, colour)
        )
        own = placed or vacant or (None if stranger else earlier)
        in_the_match = vacant or (screen.session and guests.at(device))  # Their character cannot change now.
        keeps_colour = in_the_match or colour < 0 or (placed and colour == placed.colour)
        if not (keeps_colour or colour in free_colours(screen, own)):
            self._pages.refuse(device.phone, "colour_taken")
            return
        try:
            choices.check_name(guests, name, own, device)
        except Problem as problem:
            self._pages.refuse(
                device.phone, "name_away" if problem.key == "guest.name_away" else "name_taken"
            )
            return
        if earlier and stranger:
            earlier.device = (
                NO_DEVICE  # They keep their wins and the crown, and their name brings those back.
            )
        if vacant:
            self._reception(screen).claim(vacant, device)
        elif not placed:
            self._reception(screen).join(device, max(colour, NO_COLOUR))
        elif not keeps_colour:
            placed.colour = colour
        if _may_need_a_font(name) and _in_play(screen):
            self._late_names[device.phone] = name
        elif name or placed:
            self._rename(screen, device.phone, name)
        if not placed and (guest := guests.owner(device)):
            self._welcome(screen, guest)
        self._door.remember()
        self._changed()

    def _answer_listed_name(self, screen: OnScreen, device: Device, name: str) -> bool:
        """At a banquet, a newcomer who twice gives the name of a guest with no device is that guest.

        Returns False if the name is nobody else's.
        """
        guests = screen.guests
        if (listed := guests.bearer(name, guests.owner(device))) is None:
            return False
        is_free = listed in guests.away or listed.device == EMPTY_HANDED
        if guests.at(device) or guests.queued(device) or listed.is_bot or not is_free:
            self._pages.refuse(device.phone, "name_taken")
        elif listed.name_asked_by != device:
            listed.name_asked_by = device
            self._pages.refuse(device.phone, "name_listed")
        else:
            self._hand_over(screen, listed, device, proven=False)
        return True

    def _welcome(self, screen: OnScreen, guest: Guest) -> None:
        self._greet(guest)
        if guest in screen.guests.waiting:
            self._reception(screen).announce_queued(guest)
        elif screen.session:
            is_third = guest not in screen.session.by_seat and self._reception(screen).duel_is_ending()
            line = "guest.phone_ends_duel" if is_third else "guest.phone_joins"
            screen.session.changes.announce(line, guest)

    def _rename(self, screen: OnScreen, phone: int, name: str) -> None:
        guests = screen.guests
        if (guest := guests.owner(device_of(phone))) is None or name == guest.name:
            return
        try:
            if guests.name_taken(name, guest):
                raise Problem("brief.name_taken", name=name)
            if screen.session and guest in guests.seated:
                screen.session.changes.rename(guest, name)
            else:
                choices.rename(guests, guest, name)
        except Problem:
            self._pages.refuse(phone, "name_taken")

    def _claim(self, screen: OnScreen, device: Device, guest_id: str) -> None:
        guests = screen.guests
        if guests.at(device) or guests.queued(device):
            return
        if guest := next((each for each in claimable(guests, self._looked_at) if each.id == guest_id), None):
            guest.former_phones = (*guest.former_phones, guest.device.phone)
            self._hand_over(screen, guest, device, proven=False)
        else:
            self._pages.refuse(device.phone, "claim_gone")

    def _hand_over(self, screen: OnScreen, guest: Guest, device: Device, proven: bool) -> None:
        """Moves the guest to this phone. If it has not `proven` to be theirs, it does not see their hand."""
        guests, session = screen.guests, screen.session
        in_play = session and guest in session.by_seat and guest in guests.seated
        if session and in_play and not (proven or guest in session.seating.missing()):
            session.changes.give_from_next_deal(guest, device)
        else:
            self._reception(screen).claim(guest, device)
        self._door.remember()
        self._changed()
        name = guests.name_of(guest, self._services.words)
        self._services.notify(Message("guest.reclaimed" if proven else "guest.claimed", name=name))

    def _stand(self, screen: OnScreen, device: Device) -> None:
        if guest := screen.guests.owner(device) if device.phone else screen.guests.at(device):
            self._reception(screen).leave(guest)
            self._changed()


def _is_another_person(earlier: Guest, name: str, colour: int) -> bool:
    """Whether a phone's holder is not the guest who left on it. Without names, characters tell."""
    if name or earlier.name:
        return name.casefold() != earlier.name.casefold()
    return colour not in (earlier.colour, NO_COLOUR)


def _may_need_a_font(name: str) -> bool:
    """Searching the system's fonts would stall a race, so such a name waits for the verdict."""
    return max(name, default="") > _LAST_CYRILLIC


def _in_play(screen: OnScreen) -> bool:
    return screen.playing is not None and screen.playing.round.phase is Phase.PLAY
