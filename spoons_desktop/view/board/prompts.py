"""Each player's buttons: Keep and Pass beside the card that they act on, and Grab by the name."""

from pygame import FRect, Surface

from spoons_desktop.play.players import BOTS, MOUSE, PHONE
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import BUTTONS, Button
from spoons_desktop.view.art import cards, marks, props, signs
from spoons_desktop.view.board.layout import Layout, SeatBox
from spoons_desktop.view.board.sitter import Light, Sitter
from spoons_desktop.view.render import fonts
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import CREAM, GOLD, MINT, ROSE, SEATS, Colour
from spoons_desktop.view.render.pen import faded

_SIDES = {Button.KEEP: -1, Button.PASS: 1}
_KEEPS, _PASSES = 3, 20  # then a player has the hang of it
_FADE = 900
_DIP = 4
_WIDEST, _BREATHING = 112, 12
_MARKS, _MARK = {Button.KEEP: ("tick", MINT), Button.PASS: ("cross", ROSE)}, 32


class Practice:
    """Who has the hang of it. A card left to pass by itself starts the count again."""

    def __init__(self) -> None:
        self._counts: dict[int, list[int]] = {}
        self._learned: dict[int, int] = {}  # when

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Nudge | ev.Sit | ev.Handover):
            self._counts.pop(event.seat, None)
            self._learned.pop(event.seat, None)
        elif isinstance(event, ev.Keep | ev.Pass) and event.seat not in self._learned:
            counts = self._counts.setdefault(event.seat, [0, 0])
            counts[isinstance(event, ev.Pass)] += 1
            if counts[0] >= _KEEPS and counts[1] >= _PASSES:
                self._learned[event.seat] = event.t

    def opacity(self, canvas: Canvas, seat: int, now: int) -> float:
        return 1 - canvas.progress(now - self._learned[seat], _FADE) if seat in self._learned else 1


def plays(sitter: Sitter) -> bool:
    """With buttons that the table shows. A phone shows its own."""
    return sitter.control not in (*BOTS, PHONE) and sitter.caption is None


def glyph_of(sitter: Sitter, button: Button) -> str:
    return sitter.glyphs[BUTTONS.index(button)] if sitter.glyphs else "@mouse"


def place_of(layout: Layout, box: SeatBox, button: Button) -> FRect:
    width = min(_WIDEST, (box.panel.width - layout.face_up * cards.SHAPE) / 2 - 7)
    x = box.spot[0] + _SIDES[button] * (layout.face_up * cards.SHAPE / 2 + 7 + width / 2)
    return around((x, box.spot[1]), width, box.text * 3.2)


def draw_card_keys(canvas: Canvas, layout: Layout, box: SeatBox, sitter: Sitter, opacity: float) -> None:
    """Where the words would crowd the card or the next seat, a tick and a cross stand for them."""
    first, size = len(canvas.layers), min(box.text, 32)
    labels = {button: canvas.words(f"button.{button}") for button in _SIDES}
    room = place_of(layout, box, Button.KEEP).width - _BREATHING
    worded = not box.stacked or all(fonts.width(label, size) <= room for label in labels.values())
    for button in _SIDES:
        area = place_of(layout, box, button)
        _draw_key(
            canvas, sitter, button, (area.centerx, area.centery - box.text * 0.72), box.text * 1.5, signs.KEY
        )
        at = area.centerx, area.centery + box.text * 0.85
        if worded:
            canvas.text(labels[button], at, size, CREAM, room=area.width, outlined=True)
        else:
            mark, colour = _MARKS[button]
            canvas.put(marks.badge(canvas.scale, mark, _MARK, colour), at)
    if opacity < 1:
        canvas.cover(around(box.spot, box.panel.width, layout.face_up))
        canvas.layers[first:] = [
            (faded(picture, opacity), place)
            for picture, place in canvas.layers[first:]
            if isinstance(picture, Surface)
        ]


def draw_grab_key(canvas: Canvas, box: SeatBox, sitter: Sitter, with_pick: bool) -> None:
    with_pick &= sitter.has_pick
    area, size = box.keys, box.text * (1.3 if box.stacked else 1.4)
    width = signs.keycap_width(glyph_of(sitter, Button.GRAB), size)
    x = area.right - width / 2 - (2 if box.stacked else size * 0.62)
    _draw_key(canvas, sitter, Button.GRAB, (x, area.centery), size, GOLD)
    if not box.stacked:
        canvas.put(props.spoon(canvas.scale, size * 1.2, 15), (area.right - size * 0.26, area.centery))
    label, right = canvas.words("button.pick"), x - width / 2 - 14
    cap = signs.keycap_width(glyph_of(sitter, Button.PICK), size * 0.8)
    left = right - fonts.width(label, 26) - 8 - cap
    if with_pick and sitter.control != MOUSE and left >= area.left:
        _draw_key(canvas, sitter, Button.PICK, (left + cap / 2, area.centery), size * 0.8, canvas.ink.soft)
        canvas.text(label, (right, area.centery), 26, canvas.ink.soft, "right")


def _draw_key(canvas: Canvas, sitter: Sitter, button: Button, at: Point, size: float, colour: Colour) -> None:
    light = sitter.lights[BUTTONS.index(button)]
    paint = SEATS[sitter.colour] if light and button is not Button.GRAB else colour
    signs.keycap(
        canvas, glyph_of(sitter, button), (at[0], at[1] + _DIP * (light == Light.JUST_PRESSED)), size, paint
    )
