"""One pad that the system shows twice, as Windows and Steam can, counts as one."""

from collections.abc import Container
from dataclasses import dataclass

from spoons_desktop.controls.inputs import STICK, Stroke

_TOGETHER = 25  # milliseconds within which two presses mirror each other
_LAG = 80  # or this many, while the first is still held
_LEAD = 15  # how long a newcomer's first press waits, in case it is a copy that is ahead of its original
_MOST_ECHOES = 3


@dataclass(slots=True)
class _Copy:
    original: int
    echoes: int = 0  # presses that mirrored the original's, less those that did not


class Twins:
    """Mutes a pad that has only ever pressed when another did, whichever buttons the two report.

    Two people who happen to join in the same instant lose one press: the next that one of them
    makes alone proves that the pads are two.
    """

    def __init__(self) -> None:
        self._latest: dict[int, int] = {}
        self._copies: dict[int, _Copy] = {}
        self._doubted: list[tuple[int, Stroke, bool]] = []  # with its time, and whether it can prove anything
        self._proven: set[int] = set()

    def __contains__(self, pad: int) -> bool:
        """It is taken for a copy."""
        return pad in self._copies

    def trust(self, pad: int) -> None:
        """A pad that holds a seat is never muted or delayed."""
        self._proven.add(pad)
        self._copies.pop(pad, None)

    def forget(self, pad: int) -> None:
        self._latest.pop(pad, None)
        self._proven.discard(pad)
        self._copies = {twin: copy for twin, copy in self._copies.items() if pad not in (twin, copy.original)}
        self._doubted = [doubt for doubt in self._doubted if doubt[1].pad != pad]

    def sift(
        self, now: int, strokes: list[Stroke], mapped: set[int], holding: Container[int] = ()
    ) -> list[Stroke]:
        """`holding` are the pads that have something down."""
        passed = []
        for stroke in sorted(strokes, key=lambda s: (s.pad not in self._proven, s.pad not in mapped)):
            pad = stroke.pad
            assert pad is not None
            # A copy may report a stick, a trigger or a Home button that its original does not.
            telling = stroke.code != STICK and bool(stroke.button or stroke.nav or pad not in mapped)
            if pad not in self._proven and self._echoes(pad, now, holding, telling):
                continue
            if pad in self._copies or (
                pad not in self._proven and telling and self._proven & {*self._latest}
            ):
                self._doubted.append((now, stroke, telling))
            else:
                self._latest[pad] = now
                if telling:
                    self._proven.add(pad)
                passed.append(stroke)
        return self._settle(now) + passed if self._doubted else passed

    def _settle(self, now: int) -> list[Stroke]:
        passed, waiting = [], []
        for at, stroke, telling in self._doubted:
            pad = stroke.pad
            assert pad is not None
            if pad not in self._proven:
                if now - at <= (_TOGETHER if pad in self._copies else _LEAD):
                    waiting.append((at, stroke, telling))
                    continue
                if self._echoes(pad, at, (), telling) or not telling:
                    continue
                if copy := self._copies.get(pad):
                    copy.echoes -= 1
                    if copy.echoes > 0:
                        continue
                self.trust(pad)
            self._latest[pad] = at
            passed.append(stroke)
        self._doubted = waiting
        return passed

    def _echoes(self, pad: int, at: int, holding: Container[int], telling: bool) -> bool:
        """Whether a press at that time mirrors another pad's. If so, it is counted."""
        copy = self._copies.get(pad)
        for other in [copy.original] if copy else self._latest:
            close = abs(at - self._latest[other]) <= (_LAG if other in holding else _TOGETHER)
            if close and other != pad and other not in self._copies:
                copy = self._copies.setdefault(pad, _Copy(other))
                copy.echoes = min(_MOST_ECHOES, copy.echoes + telling)
                return True
        return False
