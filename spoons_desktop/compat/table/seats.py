"""A seat's panel: name, letters, controls, and what has just befallen it."""

from pygame import FRect

from spoons_desktop.compat.table.layout import SeatBox
from spoons_desktop.play.players import BOTS, MOUSE
from spoons_desktop.rules.commands import BUTTONS, Button
from spoons_desktop.view.art import marks, props, signs
from spoons_desktop.view.board.sitter import Sitter as Sitter
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, RED, SEATS, mix


def letter_pitch(box: SeatBox, word: str) -> float:
    room = box.letters.width
    if box.letters is box.name:
        return min(31.0 if room < 500 else 36.0, room * 0.52 / len(word))
    return min(box.letters.height * 0.85, room / len(word))


def draw_panel(canvas: Canvas, box: SeatBox, sitter: Sitter, word: str, letters: int, out: bool) -> None:
    colour = SEATS[sitter.colour]
    canvas.panel(box.panel, mix(colour, canvas.ink.panel, 0.65) if out else colour, 24)
    room, pitch, left = box.name.width, letter_pitch(box, word), box.letters.left
    if box.letters is box.name:
        room -= pitch * len(word) + 8
        left = box.letters.right - pitch * len(word)
    signs.word_tiles(canvas, word, letters, (left, box.letters.centery), pitch)
    signs.name_tag(canvas, sitter.name, sitter.colour, box.name.midleft, round(box.name.height * 0.78), room)


def draw_helped(canvas: Canvas, box: SeatBox) -> None:
    x, y = box.panel.bottomleft if box.top else box.panel.topleft
    canvas.put(marks.badge(canvas.scale, "plus", 34, GOLD), (x + 4, y + (0 if box.top else -2)))


def draw_controls(canvas: Canvas, box: SeatBox, sitter: Sitter) -> None:
    area, words = box.controls, canvas.words
    if sitter.caption is not None:
        canvas.paragraph(sitter.caption, area, 28, canvas.ink.soft)
    elif sitter.control in BOTS:
        canvas.text(words(f"control.{sitter.control}"), area.center, 28, canvas.ink.soft, room=area.width)
    elif sitter.control == MOUSE:
        lit = SEATS[sitter.colour] if any(sitter.lights) else signs.KEY
        signs.keycap(canvas, "@mouse", (area.left + 16, area.centery + 3 * (2 in sitter.lights)), 36, lit)
        hint = words("table.mouse_long" if area.height > 90 else "table.mouse")
        canvas.paragraph(
            hint, FRect(area.x + 42, area.y - 2, area.width - 42, area.height + 4), 26, signs.KEY, "left"
        )
    else:
        _draw_buttons(canvas, area, sitter)


def _draw_buttons(canvas: Canvas, area: FRect, sitter: Sitter) -> None:
    size, colour = 30 if area.height > 120 else 26, SEATS[sitter.colour]
    labels = [canvas.words(f"button.{button}") for button in BUTTONS]
    widths = [
        signs.prompt_width(glyph, label, size) for glyph, label in zip(sitter.glyphs, labels, strict=True)
    ]
    rows = [(0, 1), (2, 3)] if area.height > 90 else [(0, 1, 2, 3)]
    if len(rows) == 2:
        widths = [max(widths[i % 2 :: 2]) for i in range(4)]
    elif sum(widths) + 30 > area.width:  # no room for Pick's name: it shows the mark that it moves
        labels[3], widths[3] = "", signs.keycap_width(sitter.glyphs[3], size * 1.35)
    for line, row in enumerate(rows):
        y, named = area.top + (line + 0.5) * area.height / len(rows), sum(widths[i] for i in row if labels[i])
        fit = min(1.0, 1 + (area.width - 12 * (len(row) - 1) - sum(widths[i] for i in row)) / named)
        spans = {i: widths[i] * (fit if labels[i] else 1) for i in row}
        spare = area.width - sum(spans.values())
        gap = min(46, spare / (len(row) - 1) / (1.5 if len(rows) == 2 else 1))
        x = area.left + (0 if len(rows) == 2 else (spare - gap * (len(row) - 1)) / 2)
        for i, span in spans.items():
            if sitter.lights[i]:
                canvas.box(FRect(x - 3, y - size * 0.8, span + 6, size * 1.6), canvas.ink.well, 10, colour, 2)
            ink, dip = GOLD if BUTTONS[i] is Button.GRAB else signs.KEY, 3 * (sitter.lights[i] == 2)
            signs.prompt(canvas, sitter.glyphs[i], labels[i], (x, y), size, ink, span + 1, dip)
            if not labels[i]:
                canvas.put(marks.badge(canvas.scale, "right", 20, colour), (x + span - 1, y + 16))
            x += span + gap


def draw_alarm(canvas: Canvas, box: SeatBox, text: str, left: float | None = None, knock: float = 0) -> None:
    """A red strip over the controls. `left` is the share of a lock still to run."""
    strip = around(box.controls.center, box.controls.width, min(64, box.controls.height)).move(knock, 0)
    canvas.box(strip, RED, 14)
    if left is None:
        canvas.text(text, strip.center, 30, room=strip.width - 20)
        return
    written = canvas.text(text, (strip.left + 14, strip.centery), 30, align="left", room=strip.width * 0.6)
    bar = FRect(written.right + 14, strip.centery - 6, strip.right - written.right - 30, 12)
    canvas.fill(bar, mix(RED, DARK, 0.55))
    canvas.fill(FRect(bar.x, bar.y, bar.width * left, bar.height), CREAM)


def draw_ghost(canvas: Canvas, box: SeatBox, sitter: Sitter, rested: float | None, hop: float) -> None:
    """A seat that is out. `rested` is how far its rattle has recharged, or None if it has no rattle."""
    x, y = box.hand.center
    height = box.hand.height * 0.85
    canvas.put(props.ghost(canvas.scale, height, SEATS[sitter.colour]), (x - 100, y - 14 * hop))
    canvas.text(canvas.words("table.out"), (x - 100 + height / 2 + 10, y), 44, canvas.ink.soft, "left", 230)
    if rested is None or sitter.control in BOTS or sitter.caption is not None:
        return
    glyph = sitter.glyphs[2] if sitter.glyphs else "@mouse"
    area, label = box.controls, canvas.words("table.rattle")
    left = area.centerx - min(area.width, signs.prompt_width(glyph, label, 26)) / 2
    signs.prompt(
        canvas, glyph, label, (left, area.centery), 26, GOLD if rested >= 1 else canvas.ink.soft, area.width
    )
    if rested < 1:
        canvas.fill(FRect(area.left + 20, area.centery + 20, (area.width - 40) * rested, 4), GOLD)
