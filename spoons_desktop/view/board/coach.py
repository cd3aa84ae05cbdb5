"""Draws the coach: a teapot that speaks in a bubble."""

from collections.abc import Sequence

from pygame import FRect

from spoons_desktop.i18n.words import Words
from spoons_desktop.play.lessons.tips import Tip, shows_a_match
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.visible import seen_by
from spoons_desktop.view.art import cast, marks, signs
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.prompts import colour_of, glyph_of
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, RED, ROSE, Colour

_SHARE = 0.2  # of the width that the teapot takes
_BEND, _OUTLINE, _PAD, _TAIL = 30, 5, 20, 30
_SWAY, _SWAY_EVERY = 4, 700
_OVER_THE_VERDICT = 1500, 250
_AT_A_TABLE = 232  # the bubble's height
_CHIP, _PROMPT, _FACES = 54, 30, 76
MOST_FACES = 3


def draw_coach(
    canvas: Canvas,
    area: FRect,
    text: str,
    now: int,
    prompt: tuple[str, str] | None = None,
    size: float = 32,
    ink: Colour = GOLD,
    to: Sequence[tuple[int, str]] = (),
) -> None:
    """Draws the teapot and its bubble in `area`. `prompt` is a button's glyph and what the button does.

    `to` holds the guests whom it speaks to: each one's character, and the glyph of any key to press.
    """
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
    if to or prompt:
        lines.height -= _FACES + _OUTLINE if to else _CHIP
    canvas.paragraph(text, lines, size, DARK)
    if to:
        _draw_faces(
            canvas, FRect(bubble.x + _PAD / 2, lines.bottom + _OUTLINE, bubble.width - _PAD, _FACES), to, ink
        )
    elif prompt:
        width = min(lines.width, signs.prompt_width(*prompt, _PROMPT) + 2 * _PAD)
        chip = around((bubble.centerx, lines.bottom + _CHIP / 2 - _OUTLINE), width, _CHIP)
        canvas.box(chip, canvas.palette.panel, _CHIP / 2)
        signs.prompt(canvas, *prompt, (chip.x + _PAD, chip.centery), _PROMPT, ink, width - _PAD * 1.5)


def _draw_faces(canvas: Canvas, row: FRect, to: Sequence[tuple[int, str]], ink: Colour) -> None:
    shown = to[:MOST_FACES]
    pitch = min(row.width / len(shown), 2.4 * _FACES)
    key = round(min(_FACES - 20, pitch * 0.36))
    for index, (colour, glyph) in enumerate(shown):
        chip = around(
            (row.centerx + pitch * (index - (len(shown) - 1) / 2), row.centery), pitch - 6, key + 16
        )
        if glyph:
            canvas.box(chip, canvas.palette.panel, chip.height / 3)
            size = round(key * min(1, pitch * 0.44 / signs.keycap_width(glyph, key)))
            signs.keycap(canvas, glyph, (chip.centerx + pitch * 0.22, chip.centery), size, ink)
        at = chip.centerx - pitch * 0.24 if glyph else chip.centerx, chip.centery - key * 0.16
        canvas.put(cast.hatted_head(canvas, colour, round(key * 1.7)), at)


def tip_line(words: Words, tip: Tip, sitters: Sequence[Sitter]) -> str:
    return words(f"tip.{tip.name}", name=sitters[tip.seats[0]].name)


def draw_tip(canvas: Canvas, layout: Layout, match: Match, tip: Tip, sitters: Sequence[Sitter]) -> None:
    """Draws a tip over a real match. The faces are left out if it is for too many guests."""
    # The tip about keeping outlasts its card, and must not ask anybody to keep the next.
    outdated = tip.name == "raised" and not shows_a_match(match, tip.seats[0])
    button = None if outdated else tip.button
    to = [(sitters[seat].colour, glyph_of(sitters[seat], button) if button else "") for seat in tip.seats]
    text = tip_line(canvas.words, tip, sitters)
    area = beside_the_plate(layout.caption)
    ink = colour_of(button) if button and tip.name != "fumble" else signs.UNLIT
    draw_coach(canvas, area, text, match.now, size=30, ink=ink, to=to if len(to) <= MOST_FACES else ())
    if tip.name == "fumble":  # a lit key would ask somebody who cannot read to press it again
        at = area.centerx + 2.2 * _FACES, area.bottom - _FACES * 0.6
        canvas.put(marks.badge(canvas.scale, "cross", _FACES, RED, CREAM), at)
    elif button and tip.name == "raised":
        point_at_the_marked_card(canvas, layout, match, tip.seats[0])


def point_at_the_marked_card(canvas: Canvas, layout: Layout, match: Match, seat: int) -> None:
    box, place = layout.seats[seat], match.round.line.places[seat]
    x, y = box.slot(seen_by(match, seat).order(seat).index(place.mark), len(place.hand))
    canvas.put(
        marks.badge(canvas.scale, "right", box.hand.height * 0.4, ROSE), (x, y + box.hand.height * 0.36)
    )


def take_the_middle(canvas: Canvas, middle: FRect) -> FRect:
    """Draws a panel over `middle`, and returns the coach's area on it, for a round that is decided."""
    sheet = around(middle.center, *_OVER_THE_VERDICT)
    canvas.cover(sheet)
    canvas.panel(sheet, GOLD)
    return sheet.inflate(-2 * _PAD, -2 * _PAD)


def beside_the_plate(caption: FRect) -> FRect:
    """Returns the coach's area at a table, in place of the caption."""
    area = around(caption.center, caption.width, _AT_A_TABLE)
    area.top = max(caption.bottom - area.height, min(caption.top, _OUTLINE))  # It grows upwards if it can.
    return area
