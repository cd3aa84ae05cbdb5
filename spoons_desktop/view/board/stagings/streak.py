"""The same player has lost three rounds running, or more, and is proud to get the wooden spoon."""

from itertools import takewhile

from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.match import Match
from spoons_desktop.view.art import arms
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import spotlight
from spoons_desktop.view.board.stagings.staging import Actor, Spot, Staging
from spoons_desktop.view.render import ease, svg
from spoons_desktop.view.render.palette import DARK, GOLD

_SHORTEST, _MOST_ROSETTES = 3, 5


def losses_running(story: Story) -> int:
    """Returns how many rounds in a row the latest loser has lost, in this match."""
    seat = story.current.loser
    return len(list(takewhile(lambda finish: seat in finish.losers, reversed(story.finishes))))


class Streak(Staging):
    name = "streak"
    teases = True
    star, loser = Spot(330, 0.66), Spot(1180, 0.93)
    star_mood = Mood.JOY
    loser_moods = Mood.SAD, Mood.JOY

    @staticmethod
    def fits(match: Match, story: Story) -> bool:
        finish = story.current
        return len(finish.losers) == 1 and not finish.no_show and losses_running(story) >= _SHORTEST

    def line_values(self) -> dict[str, object]:
        return {"count": losses_running(self.story)}

    def draw_lights(self) -> None:
        spotlight.draw_rays(self.canvas, self.set, self.loser.x)

    def draw_loser(self, loser: Actor) -> Actor:
        canvas, (x, y) = self.canvas, loser.face
        self._draw_rosettes()
        lowered = ease.out(self.during(300, 600))
        palm = x + 250, y + 110 + 16 * self.swing(560)
        spoon = svg.drawing(canvas.scale, "stagings/wooden-spoon", 430, None, 12)
        canvas.put(spoon, (palm[0] + 22, palm[1] - 110 - 900 * (1 - lowered)))
        shoulder = x + 46 * loser.unit, y + 116 * loser.unit
        arms.draw_arm(canvas, loser.colour, shoulder, palm, -0.25, lowered == 1, 22 * loser.unit)
        return self.draw_target(loser, 8 * self.swing(560) if self.landed else 0)

    def _draw_rosettes(self) -> None:
        """Pins up one numbered rosette for each of the latest losses."""
        canvas, losses = self.canvas, losses_running(self.story)
        numbers = range(1, losses + 1)[-_MOST_ROSETTES:]
        for index, number in enumerate(numbers):
            if popped := self.during(60 + 170 * index, 260):
                x = self.loser.x + 540 + 110 * (index % 2)
                y = 200 + 240 * index / (len(numbers) - 1) - self.set.footer * 0.1 * index
                at = x, y + 60 * (1 - ease.overshoot(popped)) + 6 * self.swing(900, index / 3)
                canvas.put(svg.drawing(canvas.scale, "props/rosette", 130, GOLD), at)
                canvas.text(str(number), at, 50, DARK)
