"""Lays one seat out, in design units. It draws nothing.

Every seat has the same parts: a character, a name tag, a tray for the hand, a saucer for the face-up card on
the tray's line, and the player's keys. The character sits behind the tray if there is the height for that.
Where a column has several people's seats, one stepped mat holds the name, the score, the tray and the keys.
The character leans on its lower step, with the room behind it.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from spoons_desktop.view.art import cast
from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.render.canvas import WIDTH, around
from spoons_desktop.view.render.ease import Point

# These are in the units of a character's drawing, from the middle of its face.
_FIST, _SHOULDER = (88, 40), (58, 84)
_HAT, _CHEEK = 146, 116  # the top of a hat, and the side of a head
_CHEST = 86, 128  # the least and the most that a tray leaves in view
_WAIST = 0.675  # how far the drawing goes below the face, in its own size

_GAP = 6
_CARD_PITCH = SHAPE + 0.004  # in card heights
_PRIVATE_CARD = 0.58  # a share of an open card's height
_PRIVATE_PITCH = 0.6  # in its own heights
_KEYS_WIDTH = 488, 560  # the least that shows four keys with their names, and the most that they need
_LETTERS, _CUE = 38, 84  # the heights of the word, and of a large cue
_NARROWEST_CUE, _NARROWEST_TAG = 290, 250
_SIDE_BY_SIDE = 0.5  # the name's share of a row that also has the word
_PRIVATE_ROW = 124  # the greatest height of a private hand's tray in a row
_LOW_FACE = 112  # the width that a low row keeps for the face
_LOW_NAME = 148  # the width of the longest name, which reaches over the shoulder
_LOWEST_FOOT = 28
_WIDEST_END = 290  # the most that a mat reaches beyond its tray
_HAT_TIP = 40  # how much of a tall hat may go behind the mat above
_MAT_RIM = 7  # the width of the mat that shows round its parts


class Style(Enum):
    BEHIND = auto()  # the character sits behind the tray
    BESIDE = auto()  # the character sits at the tray's outer end, and the name is over the tray
    LOW = auto()  # the same, but the name and the score are between the character and the cards
    ROUND = auto()  # the character holds a private hand, at a round table


class Sizes(NamedTuple):
    style: Style
    character: float  # its greatest size
    card: float
    face_up: float
    text: float
    keys: float  # the height of their band
    header: float = 0  # the height that a BEHIND character has above its mat. With none, it has no mat.

    @property
    def has_mat(self) -> bool:
        return self.style is not Style.BEHIND or self.header > 0

    @property
    def rim(self) -> float:
        """The width of the tray that shows round the hand."""
        return 4 if self.style is Style.LOW else 5 if self.has_mat else 9

    @property
    def tray(self) -> tuple[float, float]:
        return 4 * self.card * _CARD_PITCH + 2 * self.rim, self.card + 2 * self.rim

    @property
    def saucer(self) -> float:
        """The diameter of a saucer that holds the whole face-up card."""
        return round(self.face_up * (1.17 if self.style is Style.BESIDE else 1.24))

    @property
    def tag(self) -> float:
        return self.text * 1.5


class Mat(NamedTuple):
    """The two pieces of a stepped mat, which overlap."""

    low: FRect  # the wide one, on which the character leans
    high: FRect


@dataclass(frozen=True, slots=True, eq=False)
class SeatBox:
    panel: FRect  # the seat's share of the screen, without its saucer
    style: Style
    side: int  # -1 is the screen's left, 1 its right, and 0 a lone player's place at the foot
    face: Point
    size: float  # of the character
    text: float
    name: FRect
    letters: FRect
    points: FRect
    tray: FRect
    hand: FRect
    keys: FRect  # the band that the four keys share
    status: FRect  # the place of a lock, a note or a cue
    saucer: FRect
    face_up: float  # the height of the card on the saucer
    mat: Mat | None = None
    distance: float = 0  # how far along the track the saucer is

    @property
    def stacked(self) -> bool:
        """Whether the seat is one of the low rows of a crowded table."""
        return self.style is Style.LOW

    @property
    def sits_beside(self) -> bool:
        """Whether the character is at the outer end of its tray, and not behind it."""
        return self.style in (Style.BESIDE, Style.LOW)

    @property
    def holds_cards(self) -> bool:
        """Whether the character holds its private hand, which then takes no room on the tray."""
        return self.style is Style.ROUND

    @property
    def inwards(self) -> int:
        """The direction across the screen from the character to the saucer."""
        return -self.side or 1

    @property
    def spot(self) -> Point:
        """The point where the face-up card lies."""
        return self.saucer.center

    @property
    def shoulder(self) -> Point:
        """The point where an arm starts, on the side nearer the plate. It is raised over a mat's tab."""
        x, y = self._on_character(_SHOULDER)
        return x, min(y, self.mat.high.top) if self.mat and not self.sits_beside else y

    @property
    def fist(self) -> Point:
        """The point where a spoon is held up."""
        return self._on_character(_FIST)

    def _on_character(self, offset: Point) -> Point:
        unit = self.size / cast.HEAD
        return self.face[0] + self.inwards * offset[0] * unit, self.face[1] + offset[1] * unit

    def slot(self, index: int, count: int) -> Point:
        pitch = self.hand.width / 4 * min(1, 3 / max(1, count - 1))
        return self.hand.centerx + (index - (count - 1) / 2) * pitch, self.hand.centery


class _Parts(NamedTuple):
    """A seat's parts, laid out for the left of the screen."""

    face: Point
    size: float
    text: float
    name: FRect
    letters: FRect
    points: FRect
    tray: FRect
    hand: FRect
    keys: FRect
    status: FRect
    mat: Mat | None = None


def side_seat(panel: FRect, side: int, sizes: Sizes, saucer: FRect, private: bool) -> SeatBox:
    """Lays out a seat in a column. `panel` and `saucer` are given as if the seat were on the left."""
    tray = around((0, saucer.centery), *sizes.tray)
    tray.right = saucer.left - (_MAT_RIM + 1 if sizes.has_mat else _GAP)
    if sizes.style is not Style.BEHIND:
        parts = (_low if sizes.style is Style.LOW else _beside)(panel, sizes, tray)
        parts = _private_row(panel, parts) if private else parts
    elif private:
        parts = _private_behind(panel, sizes, tray, saucer)
    elif sizes.has_mat:
        parts = _behind_on_a_mat(panel, sizes, tray)
    else:
        parts = _behind(panel, sizes, tray, saucer)

    def placed(rect: FRect) -> FRect:
        return rect if side < 0 else FRect(WIDTH - rect.right, rect.y, *rect.size)

    face = placed(FRect(parts.face, (0, 0))).topleft
    rects = [placed(rect) for rect in (*parts[3:-1], saucer)]
    mat = Mat(*map(placed, parts.mat)) if parts.mat else None
    name, letters, points, tray, hand, keys, status, saucer = rects
    return SeatBox(
        placed(panel), sizes.style, side, face, parts.size, parts.text,
        name, letters, points, tray, hand, keys, status, saucer, sizes.face_up, mat,
    )  # fmt: skip


def _keys_under(tray: FRect, sizes: Sizes, left: float, right: float) -> FRect:
    return FRect(left, tray.bottom + 3, right - left, sizes.keys)


def _tag_with_points(row: FRect) -> tuple[FRect, FRect]:
    """Splits a row into a name and a disc for the points at its inner end."""
    disc = row.height * 1.36
    name = FRect(row.x, row.y, row.width - disc + _GAP, row.height)
    return name, FRect(row.right - disc, row.bottom - disc + 2, disc, disc)


def _private_tray(tray: FRect, sizes: Sizes) -> tuple[FRect, FRect, FRect]:
    """Returns a lower tray with the same foot, and on it a small hand and a place for the score."""
    card = round(sizes.card * _PRIVATE_CARD)
    low = FRect(tray.x, 0, tray.width, card + 2 * sizes.rim)
    low.bottom = tray.bottom
    hand = around(low.center, 4 * card * _PRIVATE_PITCH, card)
    hand.right = low.right - sizes.rim - card * (SHAPE - _PRIVATE_PITCH) / 2
    return low, hand, FRect(low.x + _GAP, hand.y, hand.left - low.x - 3 * _GAP, card)


def _portrait(panel: FRect, tray: FRect, largest: float) -> tuple[float, float]:
    """Returns the y of the face and the size of the largest character whose hat fits behind the tray."""
    headroom = tray.top - panel.top
    size = round(min(largest, headroom * cast.HEAD / (_HAT + _CHEST[0])))
    unit = size / cast.HEAD
    return tray.top - min(_CHEST[1] * unit, headroom - _HAT * unit), size


def _keys_along(tray: FRect, sizes: Sizes, saucer: FRect, roomy: bool) -> FRect:
    """Returns a band under the tray and the saucer. Unless `roomy`, it leaves room for a hat below."""
    end = saucer.right - 10
    start = tray.left if roomy else end - _KEYS_WIDTH[0]
    keys = _keys_under(tray, sizes, start, min(start + _KEYS_WIDTH[1], end))
    keys.top = max(keys.top, saucer.centery + sizes.face_up / 2 + _GAP)
    return keys


def _behind(panel: FRect, sizes: Sizes, tray: FRect, saucer: FRect) -> _Parts:
    y, size = _portrait(panel, tray, sizes.character)
    cheek = _CHEEK * size / cast.HEAD
    face = max(panel.left + cheek, tray.left + cheek * 0.6), y
    left = face[0] + cheek * 0.92
    row = FRect(left, tray.top - sizes.tag - _GAP, min(panel.right - left, 340), sizes.tag)
    name, points = _tag_with_points(row)
    letters = FRect(left, row.top - _LETTERS - 4, row.width, _LETTERS)
    if row.width < _NARROWEST_TAG:  # the name needs the whole row
        name, points = (
            row,
            around((row.centerx, row.top - points.height / 2 - 4), 2.4 * points.width, points.height),
        )
    roomy = letters.top - panel.top > _CUE + sizes.keys
    status = keys = _keys_along(tray, sizes, saucer, roomy)
    if roomy:
        status = FRect(left, min(letters.top, points.top) - _GAP - _CUE, max(row.width, _NARROWEST_CUE), _CUE)
    hand = tray.inflate(-2 * sizes.rim, -2 * sizes.rim)
    return _Parts(face, size, sizes.text, name, letters, points, tray, hand, keys, status)


def _side_by_side(row: FRect) -> tuple[FRect, FRect]:
    """Splits a row into a name and a score."""
    name = FRect(row.x, row.y, row.width * _SIDE_BY_SIDE, row.height)
    return name, FRect(name.right, row.y + 2, row.right - name.right - 2, row.height - 4)


def _private_behind(panel: FRect, sizes: Sizes, tray: FRect, saucer: FRect) -> _Parts:
    """The name and the score are on the tray, so that the character has all the room behind it."""
    tray, hand, spare = _private_tray(tray, sizes)
    y, size = _portrait(panel.inflate(0, 2 * _HAT_TIP * sizes.has_mat), tray, sizes.character * 1.2)
    name = FRect(spare.x, tray.top + 3, spare.width, sizes.tag)
    score = FRect(spare.x, name.bottom - 3, spare.width, tray.bottom - name.bottom - 3)
    keys = _keys_along(tray, sizes, saucer, roomy=False)
    face = max(panel.left + _CHEEK * size / cast.HEAD, tray.left + tray.width * 0.3), y
    return _Parts(face, size, sizes.text, name, score, score, tray, hand, keys, keys)


def _band(panel: FRect, tray: FRect, height: float) -> FRect:
    """Returns the band of keys under a row, which reaches the row's outer end."""
    foot = max(_LOWEST_FOOT, min(height, panel.bottom - _MAT_RIM - tray.bottom - 2))
    left = max(panel.left + 2, tray.left - _WIDEST_END) + _MAT_RIM
    return FRect(left, tray.bottom - 2, tray.right - left, foot)


def _mat(low: FRect, high: FRect) -> Mat:
    """Returns a mat that has a rim round both of these areas."""
    high = high.union(FRect(high.x, low.y, high.width, low.height))
    return Mat(low.inflate(2 * _MAT_RIM, 2 * _MAT_RIM), high.inflate(2 * _MAT_RIM, 2 * _MAT_RIM))


def _behind_on_a_mat(panel: FRect, sizes: Sizes, tray: FRect) -> _Parts:
    """The name and the score are on a tab beside the face, and the tray is as wide as the mat."""
    hand = tray.inflate(-2 * sizes.rim, -2 * sizes.rim)
    left = min(tray.left, max(panel.left + 2 * _MAT_RIM, tray.right - _KEYS_WIDTH[0]))
    tray = FRect(left, tray.top, tray.right - left, tray.height)
    hand.centerx = tray.centerx
    keys = FRect(left, tray.bottom - 2, tray.width, sizes.keys)
    size = round(min(sizes.character, (tray.top - panel.top) * 1.14))
    cheek = _CHEEK * size / cast.HEAD
    face = left + cheek * 0.9, tray.top - _MAT_RIM - size * 0.36
    tab = FRect(face[0] + cheek * 0.9, tray.top - sizes.tag, 0, sizes.tag)
    tab.width = tray.right - tab.left
    name, points = _tag_with_points(tab)
    letters = FRect(tab.x, tab.top - _LETTERS - 3, tab.width, _LETTERS)
    above = FRect(tab.left + 2 * _GAP, letters.top - _GAP - _CUE, _NARROWEST_CUE, _CUE)
    status = above if above.top > panel.top else keys
    mat = _mat(tray.union(keys), tab)
    return _Parts(face, size, sizes.text, name, letters, points, tray, hand, keys, status, mat)


def _beside(panel: FRect, sizes: Sizes, tray: FRect) -> _Parts:
    """The character leans on the band of keys."""
    row = FRect(tray.left, tray.top - sizes.tag, tray.width, sizes.tag)
    keys = _band(panel, tray, sizes.keys)
    room = tray.left - _MAT_RIM - panel.left
    size = round(min(sizes.character, (keys.top - row.top + _MAT_RIM) * 1.3, room * 1.14))
    face = max(panel.left + room / 2, (keys.left + tray.left) / 2 - _MAT_RIM), keys.bottom - size * _WAIST
    name, score = _side_by_side(row)
    hand = tray.inflate(-2 * sizes.rim, -2 * sizes.rim)
    return _Parts(face, size, sizes.text, name, score, score, tray, hand, keys, keys, _mat(keys, row))


def _low(panel: FRect, sizes: Sizes, tray: FRect) -> _Parts:
    keys = _band(panel, tray, sizes.keys)
    left = max(keys.left + _LOW_FACE, tray.left - 170)
    width = max(_LOW_NAME, tray.left - left)
    name = FRect(tray.left - width, tray.bottom - sizes.tag, width, sizes.tag - 3)
    score = FRect(left, tray.top + 3, tray.left - left - 1, name.top - tray.top - 8)
    size = round(min(sizes.character, tray.height * 1.26))
    face = (keys.left + left) / 2 - _MAT_RIM, min(keys.top - size * 0.37, keys.bottom + _GAP - size * _WAIST)
    hand = tray.inflate(-2 * sizes.rim, -2 * sizes.rim)
    mat = _mat(keys, tray.union(score))
    return _Parts(face, size, sizes.text, name, score, score, tray, hand, keys, keys, mat)


def _private_row(panel: FRect, row: _Parts) -> _Parts:
    """Returns the open `row` with a larger face, and a tray for the name, the score and a small hand."""
    size, text = round(row.size * 1.12), row.text + 8
    face = row.face[0] + size * 0.07, panel.top + size * 0.5
    left = max(min(row.tray.left, row.points.left) - _MAT_RIM, face[0] + size * 0.42)
    tray = FRect(left, row.tray.y, row.tray.right + _MAT_RIM - left, min(_PRIVATE_ROW, row.tray.height))
    tray.centery = row.tray.centery
    card = round(row.hand.height * _PRIVATE_CARD)
    hand = around(tray.center, 4 * card * _PRIVATE_PITCH, card)
    hand.right = tray.right - 3 * _GAP
    name = FRect(tray.x + _GAP, tray.top + 4, hand.left - tray.x - 2 * _GAP, text * 1.5)
    score = FRect(name.x, name.bottom - 2, name.width, min(50, tray.bottom - name.bottom - _GAP))
    status = FRect(tray.x, score.top - 4, tray.width, tray.bottom - score.top + 4)
    return _Parts(face, size, text, name, score, score, tray, hand, status, status)


def own_seat(area: FRect, sizes: Sizes) -> SeatBox:
    """Lays out a lone player's large seat, at the foot of `area`. Its hand is in the middle of the screen."""
    tray = around(area.center, *sizes.tray)
    tray.bottom = area.bottom - sizes.keys - 3
    saucer = around((tray.right + _GAP + sizes.saucer / 2, tray.centery - 8), sizes.saucer, sizes.saucer)
    keys = _keys_under(tray, sizes, tray.left, saucer.centerx)
    size, hand = sizes.character, tray.inflate(-2 * sizes.rim, -2 * sizes.rim)
    face = tray.left - size * 0.5, area.bottom - size * 0.38
    name, points = _tag_with_points(
        FRect(face[0] - size * 0.46 - 300, tray.bottom - sizes.tag, 300, sizes.tag)
    )
    letters = FRect(name.x, name.top - _LETTERS - 4, 300, _LETTERS)
    status = FRect(name.x, letters.top - 68, 300, 62)
    panel = FRect(name.x, min(status.top, tray.top), tray.right - name.x, 0)
    panel.height = area.bottom - panel.top
    return SeatBox(
        panel, sizes.style, 0, face, size, sizes.text,
        name, letters, points, tray, hand, keys, status, saucer, sizes.face_up,
    )  # fmt: skip
