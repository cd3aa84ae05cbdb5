"""Models of screens that make frames wait for their refresh, as macOS does."""

import math
import time
from collections import deque


class WaitingScreen:
    """`queue` frames may wait; one leaves at each refresh, and one more blocks."""

    def __init__(self, hertz, queue=2, clock=time.perf_counter, sleep=time.sleep):
        self._refresh, self._queue, self._clock, self._sleep = 1 / hertz, queue, clock, sleep
        self._leaving = deque()  # the refresh at which each queued frame does
        self.blocked = 0.0
        self.presents = []

    def present(self):
        now = self._clock()
        coming = math.floor(now / self._refresh + 1e-6) + 1
        while self._leaving and self._leaving[0] < coming:
            self._leaving.popleft()
        self._leaving.append(max(coming, self._leaving[-1] + 1 if self._leaving else 0))
        if len(self._leaving) > self._queue:
            wait = self._leaving.popleft() * self._refresh - now
            self.blocked += wait
            self._sleep(wait)
        self.presents.append(self._clock())

    def fit(self, window, reported):
        """Puts the game's window on this screen, which says that its rate is `reported`."""
        present = window.present
        window.__class__ = type("Window", (type(window),), {"refresh_rate": reported})
        window.present, window.copies = lambda: (present(), self.present()), False
