"""The words beside the plate: the round and its twist on the left, the count-in and the button opposite."""

import math
from collections.abc import Mapping

from pygame import FRect

from spoons_desktop.play.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import Seen
from spoons_desktop.view.board import beats, score
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.render import ease, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import BRASS, CREAM, DARK, GOLD, VIOLET, Colour, mix

_GO_SHOWN, _POP = 600, 220
_LIP = 9
_ANNOUNCEMENT = 1240, 250
_TWIST_SIGN = 114, 164  # its least and greatest height
_TEAM_PITCH = 132


def draw_sign(canvas: Canvas, rect: FRect, colour: Colour, radius: float = 30, edge: Colour = DARK) -> None:
    """A chunky outlined board. It hides whatever was written under it."""
    canvas.cover(rect.inflate(0, 2 * _LIP))
    canvas.box(rect.move(0, _LIP), BRASS if colour == GOLD else mix(colour, DARK, 0.6), radius, DARK, 5)
    canvas.box(rect, colour, radius, edge, 5)


def draw_caption(
    canvas: Canvas, area: FRect, match: Match, finish: Finish, redealt: bool, tallest: float = 0
) -> None:
    words, terms, twist = canvas.words, match.terms, match.round.twist
    party, detail = score.for_points(match) and not terms.practice, ""
    if terms.practice:
        title = words("table.practice")
    elif finish.playoff:
        title, detail = words("table.playoff"), words("table.playoff_goal")
    elif match.mode.has_rounds:
        title = words("table.round_of", number=match.round_number, rounds=terms.options.rounds)
        detail = words("table.double") if match.mode.multiplier > 1 else ""
    else:
        title = words("table.round", number=match.round_number)
    if redealt and match.round.phase is Phase.COUNT_IN:
        detail = words("table.new_deal" if party else "table.redeal")
    rows = [(title, 40 if twist else 54, CREAM), *([(detail, 30, GOLD)] if detail else [])]
    means = score.standings(match, finish).team_means()
    height = sum(size * 1.3 for _, size, _ in rows) + (48 if means else 0)
    sign = round(max(_TWIST_SIGN[0], min(_TWIST_SIGN[1], tallest - height - 2 * _LIP)))
    height += sign + _LIP if twist else 0
    y = area.centery - height / 2
    for text, size, colour in rows:
        canvas.text(text, (area.centerx, y + size * 0.6), size, colour, room=area.width, outlined=True)
        y += size * 1.3
    draw_teams(canvas, (area.centerx, y + 22), means)
    if twist:
        _draw_twist(
            canvas,
            FRect(area.x, y + (48 if means else 0), area.width, sign),
            twist.name,
            round(sign * 0.29),
            max(26, round(sign * 0.2)),
        )


def draw_teams(canvas: Canvas, centre: tuple[float, float], means: Mapping[int, float]) -> None:
    """Each team's mean, the best in gold."""
    for index, (team, mean) in enumerate(means.items()):
        x, y = centre[0] + _TEAM_PITCH * (index - (len(means) - 1) / 2), centre[1]
        colour = GOLD if min(means.values()) < mean == max(means.values()) else CREAM
        canvas.put(svg.drawing(canvas.scale, f"teams/{team}", 42), (x - 38, y))
        canvas.text(score.as_number(canvas.words, mean), (x - 12, y), 32, colour, "left", 72, outlined=True)


def announcing(match: Match) -> bool:
    """The part of the count-in that a twist adds."""
    return match.round.twist is not None and match.now < match.round.go_at - beats.count_in(match)


def draw_announcement(canvas: Canvas, layout: Layout, match: Match) -> None:
    assert match.round.twist is not None
    drop = 1 - ease.overshoot(canvas.progress(match.now - match.round.dealt_at, 2 * _POP))
    sheet = around(layout.middle.center, *_ANNOUNCEMENT).move(0, -90 * drop)
    _draw_twist(canvas, sheet, match.round.twist.name, 92, 44)


def _draw_twist(canvas: Canvas, sheet: FRect, name: str, title: float, text: float) -> None:
    draw_sign(canvas, sheet, VIOLET, sheet.height / 5)
    picture = min(sheet.height * 0.86, sheet.width / 5)
    canvas.put(
        svg.drawing(canvas.scale, f"twists/{name}", picture), (sheet.left + picture * 0.64, sheet.centery)
    )
    room = FRect(
        sheet.left + picture * 1.22, sheet.top + 2, sheet.width - picture * 1.22 - 16, sheet.height - 4
    )
    canvas.text(
        canvas.words(f"twist.{name}"),
        (room.centerx, room.top + title * 0.7 + (title - 32) / 4),
        title,
        GOLD,
        room=room.width,
    )
    about = FRect(room.x, room.top + title * 1.25 + (title - 32) / 4, room.width, 0)
    about.height = room.bottom - about.top
    canvas.paragraph(canvas.words(f"twist.{name}.about"), about, text)


def draw_call(canvas: Canvas, button: FRect, match: Match, seen: Seen, bell: bool) -> None:
    """Nothing looks like a button until a press is allowed."""
    words, to_go = canvas.words, match.round.go_at - match.now
    if seen.alarm:
        draw_lit(canvas, button, match.now - match.round.scramble.last_taken - match.terms.timings.cue_grows)
    elif to_go > -_GO_SHOWN:
        beat = beats.count_in(match) / 2
        key, age = (
            ("go", -to_go) if to_go <= 0 else ("set", beat - to_go) if to_go <= beat else ("ready", beat)
        )
        at = button.centerx, button.centery - 30 * (1 - ease.overshoot(canvas.progress(age, _POP)))
        size, colour = (120, GOLD) if key == "go" else (84, CREAM)
        canvas.text(words(f"table.{key}"), at, size, colour, room=button.width, outlined=True)
    elif bell:
        swing = 0 if canvas.still else 15 * (1 if match.now // 170 % 2 else -1)
        canvas.put(
            svg.drawing(canvas.scale, "props/bell", 130, None, swing), (button.left + 80, button.centery)
        )
        canvas.text(
            words("table.bell"),
            (button.left + 170, button.centery),
            72,
            GOLD,
            "left",
            button.width - 170,
            True,
        )
    elif match.round_number == 1 and match.round.phase is Phase.PLAY:
        then = "table.goal_points" if score.for_points(match) else "table.goal_grab"
        for key, size, down in (("table.goal_four", 44, -24), (then, 30, 28)):
            canvas.text(
                words(key), (button.centerx, button.centery + down), size, room=button.width, outlined=True
            )


def draw_lit(canvas: Canvas, button: FRect, overdue: int) -> None:
    """It grows, and hops, once the spoons have been left for too long."""
    grown = overdue >= 0
    face = button.inflate(30, 30) if grown else button.inflate(-20, -10)
    if grown and not canvas.still:
        face = face.move(0, -8 * abs(math.sin(overdue / 200)))
    draw_sign(canvas, face, GOLD, face.height / 2)
    canvas.text(canvas.words("table.take"), face.center, 68 if grown else 58, DARK, room=face.width - 70)


def draw_exit(canvas: Canvas, button: FRect) -> None:
    canvas.box(button, canvas.ink.panel, button.height / 2, canvas.ink.line, 3)
    for dx in (-8, 8):
        canvas.box(around((button.centerx + dx, button.centery), 9, 24), canvas.ink.soft, 3)
