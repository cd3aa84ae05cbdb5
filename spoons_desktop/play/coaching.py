"""A coached round for a whole table, played through the real rules with a stacked deck.

It uses the fast deck's circle, in which one Keep and one Pass each bring everybody their fourth card.
"""

from collections.abc import Sequence

from spoons_desktop.play.players import Setup
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card, fast_deck
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.options import Help, Options, Terms, Timings

_HOUR = 3_600_000
_TIMINGS = Timings(count_in=3000, fast_deadlock=_HOUR, verdict=_HOUR, verdict_least=_HOUR, close_finish=-1)
_PATIENCE = 7000  # for each step, after which the coach plays for those who have not
_BY_ITSELF = 1200  # when the cards of bots and one-button seats are played
_BETWEEN = 700  # for the cards to arrive, and the ticks to be seen
_FAREWELL = 2500


def _deck(seats: int) -> list[Card]:
    """Each seat has a pair and a stranger in hand, and a card face up."""
    fours = [fast_deck(seats)[4 * seat : 4 * seat + 4] for seat in range(seats)]
    deck: list[Card] = []
    for seat, own in enumerate(fours):
        if seats > 2:
            deck += [*own[:2], fours[(seat + 2) % seats][3], own[2]]
        else:
            deck += [*own[:2], *fours[1 - seat][2:]]
    return deck


class Coaching:
    def __init__(self, setup: Setup) -> None:
        seats = range(len(setup.players))
        helps = [setup.terms.help_of(seat) for seat in seats]
        terms = Terms(len(seats), 0, Options(deck="fast", auto_pass=False), _TIMINGS, practice=True)
        self.setup = Setup(terms.with_help(helps), setup.players)
        self.match = Match(self.setup.terms, [_deck(len(seats))])
        self.people = [seat for seat in seats if not setup.players[seat].is_bot]
        self.done: dict[Button, set[int]] = {button: set() for button in Button}  # the ticks
        self._one_button = {seat for seat in self.people if helps[seat] is Help.ONE_BUTTON}
        # Of two seats, the card that Keep sends away would come straight back: so they pass first.
        first = (Button.KEEP, Button.PASS) if len(seats) > 2 else (Button.PASS, Button.KEEP)
        self._steps = [*first, Button.GRAB]
        self._waiting = set(seats)  # yet to play in this step
        self._began = _TIMINGS.count_in
        self._ended: int | None = None

    @property
    def step(self) -> Button | None:
        """What everyone is asked to press. None during the count-in."""
        return self._steps[0] if self.match.now >= self._began else None

    @property
    def step_done(self) -> bool:
        """Nobody is left to ask."""
        return self.step is not None and not self._waiting & set(self.people)

    @property
    def closing(self) -> bool:
        return self.step is Button.GRAB and self._ended is not None

    @property
    def finished(self) -> bool:
        return self.closing and self._ended is not None and self.match.now >= self._ended + _FAREWELL

    def poll(self, now: int, presses: Sequence[Command]) -> list[ev.Event]:
        events = self.match.advance(now)
        if self._ended is not None and len(self._steps) > 1 and now >= self._ended + _BETWEEN:
            self._steps.pop(0)
            self._began, self._ended, self._waiting = now, None, set(range(self.setup.terms.seats))
        step = self.step
        if step is None or self._ended is not None:
            return events
        playing = {press.seat for press in presses if press.button is step} & self._waiting
        if step is not Button.GRAB and now >= self._began + _BY_ITSELF:
            playing |= self._waiting & self._one_button
        self.done[step] |= playing
        nobody_left = not (self._waiting - playing) & set(self.people)
        if now >= self._began + _PATIENCE or (nobody_left and now >= self._began + _BY_ITSELF):
            playing = set(self._waiting)
        elif step is not Button.GRAB and now >= self._began + _BY_ITSELF:
            playing |= self._waiting - set(self.people)
        self._waiting -= playing
        if not self._waiting:
            self._ended = now
        return events + self.match.judge([Command(seat, step) for seat in playing]) if playing else events
