"""Tells the host that Tab works the menu, once a guest has taken the arrows."""

from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.view.art import signs
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas
from spoons_desktop.view.render.ease import Point


def draw_tab_hint(canvas: Canvas, shell: Screen, right_end: Point) -> None:
    """Draws nothing while the arrows are free."""
    keys = (shell.reader.glyph(guest.device, Button.GRAB) for guest in shell.guests.people())
    if any(key.startswith("@arrow") for key in keys):
        hint = canvas.words("key.tab"), canvas.words("lobby.tab")
        left = right_end[0] - signs.prompt_width(*hint, SMALLEST_TEXT)
        signs.prompt(canvas, *hint, (left, right_end[1]), SMALLEST_TEXT)
