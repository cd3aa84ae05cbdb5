"""Draws the dive: the arms that shoot out to the plate, and the blows that their gloves strike."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pygame import Surface, Vector2

from spoons_desktop.view.art import arms, marks, props
from spoons_desktop.view.board.grabs import DART, LANDS, LEAVES, REBOUND, RETURNS, Aim, Dart
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.mats import SeatBox
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import ease, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import GOLD, ROSE, SEATS

Place = tuple[Point, int]  # where a spoon lies, and the way that its bowl points in degrees

_GRIP = 0.92  # a fist's size, as a share of an open glove's
_CARRIED = 0.95  # a carried spoon's length, as a share of its length on the plate
_LEAN = 13  # degrees
_LUNGE, _RISE = 0.26, 0.08  # how far a body goes towards the plate and out of its chair, in its own sizes
_POSES = 3  # in a lunge. They are few, because each one repaints the seat.
_SHOVE = 60  # the milliseconds for which the gloves of a close finish recoil, before the picture holds
_HIGH_ARCH = 0.9  # the share that is added to the curve of an arm that must clear its own mat
_THREE_ROWS = 5  # seats. With this many, the lower arms bend down, clear of the mat above.
_CROWDED = 9  # seats. With this many, only the end of a whole arm is smoothed.
_FLASH, _TWANG = 170, 320  # the milliseconds for which a blow shows, and for which an arm shakes after it
_STAR, _RINGS = 2.3, (5, 6.5, 8)  # a blow's radius, and the heights of a slap's rings, in arms' thicknesses
_SPARK = 1.3  # the radius of the star between two gloves that collide, in thicknesses
_APART = 1.45  # from the point where two gloves meet to each palm, in thicknesses
_SLAP_GLOVE = 1.25  # a slapping glove's size, as a share of the usual one


def thickness_of(layout: Layout) -> int:
    """Returns the thickness of an arm. It is less at a crowded table, which leaves the plate in view."""
    return min(42, 50 - round(1.4 * len(layout.seats)))


def lean_of(layout: Layout, box: SeatBox) -> int:
    """Returns the tilt of a lunging head, in degrees."""
    return _LEAN if box.face[0] < layout.middle.centerx else -_LEAN


def _among_stacked_mats(layout: Layout, box: SeatBox) -> bool:
    """Whether the seat's mat is in a column of three or more, with little room between them."""
    return box.mat is not None and len(layout.seats) >= _THREE_ROWS


def lunge(layout: Layout, box: SeatBox, dart: Dart) -> Point:
    """Returns how far the body has been thrown after its arm."""
    share = ease.out(ease.clamp((dart.age + 20) / LANDS)) - ease.smooth(
        ease.clamp((dart.age - LEAVES) / RETURNS)
    )
    share = round(share * _POSES) / _POSES
    towards = (Vector2(layout.middle.center) - box.face).normalize() * _LUNGE
    if box.sits_beside or _among_stacked_mats(layout, box):  # It would go under its mat.
        towards.x *= 0.2 if box.sits_beside else 0.4
    rise = (_RISE - min(0, towards.y)) * box.size
    if box.mat:  # Its ears would go under the mat above, or off the screen.
        rise = max(0, min(rise, box.face[1] - box.size / 2 - box.panel.top))
    return towards.x * box.size * share, -rise * share


def carried(canvas: Canvas, layout: Layout, degrees: int, share: float) -> tuple[Surface, Point]:
    """Returns a carried spoon and the direction of its bowl. It turns upright as `share` goes from 0 to 1."""
    turned = degrees + ((180 - degrees) % 360 - 180) * share
    nearest = round(turned / arms.TURN_STEP) * arms.TURN_STEP
    spoon = props.spoon(canvas.scale, round(layout.spoon_length * _CARRIED), nearest)
    return spoon, ease.along((0, 0), nearest, 1)


def warm_cache(canvas: Canvas, layout: Layout) -> Iterator[object]:
    thickness = thickness_of(layout)
    for degrees in range(0, 360, arms.TURN_STEP):
        for size in (1, _SLAP_GLOVE):
            yield arms.glove(canvas.scale, thickness * size, False, degrees)
        yield (spoon := carried(canvas, layout, degrees, 0)[0])
        for side in (-1, 1):
            arms.draw_fist(canvas, (0, 0), thickness * _GRIP, spoon, degrees, side)
            yield None
    for colour in (GOLD, ROSE):
        yield props.burst(canvas.scale, _STAR * thickness, colour)
    yield props.burst(canvas.scale, _SPARK * thickness, GOLD)
    for height in _RINGS:
        yield svg.drawing(canvas.scale, "props/smack", height * thickness)


def draw_darts(
    canvas: Canvas,
    layout: Layout,
    darts: Mapping[int, Dart],
    sitters: Sequence[Sitter],
    places: Mapping[int, Place],
) -> None:
    """`places` holds where each holder's spoon lay."""
    level = [seat for seat, dart in darts.items() if dart.aim is Aim.LEVEL]
    knocked = {dart.hits: seat for seat, dart in darts.items() if dart.hits is not None}
    sides = {seat: _side(layout, seat, struck, places[struck][0]) for struck, seat in knocked.items()}
    apart = _APART * thickness_of(layout)
    for seat, dart in darts.items():
        box, colour = layout.seats[seat], sitters[seat].colour
        if dart.aim in (Aim.FUMBLE, Aim.SLAP):
            _draw_miss(canvas, layout, box, colour, dart)
        elif dart.aim is Aim.SPOON and not canvas.still:
            target, degrees, held = Vector2(places[seat][0]), places[seat][1], None
            if dart.hits is not None:
                touch = places[dart.hits][0] + sides[seat] * apart * 1.7
                target = touch.lerp(target, ease.smooth(ease.clamp((dart.since - LANDS) / REBOUND)))
            elif (other := knocked.get(seat)) is not None:
                reeling = ease.clamp((darts[other].since - LANDS) / _FLASH)
                target -= sides[other] * apart * math.sin(math.pi * reeling)
            if dart.age >= LANDS:
                held = carried(canvas, layout, degrees, ease.clamp(2 * (dart.age - LEAVES) / RETURNS))
            arm = layout, box, colour, dart, (target.x, target.y), held
            canvas.group(arm, partial(_draw_arm, canvas, *arm))
    if canvas.still:
        return
    for struck, seat in knocked.items():
        if 0 <= darts[seat].since - LANDS + 15 < REBOUND:
            at = places[struck][0] + sides[seat] * apart * 0.7
            canvas.put(props.burst(canvas.scale, _SPARK * thickness_of(layout), GOLD), (at.x, at.y))
    if level:
        last = next(places[seat] for seat in level if seat in places)
        _draw_dead_heat(canvas, layout, level, darts[level[0]], sitters, last)


def _side(layout: Layout, seat: int, rival: int, meeting: Point) -> Vector2:
    """Returns the direction from where two gloves meet to the seat's own. It keeps their arms uncrossed."""
    own, other = ((Vector2(layout.seats[each].shoulder) - meeting).normalize() for each in (seat, rival))
    return (own - other).normalize() if own != other else own.rotate(90)


def _draw_dead_heat(
    canvas: Canvas, layout: Layout, seats: Sequence[int], dart: Dart, sitters: Sequence[Sitter], last: Place
) -> None:
    """Draws the gloves of a close finish, which shove each other on either side of the last spoon."""
    (at, degrees), thickness = last, thickness_of(layout)
    if dart.age >= LANDS:
        canvas.put(props.burst(canvas.scale, _STAR * thickness, GOLD), at)
    gap = _APART * thickness * (1.2 + 0.2 * ease.shake(ease.clamp((dart.since - LANDS) / _SHOVE), 1))
    for seat, rival in zip(seats, (*seats[1:], seats[0]), strict=True):
        palm = at + _side(layout, seat, rival, at) * gap
        _draw_arm(canvas, layout, layout.seats[seat], sitters[seat].colour, dart, (palm.x, palm.y))
    canvas.put(props.spoon(canvas.scale, layout.spoon_length, degrees), at)


def _draw_miss(canvas: Canvas, layout: Layout, box: SeatBox, colour: int, dart: Dart) -> None:
    """A fumble stops at the rim. A slap comes down on the empty plate, and rings spread from it."""
    slaps, thickness, after = dart.aim is Aim.SLAP, thickness_of(layout), dart.since - LANDS
    target = _short_of(layout.middle.center, box, layout.plate * (0.5 if slaps else 0.84))
    if canvas.still:
        canvas.cover(around(target, 64, 64))
        canvas.put(marks.badge(canvas.scale, "cross", 64, SEATS[colour]), target)
        return
    if slaps and 0 <= after < _TWANG:
        ring = _RINGS[min(len(_RINGS) - 1, after // 50)]
        canvas.put(svg.drawing(canvas.scale, "props/smack", ring * thickness), target)
    if -20 <= after < (_TWANG if slaps else _FLASH):
        canvas.put(props.burst(canvas.scale, _STAR * thickness, ROSE), target)
    _draw_arm(canvas, layout, box, colour, dart, target)


def _draw_arm(
    canvas: Canvas,
    layout: Layout,
    box: SeatBox,
    colour: int,
    dart: Dart,
    target: Point,
    held: tuple[Surface, Point] | None = None,
) -> None:
    """Draws an arm that arches to the plate, twangs as it lands, and is reeled in."""
    across, down = lunge(layout, box, dart)
    shoulder, arching = (box.shoulder[0] + across, box.shoulder[1] + down), 1.0
    if box.mat and box.sits_beside:
        shoulder = _pass_under_the_mat(canvas, layout, box, colour, shoulder)
    elif box.mat:
        arching += ease.clamp((target[1] - box.tray.bottom) / box.tray.height) * _HIGH_ARCH
    has_a_mat_above = _among_stacked_mats(layout, box) and shoulder[1] > layout.middle.centery
    upwards = -1 if has_a_mat_above else 1
    if dart.age < LEAVES:
        out = ease.clamp(dart.age / LANDS)
        share, bow = 0.22 + 0.78 * ease.smooth(out), 0.42 - 0.2 * out
    else:
        back = ease.smooth((dart.age - LEAVES) / (DART - LEAVES))
        share, bow = 1 - 0.94 * back, 0.22 - 0.06 * back
    if LANDS <= dart.age < LEAVES:
        bow -= 0.09 * ease.shake(ease.clamp((dart.since - LANDS) / _TWANG), 3)
    if held:  # which straightens an arm, as it bends to meet the fist
        bow *= 2
    arch = upwards * arching * (bow if box.shoulder[0] < target[0] else -bow)
    x, y = ease.between(shoulder, target, share)
    y -= upwards * 0.1 * math.sin(math.pi * share) * abs(target[0] - shoulder[0])
    spread = _SLAP_GLOVE if dart.aim is Aim.SLAP else 1
    arms.draw_arm(
        canvas,
        colour,
        shoulder,
        (x, y),
        arch,
        bool(held),
        thickness_of(layout),
        held,
        _GRIP,
        True,
        spread,
        len(layout.seats) >= _CROWDED and not box.mat,
    )


def _pass_under_the_mat(canvas: Canvas, layout: Layout, box: SeatBox, colour: int, shoulder: Point) -> Point:
    """Draws an arm as far as its own mat, and returns the point at the other end from which it goes on.

    So it crosses no neighbour's seat, and the cards above it need not be painted again as it moves.
    """
    assert box.mat
    thickness, mat = thickness_of(layout), box.mat.high
    end = box.inwards * (mat.width - thickness) / 2
    sleeve = colour, (shoulder, (mat.centerx - end, box.tray.centery)), thickness
    canvas.group(sleeve, partial(arms.draw_long_arm, canvas, *sleeve))
    return mat.centerx + end, box.tray.centery


def _short_of(target: Point, box: SeatBox, distance: float) -> Point:
    return ease.between(target, box.shoulder, distance / math.dist(target, box.shoulder))
