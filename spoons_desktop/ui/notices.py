"""Short messages that show over any screen, one at a time."""

from collections import deque

from pygame import FRect

from spoons_desktop.problem import Problem
from spoons_desktop.view import fonts
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import CREAM, DARK, GOLD

_SIZE = 30


def _is_brief(problem: Problem) -> bool:
    return problem.key.startswith(("brief.", "guest."))


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[Problem] = deque(maxlen=12)
        self._until: int | None = None

    def tell(self, problem: Problem) -> None:
        if all(problem.args != other.args for other in self.waiting):
            self.waiting.append(problem)

    def answer(self, problem: Problem) -> None:
        """The answer to a press goes ahead of the queue, and replaces the last such answer."""
        if self.waiting and _is_brief(self.waiting[0]):
            self.waiting.popleft()
        self.waiting.appendleft(problem)
        self._until = None

    def draw(self, canvas: Canvas, now: int, racing: bool, spot: FRect | None = None) -> None:
        """Nothing covers a card in play: a notice waits for the end of the round, or keeps to `spot`."""
        if self._until is not None and now >= self._until:
            self.waiting.popleft()
            self._until = None
        if not self.waiting:
            return
        brief = _is_brief(self.waiting[0])
        if racing and not brief:
            self._until = None
            return
        text = canvas.words.explain(self.waiting[0])[:300]
        if self._until is None:
            self._until = now + (900 if self.waiting[0].key.startswith("brief.") else 2500) + 35 * len(text)
        lines = fonts.wrap(text, _SIZE, spot.width - 64 if spot else 1400)
        sheet = around((960, 0), max(fonts.width(line, _SIZE) for line in lines) + 64, len(lines) * 38 + 22)
        sheet.top = canvas.bounds.top + 6
        if spot:
            sheet.center = spot.center
        canvas.cover(sheet)
        canvas.box(sheet, CREAM, 20, GOLD)
        canvas.paragraph(text, sheet.inflate(-60, -12), _SIZE, DARK)
