"""What a phone says at a banquet while its guest is not playing: when their turn is, and how they stand."""

from collections.abc import Mapping
from typing import NamedTuple

from spoons_desktop.controls.switchboard import View
from spoons_desktop.play.banquet.standings import finalists, standings
from spoons_desktop.play.banquet_state import BanquetState, Entrant


class BanquetRoom(NamedTuple):
    """A banquet, as far as the phones need to know it."""

    state: BanquetState
    devices: int = 0
    under_way: bool = False  # the first heat of the plan is being called or played
    places: Mapping[str, int] | None = None  # at the ceremony, by guest id
    paused: bool = False  # it waits on the title screen for Continue

    def on_phone(self, phone: int) -> Entrant | None:
        return next((guest for guest in self.state.present if guest.phone == phone), None)


class BanquetViews:
    """Keeps each view until the banquet changes, because ranking every guest would slow a race down."""

    def __init__(self) -> None:
        self._room: BanquetRoom | None = None
        self._views: dict[str, View] = {}

    def view(self, room: BanquetRoom, guest_id: str) -> View:
        if room != self._room:
            self._room, self._views = room, _views(room)
        return {"screen": "banquet", **self._views.get(guest_id, {"turn": "listed"})}


def _views(room: BanquetRoom) -> dict[str, View]:
    state = room.state
    chosen = [guest.guest_id for guest in finalists(state, room.devices)]
    best = state.plan[0] if state.final and state.plan else chosen
    rows = sorted(standings(state), key=lambda row: row.guest.gone)
    places = room.places or {row.guest.guest_id: place for place, row in enumerate(rows, 1)}
    views: dict[str, View] = {}
    for guest, score, played in rows:
        view = _turn(room, guest, guest.guest_id in best) | {"final": state.final}
        if (played or room.places) and guest.guest_id in places and not room.paused:
            place = places[guest.guest_id]
            view |= {"place": place, "guests": len(rows), "points": score}
            view |= {"won": place == 1} if room.places else {"heading_for_final": guest.guest_id in best}
        views[guest.guest_id] = view
    return views


def _turn(room: BanquetRoom, guest: Entrant, among_the_best: bool) -> dict[str, object]:
    state = room.state
    if room.paused or room.places:
        return {"turn": "paused" if room.paused else "over"}
    if not (state.plan or state.results):
        return {"turn": "listed"}
    if state.final or not any(map(state.owed, state.guests)):
        return {"turn": "finalist" if among_the_best else "watching"}
    if not state.owed(guest):
        return {"turn": "done"}
    coming = state.plan[room.under_way :]
    ahead = next((number for number, heat in enumerate(coming) if guest.guest_id in heat), None)
    if ahead is None:  # They came after the heats were last planned.
        return {"turn": "listed"}
    number = state.heat + room.under_way + ahead
    return {"turn": "later", "heat_number": number} if ahead else {"turn": "next"}
