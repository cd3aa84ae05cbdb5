"""Resizes pictures smoothly. Ruff keeps the rest of the game from calling `smoothscale` itself."""

from collections.abc import Sequence

from pygame import Surface, transform


def resized(picture: Surface, size: Sequence[float], onto: Surface | None = None) -> Surface:
    """Returns the picture at another size. If `onto` is given, it has that size and is drawn on.

    pygame enlarges by blending each pixel with the next one, even on a side of one pixel, where there is no
    next one. That reads past the picture's memory and now and then crashes, so such a side is doubled first.
    """
    if 1 in picture.size:
        picture = transform.scale(picture, [2 if side == 1 else side for side in picture.size])
    smoothscale = transform.smoothscale  # noqa: TID251
    return smoothscale(picture, size) if onto is None else smoothscale(picture, size, onto)
