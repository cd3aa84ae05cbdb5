"""The words beside the plate: the round on its left; the count-in and the button on its right."""

import math
from collections.abc import Sequence

from pygame import FRect

from spoons_desktop.compat.table.seats import Sitter
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ink import BRASS, CREAM, DARK, GOLD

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


def draw_call(canvas: Canvas, button: FRect, match: Match) -> None:
    """The count-in, then the button that lights for everyone when a spoon has gone."""
    words, timings, scramble = canvas.words, match.terms.timings, match.round.scramble
    to_go, quiet = match.round.go_at - match.now, match.terms.options.quiet
    if to_go > -_GO_SHOWN and (quiet or not scramble.holders):
        beat = timings.count_in / 2
        key, age = (
            ("go", -to_go) if to_go <= 0 else ("set", beat - to_go) if to_go <= beat else ("ready", beat)
        )
        at = button.centerx, button.centery - 24 * (1 - ease.overshoot(canvas.progress(age, 200)))
        size, colour = (96, GOLD) if key == "go" else (72, CREAM)
        canvas.text(words(f"table.{key}"), at, size, colour, room=button.width)
    elif scramble.holders and scramble.left and not quiet:
        draw_lit(canvas, button, match.now - scramble.last_taken - timings.cue_grows)
    else:
        rest = button.inflate(-30, 4)
        canvas.box(rest, canvas.ink.track, rest.height / 2, canvas.ink.line, 3)
        for key, size, down in (("table.take", 34, -16), ("table.take_when", 26, 22)):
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
