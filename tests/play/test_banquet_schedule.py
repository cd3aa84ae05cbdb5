"""A banquet's schedule and standings, for many numbers of guests and devices."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from spoons_desktop.i18n.words import Words
from spoons_desktop.play.banquet import guests
from spoons_desktop.play.banquet.heats import called
from spoons_desktop.play.banquet.schedule import LARGEST_HEAT, arranged
from spoons_desktop.play.banquet.standings import finalists, standings, worth
from spoons_desktop.play.banquet_state import MOST_GUESTS, Entrant, Result

WORDS = Words("en")


def banquet_of(count, seed=0):
    return guests.listed(guests.new_banquet("b", seed), [""] * count, WORDS)


def played(banquet, rng):
    """Returns the banquet after its next heat, in which the places fall by chance."""
    order = rng.sample(banquet.plan[0], len(banquet.plan[0]))
    results = [Result(guest, worth(place, 0, max(2, len(order))), 100) for place, guest in enumerate(order)]
    return replace(banquet, heat=banquet.heat + 1, results=[*banquet.results, results], plan=banquet.plan[1:])


@pytest.mark.long_unless(count=[5, 12, 20])
@pytest.mark.parametrize("count", range(5, MOST_GUESTS + 1))
@pytest.mark.parametrize("devices", [2, 3, 4, 6, 8, 13])
def test_everybody_has_two_even_heats_with_new_opponents_and_a_rest(count, devices):
    banquet = arranged(banquet_of(count, seed=count + devices), devices)
    plan = [set(heat) for heat in banquet.plan]
    sizes = [len(heat) for heat in plan]
    assert Counter(guest for heat in plan for guest in heat) == {g.guest_id: 2 for g in banquet.guests}
    assert 2 <= min(sizes) <= max(sizes) <= min(devices, LARGEST_HEAT, min(sizes) + 1)
    assert len({frozenset(heat) for heat in plan}) == len(plan) or len(plan) == 2
    if len(plan) >= 5:  # With fewer heats, a rest for everybody would mean the same opponents twice.
        assert not any(one & other for one, other in pairwise(plan))
    assert arranged(banquet, devices) == banquet


@pytest.mark.parametrize("seed", range(3))
def test_twenty_guests_on_four_devices_have_all_played_by_the_sixth_heat(seed):
    plan = arranged(banquet_of(20, seed), 4).plan
    assert len({guest for heat in plan[:6] for guest in heat}) == 20


def test_every_guest_has_a_look_and_a_name_of_their_own():
    listed = banquet_of(MOST_GUESTS).guests
    assert len({(guest.colour, guest.hat) for guest in listed}) == MOST_GUESTS
    assert len({guests.name_of(WORDS, guest) for guest in listed}) == MOST_GUESTS


def test_a_guest_borrows_a_character_only_to_avoid_a_double():
    banquet, rng = banquet_of(MOST_GUESTS), Random(1)
    looks = {(guest.colour, guest.hat) for guest in banquet.guests}
    for _ in range(200):
        heat = rng.sample(banquet.guests, LARGEST_HEAT)
        given = guests.characters(banquet, heat)
        borrowers = [(guest, c) for guest, c in zip(heat, given, strict=True) if c != guest.colour]
        assert len(set(given)) == len(heat)
        assert len(borrowers) == len(heat) - len({guest.colour for guest in heat})
        assert all(guest.name and (colour, guest.hat) not in looks for guest, colour in borrowers)


@pytest.mark.parametrize("seats", range(2, LARGEST_HEAT + 1))
def test_a_place_is_worth_the_same_in_any_heat(seats):
    places = [worth(above, 0, seats) for above in range(seats)]
    assert (places[0], places[-1], worth(0, seats - 1, seats)) == (100, 10, 55)
    assert mean(places) == pytest.approx(55, abs=0.3)


@pytest.mark.long_unless(seed=range(5))
@pytest.mark.parametrize("seed", range(60))
def test_whoever_comes_and_goes_every_heat_can_be_played_and_the_final_comes(seed):
    rng = Random(seed)
    banquet, devices = arranged(banquet_of(rng.randint(5, 14), seed), 4), 4
    while not banquet.final:
        skipped, before, event = [], banquet.plan[0], rng.choice(("late", "home", "skip", "devices", ""))
        if event == "late" and banquet.heat < 8:
            late = Entrant(f"late{banquet.heat}", colour=-1, brings=rng.choice(("", "phone", "bot")))
            banquet = guests.invite(banquet, late, WORDS)
            assert banquet.guests[-1].heats == (min(2, len(banquet.plan)) if banquet.results else 2)
        elif event == "home" and len(banquet.present) > 3:
            banquet = banquet.with_guest(replace(rng.choice(banquet.present), gone=True))
        elif event == "skip":
            skipped = before[:1]
        elif event == "devices":
            devices = rng.randint(2, 9)
        banquet = arranged(banquet, devices, skipped)
        heat = called(banquet)
        assert 0 < len(set(heat)) == len(heat) <= LARGEST_HEAT and not any(guest.gone for guest in heat)
        assert sum(not guest.brings for guest in heat) <= devices
        if skipped and sum(bool(banquet.owed(guest)) for guest in banquet.guests) > 1:
            assert skipped[0] not in banquet.plan[0] and set(before[1:]) <= set(banquet.plan[0])
            assert any(skipped[0] in later for later in banquet.plan)
        if not banquet.final:
            banquet = arranged(played(banquet, rng), devices)
    assert all(len(banquet.results_of(guest)) == guest.heats for guest in banquet.present)
    best = [row.guest for row in standings(banquet) if not row.guest.gone]
    assert called(banquet) == best[: len(banquet.plan[0])] and 2 <= len(banquet.plan[0]) <= 6


def test_a_guest_who_misses_two_calls_running_has_gone_home():
    once = guests.after_missed_call(Entrant("a"))
    assert not once.gone and guests.after_missed_call(once).gone


@pytest.mark.long
def test_neither_the_list_nor_the_order_of_the_heats_favours_anybody():
    """Seven guests on three devices have heats of two sizes. Three in seven should reach the final."""
    by_list, by_size, opens, runs = Counter(), {}, Counter(), 700
    for seed in range(runs):
        banquet, rng = arranged(banquet_of(7, seed), 3), Random(seed)
        plan = banquet.plan
        while banquet.plan:
            banquet = played(banquet, rng)
        through = {guest.guest_id for guest in finalists(banquet, 3)}
        by_list.update(through)
        opens.update(plan[0])
        for number, heat in enumerate(plan):
            by_size.setdefault(number, []).extend(guest in through for guest in heat)
    shares = [*(count / runs for count in (*by_list.values(), *opens.values())), *map(mean, by_size.values())]
    assert shares == pytest.approx([3 / 7] * 19, abs=0.06)
