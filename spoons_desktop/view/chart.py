"""Letters by round, a line for each player."""

from pygame import FRect, Surface

from spoons_desktop.play.players import Setup
from spoons_desktop.play.story import Story
from spoons_desktop.view.art import marks
from spoons_desktop.view.cache import cached
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ease import Point
from spoons_desktop.view.ink import SEATS
from spoons_desktop.view.pen import Pen


@cached
def _lines(scale: float, size: Point, lines: tuple[tuple[int, tuple[Point, ...]], ...]) -> Surface:
    pen = Pen(scale, size[0] + 12, size[1] + 80)
    for colour, points in lines:
        pen.stroke(SEATS[colour], points, 5)
    return pen.done()


def draw_letters_chart(canvas: Canvas, area: FRect, setup: Setup, story: Story) -> None:
    words, word, rounds = canvas.words, setup.terms.options.word, max(1, len(story.finishes))
    canvas.panel(area)
    canvas.text(words("results.chart"), (area.centerx, area.y + 36), 28, canvas.ink.soft)
    plot = FRect(area.x + 80, area.y + 110, area.width - 130, area.height - 210)
    for count in range(len(word) + 1):
        y = plot.bottom - plot.height * count / len(word)
        canvas.fill(FRect(plot.x, y - 1, plot.width, 2), canvas.ink.well)
        if count:
            canvas.text(word[count - 1], (plot.x - 38, y), 34)
    for number in range(0, rounds + 1, max(1, -(-rounds // 8))):
        if number:
            canvas.text(
                str(number), (plot.x + plot.width * number / rounds, plot.bottom + 58), 26, canvas.ink.soft
            )
    lines = []
    for seat, (player, figures) in enumerate(zip(setup.players, story.figures, strict=True)):
        lift = (seat - (len(setup.players) - 1) / 2) * 7  # so that equal scores do not hide each other
        counts = figures.letters[: (figures.out_in or rounds) + 1]
        points = [
            (plot.width * (i / rounds - 0.5), plot.height * (0.5 - n / len(word)) + lift)
            for i, n in enumerate(counts)
        ]
        lines.append((player.colour, tuple(points)))
    canvas.put(_lines(canvas.scale, plot.size, tuple(lines)), plot.center)
    for colour, line in lines:
        for i, (x, y) in enumerate(line):
            last = i == len(line) - 1
            if last or (i and y != line[i - 1][1]):
                canvas.put(
                    marks.emblem(canvas.scale, colour, 34 if last else 22),
                    (plot.centerx + x, plot.centery + y),
                )
