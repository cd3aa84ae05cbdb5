"""Rasterises the drawings in assets/art at the size needed. See assets/art/README.md."""

import io
import re
from functools import cache

import pygame
from pygame import Surface

from spoons_desktop.base.resources import ASSETS
from spoons_desktop.view.render.cache import cached_if_large
from spoons_desktop.view.render.palette import Colour
from spoons_desktop.view.render.pen import trimmed
from spoons_desktop.view.render.sheets import blank_sheet

FOLDER = ASSETS / "art"
LARGE = 200  # A drawing of so many pixels in height takes some milliseconds to rasterise.
_TINT = re.compile(r"#ff00ff\b|#f0f\b|\bmagenta\b|\bfuchsia\b", re.IGNORECASE)
_ROOT = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)
_VIEW_BOX = re.compile(r"""viewBox\s*=\s*["']([^"']+)""")

Box = tuple[float, float, float, float]


@cache
def source(name: str) -> tuple[Box, str]:
    """Returns a drawing's view box and the markup inside its root element."""
    root = _ROOT.search((FOLDER / f"{name}.svg").read_text("utf-8-sig"))
    box = _VIEW_BOX.search(root[1]) if root else None
    if root is None or box is None:
        raise ValueError(f"assets/art/{name}.svg needs an <svg> element with a viewBox")
    left, top, width, height = map(float, box[1].replace(",", " ").split())
    return (left, top, width, height), root[2]


def rasterise(box: Box, body: str, height: float, tint: Colour | None = None, degrees: float = 0) -> Surface:
    """`height` is in pixels. Turning it here, and not afterwards, keeps its lines sharp."""
    left, top, wide, tall = box
    zoom = height / tall
    if degrees:
        across = pygame.Vector2(wide, 0).rotate(degrees), pygame.Vector2(0, tall).rotate(degrees)
        span = sum(abs(side.x) for side in across), sum(abs(side.y) for side in across)
    else:
        span = wide, tall
    size = [max(1, round(side * zoom)) for side in span]
    if tint:
        body = _TINT.sub("#{:02x}{:02x}{:02x}".format(*tint), body)
    place = f"translate({size[0] / 2} {size[1] / 2}) rotate({degrees}) scale({zoom:.6f})"
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="{place} translate({-left - wide / 2} {-top - tall / 2})">{body}</g></svg>'
    )
    loaded = pygame.image.load(io.BytesIO(text.encode()), ".svg")
    sheet = blank_sheet(size, pygame.SRCALPHA)
    loaded.set_alpha(None)  # Copying is several times as fast as blending.
    sheet.blit(loaded)  # into the window's order of channels
    return sheet.premul_alpha_ip()


@cached_if_large(lambda scale, _name, height, *_, **__: scale * height >= LARGE)
def drawing(scale: float, name: str, height: float, tint: Colour | None = None, degrees: int = 0) -> Surface:
    """`height` is in design units, and `tint` takes the place of magenta."""
    picture = rasterise(*source(name), height * scale, tint, degrees)
    return trimmed(picture) if degrees else picture
