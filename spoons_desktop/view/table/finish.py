"""The photo finish: who had the four, who grabbed when, and by how much the loser lost."""

from collections.abc import Sequence

from pygame import FRect

from spoons_desktop.play.story import Finish, Grab
from spoons_desktop.view import ease, signs
from spoons_desktop.view.art import cards, marks, props
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import CREAM, GOLD, ROSE, SEATS, mix
from spoons_desktop.view.pen import turned
from spoons_desktop.view.table.seats import Sitter
from spoons_desktop.words import Words

APPEARS = 650  # after the verdict: first the room sees the last hand go back
_SWEEP = 700
_APPROACH = 0.6  # the share of the slow motion before the freeze frame
_SHOWN_MS = 260  # of real time, replayed in that approach
_RUN = 440  # how far a hand travels in it


def verdict_line(words: Words, finish: Finish, sitters: Sequence[Sitter]) -> str:
    assert finish.loser is not None
    name = sitters[finish.loser].name
    if finish.fumbled:
        return words("finish.strict", name=name)
    if finish.dead_heat:
        return words("finish.dead_heat", name=name)
    if finish.margin is not None:
        return words("finish.too_late", name=name, margin=words.margin(max(1, finish.margin)))
    return words("finish.locked" if finish.loser in finish.locked else "finish.no_spoon", name=name)


def draw_finish(
    canvas: Canvas, middle: FRect, finish: Finish, sitters: Sequence[Sitter], age: int, slow: int
) -> None:
    """`age` counts from the verdict. `slow` is the time given to slow motion: none unless it was close."""
    age -= APPEARS
    if age < 0 or finish.loser is None:
        return
    lanes = len(finish.grabs) + 1
    height = (
        220 if finish.fumbled else min(middle.height - 16, 548, max(440 if slow else 0, 210 + 64 * lanes))
    )
    sheet = around(middle.center, 1500, height)
    opened = ease.out(canvas.progress(age, 140))
    canvas.cover(sheet)
    canvas.panel(around(sheet.center, sheet.width, max(60, sheet.height * opened)), GOLD, 30)
    if opened < 1:
        return
    line = verdict_line(canvas.words, finish, sitters)
    if finish.fumbled:
        canvas.paragraph(line, sheet.inflate(-80, -40), 56, ROSE)
    elif age < slow and finish.late:
        _draw_slow_motion(canvas, sheet, finish, finish.late, sitters, age / slow)
    else:
        sweep = canvas.progress(age - slow - 140, _SWEEP) if not canvas.still else 1

        def race() -> None:
            _draw_heading(canvas, sheet, finish, sitters)
            _draw_lanes(
                canvas,
                FRect(sheet.x + 36, sheet.y + 100, sheet.width - 72, sheet.height - 184),
                finish,
                sitters,
                sweep,
            )
            canvas.text(line, (sheet.centerx, sheet.bottom - 46), 46, GOLD, room=sheet.width - 80)

        canvas.group((finish.decided, line, sweep, finish.late), race)


def _draw_heading(canvas: Canvas, sheet: FRect, finish: Finish, sitters: Sequence[Sitter]) -> None:
    words, y = canvas.words, sheet.top + 54
    line = words(
        "finish.had", name=sitters[finish.grabs[0].seat].name, four=words(f"four.{finish.four[0].rank}")
    )
    written = canvas.text(line, (sheet.centerx - 130, y), 42, room=1000)
    for index, card in enumerate(finish.four):
        picture = turned(cards.face(canvas.scale, words, card, 72), (index - 1.5) * 4)
        canvas.put(picture, (written.right + 56 + 58 * index, y))


def _draw_lanes(canvas: Canvas, area: FRect, finish: Finish, sitters: Sequence[Sitter], sweep: float) -> None:
    assert finish.loser is not None
    words, ink = canvas.words, canvas.ink
    lanes: list[tuple[int, Grab | None]] = [
        *((grab.seat, grab) for grab in finish.grabs),
        (finish.loser, finish.late),
    ]
    pitch = min(64.0, area.height / len(lanes))
    size = 34 if pitch > 52 else 28
    start, span = area.left + 330, area.width - 330 - 330
    longest = max(400, *(grab.after for _, grab in lanes if grab))
    top = area.centery - pitch * len(lanes) / 2
    for index, (seat, grab) in enumerate(lanes):
        y, sitter, lost = top + (index + 0.5) * pitch, sitters[seat], seat == finish.loser
        canvas.fill(
            FRect(start, y - pitch * 0.42, area.right - start, pitch * 0.84), mix(ink.panel, ink.well, 0.6)
        )
        signs.name_tag(canvas, sitter.name, sitter.colour, (area.left, y), size, 310)
        reach = max(0, grab.after) / longest if grab else 0
        x = start + span * min(reach, sweep)
        canvas.fill(FRect(start, y - pitch * 0.2, x - start, pitch * 0.4), SEATS[sitter.colour])
        if sweep < reach:
            continue
        if lost:
            canvas.put(marks.badge(canvas.scale, "cross", 34, ROSE), (x + 26, y))
        else:
            canvas.put(turned(props.spoon(canvas.scale, 70), 90), (x + 42, y))
        if grab is None:
            label = words("finish.lane_locked" if seat in finish.locked else "finish.lane_none")
        elif index == 0:
            label = words("finish.lane_first")
        else:
            close = finish.margin is not None and finish.margin < 10
            label = words.seconds(max(0, grab.after), 3 if close else 2)
            note = "lot" if grab.lot else "helped" if sitter.helped else None
            label = words(f"finish.lane_{note}", time=label) if note else label
        canvas.text(label, (x + 88, y), size, ROSE if lost else CREAM, "left", area.right - x - 96)
    canvas.fill(FRect(start - 4, top, 4, pitch * len(lanes)), CREAM)


def _draw_slow_motion(
    canvas: Canvas, sheet: FRect, finish: Finish, late: Grab, sitters: Sequence[Sitter], share: float
) -> None:
    """Both hands close in at one speed, so the gap left at the freeze frame is the margin itself."""
    words, (x, y) = canvas.words, sheet.center
    winner, margin = finish.grabs[-1], finish.margin or 0
    frozen = canvas.still or share >= _APPROACH
    to_go = 0 if frozen else _SHOWN_MS * (1 - share / _APPROACH) ** 1.5
    canvas.text(words("finish.photo"), (x, sheet.top + 54), 48, GOLD)
    canvas.fill(FRect(sheet.left + 4, y - 100, sheet.width - 8, 190), canvas.ink.well)
    for edge in (y - 112, y + 102):
        for hole in range(-14, 15):
            canvas.fill(around((x + 50 * hole, edge), 24, 10), canvas.ink.line)
    canvas.put(props.spoon(canvas.scale, 170), (x, y - 4))
    first_on_left = (winner.seat < late.seat) == (finish.decided % 2 == 0)  # the side gives nothing away
    for seat, behind, way in (
        (winner.seat, 0, -1 if first_on_left else 1),
        (late.seat, margin, 1 if first_on_left else -1),
    ):
        sitter, gap = sitters[seat], min(_RUN + 30, (to_go + behind) * _RUN / _SHOWN_MS)
        grasped = frozen and seat == winner.seat
        picture = turned(props.hand(canvas.scale, SEATS[sitter.colour], grasped), -90 * way)
        canvas.put(picture, (x + way * (props.HAND_REACH + (30 if grasped else 88) + gap * 0.8), y + 10))
        signs.name_tag(canvas, sitter.name, sitter.colour, (x + way * 470, sheet.top + 54), 40, 420, "centre")
        if frozen:
            sign = marks.badge(canvas.scale, "tick" if grasped else "cross", 52, GOLD if grasped else ROSE)
            canvas.put(sign, (x + way * 190, y - 64))
    caption = verdict_line(words, finish, sitters) if frozen else words.seconds(max(0, winner.after - to_go))
    canvas.text(caption, (x, sheet.bottom - 52), 46, GOLD if frozen else CREAM, room=sheet.width - 80)
