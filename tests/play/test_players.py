import pytest

from spoons_desktop.play.players import as_controls, as_name
from spoons_desktop.problem import Problem


def test_pads_and_bots_may_repeat() -> None:
    assert as_controls(["pad", " pad", "bot", "bot:normal"]) == ["pad", "pad", "bot", "bot"]


@pytest.mark.parametrize(
    ("seats", "key"),
    [
        ("bot", "error.seat_count"),
        ("bot," * 8 + "bot", "error.seat_count"),
        ("keys1,keys1", "error.seat_twice"),
        ("mouse,mouse", "error.seat_twice"),
        ("bot,keys5", "error.seat_unknown"),
        ("bot,", "error.seat_unknown"),
    ],
)
def test_wrong_seats_are_refused(seats: str, key: str) -> None:
    with pytest.raises(Problem) as caught:
        as_controls(seats.split(","))
    assert caught.value.key == key


@pytest.mark.parametrize(
    ("text", "name"), [(" Zoe\u0301\n", "Zoé"), ("R&D\t\0 2", "R&D 2"), ("x" * 99, "x" * 10)]
)
def test_a_name_is_short_plain_text(text: str, name: str) -> None:
    assert as_name(text) == name
