"""The window: its size, its display, full screen, and the gap between its points and its pixels."""

import os
import sys
from collections.abc import Callable, Iterator

import pygame
from pygame import Rect, Surface

from spoons_desktop.problem import Problem
from spoons_desktop.resources import ASSETS
from spoons_desktop.view import sdl
from spoons_desktop.view.ease import Point

SMALLEST = 640, 360
_MOST_PIXELS = 5120 * 2880  # beyond the desktop's own: the window and its art take some 30 bytes for each
_BATCH = 500_000  # pixels, which take about half a millisecond to send
_CENTRED_ON = 0x2FFF0000  # SDL's "centred", to which a display's number is added


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None, fullscreen: bool, display: int) -> None:
        self.unsent: list[Rect] = []  # what has been painted since the last present
        self.listen: Callable[[], None] = lambda: None  # called between the parts of a present
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no display SDL quietly falls back on drivers that show nothing.
            if driver in ("offscreen", "dummy", "evdev") and not os.environ.get("SDL_VIDEODRIVER"):
                raise Problem("error.no_display")
            if driver in ("x11", "windows"):
                # Otherwise SDL may present through the graphics card, whose flip waits for the screen.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            # Elsewhere each call presents a whole frame through the graphics card, and may wait.
            self.copies = driver in ("x11", "windows") and os.environ["SDL_FRAMEBUFFER_ACCELERATION"] == "0"
            self.display = display if display < self.displays else 0
            self._windowed = self._affordable(size) if size else self._roomy()
            self._window = pygame.Window(
                title,
                self._windowed,
                (_CENTRED_ON + self.display,) * 2,
                resizable=True,
                allow_high_dpi=sys.platform == "darwin",
            )
            self._window.minimum_size = SMALLEST
            self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
            self.fullscreen = False
            self.set_fullscreen(fullscreen)
            self._window.get_surface()
        except pygame.error as error:
            raise Problem("error.no_window", reason=error) from None

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def displays(self) -> int:
        return pygame.display.get_num_displays()

    def to_pixels(self, point: Point) -> Point:
        ratio = self.surface.width / max(1, self._window.size[0])
        return point[0] * ratio, point[1] * ratio

    @property
    def refresh_rate(self) -> int:
        """0 if the display does not say."""
        return sdl.refresh_rate(self._window)

    def present(self) -> None:
        """Sends what is `unsent` or, if nothing is, the whole window."""
        patches, self.unsent = self.unsent, []
        try:
            if not (patches and self._send(patches)):
                self._window.flip()
        except pygame.error:
            self._window.get_surface()  # resized since the frame was drawn: the next one will fit

    def _send(self, patches: list[Rect]) -> bool:
        """Where sending is copying, a little at a time, so that presses are still read meanwhile."""
        for batch in _batches(patches) if self.copies else [patches]:
            if not sdl.present_part(self._window, [patch.clip(self.surface.get_rect()) for patch in batch]):
                return False
            self.listen()
        return True

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def move_to(self, display: int) -> None:
        fullscreen = self.fullscreen
        self.set_fullscreen(False)
        self.display = display % self.displays
        self._window.position = (_CENTRED_ON + self.display,) * 2
        self.set_fullscreen(fullscreen)

    def close(self) -> None:
        self._window.destroy()

    def _affordable(self, size: tuple[int, int]) -> tuple[int, int]:
        """A window may overhang the desktop, but a huge one is cut down to it."""
        desktops = pygame.display.get_desktop_sizes()
        if size[0] * size[1] <= max(_MOST_PIXELS, sum(width * height for width, height in desktops)):
            return size
        width, height = desktops[self.display]
        return max(SMALLEST[0], min(size[0], width)), max(SMALLEST[1], min(size[1], height))

    def _roomy(self) -> tuple[int, int]:
        width, height = pygame.display.get_desktop_sizes()[self.display]
        share = min(width / 16, height / 9) * 0.86
        return max(SMALLEST[0], round(share * 16)), max(SMALLEST[1], round(share * 9))


def _batches(patches: list[Rect]) -> Iterator[list[Rect]]:
    batch: list[Rect] = []
    pixels = 0
    for patch in patches:
        batch.append(patch)
        if (pixels := pixels + patch.width * patch.height) >= _BATCH:
            yield batch
            batch, pixels = [], 0
    if batch:
        yield batch
