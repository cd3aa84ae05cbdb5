"""The roll call before a banquet's heat: each guest who is up claims their face on some device."""

from dataclasses import replace
from enum import Enum, auto

from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.readiness import BEAT, BEATS
from spoons_desktop.play.banquet import guests as listing
from spoons_desktop.play.banquet.heats import called
from spoons_desktop.play.players import HALF_PAD, PAD
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import Help
from spoons_desktop.series.banquet import Banquet

SKIPS_AFTER = 30_000  # milliseconds, like every time in this file
WARM_UP = Button.PASS, Button.KEEP, Button.GRAB
_WARM_UP_HOLDS = 6000  # the longest that the heat waits for it, once everybody is here
_SECOND_PRESS = 400  # A Grab so soon after the claim was not meant for the warm-up.


class Heard(Enum):
    """What a press did. Each value is the name of its sound."""

    NOTHING = auto()
    MOVED = "move"
    CLAIMED = "join"
    UNDONE = "back"
    LEARNT = "keep"
    READY = "ready"


class HandOver:
    def __init__(self, banquet: Banquet, now: int) -> None:
        self._banquet, self._guests, self._reader = banquet, banquet.guests, banquet.host.reader
        self.up: list[Guest] = []
        self.here: dict[Guest, int] = {}  # when each claimed their seat
        self.markers: dict[Device, Guest] = {}  # the face that each free device points at
        self.warming: dict[Guest, Button] = {}  # the button that each newcomer is asked to try
        self._stood_down: list[str] = []  # the ids of those who were up until a gamepad went
        self._pads: set[Device] = set()  # those that have been pressed
        self._waiting_since: int | None = None
        self._all_here_since: int | None = None
        self._counting_since: int | None = None
        banquet.follow_guests()
        banquet.stand_everybody_up()
        self.call(now)

    @property
    def missing(self) -> list[Guest]:
        return [guest for guest in self.up if guest not in self.here]

    @property
    def without_a_pad(self) -> list[Guest]:
        """Returns those who would be up if a sleeping gamepad woke."""
        banquet, due = self._banquet, self._stood_down
        if banquet.devices.usable >= banquet.saved.devices:
            return []
        if banquet.state.final:  # The gamepad may have gone before the final was called.
            due = [entrant.guest_id for entrant in banquet.finalists_by_right()]
        return [guest for guest in map(self._guests.with_id, due) if guest and guest not in self.up]

    def has_a_phone(self, guest: Guest) -> bool:
        """Whether their own phone is awake. If it is not, they may take a shared device."""
        return guest.device.is_remote and self._reader.connected(guest.device)

    def in_use(self, device: Device) -> bool:
        """Whether the device has a face, or is pointing at one."""
        return device in self.markers or self._guests.at(device) is not None

    def spare_halves(self) -> list[Device]:
        """Returns the left half of each claimed pad that a second guest could still take."""
        pads = [guest.device for guest in self.here if guest.device.control == PAD]
        found = filter(None, map(self._reader.pad_of, pads))
        halves = (Device(HALF_PAD, pad.id) for pad in found if pad.shareable)
        return [half for half in halves if not self.in_use(half)]

    def seconds_left(self, now: int) -> int | None:
        """Returns how long the missing guests still have, or None if nobody is being kept waiting."""
        if self._waiting_since is None or not self.missing:
            return None
        return max(0, -((now - self._waiting_since - SKIPS_AFTER) // 1000))

    def beats_left(self, now: int) -> int | None:
        return None if self._counting_since is None else max(0, BEATS - (now - self._counting_since) // BEAT)

    def call(self, now: int) -> None:
        """Works out who is up, after any change of guests or devices. Those who are here stay up."""
        banquet, state = self._banquet, self._banquet.state
        held = {guest: guest.device for guest in self.here if self._reader.connected(guest.device)}
        if state.plan:
            first = sorted(state.plan[0], key=lambda each: self._guests.with_id(each) not in held)
            banquet.saved.state = replace(state, plan=[first, *state.plan[1:]])
        banquet.plan()
        heat = called(banquet.state)
        if not banquet.state.final:
            heat.sort(key=banquet.state.guests.index)
        banquet.stand_everybody_up()
        before, self.up = self.up, [guest for each in heat if (guest := self._guests.with_id(each.guest_id))]
        for guest, colour in zip(self.up, listing.characters(banquet.state, heat), strict=True):
            guest.colour = colour
            self._guests.seat(guest)
            if guest in held:
                self._guests.assign(guest, held[guest])
        self.here = {guest: at for guest, at in self.here.items() if guest in held and guest in self.up}
        self.warming = {guest: button for guest, button in self.warming.items() if guest in self.here}
        self._seat_bots(now)
        self._pads = set(filter(self._reader.connected, self._pads))
        self._keep_markers_on_the_missing()
        if set(self.up) - set(before):
            self._waiting_since = None

    def follow_devices(self, now: int) -> None:
        """Calls again after a device has come or gone.

        Those for whom none is left get their places back if the gamepad wakes before the heat starts.
        """
        banquet, before = self._banquet, self.up
        banquet.follow_guests()
        state = banquet.state
        if self._stood_down and state.plan:
            first = list(dict.fromkeys([*state.plan[0], *self._stood_down]))
            banquet.saved.state = replace(state, plan=[first, *state.plan[1:]])
        self.call(now)
        short = sum(map(_shares, before)) > banquet.devices.usable
        without = [guest for guest in before if short and guest not in self.up]
        self._stood_down = [each for each in self._stood_down if self._guests.with_id(each) not in self.up]
        self._stood_down += [guest.id for guest in without]

    def press(self, device: Device, button: Button, now: int) -> Heard:
        """A free device's first press only shows its marker, so that trying the buttons claims nobody."""
        if guest := self._guests.at(device):
            return self._own_press(guest, button, now)
        if device.control == PAD and device not in self._pads:
            self._note_pad(device, now)
        if not (free := [guest for guest in self.missing if not self.has_a_phone(guest)]):
            return Heard.NOTHING
        if device not in self.markers:
            marked = self.markers.values()
            self.markers[device] = min(free, key=lambda guest: (guest.device.is_remote, guest in marked))
        elif button is Button.GRAB:
            return self.claim(self.markers[device], device, now)
        elif button is Button.PICK:
            del self.markers[device]
        else:
            step = -1 if button is Button.KEEP else 1
            self.markers[device] = free[(free.index(self.markers[device]) + step) % len(free)]
        return Heard.MOVED

    def claim(self, guest: Guest, device: Device, now: int) -> Heard:
        if (holder := self._guests.at(device)) and holder is not guest:
            self.undo(holder, now)
        if guest.device.phone and guest.device != device:  # Their phone can take the seat back.
            guest.former_phones = (*guest.former_phones, guest.device.phone)
        self._guests.assign(guest, device)
        self._reader.seated(device)
        guest.presence.note_press()
        self.here[guest] = now
        self.markers.pop(device, None)
        self._keep_markers_on_the_missing()
        entrant = self._banquet.state.entrant(guest.id)
        if entrant and not (self._banquet.state.results_of(entrant) or device.is_remote or device.points):
            self.warming[guest] = WARM_UP[-1 if guest.help is Help.ONE_BUTTON else 0]
        return Heard.CLAIMED

    def undo(self, guest: Guest, now: int) -> Heard:
        """Frees the guest's face and their device."""
        device = guest.device
        del self.here[guest]
        self._waiting_since = None
        self.call(now)
        if guest in self.missing and not (device.is_remote or device.points or device.is_bot):
            self.markers[device] = guest
        return Heard.UNDONE

    def skip(self, now: int) -> list[Guest]:
        """Calls others in place of the missing guests, who play later. Returns those who were skipped."""
        banquet, skipped = self._banquet, self.missing
        for guest in skipped:
            if entrant := banquet.state.entrant(guest.id):
                banquet.skip(entrant)
        self._waiting_since = None
        self.call(now)
        return skipped

    def follow(self, now: int) -> None:
        """Runs the clocks. While nobody at all has come, the room may be taking a break, so none runs."""
        called_before = any(entrant.skips for entrant in called(self._banquet.state))
        waiting = called_before or any(not guest.is_bot for guest in self.here)
        self._waiting_since = _since(self._waiting_since, waiting, now)
        self._all_here_since = since = _since(self._all_here_since, bool(self.up) and not self.missing, now)
        hold = SKIPS_AFTER if self.without_a_pad else _WARM_UP_HOLDS if self.warming else 0
        ready = since is not None and now - since >= hold
        self._counting_since = _since(self._counting_since, ready, now)

    def restart_clocks(self) -> None:
        self._waiting_since = self._all_here_since = self._counting_since = None

    def _own_press(self, guest: Guest, button: Button, now: int) -> Heard:
        if guest not in self.here:  # It is their own phone.
            return self.claim(guest, guest.device, now)
        if button is Button.PICK and guest.help is not Help.ONE_BUTTON:
            return self.undo(guest, now)
        if guest not in self.warming:
            return Heard.NOTHING
        if button is Button.GRAB and now - self.here[guest] >= _SECOND_PRESS:
            del self.warming[guest]
            return Heard.READY
        if button is self.warming[guest] is not Button.GRAB:
            self.warming[guest] = WARM_UP[WARM_UP.index(button) + 1]
            return Heard.LEARNT
        return Heard.NOTHING

    def _note_pad(self, pad: Device, now: int) -> None:
        """A pad that is pressed is in somebody's hands, and may make room for one more guest."""
        devices, before = self._banquet.devices, self._banquet.devices.usable
        self._pads.add(pad)
        shared = (guest.device for guest in self.here if _shares(guest))
        devices.note_in_use({*self._pads, *shared})
        if devices.usable != before:
            self.call(now)

    def _seat_bots(self, now: int) -> None:
        """The command line's bots play for the guests for whom no other device is left."""
        bots = self._banquet.saved.bots
        sharing = [guest for guest in self.up if _shares(guest)]
        sharing.sort(key=lambda guest: guest not in self.here)
        for guest, bot in zip(
            sharing[max(0, self._banquet.devices.usable - len(bots)) :], bots, strict=False
        ):
            guest.device = Device(bot)
        self.here |= {guest: now for guest in self.missing if guest.is_bot}

    def _keep_markers_on_the_missing(self) -> None:
        free, markers = [guest for guest in self.missing if not self.has_a_phone(guest)], self.markers
        self.markers = {
            d: guest for d, guest in markers.items() if guest in free and self._reader.connected(d)
        }


def _shares(guest: Guest) -> bool:
    return not (guest.is_bot or guest.device.is_remote)


def _since(since: int | None, holds: bool, now: int) -> int | None:
    """Returns when something began to hold, or None if it does not."""
    return (now if since is None else since) if holds else None
