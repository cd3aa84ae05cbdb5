"""Party's points, locks, joker, play-off, teams, and coming and going."""

import pytest

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import JOKER, matches
from spoons_desktop.rules.modes import party
from spoons_desktop.rules.modes.mode import Scoreboard
from spoons_desktop.rules.modes.party import FOUR, LAST_ROUND, SPOON
from spoons_desktop.rules.options import MAX_ROUNDS, MIN_ROUNDS, Help, Options, Terms
from tests.rules import helpers
from tests.rules.helpers import KEEP, only
from tests.rules.party import ODD, TIMINGS, PartyTable


def ended_on(*points: int, **options: object) -> PartyTable:
    """Just after the last round, with these totals."""
    table = PartyTable(len(points), **options)
    for _ in range(MIN_ROUNDS - 1):
        table.play(*range(len(points) - 1))
    table.open(0)
    table.grab(*range(1, len(points) - 1), after=400)
    table.match.points[:] = points
    table.next_round()
    return table


def test_the_opening_four_scores_most_a_spoon_less_and_no_spoon_nothing() -> None:
    table = PartyTable(4)
    table.give(0, helpers.FOUR)  # a four that only follows is one more spoon
    table.play(2, 0, 3)
    assert [score.points for score in only(ev.Score, table.log)] == [(SPOON, 0, FOUR, SPOON)]


@pytest.mark.parametrize("rounds", [MIN_ROUNDS, MAX_ROUNDS])
def test_nobody_goes_out_and_the_last_round_counts_for_more(rounds: int) -> None:
    table = PartyTable(rounds=rounds, word="S")
    for _ in range(rounds):
        assert table.match.still_in() == [0, 1, 2]
        table.play(0, 1)
    assert table.match.points == [(rounds - 1 + LAST_ROUND) * each for each in (FOUR, SPOON, 0)]
    assert table.log[-1] == ev.Win(table.now, 0, "points")
    assert not only(ev.Letter, table.log)


def test_keeping_a_card_that_matches_nothing_locks_grab_and_is_no_fumble() -> None:
    table = PartyTable(strict=True)
    table.give(1, ODD, "7C")
    table.press(1, KEEP)
    until = table.now + TIMINGS.idle_lock
    assert table.last(ev.Lock) == ev.Lock(table.now, 1, until)
    table.open(0)
    assert table.grab(1, after=TIMINGS.idle_lock - 1) == [ev.Lock(until - 1, 1, until)]
    assert only(ev.Spoon, table.grab(1, after=1))


@pytest.mark.parametrize(("mode", "card"), [("party", "9C"), ("party", "JOKER"), ("classic", "7C")])
def test_no_other_keep_locks(mode: str, card: str) -> None:
    table = PartyTable(mode=mode)
    table.give(1, ODD, card)
    assert [type(event) for event in table.press(1, KEEP)] == [ev.Keep, ev.Pass]


@pytest.mark.parametrize(("second", "short_by", "jokers"), [(1, 0, 1), (1, 1, 0), (0, 0, 0)])
def test_only_a_lone_last_place_well_behind_gets_a_joker(second: int, short_by: int, jokers: int) -> None:
    table = PartyTable()
    table.match.points[:] = party._JOKER_BEHIND - short_by, second, 0
    table.match.restart()
    assert [table[seat].hand.count(JOKER) for seat in range(3)] == [0, 0, jokers]
    helpers.assert_cards_are_whole(table.match)


@pytest.mark.parametrize(
    ("points", "slow", "edition", "jokers"),
    [(0, {0, 1}, 4, 1), (1, {0, 1}, 4, 0), (0, {1}, 4, 0), (0, set(), 3, 1)],
)
def test_a_lot_of_help_brings_a_slow_player_a_joker_in_the_lower_half(points, slow, edition, jokers):
    terms = Terms(3, 0, Options(mode="party"), edition=edition).with_help([Help.LOT, Help.LITTLE, Help.NONE])
    board = Scoreboard(terms, [0] * 3, [points, 0, 0], [0] * 3, slow=slow)
    plan, _, _ = party.Party(board).plan(0)
    assert plan.gifts == (0,) * jokers


def test_nobody_is_dealt_three_of_a_kind() -> None:
    hands = [hand for seed in range(30) for hand in PartyTable(13, seed=seed).last(ev.Deal).hands]
    assert max(matches(hand, card) for hand in hands for card in hand) == 2


def test_each_fumble_past_the_third_doubles_the_lock() -> None:
    table, locks = PartyTable(), []
    for _ in range(5):
        table.give(1, ODD)
        locks.append(only(ev.Fumble, table.grab(1))[0].until - table.now)
        table.wait(locks[-1])
    assert locks == [TIMINGS.fumble_lock] * 2 + [TIMINGS.repeat_lock * times for times in (1, 2, 4)]


def test_all_play_a_play_off_nobody_scores_and_the_first_tied_player_to_a_spoon_wins() -> None:
    table = ended_on(9, 9, 0, 2)
    assert (table.last(ev.Playoff).seats, len(table.match.round.line.places)) == ((0, 1), 4)
    table.play(2, 1, 0)
    assert (table.log[-1], table.match.points) == (ev.Win(table.now, 1, "playoff"), [9, 9, 0, 2])
    assert len(only(ev.Score, table.log)) == MIN_ROUNDS


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("before", [(2,), (2, 3)])
def test_a_dead_heat_in_a_play_off_is_played_again(seed: int, before: tuple[int, ...]) -> None:
    table = ended_on(9, 9, 0, 2, seed=seed)
    table.open(before[0])
    table.grab(*before[1:], after=300)
    table.grab(0, 1, after=300)
    table.next_round()
    assert (table.match.over, len(only(ev.Playoff, table.log))) == (False, 2)


def test_two_fours_at_once_settle_no_play_off() -> None:
    table = ended_on(9, 9, 0)
    for seat in (0, 1):
        table.give(seat, helpers.FOUR)
    table.grab(0, 1)
    table.next_round()
    assert not table.match.over


def test_two_fours_at_once_for_the_only_spoon_settle_no_play_off() -> None:
    table = ended_on(9, 9)
    for seat in (0, 1):
        table.give(seat, helpers.FOUR)
    table.grab(0, 1)
    table.next_round()
    assert not table.match.over


def test_teams_are_scored_by_their_mean() -> None:
    win = ended_on(12, 1, 1, 4, 6, teams=(0, 0, 0, 1, 1)).last(ev.Win)
    assert (win.seat, win.allies, win.by) == (4, (3,), "points")


def test_any_member_can_win_a_play_off_for_a_tied_team() -> None:
    table = ended_on(10, 0, 5, 1, teams=(0, 0, 1, 2))
    assert table.last(ev.Playoff).seats == (0, 1, 2)
    table.play(3, 1, 2)
    assert table.log[-1] == ev.Win(table.now, 1, "playoff", (0,))


def test_a_late_guest_is_in_from_the_next_deal_level_with_last_place() -> None:
    table = PartyTable()
    table.play(0, 1)
    table.match.admit(ev.Join(table.now, 3, "Late", 3, "pad"))
    assert 3 not in table.match.round.line.places
    table.play(1, 2)
    assert (table.match.points[3], table.spoons) == (min(FOUR, SPOON), 3)


def test_a_leader_who_leaves_scores_no_more_and_cannot_win() -> None:
    table = PartyTable(4)
    table.match.points[0] = 1000
    table.match.admit(ev.Leave(table.now, 0))
    table.play(0, 1, 2)
    while not table.match.over:
        table.play(1, 2)
    assert (table.match.winner, table.match.points[0]) == (1, 1000 + FOUR)
