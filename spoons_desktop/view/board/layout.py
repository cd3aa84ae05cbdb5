"""Where everything on the table goes, in design units. Pure geometry."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from spoons_desktop.view.art import cast
from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.render.canvas import HEIGHT, WIDTH, around
from spoons_desktop.view.render.ease import Point

_LARGEST = 2560, 1440  # a wider or taller window only shows more of the room
_MARGIN = 18, 12
_BEND, _TRACK_ENDS = 130, 78
_TRAY_RIM, _SPOT_GAP = 11, 22
_PLATE = 190  # its greatest radius
_PROMPTS = 110  # their width, on each side of a face-up card
_DISCARDS = 330, 700  # how far from the last seat they may lie
_STACKED_FROM = 5  # seats in a row: then a head goes beyond its cards, not beside them
_HEAD_ROW, _NAME_ROW = 114, 38
_CLEAR_OF_TRAY = 6
_FIST, _FIST_BY_A_HEAD = (92, 70), (90, 8)  # from the middle of a face, in its drawing's units
_EARS = 150  # of a head's drawing, above the middle of its face


class _Sizes(NamedTuple):
    character: float
    card: float
    face_up: float
    text: float


_SIZES = {  # by seats in the longer row
    1: _Sizes(290, 166, 144, 40),
    2: _Sizes(256, 158, 144, 38),
    3: _Sizes(212, 132, 136, 32),
    4: _Sizes(184, 102, 126, 28),
    5: _Sizes(124, 94, 100, 28),
    6: _Sizes(124, 88, 100, 26),
    7: _Sizes(124, 80, 96, 26),
}


class Track:
    """The passing line: a rounded rectangle, measured clockwise from the left end of its top side."""

    def __init__(self, rect: FRect, bend: float) -> None:
        self.rect = rect
        self._bend = min(bend, rect.height / 2)
        self._across, self._down = rect.width - 2 * self._bend, rect.height - 2 * self._bend
        self._half = self._across + self._down + math.pi * self._bend
        self.length = 2 * self._half

    def distance(self, x: float, top: bool) -> float:
        return x - self.rect.left - self._bend if top else self._half + self.rect.right - self._bend - x

    def point(self, distance: float) -> Point:
        returning, d = divmod(distance % self.length, self._half)
        right, down, quarter = self._across / 2, self._down / 2, math.pi * self._bend / 2
        if d < self._across:
            x, y = d - right, -down - self._bend
        elif (d := d - self._across) < quarter:
            x, y = (
                right + self._bend * math.sin(d / self._bend),
                -down - self._bend * math.cos(d / self._bend),
            )
        elif (d := d - quarter) < self._down:
            x, y = right + self._bend, d - down
        else:
            turn = (d - self._down) / self._bend
            x, y = right + self._bend * math.cos(turn), down + self._bend * math.sin(turn)
        way = -1 if returning else 1
        return self.rect.centerx + way * x, self.rect.centery + way * y

    def heading(self, distance: float) -> float:
        (ax, ay), (bx, by) = self.point(distance - 1), self.point(distance + 1)
        return math.degrees(math.atan2(by - ay, bx - ax))


@dataclass(frozen=True, slots=True, eq=False)
class SeatBox:
    panel: FRect  # all of the seat, but for its face-up card
    top: bool
    stacked: bool
    face: Point
    size: float  # of the character
    text: float
    name: FRect
    letters: FRect  # or the points
    keys: FRect  # Grab, and Pick if there is room
    status: FRect  # what a lock covers
    hand: FRect
    spot: Point  # where the face-up card lies
    distance: float  # of that spot, along the track

    @property
    def inward(self) -> int:
        """The way to the middle of the table, down the screen."""
        return 1 if self.top else -1

    @property
    def tray(self) -> FRect:
        return self.hand.inflate(2 * _TRAY_RIM, 2 * _TRAY_RIM)

    @property
    def shoulder(self) -> Point:
        unit = self.size / cast.HEAD
        return self.face[0], self.face[1] + (40 if self.stacked else cast.SHOULDER) * unit

    @property
    def fist(self) -> Point:
        """Where a spoon is held up."""
        unit = self.size / cast.HEAD
        across, down = _FIST_BY_A_HEAD if self.stacked else _FIST
        return self.face[0] + across * unit, self.face[1] + down * unit

    def slot(self, index: int, count: int) -> Point:
        return self.hand.centerx + (index - (count - 1) / 2) * self.hand.width / 4, self.hand.centery


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    seats: tuple[SeatBox, ...]
    track: Track
    table: FRect
    middle: FRect  # between the two rows of face-up cards
    plate: float  # its radius
    face_up: float  # that card's height
    caption: FRect
    button: FRect
    exit: FRect

    @property
    def back(self) -> float:
        """The height of a card on the move."""
        return round(self.face_up * 0.78)

    @property
    def spoon_length(self) -> float:
        return round(self.plate * 0.66)

    def spoon(self, index: int, count: int) -> tuple[Point, int]:
        """Where a spoon lies on the plate, and which way its bowl points."""
        degrees = round(360 * index / count + (90 if count == 2 else 0))
        reach, turn = self.plate * 0.58, math.radians(degrees)
        return (
            self.middle.centerx + reach * math.sin(turn),
            self.middle.centery - reach * math.cos(turn),
        ), degrees

    def discards(self, last: int, dealer: int) -> float:
        """Along the track: past the last seat, short of the dealer, and clear of the plate."""
        start, track = self.seats[last].distance, self.track
        gap = (self.seats[dealer].distance - start) % track.length
        places = [start + min(gap / 2, far) for far in _DISCARDS]
        return next(
            (d for d in places if math.dist(track.point(d), self.middle.center) > self.plate + 70), places[0]
        )

    def pan(self, seat: int) -> float:
        return (self.seats[seat].panel.centerx - self.table.centerx) / (self.table.width / 2)


@lru_cache(maxsize=4)
def table_layout(width: float, height: float, seats: int, footer: float = 0) -> Layout:
    area = around((WIDTH / 2, HEIGHT / 2), min(width, _LARGEST[0]), min(height, _LARGEST[1]))
    area.inflate_ip(-2 * _MARGIN[0], -2 * _MARGIN[1])
    area.height -= footer
    columns = (seats + 1) // 2
    sizes, stacked = _SIZES[columns], columns >= _STACKED_FROM
    trays = (_HEAD_ROW + _NAME_ROW if stacked else sizes.text * 1.8) + sizes.card + 2 * _TRAY_RIM
    spots = trays + _SPOT_GAP + sizes.face_up / 2  # these two from the edge
    middle = area.inflate(0, -2 * spots - sizes.face_up)
    plate = _PLATE * 0.9 if columns <= 2 else min(_PLATE, middle.height / 2 - 10)
    inset = sizes.face_up * (0.72 if stacked else 0.34 if columns > 2 else -0.1)
    outermost = area.width / columns / 2 - (0 if stacked else sizes.character / 2)  # face-up card
    track = Track(
        area.inflate(-2 * _TRACK_ENDS, -2 * (spots + inset)), min(_BEND, outermost - _TRACK_ENDS - 6)
    )
    boxes = []
    for seat in range(seats):
        top = seat < columns
        row, place = (columns, seat) if top else (seats - columns, seats - 1 - seat)
        edge = area.left + (place + 0.5) * area.width / row, area.top if top else area.bottom
        parts = (_stacked if stacked else _abreast)(edge, top, area.width / columns, sizes)
        x = parts.hand.centerx
        if columns <= 2 and abs(x - area.centerx) < (clear := plate + _PROMPTS + sizes.face_up * 0.3):
            x = area.centerx + clear * (1 if x > area.centerx else -1)
        spot = x, edge[1] + spots * (1 if top else -1)
        boxes.append(
            SeatBox(
                parts.panel,
                top,
                stacked,
                parts.face,
                sizes.character,
                sizes.text,
                *parts[2:],
                spot,
                track.distance(x, top),
            )
        )
    side = min(560, area.width / 2 - plate - 190)
    caption, button = (
        around((area.centerx + way * (plate + 36 + side / 2), area.centery), side, 130) for way in (-1, 1)
    )
    table = area.inflate(0, -2 * (trays - sizes.card * 0.62))
    exit_ = around((track.rect.right, area.centery), 56, 56)
    return Layout(tuple(boxes), track, table, middle, plate, sizes.face_up, caption, button, exit_)


class _Parts(NamedTuple):
    panel: FRect
    face: Point
    name: FRect
    letters: FRect
    keys: FRect
    status: FRect
    hand: FRect


def _row(left: float, width: float, edge: float, top: bool, start: float, height: float) -> FRect:
    """A strip that lies `start` from the edge of the screen."""
    return FRect(left, edge + start if top else edge - start - height, width, height)


def _abreast(edge: Point, top: bool, room: float, sizes: _Sizes) -> _Parts:
    unit, heading = sizes.character / cast.HEAD, sizes.text * 1.8
    tray = 4 * (sizes.card * SHAPE + sizes.card / 40) + 2 * _TRAY_RIM
    beside = min(sizes.character * 1.04, room - tray - 4)
    left = edge[0] - (beside + tray) / 2
    panel = _row(left, beside + tray, edge[1], top, 0, (_EARS + cast.WAIST) * unit + 4)
    hand = _row(
        left + beside + _TRAY_RIM, tray - 2 * _TRAY_RIM, edge[1], top, heading + _TRAY_RIM, sizes.card
    )
    face = left + beside / 2, panel.top + _EARS * unit
    name = around((face[0], panel.bottom - sizes.text * 0.75), max(beside, 178), sizes.text * 1.5)
    status = _row(name.right + 4, panel.right - name.right - 8, edge[1], top, 2, heading - 8)
    keys = FRect(status)
    keys.width = sizes.text * (2.5 if sizes.card < 120 else 7.2 if sizes.card > 150 else 3)
    keys.right = status.right
    letters = FRect(status.x, status.y, status.width - keys.width - 4, status.height)
    return _Parts(panel, face, name, letters, keys, status, hand)


def _stacked(edge: Point, top: bool, room: float, sizes: _Sizes) -> _Parts:
    width, unit = 4 * sizes.card * SHAPE + 2 * _TRAY_RIM, sizes.character / cast.HEAD
    left, y = edge[0] - width / 2, edge[1]
    panel = _row(left, width, y, top, 0, _HEAD_ROW + _NAME_ROW + sizes.card + 2 * _TRAY_RIM)
    hand = _row(
        left + _TRAY_RIM, width - 2 * _TRAY_RIM, y, top, _HEAD_ROW + _NAME_ROW + _TRAY_RIM, sizes.card
    )
    # A head is upright in both rows, between its name and the tray or the edge, and under neither.
    heads = FRect(left, y if top else y - _HEAD_ROW - _NAME_ROW + _CLEAR_OF_TRAY, width, _HEAD_ROW)
    status = FRect(left + 4, heads.bottom - 2, width - 8, _NAME_ROW)
    face = left + sizes.character * 0.5, heads.bottom - cast.CHIN * unit
    letters = FRect(left + sizes.character, heads.y + 10, width - sizes.character, _HEAD_ROW - 16)
    keys = FRect(status.right - 40, status.y, 40, _NAME_ROW)
    name = FRect(status.x, status.y, status.width - 44, _NAME_ROW)
    return _Parts(panel, face, name, letters, keys, status, hand)
