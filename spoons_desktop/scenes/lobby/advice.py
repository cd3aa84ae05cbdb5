"""What the lobby says: one line for the room, and the buttons that would sit somebody down."""

from collections.abc import Callable, Collection

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.source import NO_GLYPH
from spoons_desktop.guests.guest import Guest
from spoons_desktop.play.players import MOUSE, PAD, ZONES
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import MIN_SEATS
from spoons_desktop.scenes.lobby.table_rules import head_count
from spoons_desktop.scenes.needs import Preferences, Screen

_NAMED = 3  # One line names at most so many guests.


def awaited(shell: Screen, ready: Collection[Guest]) -> list[Guest]:
    """Returns the last few guests who are not ready, once half the room is."""
    rest = [guest for guest in shell.guests.people() if guest not in ready and not guest.presence.asleep]
    return rest if len(rest) <= min(_NAMED, len(ready)) else []


def advice(shell: Preferences, ready: Collection[Guest], phone_awaited: bool, on_a_seat: bool) -> str:
    """Returns the most pressing line of advice, if there is one."""
    words, guests, rules = shell.words, shell.guests, shell.evening.rules.current
    people = guests.people()
    if on_a_seat:
        return words("lobby.advice.open_seat")
    if shell.phones.offline:
        return words("phones.offline")
    if shell.usher.watch.nobody_came:
        return words("phones.choose_for_help")
    if last := awaited(shell, ready):
        return words(
            "lobby.advice.awaited", names=words.listed(guests.name_of(guest, words) for guest in last)
        )
    if phone_awaited and len(ready) == len(people) > 1:
        return words("lobby.advice.phone")
    if guests.next_in_line() or (guests.waiting and guests.full):
        names = [guests.name_of(guest, words) for guest in guests.waiting]
        return words(
            "lobby.advice.queue", names=words.listed([*names[:_NAMED], *["…"] * (len(names) > _NAMED)])
        )
    if len(people) < 2:
        return words(f"lobby.advice.{'alone' if people else 'nobody'}")
    if head_count(shell) == MIN_SEATS:
        return words("lobby.advice.duel" if rules.duel else "lobby.advice.no_duel")
    return words("lobby.full") if guests.full else ""


def ways_to_join(shell: Screen, sits: Callable[[Device], bool]) -> tuple[str, ...]:
    """Returns the Grab button of each kind of free device for which `sits` is true."""
    guests, reader = shell.guests, shell.reader
    devices = [Device(zone) for zone in ZONES]
    devices += [Device(PAD, pad) for pad in reader.pads]
    devices = [device for device in (*devices, Device(MOUSE)) if not guests.at(device) and sits(device)]
    # Any button of a pad that is not known leads to binding it.
    kinds = reader.one_of_each_kind(devices)
    return tuple(reader.glyph(device, Button.GRAB).replace(NO_GLYPH, "?") for device in kinds)
