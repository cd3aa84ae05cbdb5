"""The passing line of one round: hands, queues, the stock and the discard."""

import sys
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card, four_in, matches, strength, weakest
from spoons_desktop.rules.chance import shuffled
from spoons_desktop.rules.options import Terms

NEVER = sys.maxsize
_AWAY_AFTER = 2


@dataclass(slots=True)
class Place:
    """One seat's cards."""

    hand: list[Card]
    next_seat: int | None
    ready_at: int
    face_up: Card | None = None
    face_up_since: int = 0
    queue: deque[tuple[int, Card]] = field(default_factory=deque)  # with the time each arrives
    picked: int | None = None
    nudged: bool = False
    ignored: int = 0  # cards running that passed by themselves
    due: int = NEVER
    best: int = 0  # the strongest that the hand has been in this deal

    @property
    def mark(self) -> int:
        return weakest(self.hand, self.face_up) if self.picked is None else self.picked


class Line:
    def __init__(
        self, terms: Terms, order: Sequence[int], deck: Sequence[Card], rng: Random, go: int
    ) -> None:
        """Deals four cards at a time from the top of `deck`, along `order`, the dealer first."""
        self._timings = terms.timings
        self._options = terms.options
        self._rng = rng
        self._edition = terms.edition
        self.dealer = order[0]
        self.last_keep = self.last_progress = go
        self.dealt = {seat: tuple(deck[4 * i : 4 * i + 4]) for i, seat in enumerate(order)}
        self.stock = deque(deck[4 * len(order) :])
        self.discard: list[Card] = []
        onward = [*order[1:], self.dealer if terms.options.fast else None]
        self.places = {s: Place(list(self.dealt[s]), to, go) for s, to in zip(order, onward, strict=True)}
        for seat, place in self.places.items():
            if terms.options.fast:
                place.face_up, place.face_up_since = place.hand.pop(), go
            place.best = strength(place.hand)
            self._schedule(seat)

    @property
    def due(self) -> int:
        return min([place.due for place in self.places.values()])

    def tick(self, t: int) -> list[ev.Event]:
        """Does one thing that is due at `t`."""
        seat, place = next(item for item in self.places.items() if item[1].due <= t)
        if place.face_up is None:
            return self._turn_up(t, seat)
        if not place.nudged:
            place.nudged = True
            self._schedule(seat)
            return [ev.Nudge(t, seat)]
        place.ignored += 1
        return self.pass_on(t, seat)

    def wake(self, seat: int) -> None:
        """Any press shows that the player is back."""
        if self.places[seat].ignored:
            self.places[seat].ignored = 0
            self._schedule(seat)

    def pass_on(self, t: int, seat: int) -> list[ev.Event]:
        card = self.places[seat].face_up
        if card is None:
            return []
        self._clear(seat, t + self._timings.turn_up)
        return [self._send(t, seat, card, None)]

    def keep(self, t: int, seat: int, slot: int | None = None) -> list[ev.Event]:
        place = self.places[seat]
        card, hand = place.face_up, place.hand
        if card is None or four_in(hand):
            return self.pass_on(t, seat)
        self.last_keep = t
        wait = self._timings.turn_up if matches(hand, card) else self._timings.idle_keep
        if four_in(hand, card):
            slot = weakest(hand, card)  # whatever was picked: Keep never breaks a four
            if self._options.fast:
                hand.append(card)
                self._note_progress(t, place)
                self._clear(seat, t + wait)
                return [ev.Keep(t, seat, card, 3)]
        if slot is None or not 0 <= slot < len(hand):
            slot = place.mark
        given, hand[slot] = hand[slot], card
        self._note_progress(t, place)
        self._clear(seat, t + wait)
        return [ev.Keep(t, seat, card, slot), self._send(t, seat, given, slot)]

    def pick(self, t: int, seat: int) -> list[ev.Event]:
        place = self.places[seat]
        place.picked = (place.mark + 1) % len(place.hand)
        return [ev.Pick(t, seat, place.picked)]

    def _note_progress(self, t: int, place: Place) -> None:
        """A hand can improve only so often, so nobody can hold off the deadlock for ever."""
        if strength(place.hand) > place.best or self._edition == 1:
            place.best, self.last_progress = strength(place.hand), t

    def _turn_up(self, t: int, seat: int) -> list[ev.Event]:
        place = self.places[seat]
        events: list[ev.Event] = []
        if place.queue:
            card = place.queue.popleft()[1]
        else:
            if not self.stock:
                self.stock, self.discard = deque(shuffled(self.discard, self._rng)), []
                events.append(ev.Reshuffle(t))
            card = self.stock.popleft()
        place.face_up, place.face_up_since = card, t
        self._schedule(seat)
        return [*events, ev.Pickup(t, seat, card)]

    def _clear(self, seat: int, ready_at: int) -> None:
        place = self.places[seat]
        place.face_up, place.picked, place.nudged, place.ready_at = None, None, False, ready_at
        self._schedule(seat)

    def _send(self, t: int, seat: int, card: Card, slot: int | None) -> ev.Pass:
        to = self.places[seat].next_seat
        arrives = t + self._timings.travel
        if to is not None:
            self.places[to].queue.append((arrives, card))
        else:
            if not self.stock and not self.discard:
                dealer = self.places[self.dealer]
                dealer.ready_at = max(dealer.ready_at, arrives)
            self.discard.append(card)
        self._schedule(self.dealer if to is None else to)
        return ev.Pass(t, seat, card, slot, to)

    def _schedule(self, seat: int) -> None:
        place, timings = self.places[seat], self._timings
        place.due = NEVER
        if place.face_up is None:
            if place.queue:
                place.due = max(place.ready_at, place.queue[0][0])
            elif seat == self.dealer and (self.stock or self.discard):
                place.due = place.ready_at
        elif self._options.auto_pass:
            away = place.ignored >= _AWAY_AFTER
            nudge, leave = (0, timings.away_pass) if away else (timings.nudge, timings.auto_pass)
            place.due = place.face_up_since + (leave if place.nudged else nudge)
