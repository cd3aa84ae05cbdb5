"""Draws a place at the table for each device, with its buttons and a character who reacts to them."""

from pygame import FRect

from spoons_desktop.controls.inputs import Device
from spoons_desktop.i18n import line_breaks
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD
from spoons_desktop.rules.commands import BUTTONS, Button
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.scenes.setup_check.devices import Listed, bound
from spoons_desktop.ui import decor
from spoons_desktop.view.art import marks, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import fonts, svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around, spread
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, ROSE, SEATS

PITCH = 376
_CARD_WIDTH, _CARD_DROP, _BEND, _LINE, _PAD = 360, 8, 22, 5, 10
_ONE_LINE, _TWO_LINES, _NAME = 44, 70, 30
_KEYS, _CAP, _SMALL_CAP, _CAP_GAP, _DIP = 66, 48, 34, 14, 4
_CHARACTER, _CHARACTER_X = 128, -118
_BUBBLE_X, _BUBBLE_WIDTH, _BUBBLE_RISE, _SHORT, _TALL, _TAIL, _BADGE = 72, 216, 62, 60, 108, 24, 38


def draw_place(
    canvas: Canvas, shell: Screen, listed: Listed, who: int, x: float, edge: float, lit: bool
) -> None:
    """`lit` is whether anything on the device has just been pressed, even an unbound button."""
    keys = _keys(shell, listed.device)
    pressed = [key for key in keys if _is_lit(shell, *key)]
    lit = lit or bool(pressed)
    resting = Mood.DIZZY if listed.fault else Mood.CALM
    mood = Mood.JOY if lit else resting
    decor.draw_seated(canvas, who, x + _CHARACTER_X, _CHARACTER, shell.now, mood, table=edge)
    if pressed and listed.device.control != MOUSE:
        _, button = max(pressed, key=lambda key: shell.reader.pressed_at.get(key, 0))
        said = canvas.words(f"button.{button}")
    else:
        said = canvas.words("setup.heard") if lit else listed.fault or canvas.words("setup.ready")
    _draw_bubble(canvas, said, (x + _BUBBLE_X, edge - _BUBBLE_RISE), bool(listed.fault), lit)
    name_height = _ONE_LINE if listed.device.pad is None else _TWO_LINES
    card = FRect(x - _CARD_WIDTH / 2, edge + _CARD_DROP, _CARD_WIDTH, name_height + _KEYS + _PAD / 2)
    canvas.box(card, canvas.palette.panel, _BEND, GOLD if lit else SEATS[who], _LINE)
    name = FRect(card.x + _PAD, card.y + _LINE, card.width - 2 * _PAD, name_height)
    _draw_name(canvas, listed.name, name)
    row = FRect(name.x, name.bottom - _LINE, name.width, _KEYS)
    if listed.device.control == MOUSE:
        signs.keycap(canvas, "@mouse", row.center, _CAP, GOLD if lit else signs.KEY)
    elif keys:
        _draw_keys(canvas, shell, keys, row)
    else:
        canvas.text(canvas.words("setup.bind"), row.center, SMALLEST_TEXT, ROSE, room=row.width)


def _keys(shell: Screen, device: Device) -> list[tuple[Device, Button]]:
    """Returns the device's buttons to show. For a pad, those are of the half that was pressed last."""
    pad = shell.reader.pad_of(device)
    if pad is None:
        return [(device, button) for button in BUTTONS] if device.pad is None else []
    pressed = {
        half: max(shell.reader.pressed_at.get((Device(half, pad.id), button), -1) for button in BUTTONS)
        for half in (PAD, HALF_PAD)
    }
    half = HALF_PAD if pad.ready and pressed[HALF_PAD] > pressed[PAD] else PAD
    return [(Device(half, pad.id), button) for button in bound(pad, half)]


def _draw_name(canvas: Canvas, name: str, area: FRect) -> None:
    """Draws the device's name. A long one is split into two lines, as evenly as its words allow."""
    name = " ".join(name.split())
    words = line_breaks.phrases(name, canvas.words.language)
    if fonts.width(name, SMALLEST_TEXT) <= area.width or len(words) < 2 or area.height < _TWO_LINES:
        canvas.text(name, area.center, _NAME, room=area.width)
        return
    splits = [("".join(words[:cut]).rstrip(), "".join(words[cut:])) for cut in range(1, len(words))]
    lines = min(splits, key=lambda lines: max(fonts.width(line, SMALLEST_TEXT) for line in lines))
    for line, y in spread(lines, area.centery, SMALLEST_TEXT * fonts.LINE):
        canvas.text(line, (area.centerx, y), SMALLEST_TEXT, room=area.width)


def _is_lit(shell: Screen, device: Device, button: Button) -> bool:
    pressed_at = shell.reader.pressed_at.get((device, button), -signs.LIT_FOR)
    return shell.now - pressed_at < signs.LIT_FOR or shell.reader.holding(device, button)


def _draw_bubble(canvas: Canvas, text: str, centre: tuple[float, float], fault: bool, lit: bool) -> None:
    bubble, paper = around(centre, _BUBBLE_WIDTH, _TALL if fault else _SHORT), GOLD if lit else CREAM
    canvas.box(bubble, paper, _BEND, DARK, _LINE)
    canvas.put(svg.drawing(canvas.scale, "props/tail", _TAIL, paper, 90), (bubble.x - _LINE, bubble.centery))
    canvas.paragraph(text, bubble.inflate(-2 * _PAD, -_PAD), SMALLEST_TEXT, DARK)
    sign, colour = ("alert", ROSE) if fault else ("tick", MINT)
    canvas.put(marks.badge(canvas.scale, sign, _BADGE, colour), (bubble.right - _LINE, bubble.top - _LINE))


def _draw_keys(canvas: Canvas, shell: Screen, keys: list[tuple[Device, Button]], row: FRect) -> None:
    glyphs = [shell.reader.glyph(*key) for key in keys]
    for size in (_CAP, _SMALL_CAP):
        widths = [signs.keycap_width(glyph, size) + _CAP_GAP for glyph in glyphs]
        if sum(widths) <= row.width:
            break
    x = row.centerx - sum(widths) / 2
    for key, glyph, width in zip(keys, glyphs, widths, strict=True):
        dip, colour = (_DIP, GOLD) if _is_lit(shell, *key) else (0, signs.KEY)
        signs.keycap(canvas, glyph, (x + width / 2, row.centery + dip), size, colour, lit=dip > 0)
        x += width
