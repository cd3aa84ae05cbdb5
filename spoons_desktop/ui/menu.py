"""A menu is a list of items with one visible focus, which a pad, the keyboard and the mouse all move."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import pygame
from pygame import FRect, Rect
from pygame_gui import UI_BUTTON_START_PRESS, UIManager

from spoons_desktop.controls.inputs import Click, Hover, Input, Nav, Release, Repeat, Stroke
from spoons_desktop.i18n.words import Words
from spoons_desktop.ui import slider
from spoons_desktop.ui.button import PictureButton
from spoons_desktop.ui.widgets import Host, reports, send_mouse, show
from spoons_desktop.view.art import buttons, marks
from spoons_desktop.view.render import fonts
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import CREAM, DARK, Colour, mix

T = TypeVar("T")
Action = Callable[[], object]

_WAYS = {Nav.UP: (0, -1), Nav.DOWN: (0, 1), Nav.LEFT: (-1, 0), Nav.RIGHT: (1, 0)}
_ON = (56, 208, 158)
_DIAL_SHARE = 0.42
_HOP, _HOP_LASTS = 9, 260  # design units, and ms
_PAD, _PAD_SHARE = 30, 0.38
_ARROW_SHARE, _ARROW_ROOM = 0.8, 22
_SWITCH, _SWITCH_LENGTH = 46, 1.8
_RING, _RING_BEND, _RING_LINE = 18, 33, 5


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
    level: int | None = None  # If set, the item is a slider, which passes `adjust` the change.
    most: int = 10
    repeats: bool = True  # whether a held direction goes on adjusting it
    end: int = 0  # -1 at the lowest value and 1 at the highest, where a held direction stops
    stop: bool = True  # whether the focus may rest on it. If not, it can only be clicked.
    spoken: str = ""  # what is read aloud in place of the label, for an item that paints its own

    def aloud(self, words: Words) -> str:
        """Returns the item's name with its value, its level, or whether it is on."""
        state = self.value if self.level is None else str(self.level)
        if self.switch is not None:
            state = on_or_off(words, self.switch)
        return ", ".join(filter(None, (self.spoken or self.label, state)))

    @property
    def track(self) -> FRect:
        """Returns the area of the slider."""
        middle = self.dial.centerx - _PAD / 2, buttons.face_of(self.rect).centery
        return around(middle, self.dial.width - _PAD, slider.HEIGHT)

    @property
    def dial(self) -> FRect:
        """Returns the area of the value and its arrows."""
        width = self.rect.width * (_DIAL_SHARE if self.label else 1)
        return FRect(self.rect.right - width, self.rect.y, width, self.rect.height)


def on_or_off(words: Words, on: bool) -> str:
    return words("options.on" if on else "options.off")


def stepped(options: Sequence[T], current: object, step: int) -> T:
    index = next((i for i, option in enumerate(options) if option == current), -1 if step > 0 else 0)
    return options[(index + step) % len(options)]


class Menu:
    def __init__(self, shell: Host, items: Callable[[], list[Item]], in_order: bool = False) -> None:
        """With `in_order`, up and down go through the items in list order, wherever they are drawn."""
        self._shell = shell
        self.items = items
        self.focus = ""
        self._in_order = in_order
        self._moved_at = -_HOP_LASTS
        self._held: str | None = None  # the item on which the mouse's button went down
        self._steering: tuple[Stroke, Nav] | None = None  # the last direction, and what pressed it

    def focused(self, items: Sequence[Item]) -> Item | None:
        return next((item for item in items if item.key == self.focus), items[0] if items else None)

    def aloud(self, words: Words) -> str:
        """Returns the lit item as it is read aloud, or "" if there is none."""
        here = self.focused(self.items())
        return here.aloud(words) if here else ""

    def take(self, given: Input) -> bool:
        """Returns whether the input was for this menu."""
        if isinstance(given, Stroke):
            return given.nav is not None and self.steer(given.nav, given)
        if isinstance(given, Repeat):
            return self.follows(given) and self._steer_again()
        if isinstance(given, Click | Release):
            self._let_go(given.at)
        if not isinstance(given, Hover | Click):
            return False
        if (held := self._held_item()) and held.level is not None:
            self._slide(held, self._slider(held).drag(given.at))
            return True
        item = next((item for item in self.items() if item.rect.collidepoint(given.at)), None)
        if item:
            if item.stop:
                self._move_to(item)
            if isinstance(given, Click):
                self._click(item, given.at)
        return item is not None

    def steer(self, nav: Nav, by: Stroke | None = None) -> bool:
        """Acts on a menu button, and returns whether it did. A direction repeats while `by` is held."""
        self.steered_by(by, nav)
        items = self.items()
        here = self.focused(items)
        if here is None:
            return False
        if nav is Nav.OK:
            self._activate(here, 1)
        elif nav in (Nav.LEFT, Nav.RIGHT) and here.adjust:
            self._activate(here, _WAYS[nav][0])
        elif found := self.next_item(items, here, nav):
            self._move_to(found[0])
        else:
            return False
        return True

    def steered_by(self, stroke: Stroke | None, nav: Nav) -> None:
        self._steering = (stroke, nav) if stroke and nav in (*_WAYS, Nav.NEXT, Nav.PREVIOUS) else None

    def follows(self, repeat: Repeat) -> bool:
        """Whether `repeat` comes from the stroke that last steered this menu. If so, it needs no guard."""
        return self._steering is not None and self._steering[0] == repeat.stroke

    def _steer_again(self) -> bool:
        """Repeats the last direction. It stops at the edge, where a new press would wrap round."""
        assert self._steering is not None
        items, nav = self.items(), self._steering[1]
        if (here := self.focused(items)) is None:
            return False
        if nav in (Nav.LEFT, Nav.RIGHT) and here.adjust:
            at_its_end = here.end == _WAYS[nav][0] or here.level == (0 if nav is Nav.LEFT else here.most)
            if here.repeats and not at_its_end:
                self._activate(here, _WAYS[nav][0])
        elif (found := self.next_item(items, here, nav)) and not found[1]:
            self._move_to(found[0])
        return True

    def next_item(self, items: Sequence[Item], here: Item, nav: Nav) -> tuple[Item, bool] | None:
        """Returns where the focus would go, and whether it would wrap round the edge."""
        items = [item for item in items if item.stop or item is here]
        if nav in (Nav.NEXT, Nav.PREVIOUS) or (self._in_order and nav in (Nav.UP, Nav.DOWN)):
            index = items.index(here) + (1 if nav in (Nav.NEXT, Nav.DOWN) else -1)
            return items[index % len(items)], not 0 <= index < len(items)
        if nav in _WAYS and not self._in_order:
            item = _neighbour(items, here, *_WAYS[nav])
            return item, _ahead(here, item, *_WAYS[nav]) < 0
        return None

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        items = self.items()
        here = self.focused(items) if active else None
        for item in sorted(items, key=lambda item: item is not here):  # the ring goes under its neighbours
            self._draw(canvas, item, item is here)

    def _draw(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if not item.style:
            if focused:
                ring = item.rect.inflate(_RING, _RING)
                canvas.box(ring, canvas.palette.panel, _RING_BEND, CREAM, _RING_LINE)
            _draw_on(canvas, item, item.rect, CREAM)
            return
        button = self._button(canvas, item)
        if button.is_selected != focused:
            button.light(focused)
        age = canvas.progress(self._shell.now - self._moved_at, _HOP_LASTS) if focused else 1
        lift = round(2 * _HOP * abs(math.sin(age * math.tau)) * (1 - age) ** 2)
        buttons.draw_base(canvas, item.rect, focused)
        show(canvas, button, lift)
        face = buttons.face_of(item.rect).move(0, -lift)
        _draw_on(canvas, item, face, buttons.colour_of(canvas, item.style, focused, "text"))
        if item.level is not None:
            self._slider(item).draw(canvas, lift)

    def _button(self, canvas: Canvas, item: Item) -> PictureButton:
        look = buttons.class_of(canvas, item.style)

        def build(box: Rect, manager: UIManager) -> PictureButton:
            return PictureButton(box, manager, look, canvas.scale)

        return self._shell.widgets.element(canvas, (self, item.key), buttons.face_of(item.rect), look, build)

    def _slider(self, item: Item) -> slider.Slider:
        return slider.Slider(self._shell, (self, item.key, "level"), item.track, item.level or 0, item.most)

    def _held_item(self) -> Item | None:
        if self._held is None:
            return None
        return next((item for item in self.items() if item.key == self._held), None)

    def _click(self, item: Item, at: Point) -> None:
        canvas, self._held = self._shell.canvas, item.key
        if item.level is not None:
            if item.dial.collidepoint(at):
                self._slide(item, self._slider(item).grab(at))
            return
        if item.style:
            button = self._button(canvas, item)
            send_mouse(canvas, button, pygame.MOUSEBUTTONDOWN, at)
            if not reports(button, UI_BUTTON_START_PRESS):
                return
            button.light(True)  # pygame_gui unselects a button when it is pressed.
        self._activate(item, -1 if item.dial.left <= at[0] < item.dial.centerx else 1)

    def _let_go(self, at: Point) -> None:
        item, self._held, canvas = self._held_item(), None, self._shell.canvas
        if item and item.level is not None:
            self._slider(item).let_go(at)
        elif item and item.style:
            button = self._button(canvas, item)
            send_mouse(canvas, button, pygame.MOUSEBUTTONUP, at)
            button.light(item.key == self.focus)

    def _slide(self, item: Item, level: int) -> None:
        if item.level is not None and level != item.level:
            self._activate(item, level - item.level)

    def _move_to(self, item: Item) -> None:
        if item.key != self.focus:
            self.focus, self._moved_at = item.key, self._shell.now
            self._shell.speaker.play("move")

    def _activate(self, item: Item, step: int) -> None:
        self.focus = item.key if item.stop else self.focus
        self._shell.speaker.play("ok")
        if item.adjust:
            item.adjust(step)
        elif item.action:
            item.action()


def _ahead(here: Item, item: Item, dx: int, dy: int) -> float:
    return (item.rect.centerx - here.rect.centerx) * dx + (item.rect.centery - here.rect.centery) * dy


def _neighbour(items: Sequence[Item], here: Item, dx: int, dy: int) -> Item:
    """Returns the nearest item in that direction or, at the edge, the farthest in the other."""

    def cost(item: Item) -> tuple[bool, float]:
        a, b = here.rect, item.rect
        ahead = _ahead(here, item, dx, dy)
        gaps = (b.top - a.bottom, a.top - b.bottom) if dx else (b.left - a.right, a.left - b.right)
        apart = max(0, *gaps)
        off_line = abs((b.centery - a.centery) if dx else (b.centerx - a.centerx))
        return ahead < 0, ahead + (3 if dx else 0.3) * apart + 0.01 * off_line

    def in_line(item: Item) -> bool:
        level = item.rect.top < here.rect.bottom and here.rect.top < item.rect.bottom
        return item is not here and level == bool(dx)

    return min(filter(in_line, items), key=cost, default=here)


def _draw_on(canvas: Canvas, item: Item, face: FRect, colour: Colour) -> None:
    pad = min(_PAD, face.height * _PAD_SHARE)
    if item.adjust or item.switch is not None:
        if item.adjust:
            end = _draw_dial(canvas, item, face, colour, pad)
        else:
            end = _draw_switch(canvas, item, face, pad)
        if item.label:
            left = face.left + pad
            canvas.text(item.label, (left, face.centery), item.size, colour, "left", end - face.left - pad)
    elif item.label:
        size = min(item.size, max(SMALLEST_TEXT, face.height / fonts.LINE))
        canvas.text(item.label, face.center, size, colour, room=face.width - 2 * pad)
    if item.paint:
        item.paint(canvas, face, colour)


def _draw_dial(canvas: Canvas, item: Item, face: FRect, colour: Colour, pad: float) -> float:
    """Returns where the label must end."""
    dial = item.dial
    if item.level is not None:
        return item.track.left - pad / 2
    inset = pad + _ARROW_ROOM / 2
    for way, x in (("left", dial.left + inset), ("right", dial.right - inset)):
        canvas.put(marks.pointer(canvas.scale, way, item.size * _ARROW_SHARE, colour), (x, face.centery))
    if item.value:
        room = dial.width - 2 * inset - _ARROW_ROOM
        canvas.text(item.value, (dial.centerx, face.centery), item.size, colour, room=room)
    return dial.left


def _draw_switch(canvas: Canvas, item: Item, face: FRect, pad: float) -> float:
    """Returns where the label must end."""
    height = min(_SWITCH, face.height - _RING)
    slot = around(face.center, height * _SWITCH_LENGTH, height)
    slot.right = face.right - pad / 2 - _RING_LINE
    canvas.box(slot, mix(_ON, DARK, 0.5) if item.switch else DARK, height / 2, DARK)
    sign, colour = ("tick", _ON) if item.switch else ("cross", canvas.palette.soft)
    knob = marks.badge(canvas.scale, sign, height, colour)
    canvas.put(knob, (slot.right - height / 2 if item.switch else slot.left + height / 2, slot.centery))
    return slot.left - _RING_LINE
