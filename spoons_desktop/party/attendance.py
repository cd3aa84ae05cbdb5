"""Notices who has walked away."""

from spoons_desktop.party.guests import Guest

AWAY_AFTER = 20_000


class Attendance:
    """Times are the match's, so a pause makes nobody absent."""

    def __init__(self) -> None:
        self._expected: dict[Guest, int] = {}  # since when
        self._pressed: dict[Guest, int] = {}

    def expect(self, guest: Guest, now: int) -> None:
        self._expected[guest] = now

    def note_press(self, guest: Guest, now: int) -> None:
        self._pressed[guest] = now

    def ever_pressed(self, guest: Guest) -> bool:
        return guest in self._pressed

    def away(self, guest: Guest, dealt_at: int, now: int) -> bool:
        """Has pressed nothing since that deal and for long enough, while somebody else has."""
        last = max(self._expected.get(guest, 0), self._pressed.get(guest, 0))
        company = any(t > dealt_at for other, t in self._pressed.items() if other is not guest)
        return company and last <= dealt_at and now - last >= AWAY_AFTER
