"""Places a room's props where the seats leave room, and animates those that move."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import product

from msgspec.structs import replace
from pygame import FRect

from spoons_desktop.content.rooms import Prop, Room
from spoons_desktop.view.board.layout import LANE, Layout, Slab
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import HEIGHT, Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import DARK

# The poses in a cycle are few and slow, so that they cost little time and do not distract.
_POSES, _POSE_LASTS = 12, 200  # a count, and milliseconds
GARLAND_HANGS = 62  # how far down the wall heads and props keep clear of a room's garland
_CORD = 4
_SMALLER = 1, 0.8, 0.66, 0.6  # the sizes at which an overhead prop is tried
_DROPS = GARLAND_HANGS + 6, 20  # It hangs under the garland or, on a low wall, in front of it.
_ENLARGED = 1.7  # the size of the first prop, when it is away from the plate and has the room
_SPACE = 0.96  # the share of a prop's width and height that must be free
_ALONG_THE_WALL = *range(540, 900, 10), *range(530, 300, -10)  # distances from the middle, the best first


def lay_props(canvas: Canvas, layout: Layout, room: Room) -> None:
    """Draws the props that stand still, and the cords and side tables, for the backdrop."""
    for prop, (x, y) in _placed(layout, room, tuple(canvas.bounds)):
        on_the_table = any(slab.covers((x, y + prop.height * 0.4)) for slab in layout.table)
        if prop.overhead and prop.moves == "sway":
            top = canvas.edges.top
            canvas.fill(FRect(x - _CORD / 2, top, _CORD, max(0, y - prop.height * 0.4 - top)), DARK)
        elif not (prop.overhead or on_the_table):
            stand = svg.drawing(canvas.scale, "room/stand", prop.height * 0.5, room.colours.edge)
            foot = svg.drawing(1, room.picture(prop.picture), prop.height).get_bounding_rect(128).bottom
            canvas.put(stand, (x, y + foot - prop.height * 0.44))
        if prop.moves is None:
            picture = svg.rasterise(*svg.source(room.picture(prop.picture)), prop.height * canvas.scale)
            canvas.put(picture, (x, y))


def draw_moving_props(canvas: Canvas, layout: Layout, room: Room, now: int) -> None:
    placed = () if canvas.palette.high_contrast else _placed(layout, room, tuple(canvas.bounds))
    for index, (prop, at) in enumerate(placed):
        if prop.moves:
            pose = 0 if canvas.still else (now + 467 * index) // _POSE_LASTS % _POSES
            canvas.group((room.folder, prop, at, pose), partial(_draw_prop, canvas, room, prop, at, pose))


def _draw_prop(canvas: Canvas, room: Room, prop: Prop, at: Point, pose: int) -> None:
    swing, (x, y), height, degrees = math.sin(pose * math.tau / _POSES), at, prop.height, 0
    if prop.moves in ("sway", "flutter"):
        degrees = 3 * round((2 if prop.moves == "sway" else 5) * swing)
    if prop.moves in ("bob", "flutter"):
        y += 6 * swing
    elif prop.moves == "flicker":
        height -= 2 if pose % 3 == 0 else 0
    elif prop.moves == "spin":
        degrees = 15 * (pose % 6)  # a quarter of a turn, after which it looks the same
    canvas.put(svg.drawing(canvas.scale, room.picture(prop.picture), height, None, degrees), (x, y))


@lru_cache(maxsize=4)
def _placed(layout: Layout, room: Room, bounds: tuple[float, ...]) -> list[tuple[Prop, Point]]:
    """Returns the props that have room, with their places. One that is overhead shows on both sides."""
    screen, (middle, _) = FRect(bounds), layout.middle.center
    taken = [layout.caption, layout.button, layout.exit]
    lane = Slab(layout.track.rect.inflate(LANE, LANE), *(bend + LANE / 2 for bend in layout.track.bends))
    for box in layout.seats:
        character = around(box.face, box.size * 0.9, box.size * 1.2)
        score = box.points.inflate(0, 30)  # A prop that touched it would look like a badge.
        taken += [character, box.tray, box.saucer, box.name, box.letters, score, box.keys, *(box.mat or ())]
    placed: list[tuple[Prop, Point]] = []

    def place(prop: Prop, spots: Iterable[Point], ways: tuple[int, ...]) -> bool:
        """Takes the first spot that is free in all the `ways` from the middle of the screen."""
        wide, tall = svg.source(room.picture(prop.picture))[0][2:]
        size = prop.height * _SPACE * wide / tall, prop.height * _SPACE
        for across, y in spots:
            spaces = [around((middle + way * across, y), *size) for way in ways]
            if all(screen.contains(space) and _suits(layout, lane, taken, prop, space) for space in spaces):
                taken.extend(space.inflate(70, 60) for space in spaces)
                placed.extend((prop, space.center) for space in spaces)
                return True
        return False

    if room.props and layout.exit.top > layout.caption.bottom:  # the lane leaves the top nooks free
        placed.append((room.props[0], (2 * middle - layout.exit.centerx, layout.exit.centery - 16)))
    elif room.props:
        heights = range(round(screen.bottom), round(layout.caption.bottom), -20)
        spots = [(across, y) for y in heights for across in (540, 580)]
        large = replace(room.props[0], height=round(room.props[0].height * _ENLARGED))
        for prop, way in product((large, room.props[0]), (1, -1)):
            if place(prop, spots, (way,)):
                break
    if len(layout.seats) > 2:  # A large prop between two rows would crowd them.
        taken += [box.panel.clip(FRect(screen.x, layout.horizon, *screen.size)) for box in layout.seats]
    for index, prop in sorted(enumerate(room.props[1:]), key=lambda each: _can_wait(each[1])):
        if prop.overhead:
            for drop, share in product(_DROPS, _SMALLER):
                height = round(prop.height * share)
                y = screen.top + drop + height / 2
                if place(replace(prop, height=height), ((across, y) for across in _ALONG_THE_WALL), (-1, 1)):
                    break
        else:
            heights = range(round(screen.bottom - prop.height * 0.56), round(layout.horizon), -40)
            spots = [(across, y) for y in heights for across in range(840, 400, -40)]
            place(prop, spots, (1 if index % 2 else -1,))
    return placed


def _can_wait(prop: Prop) -> bool:
    """Whether other props are placed first. Motion suits the wall, but distracts among the cards."""
    return prop.moves is None if prop.overhead else prop.moves is not None


def _suits(layout: Layout, lane: Slab, taken: list[FRect], prop: Prop, space: FRect) -> bool:
    """Whether a prop is in the clear, and hangs on the wall or stands wholly on the cloth or the floor."""
    if space.collidelist(taken) >= 0:
        return False
    outline = space.bottomleft, space.bottomright, space.topleft, space.topright
    on = [any(slab.covers(point) for slab in layout.table) for point in outline]
    if not any(on):  # A side table needs room under its prop.
        stand = around(space.midbottom, prop.height * 1.2, prop.height * 0.8)
        return prop.overhead or (stand.bottom < HEIGHT and stand.collidelist(taken) < 0)
    return not prop.overhead and all(on[:2]) and not any(map(lane.covers, outline))
