"""The words beside the plate: the round on its left; the count-in and the button on its right."""

import math
from collections.abc import Sequence

from pygame import FRect

from spoons_desktop.play.story import Finish
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import ROOM, seen_by
from spoons_desktop.view import ease
from spoons_desktop.view.art import marks, props
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import BRASS, CREAM, DARK, GOLD
from spoons_desktop.view.table import points, twists
from spoons_desktop.view.table.seats import Sitter

_GO_SHOWN = 600


def draw_caption(canvas: Canvas, area: FRect, match: Match, sitters: Sequence[Sitter], redealt: bool) -> None:
    words, x = canvas.words, area.centerx
    title = (
        words("table.practice") if match.terms.practice else words("table.round", number=match.round_number)
    )
    if redealt and match.round.phase is Phase.COUNT_IN:
        detail = words("table.redeal")
    elif match.round_number == 1:
        detail = words("table.goal")
    else:
        detail = words("table.deals", name=sitters[match.round.line.dealer].name)
    canvas.text(title, (x, area.centery - 22), 50, room=area.width)
    canvas.text(detail, (x, area.centery + 30), 30, canvas.ink.soft, room=area.width)


def draw_party_caption(
    canvas: Canvas, area: FRect, match: Match, finish: Finish, sitters: Sequence[Sitter], redealt: bool
) -> None:
    """The round, what is special about it, and the teams' means."""
    words, x, round_, rounds = canvas.words, area.centerx, match.round, match.terms.options.rounds
    title, notes = words("table.round_of", number=match.round_number, rounds=rounds), []
    if finish.playoff:
        title, notes = words("table.playoff"), [words("table.playoff_goal")]
    elif match.round_number == rounds:
        notes = [words("table.double")]
    elif redealt and round_.phase is Phase.COUNT_IN:
        notes = [words("table.new_deal")]
    elif match.round_number == 1:
        notes = [words("table.goal")]
    means = list(points.team_means(match, points.shown(match, finish)).items())
    pictured = bool(round_.twist or finish.playoff)
    y = area.centery - (34 * len(notes) + 42 * pictured + 30 * ((len(means) + 1) // 2)) / 2
    canvas.text(title, (x, y), 46, room=area.width)
    y += 26
    for note in notes:
        canvas.text(note, (x, y + 17), 30, GOLD, room=area.width)
        y += 34
    if round_.twist:
        name = canvas.text(words(f"twist.{round_.twist.name}"), (x + 36, y + 21), 34, GOLD, room=400)
        twists.draw_picture(canvas, round_.twist.name, (name.left - 42, y + 21), 38)
    for index, seat in enumerate(finish.playoff):
        at = x + 38 * (index - (len(finish.playoff) - 1) / 2), y + 21
        canvas.put(marks.emblem(canvas.scale, sitters[seat].colour, 30), at)
    for index, (team, mean) in enumerate(means):
        at = x + (120 if index % 2 else -120), y + 42 * pictured + 15 + 30 * (index // 2)
        canvas.text(points.team_line(words, team, mean), at, 26, room=230)


def draw_bell(canvas: Canvas, button: FRect) -> None:
    canvas.put(props.bell(canvas.scale, 90), (button.left + 50, button.centery))
    at = button.left + 110, button.centery
    canvas.text(canvas.words("table.bell"), at, 64, CREAM, "left", button.width - 110)


def draw_call(canvas: Canvas, button: FRect, match: Match) -> None:
    """The count-in, then the button that lights for everyone when a spoon has gone."""
    words, timings, scramble = canvas.words, match.terms.timings, match.round.scramble
    to_go, quiet = match.round.go_at - match.now, seen_by(match, ROOM).hushed
    if to_go > -_GO_SHOWN and (quiet or not scramble.holders):
        beat = timings.count_in / 2
        key, age = (
            ("go", -to_go) if to_go <= 0 else ("set", beat - to_go) if to_go <= beat else ("ready", beat)
        )
        at = button.centerx, button.centery - 24 * (1 - ease.overshoot(canvas.progress(age, 200)))
        size, colour = (96, GOLD) if key == "go" else (72, CREAM)
        canvas.text(words(f"table.{key}"), at, size, colour, room=button.width)
    elif seen_by(match, ROOM).alarm:
        draw_lit(canvas, button, match.now - scramble.last_taken - timings.cue_grows)
    else:
        rest = button.inflate(-30, 4)
        canvas.box(rest, canvas.ink.track, rest.height / 2, canvas.ink.line, 3)
        when = "table.take_when_suit" if match.round.plan.by_suit else "table.take_when"
        for key, size, down in (("table.take", 34, -16), (when, 26, 22)):
            canvas.text(
                words(key), (rest.centerx, rest.centery + down), size, canvas.ink.soft, room=rest.width - 60
            )


def draw_lit(canvas: Canvas, button: FRect, overdue: int) -> None:
    """It grows, and hops, once the spoons have been left for too long."""
    grown = overdue >= 0
    face = button.inflate(70, 44) if grown else button
    if grown and not canvas.still:
        face = face.move(0, -8 * abs(math.sin(overdue / 200)))
    canvas.box(face.move(0, 8), BRASS, face.height / 2)
    canvas.box(face, GOLD, face.height / 2)
    canvas.text(canvas.words("table.take"), face.center, 58 if grown else 48, DARK, room=face.width - 50)
