"""Keeps drawn pictures for reuse, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

from spoons_desktop.view.render.allocator import give_back_big_blocks

P = ParamSpec("P")

_BYTES_PER_PIXEL_OF_WINDOW = 16
_LEAST = 8 * 2**20
_GROUNDS = 3  # the table, the verdict and a photo finish


class _Shelf:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.room = _LEAST

    def add(self, key: Hashable, picture: Surface) -> None:
        self.pictures[key] = picture
        self.room -= _weight(picture)
        while self.room < 0 and len(self.pictures) > 1:
            self.room += _weight(self.pictures.popitem(last=False)[1])


_shelf = _Shelf()
_grounds: OrderedDict[tuple[Hashable, ...], Surface] = OrderedDict()


def _weight(picture: Surface) -> int:
    return 4 * picture.width * picture.height + 400


def start_over(window: tuple[int, int]) -> None:
    give_back_big_blocks()
    _shelf.pictures.clear()
    _shelf.room = max(_LEAST, window[0] * window[1] * _BYTES_PER_PIXEL_OF_WINDOW)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """The same arguments give the same surface, which nobody may then draw on."""
    pictures = _shelf.pictures

    @wraps(draw)
    def fetch(*args: P.args, **named: P.kwargs) -> Surface:
        key = (draw, args, *named.items())
        picture = pictures.get(key)
        if picture is None:
            picture = draw(*args, **named)
            _shelf.add(key, picture)
        else:
            pictures.move_to_end(key)
        return picture

    return fetch


def ground(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """As `cached`, for a picture the size of the window. Only the latest few are kept, of whatever kind."""

    @wraps(draw)
    def fetch(*args: P.args, **named: P.kwargs) -> Surface:
        key = (draw, args, *named.items())
        if key in _grounds:
            _grounds.move_to_end(key)
        else:
            for old in [old for old in _grounds if old[0] is draw] or list(_grounds)[: 1 - _GROUNDS]:
                del _grounds[old]
            _grounds[key] = draw(*args, **named)
        return _grounds[key]

    return fetch
