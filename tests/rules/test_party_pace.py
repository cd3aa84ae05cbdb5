"""Since edition 4, where a player sits and how fast their neighbour is decide little in Party."""

import pytest

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import JOKER
from spoons_desktop.rules.options import Help
from tests.rules.helpers import KEEP, PASS, assert_cards_are_whole, only
from tests.rules.party import ODD, TIMINGS, PartyTable


@pytest.mark.parametrize("seats", [3, 5, 6, 13])
def test_whoever_is_kept_waiting_draws(seats):
    table = PartyTable(seats)
    table.wait(TIMINGS.draw_every)
    assert all(table.face_up(seat) for seat in range(seats))
    assert_cards_are_whole(table.match)


@pytest.mark.parametrize(("button", "wait"), [(PASS, TIMINGS.draw_every), (KEEP, TIMINGS.party_idle_keep)])
def test_speed_draws_no_more_cards_and_an_idle_keep_draws_fewer(button, wait):
    table = PartyTable()
    table.wait(TIMINGS.draw_every)
    table.give(1, ODD, "JC")
    table.press(1, button)
    pressed = table.now
    drawn = [event.t for event in only(ev.Pickup, table.wait(2000)) if event.seat == 1]
    assert drawn[0] - pressed == pytest.approx(wait, abs=1)


def test_last_place_has_a_joker_in_one_round_of_five():
    table, dealt = PartyTable(rounds=12), []
    for _ in range(11):
        table.match.points[:] = 9, 9, 0
        table.play(0, 1)
        dealt += [table.match.round_number] * (JOKER in table[2].hand)
    assert dealt == [2, 7, 12]


@pytest.mark.parametrize(("lag", "jokers"), [(100, 0), (700, 1)])
def test_a_lot_of_help_brings_a_joker_only_to_somebody_who_lags(lag, jokers):
    table = PartyTable(4, helps=[Help.LOT, *[Help.NONE] * 3])
    table.open(1)
    table.grab(2, after=400)
    table.grab(0, after=lag)
    table.match.points[:] = [1] * 4
    table.next_round()
    assert table[0].hand.count(JOKER) == jokers
