"""Rounds strung together: letters, eliminations, the moving deal and the winner."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.chance import generator, shuffled
from spoons_desktop.rules.commands import Command
from spoons_desktop.rules.line import NEVER
from spoons_desktop.rules.options import MAX_SEATS, Terms
from spoons_desktop.rules.round import Phase, Round


class Match:
    """Call `advance` with the time, then `judge` with that poll's presses. Both return what happened."""

    def __init__(self, terms: Terms, stacked: Sequence[Sequence[Card]] = ()) -> None:
        """`stacked` gives the decks of the first deals, top card first, in place of shuffled ones."""
        self.terms = terms
        self.now = 0
        self.letters = [0] * terms.seats
        self.fours = [0] * terms.seats
        self.round_number = 1
        self.winner: int | None = None
        self.over = False
        self.due = 0  # when something next happens with nobody pressing
        self.left: set[int] = set()  # seats whose players have gone
        self._joining: dict[int, ev.Join] = {}  # these two wait for the next deal
        self._leaving: set[int] = set()
        self._stacked = stacked
        self._deals = 0
        self._unannounced: ev.Deal | None = self._deal(terms.first_dealer)

    def still_in(self) -> list[int]:
        return [seat for seat in range(self.terms.seats) if not self.is_out(seat) and seat not in self.left]

    def is_out(self, seat: int) -> bool:
        return seat < self.terms.seats and self.letters[seat] >= len(self.terms.options.word)

    def standing(self, seat: int) -> int:
        """Higher is better."""
        return -self.letters[seat]

    @property
    def settled(self) -> bool:
        """The last verdict has fallen: nothing can change who wins."""
        if self.terms.options.first_out and len(self.terms.options.word) in self.letters:
            return True
        return len(self.still_in()) == 1

    @property
    def seats_taken(self) -> int:
        """Counting the new ones that wait for the next deal."""
        return max(self.terms.seats, max(self._joining, default=0) + 1)

    def admit(self, given: ev.Join | ev.Leave) -> bool:
        """Notes a change for the next deal. False if there is no such seat."""
        if isinstance(given, ev.Leave) and given.seat < self.seats_taken:
            self._leaving.add(given.seat)
        elif isinstance(given, ev.Join) and given.seat <= min(self.seats_taken, MAX_SEATS - 1):
            self._joining[given.seat] = given
            self._leaving.discard(given.seat)
        else:
            return False
        return True

    def revise(self, edition: int) -> None:
        self.terms = replace(self.terms, edition=edition)

    def advance(self, t: int) -> list[ev.Event]:
        events: list[ev.Event] = []
        while self.due <= t and self.due != NEVER:
            events += self.tick()
        self.now = max(self.now, t)
        return events

    def tick(self) -> list[ev.Event]:
        """Moves to the time `due` and does one thing that is due then."""
        self.now = self.due
        if self._unannounced:
            deal, self._unannounced = self._unannounced, None
            return self._follow([deal])
        return self._follow(self.round.tick(self.now))

    def judge(self, presses: Iterable[Command]) -> list[ev.Event]:
        if self.over:
            return []
        return self._follow(self.round.judge(self.now, presses)) + self.advance(self.now)

    def restart(self) -> list[ev.Event]:
        """Deals the current round afresh, or goes on to the next if it was decided."""
        return [] if self.over else self._follow(self.round.cut_short(self.now))

    def _follow(self, happened: list[ev.Event]) -> list[ev.Event]:
        events = list(happened)
        for event in happened:
            if isinstance(event, ev.Verdict):
                events += self._give_letter(event.seat)
            elif isinstance(event, ev.Spoon) and event.four:
                self.fours[event.seat] += 1
            elif isinstance(event, ev.Redeal) and self.terms.edition > 1:
                self.fours[:] = self._fours_at_deal
        if self.round.phase is Phase.DONE:
            events += self._move_on()
        self.due = NEVER if self.over else max(self.now, self.round.due)
        return events

    def _give_letter(self, seat: int) -> list[ev.Event]:
        if self.terms.practice:
            return []
        self.letters[seat] += 1
        letter = ev.Letter(self.now, seat, self.terms.options.word[: self.letters[seat]])
        return [letter] if seat in self.still_in() else [letter, ev.Out(self.now, seat)]

    def _move_on(self) -> list[ev.Event]:
        dealer, decided = self.round.line.dealer, self.round.decided_at != NEVER
        if decided and self.terms.practice:
            self.over = True
            return []
        events = [] if self.settled else self._change_seats()
        if self.settled:
            win = self._crown(self.still_in())
            self.over, self.winner = True, win.seat
            return [*events, win]
        self.round_number += decided
        return [*events, self._deal(dealer + decided)]

    def _change_seats(self) -> list[ev.Event]:
        """Newcomers start level with last place. The last player still in cannot leave: they have won."""
        events: list[ev.Event] = []
        level = max(self.letters[seat] for seat in self.still_in())
        for seat, join in sorted(self._joining.items()):
            self.terms = self.terms.joined_by(seat, join.helped)
            self.letters[seat : seat + 1], self.fours[seat : seat + 1] = [level], [0]
            self.left.discard(seat)
            events.append(ev.Sit(self.now, seat, level))
        for seat in sorted(self._leaving):
            if self.still_in() != [seat]:
                self.left.add(seat)
        self._joining.clear()
        self._leaving.clear()
        return events

    def _crown(self, left: list[int]) -> ev.Win:
        if len(left) == 1:
            return ev.Win(self.now, left[0], "last")
        drawn = shuffled(left, generator(self.terms.seed, "tie"))
        best, second = sorted(drawn, key=lambda seat: (self.letters[seat], -self.fours[seat]))[:2]
        if self.letters[best] < self.letters[second]:
            return ev.Win(self.now, best, "letters")
        return ev.Win(self.now, best, "fours" if self.fours[best] > self.fours[second] else "lot")

    def _deal(self, from_seat: int) -> ev.Deal:
        order = sorted(self.still_in(), key=lambda seat: (seat - from_seat) % self.terms.seats)
        deck = self._stacked[self._deals] if self._deals < len(self._stacked) else ()
        self._fours_at_deal = list(self.fours)
        self.round = Round(self.terms, self.now, self._deals, order, deck)
        self._deals += 1
        hands = tuple(self.round.line.dealt.get(seat, ()) for seat in range(self.terms.seats))
        return ev.Deal(self.now, self.round_number, order[0], hands, len(order) - 1)
