"""How the lobby shows a guest, somebody who is awaited, and a spare chair."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Surface

from spoons_desktop.guests.guest import Guest
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.lobby.layout import SPOONS, Place
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.view.art import cast, marks, props, signs
from spoons_desktop.view.art.arms import draw_arm
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.cache import cached
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, SEATS, Colour

LONG_AGO = -10_000
POPS_APART = 400  # so that no mashing makes the burst flash over three times a second
_POP, _GREETS, _REACH = 320, 900, 560
_IDLE_STEP = 100  # between two poses of a guest who only breathes and blinks
_HOP, _BURST, _CHAIR = 0.22, 0.62, 1.15  # as shares of the character's size
_FAINT = 105  # of 255
_NAME, _CAP, _LABEL = 0.7, 0.74, 0.5  # as shares of the height of their plate or chip
_BADGE, _STAR, _STARS_SHOWN = 44, 36, 4
_KEY_PITCH, _KEYS_ACROSS, _KEY_ROWS = 104, 3, 3
_PROMPT_HOP, _HOPS_EVERY = 6, 400
_ARM, _SPOON, _WORN, _BY_THE_EAR = 0.075, 0.5, 0.2, 0.44  # as shares of the character's size


@dataclass(frozen=True, slots=True)
class Pose:
    ready: bool
    since_pop: int  # milliseconds since they sat down or changed character
    since_reach: int
    editing: bool
    asleep: bool = False
    prompted: bool = True  # their Grab would make them ready just now
    awaited: bool = False  # Most of the others are ready.


def until_next_pose(now: int, since_stirred: int) -> int | None:
    """Returns the milliseconds until the idle guests next move, or None while somebody is busy."""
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

    glyph = shell.reader.glyph(guest.device, Button.GRAB)
    hopping = pose.awaited and not canvas.still and shell.now // _HOPS_EVERY % 2 == 1

    def draw_rest() -> None:
        _draw_badges(canvas, guest, place, teams)
        if pose.ready:
            line = place.line(0)
            canvas.put(marks.badge(canvas.scale, "tick", line.height * 0.9, MINT), line.center)
        elif pose.prompted and not (pose.editing or guest.is_bot):
            line = place.line(0).move(0, -_PROMPT_HOP * hopping)
            draw_chip(canvas, line, glyph, canvas.words("lobby.when_ready"), GOLD, pose.awaited)
        if guest.device.points and not pose.ready:
            for step, way in ((-1, "left"), (1, "right")):
                canvas.put(marks.badge(canvas.scale, way, _BADGE, CREAM), place.arrow(step).center)

    shown = (
        guest.device,
        guest.colour,
        guest.wins,
        guest.cups,
        guest.helped,
        guest.team,
        teams,
        glyph,
        hopping,
    )
    canvas.group((place, shown, pose.ready, pose.editing, pose.prompted, pose.awaited), draw_rest)


def warm_cache(canvas: Canvas, colours: Sequence[int], size: float) -> Iterator[object]:
    """Makes the pictures of these characters at this size, one at each step."""
    yield (
        props.burst(canvas.scale, size * _BURST, GOLD),
        svg.drawing(canvas.scale, "room/spare-chair", size * _CHAIR),
    )
    for colour in reversed(colours):
        calm, joyful = (
            cast.hatted_head(canvas, colour, size, mood, 0, mood is Mood.JOY)
            for mood in (Mood.CALM, Mood.JOY)
        )
        yield calm, joyful, cast.body(canvas.scale, colour, size)


def paint_plate(name: str, colour: int, canvas: Canvas, plate: FRect, _: Colour) -> None:
    canvas.group((name, colour, *plate), partial(_draw_plate, canvas, name, colour, plate))


def _draw_plate(canvas: Canvas, name: str, colour: int, plate: FRect) -> None:
    canvas.box(plate, DARK, plate.height / 2, SEATS[colour], 3)
    canvas.text(name, plate.center, round(plate.height * _NAME), SEATS[colour], room=plate.width - 24)


def draw_reach(canvas: Canvas, colour: int, place: Place, pose: Pose) -> None:
    """Draws the arm that takes a spoon from the plate to say ready, or puts it back."""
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


def draw_awaited(canvas: Canvas, shell: Screen, guest: Guest, place: Place, prompted: bool) -> None:
    plate = place.plate
    canvas.put(_faint(canvas.scale, guest.colour, place.size), place.figure.center)
    canvas.box(plate, canvas.palette.track, plate.height / 2, canvas.palette.line, 3)
    name = guest.shown_name(canvas.words)
    canvas.text(name, plate.center, round(plate.height * _NAME), canvas.palette.soft, room=plate.width - 24)
    _draw_wins(canvas, guest, place)
    if prompted and shell.guests.remembered(guest.device) is guest:
        glyph = shell.reader.glyph(guest.device, Button.GRAB)
        draw_chip(canvas, place.line(0), glyph, canvas.words("lobby.come_back"), GOLD)


def draw_spare(canvas: Canvas, place: Place, glyphs: Sequence[str], knock: float) -> None:
    """Draws the empty chair, with every button that would seat somebody."""
    height = place.size * _CHAIR
    canvas.put(svg.drawing(canvas.scale, "room/spare-chair", height), (place.x, place.edge - height / 2))
    across = min(len(glyphs), _KEYS_ACROSS if len(glyphs) != _KEYS_ACROSS + 1 else 2)
    across = max(across, -(-len(glyphs) // _KEY_ROWS))
    if across:
        rows, pitch = (
            -(-len(glyphs) // across),
            min(_KEY_PITCH, (place.width - 32) / across, place.size * 0.36),
        )
        board = around((place.x + knock, place.edge - height * 0.46), across * pitch + 18, rows * pitch + 18)
        board.bottom = min(board.bottom, place.plate.top)
        canvas.box(board, canvas.palette.panel, 22, CREAM, 4)
        for index, glyph in enumerate(glyphs):
            row, column = divmod(index, across)
            x = board.centerx + pitch * (column - (min(across, len(glyphs) - row * across) - 1) / 2)
            size = round(pitch * 0.8 * min(1, pitch * 0.8 / signs.keycap_width(glyph, pitch * 0.8)))
            signs.keycap(canvas, glyph, (x, board.centery + pitch * (row - (rows - 1) / 2)), size, GOLD)
    sign = around(place.plate.center, place.width - 8, place.plate.height).move(knock, 0)
    text, size = canvas.words("lobby.join" if glyphs else "lobby.plug"), round(sign.height * _NAME)
    sign = around(sign.center, min(sign.width, fonts.width(text, size) + sign.height), sign.height)
    canvas.box(sign, CREAM, sign.height / 2, DARK, 3)
    canvas.text(text, sign.center, size, DARK, room=sign.width - 20)


def draw_chip(
    canvas: Canvas, line: FRect, glyph: str, label: str, colour: Colour, ringed: bool = False
) -> None:
    """Draws a button, if there is one, and a word or two on a dark pill."""
    key, size = round(line.height * _CAP), max(SMALLEST_TEXT + 2, round(line.height * _LABEL))
    key = round(key * min(1, line.width * 0.4 / signs.keycap_width(glyph or "?", key)))
    cap = signs.keycap_width(glyph, key) + 14 if glyph else 0
    chip = around(line.center, min(line.width, cap + fonts.width(label, size) + 26), line.height)
    canvas.box(chip, canvas.palette.panel, 16, colour if ringed else None)
    if glyph:
        signs.keycap(canvas, glyph, (chip.x + 2 + cap / 2, chip.centery), key, colour)
    room = chip.width - cap - 14
    canvas.text(label, (chip.x + cap + 2 + room / 2, chip.centery), size, CREAM, room=room)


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
    """Draws a star for each win, or one star with their number, and a trophy for each cup."""
    x, y = place.stars
    for cup in range(min(guest.cups, _STARS_SHOWN)):
        at = place.x - place.size * 0.5 - 12 * cup, place.edge - place.plate.height / 2 - _BADGE * 0.5
        canvas.put(svg.drawing(canvas.scale, "props/trophy", _BADGE + 10), at)
    if guest.wins > _STARS_SHOWN:
        canvas.put(svg.drawing(canvas.scale, "props/star", 2 * _STAR, CREAM), (x, y))
        canvas.text(str(guest.wins), (x, y + 3), SMALLEST_TEXT, DARK, room=_STAR + 4)
    for star in range(guest.wins if guest.wins <= _STARS_SHOWN else 0):
        canvas.put(svg.drawing(canvas.scale, "props/star", _STAR, CREAM), (x, y + star * _STAR * 0.62))


@cached
def _faint(scale: float, colour: int, size: float) -> Surface:
    head, body = cast.head(scale, colour, size, Mood.ASLEEP), cast.body(scale, colour, size)
    sheet = Surface((round(size * scale * 1.1), round(size * scale * 1.2)), pygame.SRCALPHA)
    whole, blend = sheet.get_rect(), pygame.BLEND_PREMULTIPLIED
    sheet.blit(body, body.get_rect(midbottom=whole.midbottom), special_flags=blend)
    sheet.blit(head, head.get_rect(center=(whole.centerx, whole.height * 0.42)), special_flags=blend)
    sheet.fill((_FAINT,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return sheet
