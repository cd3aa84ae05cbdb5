"""How the lobby shows a guest, somebody who is awaited, and a spare chair."""

import math
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Surface

from spoons_desktop.controls.source import NO_GLYPH
from spoons_desktop.party.guests import Guest
from spoons_desktop.rules.commands import BUTTONS, Button
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.lobby.layout import SPOONS, Place
from spoons_desktop.view.art import cast, marks, props, signs
from spoons_desktop.view.art.arms import draw_arm
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.cache import cached
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, MINT, SEATS, Colour

HOSTS_KEYS = ("@arrow:up", "@arrow:down")
LONG_AGO = -10_000
POPS_APART = 400  # so that no mashing makes the burst flash over three times a second
_POP, _GREETS, _REACH = 320, 900, 560
_IDLE_STEP = 100  # between two poses of a guest who only breathes and blinks
_HOP, _BURST = 0.22, 0.62  # in sizes
_FAINT = 105  # of 255
_NAME, _CAP, _BADGE, _NUMBER = 30, 34, 44, 34
_ARM, _SPOON, _WORN, _BY_THE_EAR = 0.075, 0.5, 0.2, 0.44  # in sizes


@dataclass(frozen=True, slots=True)
class Pose:
    ready: bool
    since_pop: int  # they sat down, or changed character
    since_reach: int
    editing: bool
    asleep: bool = False


def until_next_pose(now: int, since_stirred: int) -> int | None:
    """None while somebody is doing more than breathe."""
    return None if since_stirred < _GREETS else _IDLE_STEP - now % _IDLE_STEP


def draw_guest(canvas: Canvas, shell: Screen, guest: Guest, place: Place, pose: Pose, teams: int) -> None:
    (x, y), size = place.face, place.size
    popping = canvas.progress(pose.since_pop, _POP)
    if popping < 1:
        canvas.put(props.burst(canvas.scale, size * _BURST, GOLD), (x, y))
    mood = Mood.JOY if pose.ready or pose.since_pop < _GREETS else Mood.CALM
    if pose.since_reach < _REACH:
        mood = Mood.KEEN
    elif pose.asleep:
        mood = Mood.ASLEEP
    hop = size * _HOP * math.sin(math.pi * popping)
    gaze = (x, place.edge) if pose.editing else None
    figure = guest.colour, (x, y - hop), size, shell.now // _IDLE_STEP * _IDLE_STEP, mood, gaze
    canvas.group(figure, partial(cast.draw_character, canvas, *figure))

    def draw_rest() -> None:
        _draw_badges(canvas, guest, place, teams)
        if not pose.editing:
            caps = {button: shell.reader.glyph(guest.device, button) for button in BUTTONS}
            _draw_prompts(canvas, guest, place, caps, pose.ready)

    shown = guest.device, guest.colour, guest.wins, guest.helped, guest.team, teams
    canvas.group((place, shown, pose.ready, pose.editing, shell.reader.glyphs(guest.device)), draw_rest)


def draw_plate(canvas: Canvas, name: str, colour: int, number: int, plate: FRect) -> None:
    """The seat's number, and its guest's name."""
    canvas.box(plate, DARK, plate.height / 2, SEATS[colour], 3)
    disc = around((plate.x + plate.height / 2, plate.centery), plate.height, plate.height)
    canvas.box(disc, SEATS[colour], plate.height / 2)
    canvas.text(str(number), disc.center, SMALLEST_TEXT, DARK)
    room = plate.right - disc.right - 12
    canvas.text(name, (disc.right + 3 + room / 2, plate.centery), _NAME, SEATS[colour], room=room)


def draw_reach(canvas: Canvas, colour: int, place: Place, pose: Pose) -> None:
    """The arm goes out to the plate and comes home, with a spoon on one of the two legs."""
    share, size = canvas.progress(pose.since_reach, _REACH), place.size
    if share == 1 and not pose.ready:
        return
    shoulder = place.x + size * 0.2, place.edge - size * 0.17
    home = place.x + size * 0.46, place.edge - size * 0.3
    going = share < 0.5
    palm = ease.between(home, SPOONS, ease.out(2 * share) if going else 1 - ease.smooth(2 * share - 1))
    holding = pose.ready != going
    held = (props.spoon(canvas.scale, size * _SPOON, 10), (size * 0.03, -size * 0.17)) if holding else None
    draw_arm(canvas, colour, shoulder, palm, -0.2, holding, size * _ARM, held)


def draw_awaited(canvas: Canvas, shell: Screen, guest: Guest, place: Place) -> None:
    canvas.put(_faint(canvas.scale, guest.colour, place.size), place.figure.center)
    canvas.box(place.plate, canvas.ink.track, place.plate.height / 2, canvas.ink.line, 3)
    name = guest.shown_name(canvas.words)
    canvas.text(name, place.plate.center, _NAME, canvas.ink.soft, room=place.plate.width - 24)
    _draw_wins(canvas, guest, place)
    if shell.party.remembered(guest.device) is guest:
        glyph = shell.reader.glyph(guest.device, Button.GRAB)
        draw_chip(canvas, place.line(0), glyph, canvas.words("lobby.come_back"), GOLD)


def draw_spare(canvas: Canvas, place: Place) -> None:
    height = place.size * 0.95
    canvas.put(svg.drawing(canvas.scale, "room/spare-chair", height), (place.x, place.edge - height / 2))
    canvas.put(
        marks.badge(canvas.scale, "plus", place.size * 0.3, CREAM), (place.x, place.edge - height * 0.4)
    )
    draw_chip(canvas, place.line(0), "", canvas.words("lobby.empty"), canvas.ink.soft)


def draw_chip(canvas: Canvas, line: FRect, glyph: str, label: str, colour: Colour) -> None:
    """A button, if any, and a word or two on a dark pill."""
    cap = signs.keycap_width(glyph, _CAP) + 8 if glyph else 0
    chip = around(line.center, min(line.width, cap + fonts.width(label, SMALLEST_TEXT) + 26), line.height - 2)
    canvas.box(chip, canvas.ink.panel, 14)
    if glyph:
        signs.keycap(canvas, glyph, (chip.x + 2 + cap / 2, chip.centery), _CAP, colour)
    room = chip.width - cap - 12
    canvas.text(label, (chip.x + cap + 4 + room / 2, chip.centery), SMALLEST_TEXT, colour, room=room)


def _draw_prompts(canvas: Canvas, guest: Guest, place: Place, glyphs: dict[Button, str], ready: bool) -> None:
    words = canvas.words
    if guest.is_bot:
        draw_chip(canvas, place.line(0), "", words(f"control.{guest.device.control}"), canvas.ink.soft)
        return
    label = words("lobby.ready" if ready else "lobby.when_ready")
    draw_chip(canvas, place.line(0), glyphs[Button.GRAB], label, MINT if ready else GOLD)
    if ready or guest.device.is_remote:  # a phone's guest changes name and character on its page
        return
    if glyphs[Button.PICK] != NO_GLYPH:
        draw_chip(canvas, place.line(1), glyphs[Button.PICK], words("lobby.menu"), signs.KEY)
    for step, button, way in ((-1, Button.KEEP, "left"), (1, Button.PASS, "right")):
        at = place.arrow(step).center
        if guest.device.points:
            canvas.put(marks.badge(canvas.scale, way, _BADGE, CREAM), at)
        elif glyphs[button] not in HOSTS_KEYS:
            canvas.put(marks.pointer(canvas.scale, way, 22, CREAM), (at[0], at[1] - _CAP))
            canvas.box(around(at, _BADGE, _BADGE), canvas.ink.panel, 14)
            signs.keycap(canvas, glyphs[button], at, _CAP)


def _draw_badges(canvas: Canvas, guest: Guest, place: Place, teams: int) -> None:
    """A bot wears its cog and a helped guest their heart; a team's sign is a rosette by the ear."""
    badge, (x, y) = max(_BADGE, place.size * _WORN), place.face
    if guest.is_bot or guest.helped:
        worn = svg.drawing(canvas.scale, "props/cog" if guest.is_bot else "props/heart", badge)
        canvas.put(worn, (x, place.edge - place.plate.height / 2 - badge * 0.4))
    if teams:
        at = x - place.size * _BY_THE_EAR, y - place.size * 0.3
        canvas.box(around(at, badge + 8, badge + 8), DARK, badge, SEATS[guest.colour], 3)
        canvas.put(svg.drawing(canvas.scale, f"teams/{guest.team}", badge - 6), at)
    _draw_wins(canvas, guest, place)


def _draw_wins(canvas: Canvas, guest: Guest, place: Place) -> None:
    if guest.wins:
        x, y = place.x + place.size * _BY_THE_EAR, place.figure.top + 16
        canvas.put(props.crown(canvas.scale, _BADGE), (x, y))
        canvas.box(around((x, y + _NUMBER), _BADGE, _NUMBER), DARK, 12)
        canvas.text(str(guest.wins), (x, y + _NUMBER), SMALLEST_TEXT, GOLD, room=_BADGE - 4)


@cached
def _faint(scale: float, colour: int, size: float) -> Surface:
    head, body = cast.head(scale, colour, size, Mood.ASLEEP), cast.body(scale, colour, size)
    sheet = Surface((round(size * scale * 1.1), round(size * scale * 1.2)), pygame.SRCALPHA)
    whole, blend = sheet.get_rect(), pygame.BLEND_PREMULTIPLIED
    sheet.blit(body, body.get_rect(midbottom=whole.midbottom), special_flags=blend)
    sheet.blit(head, head.get_rect(center=(whole.centerx, whole.height * 0.42)), special_flags=blend)
    sheet.fill((_FAINT,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return sheet
