"""The gingham tablecloth under every screen."""

from functools import lru_cache

import pygame
from pygame import Surface

from spoons_desktop.view.ink import Ink, mix

_CHECK = 60


@lru_cache(maxsize=1)
def tablecloth(size: tuple[int, int], scale: float, ink: Ink) -> Surface:
    sheet = Surface(size, 0, 32)
    sheet.fill(ink.cloth)
    if ink.stark:
        return sheet
    check = max(4, round(_CHECK * scale))
    stripe, crossing = (mix(ink.cloth, (255, 255, 255), share) for share in (0.022, 0.044))
    columns = range(size[0] // 2 % (2 * check) - 2 * check, size[0], 2 * check)
    for x in columns:
        sheet.fill(stripe, pygame.Rect(x, 0, check, size[1]).clip(sheet.get_rect()))
    for y in range(0, size[1], 2 * check):
        sheet.fill(stripe, (0, y, size[0], check))
        for x in columns:
            sheet.fill(crossing, pygame.Rect(x, y, check, check).clip(sheet.get_rect()))
    lamp = Surface((33, 19), 0, 32)
    for x in range(lamp.width):
        for y in range(lamp.height):
            away = ((x - 16) / 16) ** 2 + ((y - 9) / 9) ** 2
            lamp.set_at((x, y), (round(255 - 34 * away),) * 3)
    sheet.blit(pygame.transform.smoothscale(lamp, size), special_flags=pygame.BLEND_RGB_MULT)
    return sheet
