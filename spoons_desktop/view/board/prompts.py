"""Draws each player's keys under their tray: Keep and Pass, then Grab and Sneak."""

from collections import Counter
from collections.abc import Container, Hashable, Iterator, Sequence
from functools import partial

from pygame import FRect, Surface

from spoons_desktop.play.players import BOTS, MOUSE, PHONE
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button, control_of
from spoons_desktop.view.art import marks, props, signs
from spoons_desktop.view.board.mats import SeatBox
from spoons_desktop.view.board.seats import deep
from spoons_desktop.view.board.sitter import Light, Sitter
from spoons_desktop.view.render import fonts, svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.painter import Layer
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, ROSE, SEATS, Colour

_CARD_KEYS = Button.KEEP, Button.PASS
_NAMED = *_CARD_KEYS, Button.GRAB, Button.SNEAK
_KEEPS, _PASSES = 3, 20  # after this many of each, a player has learnt those keys
_ENOUGH = {Button.GRAB: 3, Button.SNEAK: 2}  # uses after which a player has learnt the key
_DIP, _GAP, _SMALLEST_KEY, _LARGEST_KEY, _NARROWEST = 3, 5, 28, 42, 0.9
_ROOMY_BAND, _ROOMY_TEXT = 48, 29  # a row of keys that is this tall has text of this size
_PAD_PICTURE = 1.12
_LARGEST_CUE, _CUE_TEXT, _HOP, _HOPS_EVERY = 84, 36, 4, 400
_MARKS = {Button.KEEP: ("tick", MINT), Button.PASS: ("right", ROSE)}
_COLOURS = {Button.GRAB: GOLD, Button.SNEAK: (200, 176, 255)}


class Practice:
    """Tracks who has learnt their keys. A card that is left to pass by itself starts the count again."""

    def __init__(self) -> None:
        self._counts: dict[int, list[int]] = {}
        self._learned: set[int] = set()  # the seats that have learnt Keep and Pass
        self._spoons: Counter[tuple[int, Button]] = Counter()
        self._known: dict[int, tuple[Button, ...]] = {}  # updated only at a deal, or it would reveal a sneak

    def follow(self, event: ev.Event) -> None:
        if isinstance(event, ev.Spoon | ev.Sneak):
            self._spoons[event.seat, Button.GRAB if isinstance(event, ev.Spoon) else Button.SNEAK] += 1
        elif isinstance(event, ev.Deal):
            self._known = {
                seat: tuple(button for button in _ENOUGH if self._spoons[seat, button] >= _ENOUGH[button])
                for seat, _ in self._spoons
            }
        elif isinstance(event, ev.Sit | ev.Handover):
            for button in _ENOUGH:
                del self._spoons[event.seat, button]
            self._known.pop(event.seat, None)
        if isinstance(event, ev.Nudge | ev.Sit | ev.Handover):
            self._counts.pop(event.seat, None)
            self._learned.discard(event.seat)
        elif isinstance(event, ev.Keep | ev.Pass) and event.seat not in self._learned:
            counts = self._counts.setdefault(event.seat, [0, 0])
            counts[isinstance(event, ev.Pass)] += 1
            if counts[0] >= _KEEPS and counts[1] >= _PASSES:
                self._learned.add(event.seat)

    def known(self, seat: int) -> tuple[Button, ...]:
        """Returns the keys that no longer need their names shown."""
        spoon_keys = self._known.get(seat, ())
        return (*_CARD_KEYS, *spoon_keys) if seat in self._learned else spoon_keys


def plays(sitter: Sitter) -> bool:
    """Whether the table shows this player's keys. A phone shows its own."""
    return sitter.control not in (*BOTS, PHONE) and sitter.caption is None


def glyph_of(sitter: Sitter, button: Button) -> str:
    if sitter.glyphs:
        return sitter.glyphs[control_of(button)]
    if sitter.control == PHONE:
        return "@phone"
    return "@mouse:right" if button is Button.SNEAK else "@mouse"


def colour_of(button: Button) -> Colour:
    """Returns the colour of the button's key."""
    return _COLOURS.get(button, signs.KEY)


def places(
    canvas: Canvas, box: SeatBox, glyphs: Sequence[str], buttons: Sequence[Button]
) -> tuple[list[FRect], bool]:
    """Returns the places of the keys in their band, and whether Keep and Pass have room for names.

    A low row shares the fourth key's place among the others, unless it is one of the `buttons`.
    """
    row, size = box.keys.inflate(-2 * _GAP, 0), _key_size(box)
    caps = [signs.keycap_width(glyph, size) + 2 * _GAP for glyph in glyphs or ["@mouse"] * len(_NAMED)]
    named = *_NAMED[:-1], Button.PICK if Button.PICK in buttons else Button.SNEAK
    labels: list[float] = [fonts.width(canvas.words(f"button.{each}"), SMALLEST_TEXT) for each in named]
    if box.stacked and Button.SNEAK not in buttons:
        del caps[-1], labels[-1]
    if not (worded := sum(caps) + sum(labels) * _NARROWEST <= row.width):
        labels[: len(_CARD_KEYS)] = [size] * len(_CARD_KEYS)
    share, left, cells = (row.width - sum(caps)) / sum(labels), row.left, []
    for cap, label in zip(caps, labels, strict=True):
        cells.append(FRect(left, row.top, cap + label * share, row.height))
        left = cells[-1].right
    return cells, worded


def draw_keys(
    canvas: Canvas,
    box: SeatBox,
    sitter: Sitter,
    buttons: Sequence[Button],
    known: Container[Button],
    kept: dict[Hashable, list[Layer]] | None = None,
) -> None:
    """Draws the `buttons` on a band. A key that is `known` has a picture in place of its name.

    A key that is alone is dim, because a one-button seat is cued when it is time to press.
    `kept` remembers each key, so that one lighting up does not lay out the others again.
    """
    cells, worded = places(canvas, box, sitter.glyphs, buttons)
    areas = [cells[control_of(button)] for button in buttons]
    band = areas[0].unionall(areas[1:]).inflate(2 * _GAP, 0)
    if not box.mat:  # A mat has a band of its own.
        canvas.box(band, deep(sitter.colour), band.height * 0.36, SEATS[sitter.colour], 3)
    for button, area in zip(buttons, areas, strict=True):
        named = button not in known and (worded or button not in _CARD_KEYS)
        dim, light = len(buttons) == 1, sitter.lights[control_of(button)]
        look = box, sitter.colour, glyph_of(sitter, button), light, button, *area, named, dim
        canvas.group(look, partial(_draw_prompt, canvas, box, sitter, button, area, named, dim), kept=kept)


def warm_cache(canvas: Canvas, box: SeatBox, sitter: Sitter) -> Iterator[None]:
    """Makes the pictures of the seat's keys as they look when they are lit, one at each step."""
    lit = sitter._replace(lights=(Light.JUST_PRESSED,) * len(sitter.lights))
    for button in _NAMED if plays(sitter) else ():
        _draw_key(canvas, lit, button, (0, 0), _key_size(box))
        yield None


def offered(box: SeatBox, sitter: Sitter, sneaks: bool, belt: bool) -> list[Button]:
    """Returns the buttons to show at a seat that has them all. On a `belt`, cards pass by themselves."""
    buttons = [Button.KEEP, Button.GRAB] if belt else [*_CARD_KEYS, Button.GRAB]
    if sitter.has_pick and sneaks:
        buttons.append(Button.SNEAK)
    elif sitter.has_pick and sitter.control != MOUSE and not box.stacked:
        buttons.append(Button.PICK)
    return buttons


def _key_size(box: SeatBox) -> int:
    return round(max(_SMALLEST_KEY, min(_LARGEST_KEY, box.keys.height - (10 if box.mat else 12))))


def _draw_prompt(
    canvas: Canvas, box: SeatBox, sitter: Sitter, button: Button, area: FRect, worded: bool, dim: bool
) -> None:
    """Draws one key, and its name or its picture."""
    size, glyph = _key_size(box), glyph_of(sitter, button)
    cap = signs.keycap_width(glyph, size)
    left = area.left + _GAP + 1
    _draw_key(canvas, sitter, button, (left + cap / 2, area.centery), size, dim)
    left += cap + _GAP + 1
    if worded:
        label = canvas.words(f"button.{button}")
        text = _ROOMY_TEXT if area.height >= _ROOMY_BAND else SMALLEST_TEXT
        colour = GOLD if button is Button.GRAB and not dim else CREAM  # A pad's button keeps its own colour.
        canvas.text(label, (left, area.centery), text, colour, "left", area.right - left)
    else:
        x = left + size * (0.48 if button in _MARKS else 0.6)
        canvas.put(picture_of(canvas, button, size, glyph), (x, area.centery))


def draw_cue(canvas: Canvas, area: FRect, glyph: str, button: Button, now: int, text: str) -> None:
    """Draws the one key to press now, large, with what it does. It hops to catch the eye."""
    size = round(min(_LARGEST_CUE, area.height - 2 * _HOP))
    size = round(size * min(1, area.width / 2 / signs.keycap_width(glyph, size)))
    cap, hop = signs.keycap_width(glyph, size), 0 if canvas.still else _HOP * (now // _HOPS_EVERY % 2)
    rest = min(area.width - cap - 4 * _GAP, fonts.width(text, _CUE_TEXT) if text else size * 1.2)
    left = area.centerx - (cap + 2 * _GAP + rest) / 2
    canvas.cover(area)
    canvas.box(area, DARK, min(18, area.height / 3), GOLD, 4)
    signs.keycap(
        canvas, glyph, (left + cap / 2, area.centery - hop + _HOP / 2), size, _COLOURS.get(button, GOLD)
    )
    beside = left + cap + 2 * _GAP + rest / 2, area.centery
    if text:
        canvas.text(text, beside, _CUE_TEXT, GOLD, room=rest)
    else:
        canvas.put(picture_of(canvas, button, size, glyph), beside)


def picture_of(canvas: Canvas, button: Button, size: int, glyph: str = "") -> Surface:
    """Returns the picture of what a button does. It has no disc beside a pad's `glyph`, which is one."""
    if button in _MARKS and signs.is_printed_on_a_pad(glyph):
        return marks.bare_sign(canvas.scale, _MARKS[button][0], size * 1.3, CREAM)
    if button in _MARKS:
        return marks.badge(canvas.scale, _MARKS[button][0], size * 0.9, _MARKS[button][1])
    if button is Button.SNEAK:
        return svg.drawing(canvas.scale, "props/mask-lit", size * 0.8)
    return props.spoon(canvas.scale, size * 1.3, 60)


def _draw_key(
    canvas: Canvas, sitter: Sitter, button: Button, at: Point, size: float, dim: bool = False
) -> None:
    light = sitter.lights[control_of(button)]
    paint: Colour = _COLOURS.get(button) or (SEATS[sitter.colour] if light else signs.KEY)
    glyph, at = glyph_of(sitter, button), (at[0], at[1] + _DIP * (light == Light.JUST_PRESSED))
    draw_key_on_a_band(canvas, glyph, at, size, signs.UNLIT if dim else paint, bool(light))


def draw_key_on_a_band(
    canvas: Canvas, glyph: str, at: Point, size: float, paint: Colour, lit: bool = False
) -> None:
    if glyph.startswith(("@face:", "@dpad:")):  # Four small buttons need all the room that there is.
        size *= _PAD_PICTURE
    signs.keycap(canvas, glyph, at, size, paint, lit)
