"""The chosen screens look as they did. `python tools/run.py tool make_references` remakes the pictures."""

import pytest
from PIL import Image, ImageChops, ImageEnhance

from tools.assets.make_references import FOLDER, SIZE, STATES, TOLERANCE, difference, drawn


def reference(state):
    with Image.open(FOLDER / f"{state}.png") as picture:
        return picture.convert("RGB")


def test_each_screen_matches_its_picture(home, tmp_path):
    pictures, wrong = drawn(home), {}
    assert set(pictures) == set(STATES) == {path.stem for path in FOLDER.iterdir()}
    for state, picture in pictures.items():
        if (apart := difference(picture, reference(state))) > TOLERANCE:
            wrong[state] = round(apart)
            picture.save(tmp_path / f"{state}.png")
    assert wrong == {}, f"what was drawn is in {tmp_path}"


def with_a_hole(picture):
    picture.paste((0, 255, 0), (300, 170, 312, 182))
    return picture


FAULTS = {
    "blank": lambda picture: Image.new("RGB", SIZE, picture.getpixel((5, 180))),
    "red for blue": lambda picture: Image.merge("RGB", picture.split()[::-1]),
    "two pixels out": lambda picture: ImageChops.offset(picture, 2, 0),
    "dim": lambda picture: ImageEnhance.Brightness(picture).enhance(0.8),
    "a hole": with_a_hole,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_tolerance_lets_no_garbled_picture_through(fault):
    assert min(difference(FAULTS[fault](reference(state)), reference(state)) for state in STATES) > TOLERANCE
