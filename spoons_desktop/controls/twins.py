"""One pad that the system shows twice, as Windows can, counts as one."""

from spoons_desktop.controls.inputs import STICK, Stroke

_TOGETHER = 25  # milliseconds within which two presses mirror each other


class Twins:
    """Mutes a pad whose first press mirrors another's first, for as long as it goes on mirroring.

    Two people who happen to join in the same instant lose one press: the next that one of them
    makes alone proves that the pads are two.
    """

    def __init__(self) -> None:
        self._first: dict[int, tuple[int, Stroke]] = {}
        self._latest: dict[int, int] = {}
        self._original: dict[int, int] = {}  # by twin
        self._doubted: list[tuple[int, Stroke]] = []
        self._trusted: set[int] = set()

    def trust(self, pad: int) -> None:
        """A pad that holds a seat is never muted or delayed."""
        self._trusted.add(pad)
        self._original.pop(pad, None)

    def forget(self, pad: int) -> None:
        self._first.pop(pad, None)
        self._latest.pop(pad, None)
        self._trusted.discard(pad)
        self._original = {twin: other for twin, other in self._original.items() if pad not in (twin, other)}
        self._doubted = [(t, stroke) for t, stroke in self._doubted if stroke.pad != pad]

    def sift(self, now: int, strokes: list[Stroke], mapped: set[int]) -> list[Stroke]:
        passed = []
        for stroke in strokes:
            assert stroke.pad is not None
            self._meet(now, stroke.pad, stroke, mapped)
            if stroke.pad in self._original:
                self._doubted.append((now, stroke))
            else:
                self._latest[stroke.pad] = now
                passed.append(stroke)
        while self._doubted and now - self._doubted[0][0] > _TOGETHER:
            t, stroke = self._doubted.pop(0)
            assert stroke.pad is not None
            original = self._original.get(stroke.pad)
            if stroke.code != STICK and (original is None or t - self._latest[original] > _TOGETHER):
                self._original.pop(stroke.pad, None)
                self._latest[stroke.pad] = now
                passed.append(stroke)
        return passed

    def _meet(self, now: int, pad: int, stroke: Stroke, mapped: set[int]) -> None:
        if pad in self._first:
            return
        for other, (t, first) in self._first.items():
            alike = first.code == stroke.code or not {pad, other} <= mapped
            if alike and now - t <= _TOGETHER and pad not in self._trusted and other not in self._original:
                self._original[pad] = other
        self._first[pad] = now, stroke
