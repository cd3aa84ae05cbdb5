"""Rubber arms, which stretch from a shoulder to a glove."""

import math

from pygame import Surface

from spoons_desktop.view.art import svg
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ease import Point
from spoons_desktop.view.ink import DARK, SEATS
from spoons_desktop.view.ribbon import Ribbon

THICKNESS = 30
TURN_STEP = 15  # degrees between one drawing of a glove and the next
_GLOVE, _WRIST, _OUTLINE = 3.7, 1.3, 0.16  # in thicknesses
_PIECE, _STEPS = 250, 5  # an arm is painted in pieces this long, so that little is painted round it


def glove(scale: float, thickness: float, closed: bool, degrees: float) -> Surface:
    """At 0 degrees the fingers point up."""
    nearest = round(degrees / TURN_STEP) * TURN_STEP % 360
    return svg.drawing(
        scale, f"props/glove-{'closed' if closed else 'open'}", _GLOVE * thickness, None, nearest
    )


def draw_arm(
    canvas: Canvas,
    colour: int,
    shoulder: Point,
    palm: Point,
    bow: float = 0.2,
    closed: bool = False,
    thickness: float = THICKNESS,
    held: tuple[Surface, Point] | None = None,
) -> None:
    """`bow` bends it, as a share of its length. `held` is a picture, and its place from the palm."""
    (ax, ay), (px, py) = shoulder, palm
    ex, ey = (
        (ax + px) / 2 + (py - ay) * bow,
        (ay + py) / 2 - (px - ax) * bow,
    )  # the elbow that it bends towards
    aim = math.atan2(px - ex, ey - py)
    wx, wy = px - _WRIST * thickness * math.sin(aim), py + _WRIST * thickness * math.cos(aim)
    length = math.dist(shoulder, palm)
    pieces = math.ceil(length / _PIECE) if length > _WRIST * thickness * 1.3 else 0
    spine = []
    for step in range(pieces * _STEPS + 1) if pieces else ():
        s = step / (pieces * _STEPS)
        r = 1 - s
        x, y = canvas.to_pixel(
            (r * r * ax + 2 * r * s * ex + s * s * wx, r * r * ay + 2 * r * s * ey + s * s * wy)
        )
        dx, dy = r * (ex - ax) + s * (wx - ex), r * (ey - ay) + s * (wy - ey)
        half = thickness * canvas.scale / 2 / (math.hypot(dx, dy) or 1)
        spine.append((x, y, -dy * half, dx * half))
    for piece in range(pieces):
        ribbon = Ribbon(
            tuple(spine[piece * _STEPS : (piece + 1) * _STEPS + 1]), SEATS[colour], DARK, 1 + 2 * _OUTLINE
        )
        canvas.layers.append((ribbon, ribbon.box()))
    if held:
        canvas.put(held[0], (px + held[1][0], py + held[1][1]))
    canvas.put(glove(canvas.scale, thickness, closed, math.degrees(aim)), palm)
