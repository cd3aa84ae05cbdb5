"""Buttons: pygame_gui's, themed by assets/theme.json and sized for the window."""

import json
from functools import cache
from typing import Any

import pygame_gui
from pygame import FRect, Rect, Surface
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton

from spoons_desktop.resources import ASSETS
from spoons_desktop.view.cache import cached
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import CREAM, Colour

_LIP = 7


@cache
def _theme() -> dict[str, Any]:
    theme: dict[str, Any] = json.loads((ASSETS / "theme.json").read_text("utf-8"))
    return theme


@cache
def _manager() -> pygame_gui.UIManager:
    return pygame_gui.UIManager((16_384, 16_384), _theme(), enable_live_theme_updates=False)


@cache
def _colour(style: str, name: str) -> Colour:
    red, green, blue, _ = _manager().get_theme().get_colour(name, [f"@{style}"])
    return red, green, blue


@cached
def _face(size: tuple[int, int], radius: int, style: str, focused: bool) -> Surface:
    # The label is lettered apart: pygame_gui would read a name as markup or as a translation key.
    # It is built tiny and then grown, so that only the one state that is wanted is drawn at full size.
    button = UIButton(Rect(0, 0, 8, 8), "", _manager(), object_id=ObjectID(None, f"@{style}"))
    button.rect.size, button.shape_corner_radius = size, [radius] * 4
    button.rebuild()
    shape, state = button.drawable_shape, "selected" if focused else "normal"
    assert shape is not None
    if focused:
        shape.redraw_state(state)
    picture: Surface = shape.get_surface(state).copy()
    button.kill()
    _manager().get_theme().shape_cache.cache_short_term_lookup.clear()  # ours is the one copy kept
    return picture


def draw_button(canvas: Canvas, rect: FRect, style: str, focused: bool) -> tuple[FRect, Colour]:
    """Returns where the label goes, and its colour. Focus shows as a ring too, not by colour alone."""
    style = f"{style}_stark" if canvas.ink.stark and f"@{style}_stark" in _theme() else style
    state = "selected" if focused else "normal"
    lip = min(_LIP, rect.height / 11)
    top = FRect(rect.x, rect.y, rect.width, rect.height - lip)
    radius = min(26, top.height * 0.36)
    if focused:
        canvas.box(rect.inflate(16, 16), canvas.ink.panel, radius + 8, CREAM)
    canvas.box(top.move(0, lip), _colour(style, f"{state}_border"), radius)
    box = canvas.pixels(top)
    canvas.layers.append(
        (_face(box.size, round(radius * canvas.scale), style, focused), (*box.topleft, *box.size))
    )
    return top, _colour(style, f"{state}_text")
