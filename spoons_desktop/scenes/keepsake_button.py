"""The button on a podium that saves the best moment and the podium's picture, and then opens their folder."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from pygame import FRect

from spoons_desktop.scenes.needs import Screen
from spoons_desktop.series.series import Series
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.keepsakes.stills import photograph, sign
from spoons_desktop.view.render.canvas import Canvas

# The picture shows the podium at this age, in milliseconds, when the crown has landed and nobody blinks.
POSED = 3300


class KeepsakeButton:
    def __init__(self, shell: Screen, series: Series, draw_podium: Callable[[Canvas], None]) -> None:
        self._shell, self._series, self._draw_podium = shell, series, draw_podium
        self._clip: Path | None = None
        self._picture: Path | None = None

    def item(self, rect: FRect) -> Item:
        keepsakes, words, wanted = self._shell.keepsakes, self._shell.words, (self._clip, self._picture)
        if all(path in keepsakes.saved for path in wanted):
            label, action = words("keepsake.open"), keepsakes.open_folder
        elif any(path and keepsakes.is_making(path) for path in wanted):
            label, action = words("keepsake.saving"), None
        else:
            label, action = words("keepsake.save"), self._save
        return Item("keepsake", rect, label, action or (lambda: None), "calm", 34)

    def _save(self) -> None:
        """Saves whichever of the two is missing, so that a second press mends a failure."""
        keepsakes = self._shell.keepsakes
        if self._picture not in keepsakes.saved:
            self._picture = keepsakes.save_picture(photograph(self._shell.canvas, self._draw_picture))
        if self._clip not in keepsakes.saved:
            self._clip = keepsakes.save_best_clip(self._series.history(), self._series.earlier_records())

    def _draw_picture(self, canvas: Canvas) -> None:
        self._draw_podium(canvas)
        sign(canvas, canvas.words.date_and_time(datetime.now()))
