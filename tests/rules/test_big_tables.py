"""Two packs, and everyone draws."""

from collections import Counter

import pytest

from spoons_desktop.rules import events as ev
from spoons_desktop.rules import plan
from spoons_desktop.rules.modes import classic, party
from spoons_desktop.rules.options import MAX_SEATS, MIN_SEATS, MODES
from tests.rules.helpers import PASS, Table, assert_cards_are_whole, only
from tests.rules.party import TIMINGS, PartyTable

SIZES = range(MIN_SEATS, MAX_SEATS + 1)


@pytest.mark.parametrize("deck", ["full", "fast"])
def test_a_big_table_has_two_packs_but_the_fast_deck_needs_one(deck: str) -> None:
    for seats in SIZES:
        match = PartyTable(seats, deck=deck).match
        packs = 2 if deck == "full" and seats >= plan._TWO_PACKS_FROM else 1
        assert set(Counter(match.round.plan.cards()).values()) == {packs}
        assert_cards_are_whole(match)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("house_rule", [False, True])
def test_everyone_draws_after_a_wait_at_a_big_table_or_by_house_rule(mode: str, house_rule: bool) -> None:
    least = (party if mode == "party" else classic)._EVERYONE_DRAWS_FROM
    for seats in SIZES:
        table = PartyTable(seats, mode=mode, everyone_draws=house_rule, edition=3 if mode == "party" else 4)
        assert not only(ev.Pickup, table.wait(TIMINGS.draw_after - 1))
        assert len(only(ev.Pickup, table.wait(1))) == (seats - 1 if house_rule or seats >= least else 0)


def test_a_card_on_its_way_comes_before_the_stock() -> None:
    table = PartyTable(everyone_draws=True, edition=3)
    passed = table.face_up(0)
    table.press(0, PASS)
    table.wait(TIMINGS.travel + TIMINGS.draw_after)
    assert table.face_up(1) == passed


@pytest.mark.parametrize(("seats", "patience"), [(8, 20_000), (13, 50_000)])
def test_a_big_table_has_longer_before_the_fast_deck_is_dealt_again(seats, patience):
    table = Table(seats, decks=(), deck="fast", auto_pass=False)
    assert not only(ev.Redeal, table.wait(patience - 1))
    assert only(ev.Redeal, table.wait(1))
