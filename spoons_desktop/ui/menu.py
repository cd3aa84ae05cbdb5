"""The focus layer: one visible focus that a pad, the keyboard and the mouse all move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from pygame import FRect

from spoons_desktop.controls.inputs import Click, Hover, Input, Nav, Stroke
from spoons_desktop.view import fonts
from spoons_desktop.view.art import marks
from spoons_desktop.view.buttons import draw_button
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import CREAM, DARK, Colour, mix
from spoons_desktop.view.sound import Speaker

T = TypeVar("T")
Action = Callable[[], object]

_WAYS = {Nav.UP: (0, -1), Nav.DOWN: (0, 1), Nav.LEFT: (-1, 0), Nav.RIGHT: (1, 0)}
_ON = (56, 208, 158)


@dataclass(slots=True)
class Item:
    key: str
    rect: FRect
    label: str = ""
    action: Action | None = None
    style: str = "plain"  # from the theme; empty for an item that draws itself
    size: float = 38
    adjust: Callable[[int], object] | None = None  # left and right step through `value`
    value: str = ""
    switch: bool | None = None
    paint: Callable[[Canvas, FRect, Colour], None] | None = None

    @property
    def dial(self) -> FRect:
        """Where the value and its arrows go."""
        width = self.rect.width * (0.42 if self.label else 1)
        return FRect(self.rect.right - width, self.rect.y, width, self.rect.height)


def stepped(options: Sequence[T], current: object, step: int) -> T:
    index = next((i for i, option in enumerate(options) if option == current), -1 if step > 0 else 0)
    return options[(index + step) % len(options)]


class Audible(Protocol):
    speaker: Speaker


class Menu:
    def __init__(self, shell: Audible, items: Callable[[], list[Item]], in_a_ring: bool = False) -> None:
        """`in_a_ring`: up and down go through the items in order, wherever they are."""
        self._shell = shell
        self.items = items
        self.focus = ""
        self._in_a_ring = in_a_ring

    def focused(self, items: Sequence[Item]) -> Item | None:
        return next((item for item in items if item.key == self.focus), items[0] if items else None)

    def take(self, given: Input) -> bool:
        """Returns whether the input was for this menu."""
        if isinstance(given, Stroke):
            return given.nav is not None and self.steer(given.nav)
        if not isinstance(given, Hover | Click):
            return False
        item = next((item for item in self.items() if item.rect.collidepoint(given.at)), None)
        if item:
            self._move_to(item)
            if isinstance(given, Click):
                self._activate(item, -1 if item.dial.left <= given.at[0] < item.dial.centerx else 1)
        return item is not None

    def steer(self, nav: Nav) -> bool:
        items = self.items()
        here = self.focused(items)
        if here is None:
            return False
        if nav is Nav.OK:
            self._activate(here, 1)
        elif nav in (Nav.LEFT, Nav.RIGHT) and here.adjust:
            self._activate(here, _WAYS[nav][0])
        elif nav in (Nav.NEXT, Nav.PREVIOUS) or (self._in_a_ring and nav in (Nav.UP, Nav.DOWN)):
            self._move_to(
                items[(items.index(here) + (1 if nav in (Nav.NEXT, Nav.DOWN) else -1)) % len(items)]
            )
        elif nav in _WAYS and not self._in_a_ring:
            self._move_to(_neighbour(items, here, *_WAYS[nav]))
        else:
            return False
        return True

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        items = self.items()
        here = self.focused(items) if active else None
        for item in sorted(items, key=lambda item: item is not here):  # the ring goes under its neighbours
            _draw(canvas, item, item is here)

    def _move_to(self, item: Item) -> None:
        if item.key != self.focus:
            self.focus = item.key
            self._shell.speaker.play("move")

    def _activate(self, item: Item, step: int) -> None:
        self.focus = item.key
        self._shell.speaker.play("ok")
        if item.adjust:
            item.adjust(step)
        elif item.action:
            item.action()


def _neighbour(items: Sequence[Item], here: Item, dx: int, dy: int) -> Item:
    """The nearest item that way or, past the edge, the farthest the other way."""

    def cost(item: Item) -> tuple[bool, float]:
        a, b = here.rect, item.rect
        ahead = (b.centerx - a.centerx) * dx + (b.centery - a.centery) * dy
        apart = (
            max(0, b.top - a.bottom, a.top - b.bottom) if dx else max(0, b.left - a.right, a.left - b.right)
        )
        off_line = abs((b.centery - a.centery) if dx else (b.centerx - a.centerx))
        return ahead < 0, ahead + (3 if dx else 0.3) * apart + 0.01 * off_line

    def in_line(item: Item) -> bool:
        level = item.rect.top < here.rect.bottom and here.rect.top < item.rect.bottom
        return item is not here and level == bool(dx)

    return min(filter(in_line, items), key=cost, default=here)


def _draw(canvas: Canvas, item: Item, focused: bool) -> None:
    if item.style:
        face, ink = draw_button(canvas, item.rect, item.style, focused)
    else:
        face, ink = item.rect, CREAM
        if focused:
            canvas.box(face.inflate(18, 18), canvas.ink.panel, 33, CREAM, 5)
    pad = min(28, face.height * 0.3)
    left = face.left + pad, face.centery
    if item.adjust:
        dial = item.dial
        for way, x in (("left", dial.left + pad + 6), ("right", dial.right - pad - 6)):
            canvas.put(marks.pointer(canvas.scale, way, item.size * 0.66, ink), (x, face.centery))
        if item.value:
            canvas.text(
                item.value, (dial.centerx, face.centery), item.size, ink, room=dial.width - 2 * pad - 44
            )
        if item.label:
            canvas.text(item.label, left, item.size, ink, "left", face.width - dial.width - pad)
    elif item.switch is not None:
        height = min(44, face.height - 12)
        slot = around((face.right - pad - height * 0.9, face.centery), height * 1.8, height)
        canvas.box(slot, mix(_ON, DARK, 0.5) if item.switch else DARK, height / 2, canvas.ink.soft, 2)
        knob = marks.badge(
            canvas.scale, "tick" if item.switch else "cross", height, _ON if item.switch else canvas.ink.soft
        )
        canvas.put(knob, (slot.centerx + height * (0.4 if item.switch else -0.4), slot.centery))
        if item.label:
            canvas.text(item.label, left, item.size, ink, "left", slot.left - left[0] - 8)
    elif item.label:
        canvas.text(
            item.label, face.center, min(item.size, face.height / fonts.LINE), ink, room=face.width - 2 * pad
        )
    if item.paint:
        item.paint(canvas, face, ink)
