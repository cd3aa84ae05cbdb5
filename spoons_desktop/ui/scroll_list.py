"""Shows a few rows of a long list. The wheel, the scroll bar and the menu's focus all scroll it."""

from collections.abc import Sequence
from typing import Generic, TypeVar

import pygame
from pygame import FRect, Rect
from pygame_gui import UIManager
from pygame_gui.elements import UIButton, UIVerticalScrollBar

from spoons_desktop.controls.inputs import Click, Hover, Input, Nav, Release, Repeat, Stroke, Wheel
from spoons_desktop.ui.menu import Menu
from spoons_desktop.ui.widgets import Host, point, send_mouse, show
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import DARK

Row = TypeVar("Row")

_BAR_WIDTH, _BAR_GAP = 40, 16
_SHORTEST_KNOB = 0.12


class ScrollList(Generic[Row]):
    def __init__(self, shell: Host, menu: Menu, area: FRect, shown: int, rows: Sequence[Row]) -> None:
        """The owner gives `menu` its items for each row in view. The bar stands to the right of `area`."""
        self._shell, self._menu, self._area, self._shown = shell, menu, area, shown
        self.bar = FRect(area.right + _BAR_GAP, area.top, _BAR_WIDTH, area.height)
        self.rows = rows
        self._first = 0
        self._dragging = False

    @property
    def first(self) -> int:
        return min(self._first, self._hidden)

    def in_view(self) -> list[tuple[Row, FRect]]:
        area, pitch = self._area, self._area.height / self._shown
        rows = self.rows[self.first : self.first + self._shown]
        return [(row, FRect(area.x, area.y + pitch * i, area.width, pitch)) for i, row in enumerate(rows)]

    def take(self, given: Input) -> bool:
        """Returns whether the input scrolled the list, and so is not for the menu."""
        if not self._hidden:
            return False
        if isinstance(given, Wheel):
            return self._scroll(-given.notches)
        if isinstance(given, Stroke):
            return self._steer(given)
        if isinstance(given, Repeat):
            return self._menu.follows(given) and self._steer(given.stroke)
        if isinstance(given, Click):
            self._dragging = self.bar.collidepoint(given.at)
            if self._dragging:
                self._grab(given.at)
        elif self._dragging and isinstance(given, Hover):
            self._drag(given.at)
        elif self._dragging and isinstance(given, Release):
            bar, knob = self._elements()
            send_mouse(self._shell.canvas, knob, pygame.MOUSEBUTTONUP, given.at)
            bar.update(0)
            self._dragging = False
        return self._dragging

    def draw(self, canvas: Canvas) -> None:
        if self._hidden:
            canvas.box(self.bar, DARK, _BAR_WIDTH / 2)  # pygame_gui is slow to round so long a shape.
            show(canvas, self._elements()[1])

    @property
    def _hidden(self) -> int:
        return max(0, len(self.rows) - self._shown)

    def _elements(self) -> tuple[UIVerticalScrollBar, UIButton]:
        share = max(_SHORTEST_KNOB, self._shown / len(self.rows))

        def build(box: Rect, manager: UIManager) -> UIVerticalScrollBar:
            return UIVerticalScrollBar(box, share, manager)

        bar = self._shell.widgets.element(self._shell.canvas, self, self.bar, share, build)
        assert bar.sliding_button is not None
        if not bar.sliding_button.held:
            bar.set_scroll_from_start_percentage((1 - share) * self.first / self._hidden)
        return bar, bar.sliding_button

    def _scroll(self, rows: int) -> bool:
        before, self._first = self.first, max(0, min(self._hidden, self.first + rows))
        if self._first != before:
            self._shell.speaker.play("move")
        return self._first != before

    def _steer(self, stroke: Stroke) -> bool:
        if stroke.pad is None and stroke.meaning in (pygame.KSCAN_PAGEUP, pygame.KSCAN_PAGEDOWN):
            return self._scroll(self._shown if stroke.meaning == pygame.KSCAN_PAGEDOWN else -self._shown)
        here = self._menu.focused(self._menu.items())
        if here is None or stroke.nav not in (Nav.UP, Nav.DOWN):
            return False
        step, edge = (1, -1) if stroke.nav is Nav.DOWN else (-1, 0)
        self._menu.steered_by(stroke, stroke.nav)
        rows = self.in_view()
        return bool(rows) and rows[edge][1].collidepoint(here.rect.center) and self._scroll(step)

    def _grab(self, at: Point) -> None:
        """Starts a drag. A press beside the knob first moves the knob to the pointer."""
        canvas, (bar, knob) = self._shell.canvas, self._elements()
        if not knob.hover_point(*point(canvas, bar, at)):
            share = (at[1] - self.bar.top) / self.bar.height
            bar.set_scroll_from_start_percentage(share - bar.visible_percentage / 2)
            at = canvas.to_design(knob.rect.center)
        send_mouse(canvas, knob, pygame.MOUSEBUTTONDOWN, at)
        self._drag(at)

    def _drag(self, at: Point) -> None:
        bar, _ = self._elements()
        point(self._shell.canvas, bar, at)
        bar.update(0)
        if bar.check_has_moved_recently():
            first = round(self._hidden * bar.start_percentage / (1 - bar.visible_percentage))
            self._scroll(first - self.first)
