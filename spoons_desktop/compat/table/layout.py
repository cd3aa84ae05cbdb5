"""Where everything on the table goes, in design units. Pure geometry."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.render.canvas import around
from spoons_desktop.view.render.ease import Point

BACK = 120  # the height of a card on the move
PILE_GAP = 152  # along the track, from a face-up card to the stock or the discard
TRACK_WIDTH = 92
_MARGIN = 16
BEND = 150
# By seats in the longer row: a panel's greatest width, its height, and its cards' and face-up card's heights.
_SIZES = {
    1: (1480, 246, 212, 176),
    2: (1000, 240, 188, 164),
    3: (700, 250, 142, 138),
    4: (560, 236, 128, 138),
}


class Track:
    """The passing line: a rounded rectangle, measured clockwise from the left end of its top side."""

    def __init__(self, rect: FRect) -> None:
        self.rect = rect
        self._across, self._down = rect.width - 2 * BEND, rect.height - 2 * BEND
        self._half = self._across + self._down + math.pi * BEND
        self.length = 2 * self._half

    def distance(self, x: float, top: bool) -> float:
        return x - self.rect.left - BEND if top else self._half + self.rect.right - BEND - x

    def point(self, distance: float) -> Point:
        returning, d = divmod(distance % self.length, self._half)
        right, down, quarter = self._across / 2, self._down / 2, math.pi * BEND / 2
        if d < self._across:
            x, y = d - right, -down - BEND
        elif (d := d - self._across) < quarter:
            x, y = right + BEND * math.sin(d / BEND), -down - BEND * math.cos(d / BEND)
        elif (d := d - quarter) < self._down:
            x, y = right + BEND, d - down
        else:
            turn = (d - self._down) / BEND
            x, y = right + BEND * math.cos(turn), down + BEND * math.sin(turn)
        way = -1 if returning else 1
        return self.rect.centerx + way * x, self.rect.centery + way * y

    def heading(self, distance: float) -> float:
        (ax, ay), (bx, by) = self.point(distance - 1), self.point(distance + 1)
        return math.degrees(math.atan2(by - ay, bx - ax))


@dataclass(frozen=True, slots=True, eq=False)
class SeatBox:
    panel: FRect
    top: bool
    name: FRect
    letters: FRect
    hand: FRect
    controls: FRect
    spot: Point  # where the face-up card lies
    distance: float  # of that spot, along the track

    @property
    def edge(self) -> Point:
        """The middle of the side that faces the table."""
        return self.panel.midbottom if self.top else self.panel.midtop

    def slot(self, index: int, count: int) -> Point:
        return self.hand.centerx + (index - (count - 1) / 2) * self.hand.width / 4, self.hand.centery


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    seats: tuple[SeatBox, ...]
    track: Track
    middle: FRect  # between the two rows of seats
    plate: float  # its radius
    face_up: float  # that card's height
    caption: FRect
    button: FRect

    def spoon(self, index: int, count: int) -> tuple[Point, float]:
        """Where a spoon lies on the plate, and which way its bowl points."""
        degrees = 360 * index / count + (90 if count == 2 else 0)
        reach, turn = self.plate * 0.61, math.radians(degrees)
        return (
            self.middle.centerx + reach * math.sin(turn),
            self.middle.centery - reach * math.cos(turn),
        ), degrees

    def pan(self, seat: int) -> float:
        return (self.seats[seat].panel.centerx - self.middle.centerx) / (self.middle.width / 2)


@lru_cache(maxsize=4)
def table_layout(width: float, height: float, seats: int, footer: float = 0) -> Layout:
    area = around((960, 540), min(width, 2560), min(height, 1440)).inflate(-2 * _MARGIN, -2 * 12)
    area.height -= footer
    columns = (seats + 1) // 2
    widest, tall, card, face_up = _SIZES[columns]
    wide = min(widest, area.width / columns - 18)
    middle = area.inflate(0, -2 * tall)
    track = Track(middle.inflate(-2 * 56, -2 * (8 + BACK / 2 + 6)))
    plate = min(190, middle.height / 2 - (142 if columns > 2 else 136))
    boxes = []
    for seat in range(seats):
        top = seat < columns
        row, place = (columns, seat) if top else (seats - columns, seats - 1 - seat)
        x = area.left + (place + 0.5) * area.width / row
        panel = around((x, area.top + tall / 2 if top else area.bottom - tall / 2), wide, tall)
        parts = _stacked(panel, card) if columns > 2 else _abreast(panel, card, columns == 1)
        if row == 1:
            x += (plate + 84) * (-1 if top else 1)  # clear of the plate
        elif columns == 2:
            x = parts[2].centerx if abs(parts[2].centerx - 960) > plate + 90 else x
        y = middle.top + 6 + face_up / 2 if top else middle.bottom - 6 - face_up / 2
        boxes.append(SeatBox(panel, top, *parts, (x, y), track.distance(x, top)))
    caption = around((960 - plate - 300, middle.centery), 520, 150)
    return Layout(
        tuple(boxes),
        track,
        middle,
        plate,
        face_up,
        caption,
        around((960 + plate + 290, middle.centery), 460, 96),
    )


def _stacked(panel: FRect, card: float) -> tuple[FRect, FRect, FRect, FRect]:
    heading = FRect(panel.x + 14, panel.y + 10, panel.width - 28, 42)
    hand = around((panel.centerx, panel.centery + 3), min(panel.width - 24, 4 * (card * SHAPE + 20)), card)
    return heading, heading, hand, FRect(panel.x + 10, panel.bottom - 50, panel.width - 20, 42)


def _abreast(panel: FRect, card: float, roomy: bool) -> tuple[FRect, FRect, FRect, FRect]:
    hand = around(panel.center, 4 * (card * SHAPE + (18 if roomy else 7)), card)
    if roomy:
        side = hand.left - panel.x - 50
        name, letters = (FRect(panel.x + 30, panel.centery + dy, side, 64) for dy in (-72, 8))
        return name, letters, hand, FRect(hand.right + 26, panel.centery - 66, side, 132)
    hand.right = panel.right - 14
    side = hand.left - panel.x - 22
    name, letters = FRect(panel.x + 16, panel.y + 14, side, 52), FRect(panel.x + 16, panel.y + 70, side, 52)
    return name, letters, hand, FRect(panel.x + 16, panel.bottom - 108, side, 96)
