"""A fumble cost the round. The loser skids about, juggling butter."""

import math

from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.match import Match
from spoons_desktop.view.art import poses
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import spotlight
from spoons_desktop.view.board.stagings.staging import Actor, Spot, Staging
from spoons_desktop.view.render import ease, svg

_SKID, _PATS, _THROW = 70, 4, 1300  # how far they slide, how many pats, and milliseconds for each lap


class Fumble(Staging):
    name = "fumble"
    teases = True
    star, loser = Spot(380, 0.7), Spot(1260, 0.9)
    loser_moods = Mood.SHOCK, Mood.DIZZY

    @staticmethod
    def fits(match: Match, story: Story) -> bool:
        """A fumble costs the round at a strict table, or if its lock keeps the loser from a spoon."""
        finish = story.current
        if finish.loser is None or len(finish.losers) > 1 or finish.loser not in finish.fumblers:
            return False
        free_at = match.round.scramble.fumbled_until[finish.loser]
        tried = finish.loser in finish.locked and free_at > finish.began
        return finish.fumbled or tried or free_at > finish.decided

    def draw_lights(self) -> None:
        spotlight.draw_beam(self.canvas, self.set, self.loser.x)

    def draw_loser(self, loser: Actor) -> Actor:
        canvas = self.canvas
        skid = _SKID * self.swing(1500) - 420 * (1 - ease.out(self.during(0, 520)))
        loser = loser.moved(skid, 0)
        (x, y), unit = loser.face, loser.unit
        canvas.put(svg.drawing(canvas.scale, "stagings/puddle", 64), (self.loser.x, self.set.edge - 6))
        for side in (-1, 1):
            palm = x + side * 165 * unit, y + (70 + side * 34 * self.swing(_THROW // _PATS)) * unit
            poses.reach(canvas, loser.colour, loser.face, loser.size, palm)
        head = self.draw_target(loser)
        for pat in range(_PATS):
            flown = (self.age / _THROW + pat / _PATS) % 1
            side = 1 if pat % 2 else -1
            across = side * (175 + 45 * math.sin(flown * math.tau)) * unit
            at = x + across, y + (30 - 640 * flown * (1 - flown)) * unit
            canvas.put(svg.drawing(canvas.scale, "stagings/butter", 76, None, 45 * int(flown * 8)), at)
        return head
