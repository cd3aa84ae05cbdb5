"""The small boards beside the podium: the evening's wins, the teams' averages and the queue."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Surface

from spoons_desktop.i18n.words import Words
from spoons_desktop.view.art import cast, marks
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render import fonts, svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas
from spoons_desktop.view.render.palette import CREAM, GOLD, ROSE

_LEFT, _RIGHT, _TOP, _WIDTH, _PAD = 24, 1476, 20, 420, 10
_HEADING, _ROW, _PICTURE, _FIGURE, _APART, _BESIDE = 44, 44, 36, 30, 8, 7
_WINS_ACROSS, _QUEUE_NAMED, _HEAD = 5, 2, 50


def draw_tally(canvas: Canvas, wins: Sequence[tuple[int, str, int]], of_cups: bool = False) -> None:
    """`wins` has each guest's character, hat and count. If any share a character, hats are shown."""
    shared = len({colour for colour, _, _ in wins}) < len(wins)

    def picture(colour: int, hat: str) -> Surface:
        if shared:
            return cast.head(canvas.scale, colour, _HEAD, Mood.CALM, hat=hat)
        return marks.emblem(canvas.scale, colour, _PICTURE)

    leaders = sorted((entry for entry in wins if entry[2]), key=lambda entry: -entry[2])
    entries = [(picture(colour, hat), str(count)) for colour, hat, count in leaders]
    if entries:
        left, heading = (_RIGHT, "cup.tally") if of_cups else (_LEFT, "results.tally")
        _draw_figures(canvas, left, canvas.words(heading), entries, _WINS_ACROSS)


def draw_teams_and_queue(
    canvas: Canvas, means: Mapping[int, float], queue: Sequence[str], leavers: Sequence[str], in_dishes: bool
) -> None:
    """`queue` names those who wait for a seat, and `leavers` those who will give theirs up."""
    words, top = canvas.words, float(_TOP)
    entries = [
        (
            svg.drawing(canvas.scale, f"teams/{team}", _PICTURE),
            words.number(mean, 0 if in_dishes else 1),
        )
        for team, mean in sorted(means.items(), key=lambda entry: -entry[1])
    ]
    if entries:
        heading = words("cup.team_dishes" if in_dishes else "results.team")
        top = _draw_figures(canvas, _RIGHT, heading, entries, len(entries)).bottom + _APART
    if queue:
        lines = [a_few(words, queue, _QUEUE_NAMED)]
        if leavers:
            lines += [words("results.gives_way", count=len(leavers)), a_few(words, leavers, _QUEUE_NAMED)]
        board = _draw_board(canvas, _RIGHT, top, words("results.queue", count=len(queue)), len(lines))
        for row, line in enumerate(lines):
            at = board.centerx, board.top + _HEADING + _ROW * (row + 0.5)
            canvas.text(line, at, SMALLEST_TEXT, ROSE if row else CREAM, room=_WIDTH - 2 * _PAD)


def a_few(words: Words, names: Sequence[str], most: int) -> str:
    return words.listed(names if len(names) <= most else [*names[:most], "…"])


def _draw_board(
    canvas: Canvas, left: float, top: float, heading: str, rows: int, width: float = _WIDTH
) -> FRect:
    board = FRect(left if left == _LEFT else left + _WIDTH - width, top, width, _HEADING + rows * _ROW + _PAD)
    canvas.panel(board, radius=20)
    canvas.text(heading, (board.centerx, top + _HEADING / 2 + 3), SMALLEST_TEXT, GOLD, room=_WIDTH - 2 * _PAD)
    return board


def _draw_figures(
    canvas: Canvas, left: float, heading: str, entries: Sequence[tuple[Surface, str]], across: int
) -> FRect:
    widest = max(fonts.width(figure, _FIGURE) for _, figure in entries)
    pitch = min(_PICTURE + _BESIDE + widest + 3 * _APART, (_WIDTH - 2 * _PAD) / min(across, len(entries)))
    contents = max(pitch * min(across, len(entries)), fonts.width(heading, SMALLEST_TEXT) + 2 * _PAD)
    board = _draw_board(canvas, left, _TOP, heading, -(-len(entries) // across), contents + 2 * _PAD)
    for index, (picture, figure) in enumerate(entries):
        row, column = divmod(index, across)
        x = board.centerx + pitch * (column - (min(across, len(entries) - row * across) - 1) / 2)
        y = board.top + _HEADING + (row + 0.5) * _ROW
        wide = min(fonts.width(figure, _FIGURE), pitch - _PICTURE - _BESIDE - _APART)
        canvas.put(picture, (x - (wide + _BESIDE) / 2, y))
        canvas.text(figure, (x + (_PICTURE + _BESIDE) / 2, y), _FIGURE, CREAM, room=wide)
    return board
