"""Which guest has each seat of one match, and so which device plays it."""

from collections.abc import ItemsView, Iterator, Mapping, Sequence

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.reader import Reader
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.play.game import Game
from spoons_desktop.rules.options import MAX_SEATS


class Seating(Mapping[int, Device]):
    """As a mapping, it gives the device of each seat whose guest is here."""

    def __init__(self, guests: GuestList, reader: Reader, game: Game, by_seat: Sequence[Guest]) -> None:
        self._guests = guests
        self._reader = reader
        self._game = game
        self.by_seat = list(by_seat)  # It includes those who have left.
        self.arriving: dict[int, Guest] = {}  # by the seat that is theirs from the next deal

    def __getitem__(self, seat: int) -> Device:
        if not 0 <= seat < len(self.by_seat) or not self.is_here(self.by_seat[seat]):
            raise KeyError(seat)
        return self.by_seat[seat].device

    def items(self) -> ItemsView[int, Device]:
        """Does what any mapping does, but asks only once whether each guest is here."""
        return {seat: guest.device for seat, guest in enumerate(self.by_seat) if self.is_here(guest)}.items()

    def __iter__(self) -> Iterator[int]:
        return (seat for seat, guest in enumerate(self.by_seat) if self.is_here(guest))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def is_here(self, guest: Guest) -> bool:
        seated = guest in self._guests.seated and not guest.presence.unconfirmed
        return seated and self._reader.connected(guest.device)

    def seat_of(self, guest: Guest) -> int | None:
        coming = (seat for seat, other in self.arriving.items() if other is guest)
        return self.by_seat.index(guest) if guest in self.by_seat else next(coming, None)

    def vacant(self) -> list[int]:
        """Returns the people's seats that have no device, including those that a bot is minding."""
        people = self._guests.people()
        return [s for s, guest in enumerate(self.by_seat) if guest in people and not self.is_here(guest)]

    def missing(self) -> list[Guest]:
        """Returns the guests whom play must wait for."""
        racing = (self.by_seat[seat] for seat in self.vacant() if seat in self._racing())
        return [guest for guest in racing if not guest.minded]

    def minded(self) -> list[Guest]:
        """Returns the guests for whom a bot is playing until they are back."""
        people = [guest for guest in self._guests.seated if guest.minded and not guest.is_bot]
        return [guest for guest in people if self.seat_of(guest) in self._racing() and guest in self.by_seat]

    def room_for(self, guest: Guest | None) -> int | None:
        """Returns a late guest's seat, or None if they must wait for the next match."""
        match = self._game.match
        if match.over or match.settled or match.terms.practice or not match.mode.takes_newcomers:
            return None
        had = [seat for seat, other in enumerate(self.by_seat) if guest and other.id == guest.id]
        if any(map(match.mode.is_out, had)):  # Leaving is no way back in for somebody who is out.
            return None
        own = (seat for seat in had if seat not in self.arriving and not self._guests.full)
        return next(own, self._any_room())

    def _any_room(self) -> int | None:
        """Returns a seat that was given up, or else a new one, or else that of the worst placed bot."""
        match, guests = self._game.match, self._guests
        open_ = [seat for seat in range(match.seats_taken) if seat not in self.arriving]
        # Somebody who played until they were out keeps their place in the result.
        given_up = [s for s in open_ if s in self._game.roster.gone and not match.mode.is_out(s)]
        new = [match.seats_taken] if match.seats_taken < MAX_SEATS else []
        bots = [s for s in open_ if s < len(self.by_seat) and self.by_seat[s].is_bot]
        bots = [s for s in bots if self.by_seat[s] in guests.seated or not guests.full]
        bots.sort(key=match.mode.standing)
        return next(iter(bots if guests.full else given_up + new + bots), None)

    def _racing(self) -> list[int]:
        match = self._game.match
        return [] if match.settled else match.still_in()
