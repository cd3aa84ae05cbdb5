"""A close finish, seen again slowly. Both hands close in at one speed, so the gap left is the margin."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Surface

from spoons_desktop.compat import props as old_props
from spoons_desktop.compat.table.seats import Sitter
from spoons_desktop.play.story import Finish, Grab
from spoons_desktop.view.art import marks, props, signs
from spoons_desktop.view.board.beats import FREEZE
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import CREAM, GOLD, ROSE, SEATS, mix
from spoons_desktop.view.render.pen import turned

_SHOWN = 170  # milliseconds of real time before the freeze frame
_PACE = 2.0  # design units for each of them
_ZOOM = 1.7


def _hand(canvas: Canvas, sitter: Sitter, closed: bool, way: int) -> Surface:
    return turned(
        old_props.hand(canvas.scale * _ZOOM, SEATS[sitter.colour], closed, cuff_only=True), -90 * way, 90
    )


def _entrants(finish: Finish, late: Grab) -> Iterator[tuple[int, int, int]]:
    """Each one's seat, how far behind they are, and their side. The side must not give the winner away."""
    winner = finish.grabs[-1].seat
    way = -1 if winner < late.seat else 1
    yield late.seat, finish.margin or 0, -way
    yield winner, 0, way


def slow_motion_pictures(canvas: Canvas, finish: Finish, sitters: Sequence[Sitter]) -> Iterator[Surface]:
    for seat, _, way in _entrants(finish, finish.late) if finish.late else ():
        yield _hand(canvas, sitters[seat], False, way)
        yield _hand(canvas, sitters[seat], True, way)
    yield props.spoon(canvas.scale, 250)
    yield props.burst(canvas.scale, 136, GOLD)


def draw_slow_motion(
    canvas: Canvas,
    sheet: FRect,
    finish: Finish,
    late: Grab,
    sitters: Sequence[Sitter],
    share: float,
    verdict: str,
) -> None:
    words, (x, y), ink = canvas.words, sheet.center, canvas.ink
    frozen = canvas.still or share >= FREEZE
    to_go = 0 if frozen else _SHOWN * (1 - share / FREEZE) ** 1.4
    film = around((x, y), sheet.width - 8, 280)
    canvas.text(words("finish.photo"), (x, film.top - 62), 56, GOLD, room=640)
    canvas.fill(film, ink.well)
    for edge in (film.top - 12, film.bottom + 12):
        for hole in range(-int(film.width / 120), int(film.width / 120) + 1):
            canvas.fill(around((x + 56 * hole, edge), 28, 10), ink.line)
    if frozen:
        canvas.put(props.burst(canvas.scale, 136, GOLD), (x, y))
    canvas.put(props.spoon(canvas.scale, 250), (x, y))
    for seat, behind, way in _entrants(finish, late):
        sitter, won = sitters[seat], seat != late.seat
        snatch = ease.out(canvas.progress(share - FREEZE, 0.04)) if frozen and won else 0
        tip = (to_go + behind) * _PACE + 40 - (90 if canvas.still and won else 90 * snatch)
        middle = x + way * (tip + old_props.HAND_LENGTH / 2 * _ZOOM)
        cuff = middle - way * 36 * _ZOOM
        arm = FRect(cuff, y - old_props.SLEEVE * _ZOOM / 2, 0, old_props.SLEEVE * _ZOOM)
        arm.width = (film.right if way > 0 else film.left) - cuff
        arm.normalize()
        outline, sleeve = old_props.sleeve_colours(SEATS[sitter.colour])
        canvas.fill(arm.inflate(0, 8 * _ZOOM), outline)
        canvas.fill(arm, sleeve)
        canvas.put(_hand(canvas, sitter, frozen and won, way), (middle, y))
        canvas.put(
            marks.emblem(canvas.scale, sitter.colour, 52, mix(outline, sleeve, 0.1)), (middle + way * 50, y)
        )
        tag = signs.name_tag(
            canvas, sitter.name, sitter.colour, (x + way * 590, film.top - 62), 52, 400, "centre"
        )
        if frozen:
            sign = marks.badge(canvas.scale, "tick" if won else "cross", 56, GOLD if won else ROSE)
            canvas.put(sign, (tag.centerx + way * (tag.width / 2 + 48), tag.centery))
    caption = verdict if frozen else words.seconds(max(0, finish.grabs[-1].after - to_go))
    canvas.text(caption, (x, film.bottom + 62), 54, GOLD if frozen else CREAM, room=1520)
