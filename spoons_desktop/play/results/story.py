"""Turns a match's events into results: how each round ended, each seat's figures, and the places."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from math import inf

from spoons_desktop.play.players import BOTS, Setup
from spoons_desktop.play.results import duels
from spoons_desktop.play.results.feuds import Hit, hits_between
from spoons_desktop.play.results.figures import Figures
from spoons_desktop.play.results.standings import Standings
from spoons_desktop.play.roster import CHANGES, Roster
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.commands import GRABS
from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import Help
from spoons_desktop.rules.tricks.events import Pinch, Trick
from spoons_desktop.rules.tricks.feuds import Feuds
from spoons_desktop.rules.twists.swap import Bell

_STILL_SMARTS = 6000  # milliseconds before the scramble, within which a hit may have cost the round


@dataclass(frozen=True, slots=True)
class Grab:
    seat: int
    after: int  # milliseconds after the first spoon, less any head start, and never negative
    lot: bool  # another grab came in the same poll, so their order was drawn by lot


@dataclass(slots=True)
class Finish:
    """How one round ended. Times are in milliseconds on the match's clock."""

    go: int = 0  # when the count-in ended
    began: int = 0  # when the scramble began
    decided: int = 0  # when the verdict came
    four: tuple[Card, ...] = ()
    grabs: list[Grab] = field(default_factory=list)  # those who hold a spoon; the first had the four
    loser: int | None = None
    late: Grab | None = None  # the loser's press, if there was one
    margin: int | None = None  # by how much that press missed the last spoon
    locked: set[int] = field(default_factory=set)  # seats that went for a spoon while they were locked
    fumbled: bool = False  # a fumble lost the round, under the strict rule
    letters: str = ""  # all that the loser now has
    losers: list[int] = field(default_factory=list)  # `loser`, who came closest, and any others
    gains: list[int] = field(default_factory=list)  # points won, by seat
    leads: dict[int, int] = field(default_factory=dict)  # head starts, by seat
    twist: str = ""
    playoff: tuple[int, ...] = ()  # the tied seats
    redealt: bool = False  # the deal before this one was void
    bell: int | None = None  # when the bell last rang
    no_show: bool = False  # the loser joined late and never pressed anything
    before: Standings = field(default_factory=Standings)  # at the deal
    after: Standings = field(default_factory=Standings)  # with this round's points, once it has any
    sneakers: list[int] = field(default_factory=list)  # seats that sneaked the first spoon
    got_away: bool = False  # nobody caught the sneak
    pictures: bool = False  # the round used picture cards
    stolen: bool = False  # the ants began the scramble, so nobody's four did
    openers: set[int] = field(default_factory=set)  # seats whose four began the scramble
    stood_in: set[int] = field(default_factory=set)  # seats whose spoon a minding bot took
    fumblers: list[int] = field(default_factory=list)  # a seat is listed once for each separate fumble
    duel: duels.DuelFinish | None = None  # from a duel's first reach or feint
    tricks: list[Trick | Pinch] = field(default_factory=list)  # all that landed, and what pinches took
    hits: list[Hit] = field(default_factory=list)  # the tricks that landed, except a minding bot's

    @property
    def feud(self) -> Hit | None:
        """The last trick that hit the round's loser, if it came shortly before the scramble."""
        lately = (hit for hit in self.hits[::-1] if 0 <= self.began - hit.t <= _STILL_SMARTS)
        return None if self.no_show else next((hit for hit in lately if hit.target == self.loser), None)

    @property
    def has_begun(self) -> bool:
        """Whether a spoon has gone, or two players are tugging at it."""
        return bool(self.grabs or self.stolen or (self.duel and self.duel.catch))

    @property
    def tug(self) -> ev.Tug | None:
        return self.duel.tug if self.duel else None

    @property
    def dead_heat(self) -> bool:
        return self.late is not None and self.late.lot


class Story:
    """Follows a match's events, live or from a record, and keeps its results so far."""

    def __init__(self, setup: Setup, events: Iterable[ev.Event] = ()) -> None:
        self._terms, self._first_setup = setup.terms, setup
        self.scoring = mode_of(setup.terms.options).scoring
        self.roster = Roster(setup)
        self.figures = [Figures(points=[points]) for points in setup.terms.first_points()]
        self.finishes: list[Finish] = []
        self.current = Finish()
        self.win: ev.Win | None = None
        self.cup_scores: tuple[int, ...] = ()  # by seat, once this course is over
        self.carried: tuple[int, ...] = ()  # the cup's scores before this course, once it is over
        self.champion: ev.Champion | None = None
        self.in_dishes = False  # whether `score` gives the cup's dishes, as it does after `of_the_cup`
        self.redeals = 0
        self.have_fumbled: set[int] = set()  # unlike the figures, this has void rounds and no feints
        self._timed = True  # no pause has interrupted this scramble
        self._counted: dict[int, int] = {}  # Grab.after by seat, but a head start can take it below zero
        self._ages: dict[int, int] = {}  # how long ago each phone's grab in the last poll was made
        self._touched: dict[int, int] = {}  # when each seat touched its spoon
        self._dealt: list[int] = []  # the seats in this round
        self._at_deal: list[Figures] = []  # restored if the round is void
        self._withdrawn: set[int] = set()  # seats that joined late and never played
        self._pressed: set[int] = set()  # seats on which a person has pressed something
        self._void = False  # the last deal was void
        self._feuds = Feuds.carried(setup.terms.cup.hit_by if setup.terms.cup else ())
        self._update_standings()
        self.follow(events)

    @property
    def setup(self) -> Setup:
        """The table as it now stands, after any joins and changes of name."""
        return replace(self._first_setup, terms=self._terms, players=tuple(self.roster.players))

    @property
    def feud_is_news(self) -> bool:
        """Whether the latest verdict has a feud, and the one before it had none between the same two."""
        hits = (finish.feud for finish in self.finishes[-2:-1])
        old = [{hit.seat, hit.target} for hit in hits if hit]
        return (hit := self.current.feud) is not None and {hit.seat, hit.target} not in old

    @property
    def verdict_number(self) -> int:
        """The latest verdict's number. It counts on from earlier matches or, failing that, the seed."""
        before = self._first_setup.verdicts_before
        return (self._terms.seed if before is None else before) + len(self.finishes)

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.win.seat, *self.win.allies) if self.win else ()

    @property
    def champions(self) -> tuple[int, ...]:
        """The seats that won the cup or the banquet, if this match decided one."""
        if (banquet := self._first_setup.banquet) and banquet.final:
            return self.winners
        return (self.champion.seat, *self.champion.allies) if self.champion else ()

    def of_the_cup(self) -> "Story":
        """Returns this finished course with the cup's dishes as its points and the champion as winner."""
        cup, won = copy(self), self.champion
        cup.figures = [
            replace(each, points=[score]) for each, score in zip(self.figures, self.cup_scores, strict=True)
        ]
        cup.in_dishes = True
        cup.win = ev.Win(won.t, won.seat, won.by, won.allies) if won else None
        return cup

    def as_the_table_shows_it(self) -> "Story":
        """Returns the story whose scores are on the table: the cup's in its play-off, or else this one."""
        return self.of_the_cup() if self.current.before.in_dishes else self

    def person_played(self, seat: int) -> bool:
        """Whether the person in this seat pressed anything in this match."""
        return seat in self._pressed

    def counts_for(self, seat: int) -> bool:
        """Whether the match counts for this player, who must stay and play half of it themselves."""
        return not self.quit(seat) and self.figures[seat].played >= self.figures[seat].minded

    def won_in_person(self, seat: int) -> bool:
        return seat in self.winners and self.person_played(seat)

    def score(self, seat: int) -> int:
        """Returns the seat's points or its number of letters, whichever the mode uses."""
        figures = self.figures[seat]
        return figures.points[-1] if self.scoring is Scoring.POINTS else figures.letters[-1]

    def standings(self) -> Standings:
        seats = range(len(self.figures))
        points = tuple(figures.points[-1] for figures in self.figures)
        return Standings(points, tuple(seat for seat in seats if not self.quit(seat)), self._terms.teams)

    def team_means(self) -> dict[int, float]:
        """Returns the mean points of each team that still has a member."""
        return self.standings().team_means()

    def quit(self, seat: int) -> bool:
        """Whether the player left before they were out or had won."""
        return self.roster.has_left(seat) and self.figures[seat].out_in is None and seat not in self.winners

    def climb(self, seat: int) -> int:
        """Returns the places that a seat gained on points since its lowest, among those who stayed."""
        stayed = [figures for other, figures in enumerate(self.figures) if not self.quit(other)]
        own = self.figures[seat]
        ahead = [
            sum(other.first_round <= number and other.points[number] > own.points[number] for other in stayed)
            for number in range(own.first_round, len(own.points))
        ]
        return max(ahead) - ahead[-1] if ahead and not self.quit(seat) else 0

    def ranking(self) -> list[int]:
        """Returns the seats, best first. A shared place is ordered by points, then by fours."""
        merits, teams = self._merits(), self._terms.teams

        def standing(seat: int) -> tuple[object, ...]:
            figures, named = self.figures[seat], self.win is not None and self.win.seat == seat
            return merits[seat], teams and teams[seat], not named, -figures.points[-1], -figures.fours

        return sorted(range(len(self.figures)), key=standing)

    def places(self) -> dict[int, int]:
        """Returns each seat's place, best first. A team shares a place, and so do equal scores: 1, 2, 2, 4.

        Somebody who left without playing a round has no place.
        """
        merits, teams = self._merits(), self._terms.teams
        placed = [seat for seat in self.ranking() if self._took_part(seat)]
        sides = {(teams[seat] if teams else seat, merits[seat]) for seat in placed}
        return {seat: 1 + sum(merit < merits[seat] for _, merit in sides) for seat in placed}

    def _took_part(self, seat: int) -> bool:
        figures = self.figures[seat]
        rounds = figures.played + (figures.minded if figures.first_round == 1 else 0)
        return not self.quit(seat) or (rounds > 0 and seat not in self._withdrawn)

    def _merits(self) -> list[tuple[float, ...]]:
        """Returns a sort key for each seat. The lowest is the best."""
        means, merits = self.team_means(), list[tuple[float, ...]]()
        for seat, figures in enumerate(self.figures):
            points = means.get(self._terms.teams[seat], 0) if means else figures.points[-1]
            lasted = figures.out_in or len(self.finishes) + 1
            if seat in self.winners:
                merits.append((0,))
            else:
                merits.append((2,) if self.quit(seat) else (1, -lasted, -points, figures.letters[-1]))
        return merits

    def _update_standings(self) -> None:
        finish, now = self.current, self.standings()
        if self.cup_scores and (finish.loser is None or finish.playoff):  # a play-off is for the cup
            now = replace(now, points=self.cup_scores, in_dishes=True)
        at_deal = tuple(total - gain for total, gain in zip_longest(now.points, finish.gains, fillvalue=0))
        finish.before, finish.after = replace(now, points=at_deal), now

    def follow(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            if isinstance(event, CHANGES):
                if isinstance(event, ev.Sit):
                    self._sit(event)
                elif isinstance(event, ev.NoShow):
                    self.current.no_show |= event.seat == self.current.loser
                    if event.withdrawn:
                        self._withdrawn.add(event.seat)
                self.roster.follow(event)
                if isinstance(event, ev.Leave | ev.NoShow):
                    self._update_standings()
            elif isinstance(event, ev.SeatEvent):
                self._follow_seat(event, self._presser(event.seat))
            elif isinstance(event, ev.Poll):
                self._poll(event)
            elif isinstance(event, ev.Deal):
                self._deal(event)
            elif isinstance(event, ev.Go):
                self.current.go = event.t
            elif isinstance(event, Bell):
                self.current.bell = event.t
            elif isinstance(event, ev.Steal):
                self.current.began, self.current.stolen, self.current.duel = event.t, True, None
                self._timed = True
            elif isinstance(event, ev.Course):
                self.cup_scores, self.carried = event.scores, event.before
            elif isinstance(event, ev.Twist):
                self.current.twist = event.name
            elif isinstance(event, ev.Playoff):
                self.current.playoff = event.seats
            elif isinstance(event, ev.Score):
                self._score(event)
                self._update_standings()
            elif isinstance(event, ev.Redeal):
                self.redeals, self._void = self.redeals + 1, True
                self.figures[: len(self._at_deal)] = self._at_deal  # a void round counts for nothing
            elif isinstance(event, ev.Pause) and (self.current.has_begun or self.current.duel):
                self._timed = False  # a press after the count-in can be timed to its beat

    def _deal(self, event: ev.Deal) -> None:
        twist = self.current.twist if self.current.loser is None else ""  # a void round keeps its twist
        leads = dict.fromkeys(self._terms.helped, self._terms.timings.helped_lead)
        self.current = Finish(
            leads=leads, twist=twist, redealt=self._void, pictures=self._terms.options.pictures
        )
        self._timed, self._void, self._counted = True, False, {}
        self._update_standings()
        self._dealt = [seat for seat, hand in enumerate(event.hands) if hand]
        self._at_deal = [
            replace(f, reactions=list(f.reactions), victims=list(f.victims)) for f in self.figures
        ]

    def _poll(self, event: ev.Poll) -> None:
        self._ages, controls = dict(event.ago), self.roster.controls
        for press in event.presses:
            if press.seat >= len(controls) or controls[press.seat] in BOTS:
                continue
            # The cards of a one-button seat play themselves.
            if press.button in GRABS or self._terms.help_of(press.seat) is not Help.ONE_BUTTON:
                self._pressed.add(press.seat)

    def _sit(self, event: ev.Sit) -> None:
        seat, rounds = event.seat, len(self.finishes)
        join, start = self.roster.joining[seat], [event.standing] * (rounds + 1)
        zeros = [0] * len(start)
        letters, points = (zeros, start) if self.scoring is Scoring.POINTS else (start, zeros)
        self.figures[seat : seat + 1] = [Figures(letters, points, first_round=rounds + 1)]
        for seats in (self._withdrawn, self._pressed, self.have_fumbled):
            seats.discard(seat)
        self._feuds.forget(seat)
        for figures in (*self.figures, *self._at_deal):
            figures.victims = [victim for victim in figures.victims if victim != seat]
        self._terms = self._terms.joined_by(seat, join.help, join.team)

    def _score(self, event: ev.Score) -> None:
        self.current.gains = []
        for seat, (figures, total) in enumerate(zip(self.figures, event.points, strict=True)):
            self.current.gains.append(gain := total - figures.points[-1])
            figures.points[-1] = total
            self._holder(seat).scored += gain
            self._holder(seat).twist_points += gain if self.current.twist else 0

    def _presser(self, seat: int) -> Figures:
        """Returns the figures that count the seat's presses. A minding bot's are thrown away."""
        return Figures() if self.roster.minded(seat) else self.figures[seat]

    def _holder(self, seat: int) -> Figures:
        """Returns the figures that count what the seat's spoon earns. A minding bot's are thrown away."""
        return Figures() if seat in self.current.stood_in else self.figures[seat]

    def _follow_seat(self, event: ev.SeatEvent, figures: Figures) -> None:
        finish = self.current
        if isinstance(event, duels.EVENTS):
            self._follow_duel(event, figures)
        match event:
            case ev.Pass() | ev.Keep() if self._terms.help_of(event.seat) is Help.ONE_BUTTON:
                pass  # the cards played themselves
            case ev.Pass():
                figures.passes += 1
            case ev.Keep():
                figures.keeps += 1
            case ev.Spoon() if finish.duel:
                self._duel_spoon(event, figures, finish.duel)
            case ev.Spoon():
                self._spoon(event, figures)
            case ev.Late() if finish.late is None and finish.duel:
                self._react_to_reach(event, figures, finish.duel)
                self._lost_by(Grab(event.seat, event.by, False), event.by)
            case ev.Late() if finish.late is None:
                self._react(event, figures)
                self._lost_by(Grab(event.seat, finish.grabs[-1].after + event.by, event.lot), event.by)
            case ev.Fumble(again=False):
                figures.fumbles += 1
                finish.fumblers.append(event.seat)
                feinted = finish.duel is not None and finish.duel.snapped.get(event.seat) == event.t
                if not (self.roster.minded(event.seat) or feinted):
                    self.have_fumbled.add(event.seat)
            case ev.Fumble() | ev.Lock() if finish.grabs or finish.stolen:
                finish.locked.add(event.seat)
            case ev.Lead():
                finish.leads[event.seat] = event.ms
            case ev.Sneak():
                finish.sneakers.append(event.seat)
                finish.got_away = event.got_away
                self._holder(event.seat).sneaks += 1
                self._holder(event.seat).got_away += event.got_away
            case Pinch():
                finish.tricks.append(event)
            case Trick():
                finish.tricks.append(event)
                self._trick(event, figures)
            case ev.Tug():
                figures.tugs += 1
            case ev.Bang():
                figures.bangs += 1
            case ev.Rattle():
                figures.rattles += 1
            case ev.Verdict():
                self._verdict(event)
            case ev.Letter():
                finish.letters = event.letters
                self.figures[event.seat].letters[-1] = len(event.letters)
            case ev.Out():
                self.figures[event.seat].out_in = len(self.finishes)
            case ev.Champion():
                self.champion = event
            case ev.Win():
                self.win = event

    def _spoon(self, event: ev.Spoon, figures: Figures) -> None:
        finish = self.current
        if not (finish.grabs or finish.stolen):
            finish.began, finish.four = event.t, event.four
        if self.roster.minded(event.seat):
            finish.stood_in.add(event.seat)
        figures.fours += bool(event.four)
        self._react(event, figures)
        self._touched[event.seat] = touched = event.t - self._ages.get(event.seat, 0)
        after, racers = touched - finish.began, bool(self._counted) or finish.stolen
        # Those whose four opened the scramble are not in the race.
        if not event.four or (after > 0 and (racers or event.taken_from is None)):
            self._counted[event.seat] = after = after - finish.leads.get(event.seat, 0)
        in_time = after <= 0 and self._terms.help_of(event.seat) is Help.ONE_BUTTON
        if event.four and (in_time or event.seat not in self._counted):
            finish.openers.add(event.seat)
            if finish.stolen:  # the spoon was touched before the ants got there
                finish.four, finish.stolen = event.four, False
        finish.grabs.append(Grab(event.seat, max(0, after), event.lot))
        finish.grabs.sort(key=lambda grab: self._counted.get(grab.seat, -inf))
        if event.taken_from is not None:
            beaten = next(grab for grab in finish.grabs if grab.seat == event.taken_from)
            finish.grabs.remove(beaten)
            margin = beaten.after - self._counted.get(finish.grabs[-1].seat, 0)
            if beaten.seat not in self._counted:  # one four beat another
                finish.four, margin = event.four, self._touched[beaten.seat] - touched
                beaten = replace(beaten, after=max(0, margin))
            self._lost_by(Grab(beaten.seat, beaten.after, event.tossed), 0 if event.tossed else margin)

    def _trick(self, event: Trick, figures: Figures) -> None:
        seat, target, hit_by = event.seat, event.target, self._feuds.hit_by
        figures.victims.append(target)
        figures.pies += event.name == "pie"
        self._presser(target).times_hit += 1
        if not self.roster.minded(seat):
            revenge, number = hit_by.get(seat) == target, hits_between(self.figures, seat, target)
            self.current.hits.append(Hit(event.t, seat, event.name, target, revenge, number))
        hit_by[target] = seat

    def _follow_duel(self, event: ev.SeatEvent, figures: Figures) -> None:
        finish = self.current
        finish.duel = duel = finish.duel or duels.DuelFinish()
        duel.follow(event)
        if isinstance(event, ev.Reach):
            self._timed = True
        if isinstance(event, ev.Catch) and not event.has_four:
            self._react_to_reach(event, figures, duel)
        if isinstance(event, ev.Pull) and finish.grabs:
            self._time_the_tug(duel)

    def _react_to_reach(self, event: ev.SeatEvent, figures: Figures, duel: duels.DuelFinish) -> None:
        """A catch is a reaction, as in a scramble. A pull is not, since both players wait for it."""
        reach = next(reach for seat, reach in duel.reaches.items() if seat != event.seat)
        if self._timed and (reaction := event.t - self._ages.get(event.seat, 0) - reach.t) > 0:
            figures.reactions.append(reaction)

    def _duel_spoon(self, event: ev.Spoon, figures: Figures, duel: duels.DuelFinish) -> None:
        finish = self.current
        finish.began, finish.four = duel.note_spoon(event).t, event.four
        if self.roster.minded(event.seat):
            finish.stood_in.add(event.seat)
        figures.fours += bool(event.four)
        finish.openers = {event.seat} if event.four else set()
        pull = duel.pulls.get(event.seat)
        finish.grabs = [Grab(event.seat, max(0, pull.after - pull.lead) if pull else 0, event.lot)]
        self._time_the_tug(duel)

    def _time_the_tug(self, duel: duels.DuelFinish) -> None:
        won = self.current.grabs[0]
        if duel.margin is not None:
            loser = next(seat for seat in duel.pulls if seat != won.seat)
            self._lost_by(Grab(loser, won.after + duel.margin, won.lot), duel.margin)

    def _react(self, event: ev.SeatEvent, figures: Figures) -> None:
        finish = self.current
        reaction = event.t - self._ages.get(event.seat, 0) - finish.began
        if not self._timed or reaction <= 0:
            return
        if not (isinstance(event, ev.Spoon) and event.four):
            figures.reactions.append(reaction)
        # If a locked seat has tried to grab, the first spoon was noticed then.
        if len(finish.grabs) == 1 and not (finish.locked or finish.stolen):
            opener = self._holder(finish.grabs[0].seat)
            opener.unnoticed = max(opener.unnoticed, reaction)

    def _lost_by(self, late: Grab, margin: int) -> None:
        finish, last = self.current, self.current.grabs[-1]
        finish.late, finish.margin = late, margin
        if late.seat in finish.losers:
            finish.loser = late.seat
        self._holder(last.seat).note_escape(margin)

    def _verdict(self, event: ev.Verdict) -> None:
        finish = self.current
        finish.losers, finish.decided, finish.fumbled = [event.seat, *event.others], event.t, event.fumbled
        finish.loser = finish.late.seat if finish.late and finish.late.seat in finish.losers else event.seat
        if not finish.grabs:
            finish.began = event.t
        for grab in finish.grabs:
            self._holder(grab.seat).first_fours += grab.seat in finish.openers
        took = {grab.seat for grab in finish.grabs} - finish.stood_in
        for seat in self._dealt:
            figures = self.figures[seat]
            figures.took_spoon.append(seat in took)
            figures.minded += self.roster.minded(seat)
            self._presser(seat).played += 1
        for figures in self.figures:
            figures.letters.append(figures.letters[-1])
            figures.points.append(figures.points[-1])
        self.finishes.append(finish)
