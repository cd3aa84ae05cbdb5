"""Where everything on one placemat goes, in design units. Pure geometry."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from spoons_desktop.view.art import cast
from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.render.canvas import around
from spoons_desktop.view.render.ease import Point

_RIM, _TAB_RIM, _TRAY_RIM, _GAP = 12, 10, 6, 6
_FIST, _FIST_BY_A_HEAD = (84, 62), (80, 34)  # from the middle of a face, in its drawing's units
_EARS = 138  # of a head's drawing, above the middle of its face: the tallest poke out over the mat
_LEAST_EARS, _MOUTH = 122, 64  # room for them, and how far below the face the name may begin
_TALL_FROM = 140  # in heights of a card
_TWO_ROWS_FROM = 112  # in heights of a face-up card
_KEYS_ROW, _KEYS_WIDTH = 50, 284
_LOWERED = 3  # a low mat gives its rims to its cards and keys
_SMALL_FACE = 150  # as a bot has, beside a lone player
_OWN_TAB = 420  # its width, with Keep and Pass on either side of the card


class Sizes(NamedTuple):
    mat: float  # its greatest height
    character: float
    card: float
    face_up: float
    text: float

    @property
    def tab(self) -> tuple[float, float]:
        rim = _TAB_RIM if self.face_up >= _TWO_ROWS_FROM else _TAB_RIM - 3
        return self.face_up * SHAPE + 2 * rim, self.face_up + 2 * rim

    @property
    def hand(self) -> float:
        return 4 * self.card * (SHAPE + 0.012)


@dataclass(frozen=True, slots=True, eq=False)
class SeatBox:
    panel: FRect  # the mat, without its tab
    top: bool  # it is not at the foot of the screen
    stacked: bool  # so low that it shows a head with no body
    face: Point
    size: float  # of the character
    text: float
    name: FRect
    letters: FRect  # or the points
    keys: FRect  # Grab, and Sneak or Pick
    status: FRect  # what a lock covers
    hand: FRect
    spot: Point  # where the face-up card lies
    distance: float  # of that spot, along the track
    side: int = 0  # of the screen: -1 is the left, and 0 a lone player's place at the foot
    tab: FRect = field(default_factory=FRect)  # the part that reaches over the lane, under the face-up card
    card_keys: tuple[FRect, ...] = ()  # Keep and Pass

    @property
    def inward(self) -> int:
        """The way to the middle of the table, down the screen."""
        return 1 if self.top else -1

    @property
    def tray(self) -> FRect:
        return self.hand.inflate(2 * _TRAY_RIM, 2 * _TRAY_RIM)

    @property
    def shoulder(self) -> Point:
        """An arm comes out from under the face-up card, so it crosses no mat."""
        return self.spot

    @property
    def fist(self) -> Point:
        """Where a spoon is held up."""
        unit = self.size / cast.HEAD
        across, down = _FIST_BY_A_HEAD if self.stacked else _FIST
        return self.face[0] - (self.side or -1) * across * unit, self.face[1] + down * unit

    def slot(self, index: int, count: int) -> Point:
        pitch = self.hand.width / 4 * min(1, 3 / max(1, count - 1))
        return self.hand.centerx + (index - (count - 1) / 2) * pitch, self.hand.centery


def pair(area: FRect) -> tuple[FRect, FRect]:
    """The places of two prompts: one over the other, if there is room."""
    if area.height > _KEYS_ROW * 1.4:
        first = FRect(area.x, area.y, area.width, area.height / 2)
        return first, first.move(0, first.height)
    first = FRect(area.x, area.y, area.width / 2, area.height)
    return first, first.move(first.width, 0)


def side_mat(panel: FRect, side: int, sizes: Sizes, spot: Point, distance: float) -> SeatBox:
    """From the edge of the screen inwards: a face, a score, the keys over the hand, and the face-up card."""

    def strip(start: float, width: float, top: float, height: float) -> FRect:
        return FRect(panel.left + start if side < 0 else panel.right - start - width, top, width, height)

    tall, low = sizes.card >= _TALL_FROM, sizes.face_up < _TWO_ROWS_FROM
    rim, end = 8 if low else _RIM, panel.width - (8 if low else _RIM)
    hand = strip(end - sizes.hand, sizes.hand, panel.bottom - rim - 2 - sizes.card, sizes.card)
    top, above = panel.top + rim - 2, hand.top - panel.top - rim
    if tall:
        hand.centerx = panel.centerx
        column, row = end - _KEYS_WIDTH - _GAP, min(2 * _KEYS_ROW + 10, above * 0.58)
        row = _KEYS_ROW if sizes.character < _SMALL_FACE else row
        status = strip(column, _KEYS_WIDTH + _GAP, hand.top - _GAP - row, row)
        letters = strip(column, _KEYS_WIDTH, top, status.top - top)
        foot = hand.top - 2
    elif low:
        hand.move_ip(side * _GAP, _LOWERED)  # clear of the face-up card
        column, foot = 116, panel.bottom - 5
        status = strip(column, end - column, panel.top + _LOWERED, hand.top - panel.top - _LOWERED)
        letters = strip(
            column, end - sizes.hand - column - 2 * _GAP, hand.top, foot - hand.top - sizes.text * 1.5
        )
    else:
        column, foot = end - sizes.hand - _GAP, panel.bottom - rim
        status = strip(end - _KEYS_WIDTH, _KEYS_WIDTH, top, above)
        letters = strip(column - 34, end - _KEYS_WIDTH - column + 34, top, above - _GAP)
    name = strip(5, column - 8, foot - sizes.text * 1.5, sizes.text * 1.5)
    size = min(sizes.character, round((name.top - panel.top) * cast.HEAD / (_LEAST_EARS - 20 * low + _MOUTH)))
    unit = size / cast.HEAD
    chin = name.top + (6 if low else 0) - (cast.CHIN if low else cast.SHOULDER) * unit
    down = min(max(chin, panel.top + (_EARS - 36 * low) * unit), name.top - _MOUTH * unit)
    face = name.centerx - (0 if tall or low else -side * 9), down
    if low:  # a long name runs on under the score
        name = strip(5, end - sizes.hand - 3 * _GAP, name.top, name.height)
    left = FRect(status.x, status.y, status.width / 2, status.height)
    return SeatBox(
        *(
            panel,
            True,
            low,
            face,
            size,
            sizes.text,
            name,
            letters,
            left.move(left.width, 0),
            status,
            hand,
            spot,
            distance,
        ),
        side,
        around(spot, *sizes.tab),
        pair(left),
    )


def own_mat(panel: FRect, sizes: Sizes, spot: Point, distance: float) -> SeatBox:
    """A lone player's, at the foot of the screen."""
    hand = FRect(0, 0, sizes.hand, sizes.card)
    hand.bottomright = panel.right - 2 * _RIM, panel.bottom - _RIM
    row = FRect(hand.x, panel.top + _GAP, hand.width, hand.top - panel.top - 2 * _GAP + 2)
    letters = FRect(row.x - 30, row.y, row.width - _KEYS_WIDTH - 10, row.height)
    keys = FRect(letters.right + _GAP, row.y, row.right - letters.right - _GAP, row.height)
    name = FRect(panel.left + _RIM, 0, hand.left - panel.left - 2 * _RIM, sizes.text * 1.5)
    name.bottom = panel.bottom - _GAP
    face = name.centerx + 8, name.top - (cast.SHOULDER + 8) * sizes.character / cast.HEAD
    tab, beside = around(spot, _OWN_TAB, sizes.tab[1]), (_OWN_TAB + sizes.tab[0]) / 4 - _GAP
    wings = tuple(around((spot[0] + way * beside, spot[1]), 128, 116) for way in (-1, 1))
    return SeatBox(
        *(
            panel,
            False,
            False,
            face,
            sizes.character,
            sizes.text,
            name,
            letters,
            keys,
            keys,
            hand,
            spot,
            distance,
        ),
        0,
        tab,
        wings,
    )
