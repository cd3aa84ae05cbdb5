"""Letters or points by round, a line for each player."""

from pygame import FRect, Surface

from spoons_desktop.play.players import Setup
from spoons_desktop.play.story import Story
from spoons_desktop.view.art import marks
from spoons_desktop.view.cache import cached
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ease import Point
from spoons_desktop.view.ink import SEATS
from spoons_desktop.view.pen import Pen

_MOST_LEVELS = 8
_SPREAD = 56  # of all the lines that have one score


@cached
def _lines(scale: float, size: Point, lines: tuple[tuple[int, tuple[Point, ...]], ...]) -> Surface:
    pen = Pen(scale, size[0] + 12, size[1] + 80)
    for colour, points in lines:
        pen.stroke(SEATS[colour], points, 5)
    return pen.done()


def draw_letters_chart(canvas: Canvas, area: FRect, setup: Setup, story: Story) -> None:
    levels = dict(enumerate(["", *setup.terms.options.word]))
    _draw(canvas, area, setup, story, "results.chart", levels, [f.letters for f in story.figures])


def draw_points_chart(canvas: Canvas, area: FRect, setup: Setup, story: Story) -> None:
    most = max(1, *(figures.points[-1] for figures in story.figures))
    step = -(-most // _MOST_LEVELS)
    levels = {count: str(count) for count in range(0, most + step, step)}
    _draw(canvas, area, setup, story, "results.chart_points", levels, [f.points for f in story.figures])


def _draw(
    canvas: Canvas,
    area: FRect,
    setup: Setup,
    story: Story,
    title: str,
    levels: dict[int, str],
    scores: list[list[int]],
) -> None:
    """`levels` are the ruled lines and their labels. `scores` are by seat, then by round."""
    rounds, top, seats = max(1, len(story.finishes)), max(levels), len(setup.players)
    canvas.panel(area)
    canvas.text(canvas.words(title), (area.centerx, area.y + 36), 28, canvas.ink.soft, room=area.width - 30)
    plot = FRect(area.x + 80, area.y + 110, area.width - 130, area.height - 210)
    for count, label in levels.items():
        y = plot.bottom - plot.height * count / top
        canvas.fill(FRect(plot.x, y - 1, plot.width, 2), canvas.ink.well)
        if label:
            canvas.text(label, (plot.x - 38, y), 34, room=60)
    step = -(-rounds // int(plot.width / 60))
    for number in range(step, rounds + 1, step):
        canvas.text(
            str(number), (plot.x + plot.width * number / rounds, plot.bottom + 58), 26, canvas.ink.soft
        )
    lines = []
    for seat, (player, figures) in enumerate(zip(setup.players, story.figures, strict=True)):
        lift = (seat - (seats - 1) / 2) * min(
            7, _SPREAD / seats
        )  # so that equal scores do not hide each other
        points = [
            (plot.width * (i / rounds - 0.5), plot.height * (0.5 - scores[seat][i] / top) + lift)
            for i in range(figures.first_round - 1, (figures.out_in or len(story.finishes)) + 1)
        ]
        lines.append((player.colour, tuple(points)))
    marks_steps = setup.terms.options.mode == "classic"  # points change nearly every round
    canvas.put(_lines(canvas.scale, plot.size, tuple(lines)), plot.center)
    for colour, line in lines:
        for i, (x, y) in enumerate(line):
            last = i == len(line) - 1
            if last or (marks_steps and i and y != line[i - 1][1]):
                canvas.put(
                    marks.emblem(canvas.scale, colour, 34 if last else 22),
                    (plot.centerx + x, plot.centery + y),
                )
