"""The way in for phones, as a menu item: "Add phones" until that is chosen, and then the code."""

from functools import partial

from pygame import FRect

from spoons_desktop.base.problem import Problem
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.scenes.routes import Page
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import signs
from spoons_desktop.view.art.qr_code import PAPER, draw_code
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.palette import DARK, GOLD, MINT, ROSE, Colour

KEY = "phones"
_BEND, _EDGE, _LINE, _PAD = 24, 5, 32, 8
_LABEL, _TITLE, _PHONE, _UNDER_PHONE = 28, 34, 120, 150


def phone_item(shell: Screen, button: FRect, card: FRect) -> Item:
    """A `card` that is wider than it is tall has its heading beside the code."""
    spoken = shell.words("phones.add")
    if not shell.phones.is_open:
        return Item(KEY, button, "", partial(_open_door, shell), "row", paint=_paint_button, spoken=spoken)
    return Item(
        KEY, card, "", partial(shell.open, Page.PHONES), "", paint=partial(_paint_card, shell), spoken=spoken
    )


def _open_door(shell: Screen) -> None:
    try:
        shell.phones.open()
    except Problem as problem:
        shell.speaker.play("refuse")
        shell.notices.tell(problem)


def _paint_button(canvas: Canvas, face: FRect, ink: Colour) -> None:
    for key, size, side in (("phones.add", _LABEL, -1), ("phones.experimental", SMALLEST_TEXT, 1)):
        at = face.centerx, face.centery + side * (_LINE / 2 - 1)
        canvas.text(canvas.words(key), at, size, ink, room=face.width - 4 * _PAD)


def _paint_card(shell: Screen, canvas: Canvas, card: FRect, _: Colour) -> None:
    shown = "" if shell.phones.offline else shell.phones.address, shell.usher.watch.nobody_came
    canvas.group((KEY, shown, *card), partial(_draw_card, canvas, card, *shown))


def draw_no_network(canvas: Canvas, card: FRect) -> None:
    """Draws a warning in place of a code that would lead nowhere."""
    canvas.box(card, ROSE, _BEND, DARK, _EDGE)
    text = around((card.centerx, card.centery + _UNDER_PHONE / 2), card.width - 4 * _PAD, 7 * _LINE)
    signs.keycap(canvas, "@phone", (card.centerx, text.top - _UNDER_PHONE / 2), _PHONE, PAPER)
    canvas.paragraph(canvas.words("phones.offline"), text, _TITLE, DARK)


def _draw_card(canvas: Canvas, card: FRect, address: str, nobody_came: bool) -> None:
    if not address:
        draw_no_network(canvas, card)
        return
    words, inside, wide = canvas.words, card.inflate(-2 * _EDGE, -2 * _EDGE), card.width > card.height
    side = min(inside.width, inside.height - 2 * _LINE - _PAD)
    code = FRect(inside.x + _BEND / 2 * wide, inside.bottom - 2 * _LINE - _PAD - side, side, side)
    if wide:
        sign = FRect(code.right, code.y + _PAD, inside.right - code.right - _PAD, side - 2 * _PAD)
    else:
        sign = FRect(inside.topleft, (inside.width, code.top - inside.top))
    canvas.box(card, PAPER, _BEND, DARK, _EDGE)
    canvas.box(sign, ROSE if nobody_came else MINT, _BEND - _EDGE)
    title = sign.inflate(-2 * _PAD, 0)
    title.height -= _LINE
    if wide:
        signs.keycap(canvas, "@phone", (sign.centerx, sign.y + _UNDER_PHONE / 2 + _PAD), _PHONE, GOLD)
        title = FRect(title.x, title.y + _UNDER_PHONE, title.width, title.height - _UNDER_PHONE - _PAD)
    canvas.paragraph(words("phones.none_yet" if nobody_came else "phones.scan"), title, _TITLE, DARK)
    at = sign.centerx, title.bottom + _LINE / 2 - _EDGE
    canvas.text(words("phones.experimental"), at, SMALLEST_TEXT, DARK, room=title.width)
    draw_code(canvas, address, code)
    host, _, secret = address.rstrip("/").rpartition("/")
    for row, part in enumerate((host if wide else host.removeprefix("http://"), f"/{secret}/")):
        at = card.centerx, code.bottom + _LINE * (row + 0.5)
        canvas.text(part, at, SMALLEST_TEXT, DARK, room=inside.width - _PAD)
