"""The photo finish: who had the four, who grabbed when, and by how much the loser lost."""

from collections.abc import Sequence

from pygame import FRect

from spoons_desktop.compat import props as old_props
from spoons_desktop.compat.table.seats import Sitter
from spoons_desktop.compat.table.slow_motion import draw_slow_motion
from spoons_desktop.play import verdicts
from spoons_desktop.play.story import Finish, Grab
from spoons_desktop.view.art import cards, marks, props, signs
from spoons_desktop.view.board import beats
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ink import CREAM, GOLD, ROSE, SEATS, mix
from spoons_desktop.view.render.pen import turned
from spoons_desktop.words import Words

_SWEEP = 700


def verdict_line(words: Words, finish: Finish, sitters: Sequence[Sitter]) -> str:
    return verdicts.verdict(words, finish, [sitter.name for sitter in sitters])


def draw_finish(
    canvas: Canvas,
    middle: FRect,
    finish: Finish,
    sitters: Sequence[Sitter],
    age: int,
    slow: int,
    banging: frozenset[int],
) -> None:
    """`age` counts from the verdict. `slow` is the time given to slow motion: none unless it was close."""
    age -= beats.FINISH_APPEARS
    if age < 0:
        return
    opened, whole = ease.out(canvas.progress(age, beats.FINISH_OPENS)), middle.inflate(-18, -16)
    canvas.cover(whole)
    canvas.panel(around(whole.center, whole.width, max(60, whole.height * opened)), GOLD, 30)
    if opened < 1:
        return
    sheet = around(whole.center, 1520, min(whole.height, 620))
    line = verdict_line(canvas.words, finish, sitters)
    if finish.fumbled:
        assert finish.loser is not None
        canvas.put(props.burst(canvas.scale, 130, ROSE), (sheet.centerx, sheet.centery - 90))
        canvas.put(
            turned(old_props.hand(canvas.scale, SEATS[sitters[finish.loser].colour], False), -75),
            (sheet.centerx + 76, sheet.centery - 70),
        )
        canvas.paragraph(line, around((sheet.centerx, sheet.centery + 130), 1400, 150), 56, GOLD)
    elif age < slow and finish.late:
        draw_slow_motion(canvas, whole, finish, finish.late, sitters, age / slow, line)
    else:
        sweep = 1 if canvas.still else canvas.progress(age - slow - beats.FINISH_OPENS, _SWEEP)
        lanes = FRect(sheet.x, sheet.y + 100, sheet.width, sheet.height - 186)

        def race() -> None:
            _draw_heading(canvas, sheet, finish, sitters)
            _draw_lanes(canvas, lanes, finish, sitters, sweep, banging)
            if slow or sweep >= 1:
                canvas.text(line, (sheet.centerx, sheet.bottom - 48), 54, GOLD, room=sheet.width)

        canvas.group((finish.decided, line, sweep, finish.late, banging), race)


def _draw_heading(canvas: Canvas, sheet: FRect, finish: Finish, sitters: Sequence[Sitter]) -> None:
    words, y = canvas.words, sheet.top + 54
    four = words(f"four.{finish.four[0].rank}")
    line = words("finish.had", name=sitters[finish.grabs[0].seat].name, four=four)
    written = canvas.text(line, (sheet.centerx - 130, y), 46, room=1150)
    for index, card in enumerate(finish.four):
        picture = turned(cards.face(canvas.scale, words, card, 76), (index - 1.5) * 4)
        canvas.put(picture, (written.right + 58 + 61 * index, y))


def _draw_lanes(
    canvas: Canvas,
    area: FRect,
    finish: Finish,
    sitters: Sequence[Sitter],
    sweep: float,
    banging: frozenset[int],
) -> None:
    assert finish.loser is not None
    ink = canvas.ink
    lanes: list[tuple[int, Grab | None]] = [(grab.seat, grab) for grab in finish.grabs]
    lanes.append((finish.loser, finish.late))
    pitch = min(100.0, area.height / len(lanes))
    size = max(26, min(44, int(pitch * 0.68)))
    start, span = area.left + 330, area.width - 330 - 370
    longest = max(400, *(grab.after for _, grab in lanes if grab))
    top = area.centery - pitch * len(lanes) / 2
    for index, (seat, grab) in enumerate(lanes):
        y, sitter, lost = top + (index + 0.5) * pitch, sitters[seat], seat == finish.loser
        canvas.fill(
            FRect(start, y - pitch * 0.44, area.right - start, pitch * 0.88), mix(ink.panel, ink.well, 0.6)
        )
        signs.name_tag(canvas, sitter.name, sitter.colour, (start - 20, y), size, 330, "right")
        reach = grab.after / longest if grab else 0
        x = start + span * min(reach, sweep)
        canvas.fill(FRect(start, y - pitch * 0.22, x - start, pitch * 0.44), SEATS[sitter.colour])
        if sweep < reach:
            continue
        if seat in banging:
            canvas.put(props.burst(canvas.scale, 30, GOLD), (x + 66, y))
        if lost:
            canvas.put(marks.badge(canvas.scale, "cross", size + 6, ROSE), (x + 46, y))
        else:
            canvas.put(turned(props.spoon(canvas.scale, 84), 90), (x + 48, y))
        label = _lane_label(canvas.words, finish, index, seat, grab, sitter.helped)
        canvas.text(label, (x + 104, y), size, ROSE if lost else CREAM, "left", area.right - x - 112)
    canvas.fill(FRect(start - 4, top, 4, pitch * len(lanes)), CREAM)


def _lane_label(words: Words, finish: Finish, index: int, seat: int, grab: Grab | None, helped: bool) -> str:
    if grab is None:
        return words("finish.lane_locked" if seat in finish.locked else "finish.lane_none")
    if index == 0:
        return words("finish.lane_first")
    time = words.seconds(grab.after, 3 if finish.margin is not None and finish.margin < 10 else 2)
    note = "lot" if grab.lot else "helped" if helped else None
    return words(f"finish.lane_{note}", time=time) if note else time
