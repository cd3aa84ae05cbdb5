"""Draws smooth shapes. Pictures have premultiplied alpha, so they scale and turn without a dark fringe."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Surface

from spoons_desktop.view.render.cache import cached
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.scaling import resized

Paint = tuple[int, ...]


class Pen:
    """Draws at a larger size and shrinks the result. Points are in design units from the picture's centre."""

    def __init__(self, scale: float, width: float, height: float) -> None:
        self._size = max(1, round(width * scale)), max(1, round(height * scale))
        supersample = 4 if self._size[0] * self._size[1] < 6000 else 2
        self._sheet = Surface((self._size[0] * supersample, self._size[1] * supersample), pygame.SRCALPHA)
        self._zoom = scale * supersample
        self._middle = self._sheet.width / 2, self._sheet.height / 2

    def _at(self, point: Point) -> Point:
        return self._middle[0] + point[0] * self._zoom, self._middle[1] + point[1] * self._zoom

    def _rect(self, at: Point, width: float, height: float) -> pygame.Rect:
        x, y = self._at((at[0] - width / 2, at[1] - height / 2))
        return pygame.Rect(round(x), round(y), round(width * self._zoom), round(height * self._zoom))

    def disc(self, paint: Paint, at: Point, radius: float) -> None:
        self.oval(paint, at, 2 * radius, 2 * radius)

    def oval(self, paint: Paint, at: Point, width: float, height: float) -> None:
        pygame.draw.ellipse(self._sheet, paint, self._rect(at, width, height))

    def slab(self, paint: Paint, at: Point, width: float, height: float, radius: float) -> None:
        pygame.draw.rect(
            self._sheet, paint, self._rect(at, width, height), border_radius=round(radius * self._zoom)
        )

    def shape(self, paint: Paint, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self._sheet, paint, [self._at(point) for point in points])

    def stroke(self, paint: Paint, points: Sequence[Point], width: float) -> None:
        for (ax, ay), (bx, by) in pairwise(points):
            length = math.hypot(bx - ax, by - ay) or 1
            dx, dy = (by - ay) / length * width / 2, (ax - bx) / length * width / 2
            self.shape(
                paint, [(ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)]
            )
        for point in points:
            self.disc(paint, point, width / 2)

    def done(self) -> Surface:
        return resized(self._sheet, self._size)


def lay(onto: Surface, picture: Surface, dx: float = 0, dy: float = 0) -> None:
    """Puts `picture` on the middle of `onto`, moved by some pixels."""
    at = round((onto.width - picture.width) / 2 + dx), round((onto.height - picture.height) / 2 + dy)
    onto.blit(picture, at, special_flags=pygame.BLEND_PREMULTIPLIED)


def with_shadow(picture: Surface, scale: float, drop: float) -> Surface:
    margin = round((drop + 4) * scale)
    sheet = Surface((picture.width + 2 * margin, picture.height + 2 * margin), pygame.SRCALPHA)
    lay(sheet, picture, 0, drop * scale)
    sheet.fill((0, 0, 0, 105), special_flags=pygame.BLEND_RGBA_MULT)
    # Shrinking and stretching back is a blur, and a quick one.
    small = [max(1, round(side / (4 * scale))) for side in sheet.size]
    sheet = resized(resized(sheet, small), sheet.size)
    lay(sheet, picture)
    return sheet


@cached
def _turned(picture: Surface, degrees: int) -> Surface:
    if degrees % 90 == 0:
        return pygame.transform.rotate(picture, -degrees)
    return trimmed(pygame.transform.rotozoom(picture, -degrees, 1))


def trimmed(picture: Surface) -> Surface:
    """Returns the picture without its empty margin, keeping the same centre."""
    used = picture.get_bounding_rect()
    spare_x, spare_y = min(used.left, picture.width - used.right), min(used.top, picture.height - used.bottom)
    kept = picture.get_rect().inflate(-2 * spare_x, -2 * spare_y)
    return picture.subsurface(kept).copy() if kept.width > 0 and kept.height > 0 else picture


def turned(picture: Surface, degrees: float, step: int = 3) -> Surface:
    """Rotates clockwise to the nearest `step` degrees, so that few rotations need caching."""
    nearest = round(degrees / step) * step % 360
    return _turned(picture, nearest) if nearest else picture


def stretched(picture: Surface, across: float, down: float) -> Surface:
    """Scales a picture for a brief effect. The result is not cached, and a large one is not smoothed."""
    size = max(1, round(picture.width * across)), max(1, round(picture.height * down))
    if size == picture.size:
        return picture
    resize = resized if size[0] * size[1] < 30_000 else pygame.transform.scale
    return resize(picture, size)


def faded(picture: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return picture
    veil = Surface(picture.size, pygame.SRCALPHA)
    veil.fill((round(255 * max(0, opacity)),) * 4)
    veil.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return veil
