"""The least that any card game draws: a background and 52 cached cards."""

from random import Random

import pygame


class Floor:
    def __init__(self, size):
        scale, rng = size[1] / 1080, Random(0)
        self._background = pygame.Surface(size, 0, 32)
        self._background.fill((27, 86, 92))
        self._cards = []
        for _ in range(52):
            card = pygame.Surface((round(100 * scale), round(138 * scale)), pygame.SRCALPHA)
            pygame.draw.rect(card, (255, 247, 232), card.get_rect(), border_radius=round(12 * scale))
            self._cards.append(
                (card, (rng.randrange(size[0] - card.width), rng.randrange(size[1] - card.height)))
            )

    def draw(self, target):
        target.blit(self._background, (0, 0))
        target.blits(self._cards)
