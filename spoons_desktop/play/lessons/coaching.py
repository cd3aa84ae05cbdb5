"""A coached round for a whole table, played through the real rules with served cards.

Everybody passes a card and keeps one. One guest then has four and grabs, and the others grab without.
If the four went to a lone player or a one-button seat, a second deal gives it to somebody else.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from spoons_desktop.play.players import COLOURS, Player, Setup
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import ACE, FULL_DECK, SUITS, Card, matches
from spoons_desktop.rules.commands import BUTTONS, Button, Command
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.options import MIN_SEATS, Help, Options, Terms, Timings
from spoons_desktop.rules.round import Phase

_NEVER = 3_600_000_000  # milliseconds, like every time in this file
_TIMINGS = Timings(
    **dict.fromkeys(("count_in", "party_count_in"), 4500),  # long enough to read the goal aloud
    **dict.fromkeys(("turn_up", "idle_keep", "party_idle_keep", "deadlock", "cue_grows"), _NEVER),
    **dict.fromkeys(("verdict", "party_verdict", "verdict_least"), _NEVER),
    **dict.fromkeys(("close_finish", "party_close_finish"), -1),
)
_SLOW = 4000  # after this long, the coach speaks to those who have not pressed
_PATIENCE, _WITH_NOBODY_THERE = 20_000, 60_000  # after this long, it goes on without them
_BY_ITSELF = 1200  # after this long, the cards that nobody is asked for are played
_BOTS_APART = 220  # between two bots' grabs
# A pause between beats, and the times to read a remark and the score.
_BETWEEN, _REMARK, _SCORE_READ = 800, 2200, 6500
_RANKS = ACE - 1


class Beat(StrEnum):
    """The stages of the coached round. A duel has the last four in place of the scramble."""

    PASS = "pass"
    KEEP = "keep"
    FOUR = "four"
    SCRAMBLE = "scramble"
    SCORE = "score"
    FEINT = "feint"
    CATCH = "catch"
    WAIT = "wait"
    PULL = "pull"


class Remark(NamedTuple):
    key: str  # the end of a "coached." key
    seats: tuple[int, ...] = ()  # who is addressed; empty for everybody


def _card(rank: int, copy: int) -> Card:
    return Card(ACE - rank % _RANKS, SUITS[copy])


def _deck(seats: int, second: bool) -> list[Card]:
    """Returns a deck that deals everyone a pair, or three of a kind at the `second` deal.

    The odd cards match neither each other, nor their hand, nor the card that their seat is asked to pass.
    They are of ranks that nobody collects, and then from a second pack, as at any big table.
    """
    spare = [_card(rank, copy) for copy in range(len(SUITS)) for rank in range(seats, _RANKS)]
    spare += FULL_DECK
    hands = []
    for seat in range(seats):
        hand = [_card(seat, copy) for copy in range(3 if second else 2)]
        passed = _card((seat + 1) % seats, 2)
        while len(hand) < 4:
            hand.append(next(card for card in spare if not matches([*hand, passed], card)))
            spare.remove(hand[-1])
        hands.append(hand)
    if second:
        hands.append(hands.pop(0))  # the next seat deals
    return [*(card for hand in hands for card in hand), *FULL_DECK[:20]]


def warm_up(setup: Setup) -> Setup:
    """Returns the coming match's table without its house rules, twists or tricks."""
    terms, players, house = setup.terms, setup.players, setup.terms.options
    word = house.word if len(house.word) > 2 else Options().word  # so that nobody goes out
    options = Options(word, auto_pass=False, mode=house.mode, twists=())
    options = replace(options, cards=house.cards, room=house.room, rounds=house.rounds)
    coached = Terms(terms.seats, terms.seed, options, _TIMINGS, teams=terms.teams, stacked=True)
    return Setup(replace(coached, helped=terms.helped, strengths=terms.strengths), players)


class Coaching:
    def __init__(self, setup: Setup, learnt: Mapping[Button, Collection[int]] | None, stand_in: str) -> None:
        """`learnt` holds the seats that pressed each button before a restart. They are not asked again."""
        self.setup = self._table(setup, stand_in)
        terms = self.setup.terms
        self._seats = range(terms.seats)
        self.match = Match(terms, [_deck(terms.seats, second) for second in (False, True)])
        self.people = [seat for seat in self._seats if not self.setup.players[seat].is_bot]
        # The seats that have pressed each button.
        self.done = {button: set((learnt or {}).get(button, ())) for button in BUTTONS}
        self.absent: set[int] = set()  # these seats are not waited for until they press something
        self.beat = Beat.PASS
        self.wrong_at = -_NEVER
        self._closing_lasts = _SCORE_READ
        self._one_button = {seat for seat in self.people if terms.help_of(seat) is Help.ONE_BUTTON}
        self._needs_second_deal = len(self.people) == 1
        self._openers: list[int] = []  # who had the four in the first deal
        self._heard: list[int] = []  # seats that have pressed; the latest to press correctly is last
        self._remark: tuple[Remark, int] = Remark(""), -_NEVER
        self._begin(Beat.PASS, self.match.round.go_at)

    @property
    def step(self) -> Button | None:
        """The button that the coach is asking for, or None during the count-in."""
        buttons = {Beat.PASS: Button.PASS, Beat.KEEP: Button.KEEP}
        return buttons.get(self.beat, Button.GRAB) if self.match.now >= self._began else None

    @property
    def asked(self) -> list[int]:
        """The people who have yet to press that button."""
        step = self.step
        if step is None or self.closing:
            return []
        excused = set() if step is Button.GRAB else set(self.done[step])
        if step is Button.PASS:
            excused |= self._one_button
        return [seat for seat in self.people if seat in self._waiting - excused - self.absent]

    @property
    def stuck(self) -> list[int]:
        """The people who have been asked for a while, and have still not pressed."""
        return self.asked if self.match.now >= self._began + _SLOW else []

    @property
    def closing(self) -> bool:
        return self.beat is Beat.SCORE

    @property
    def finished(self) -> bool:
        read = self.match.now >= self._began + self._closing_lasts
        return self.closing and not self._needs_second_deal and read

    @property
    def remark(self) -> Remark:
        now, asked, (aside, said) = self.match.now, tuple(self.asked), self._remark
        if self.step is None:
            return Remark("goal" if self.beat is Beat.PASS else "watch")
        if self.closing:
            return Remark("score" if self.match.round_number == 1 else "done")
        if now < said + _REMARK and self._still_holds(aside, said):
            return aside
        if self.beat is Beat.FOUR:
            return Remark("four", asked) if asked else Remark("watch")
        if not asked and self.beat is not Beat.SCRAMBLE:
            return Remark("good" if set(self.people) - self._one_button - self.absent else "by_itself")
        slow = now >= self._began + _SLOW and len(asked) < len(self.people)
        return Remark(f"slow.{self.beat}" if slow and asked else self.beat, asked)

    def _still_holds(self, aside: Remark, said: int) -> bool:
        if aside.key == "wrong":
            return said >= self._began and aside.seats[0] in self.asked
        if aside.key == "wait":
            return aside.seats[0] not in self.asked
        return self.absent.issuperset(aside.seats)

    def prolong_closing(self, lasts: int) -> None:
        """Keeps the score on show for at least this long."""
        self._closing_lasts = max(_SCORE_READ, lasts)

    def go_on_without(self, seats: Collection[int]) -> None:
        """Stops waiting for these seats, and says so."""
        if newly_absent := sorted(set(seats) - self.absent):
            self.absent.update(newly_absent)
            self._remark = Remark("without", tuple(newly_absent)), self.match.now

    def poll(self, now: int, presses: Sequence[Command]) -> list[ev.Event]:
        events = self.match.advance(now)
        presses = [self._as_meant(press) for press in presses]
        for press in presses:
            self.absent.discard(press.seat)
            if press.seat not in self._heard:
                self._heard.append(press.seat)
        if self.closing:
            late = [press for press in presses if press.button is Button.GRAB]
            self.done[Button.GRAB] |= {press.seat for press in late}
            events += self.match.judge(late) if late else []
            if self._needs_second_deal and now >= self._began + self._closing_lasts:
                self._openers = self.match.round.scramble.openers
                events += self.match.restart()
                self._needs_second_deal = False
                self._begin(Beat.FOUR, self.match.round.go_at)
        elif self.match.round.phase is Phase.VERDICT:
            self._begin(Beat.SCORE, now)
        elif self._next_beat_at is not None and now >= self._next_beat_at:
            self._begin(self._after(self.beat)[0] or self.beat, now)
        elif step := self.step:
            events += self._play(now, step, presses)
        return events

    def button_for(self, seat: int, step: Button) -> Button:
        """Returns the button with which the seat does this step. A one-button seat keeps with Grab."""
        return Button.GRAB if seat in self._one_button else step

    def _table(self, setup: Setup, stand_in: str) -> Setup:
        """Two cannot scramble, so a bot joins them."""
        if len(setup.players) == MIN_SEATS:
            colour = max(set(range(COLOURS)) - {player.colour for player in setup.players})
            terms = setup.terms.joined_by(MIN_SEATS, Help.NONE, 0)
            setup = Setup(terms, (*setup.players, Player(stand_in, colour, "bot")))
        return warm_up(setup)

    def _after(self, beat: Beat) -> tuple[Beat | None, int]:
        """Returns the next beat and the pause before it. There is none if the rules end this one."""
        following = {Beat.PASS: Beat.KEEP, Beat.KEEP: Beat.FOUR, Beat.FOUR: Beat.SCRAMBLE}
        return following.get(beat), 0 if beat is Beat.FOUR else _BETWEEN

    def _waited(self, now: int) -> int:
        return now - self._began

    def _as_meant(self, press: Command) -> Command:
        keeps = self.beat is Beat.KEEP and press.button is self.button_for(press.seat, Button.KEEP)
        return replace(press, button=Button.KEEP) if keeps else press

    def _begin(self, beat: Beat, at: int) -> None:
        self.beat, self._began, line = beat, at, self.match.round.line
        self._next_beat_at: int | None = None
        self._played_at = at
        self._waiting = set(self._seats) - set(self.match.round.scramble.holders)
        for seat in self._seats if beat in (Beat.FOUR, Beat.FEINT) else ():
            line.serve(_NEVER, seat, FULL_DECK[0])  # otherwise some seats would draw from the stock
        if beat is Beat.FOUR:
            holder = self._choose_four_holder()
            self._waiting = {holder}
            self._needs_second_deal |= holder in self._one_button and self.match.round_number == 1
            line.serve(at if holder in self.people else at + _BETWEEN, holder, _card(holder, 3))
        elif beat in (Beat.PASS, Beat.KEEP):  # each seat passes the card that the next one needs
            for seat in self._seats:
                needed_by = (seat + 1) % len(self._seats) if beat is Beat.PASS else seat
                line.serve(at, seat, _card(needed_by, 2))
        self.match.due = min(self.match.due, max(at, self.match.round.due))

    def _choose_four_holder(self) -> int:
        """Returns the seat that gets the four: the slowest learner, who would otherwise miss the spoons."""
        bots = [seat for seat in self._seats if seat not in self.people]
        if self.match.round_number > 1:
            return next(iter(bots or [seat for seat in self.people if seat not in self._openers]))
        here = [seat for seat in (*self._heard, *sorted(self._one_button)) if seat not in self.absent]
        return (here or self.people or bots)[-1]

    def _play(self, now: int, step: Button, presses: Sequence[Command]) -> list[ev.Event]:
        asked = self.asked
        playing = {press.seat for press in presses if press.button is step and press.seat in self._waiting}
        # The player who is dealt a fourth card may keep it before grabbing. That is no mistake.
        may_keep = asked if self.beat is Beat.FOUR else ()
        keeping = [press for press in presses if press.button is Button.KEEP and press.seat in may_keep]
        self.done[step] |= playing
        self._heard.sort(key=playing.__contains__)
        for seat in {press.seat for press in presses if press not in keeping} - playing:
            if now >= self._remark[1] + _REMARK + _BETWEEN and (seat in asked or seat in self._one_button):
                self._remark = Remark("wrong" if seat in asked else "wait", (seat,)), now
                self.wrong_at = now
        patience = _PATIENCE if set(self._heard) - set(asked) else _WITH_NOBODY_THERE
        if asked and self._waited(now) >= patience:
            self.go_on_without(asked)
        playing |= self._playing_by_themselves(now, step)
        self._waiting -= playing
        if playing:
            self._played_at = now
        following, pause = self._after(self.beat)
        if following and not self._waiting and self._next_beat_at is None:
            self._next_beat_at = now + pause
        played = [*keeping, *(Command(seat, step) for seat in playing)]
        return self.match.judge(played) if played else []

    def _playing_by_themselves(self, now: int, step: Button) -> set[int]:
        """Returns the seats that play without a press now. None takes a spoon before the people have."""
        others = self._waiting - set(self.asked)
        if step is not Button.GRAB:
            return others if now >= self._began + _BY_ITSELF else set()
        if self.beat is Beat.FOUR:
            return others if now >= self._began + _BY_ITSELF + _REMARK else set()
        due = others and not self.asked and now >= self._played_at + _BOTS_APART
        if due and self.match.round.scramble.left:
            return {min(others, key=lambda seat: (seat not in self.people, seat))}
        return set()
