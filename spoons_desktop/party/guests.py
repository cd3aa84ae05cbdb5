"""The evening's guests: who sits where, with which device, under which name, and who is waiting."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.phone_source import device_of, phone_of
from spoons_desktop.play.clusters import shortened
from spoons_desktop.play.names import default_name, legible
from spoons_desktop.play.players import BOTS, COLOURS, HALF_PAD, MAX_NAME, PAD, PHONE, Player, Setup
from spoons_desktop.rules.options import MAX_SEATS, Help, Options, Terms, as_help
from spoons_desktop.storage.settings import Chair
from spoons_desktop.words import Words

_REMEMBERED = 32  # guests who have stood up
NO_DEVICE = Device(PAD)  # a pad that is yet to be found


@dataclass(slots=True, eq=False)
class Guest:
    device: Device  # the one place where this is kept
    slot: int
    colour: int
    name: str = ""  # empty until one is chosen
    helped: bool = False
    wins: int = 0
    minded: bool = False  # a bot plays until they press something
    strength: Help = Help.NONE
    team: int = 0
    model: str = ""  # of the pad that they last lost

    @property
    def help(self) -> Help:
        return as_help(self.helped, self.strength)

    @help.setter
    def help(self, help_: Help) -> None:
        self.helped, self.strength = help_ is not Help.NONE, help_

    @property
    def is_bot(self) -> bool:
        return self.device.control in BOTS

    def shown_name(self, words: Words) -> str:
        return legible(words, self.name, self.colour) or default_name(words, self.device.control, self.colour)

    def is_like(self, player: Player) -> bool:
        name = player.name if player.named else ""
        return (self.colour, self.name, self.is_bot) == (player.colour, name, player.is_bot)


class Party:
    def __init__(self, chairs: Sequence[Chair] = (), absent: Sequence[Chair] = ()) -> None:
        """The last table's bots sit down again; its people get their name and place back when they press."""
        self.guests: list[Guest] = []
        self.queue: list[Device] = []  # waiting for a seat, the first in front
        self.teams = 0  # how many newcomers are shared among
        self._away = [
            Guest(_device(c), c.slot, c.colour, c.name, c.helped, c.wins, False, c.strength, c.team)
            for c in (*chairs, *absent)
        ]
        self._expected = [guest for guest in self._away if guest.name]  # not yet back
        self._last_table = self._away[: len(chairs)]  # nor these, named or not
        for chair in chairs:
            if chair.control in BOTS:
                self.join(Device(chair.control))

    @property
    def full(self) -> bool:
        return len(self.guests) == MAX_SEATS

    def people(self) -> list[Guest]:
        return [guest for guest in self.guests if not guest.is_bot]

    def remembered(self, device: Device, model: str = "") -> Guest | None:
        """Who would come back if this device sat down."""
        away = sorted(self._away, key=lambda guest: not model or guest.model != model)
        known = (g for wanted in (device, Device(device.control)) for g in away if g.device == wanted)
        return next((guest for guest in known if guest.slot >= 0), None)

    def awaited(self) -> list[Guest]:
        """Those whom a press would bring back. Pads bring theirs back in turn."""
        return [
            guest
            for guest in self._away
            if not guest.is_bot
            and guest.slot >= 0
            and (guest.name or guest.wins or guest in self._last_table)
            and guest.device.control != PHONE
            and not self.at(guest.device)
            and (guest.device.control in (PAD, HALF_PAD) or self.remembered(guest.device) is guest)
        ]

    def at(self, device: Device | None) -> Guest | None:
        return next((guest for guest in self.guests if guest.device == device and not guest.is_bot), None)

    def join(
        self, device: Device, others: Sequence[Guest] = (), model: str = "", colour: int = -1
    ) -> Guest | None:
        """At a full table a bot stands up for a person. None if there is no room.

        `others` have stood up but are still on screen, so their colours are not free.
        """
        if seated := self.at(device):
            return seated
        if self.full:
            bots = [guest for guest in self.guests if guest.is_bot]
            if device.control in BOTS or not bots:
                return None
            self.leave(bots[-1])
        known = self.remembered(device, model)
        guest = known if known and known not in others else Guest(device, -1, -1)
        if self.teams and (guest.slot < 0 or guest.team >= self.teams):
            guest.team = self.smallest_team(range(self.teams), guest)
        guest.device, guest.minded = device, False
        guest.colour = guest.colour if colour < 0 else colour
        self._seat(guest, others)
        return guest

    def leave(self, guest: Guest, unplugged: bool = False, for_good: bool = False) -> None:
        """The same device brings the same guest back, unless they went `for_good`: then their name does."""
        self.guests.remove(guest)
        if unplugged and guest.device.control != PHONE:
            guest.device = Device(guest.device.control)  # it will come back under another number
        if for_good:
            guest.device, guest.slot = NO_DEVICE, -1
        if not guest.is_bot:
            self._away = [guest, *self._away][:_REMEMBERED]

    def assign(self, guest: Guest, device: Device) -> None:
        """No device has two guests: its last owner will be asked for another."""
        if owner := self.at(device):
            owner.device = NO_DEVICE
        guest.device = device
        self.leave_queue(device)

    def join_queue(self, device: Device) -> int:
        """Returns the place in it, from 1."""
        if device not in self.queue:
            self.queue.append(device)
        return self.queue.index(device) + 1

    def leave_queue(self, device: Device) -> None:
        self.queue = [waiting for waiting in self.queue if waiting != device]

    def seat_queue(self, giving_way: Iterable[Guest] = ()) -> None:
        """Those who wait take the free seats, then the bots', then those of `giving_way`, in order."""
        leavers = iter(giving_way)
        while self.queue:
            if self.join(self.queue[0]) is None:
                if (leaver := next(leavers, None)) is None:
                    return
                self.leave(leaver)

    def name_of(self, guest: Guest, words: Words) -> str:
        """As shown. A name that was chosen goes before one that comes with a colour."""
        name, number = guest.shown_name(words), 1
        while name != guest.name and self.name_taken(name, guest):
            number += 1
            name = f"{shortened(guest.shown_name(words), MAX_NAME - 3)} {number}"
        return name

    def name_taken(self, name: str, by_other_than: Guest) -> bool:
        return bool(name) and any(
            g.name.casefold() == name.casefold() for g in self.guests if g.name and g is not by_other_than
        )

    def rename(self, guest: Guest, name: str) -> None:
        """Somebody who was here earlier under that name gets their wins back."""
        guest.name = name
        for earlier in [g for g in self._away if name and g.name.casefold() == name.casefold()]:
            guest.wins += earlier.wins
            self._away.remove(earlier)

    def move(self, guest: Guest, step: int) -> None:
        """Changes places with whoever is in the next slot."""
        slot = (guest.slot + step) % MAX_SEATS
        for other in self.guests:
            if other.slot == slot:
                other.slot = guest.slot
        guest.slot = slot
        self.guests.sort(key=lambda g: g.slot)

    def change_places(self, guest: Guest, step: int) -> None:
        """With a neighbour, however many empty slots lie between them."""
        neighbour = self.guests[(self.guests.index(guest) + step) % len(self.guests)]
        self.move(guest, neighbour.slot - guest.slot)

    def arrange(self, order: Sequence[Guest]) -> None:
        """Seats the guests in this order, and any others after them."""
        wanted = [guest for guest in dict.fromkeys([*order, *self.guests]) if guest in self.guests]
        if wanted != self.guests:
            self.guests = wanted
            for slot, guest in enumerate(wanted):
                guest.slot = slot

    def recolour(self, guest: Guest, step: int, settled: Iterable[Guest] = ()) -> None:
        """Takes the next free colour or, at a full table, swaps with the next guest who is not `settled`."""
        holders = {other.colour: other for other in self.guests}
        wheel = [(guest.colour + step * turn) % COLOURS for turn in range(1, COLOURS)]
        kept = {other.colour for other in settled}
        wheel = [colour for colour in wheel if colour not in kept] or [guest.colour]
        colour = next((colour for colour in wheel if colour not in holders), wheel[0])
        if colour in holders:
            holders[colour].colour = guest.colour
        guest.colour = colour

    def known_as(self, player: Player) -> Guest | None:
        return next((guest for guest in (*self.guests, *self._away) if guest.is_like(player)), None)

    def adopt(self, setup: Setup) -> None:
        """Seats the players of a match that did not come from the lobby. Known guests keep their wins."""
        self.seat_players(setup.terms, dict(enumerate(setup.players)))

    def seat_players(self, terms: Terms, players: Mapping[int, Player]) -> None:
        chosen: list[Guest] = []
        for seat, player in players.items():
            guest = self.known_as(player)
            if guest is None or guest in chosen:
                guest = Guest(Device(player.control), -1, player.colour, player.name if player.named else "")
            kept = guest in self.guests or player.control == PHONE  # a phone keeps its number
            if not kept or guest.device.control != player.control:
                guest.device = Device(player.control)
            guest.help, guest.minded = terms.help_of(seat), False
            guest.team = terms.teams[seat] if terms.teams else guest.team
            chosen.append(guest)
        if chosen != self.guests:
            for guest in list(self.guests):
                self.leave(guest)
            self._away = [guest for guest in self._away if guest not in chosen]
            self.guests = chosen
            for slot, guest in enumerate(chosen):
                guest.slot = slot
        for guest in self.people():
            if guest.device not in (NO_DEVICE, Device(PHONE)) and self.at(guest.device) is not guest:
                guest.device = NO_DEVICE
            self.leave_queue(guest.device)

    def player(self, guest: Guest, words: Words) -> Player:
        return Player(
            guest.name or self.name_of(guest, words), guest.colour, guest.device.control, bool(guest.name)
        )

    def setup(
        self, words: Words, options: Options, seed: int, practice: bool = False, teams: int = 0
    ) -> Setup:
        # The next to take up a device is somebody new, unless its player is expected or has wins.
        self._away = [
            guest for guest in self._away if guest.wins or guest in self._expected or phone_of(guest.device)
        ]
        players = tuple(self.player(guest, words) for guest in self.guests)
        count = len(players)
        if teams > 1 and options.mode == "party":
            self.form_teams(teams)
        sides = tuple(guest.team for guest in self.guests) if teams > 1 and options.mode == "party" else ()
        terms = Terms(count, seed, options, first_dealer=seed % count, practice=practice, teams=sides)
        return Setup(terms.with_help([guest.help for guest in self.guests]), players)

    def split(self, count: int) -> None:
        """Deals the guests round into so many teams, or none."""
        self.teams = count
        for index, guest in enumerate(self.guests):
            guest.team = index % max(1, count)

    def form_teams(self, count: int) -> None:
        """Keeps the guests' own choices if they make a contest, and otherwise deals them round."""
        chosen = {guest.team for guest in self.guests}
        if len(chosen) < 2 or max(chosen) >= count:
            for index, guest in enumerate(self.guests):
                guest.team = index % count

    def smallest_team(self, among: Iterable[int], without: Guest) -> int:
        sizes = [guest.team for guest in self.guests if guest is not without]
        return min(sorted(set(among)), key=sizes.count, default=0)

    def chairs(self) -> list[Chair]:
        return [_chair(guest) for guest in self.guests]

    def absent(self) -> list[Chair]:
        """Those who have stood up, and have something to come back to."""
        return [_chair(g) for g in self._away if (g.name and g.wins) or ((g.name or g.wins) and g.slot >= 0)]

    def forget_wins(self) -> None:
        for guest in (*self.guests, *self._away):
            guest.wins = 0

    def _seat(self, guest: Guest, others: Sequence[Guest]) -> None:
        self._away = [other for other in self._away if other is not guest]
        self._last_table = [other for other in self._last_table if other is not guest]
        self._expected = [other for other in self._expected if other is not guest]
        self.leave_queue(guest.device)
        slots, colours = {g.slot for g in self.guests}, {g.colour for g in self.guests}
        if guest.slot < 0 or guest.slot in slots:
            guest.slot = next(slot for slot in range(MAX_SEATS) if slot not in slots)
        shown = colours | {other.colour for other in others}
        reserved = {other.colour for other in self._away}
        if guest.colour < 0 or guest.colour in shown:
            guest.colour = min(range(COLOURS), key=lambda c: (c in colours, c in shown, c in reserved))
        if self.name_taken(guest.name, guest) or any(guest.name == other.name for other in others):
            guest.name = ""
        self.guests = sorted([*self.guests, guest], key=lambda g: g.slot)


def _chair(guest: Guest) -> Chair:
    return Chair(
        guest.device.control,
        max(0, guest.slot),
        guest.colour,
        guest.name,
        guest.helped,
        guest.wins,
        guest.strength,
        guest.team,
        phone_of(guest.device),
    )


def _device(chair: Chair) -> Device:
    return device_of(chair.phone) if chair.control == PHONE and chair.phone else Device(chair.control)
