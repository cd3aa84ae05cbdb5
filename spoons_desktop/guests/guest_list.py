"""The guests of one table. Each is seated, waiting in the queue, or away."""

from collections.abc import Container, Iterable, Sequence

from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests.guest import NO_COLOUR, NO_DEVICE, NO_SLOT, Guest
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.clusters import shortened
from spoons_desktop.play.players import COLOURS, HALF_PAD, MAX_NAME, PAD
from spoons_desktop.rules.options import MAX_SEATS

_MOST_REMEMBERED = 32  # guests who are away. Those who have won something are remembered beyond it.


class GuestList:
    scheduled = False  # If so, nobody sits down in mid-match, and no sleeping phone loses its chair.

    def __init__(
        self, last_table: Sequence[Guest] = (), absent: Sequence[Guest] = (), queue: Sequence[Guest] = ()
    ) -> None:
        """The last table's bots sit down again at once. Its people do so when they press a button."""
        self.seated: list[Guest] = []  # in seat order
        self.waiting = list(queue)  # the front of the queue first
        self.away = [*last_table, *absent]  # the latest to get up first
        self.teams = 0  # how many teams newcomers are shared among
        self.most_people = MAX_SEATS
        self.reserved: frozenset[int] = frozenset()  # characters that guests may not choose
        self.may_wake: Container[int] = ()  # the phones whose tokens still let them in
        self._expected = [guest for guest in self.away if guest.name]  # from the last launch, and not back
        self._last_table = list(last_table)  # likewise, with or without a name
        self._chairs_held = True  # the queue may not take the last table's chairs until a match begins
        self._last_owners: dict[Device, Guest] = {}  # who last left each set of keys or pad for good
        for guest in last_table:
            if guest.is_bot:
                self.join(guest.device)

    @property
    def full(self) -> bool:
        return len(self.seated) == MAX_SEATS

    def people(self) -> list[Guest]:
        """Returns the seated guests who are not bots."""
        return [guest for guest in self.seated if not guest.is_bot]

    def everyone(self) -> list[Guest]:
        return [*self.seated, *self.waiting, *self.away]

    def with_id(self, guest_id: str) -> Guest | None:
        return next((guest for guest in self.everyone() if guest.id == guest_id), None)

    def at(self, device: Device | None) -> Guest | None:
        """Returns the seated person who plays on this device."""
        return next((guest for guest in self.seated if guest.device == device and not guest.is_bot), None)

    def queued(self, device: Device | None) -> Guest | None:
        return next((guest for guest in self.waiting if guest.device == device), None)

    def remembered(self, device: Device) -> Guest | None:
        """Returns the absent guest who would come back if this device sat down."""
        return next((guest for guest in self.away if guest.device == device and guest.slot != NO_SLOT), None)

    def owner(self, device: Device) -> Guest | None:
        """Returns this device's guest, wherever they are. A phone has one even after they have left."""
        if device.phone:
            return next((guest for guest in self.everyone() if guest.device == device), None)
        return self.at(device) or self.queued(device) or self.remembered(device)

    def awaited(self) -> list[Guest]:
        """Returns the absent guests whom the lobby shows, because a press would bring them back."""
        return [
            guest
            for guest in self.away
            if guest.slot != NO_SLOT
            and not (guest.device.is_remote or guest.is_bot or self.at(guest.device))
            and (guest.name or guest.has_won or guest.model or guest in self._last_table)
            and (guest.device.control in (PAD, HALF_PAD) or self.remembered(guest.device) is guest)
        ]

    def bearer(self, name: str, other_than: Guest | None = None) -> Guest | None:
        """Returns the guest who has chosen this name."""
        named = (guest for guest in self.everyone() if guest.name and guest is not other_than)
        return next((guest for guest in named if guest.name.casefold() == name.casefold()), None)

    def name_taken(self, name: str, by_other_than: Guest | None) -> bool:
        """Whether somebody who is here, or whose phone is only asleep, has this name."""
        bearer = self.bearer(name, by_other_than)
        return bearer is not None and (bearer not in self.away or may_wake_up(bearer))

    def name_of(self, guest: Guest, words: Words) -> str:
        """Returns the name to show. A character's own name gets a number if somebody has chosen it."""
        name, number = guest.shown_name(words), 1
        while name != guest.name and self.name_taken(name, guest):
            number += 1
            name = f"{shortened(guest.shown_name(words), MAX_NAME - 3)} {number}"
        return name

    def free_colours(self, guest: Guest | None, shown: Iterable[Guest] = ()) -> list[int]:
        """Returns the characters that nobody else has. If there are none, it lends those of the absent.

        After those, a seated guest may share with the queue, and anybody else with the seated.
        """
        seated = [*self.seated, *shown]
        held = [g for g in self.away if may_wake_up(g) or (g.has_won and g.slot != NO_SLOT)]
        same_group = seated if guest in self.seated else self.waiting
        for holders in ([*seated, *self.waiting, *held], [*seated, *self.waiting], same_group):
            taken = {other.colour for other in holders if guest is None or other.id != guest.id}
            if free := [colour for colour in range(COLOURS) if colour not in taken | self.reserved]:
                return free
        return [guest.colour] if guest and guest in self.seated else list(range(COLOURS))

    def arrive(self, device: Device, colour: int = NO_COLOUR) -> Guest:
        """Seats this device's guest between matches, or queues them if others were waiting first."""
        goes_first = self.owner(device) in self._last_table or not self.next_in_line()
        if goes_first and len(self.people()) < self.most_people and (guest := self.join(device, (), colour)):
            return guest
        return self.at(device) or self.join_queue(device, colour)

    def join(self, device: Device, shown: Sequence[Guest] = (), colour: int = NO_COLOUR) -> Guest | None:
        """Seats this device's guest, in a bot's place if the table is full. Returns None if there is no room.

        The guests in `shown` have stood up but are still on screen, so their characters are not free.
        """
        if seated := self.at(device):
            return seated
        if self.full:
            bots = [guest for guest in self.seated if guest.is_bot]
            if device.is_bot or not bots:
                return None
            self.leave(bots[-1])
        guest = self._guest_for(device, colour)
        if self.teams and (guest.slot == NO_SLOT or guest.team >= self.teams):
            guest.team = self.smallest_team(range(self.teams), guest)
        self.seat(guest, [other for other in shown if other.id != guest.id])
        return guest

    def seat(self, guest: Guest, shown: Sequence[Guest] = ()) -> None:
        """Gives the guest their old slot and character if those are free, and otherwise the first free."""
        self.remove(guest)
        slots, colours = {g.slot for g in self.seated}, {g.colour for g in self.seated}
        if guest.slot == NO_SLOT or guest.slot in slots:
            guest.slot = next(slot for slot in range(MAX_SEATS) if slot not in slots)
        on_screen, old, guest.news = colours | {other.colour for other in shown}, guest.colour, ""
        if old == NO_COLOUR or old in on_screen:
            free, absent = self.free_colours(guest, shown), {other.colour for other in self.away}
            guest.colour = min(
                range(COLOURS), key=lambda c: (c in colours, c in on_screen, c not in free, c in absent)
            )
            guest.news = "" if old in (NO_COLOUR, guest.colour) else "character"
        self.seated = sorted([*self.seated, guest], key=lambda g: g.slot)

    def leave(self, guest: Guest, for_good: bool = False) -> None:
        """The same device brings the guest back. If they leave `for_good`, only their name does."""
        self.remove(guest)
        if for_good:
            guest.slot, guest.former_phones = NO_SLOT, ()
            if not guest.device.phone:
                self._last_owners[guest.device], guest.device = guest, NO_DEVICE
        if not guest.is_bot:
            away = enumerate([guest, *self.away])
            self.away = [other for place, other in away if place < _MOST_REMEMBERED or other.has_won]

    def remove(self, guest: Guest) -> None:
        self.seated, self.waiting, self.away, self._last_table, self._expected = (
            [other for other in group if other is not guest]
            for group in (self.seated, self.waiting, self.away, self._last_table, self._expected)
        )

    def assign(self, guest: Guest, device: Device) -> None:
        """Gives the guest this device. Whoever had it is left without one."""
        if (waiting := self.queued(device)) and waiting is not guest:
            self.leave(waiting, for_good=True)
        if owner := self.owner(device) if device.phone else self.at(device):
            owner.device = NO_DEVICE
        guest.device = device
        guest.presence.note_connection(True, 0)

    def arrange(self, order: Sequence[Guest]) -> None:
        """Puts these guests in this order at the table, and any others after them."""
        wanted = [guest for guest in dict.fromkeys([*order, *self.seated]) if guest in self.seated]
        if wanted != self.seated:
            self.seated = wanted
            for slot, guest in enumerate(wanted):
                guest.slot = slot

    def change_places(self, guest: Guest, step: int) -> None:
        """Swaps the guest with their neighbour."""
        neighbour = self.seated[(self.seated.index(guest) + step) % len(self.seated)]
        guest.slot, neighbour.slot = neighbour.slot, guest.slot
        self.seated.sort(key=lambda g: g.slot)

    def smallest_team(self, among: Iterable[int], without: Guest) -> int:
        teams = [guest.team for guest in self.seated if guest is not without]
        return min(sorted(set(among)), key=teams.count, default=0)

    def join_queue(self, device: Device, colour: int = NO_COLOUR) -> Guest:
        guest = self._guest_for(device, colour)
        if guest not in self.waiting:
            self.remove(guest)
            guest.colour = self.free_colours(guest)[0] if guest.colour == NO_COLOUR else guest.colour
            self.waiting.append(guest)
        return guest

    def next_in_line(self) -> list[Guest]:
        """Returns the queue without its sleepers, who are passed over but keep their places."""
        return [guest for guest in self.waiting if guest.presence.attentive]

    def chairs_to_spare(self) -> int:
        """Returns how many more people could sit down, if the bots stood up for them."""
        held = [guest for guest in self._last_table if self._chairs_held and guest.slot != NO_SLOT]
        return max(0, self.most_people - len(self.people()) - len(held))

    def has_a_chair_coming(self, guest: Guest, giving_way: int = 0) -> bool:
        """Whether this queued guest gets a seat, if so many of the seated give way."""
        return guest in self.next_in_line()[: self.chairs_to_spare() + giving_way]

    def seat_queue(self, giving_way: Iterable[Guest] = ()) -> None:
        """The queue takes the free seats, then the bots', then those of `giving_way`, who go to its back."""
        leavers = iter(giving_way)
        for guest in self.next_in_line():
            if not self.chairs_to_spare():
                if (leaver := next(leavers, None)) is None:
                    return
                self.remove(leaver)
                self.waiting.append(leaver)
                leaver.news = "gave_way"
                if leaver.device.is_remote:  # A phone shows by itself whether it is awake.
                    leaver.presence.take_seat_back()
            self.join(guest.device)

    def release_chairs(self) -> None:
        """Lets the queue have the chairs of the last table's people who have not come back."""
        self._chairs_held = False

    def forget_passers_by(self) -> None:
        """Forgets absent guests with nothing to come back to, so their keys will seat somebody new."""
        self.away = [g for g in self.away if g.has_won or g in self._expected or g.device.phone]

    def _guest_for(self, device: Device, colour: int) -> Guest:
        if (guest := self.owner(device)) is None:
            guest = Guest(device)
            if last := self._last_owners.pop(device, None):
                guest.former_ids = (*last.former_ids, last.id)
        guest.presence.note_connection(True, 0)
        guest.presence.take_seat_back()
        guest.colour = guest.colour if colour == NO_COLOUR else colour
        return guest


def may_wake_up(absent: Guest) -> bool:
    """Whether this guest is away only because their phone is asleep."""
    return bool(absent.device.phone) and absent.slot != NO_SLOT
