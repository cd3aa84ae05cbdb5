"""Draws the thirteen characters. A `colour`, here and in settings and records, is a character's number."""

import json
import math
import re
from dataclasses import dataclass
from enum import Enum

from pygame import Surface

from spoons_desktop.play.hats import CROWN, HATS
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.cache import cached_if_large
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import DARK, SEATS, Colour, mix, parse_colour
from spoons_desktop.view.render.pen import trimmed

# These are in the drawings' units, from the middle of a face. A character's `size` is the height of its
# head's drawing, including the ears.
HEAD = 250
HEAD_MIDDLE, BODY_MIDDLE, BODY = -25, 106, 120
SHOULDER, WAIST = 104, 164
_OWN_HEADWEAR = re.compile(r'<path class="headwear"[^>]*>')
_PAINT = re.compile(r"#(?!ff00ff)[0-9a-f]{6}\b", re.IGNORECASE)  # any colour but the tint's
_PUPIL, _GAZE = 26, 6.5
_BREATH, _BREATH_LASTS = 3.2, 3400  # drawing units, and ms
_BLINK_LASTS, _BLINK_EVERY = 130, 3700  # ms


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    colour: str
    eyes: Point  # the right eye; the left is its mirror image
    mouth: float
    mouth_x: float = 0
    mat: str = "#302060"  # their colour, dark enough to write on
    hat: tuple[float, float] = (-60, 1)  # the y at which a hat sits, and its scale


CAST = tuple(Character(**entry) for entry in json.loads((svg.FOLDER / "cast.json").read_text("utf-8-sig")))


class Mood(Enum):
    """Each value names a drawing of an eye and a drawing of a mouth."""

    CALM = "calm", "smile"
    BLINK = "blink", "smile"
    KEEN = "keen", "grit"
    SHOCK = "shock", "gasp"
    JOY = "joy", "laugh"
    SAD = "sad", "wail"
    DIZZY = "dizzy", "wobble"
    SMUG = "smug", "smirk"
    STRAIN = "keen", "strain"
    CHEEKY = "squeezed", "tongue"
    ASLEEP = "asleep", "snore"

    __hash__ = object.__hash__  # An enum's own is slow, and each face in each frame is found by its mood.


def _features(who: Character, mood: Mood, pupils: bool) -> str:
    (x, y), (eye, mouth) = who.eyes, mood.value
    parts = [(f"translate({side * x} {y}) scale({side} 1)", f"eye-{eye}") for side in (1, -1)]
    parts += [(f"translate({side * x} {y})", "pupil") for side in (1, -1) if pupils and mood is Mood.CALM]
    parts.append((f"translate({who.mouth_x} {who.mouth})", f"mouth-{mouth}"))
    return "".join(f'<g transform="{place}">{svg.source(f"faces/{name}")[1]}</g>' for place, name in parts)


def _flush(paint: Colour) -> Colour:
    """Returns the colour as it is on a head that is hot or furious. Outlines stay dark."""
    return paint if paint == DARK else mix(paint, (255, 44, 44), 0.72)


@cached_if_large(lambda scale, _colour, size, *_, **__: scale * size >= svg.LARGE)
def head(
    scale: float,
    colour: int,
    size: float,
    mood: Mood = Mood.CALM,
    tilt: int = 0,
    pupils: bool = True,
    hat: str = "",
    flushed: bool = False,
) -> Surface:
    box, body = svg.source(f"cast/{CAST[colour].name}")
    if flushed:
        body = _PAINT.sub(lambda code: "#" + bytes(_flush(parse_colour(code[0]))).hex(), body)
    if hat in (*HATS, CROWN):
        down, zoom = CAST[colour].hat
        worn = f'<g transform="translate(0 {down}) scale({zoom})">{svg.source(f"hats/{hat}")[1]}</g>'
        body = _OWN_HEADWEAR.sub("", body) + worn
    body += _features(CAST[colour], mood, pupils)
    return trimmed(
        svg.rasterise(box, body, size * scale, _flush(SEATS[colour]) if flushed else SEATS[colour], tilt)
    )


def hatted_head(
    canvas: Canvas, colour: int, size: float, mood: Mood = Mood.CALM, tilt: int = 0, pupils: bool = True
) -> Surface:
    """Returns the character's head, in the hat that it wears on this canvas."""
    return head(canvas.scale, colour, size, mood, tilt, pupils, canvas.hats.get(colour, ""), False)


def body(scale: float, colour: int, size: float) -> Surface:
    return svg.drawing(scale, "body", size * BODY / HEAD, SEATS[colour])


def draw_character(
    canvas: Canvas,
    colour: int,
    face: Point,
    size: float,
    now: int,
    mood: Mood = Mood.CALM,
    gaze: Point | None = None,
    tilt: int = 0,
    nod: float = 0,
    with_body: bool = True,
    hatted: bool = True,
    flushed: bool = False,
) -> None:
    """`face` is the middle of the face, and `gaze` the point that calm eyes follow. `nod` lowers the head."""
    drop = 0.0
    if not canvas.still:
        own = now + colour * 977  # The offset stops characters from breathing or blinking in step.
        drop = nod + _BREATH * size / HEAD * math.sin(own // 200 * 200 * math.tau / _BREATH_LASTS)
        if mood is Mood.CALM and own % (_BLINK_EVERY + 173 * colour) < _BLINK_LASTS:
            mood = Mood.BLINK
    pose = colour, (face[0], face[1]), size, mood, gaze and (gaze[0], gaze[1]), tilt, drop, with_body, hatted
    canvas.group((pose, flushed), lambda: _draw_pose(canvas, *pose, flushed))


def _draw_pose(
    canvas: Canvas,
    colour: int,
    face: Point,
    size: float,
    mood: Mood,
    gaze: Point | None,
    tilt: int,
    drop: float,
    with_body: bool,
    hatted: bool,
    flushed: bool,
) -> None:
    unit, (x, y), scale = size / HEAD, face, canvas.scale
    if with_body:
        canvas.put(body(scale, colour, size), (x, y + BODY_MIDDLE * unit))
    y += drop
    following = mood is Mood.CALM and not tilt
    hat = canvas.hats.get(colour, "") if hatted else ""
    picture = head(scale, colour, size, mood, tilt, not following, hat, flushed)
    canvas.put(picture, (x, y + HEAD_MIDDLE * unit))
    if following:
        dx, dy = (gaze[0] - x, gaze[1] - y) if gaze else (0, 0)
        reach = _GAZE / (math.hypot(dx, dy) or 1)
        across, down = CAST[colour].eyes
        pupil = svg.drawing(scale, "faces/pupil", _PUPIL * unit)
        for side in (-1, 1):
            canvas.put(pupil, (x + (side * across + dx * reach) * unit, y + (down + dy * reach) * unit))
