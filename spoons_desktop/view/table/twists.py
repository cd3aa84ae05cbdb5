"""A twist's picture, and the card that announces it."""

from pygame import FRect

from spoons_desktop.rules.cards import cards as named_cards
from spoons_desktop.rules.match import Match
from spoons_desktop.view.art import cards, marks, props
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ease import Point
from spoons_desktop.view.ink import CREAM, GOLD, ROSE

_CARDS = {"flush": "4H KH", "fast": "AS AD", "jokers": "JOKER 7C"}


def announcing(match: Match) -> bool:
    """The part of the count-in that a twist adds."""
    return match.round.twist is not None and match.now < match.round.go_at - match.terms.timings.count_in


def draw_picture(canvas: Canvas, name: str, at: Point, size: float) -> None:
    scale = canvas.scale
    if name in _CARDS:
        parts = [cards.face(scale, canvas.words, card, size) for card in named_cards(_CARDS[name])]
    elif name == "memory":
        parts = [cards.back(scale, size)] * 2
    elif name == "swap":
        parts = [props.bell(scale, size * 0.8), marks.badge(scale, "right", size * 0.6, CREAM)]
    elif name == "short":
        parts = [marks.badge(scale, "cross", size * 0.7, ROSE)] * 2
    else:
        other = props.fork(scale, size) if name == "fork" else props.ghost(scale, size * 0.8, CREAM)
        parts = [props.spoon(scale, size), other]
    for side, part in zip((-1, 1), parts, strict=True):
        canvas.put(part, (at[0] + side * size * 0.4, at[1]))


def draw_announcement(canvas: Canvas, sheet: FRect, name: str) -> None:
    canvas.cover(sheet)
    canvas.panel(sheet, GOLD, 30)
    draw_picture(canvas, name, (sheet.left + 160, sheet.centery), 160)
    x, y = sheet.left + 320, sheet.centery
    room = sheet.right - x - 20
    canvas.text(canvas.words(f"twist.{name}"), (x, y - 40), 76, GOLD, "left", room)
    canvas.paragraph(canvas.words(f"twist.{name}.about"), FRect(x, y + 8, room, 84), 44, CREAM, "left")
