"""The released lobby's seat cards, and its strip of free devices."""

from pygame import FRect

from spoons_desktop.controls.inputs import Device
from spoons_desktop.party.guests import Guest
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD, ZONES
from spoons_desktop.rules.commands import BUTTONS, Button
from spoons_desktop.rules.options import MAX_SEATS
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.kit.stage import glyphs, lights
from spoons_desktop.view.art import cast, marks, props, signs
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import CREAM, GOLD, SEATS, mix
from spoons_desktop.view.render.pen import turned
from spoons_desktop.words import Words

STRIP = FRect(24, 396, 1432, 288)
_CELLS = (*ZONES, PAD, HALF_PAD, MOUSE)
_ROWS = (22, 204, 702, 884)
# Each slot's column and row. The outer rows fill first.
_PLACES = (
    *((column, 0) for column in range(4)),
    (0, 1),
    (1, 1),
    (2, 1),
    (3, 2),
    (2, 2),
    *((3 - column, 3) for column in range(4)),
)


def slot_rect(slot: int) -> FRect:
    column, row = _PLACES[slot]
    return FRect(24 + 362 * column, _ROWS[row], 346, 174)


def cell_rect(control: str) -> FRect:
    return FRect(STRIP.x + 12 + 202 * _CELLS.index(control), STRIP.y + 88, 196, 186)


def draw_empty(canvas: Canvas, slot: int) -> None:
    rect = slot_rect(slot)
    canvas.box(rect, canvas.ink.track, 26, canvas.ink.line, 2)
    canvas.text(canvas.words("lobby.empty"), (rect.centerx, rect.centery - 22), 28, canvas.ink.soft, room=310)
    faint = mix(canvas.ink.soft, canvas.ink.track, 0.2)
    canvas.text(canvas.words("lobby.click_for_bot"), (rect.centerx, rect.centery + 22), 26, faint, room=320)


def seat_notes(words: Words, guest: Guest, teams: int) -> str:
    """A person's device shows in their buttons, so its name gives way to their team and their help."""
    notes = [words(f"team.{guest.team}")] if teams else []
    if guest.helped:
        notes.append(words(f"strength.{guest.help}"))
    if guest.is_bot or not notes:
        notes.insert(0, words(f"control.{guest.device.control}"))
    return " · ".join(notes)


def draw_guest(canvas: Canvas, shell: Screen, guest: Guest, rect: FRect, teams: int = 0) -> None:
    words, (x, top), colour = canvas.words, rect.midtop, SEATS[guest.colour]
    canvas.panel(rect, colour)
    name = shell.party.name_of(guest, words)
    signs.name_tag(canvas, name, guest.colour, (x, top + 30), 34, rect.width - 32, "centre")
    notes, room = seat_notes(words, guest, teams), 246 if guest.wins else 316
    canvas.text(notes, (rect.left + 15 + room / 2, top + 68), 26, canvas.ink.soft, room=room)
    if guest.wins:
        canvas.put(props.crown(canvas.scale, 30), (rect.right - 62, top + 68))
        canvas.text(str(guest.wins), (rect.right - 28, top + 68), 26, GOLD, room=30)
    if guest.is_bot:
        canvas.put(cast.head(canvas.scale, guest.colour, 80), (x, top + 126))
    elif guest.device.control == MOUSE:
        signs.keycap(canvas, "@mouse", (x, top + 126), 64, colour)
    else:
        _draw_buttons(canvas, shell, guest, (x, top + 108))


def _draw_buttons(canvas: Canvas, shell: Screen, guest: Guest, middle: tuple[float, float]) -> None:
    caps, lit = glyphs(shell, guest.device), lights(shell, guest.device)
    for index, button in enumerate(BUTTONS[:3]):
        x, y = middle[0] + 108 * (index - 1), middle[1]
        if lit[index]:
            canvas.box(around((x, y + 18), 108, 82), canvas.ink.well, 16, SEATS[guest.colour], 3)
        ink = GOLD if button is Button.GRAB else signs.KEY
        signs.keycap(canvas, caps[index], (x, y + 3 * (lit[index] == 2)), 42, ink)
        canvas.text(canvas.words(f"button.{button}"), (x, y + 42), 26, ink, room=102)


def draw_strip(canvas: Canvas, shell: Screen, explanation: str = "") -> None:
    """An `explanation` takes the place of the invitation."""
    canvas.panel(STRIP)
    if explanation:
        canvas.text(explanation, (STRIP.centerx, STRIP.y + 48), 30, GOLD, room=STRIP.width - 40)
    else:
        invitation = canvas.words("lobby.full" if len(shell.party.people()) == MAX_SEATS else "lobby.invite")
        written = canvas.text(invitation, (STRIP.centerx, STRIP.y + 48), 46, GOLD, room=1200)
        for x, angle in ((written.left - 60, -75), (written.right + 60, 75)):
            canvas.put(turned(props.spoon(canvas.scale, 80), angle), (x, written.centery + 2))
    for control in _CELLS:
        _draw_cell(canvas, shell, control)


def _draw_cell(canvas: Canvas, shell: Screen, control: str) -> None:
    words, party, rect = canvas.words, shell.party, cell_rect(control)
    x, y, guest = rect.centerx, rect.y + 70, party.at(Device(control))
    label = words(f"control.{control}")
    canvas.box(rect, canvas.ink.well, 18)
    if guest:
        canvas.put(marks.emblem(canvas.scale, guest.colour, 64), (x, y))
        label = shell.party.name_of(guest, words)
    elif control in ZONES:
        caps = glyphs(shell, Device(control))
        for index, (dx, dy, size) in enumerate(((-68, 26, 42), (-22, 26, 42), (46, 6, 84), (-22, -20, 42))):
            wide = signs.keycap_width(caps[index], size) > size
            if index == 2 or not wide:
                signs.keycap(
                    canvas,
                    caps[index],
                    (x + dx, y + dy),
                    40 if wide else size,
                    GOLD if index == 2 else canvas.ink.soft,
                )
    elif control == MOUSE:
        signs.keycap(canvas, "@mouse", (x, y), 84, GOLD)
        label = words("lobby.click")
    else:
        free = [pad for pad in shell.reader.pads if not party.at(Device(control, pad))]
        glyph = shell.reader.glyph(Device(control, free[0] if free else None), Button.GRAB)
        signs.keycap(
            canvas,
            glyph if signs.pictured(glyph) else "@face:right",
            (x, y),
            92,
            GOLD if free else canvas.ink.soft,
        )
        label = words("lobby.share" if control == HALF_PAD else "control.pad" if free else "lobby.plug")
    canvas.paragraph(label, around((x, rect.bottom - 35), rect.width - 12, 66), 26, CREAM)
