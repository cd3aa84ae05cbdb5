"""Where everything in the lobby is."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from spoons_desktop.guests.guest import Guest
from spoons_desktop.rules.options import MAX_SEATS
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.view.render.canvas import WIDTH, around
from spoons_desktop.view.render.ease import Point

GAME = around((WIDTH / 2, 72), 680, 104)
BACK = FRect(24, 960, 92, 88)
ABOUT = around((WIDTH / 2, 166), 1800, 56)  # the chosen mode, or the row of a guest's menu
CODE = FRect(1556, 226, 344, 492)
ADVICE = around((WIDTH / 2, 872), 1860, 68)
COUNTDOWN = around((WIDTH / 2, 868), 1180, 124)
NOTICE = around(ABOUT.center, 1500, 120)
START = FRect(1500, 944, 396, 116)
SPOONS, PLATE = (1404, 1002), 66
MENU_SIZE = 372, 322  # of a guest's own menu

_ROOM, _BESIDE_THE_CODE = FRect(20, 196, 1880, 880), 1520
_GAP = 20
_BUTTON, _BUTTONS_END = FRect(136, 960, 0, 88), 1330
_ONE_TABLE, _TWO_TABLES = (660,), (414, 722)  # the height of each table's back edge
_AT_ONE_TABLE = 7
_WIDEST, _LARGEST, _AT_TWO_TABLES = 400, 340, 172
_FACE_ABOVE = 164 / 250  # the table's edge, as a share of a character's size
_PLATE_HEIGHT, _LINE, _MENU_BELOW = 44, 48, 30


@dataclass(frozen=True, slots=True)
class Place:
    """One chair."""

    x: float
    edge: float
    width: float
    size: float  # of the character on it

    @property
    def face(self) -> Point:
        return self.x, self.edge - self.size * _FACE_ABOVE

    @property
    def figure(self) -> FRect:
        return FRect(self.x - self.size / 2, self.edge - self.size * 1.2, self.size, self.size * 1.2)

    @property
    def stars(self) -> Point:
        """Returns where the first star for a win goes, clear of the next guest's team sign."""
        return self.x + min(self.size * 0.5, self.width * 0.34), self.figure.top + self.size * 0.16

    @property
    def large(self) -> bool:
        return self.edge in _ONE_TABLE

    @property
    def plate(self) -> FRect:
        return around((self.x, self.edge), min(self.width - 20, 250), _PLATE_HEIGHT + 10 * self.large)

    def line(self, row: int) -> FRect:
        """Returns where the guest's prompt goes, on the cloth."""
        height = _LINE + 28 * self.large
        return FRect(
            self.x - self.width / 2 + 7, self.plate.bottom + 8 + row * height, self.width - 14, height
        )

    def arrow(self, step: int) -> FRect:
        """Returns where a click changes the character."""
        reach = min(self.width / 2 - 22, self.size * 0.42)
        return around((self.x + step * reach, self.edge - 54), 44, 52)


@dataclass(frozen=True, slots=True)
class Chairs:
    tables: tuple[int, ...]
    places: dict[Guest, Place]  # for the guests, and for those who are awaited
    spares: list[Place]  # the one place to join, unless the table is full


def arrange(shell: Screen, newcomers: int = 0) -> Chairs:
    """Lays out the chairs in seat order, row by row, with the spare ones last."""
    guests, with_code = shell.guests, shell.phones.is_open
    awaited = guests.awaited()[: max(0, MAX_SEATS - len(guests.seated))]
    sitters = sorted([*guests.seated, *awaited], key=lambda guest: guest.slot)
    count, room = len(sitters) + newcomers + (not guests.full), _BESIDE_THE_CODE if with_code else _ROOM.width
    tables = _ONE_TABLE if count <= _AT_ONE_TABLE else _TWO_TABLES
    across = -(-count // len(tables))
    width = min(_WIDEST, room / across)
    size = min(_LARGEST, round(width * 0.9)) if tables == _ONE_TABLE else _AT_TWO_TABLES
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        offset = column - (min(across, count - row * across) - 1) / 2
        places.append(Place(_ROOM.x + room / 2 + width * offset, tables[row], width, size))
    return Chairs(tables, dict(zip(sitters, places, strict=False)), places[len(sitters) :])


def button_rects(shares: Sequence[float]) -> list[FRect]:
    """Lays out the host's buttons to the left of Start, with widths in these proportions."""
    unit, rects = (_BUTTONS_END - _BUTTON.x) / sum(shares), list[FRect]()
    for share in shares:
        left = rects[-1].right + _GAP if rects else _BUTTON.x
        rects.append(FRect(left, _BUTTON.y, share * unit - _GAP, _BUTTON.height))
    return rects


def menu_rect(place: Place, taken: Sequence[FRect]) -> FRect | None:
    """Returns a place for a guest's menu: under their chair, or as near as the other menus allow."""
    width, height = MENU_SIZE
    top = place.edge + _MENU_BELOW
    wanted = min(max(place.x - width / 2, _ROOM.left), _ROOM.right - width)
    lefts = [wanted, *(other.left + side * (width + 6) for other in taken for side in (-1, 1))]
    tops = [top, *(y for other in taken for y in (other.top - height - 6, other.bottom + 6))]
    spots = [FRect(x, y, width, height) for x in lefts for y in tops]
    free = (spot for spot in spots if _ROOM.inflate(2, 2).contains(spot) and spot.collidelist(taken) < 0)
    return min(free, key=lambda spot: abs(spot.x - wanted) + 2 * abs(spot.y - top), default=None)
