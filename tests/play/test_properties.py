"""What holds at any table, under any house rules, whatever is pressed."""

from dataclasses import fields, replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from spoons_desktop.play.awards import awards
from spoons_desktop.play.check import check
from spoons_desktop.play.game import Game
from spoons_desktop.play.players import BOTS
from spoons_desktop.play.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.options import DECKS, SWITCHES, Options, Terms, Timings
from tests.play.helpers import recorded, seated
from tests.play.truths import assert_true
from tests.rules.helpers import assert_cards_are_whole, only

quick = settings(derandomize=True, deadline=None, database=None, max_examples=60)
seeds = st.integers(0, 2**32)
any_timings = st.builds(Timings, **{f.name: st.sampled_from([1, 40, 700, 9000]) for f in fields(Timings)})


@st.composite
def any_terms(draw: st.DrawFn) -> Terms:
    seats = draw(st.integers(2, 8))
    switches = {name: draw(st.booleans()) for name in SWITCHES}
    options = Options(draw(st.sampled_from(["S", "SP"])), draw(st.sampled_from(DECKS)), **switches)
    seat = st.integers(0, seats - 1)
    return Terms(seats, draw(seeds), options, helped=draw(st.frozensets(seat)), first_dealer=draw(seat))


def random_presses(rng: Random, seats: int) -> list[Command]:
    buttons = rng.choices(list(Button), weights=[6, 4, 2, 1], k=rng.randint(1, seats))
    return [Command(rng.randrange(seats), button, rng.choice([None, None, 0, 3])) for button in buttons]


def assert_one_letter_a_round(events: list[ev.Event]) -> None:
    marks = {ev.Deal: "d", ev.Letter: "l", ev.Redeal: "r"}
    rounds = "".join(marks.get(type(event), "") for event in events).split("d")[1:]
    assert set(rounds[:-1]) <= {"l", "r"}
    assert rounds[-1] in ("l", "")


def assert_the_record_checks(game: Game, events: list[ev.Event]) -> None:
    checked = check(recorded(game.setup, events))
    assert (checked.setup, checked.events, checked.match.letters) == (game.setup, events, game.match.letters)


@quick
@given(any_terms(), st.lists(st.sampled_from(BOTS), min_size=8, max_size=8))
def test_bots_finish_any_match(terms: Terms, levels: list[str]) -> None:
    game = Game(seated(terms, levels[: terms.seats]))
    events: list[ev.Event] = []
    while not game.match.over:
        events += game.step()
        assert_cards_are_whole(game.match)
        assert game.match.now < 3_600_000
    assert_one_letter_a_round(events)
    assert_the_record_checks(game, events)
    story = Story(game.setup, events)
    assert story.ranking()[0] == game.match.winner == only(ev.Win, events)[0].seat
    assert [figures.letters[-1] for figures in story.figures] == game.match.letters
    assert_true(awards(story), story)


@quick
@given(any_terms(), st.just(Timings()) | any_timings, seeds)
def test_random_presses_and_interruptions_break_nothing(terms: Terms, timings: Timings, seed: int) -> None:
    rng = Random(seed)
    game = Game(seated(replace(terms, timings=timings), rng.choices(["pad", "pad", "bot"], k=terms.seats)))
    events: list[ev.Event] = []
    story = Story(game.setup)
    for _ in range(300):
        told = len(events)
        if rng.random() < 0.03:
            events += game.pause() + game.hand_over(rng.randrange(terms.seats), rng.choice(["pad", "bot"]))
            events += game.restart() if rng.random() < 0.2 else game.resume(chosen=rng.random() < 0.5)
        events += game.poll(
            game.match.now + rng.choice([0, 1, 90, 250, 900]), random_presses(rng, terms.seats)
        )
        assert_cards_are_whole(game.match)
        story.follow(events[told:])
        assert story.current.margin == game.match.round.scramble.margin
        assert all(grab.after >= 0 for grab in story.current.grabs)
    assert_one_letter_a_round(events)
    assert_the_record_checks(game, events)
    assert_true(awards(story), story)


@settings(quick, max_examples=30)
@given(any_terms(), seeds, st.sampled_from([4, 17, 33, 250]))
def test_frame_rate_changes_nothing(terms: Terms, seed: int, frame: int) -> None:
    rng = Random(seed)
    polls = [(t, random_presses(rng, terms.seats)) for t in sorted(rng.sample(range(90_000), 250))]

    def play(frame: int) -> list[ev.Event]:
        match = Match(terms)
        events: list[ev.Event] = []
        for t, presses in polls:
            for drawn_at in range(match.now, t, frame):
                events += match.advance(drawn_at) + match.judge([])
            events += match.advance(t) + match.judge(presses)
        return events

    assert play(frame) == play(90_000)
