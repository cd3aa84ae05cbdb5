"""Lays the table out, in design units: the seats go down both sides of a lane that runs round the plate."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.board import horseshoe
from spoons_desktop.view.board.mats import SeatBox, Sizes, Style, own_seat, side_seat
from spoons_desktop.view.board.track import Track
from spoons_desktop.view.render.canvas import HEIGHT, WIDTH, around
from spoons_desktop.view.render.ease import Point, along

LANE = 72  # the lane's width
_LARGEST = 2200, 1200  # a wider or taller window only shows more of the room
_MARGIN = 8
_PLATE, _LARGEST_PLATE, _LONE_PLATE = 280, 330, 268  # radii
_FULLER = 16  # is added to the plate's radius at the most crowded tables
_CLEAR = 6
_CURVE = 9  # how far the plate's rim falls back from its widest, half a row up or down
_CAPTION, _BUTTON = 138, 100  # their heights
_HEM = 22  # the cloth that shows beyond a tray or the lane

_BEHIND, _BESIDE, _LOW = Style.BEHIND, Style.BESIDE, Style.LOW
_SIZES = {  # by the number of seats in the longer column
    1: Sizes(_BEHIND, 350, 157, 138, 38, 58),
    2: Sizes(_BEHIND, 280, 156, 138, 40, 47, header=184),
    3: Sizes(_BEHIND, 184, 143, 134, 34, 44, header=128),
    4: Sizes(_BESIDE, 232, 110, 118, 32, 48),
    5: Sizes(_BESIDE, 176, 104, 112, 28, 42),
    6: Sizes(_LOW, 150, 102, 106, 26, 44),
    7: Sizes(_LOW, 150, 95, 102, 28, 35),
}
_BESIDE_ONES_OWN = {
    1: _SIZES[1]._replace(character=320, card=152, face_up=132),
    2: Sizes(_BEHIND, 290, 152, 132, 30, 44),
    3: _SIZES[4]._replace(card=126, face_up=123, keys=40),
    4: _SIZES[5]._replace(card=104, face_up=114, keys=40),
    5: _SIZES[6]._replace(keys=38),
    6: _SIZES[7]._replace(card=89, face_up=95, keys=34),
}
_OWN = Sizes(_BEHIND, 240, 156, 144, 34, 48)
# With the Large cards setting, these are the heights of a hand's cards and of a face-up card.
_LARGE = {
    1: (174, 146),
    2: (172, 146),
    3: (160, 144),
    4: (126, 132),
    5: (110, 118),
    6: (104, 110),
    7: (99, 104),
}
_LARGE_BESIDE_ONES_OWN = {
    1: _LARGE[1],
    2: _LARGE[2],
    3: (140, 136),
    4: (108, 126),
    5: _LARGE[6],
    6: (98, 104),
}
_LARGE_OWN = _OWN._replace(card=172, face_up=156)


class Slab(NamedTuple):
    """One rounded piece of the table's top. The pieces overlap to make its shape."""

    rect: FRect
    far_bend: float
    near_bend: float

    def covers(self, point: Point) -> bool:
        rect, (x, y) = self.rect, point
        across = min(x - rect.left, rect.right - x)
        corners = (self.far_bend, y - rect.top), (self.near_bend, rect.bottom - y)
        return rect.collidepoint(point) and all(
            math.hypot(max(0, bend - across), max(0, bend - down)) <= bend for bend, down in corners
        )


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    seats: tuple[SeatBox, ...]
    track: Track
    table: tuple[Slab, ...]
    horizon: float  # where the wall meets the floor
    middle: FRect  # round the plate
    plate: float  # its radius
    face_up: float  # the height of a face-up card
    caption: FRect
    button: FRect
    exit: FRect
    heap_distance: float  # how far along the track the discard pile is
    lone: int | None = None  # the seat that is at the foot of the screen
    footer: float = 0

    @property
    def back(self) -> float:
        """The height of a card on the move."""
        return round(self.face_up * 0.78)

    @property
    def spoon_length(self) -> float:
        return round(self.plate * 0.62)

    @property
    def stock(self) -> Point:
        return self.nook(-1, 1)

    @property
    def heap(self) -> Point:
        """The centre of the discard pile."""
        return self.nook(1, 1)

    @property
    def far_to_near(self) -> list[int]:
        """The seats from the top of the screen down, which is the order in which to draw their characters."""
        return sorted(range(len(self.seats)), key=lambda seat: self.seats[seat].face[1])

    def nook(self, across: int, down: int) -> Point:
        """Returns a point between the plate and a corner of the lane."""
        return _nook(self.middle.center, self.plate, across, down)

    def spoon(self, index: int, count: int) -> tuple[Point, int]:
        """Returns where a spoon lies on the plate, and which way its bowl points."""
        degrees = round(360 * index / count + (90 if count == 2 else 0))
        return along(self.middle.center, degrees, self.plate * 0.53), degrees

    def pan(self, seat: int) -> float:
        """Returns where the seat is between the left speaker (-1) and the right one (1)."""
        return (self.seats[seat].hand.centerx - WIDTH / 2) / (WIDTH / 2)


def _nook(centre: Point, plate: float, across: int, down: int) -> Point:
    return centre[0] + across * plate * 0.87, centre[1] + down * plate * 0.86


@lru_cache(maxsize=4)
def table_layout(
    width: float,
    height: float,
    seats: int,
    footer: float = 0,
    lone: int | None = None,
    private: frozenset[int] = frozenset(),
    large_cards: bool = False,
) -> Layout:
    """Returns the layout for a window of this size in design units.

    `footer` is room left free under the table. The `lone` seat is large and at the foot of the screen. The
    `private` seats have their cards on phones. If they all do, a large party sits in a horseshoe.
    """
    area = around((WIDTH / 2, HEIGHT / 2), min(width, _LARGEST[0]), min(height, _LARGEST[1]))
    area.inflate_ip(-2 * _MARGIN, -2 * _MARGIN)
    area.height -= footer
    if len(private) == seats >= horseshoe.FEWEST and not footer:
        return _round_table(area, seats)
    alone = lone is not None
    ring, others = area.copy(), seats - alone
    rows = (others + 1) // 2
    sizes = (_BESIDE_ONES_OWN if alone else _SIZES)[rows]
    own_sizes = _LARGE_OWN if large_cards else _OWN
    if large_cards:
        card, face_up = (_LARGE_BESIDE_ONES_OWN if alone else _LARGE)[rows]
        sizes = sizes._replace(card=card, face_up=face_up)

    if alone:
        ring.height -= own_sizes.tray[1] + own_sizes.keys
        plate = round(_LONE_PLATE + (area.height + 2 * _MARGIN - HEIGHT) / 3)
        lane_foot = ring.bottom - LANE / 2 - 10
        centre = area.centerx, lane_foot - LANE / 2 - 4 - plate
    else:
        spare = (area.width + 2 * _MARGIN - WIDTH) / 4 + (_FULLER if sizes.style is _LOW else 0)
        lane_foot = area.bottom - LANE / 2 - _HEM
        under_the_caption = (lane_foot - LANE / 2 - _BUTTON - _CLEAR - _CAPTION - area.top) // 2
        plate = round(min(_LARGEST_PLATE, _PLATE + spare, under_the_caption))
        centre = area.centerx, min(area.centery + 15, lane_foot - LANE / 2 - _BUTTON - _CLEAR - plate)

    first = rows - 1 if lone is None else seats - 1 - lone  # the top left seat is the first, if none is lone
    hidden = {(seat + first) % seats for seat in private}
    boxes = _columns(ring, sizes, plate, centre[1], (rows, others - rows), hidden)
    track = _track(boxes, centre, plate, lane_foot, rows)
    middle = around(centre, 2 * (plate + _CLEAR), 2 * plate + 90)
    caption = FRect(middle.x, area.top, middle.width, _CAPTION)
    on_the_wall = track.rect.top - LANE / 2 > caption.bottom - _HEM
    if not on_the_wall:
        caption.bottom = centre[1] - plate
    button = around((centre[0], centre[1] + plate + _CLEAR + _BUTTON / 2), middle.width - 20, _BUTTON)
    table = _table(boxes, track, area, alone)
    if alone:
        own = own_seat(area, own_sizes)
        boxes.append(own)
        left = own.saucer.right + 2 * _HEM
        button = FRect(left, own.tray.top + 24, min(560, area.right - left - _CLEAR), _BUTTON)
        leaf = own.tray.union(own.saucer).inflate(2 * _HEM, 0)
        table.append(Slab(FRect(leaf.x, lane_foot, leaf.width, own.keys.centery - lane_foot), 30, 50))
    boxes = _along(track, boxes[first:] + boxes[:first])
    way_out = around(_nook(centre, plate, 1, -1), 56, 56).move(0, 16)
    if track.bends[0] > plate * 0.6:  # the lane runs through that nook
        way_out.center = caption.right + 40, caption.top + 36
    horizon = max(area.top + 400, boxes[0].tray.top + 30 if rows == 1 and not alone else 0)
    return Layout(
        tuple(boxes), track, tuple(table), horizon, middle, plate, sizes.face_up,
        caption, button, way_out, track.nearest(_nook(centre, plate, 1, 1)), lone, footer,
    )  # fmt: skip


def _round_table(area: FRect, seats: int) -> Layout:
    """Returns the layout in which every hand is private, and the guests sit in a horseshoe."""
    plate = _PLATE + _FULLER
    centre = area.centerx, area.centery + 56
    track, edge, boxes = horseshoe.arrange(centre, plate + LANE / 2 + _CLEAR, seats)
    middle = around(centre, 2 * (plate + _CLEAR), 2 * plate + 90)
    caption = FRect(middle.x, area.centery - HEIGHT / 2 + _MARGIN, middle.width, _CAPTION)
    button = around((centre[0], centre[1] + plate + _CLEAR + _BUTTON / 2), middle.width - 20, _BUTTON)
    first = (seats - 1) // 2  # the top left seat, as in the columns
    boxes = _along(track, boxes[first:] + boxes[:first])
    return Layout(
        tuple(boxes), track, (Slab(edge.rect, *edge.bends),), caption.top + 470, middle, plate,
        boxes[0].face_up, caption, button, around((centre[0] + plate + 64, centre[1] + 40), 56, 56),
        track.nearest(_nook(centre, plate, 1, 1)),
    )  # fmt: skip


def _along(track: Track, boxes: list[SeatBox]) -> list[SeatBox]:
    """Returns the seats with their distances along the track, which grow from the first seat's."""
    start = track.nearest(boxes[0].spot)
    return [replace(box, distance=start + (track.nearest(box.spot) - start) % track.length) for box in boxes]


def _columns(
    ring: FRect, sizes: Sizes, plate: float, plate_y: float, counts: tuple[int, int], private: set[int]
) -> list[SeatBox]:
    """Returns the seats up the left of `ring` and down its right. `private` counts them in that order."""
    rows, tray = counts[0], sizes.tray
    inner = ring.centerx - plate - _CLEAR
    if counts == (4, 4) and ring.bottom > HEIGHT - LANE:  # No row is level with the plate's middle.
        inner += _CURVE
    outer = {_BEHIND: 10, _BESIDE: 140, _LOW: 218}[sizes.style] * sizes.has_mat  # the room beyond the tray
    # Large cards narrow the saucer before they push the tray off the screen.
    saucer = max(sizes.face_up * SHAPE + 14, min(sizes.saucer, inner - ring.left - outer - tray[0] - _CLEAR))
    top, foot = ring.top, ring.bottom
    under = 0.0  # the part of a row that is below the tray, if the character is behind it
    if sizes.header:
        top += max(0, ring.height - rows * (sizes.header + tray[1] + sizes.keys + 90))
        under = sizes.keys + _CLEAR
    elif sizes.style is _BEHIND:
        foot -= sizes.keys + _CLEAR  # each seat's keys hang into the row below
    elif sizes.style is _BESIDE:  # what the rows can spare shows the wall
        top += max(0, min(110, ring.height - rows * (sizes.tag + tray[1] + sizes.keys + 36)))
    pitch = (foot - top) / rows
    line = {
        _BEHIND: pitch - tray[1] / 2 - under,
        _BESIDE: (pitch + sizes.tag - sizes.keys) / 2 + 1,
        _LOW: max(tray[1] / 2 + 6, (pitch - sizes.keys) / 2 - 1),
    }[sizes.style]
    if rows == 1:
        line = plate_y + 50 - top
        pitch = line + tray[1] / 2
    reach = inner - saucer - ring.left + max(0, saucer - LANE) / 2 - _CLEAR
    boxes: list[SeatBox] = []
    for side, count in zip((-1, 1), counts, strict=True):
        for row in range(count)[::side]:
            y = top + (row + (rows - count) / 2) * pitch
            height = min(sizes.saucer, pitch - 4, 2 * line + 4, saucer + 14)
            dish = around((inner - saucer / 2, y + line), saucer, height)
            panel = FRect(
                ring.left, y, reach if sizes.style is not _LOW else dish.left - ring.left, pitch - 1
            )
            boxes.append(side_seat(panel, side, sizes, dish, len(boxes) in private))
    return boxes


def _track(boxes: list[SeatBox], centre: Point, plate: float, foot: float, rows: int) -> Track:
    """Returns a lane that passes under every saucer, and is as round as they allow."""
    across = abs(boxes[0].spot[0] - centre[0])
    highest, lowest = min(box.spot[1] for box in boxes), max(box.spot[1] for box in boxes)
    top = min(centre[1] - plate - LANE / 2 - 10, highest - (60 if rows < 4 and highest > 240 else 16))
    far = min(across - 40, centre[1] - top, 50 + (highest - top) * 1.4)
    near = min(190 if foot - centre[1] > plate + LANE + _HEM else 90, 50 + max(0, foot - lowest) * 1.3)
    return Track(FRect(centre[0] - across, top, 2 * across, foot - top), far, near)


def _table(boxes: list[SeatBox], track: Track, area: FRect, alone: bool) -> list[Slab]:
    """Returns the table's top. It ends short of the guests, who sit on the floor on either side of it."""
    beyond, first = LANE / 2 + _HEM, boxes[0]
    body = Slab(track.rect.inflate(2 * (beyond + _HEM), 2 * beyond), *(bend + beyond for bend in track.bends))
    if len(boxes) <= 2 and not alone:  # a round table, all of it in view
        left, top = first.tray.centerx - 3 * _HEM, body.rect.top
        rect = FRect(left, top, WIDTH - 2 * left, body.rect.height)
        return [Slab(rect, rect.height * 0.58, rect.height * 0.4)]
    highest = min(box.tray.top for box in boxes)
    top, foot = min(body.rect.top, highest - _HEM), area.bottom + 4 * _HEM
    if alone:
        foot = body.rect.bottom
    left, far = first.tray.centerx - _HEM, min(460, 150 + (highest - top) * 1.8)
    return [Slab(FRect(left, top, WIDTH - 2 * left, foot - top), far, 90)]
