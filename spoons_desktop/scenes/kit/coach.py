"""The coach: a teapot, who speaks in a bubble."""

from pygame import FRect

from spoons_desktop.view.art import signs
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, Colour

_SHARE = 0.26  # of the width that the teapot takes
_BEND, _OUTLINE, _PAD, _TAIL = 30, 5, 20, 30
_SWAY, _SWAY_EVERY = 4, 700
_OVER_THE_VERDICT = 1500, 250
_AT_A_TABLE = 232  # the bubble's height
_CHIP, _PROMPT = 54, 30


def draw_coach(
    canvas: Canvas,
    area: FRect,
    text: str,
    now: int,
    prompt: tuple[str, str] | None = None,
    size: float = 32,
    ink: Colour = GOLD,
) -> None:
    """Teapot and bubble both fit in `area`. `prompt` is a button's glyph, and what it does."""
    pot = min(area.width * _SHARE, area.height * 1.1)
    bubble = FRect(area.x + pot + _TAIL / 2, area.y, area.width - pot - _TAIL / 2, area.height)
    canvas.cover(area)
    sway = 0 if canvas.still else _SWAY * (now // _SWAY_EVERY % 2)
    canvas.put(
        svg.drawing(canvas.scale, "props/coach", pot * 0.9, None, sway), (area.x + pot / 2, area.centery)
    )
    canvas.box(bubble, CREAM, _BEND, DARK, _OUTLINE)
    canvas.put(svg.drawing(canvas.scale, "props/tail", _TAIL, CREAM, 90), (bubble.x - _OUTLINE, area.centery))
    lines = bubble.inflate(-2 * _PAD, -_PAD)
    lines.height -= _CHIP if prompt else 0
    canvas.paragraph(text, lines, size, DARK)
    if prompt:
        width = min(lines.width, signs.prompt_width(*prompt, _PROMPT) + 2 * _PAD)
        chip = around((bubble.centerx, lines.bottom + _CHIP / 2 - _OUTLINE), width, _CHIP)
        canvas.box(chip, canvas.ink.panel, _CHIP / 2)
        signs.prompt(canvas, *prompt, (chip.x + _PAD, chip.centery), _PROMPT, ink, width - _PAD * 1.5)


def take_the_middle(canvas: Canvas, middle: FRect) -> FRect:
    """Where the coach stands once a round is decided: on a panel that hides what was in `middle`."""
    sheet = around(middle.center, *_OVER_THE_VERDICT)
    canvas.cover(sheet)
    canvas.panel(sheet, GOLD)
    return sheet.inflate(-2 * _PAD, -2 * _PAD)


def beside_the_plate(caption: FRect) -> FRect:
    """Where the coach stands at a table, whose caption makes way."""
    area = around(caption.center, caption.width, _AT_A_TABLE)
    if caption.left < WIDTH / 2 < caption.right:  # above the plate, so it can only grow upwards
        area.bottom = caption.bottom
    return area
