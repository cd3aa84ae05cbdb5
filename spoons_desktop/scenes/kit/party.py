"""The evening's guests: who sits where, under which name, and how many matches each has won."""

from collections.abc import Sequence
from dataclasses import dataclass

from spoons_desktop.controls.inputs import Device
from spoons_desktop.play.names import default_name
from spoons_desktop.play.players import BOTS, COLOURS, Player, Setup
from spoons_desktop.rules.options import MAX_SEATS, Options, Terms
from spoons_desktop.storage.settings import Chair
from spoons_desktop.words import Words

# Slots run clockwise from the top left. Filled in this order, the lobby's rows are the table's.
_FILLING = (0, 7, 1, 6, 2, 5, 3, 4)


@dataclass(slots=True, eq=False)
class Guest:
    device: Device
    slot: int
    colour: int
    name: str = ""  # empty until one is chosen
    helped: bool = False
    wins: int = 0

    @property
    def is_bot(self) -> bool:
        return self.device.control in BOTS

    def shown_name(self, words: Words) -> str:
        return self.name or default_name(words, self.device.control, self.colour)


class Party:
    def __init__(self, chairs: Sequence[Chair] = ()) -> None:
        """The last table's bots sit down again; its people get their name and place back when they press."""
        self.guests: list[Guest] = []
        self._away = [Guest(Device(c.control), c.slot, c.colour, c.name, c.helped) for c in chairs]
        for chair in chairs:
            if chair.control in BOTS:
                self.join(Device(chair.control))

    @property
    def full(self) -> bool:
        return len(self.guests) == MAX_SEATS

    def people(self) -> list[Guest]:
        return [guest for guest in self.guests if not guest.is_bot]

    def at(self, device: Device | None) -> Guest | None:
        return next((guest for guest in self.people() if guest.device == device), None)

    def join(self, device: Device) -> Guest | None:
        """At a full table a bot stands up for a person. None if there is no room."""
        if self.full:
            bots = [guest for guest in self.guests if guest.is_bot]
            if device.control in BOTS or not bots:
                return None
            self.leave(bots[-1])
        known = (
            guest
            for wanted in (device, Device(device.control))
            for guest in self._away
            if guest.device == wanted
        )
        guest = next(known, None) or Guest(device, -1, -1)
        self._away = [other for other in self._away if other is not guest]
        guest.device = device
        slots, colours = {g.slot for g in self.guests}, {g.colour for g in self.guests}
        if guest.slot < 0 or guest.slot in slots:
            guest.slot = next(slot for slot in _FILLING if slot not in slots)
        if guest.colour < 0 or guest.colour in colours:
            guest.colour = next(colour for colour in range(COLOURS) if colour not in colours)
        if self.name_taken(guest.name, guest):
            guest.name = ""
        self.guests = sorted([*self.guests, guest], key=lambda g: g.slot)
        return guest

    def leave(self, guest: Guest, unplugged: bool = False) -> None:
        """Until the next match starts, the same device brings the same guest back."""
        self.guests.remove(guest)
        if unplugged:
            guest.device = Device(guest.device.control)  # it will come back under another number
        if not guest.is_bot:
            self._away = [guest, *self._away[: 2 * MAX_SEATS]]

    def name_taken(self, name: str, by_other_than: Guest) -> bool:
        return bool(name) and any(
            g is not by_other_than and g.name.casefold() == name.casefold() for g in self.guests
        )

    def move(self, guest: Guest, step: int) -> None:
        """Changes places with whoever is in the next slot."""
        slot = (guest.slot + step) % MAX_SEATS
        for other in self.guests:
            if other.slot == slot:
                other.slot = guest.slot
        guest.slot = slot
        self.guests.sort(key=lambda g: g.slot)

    def recolour(self, guest: Guest, step: int) -> None:
        """Takes the next free colour or, at a full table, swaps for the next one."""
        holders = {other.colour: other for other in self.guests}
        wheel = [(guest.colour + step * turn) % COLOURS for turn in range(1, COLOURS)]
        colour = next((colour for colour in wheel if colour not in holders), wheel[0])
        if colour in holders:
            holders[colour].colour = guest.colour
        guest.colour = colour

    def adopt(self, setup: Setup) -> None:
        """Seats the players of a match that did not come from the lobby, unless they are these guests."""

        def mark(player: Player) -> tuple[int, str, bool]:
            return player.colour, player.name if player.named else "", player.is_bot

        if [(g.colour, g.name, g.is_bot) for g in self.guests] == [mark(player) for player in setup.players]:
            return
        slots = sorted(_FILLING[: len(setup.players)])
        self.guests = [
            Guest(Device(p.control), slots[seat], p.colour, mark(p)[1], seat in setup.terms.helped)
            for seat, p in enumerate(setup.players)
        ]

    def setup(self, words: Words, options: Options, seed: int, practice: bool = False) -> Setup:
        self._away.clear()
        players = tuple(
            Player(g.shown_name(words), g.colour, g.device.control, bool(g.name)) for g in self.guests
        )
        helped = frozenset(seat for seat, guest in enumerate(self.guests) if guest.helped)
        count = len(players)
        return Setup(
            Terms(count, seed, options, helped=helped, first_dealer=seed % count, practice=practice), players
        )

    def chairs(self) -> list[Chair]:
        return [Chair(g.device.control, g.slot, g.colour, g.name, g.helped) for g in self.guests]
