"""Manages the window: its size, its display, full screen, and converting its points to pixels."""

import os
import sys
from collections.abc import Callable, Iterator

import pygame
from pygame import Rect, Surface

from spoons_desktop.base.problem import Problem
from spoons_desktop.base.resources import ASSETS
from spoons_desktop.view.platform import monitors, sdl
from spoons_desktop.view.render.ease import Point

SMALLEST = 640, 360
_MOST_PIXELS = 5120 * 2880  # unless the desktop is larger. Each pixel costs some 30 bytes.
_BATCH = 500_000  # pixels, which take about half a millisecond to send
_SETTLES = 1500  # ms that the system may take over going to or from full screen
_NOTCH = 45  # points at the top of a Mac's screen, at most, that full screen leaves black
_CENTRED_ON = 0x2FFF0000  # SDL's "centred", to which a display's number is added


class Window:
    fullscreen: bool
    _filled_by_system: bool  # The system's own button made it full screen, unknown to SDL.
    _settled_at: int | None
    _seen: tuple[int, int]  # the window's size at the last look
    _seen_desktop: tuple[int, int]

    def __init__(
        self, title: str, size: tuple[int, int] | None, fullscreen: bool, display: int, last: Rect
    ) -> None:
        """Without a `size`, it opens where it was `last`, if that is still on the display."""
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
            self._windowed = self._capped(size) if size else _default_size(self._desktop)
            position = None
            if not size and self._can_open_at(last):
                position, self._windowed = last.topleft, last.size
            self._open(title, fullscreen, position)
        except pygame.error as error:
            raise Problem("error.no_window", reason=error) from None

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def displays(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def is_minimised(self) -> bool:
        return sdl.is_minimised(self._window)

    @property
    def place(self) -> Rect | None:
        """Returns where the window is on the desktop, or None in or just after full screen or minimising."""
        usual = not (self.fullscreen or self.is_minimised) and self._window.size == self._windowed
        return Rect(self._window.position, self._windowed) if usual else None

    def to_pixels(self, point: Point) -> Point:
        ratio = self.surface.width / max(1, self._window.size[0])
        return point[0] * ratio, point[1] * ratio

    @property
    def refresh_rate(self) -> int:
        """Returns the display's refresh rate, or 0 if it does not report one."""
        return sdl.refresh_rate(self._window)

    def present(self) -> None:
        """Sends what is `unsent` or, if nothing is, the whole window."""
        patches, self.unsent = self.unsent, []
        try:
            if not (patches and self._send(patches)):
                self._window.flip()
        except pygame.error:
            self._window.get_surface()  # It was resized after the frame was drawn. The next will fit.

    def _send(self, patches: list[Rect]) -> bool:
        """Sends the patches. If that means copying, it works in batches so that presses are still read."""
        whole = self.surface.get_rect()
        for batch in _batches(patches) if self.copies else [patches]:
            if not sdl.present_part(self._window, [patch.clip(whole) for patch in batch]):
                return False
            self.listen()
        return True

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = self._windowed = size

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen, self._settled_at = fullscreen, None
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
            return
        screen = self._window.size  # SDL's own list misses a change of resolution on X11.
        if self._filled_by_system:
            self._filled_by_system = False
            self._window.set_fullscreen(desktop=True)  # SDL leaves only what it has entered
        self._window.set_windowed()
        self._fit(screen)

    def move_to(self, display: int) -> None:
        fullscreen = self.fullscreen
        self.set_fullscreen(False)
        self.display = display % self.displays
        self._fit(self._desktop)
        self._centre()
        self.set_fullscreen(fullscreen)

    def follow_system(self, now: int) -> None:
        """Notices displays that come, go or shrink, and the system's own full-screen button."""
        if (layout := monitors.layout()) and layout != self._layout:
            self._restart_video()
        if self._settled_at is None:
            self._settled_at = now + _SETTLES
        if now < self._settled_at:
            return
        self.display = min(self.displays - 1, sdl.display_of(self._window, self.display))
        size, desktop = self._window.size, self._desktop
        if size != self._seen:
            self._seen = size
            self._follow_size(size)
        if desktop != self._seen_desktop and not self.fullscreen:
            self._seen_desktop = desktop
            self._fit(desktop)

    def close(self) -> None:
        self._window.destroy()

    def _can_open_at(self, place: Rect) -> bool:
        """Whether `place` fits the display, with the middle of its title bar in reach."""
        bounds = sdl.display_bounds(self.display)
        fits = not (_overhangs(SMALLEST, place.size) or _overhangs(place.size, self._desktop))
        return fits and bounds is not None and bounds.collidepoint(place.midtop)

    def _open(self, title: str, fullscreen: bool, position: tuple[int, int] | None = None) -> None:
        self._window = pygame.Window(
            title,
            self._windowed,
            position or (_CENTRED_ON + self.display,) * 2,
            resizable=True,
            allow_high_dpi=sys.platform == "darwin",
        )
        if position:  # on X11 it has opened with its frame there, which would move it down at each launch
            pygame.event.pump()
            self._window.position = position
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self._layout = monitors.layout()
        self._seen, self._seen_desktop = self._window.size, self._desktop
        self.fullscreen, self._filled_by_system, self._settled_at = False, False, None
        self.set_fullscreen(fullscreen)
        self._window.get_surface()

    def _restart_video(self) -> None:
        title = self._window.title
        self.close()
        pygame.display.quit()
        pygame.display.init()
        pygame.key.stop_text_input()
        self.display = self.display if self.display < self.displays else 0
        if _overhangs(self._windowed, self._desktop):
            self._windowed = _default_size(self._desktop)
        self._open(title, self.fullscreen)
        self.unsent = []
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))

    def _follow_size(self, size: tuple[int, int]) -> None:
        width, height = self._desktop
        fills = size[0] == width and 0 <= height - size[1] <= (_NOTCH if sys.platform == "darwin" else 0)
        if not self.fullscreen:
            if fills and size != self._windowed:
                self.fullscreen = self._filled_by_system = True
            else:
                self._windowed = size
        elif not fills and (self._filled_by_system or size == self._windowed):
            self.fullscreen = self._filled_by_system = False
            self._window.set_windowed()

    def _fit(self, screen: tuple[int, int]) -> None:
        if _overhangs(self._windowed, screen):
            self.resize(_default_size(screen))
            self._centre()

    def _centre(self) -> None:
        self._window.position = (_CENTRED_ON + self.display,) * 2

    @property
    def _desktop(self) -> tuple[int, int]:
        desktops = pygame.display.get_desktop_sizes()
        return desktops[self.display if self.display < len(desktops) else 0]

    def _capped(self, size: tuple[int, int]) -> tuple[int, int]:
        """Returns `size`, cut down to the desktop only if it is huge. A window may otherwise overhang."""
        desktops = pygame.display.get_desktop_sizes()
        if size[0] * size[1] <= max(_MOST_PIXELS, sum(width * height for width, height in desktops)):
            return size
        width, height = desktops[self.display]
        return max(SMALLEST[0], min(size[0], width)), max(SMALLEST[1], min(size[1], height))


def _default_size(screen: tuple[int, int]) -> tuple[int, int]:
    share = min(screen[0] / 16, screen[1] / 9) * 0.86
    return max(SMALLEST[0], round(share * 16)), max(SMALLEST[1], round(share * 9))


def _overhangs(size: tuple[int, int], screen: tuple[int, int]) -> bool:
    return size[0] > screen[0] or size[1] > screen[1]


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
