"""Where everything in the lobby is."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from spoons_desktop.party.guests import Guest, Party
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD, ZONES
from spoons_desktop.rules.options import MAX_SEATS, MODES
from spoons_desktop.ui.grid import grid
from spoons_desktop.view.render.canvas import around
from spoons_desktop.view.render.ease import Point

BOARD = FRect(1556, 16, 344, 728)  # the host's menu
CORNER = FRect(1556, 764, 344, 300)  # the coach, and under the bubble "Add phones"
ADD_PHONES = FRect(1556, 984, 226, 82)
SHORT_BOARD, CODE = FRect(1556, 16, 344, 548), FRect(1556, 576, 344, 492)  # in their place, with phones
ADVICE = FRect(236, 860, 1296, 44)  # the coach's, while the code has the corner
DOOR = FRect(236, 892, 1296, 172)  # how to sit down
NOTICE = FRect(226, 44, 1100, 120)
SPOONS, PLATE = (122, 978), 90
BUNTING = 176
DEVICES = (*ZONES, PAD, HALF_PAD, MOUSE)
MENU_SIZE = 372, 296  # a guest's own

_LEFT, _WIDTH = 20, 1512
_MODE_SIZE, _GAP = (744, 176), 24
_ONE_TABLE, _TWO_TABLES = (640,), (416, 742)  # their back edges
_FEWEST_CHAIRS, _AT_ONE_TABLE = 4, 7
_WIDEST, _LARGEST, _AT_TWO_TABLES = 350, 300, 170
_FACE_ABOVE = 164 / 250  # the table's edge, as a share of a character's size
_HIDES_PLATES = 20  # a far menu covers the near names, sooner than cut them in two
_PLATE_HEIGHT, _LINE, _MENU_BELOW = 44, 42, 32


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
    def plate(self) -> FRect:
        return around((self.x, self.edge), min(self.width - 8, 250), _PLATE_HEIGHT)

    def line(self, row: int) -> FRect:
        """Of the prompts on the cloth."""
        return around((self.x, self.edge + 54 + row * _LINE), self.width - 14, _LINE)

    def arrow(self, step: int) -> FRect:
        """The button that changes the character."""
        reach = min(self.width / 2 - 22, self.size * 0.42)
        return around((self.x + step * reach, self.edge - 54), 44, 52)


@dataclass(frozen=True, slots=True)
class Chairs:
    tables: tuple[int, ...]
    places: dict[Guest, Place]  # for the guests, and for those who are awaited
    spares: list[Place]


def arrange(party: Party) -> Chairs:
    """In seat order, as a page is read, with the spare chairs last."""
    awaited = party.awaited()[: max(0, MAX_SEATS - len(party.guests))]
    sitters = sorted([*party.guests, *awaited], key=lambda guest: guest.slot)
    count = max(_FEWEST_CHAIRS, len(sitters) + (not party.full))
    tables = _ONE_TABLE if count <= _AT_ONE_TABLE else _TWO_TABLES
    across = -(-count // len(tables))
    width = min(_WIDEST, _WIDTH / across)
    size = min(_LARGEST, round(width * 0.88)) if tables == _ONE_TABLE else _AT_TWO_TABLES
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        offset = column - (min(across, count - row * across) - 1) / 2
        places.append(Place(_LEFT + _WIDTH / 2 + width * offset, tables[row], width, size))
    return Chairs(tables, dict(zip(sitters, places, strict=False)), places[len(sitters) :])


def board_rect(with_phones: bool) -> FRect:
    return SHORT_BOARD if with_phones else BOARD


def mode_rect(mode: str) -> FRect:
    area = FRect(_LEFT, BOARD.top, _WIDTH, _MODE_SIZE[1])
    return grid(area, len(MODES), _MODE_SIZE, _GAP)[MODES.index(mode)]


def device_rect(control: str) -> FRect:
    width = DOOR.width / len(DEVICES)
    return FRect(DOOR.x + width * DEVICES.index(control), DOOR.y + 58, width, DOOR.height - 62)


def menu_rect(place: Place, taken: Sequence[FRect]) -> FRect | None:
    """Under the chair, or as near as the other menus allow."""
    width, height = MENU_SIZE
    height += _HIDES_PLATES * (place.edge == _TWO_TABLES[0])
    top, last = place.edge + _MENU_BELOW, _LEFT + _WIDTH - width
    wanted = min(max(place.x - width / 2, _LEFT), last)
    lefts = [wanted, *(other.left + side * (width + 6) for other in taken for side in (-1, 1))]
    tops = [top, *(y for other in taken for y in (other.top - height - 6, other.bottom + 6))]
    spots = [FRect(x, y, width, height) for x in lefts for y in tops]
    inside = FRect(_LEFT, BUNTING, _WIDTH + 1, DOOR.bottom + 8 - BUNTING)
    free = (spot for spot in spots if inside.contains(spot) and spot.collidelist(taken) < 0)
    return min(free, key=lambda spot: abs(spot.x - wanted) + 2 * abs(spot.y - top), default=None)
