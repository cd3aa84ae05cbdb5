"""Keeps drawn pictures for reuse, within a budget of memory, and makes slow ones without a freeze.

A backdrop or another large picture that is not needed in this frame is made on the worker thread. That thread
never touches the store, and so shares no surface with the loop.
"""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, contextmanager
from functools import partial, wraps
from typing import NamedTuple, ParamSpec, TypeVar

import pygame
from pygame import Surface

from spoons_desktop.base.worker import PICTURE_WORKER
from spoons_desktop.view.render.allocator import release_big_blocks_at_once, trim_heap

P = ParamSpec("P")
T = TypeVar("T")
Key = tuple[Hashable, ...]  # a drawing function, and then its arguments

_LEAST_BYTES = 32 * 2**20
_OPENING = 0.012  # seconds that the frame which opens a scene may take
# Keyed by `at_a_table`: the bytes kept for each pixel of the window, and the number of backdrops kept.
# A match has three: the table, the verdict and a photo finish.
_BUDGETS = {False: (6, 1), True: (23, 3)}


class _NotReadyError(Exception):
    """Stops a drawing that has run out of time. What it has cached so far is kept for the next try."""


class _Thread(threading.local):
    parts: dict[Hashable, Surface] | None = None  # on the worker, the pictures made for the job in hand


class _Job(NamedTuple):
    picture: Future[Surface]
    is_backdrop: bool


class _Store:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.backdrops: OrderedDict[Key, Surface] = OrderedDict()
        self.pixels, self.held, self.at_a_table = 0, 0, True
        self.extra = 0  # bytes for each pixel that a table has beyond its budget
        self.jobs: dict[Key, _Job] = {}  # what the worker has been asked for
        self.trimming: Future[None] | None = None
        self.deadline = math.inf  # by `time.perf_counter`
        self.overdue = False  # whether a picture was finished after the deadline
        self.warming = False

    def add(self, key: Hashable, picture: Surface) -> None:
        self.pictures[key] = picture
        self.held += _bytes_of(picture)
        self.trim()

    def order_backdrop(self, key: Key, make: Callable[[], Surface]) -> None:
        """Has the worker make it for later. It takes the place of its function's others, unless on show."""
        if key not in self.jobs:
            self.cancel([old for old in self.jobs if old[0] is key[0]])
            for outdated in [old for old in list(self.backdrops)[:-1] if old[0] is key[0]]:
                del self.backdrops[outdated]
            self.jobs[key] = _Job(PICTURE_WORKER.submit(_make_on_worker, make), True)

    def cancel(self, keys: list[Key]) -> None:
        for key in keys:
            self.jobs.pop(key).picture.cancel()

    def make_room_for_backdrop(self, key: Key) -> None:
        for outdated in [old for old in self.backdrops if old[0] is key[0]]:
            del self.backdrops[outdated]
        self.trim(1)

    def trim(self, backdrops_to_come: int = 0) -> None:
        each, backdrops = _BUDGETS[self.at_a_table]
        each += self.extra if self.at_a_table else 0
        while self.held > max(_LEAST_BYTES, self.pixels * each) and len(self.pictures) > 1:
            self.held -= _bytes_of(self.pictures.popitem(last=False)[1])
        while len(self.backdrops) + backdrops_to_come > backdrops:
            self.backdrops.popitem(last=False)


_store, _thread = _Store(), _Thread()


def _bytes_of(picture: Surface) -> int:
    return 4 * picture.width * picture.height + 400


def _empty() -> None:
    _store.pictures.clear()
    _store.backdrops.clear()
    _store.cancel(list(_store.jobs))
    _store.held = 0


def reset(window: tuple[int, int]) -> None:
    _store.pixels = window[0] * window[1]
    release_big_blocks_at_once(_store.pixels)
    _empty()


def change_scene(at_a_table: bool) -> None:
    """Chooses the memory budget. A table's is larger, since a race must never wait for a picture."""
    old: list[Surface] = []
    if at_a_table != _store.at_a_table:
        _store.at_a_table = at_a_table
        old += *_store.pictures.values(), *_store.backdrops.values()
        _empty()
    _store.cancel([key for key, job in _store.jobs.items() if job.is_backdrop])
    # Freeing and trimming take milliseconds and lock the heap, so the worker lets the scene open first.
    PICTURE_WORKER.submit(threading.Event().wait, _OPENING)
    PICTURE_WORKER.submit(old.clear)
    _store.trimming = PICTURE_WORKER.submit(trim_heap)


def is_trimming() -> bool:
    """Whether the old scene's memory is still going back to the system. That slows any other work."""
    return _store.trimming is not None and not _store.trimming.done()


def allow_extra(bytes_for_each_pixel: int) -> None:
    """Adds to a table's budget, for a match whose rules bring pictures of their own."""
    _store.extra = bytes_for_each_pixel


def is_busy() -> bool:
    """Whether the worker has a picture still to make."""
    return not all(job.picture.done() for job in _store.jobs.values())


def collect() -> None:
    """Stores what the worker has finished, so that it counts towards the budget. Call it in each frame.

    A backdrop stays with its job until it is shown, because storing it could drop the one on the screen.
    """
    for key, job in list(_store.jobs.items()):
        if job.picture.done() and not job.is_backdrop:
            del _store.jobs[key]
            _store.add(key, job.picture.result())


def draw_within(seconds: float, draw: Callable[[], None]) -> bool:
    """Calls `draw`, but stops it if its new pictures take longer than this. Returns whether it finished."""
    with _timed(time.perf_counter() + seconds, warming=False):
        try:
            draw()
        except _NotReadyError:
            return False
    return True


def warming() -> AbstractContextManager[None]:
    """Inside this, a missing large picture is left to the worker, and a blank is returned in its place."""
    return _timed(math.inf, warming=True)


@contextmanager
def _timed(deadline: float, warming: bool) -> Iterator[None]:
    before = _store.deadline, _store.overdue, _store.warming
    _store.deadline, _store.overdue, _store.warming = deadline, False, warming
    try:
        yield
    finally:
        _store.deadline, _store.overdue, _store.warming = before


def make_in_time(make: Callable[[], T]) -> T:
    """Makes something slow on this thread, unless `draw_within` has run out of time."""
    if _store.overdue:
        raise _NotReadyError
    with _timed(math.inf, warming=False):  # A picture that has been begun is finished.
        picture = make()
    _store.overdue = time.perf_counter() >= _store.deadline
    return picture


def _make_on_worker(make: Callable[[], Surface]) -> Surface:
    _thread.parts = {}
    try:
        return make()
    finally:
        _thread.parts = None


def _part(parts: dict[Hashable, Surface], key: Hashable, make: Callable[[], Surface]) -> Surface:
    if key not in parts:
        parts[key] = make()
    return parts[key]


def _make_large(key: Key, make: Callable[[], Surface], is_backdrop: bool) -> Surface | None:
    """Returns the picture, or None if it can wait and the worker has not finished it."""
    timed = _store.deadline < math.inf
    if key not in _store.jobs:
        if not (timed or _store.warming):
            return make_in_time(make)
        _store.jobs[key] = _Job(PICTURE_WORKER.submit(_make_on_worker, make), is_backdrop)
    picture = _store.jobs[key].picture
    if timed:
        wait([picture], max(0, _store.deadline - time.perf_counter()))
    if (timed or _store.warming) and not picture.done():
        return None
    del _store.jobs[key]
    return make() if picture.cancel() else picture.result()  # That is quicker than waiting for its turn.


def _stand_in() -> Surface:
    if not _store.warming:
        raise _NotReadyError
    return Surface((1, 1), pygame.SRCALPHA)


def cached_if_large(is_large: Callable[..., bool]) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Caches as `cached_large` does if `is_large` holds for the arguments, and otherwise as `cached` does."""
    pictures = _store.pictures

    def decorate(draw: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(draw)
        def fetch(*args: P.args, **named: P.kwargs) -> Surface:
            key = (draw, args, *named.items())
            if _thread.parts is not None:
                return _part(_thread.parts, key, partial(draw, *args, **named))
            if (picture := pictures.get(key)) is not None:
                pictures.move_to_end(key)
                return picture
            make = partial(draw, *args, **named)
            picture = _make_large(key, make, False) if is_large(*args, **named) else make_in_time(make)
            if picture is None:
                return _stand_in()
            _store.add(key, picture)
            return picture

        return fetch

    return decorate


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Caches a drawing function by its arguments. Callers share the surface, so must not draw on it."""
    return cached_if_large(lambda *_, **__: False)(draw)


def cached_large(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Caches a picture that is always slow to make. No argument may be a surface."""
    return cached_if_large(lambda *_, **__: True)(draw)


def cached_backdrop(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Caches a window-sized picture. Each function keeps one, and only the latest few are kept in all."""
    backdrops = _store.backdrops

    @wraps(draw)
    def fetch(*args: P.args, **named: P.kwargs) -> Surface:
        key, make = (draw, args, *named.items()), partial(draw, *args, **named)
        if _thread.parts is not None:
            return _part(_thread.parts, key, make)
        if _store.warming:
            if key not in backdrops:
                _store.order_backdrop(key, make)
            return backdrops.get(key) or _stand_in()
        if key not in backdrops:
            _store.make_room_for_backdrop(key)
            if (picture := _make_large(key, make, True)) is None:
                raise _NotReadyError
            backdrops[key] = picture
        backdrops.move_to_end(key)
        return backdrops[key]

    return fetch
