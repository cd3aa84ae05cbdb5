from random import Random

import pytest

from spoons_desktop.phones.clock import PhoneClock

AHEAD = 777.0  # the phone's clock, in seconds


def stamp(t, ahead=AHEAD):
    return 1000 * (t + ahead)


def trip(clock, t, down=0.005, up=0.005, ahead=AHEAD):
    return clock.pong(clock.ping(t), stamp(t + down, ahead), t + down + up)


@pytest.fixture
def clock():
    clock = PhoneClock(0)
    trip(clock, 10)
    return clock


def test_the_offset_is_found_through_jitter():
    clock, rng = PhoneClock(0), Random(1)
    for n in range(200):
        trip(clock, n / 20, 0.01 + rng.expovariate(125), 0.01 + rng.expovariate(125))
    assert clock.touched(stamp(10.1), 10.3) == pytest.approx(10.1, abs=0.001)


def test_one_stalled_ping_does_not_spoil_a_young_clock(clock):
    trip(clock, 10.05, up=0.3)
    assert clock.touched(stamp(10.4), 10.5) == pytest.approx(10.4)


@pytest.mark.parametrize(
    ("claimed", "arrives", "believed"),
    [(10.1, 10.2, 10.1), (99, 10.2, 10.2), (9.9, 10.2, 10), (10.1, 11, 10.65), (10.1, 11.61, None)],
    ids=["honest", "future", "before the last ping", "too far back", "stale"],
)
def test_a_stamp_is_clamped(clock, claimed, arrives, believed):
    assert clock.touched(stamp(claimed), arrives) == pytest.approx(believed)


def test_with_no_pong_yet_a_press_counts_on_arrival():
    assert PhoneClock(0).touched(123, 4) == 4


def test_only_a_waiting_ping_can_be_answered(clock):
    first, second = clock.ping(11), clock.ping(12)
    assert [clock.pong(n, stamp(12), 12.01) for n in (second + 1, second, second, first)] == [0, 1, 0, 0]
    assert clock.caught_up == 12


def test_a_clock_that_stopped_in_sleep_is_found_again(clock):
    trip(clock, 15, 0.02, 0.02, ahead=AHEAD - 4)
    assert clock.touched(stamp(15.1, AHEAD - 4), 15.2) == pytest.approx(15.1)
