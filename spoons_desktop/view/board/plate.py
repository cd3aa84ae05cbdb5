"""Draws the count of spoons on the plate, and the glow that says it is time to grab."""

from functools import lru_cache
from itertools import product

from pygame import Rect, Surface

from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD

_GLOW, _CUTS = 2.06, 8  # the drawing's height in radii, and the pieces along each side of it


def draw_count(canvas: Canvas, layout: Layout, left: int, gone: bool) -> None:
    def draw() -> None:
        radius, centre = round(layout.plate * 0.18), layout.middle.center
        canvas.box(around(centre, 2 * radius, 2 * radius), GOLD if gone else CREAM, radius, DARK, 4)
        canvas.text(str(left), centre, round(radius * 1.3), DARK, room=radius * 1.6)

    canvas.group(("count", layout, left, gone), draw)


def draw_glow(canvas: Canvas, layout: Layout) -> None:
    """Lights the plate's rim. The ring is drawn in pieces, so that its hole is never repainted."""
    ring = svg.drawing(canvas.scale, "props/glow", layout.plate * _GLOW)
    x, y = canvas.to_pixel(layout.middle.center)
    left, top = round(x - ring.width / 2), round(y - ring.height / 2)
    canvas.layers += [(piece, (left + dx, top + dy, *piece.size)) for piece, (dx, dy) in _pieces(ring)]


@lru_cache(maxsize=1)
def _pieces(ring: Surface) -> list[tuple[Surface, tuple[int, int]]]:
    side, pieces = -(-ring.width // _CUTS), []
    for x, y in product(range(0, ring.width, side), repeat=2):
        cell = Rect(x, y, side, side).clip(ring.get_rect())
        if ink := ring.subsurface(cell).get_bounding_rect().move(x, y):
            pieces.append((ring.subsurface(ink), ink.topleft))
    return pieces
