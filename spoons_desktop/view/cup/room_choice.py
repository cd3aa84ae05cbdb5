"""Draws the two rooms on offer, on either side of whoever picks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from spoons_desktop.rules.modes.course import dessert_counts
from spoons_desktop.rules.options import Terms
from spoons_desktop.view.art import backdrops, cast, dishes, marks, poses, scenery, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.cup.courses import draw_courses
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around, spread
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, VIOLET

_CARD, _APART, _MIDDLE, _PAD, _PICTURE = (740, 620), 1120, 548, 14, 400
_SCORES_AT, _DISHES = 1040, 64
_FLOOR, _PICKER, _KEY, _LOOKS_FOR = 930, 340, 104, 1100


class Choice(NamedTuple):
    headline: str
    rooms: tuple[str, ...]
    twists: Mapping[str, str | None]  # for each room, its own twist if this table will get it
    keys: Mapping[str, Sequence[str]]  # for each room, the glyphs of the buttons that pick it
    lit: str | None
    picked: bool
    colour: int | None  # the picker's character
    terms: Terms  # the terms of the course that has ended
    scores: tuple[tuple[int, int], ...] = ()  # (character, dishes), highest first


def cards(count: int) -> list[FRect]:
    return [around((WIDTH / 2 + _APART * (index - 0.5), _MIDDLE), *_CARD) for index in range(count)]


def draw(canvas: Canvas, choice: Choice, age: int) -> None:
    assert choice.terms.cup is not None
    backdrops.draw_hall(canvas, _FLOOR)
    course = choice.terms.cup.course
    draw_courses(canvas, course + 1, course, dessert_counts(choice.terms) > 1)
    canvas.group(choice.scores, lambda: _draw_scores(canvas, choice.scores))
    canvas.text(choice.headline, (WIDTH / 2, 160), 72, GOLD, outlined=True)
    places = cards(len(choice.rooms))
    for room, card in zip(choice.rooms, places, strict=True):
        if room == choice.lit or not choice.picked:
            _draw_card(canvas, choice, room, card)
        if room == choice.lit and choice.picked:
            canvas.put(marks.badge(canvas.scale, "tick", 130, MINT), (card.centerx, card.bottom + 70))
        if glyphs := choice.keys[room]:
            _draw_keys(canvas, glyphs, card)
    if choice.colour is not None:
        glance = 0 if canvas.still else age // _LOOKS_FOR % len(places)
        gaze = places[choice.rooms.index(choice.lit) if choice.lit else glance].center
        mood = Mood.JOY if choice.picked else Mood.CALM
        poses.draw_standing(canvas, choice.colour, (WIDTH / 2, _FLOOR), _PICKER, 0, mood, gaze)


def _draw_keys(canvas: Canvas, glyphs: Sequence[str], card: FRect) -> None:
    """Draws a row of buttons under a room's card, smaller if they are wide or many."""
    widest = max(signs.keycap_width(glyph, _KEY) for glyph in glyphs)
    room = min(3 * _KEY, (card.width - 36) / len(glyphs) - _PAD)
    size = round(_KEY * min(1, room / widest))
    pitch, y = widest * size / _KEY + _PAD, card.bottom + 56
    canvas.box(around((card.centerx, y), pitch * len(glyphs) - _PAD + 36, size + 36), DARK, 30, CREAM)
    for glyph, x in spread(glyphs, card.centerx, pitch):
        signs.keycap(canvas, glyph, (x, y), size, GOLD)


def _draw_scores(canvas: Canvas, scores: tuple[tuple[int, int], ...]) -> None:
    """Draws the picture of dishes, and then how many each character has."""
    pitch = min(190, (WIDTH - 60 - _DISHES) / max(1, len(scores)))
    canvas.put(dishes.picture(canvas, _DISHES), ((WIDTH - pitch * len(scores)) / 2 - 12, _SCORES_AT - 4))
    for (colour, score), x in spread(scores, (WIDTH + _DISHES) / 2, pitch):
        canvas.put(cast.hatted_head(canvas, colour, 96), (x - 36, _SCORES_AT - 10))
        text_colour = GOLD if score == scores[0][1] else CREAM
        canvas.text(str(score), (x + 10, _SCORES_AT), 46, text_colour, "left", 54)


def _draw_card(canvas: Canvas, choice: Choice, room: str, card: FRect) -> None:
    words, twist = canvas.words, choice.twists[room]
    if room == choice.lit:
        canvas.box(card.inflate(28, 28), MINT, 46, DARK, 5)
    canvas.box(card, CREAM, 32, DARK, 5)
    picture = FRect(card.x + _PAD, card.y + _PAD, card.width - 2 * _PAD, _PICTURE)
    scenery.draw_postcard(canvas, room, picture)
    text = FRect(picture.x, picture.bottom + 8, picture.width, 76)
    if twist:
        text = FRect(text.x + 160, text.y, text.width - 170, text.height)
        disc = around((picture.x + 78, picture.bottom + 100), 140, 140)
        canvas.box(disc, VIOLET, 70, DARK)
        canvas.put(svg.drawing(canvas.scale, f"twists/{twist}", 108), disc.center)
    canvas.text(scenery.name_of(words, room), text.center, 60, DARK, room=text.width)
    if choice.terms.options.twists:
        about = words(f"twist.{twist}.about" if twist else "room.about")
        canvas.paragraph(about, FRect(text.bottomleft, (text.width, 104)), 36, VIOLET)
    if twist:
        tag = around((picture.left + 160, picture.bottom - 30), 300, 44)
        canvas.box(tag, VIOLET, 22, DARK)
        canvas.text(words("cup.every_other"), tag.center, 28, room=tag.width - 20)
