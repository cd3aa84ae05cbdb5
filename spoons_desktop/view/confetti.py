"""A shower of paper and spoons for the winner."""

import math
from random import Random

from spoons_desktop.view.art import props
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import SEATS
from spoons_desktop.view.pen import turned

_PIECES = 34
_FALL, _STARTS_WITHIN, _FRAME = 2600, 2400, 50  # milliseconds; it moves on the same frames as the podium


class Confetti:
    def __init__(self, colour: int) -> None:
        rng = Random(colour)
        self._pieces = [
            (
                rng.random(),
                rng.uniform(0, _STARTS_WITHIN),
                rng.uniform(0.8, 1.3),
                rng.choice([colour, rng.randrange(len(SEATS)), -1]),
            )
            for _ in range(_PIECES)
        ]

    def draw(self, canvas: Canvas, age: int) -> None:
        bounds, age = canvas.edges, age - age % _FRAME
        for across, delay, speed, colour in () if canvas.still else self._pieces:
            fallen = (age - delay) * speed / _FALL
            if 0 < fallen < 1:
                swing = fallen * 9 + delay
                picture = (
                    props.spoon(canvas.scale, 84)
                    if colour < 0
                    else props.streamer(canvas.scale, SEATS[colour])
                )
                x = bounds.left + across * bounds.width + 40 * math.sin(swing)
                canvas.put(
                    turned(picture, swing * 50, 15), (x, bounds.top - 60 + fallen * (bounds.height + 120))
                )
