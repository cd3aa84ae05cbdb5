"""A seat's fixtures: its tray, its name, its letters or points, and its badges."""

from pygame import FRect

from spoons_desktop.play.players import BOTS
from spoons_desktop.rules.options import Help
from spoons_desktop.view import signs
from spoons_desktop.view.art import cast, props, svg
from spoons_desktop.view.board.layout import SeatBox
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import CREAM, DARK, GOLD, RED, SEATS, mix

_HEARTS = {Help.NONE: 0, Help.LITTLE: 1, Help.LOT: 2, Help.ONE_BUTTON: 3}
_BADGE = 34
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


def draw_letters(canvas: Canvas, box: SeatBox, word: str, taken: int) -> None:
    area = box.letters
    across = (len(word) + 1) // 2 if box.stacked and len(word) > 3 else len(word)
    rows = [word[:across], word[across:]] if across < len(word) else [word]
    pitch = min(box.text * 1.25, area.width / across)
    for index, row in enumerate(rows):
        left = area.centerx - pitch * across / 2 if box.stacked else area.left
        y = area.centery + (index - (len(rows) - 1) / 2) * area.height / 2
        signs.word_tiles(canvas, row, taken - index * across, (left, y), pitch)


def draw_points(canvas: Canvas, box: SeatBox, points: int, team: int | None, leading: bool) -> None:
    area, size = box.letters, 60 if box.stacked else round(box.text * 1.6)
    x = area.left + size * 0.75 + (0 if team is None else _BADGE)
    written = canvas.text(
        str(points), (x, area.centery), size, GOLD if leading else CREAM, room=size * 1.3, outlined=True
    )
    if team is not None:
        canvas.put(
            svg.drawing(canvas.scale, f"teams/{team}", _BADGE + 4),
            (area.left + _BADGE / 2, area.centery),
        )
    if leading:
        canvas.put(
            props.crown(canvas.scale, _BADGE + (6 if box.stacked else 16)),
            (written.right + _BADGE * 0.8, area.centery),
        )


def draw_lock(canvas: Canvas, box: SeatBox, text: str, left: float, knock: float = 0) -> None:
    """`left` is the share of the lock still to run."""
    strip = box.status.move(knock, 0)
    canvas.cover(strip)
    canvas.box(strip, RED, strip.height / 2, DARK, 3)
    canvas.put(
        svg.drawing(canvas.scale, "props/lock", strip.height),
        (strip.left + strip.height * 0.6, strip.centery - 2),
    )
    written = canvas.text(
        text, (strip.left + strip.height * 1.15, strip.centery), box.text, CREAM, "left", strip.width * 0.62
    )
    bar = FRect(written.right + 10, strip.centery - 5, strip.right - written.right - 26, 10)
    canvas.fill(bar, mix(RED, DARK, 0.55))
    canvas.fill(FRect(bar.x, bar.y, bar.width * left, bar.height), CREAM)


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
