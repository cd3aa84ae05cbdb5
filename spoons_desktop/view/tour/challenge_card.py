"""Draws a challenge's card: its rival, its rule and its three stars."""

from collections.abc import Container, Sequence

from pygame import FRect

from spoons_desktop.bots.rivals import BY_HABIT
from spoons_desktop.content.challenges import ChallengeSpec, goals, in_language
from spoons_desktop.i18n.words import Words
from spoons_desktop.view.art import cast, props, signs, star_list
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, SEATS, VIOLET, mix

PANEL = FRect(1396, 16, 508, 1048)
BUTTON = around((PANEL.centerx, 998), 440, 92)
_X, _TITLE_AT, _BURST_AT, _PLATE_AT, _SIZE = PANEL.centerx, 58, 280, 440, 280
_HABIT, _RULE, _STARS = (around((_X, y), 472, height) for y, height in ((534, 116), (662, 120), (838, 216)))
_BESIDE, _COMPANY = 196, 104


def aloud(words: Words, card: ChallengeSpec) -> str:
    """Returns the card's title and its rule, for reading aloud."""
    return f"{in_language(card.title, words)}. {in_language(card.rule, words)}"


def draw(canvas: Canvas, card: ChallengeSpec, earned: Container[str], taken: Container[int]) -> None:
    """`taken` holds the players' characters, which no bot may use."""
    words, scale, portrait = canvas.words, canvas.scale, BY_HABIT[card.habit].portrait
    name, unit = words(f"rival.{card.habit}"), _SIZE / cast.HEAD
    canvas.panel(PANEL, radius=32)
    canvas.text(in_language(card.title, words), (_X, _TITLE_AT), 52, GOLD, room=_RULE.width)
    canvas.put(props.burst(scale, 192, mix(SEATS[card.colour], VIOLET, 0.6)), (_X, _BURST_AT))
    canvas.put(cast.body(scale, card.colour, _SIZE), (_X, _PLATE_AT - 58 * unit + 8))
    canvas.put(
        cast.head(scale, card.colour, _SIZE, Mood[portrait.mood], hat=card.hat),
        (_X, _PLATE_AT - 189 * unit + 48),
    )
    signs.name_plate(canvas, name, card.colour, (_X, _PLATE_AT), 40, _RULE.width)
    _draw_company(canvas, card.colours(taken)[1:])
    canvas.box(_RULE, VIOLET, 24, DARK)
    for area, drawing, line in (
        (_HABIT, f"tells/{portrait.sign}", words(f"rival.{card.habit}.habit")),
        (_RULE, card.picture, in_language(card.rule, words)),
    ):
        canvas.put(svg.drawing(scale, drawing, 84), (area.left + 52, area.centery))
        text = FRect(area.x + 106, area.y + 8, area.width - 122, area.height - 16)
        canvas.paragraph(line, text, 30, CREAM, "left")
    star_list.draw(canvas, _STARS.inflate(-8, 0), goals(words, card.feat, name, card.options()), earned, 32)


def _draw_company(canvas: Canvas, colours: Sequence[int]) -> None:
    """Draws the other bots at the table, on either side of the rival."""
    for index, colour in enumerate(colours):
        at = _X + _BESIDE * (1 if index % 2 else -1), _PLATE_AT - 14 - _COMPANY * (index // 2)
        canvas.put(cast.head(canvas.scale, colour, _COMPANY), at)
