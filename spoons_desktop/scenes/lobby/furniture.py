"""The lobby round its guests: the host's board, the spoons, how to sit down, the countdown and the corner."""

from collections.abc import Sequence

from pygame import FRect

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.source import NO_GLYPH
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import MODES
from spoons_desktop.scenes.kit.coach import draw_coach
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.lobby.layout import (
    ADVICE,
    BOARD,
    CORNER,
    DEVICES,
    DOOR,
    PLATE,
    SPOONS,
    Chairs,
    device_rect,
    mode_rect,
)
from spoons_desktop.view.art import cast, props, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import fonts, svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, WOOD

_BEND, _FRAME, _OUTLINE = 28, 12, 5
_HEADING, _KEY, _LONG_KEY, _HEAD = 36, 60, 42, 72
_SPOON, _FAN, _MOST_SPOONS = 140, 20, 7
_QUEUE_SHOWN, _SMALL_POT = 4, 56
_SETTING, _SETTING_AT = 104, 184


def draw_board(canvas: Canvas, board: FRect = BOARD) -> None:
    canvas.box(board, WOOD, _BEND, DARK, _OUTLINE)
    canvas.box(board.inflate(-2 * _FRAME, -2 * _FRAME), canvas.ink.panel, _BEND - _FRAME)


def lay_the_table(canvas: Canvas, room: Chairs) -> None:
    """One table has room for a setting before each chair."""
    for place in (*room.places.values(), *room.spares) if len(room.tables) == 1 else ():
        x, y = place.x, place.edge + _SETTING_AT
        canvas.put(svg.drawing(canvas.scale, "room/setting", min(_SETTING, place.width * 0.4)), (x, y))


def draw_spoons(canvas: Canvas, count: int) -> None:
    canvas.put(props.plate(canvas.scale, PLATE), SPOONS)
    shown = min(count, _MOST_SPOONS)
    for index in range(shown):
        side = index - (shown - 1) / 2
        canvas.put(props.spoon(canvas.scale, _SPOON, round(side * _FAN)), (SPOONS[0] + side * 9, SPOONS[1]))


def draw_door(canvas: Canvas, shell: Screen) -> None:
    words, party = canvas.words, shell.party
    if party.next_in_line() or (party.waiting and party.full):
        queue = [(party.name_of(guest, words), guest.colour, guest.attentive) for guest in party.waiting]
        canvas.group(("queue", *queue), lambda: _draw_queue(canvas, queue))
        return
    invitation = (
        "lobby.invite_phones" if shell.phones.is_open and not shell.phones.offline else "lobby.invite"
    )
    heading = words("lobby.full" if party.full else invitation)
    cells = [_cell(shell, control) for control in DEVICES]

    def draw() -> None:
        canvas.panel(DOOR)
        canvas.text(heading, (DOOR.centerx, DOOR.y + 32), _HEADING, GOLD, room=DOOR.width - 40)
        for control, (glyph, label, colour, free) in zip(DEVICES, cells, strict=True):
            rect = device_rect(control)
            at = rect.centerx, rect.y + 36
            if colour is None:
                size = _KEY if len(glyph) < 3 or signs.pictured(glyph) else _LONG_KEY
                signs.keycap(canvas, glyph, at, size, GOLD if free else canvas.ink.soft)
            else:
                canvas.put(cast.head(canvas.scale, colour, _HEAD), (at[0], at[1] - 4))
            ink = CREAM if free else canvas.ink.soft
            canvas.text(label, (rect.centerx, rect.bottom - 20), SMALLEST_TEXT, ink, room=rect.width - 6)

    canvas.group(("door", heading, *cells), draw)


def _cell(shell: Screen, control: str) -> tuple[str, str, int | None, bool]:
    """A device's Grab, its name, the character who has it, and whether a press on it would sit down."""
    party, device, free = shell.party, Device(control), True
    if control in (PAD, HALF_PAD):
        pads = [Device(control, pad) for pad in shell.reader.pads if not party.at(Device(control, pad))]
        device, free = next(iter(pads), device), bool(pads)
    guest = party.at(device) if free else None
    label = {MOUSE: "lobby.click", HALF_PAD: "lobby.half_pad"}.get(control, f"control.{control}")
    if guest or (party.full and control == MOUSE):
        label = f"control.{control}"
    glyph = shell.reader.glyph(device, Button.GRAB).replace(NO_GLYPH, "?")  # any button leads to binding
    return glyph, shell.words(label), guest.colour if guest else None, free and not (guest or party.full)


def draw_countdown(canvas: Canvas, beats: int) -> None:
    canvas.box(DOOR, GOLD, _BEND, DARK, _OUTLINE)
    x = DOOR.centerx + 90
    canvas.text(canvas.words("lobby.all_ready"), (x, DOOR.centery - 24), 72, DARK, room=1000)
    canvas.text(canvas.words("lobby.not_yet"), (x, DOOR.centery + 46), 30, DARK, room=1000)
    disc = around((DOOR.x + 130, DOOR.centery), 148, 148)
    canvas.box(disc, DARK, disc.width / 2)
    canvas.text(str(beats), disc.center, 112, GOLD)


def draw_corner(canvas: Canvas, advice: str) -> None:
    pot = FRect(CORNER.x, CORNER.bottom - 96, CORNER.width, 96)
    bubble = FRect(CORNER.x, CORNER.y, CORNER.width, CORNER.height - pot.height - 6)
    canvas.put(svg.drawing(canvas.scale, "props/coach", pot.height), (pot.right - 54, pot.centery))
    canvas.box(bubble, CREAM, _BEND, DARK, _OUTLINE)
    canvas.put(svg.drawing(canvas.scale, "props/tail", 30, CREAM), (pot.right - 98, bubble.bottom + 6))
    canvas.paragraph(advice, bubble.inflate(-32, -16), 28, DARK)


def draw_advice_line(canvas: Canvas, advice: str) -> None:
    """While the code has the corner."""
    width = min(ADVICE.width - _SMALL_POT, fonts.width(advice, SMALLEST_TEXT) + 2 * _BEND)
    bubble = around((ADVICE.centerx + _SMALL_POT / 2, ADVICE.centery), width, ADVICE.height)
    canvas.box(bubble, CREAM, _BEND, DARK, _OUTLINE - 1)
    canvas.put(svg.drawing(canvas.scale, "props/coach", _SMALL_POT), (bubble.x - _BEND, bubble.centery - 6))
    canvas.text(advice, bubble.center, SMALLEST_TEXT, DARK, room=width - _BEND)


def draw_explanation(canvas: Canvas, explanation: str) -> None:
    """Of a row in a guest's menu, while the code has the corner. No such menu reaches the modes' cards."""
    sheet = mode_rect(MODES[0]).union(mode_rect(MODES[-1]))
    canvas.cover(sheet)
    canvas.panel(sheet, radius=_BEND)
    draw_coach(canvas, sheet.inflate(-2 * _BEND, -2 * _BEND), explanation, 0, size=_HEADING)


def _draw_queue(canvas: Canvas, queue: Sequence[tuple[str, int, bool]]) -> None:
    """Each guest's name, their character, and whether they are awake."""
    words = canvas.words
    canvas.panel(DOOR)
    heading = f"{words('lobby.full')} · {words('lobby.queue', count=len(queue))}"
    canvas.text(heading, (DOOR.centerx, DOOR.y + 32), _HEADING, GOLD, room=DOOR.width - 40)
    shown, width = queue[:_QUEUE_SHOWN], DOOR.width / _QUEUE_SHOWN
    for index, (name, colour, awake) in enumerate(shown):
        x = DOOR.centerx + width * (index - (len(shown) - 1) / 2)
        head = cast.head(canvas.scale, colour, _HEAD, Mood.CALM if awake else Mood.ASLEEP)
        canvas.put(head, (x, DOOR.centery + 6))
        canvas.text(f"{index + 1}. {name}", (x, DOOR.bottom - 24), SMALLEST_TEXT, room=width - _FRAME)
