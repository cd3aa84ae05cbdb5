"""The rulings on spoons: fours, fumbles, late presses, the lot and the verdict."""

from collections import Counter

import pytest

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Command
from spoons_desktop.rules.line import NEVER
from tests.rules.helpers import FOUR, GRAB, KEEP, PASS, Table, only

THREE_AND_THE_FOURTH_UP = "7C 7H 7D KS  3C 4C 5C 6C  7S"


def test_grab_keeps_the_face_up_fourth_for_you() -> None:
    table = Table(2, [THREE_AND_THE_FOURTH_UP])
    table.grab(0)
    assert table.last(ev.Spoon).four == cards("7C 7H 7D 7S")
    assert (table.hand(0), str(table.last(ev.Pass).card)) == ("7C 7H 7D 7S", "KS")


def test_a_fumble_locks_the_hand_for_two_seconds_while_passing_goes_on() -> None:
    table = Table(3, [f"2C 3C 4C 5C {FOUR}"])
    assert table.grab(0) == [ev.Fumble(2000, 0, 4000, False)]
    assert only(ev.Pass, table.press(0, PASS))
    table.grab(1, after=100)
    assert table.grab(0, after=1899) == [ev.Fumble(3999, 0, 4000, True)]  # a spoon has gone: no restart
    assert only(ev.Spoon, table.grab(0, after=1))


def test_each_further_press_restarts_the_lock() -> None:
    table = Table()
    for _ in range(10):
        table.grab(1, after=1500)
        assert table.last(ev.Fumble).until == table.now + 2000


def test_a_locked_hand_cannot_take_a_spoon_even_with_a_four() -> None:
    table = Table(2, ["7C 7H 7D KS  3C 4C 5C 6C  2S 7S"])
    table.grab(0)
    table.press(0, PASS)
    assert table.grab(0, after=500) == [ev.Fumble(2500, 0, 4500, True)]


def test_a_third_separate_fumble_in_a_round_locks_for_four_seconds() -> None:
    table = Table()
    for _ in range(3):
        table.grab(2, after=2000)
    table.lose(2)
    table.grab(2)
    assert [e.until - e.t for e in only(ev.Fumble, table.log)] == [2000, 2000, 4000, 2000]


def test_the_first_spoon_is_silent_until_it_is_banged() -> None:
    table = Table()
    assert table.grab(0) == [ev.Spoon(2000, 0, 1, cards(FOUR), False)]
    assert table.grab(0, after=300) == [ev.Bang(2300, 0)]


def test_passing_goes_on_until_the_last_spoon_has_gone() -> None:
    table = Table()
    table.grab(0)
    assert only(ev.Pass, table.press(0, PASS))
    table.grab(1, after=300)
    assert table.face_up(0)
    assert table.press(0, PASS) == table.press(0, KEEP) == []


@pytest.mark.parametrize(("after", "answered"), [(80, True), (2000, True), (2001, False)])
def test_a_late_press_is_told_its_margin_for_two_seconds(after: int, answered: bool) -> None:
    table = Table(2)
    table.grab(0)
    assert table.grab(1, after=after) == [ev.Late(2000 + after, 1, after, False)] * answered
    assert table.match.letters == [0, 1]


def test_a_grab_in_the_same_poll_as_the_first_spoon_is_a_fumble() -> None:
    for seed in range(10):
        events = Table(seed=seed).grab(0, 1)
        assert {(type(e), e.seat) for e in only(ev.SeatEvent, events)} == {(ev.Spoon, 0), (ev.Fumble, 1)}


def test_a_pass_in_the_same_poll_does_not_take_the_fourth_from_a_grab() -> None:
    for seed in range(10):
        table = Table(2, [THREE_AND_THE_FOURTH_UP], seed=seed)
        table.poll(Command(0, PASS), Command(0, GRAB))
        assert table.match.letters == [0, 1]


def dead_heat(seed: int, *seats: int) -> int:
    table = Table(4, [FOUR], seed=seed)
    table.grab(0)
    table.grab(*seats, after=500)
    late = table.last(ev.Late)
    assert (late.by, late.lot, late.seat) == (0, True, table.last(ev.Letter).seat)
    return late.seat


def test_the_lot_is_even() -> None:
    losers = Counter(dead_heat(seed, 1, 2, 3) for seed in range(2000))
    assert [losers[seat] / 2000 for seat in (1, 2, 3)] == pytest.approx([1 / 3] * 3, abs=0.03)


def test_neither_queue_order_nor_a_doubled_press_sways_the_lot() -> None:
    for seed in range(30):
        assert dead_heat(seed, 1, 2, 3) == dead_heat(seed, 3, 2, 1) == dead_heat(seed, 2, 2, 2, 1, 3)


def test_spoons_that_nobody_takes_give_no_letter_and_no_redeal() -> None:
    table = Table()
    table.grab(0)
    table.wait(200_000)
    assert (table.spoons, table.match.letters, only(ev.Redeal, table.log)) == (1, [0, 0, 0], [])


def test_the_verdict_lasts_three_seconds_whatever_is_pressed_and_then_pass_skips_it() -> None:
    table = Table(2)
    table.grab(0)
    table.wait(2999)
    assert table.poll(Command(0, PASS), Command(1, GRAB), Command(1, KEEP)) == []
    table.wait(1)
    assert only(ev.Deal, table.press(1, PASS))


@pytest.mark.parametrize(("margin", "lasts"), [(150, 7100), (151, 4500)])
def test_the_next_round_starts_by_itself_later_after_a_close_finish(margin: int, lasts: int) -> None:
    table = Table(2)
    table.grab(0)
    table.grab(1, after=margin)
    table.next_round()
    assert table.last(ev.Deal).t == 2000 + lasts


def test_the_deal_skips_who_is_out_and_the_last_one_left_wins() -> None:
    table = Table(word="S")
    table.lose(1)
    assert table.last(ev.Deal).dealer == 2
    table.lose(0)
    assert table.log[-1] == ev.Win(table.now, 2, "last")
    assert table.grab(2) == table.match.restart() == table.match.advance(NEVER) == []
