"""The colours."""

from dataclasses import dataclass

Colour = tuple[int, int, int]

CREAM = (255, 247, 232)
DARK = (30, 33, 43)
GOLD = (255, 205, 72)
BRASS = (184, 134, 18)
RED = (190, 36, 38)
ROSE = (255, 150, 138)  # red enough to warn, light enough to read on a panel
STEEL = (208, 217, 232)
SEATS: tuple[Colour, ...] = (
    (247, 166, 50),
    (104, 186, 244),
    (56, 208, 158),
    (243, 232, 98),
    (255, 140, 110),
    (240, 160, 216),
    (186, 168, 255),
    (228, 235, 238),
    (214, 170, 120),
    (120, 226, 232),
    (190, 230, 96),
    (255, 128, 160),
    (170, 184, 204),
)


@dataclass(frozen=True, slots=True)
class Ink:
    cloth: Colour
    track: Colour
    line: Colour
    panel: Colour
    well: Colour  # a hollow in a panel
    soft: Colour  # text of the second rank
    stark: bool = False


USUAL = Ink((27, 86, 92), (14, 60, 68), (46, 122, 124), (18, 46, 56), (31, 68, 79), (180, 214, 216))
HIGH_CONTRAST = Ink((6, 20, 24), (0, 0, 0), (150, 190, 190), (0, 0, 0), (36, 44, 48), (240, 246, 246), True)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`share` of the way from `a` to `b`."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
