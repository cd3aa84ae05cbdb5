"""The picture of a button, with no widget behind it."""

from pygame import FRect

from spoons_desktop.view.art import buttons
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ink import Colour


def draw_button(canvas: Canvas, rect: FRect, style: str, focused: bool) -> tuple[FRect, Colour]:
    """Returns where the label goes, and its colour."""
    top = buttons.face_of(rect)
    buttons.draw_base(canvas, rect, focused)
    look = buttons.class_of(canvas, style)
    canvas.put(buttons.face(canvas.scale, canvas.pixels(top).size, look, focused), top.center)
    return top, buttons.colour_of(canvas, style, focused, "text")
