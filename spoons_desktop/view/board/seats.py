"""A seat's fixtures: its tray, its name, its letters or points, and its badges."""

from pygame import FRect

from spoons_desktop.play.players import BOTS, PHONE
from spoons_desktop.rules.options import Help
from spoons_desktop.view.art import cast, props, signs
from spoons_desktop.view.board.layout import SeatBox
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import fonts, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, RED, SEATS, mix

_HEARTS = {Help.NONE: 0, Help.LITTLE: 1, Help.LOT: 2, Help.ONE_BUTTON: 3}
_BADGE, _PHONE = 34, 52
_STRIP_TEXT, _STRIP_PAD, _STRIP_CORNER, _KERN, _FUSE = 28, 7, 10, 2, 5
_TRAY_CORNER, _TRAY_LIP = 20, 6


def draw_tray(canvas: Canvas, box: SeatBox, colour: int, playing: bool) -> None:
    paint = SEATS[colour] if playing else mix(SEATS[colour], DARK, 0.72)
    canvas.box(box.tray.move(0, _TRAY_LIP), mix(paint, DARK, 0.5), _TRAY_CORNER, DARK, 4)
    canvas.box(box.tray, paint, _TRAY_CORNER, DARK, 4)


def draw_name(canvas: Canvas, box: SeatBox, sitter: Sitter, help_: Help) -> None:
    signs.name_plate(canvas, sitter.name, sitter.colour, box.name.center, box.text, box.name.width)
    x = box.panel.left + 6 if box.stacked else box.face[0] - 74 * box.size / cast.HEAD
    y = box.name.top - _BADGE * 0.45
    for heart in range(_HEARTS[help_]):
        canvas.put(svg.drawing(canvas.scale, "props/heart", _BADGE), (x, y - heart * _BADGE * 0.62))


def draw_bot_mark(canvas: Canvas, box: SeatBox, sitter: Sitter) -> None:
    if sitter.control in BOTS:
        canvas.put(
            svg.drawing(canvas.scale, "props/cog", _BADGE), (box.keys.right - _BADGE * 0.6, box.keys.centery)
        )


def draw_phone_mark(canvas: Canvas, box: SeatBox, sitter: Sitter) -> None:
    if sitter.control == PHONE:
        size = min(_PHONE, box.keys.height)
        signs.keycap(canvas, "@phone", (box.keys.right - size * 0.5, box.keys.centery), size, CREAM)


def draw_letters(canvas: Canvas, box: SeatBox, word: str, taken: int) -> None:
    area = box.letters
    if box.stacked:
        _draw_word_strip(canvas, area, word, taken)
    else:
        signs.word_tiles(canvas, word, taken, area.midleft, min(box.text * 1.25, area.width / len(word)))


def _draw_word_strip(canvas: Canvas, area: FRect, word: str, taken: int) -> None:
    """The word on one line, where there is no room for tiles. It fills with red from the left."""
    widths = [fonts.width(letter, _STRIP_TEXT) + _KERN for letter in word]
    fit = min(1, (area.width - 2 * _STRIP_PAD) / sum(widths))
    strip = around(area.center, sum(widths) * fit + 2 * _STRIP_PAD, _STRIP_TEXT * 1.5)
    canvas.box(strip, canvas.ink.well, _STRIP_CORNER, DARK, 3)
    if taken > 0:
        filled = sum(widths[:taken]) * fit + _STRIP_PAD * (1 + (taken >= len(word)))
        canvas.box(FRect(strip.topleft, (filled, strip.height)), RED, _STRIP_CORNER)
    x = strip.left + _STRIP_PAD
    for index, (letter, width) in enumerate(zip(word, widths, strict=True)):
        colour = CREAM if index < taken else canvas.ink.soft
        canvas.text(
            letter,
            (x + width * fit / 2, strip.centery),
            _STRIP_TEXT,
            colour,
            room=(width - _KERN) * fit + 0.01,
        )
        x += width * fit


def _points_size(box: SeatBox) -> int:
    return 60 if box.stacked else round(box.text * 1.6)


def _points_end(box: SeatBox, in_a_team: bool) -> float:
    return box.letters.left + _points_size(box) * 1.3 + _BADGE * in_a_team


def draw_points(canvas: Canvas, box: SeatBox, points: int, team: int | None, leading: bool) -> None:
    area, size, end = box.letters, _points_size(box), _points_end(box, team is not None)
    at = end - size * 0.62, area.centery
    canvas.text(str(points), at, size, GOLD if leading else CREAM, room=size * 1.15, outlined=True)
    if team is not None:
        canvas.put(
            svg.drawing(canvas.scale, f"teams/{team}", _BADGE + 4),
            (area.left + _BADGE / 2, area.centery),
        )
    if leading:
        width = min(_BADGE + 16, box.status.height)
        canvas.put(props.crown(canvas.scale, width), (end + width / 2 + 2, area.centery))


def lock_strip(box: SeatBox, points: bool, in_a_team: bool) -> FRect:
    """It leaves Party's score in view."""
    left = _points_end(box, in_a_team) if points and not box.stacked else box.status.left
    return FRect(left, box.status.y, box.status.right - left, box.status.height)


def draw_lock(canvas: Canvas, strip: FRect, text: str, size: float, left: float) -> None:
    """`left` is the share of the lock still to run."""
    canvas.cover(strip)
    canvas.box(strip, RED, _STRIP_CORNER, DARK, 3)
    icon = strip.height * 0.78
    canvas.put(svg.drawing(canvas.scale, "props/lock", icon), (strip.left + icon / 2 + 4, strip.centery))
    bar = FRect(strip.left + icon + 6, strip.bottom - 3 - _FUSE, strip.width - icon - 16, _FUSE)
    canvas.text(text, (bar.centerx, strip.centery - _FUSE / 2), size, CREAM, room=bar.width)
    canvas.fill(bar, mix(RED, DARK, 0.55))
    canvas.fill(FRect(bar.x, bar.y, bar.width * left, bar.height), GOLD)


def draw_ghost(canvas: Canvas, box: SeatBox, sitter: Sitter, rested: float | None, hop: float) -> None:
    """A seat that is out. `rested` is how far its rattle has recharged, or None if it has no rattle."""
    hand, words = box.hand, canvas.words
    height = hand.height * 0.9
    canvas.put(
        props.ghost(canvas.scale, height, SEATS[sitter.colour]),
        (hand.left + height / 2, hand.centery - 14 * hop),
    )
    room = FRect(hand.left + height, hand.y, hand.width - height, hand.height)
    if rested is None or sitter.control in BOTS or sitter.caption is not None:
        canvas.text(words("table.out"), room.center, box.text + 8, canvas.ink.soft, room=room.width)
        return
    glyph, label = sitter.glyphs[2] if sitter.glyphs else "@mouse", words("table.rattle_short")
    left = room.centerx - min(room.width, signs.prompt_width(glyph, label, box.text)) / 2
    signs.prompt(
        canvas,
        glyph,
        label,
        (left, room.centery),
        box.text,
        GOLD if rested >= 1 else canvas.ink.soft,
        room.width,
    )
    if rested < 1:
        canvas.fill(FRect(room.left + 10, room.bottom - 10, (room.width - 20) * rested, 5), GOLD)


def draw_gone(canvas: Canvas, box: SeatBox) -> None:
    canvas.paragraph(canvas.words("table.left"), box.hand, box.text, canvas.ink.soft)
