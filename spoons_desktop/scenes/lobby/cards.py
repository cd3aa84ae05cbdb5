"""How the lobby shows a seat, and the devices that are still free."""

from pygame import FRect

from spoons_desktop.controls.inputs import Device
from spoons_desktop.party.guests import Guest
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD, ZONES
from spoons_desktop.rules.commands import BUTTONS, Button
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.kit.stage import glyphs, lights
from spoons_desktop.view import signs
from spoons_desktop.view.art import marks, props
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import CREAM, GOLD, SEATS, mix
from spoons_desktop.view.pen import turned

STRIP = FRect(24, 396, 1432, 288)
_CELLS = (*ZONES, PAD, HALF_PAD, MOUSE)


def slot_rect(slot: int) -> FRect:
    column, top = (slot, 22) if slot < 4 else (7 - slot, 702)
    return FRect(24 + 362 * column, top, 346, 356)


def cell_rect(control: str) -> FRect:
    return FRect(STRIP.x + 12 + 202 * _CELLS.index(control), STRIP.y + 88, 196, 186)


def draw_empty(canvas: Canvas, slot: int) -> None:
    rect = slot_rect(slot)
    canvas.box(rect, canvas.ink.track, 26, canvas.ink.line, 2)
    canvas.put(
        marks.badge(canvas.scale, "plus", 72, mix(canvas.ink.line, canvas.ink.track, 0.3), canvas.ink.track),
        (rect.centerx, rect.centery - 24),
    )
    canvas.text(canvas.words("lobby.empty"), (rect.centerx, rect.centery + 50), 28, canvas.ink.soft, room=310)
    canvas.text(
        canvas.words("lobby.click_for_bot"),
        (rect.centerx, rect.bottom - 40),
        26,
        mix(canvas.ink.soft, canvas.ink.track, 0.2),
        room=320,
    )


def draw_guest(canvas: Canvas, shell: Screen, guest: Guest, rect: FRect) -> None:
    words, (x, top), colour = canvas.words, rect.midtop, SEATS[guest.colour]
    canvas.panel(rect, colour)
    signs.name_tag(
        canvas, shell.party.name_of(guest, words), guest.colour, (x, top + 48), 44, rect.width - 32, "centre"
    )
    canvas.text(
        words(f"control.{guest.device.control}"),
        (x, top + 98),
        26,
        canvas.ink.soft,
        room=200 if guest.wins or guest.helped else 310,
    )
    if guest.wins:
        canvas.put(props.crown(canvas.scale, 30), (rect.right - 56, top + 98))
        canvas.text(str(guest.wins), (rect.right - 24, top + 98), 26, GOLD, room=30)
    if guest.helped:
        canvas.put(marks.badge(canvas.scale, "plus", 34, GOLD), (rect.left + 36, top + 98))
    if guest.is_bot or guest.device.control == MOUSE:
        if guest.is_bot:
            canvas.put(props.robot(canvas.scale, 140, colour), (x, top + 204))
        else:
            signs.keycap(canvas, "@mouse", (x, top + 204), 110, colour)
        canvas.text(words("lobby.choose_to_edit"), (x, top + 316), 26, canvas.ink.soft, room=310)
        return
    caps, lit = glyphs(shell, guest.device), lights(shell, guest.device)
    for index, button in enumerate(BUTTONS[:3]):
        at = x + 108 * (index - 1), top + 172
        if lit[index]:
            canvas.box(around((at[0], at[1] + 22), 108, 132), canvas.ink.well, 16, colour, 3)
        ink = GOLD if button is Button.GRAB else signs.KEY
        signs.keycap(
            canvas,
            caps[index],
            (at[0], at[1] + 5 * (lit[index] == 2)),
            44 if len(caps[index]) > 2 and not signs.pictured(caps[index]) else 64,
            ink,
        )
        canvas.text(words(f"button.{button}"), (at[0], at[1] + 62), 26, ink, room=102)
    canvas.fill(FRect(rect.x + 20, top + 280, rect.width - 40, 2), canvas.ink.well)
    signs.prompt(canvas, caps[0], words("lobby.edit"), (rect.x + 18, top + 316), 26, canvas.ink.soft, 160)
    if caps[3] not in ("@arrow:up", "@arrow:down"):  # those are the host's
        signs.prompt(canvas, caps[3], words("lobby.leave"), (x + 14, top + 316), 26, canvas.ink.soft, 146)


def draw_strip(canvas: Canvas, shell: Screen) -> None:
    words, party = canvas.words, shell.party
    canvas.panel(STRIP)
    full = len(party.people()) == 8
    written = canvas.text(
        words("lobby.full" if full else "lobby.invite"), (STRIP.centerx, STRIP.y + 48), 46, GOLD, room=1200
    )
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
