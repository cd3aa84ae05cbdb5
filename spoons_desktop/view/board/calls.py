"""Draws the words by the plate: the round and its twist above it, the count-in and the button below."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.modes.course import dessert_counts
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import Seen
from spoons_desktop.view.art import marks
from spoons_desktop.view.board import beats, score, wordless
from spoons_desktop.view.board.intro import Intro
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.look import look_of
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.palette import BRASS, CREAM, DARK, GOLD, MINT, RED, VIOLET, Colour, mix

_GO_SHOWN, _POP = 600, 220  # milliseconds
_LIP = 9
_INTRO_RESTS = 250  # milliseconds for which an intro rests on its last frame
_TITLE = 44
_TWIST = 120  # the height of its sign
_PIP, _PIPS_ROW = 20, 30
TEAM_PITCH = 132


def draw_sign(canvas: Canvas, rect: FRect, colour: Colour, radius: float) -> None:
    """Draws a thick outlined board, which hides whatever was written under it."""
    canvas.cover(rect.inflate(0, 2 * _LIP))
    canvas.box(rect.move(0, _LIP), BRASS if colour == GOLD else mix(colour, DARK, 0.6), radius, DARK, 5)
    canvas.box(rect, colour, radius, DARK, 5)


def draw_caption(canvas: Canvas, area: FRect, match: Match, finish: Finish, redealt: bool) -> None:
    words, terms, twist = canvas.words, match.terms, match.round.twist
    practice = terms.practice or terms.stacked
    party, detail = score.for_points(match) and not practice, ""
    if practice:
        title = words("table.practice")
    elif finish.playoff:
        title, detail = words("cup.playoff" if terms.cup else "table.playoff"), words("table.playoff_goal")
    elif terms.cup and match.round_number == 1:
        doubled = terms.cup.is_dessert and dessert_counts(terms) > 1
        title, detail = words(f"cup.course.{terms.cup.course}"), words("cup.double") if doubled else ""
    elif match.mode.has_rounds:
        title = words("table.round_of", number=match.round_number, rounds=terms.options.rounds)
        detail = words("table.double") if match.mode.multiplier > 1 else ""
    else:
        title = words("table.round", number=match.round_number)
    if redealt and match.round.phase is Phase.COUNT_IN:
        detail = words("table.new_deal" if party else "table.redeal")
    counted = match.mode.has_rounds and not practice
    if twist:
        sheet = FRect(area.x + 4, area.top, area.width - 8, _TWIST)
        _draw_twist(canvas, sheet, twist.name)
        foot = area.centerx, sheet.bottom + _PIPS_ROW * 0.4
        if detail or counted:
            wide = fonts.width(detail, 28) if detail else _PIP * 1.5 * terms.options.rounds
            canvas.box(around(foot, min(area.width, wide + 30), _PIPS_ROW + 4), CREAM, _PIPS_ROW, DARK, 3)
    else:
        wide = max(fonts.width(title, _TITLE), fonts.width(detail, 28)) + 64
        sheet = around(area.center, min(area.width, wide), 66 + (_PIPS_ROW if detail or counted else 0))
        sheet.top = area.top + 6
        draw_sign(canvas, sheet, CREAM, 28)
        canvas.text(title, (sheet.centerx, sheet.top + 34), _TITLE, DARK, room=sheet.width - 30)
        foot = sheet.centerx, sheet.bottom - _PIPS_ROW * 0.76
    if detail:
        canvas.text(detail, foot, 28, RED, room=area.width - 24)
    elif counted:
        _draw_pips(canvas, foot, match.round_number, terms.options.rounds, sheet.width - 50)


def _draw_pips(canvas: Canvas, centre: tuple[float, float], number: int, rounds: int, room: float) -> None:
    pitch = min(_PIP * 1.5, room / rounds)
    for index in range(rounds):
        size = _PIP * 1.35 if index + 1 == number else _PIP
        pip = marks.disc(canvas.scale, size, GOLD if index < number else mix(CREAM, DARK, 0.2))
        canvas.put(pip, (centre[0] + pitch * (index - (rounds - 1) / 2), centre[1]))


def draw_teams(canvas: Canvas, centre: tuple[float, float], means: Mapping[int, float]) -> None:
    """Draws each team's mean score, with the best in gold."""
    if means:
        draw_sign(canvas, around(centre, TEAM_PITCH * len(means) + 16, 62), VIOLET, 31)
    for index, (team, mean) in enumerate(means.items()):
        x, y = centre[0] + TEAM_PITCH * (index - (len(means) - 1) / 2), centre[1]
        colour = GOLD if min(means.values()) < mean == max(means.values()) else CREAM
        canvas.put(svg.drawing(canvas.scale, f"teams/{team}", 42), (x - 38, y))
        canvas.text(score.as_number(canvas.words, mean), (x - 12, y), 32, colour, "left", 72)


def announcing(match: Match) -> bool:
    """Whether the intro of a twist or of a new trick is showing, before the usual count-in."""
    tricks = match.round.tricks
    return bool(
        match.round.twist or (tricks and tricks.debut)
    ) and match.now < match.round.go_at - beats.count_in(match)


def draw_announcement(canvas: Canvas, layout: Layout, match: Match, colours: Sequence[int]) -> None:
    """Draws a twist's intro in place of the plate. The characters in `colours` act it out."""
    assert match.round.twist is not None
    name, round_ = match.round.twist.name, match.round
    stage = draw_intro_sheet(
        canvas, layout, canvas.words(f"twist.{name}"), canvas.words(f"twist.{name}.about")
    )
    length = beats.trick_intro_at(match) - round_.dealt_at - _INTRO_RESTS
    share = canvas.progress(match.now - round_.dealt_at, length)
    intro = Intro(canvas, stage, share, colours, match.terms.options.pictures)
    look_of(canvas, layout, match).draw_intro(intro)


def draw_intro_sheet(canvas: Canvas, layout: Layout, title: str, about: str) -> ease.Point:
    """Draws an intro's sign in place of the plate, and returns the centre for its picture."""
    height = min(layout.middle.height - _LIP, 2 * layout.plate + 90)
    sheet = around(layout.middle.center, layout.middle.width - 4, height)
    draw_sign(canvas, sheet, VIOLET, 44)
    words = FRect(sheet.x + 16, sheet.bottom - 84, sheet.width - 32, 76)
    canvas.text(title, (words.centerx, words.top - 40), 68, GOLD, room=words.width)
    canvas.paragraph(about, words, 30)
    return sheet.centerx, (sheet.top + words.top - 76) / 2


def _draw_twist(canvas: Canvas, sheet: FRect, name: str) -> None:
    draw_sign(canvas, sheet, VIOLET, 26)
    side = sheet.height * 0.76
    canvas.put(svg.drawing(canvas.scale, f"twists/{name}", side), (sheet.left + side * 0.62, sheet.centery))
    room = FRect(sheet.left + side * 1.16, sheet.top + 4, sheet.width - side * 1.16 - 10, sheet.height - 8)
    heading, about = canvas.words(f"twist.{name}"), canvas.words(f"twist.{name}.about")
    title = 34 if fonts.width(about, SMALLEST_TEXT) > room.width else 44
    canvas.text(heading, (room.centerx, room.top + title * 0.68), title, GOLD, room=room.width)
    room.update(room.x, room.top + title * 1.25, room.width, room.height - title * 1.25)
    canvas.paragraph(about, room, 28)


def draw_call(canvas: Canvas, button: FRect, match: Match, seen: Seen) -> bool:
    """Draws the count-in, the goal or the lit button, and returns whether there was one to draw.

    Nothing looks like a button until a press is allowed.
    """
    words, to_go = canvas.words, match.round.go_at - match.now
    pictures = match.terms.options.pictures
    if seen.alarm:
        overdue = match.now - match.round.scramble.last_taken - match.terms.timings.cue_grows
        lit = max(-1, overdue), pictures
        canvas.group(("lit", *button, *lit), partial(draw_lit, canvas, button, *lit))
    elif to_go > -_GO_SHOWN and pictures:
        wordless.draw_lamps(canvas, button.center, 1 + (to_go <= beats.count_in(match) / 2) + (to_go <= 0))
    elif to_go > -_GO_SHOWN:
        beat = beats.count_in(match) / 2
        key, age = ("set", beat - to_go) if to_go <= beat else ("ready", beat)
        if to_go <= 0:
            key, age = "go", -to_go
        sign = button.move(0, 20 * (1 - ease.overshoot(canvas.progress(age, _POP))))
        draw_word(canvas, sign, words(f"table.{key}"), MINT if key == "go" else CREAM)
    elif pictures and match.round.phase is Phase.PLAY and match.round_number == 1:
        wordless.draw_aim(canvas, button)
    elif match.round_number == 1 and match.round.phase is Phase.PLAY:
        draw_goal(canvas, button, match)
    else:
        return False
    return True


def draw_goal(canvas: Canvas, button: FRect, match: Match) -> None:
    then = "table.goal_points" if score.for_points(match) else "table.goal_grab"
    then = "duel.goal" if match.round.duel else then
    lines = (canvas.words("table.goal_four"), 38, -17), (canvas.words(then), 28, 23)
    wide = max(fonts.width(text, size) for text, size, _ in lines) + 48
    sign = around(button.center, min(button.width, wide), button.height - _LIP)
    draw_sign(canvas, sign, CREAM, 28)
    for text, size, down in lines:
        canvas.text(text, (sign.centerx, sign.centery + down), size, DARK, room=sign.width - 20)


def draw_word(canvas: Canvas, button: FRect, word: str, colour: Colour = CREAM) -> None:
    """Draws one word of the count-in, on a sign."""
    sign = around(button.center, min(button.width, fonts.width(word, 68) + 80), button.height - _LIP)
    draw_sign(canvas, sign, colour, 28)
    canvas.text(word, sign.center, 68, DARK, room=sign.width - 30)


def draw_lit(canvas: Canvas, button: FRect, overdue: int, pictures: bool, key: str = "table.take") -> None:
    """Draws the lit Grab button. It grows and hops once the spoons have been left for too long."""
    grown = overdue >= 0
    face = button.inflate(10, 10) if grown else button.inflate(-70, -16)
    if grown and not canvas.still:
        face = face.move(0, -8 * abs(math.sin(overdue / 200)))
    draw_sign(canvas, face, GOLD, face.height / 2)
    lead = face.height if pictures else 0
    if pictures:
        wordless.draw_grabbing(canvas, (face.left + lead * 0.75, face.centery - 6), 110)
    at = face.centerx + lead / 2, face.centery
    canvas.text(canvas.words(key), at, 64 if grown else 54, DARK, room=face.width - 70 - lead)


def draw_exit(canvas: Canvas, button: FRect) -> None:
    canvas.box(button, canvas.palette.panel, button.height / 2, canvas.palette.line, 3)
    for dx in (-8, 8):
        canvas.box(around((button.centerx + dx, button.centery), 9, 24), canvas.palette.soft, 3)
