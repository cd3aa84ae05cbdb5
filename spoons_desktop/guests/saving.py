"""Turns guests into the chairs that settings.json holds, and back."""

from typing import NamedTuple

from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests.guest import NO_SLOT, Guest
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.guests.presence import Presence
from spoons_desktop.play.hats import HATS
from spoons_desktop.rules.options import as_help
from spoons_desktop.storage.settings import Chair

_SAME_IN_BOTH = "name", "wins", "cups", "crowned", "team", "lasts", "offered_help", "waits_after"


class SavedGuests(NamedTuple):
    table: list[Chair]
    absent: list[Chair]
    queue: list[Chair]


def load(saved: SavedGuests) -> GuestList:
    return GuestList(*([_as_guest(chair) for chair in chairs] for chairs in saved))


def dump(guests: GuestList) -> SavedGuests:
    """An absent guest is saved only if they have something to come back to, or left in mid-cup."""
    expected = {g for g in guests.away if (g.name or g.device.phone) and g.slot != NO_SLOT}
    absent = [g for g in guests.away if g in expected or g.has_won or g.waits_after]
    return SavedGuests(
        [_as_chair(guest) for guest in guests.seated],
        [_as_chair(guest) for guest in absent],
        [_as_chair(guest, guest.minded) for guest in guests.waiting],
    )


def _as_guest(chair: Chair) -> Guest:
    guest = Guest(
        Device(chair.control, chair.phone or None)
        if Device(chair.control).is_remote
        else Device(chair.control),
        NO_SLOT if chair.left else chair.slot,
        chair.colour,
        help=as_help(chair.helped, chair.strength),
        hat=chair.hat if chair.hat in HATS else "",
        presence=Presence(chair.minded, silent_since=0),
        former_phones=chair.former_phones,
        **{name: getattr(chair, name) for name in _SAME_IN_BOTH},
    )
    guest.id = chair.id or guest.id
    return guest


def _as_chair(guest: Guest, minded: bool = False) -> Chair:
    return Chair(
        guest.device.control,
        max(0, guest.slot),
        max(0, guest.colour),
        helped=guest.helped,
        strength=guest.help,
        phone=guest.device.phone,
        id=guest.id,
        left=guest.slot == NO_SLOT,
        minded=minded,
        former_phones=guest.former_phones,
        hat=guest.hat,
        **{name: getattr(guest, name) for name in _SAME_IN_BOTH},
    )
