"""Draws the standings: each guest on a tower of its dishes, which are its score in the cup."""

import math
from collections.abc import Iterator

from pygame import Surface

from spoons_desktop.content import rooms
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.names import shown_name
from spoons_desktop.play.results.standings import Standings
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.modes.course import dessert_counts
from spoons_desktop.view.art import cast, dishes, poses, props, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.art.scenery import paint_scenery
from spoons_desktop.view.cup import curtain
from spoons_desktop.view.cup.courses import draw_courses
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.cache import cached_backdrop
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, SEATS, Palette
from spoons_desktop.view.render.sheets import blank_sheet

_SERVED, _SERVING, _MOVED, _MOVING = 900, 2000, 3200, 900  # the start and length of each, in ms
SETTLED = _MOVED + _MOVING
_EDGE, _FOOT, _CEILING, _ROW, _WIDEST = 900, 926, 236, 1840, 400
_DISH, _NESTED = 44 / 140, 0.84  # a dish's height over its width, and the most that shows in a stack
_LEAP, _SWAY = 110, 16
_NAMED = 200  # a narrower tower may have no room for a name, and the names then take two rows


class Towers:
    def __init__(self, story: Story) -> None:
        self._story, self._terms = story, story.setup.terms
        assert self._terms.cup is not None
        self._course, staying = self._terms.cup.course, story.standings().staying
        self._before = Standings(story.carried, staying, self._terms.teams)
        self._after = Standings(story.cup_scores, staying, self._terms.teams)
        if story.champion:  # Dessert's dishes are served behind the curtain.
            self._after = self._before
        self._from = self._ranked(self._before, staying)
        self._to = self._ranked(self._after, tuple(self._from))
        self._leaders = self._after.leaders()
        self._most_gained = max(self._after.points[seat] - self._before.points[seat] for seat in staying)
        self._widest_name = max(fonts.width(each.name, 26) for each in story.roster.players)

    def sounds(self, since: int, age: int) -> Iterator[tuple[str, int | None]]:
        """Yields the sounds due between two ages, as (effect, None) or (voice line, character)."""
        if self._story.champion:
            yield from ((sound, None) for sound in curtain.sounds(since, age))
            return
        if self._served(age) > self._served(since):
            yield "dish", None
        if since < _MOVED <= age and self._from != self._to:
            yield "swap", None
        if since < SETTLED <= age:
            yield "lead" if self._leaders - self._before.leaders() else "points", None
            for seat in sorted(self._leaders)[:2]:
                yield "cheer", self._story.roster.players[seat].colour

    def draw(self, canvas: Canvas, age: int) -> None:
        canvas.backdrop = _backdrop(canvas.size, canvas.palette, canvas.margin, self._terms.options.room)
        if not self._story.champion:
            self._draw_towers(canvas, max(age, SETTLED + 2000) if canvas.still else age)
            return
        if age < curtain.CLOSED:
            self._draw_towers(canvas, 0)
        curtain.draw(canvas, age, self._course)

    def _draw_towers(self, canvas: Canvas, age: int) -> None:
        pitch = min(_WIDEST, _ROW / len(self._to))
        moved, first = ease.smooth(ease.clamp((age - _MOVED) / _MOVING)), len(canvas.written or ())
        for seat in sorted(self._to, key=lambda seat: self._from.index(seat) - self._to.index(seat)):
            was, now = self._from.index(seat), self._to.index(seat)
            x = WIDTH / 2 + pitch * (was + (now - was) * moved - (len(self._to) - 1) / 2)
            self._draw_tower(canvas, seat, x, pitch, age, math.sin(math.pi * moved) * (was - now))
        if canvas.written and 0 < moved < 1:  # Towers overlap as they pass, so skip the legibility check.
            del canvas.written[first:]
        doubled = dessert_counts(self._terms) > 1
        draw_courses(canvas, self._course, self._course, doubled)
        if age >= SETTLED:
            drop = 60 * (1 - ease.overshoot(canvas.progress(age - SETTLED, 300)))
            canvas.text(self.headline(canvas.words), (WIDTH / 2, 156 + drop), 84, GOLD, outlined=True)
        else:
            line = "cup.double" if self._story.champion and doubled else "cup.served"
            canvas.text(canvas.words(line), (WIDTH / 2, 156), 56, outlined=True)

    @staticmethod
    def _ranked(standings: Standings, order: tuple[int, ...]) -> list[int]:
        teams = standings.teams
        return sorted(order, key=lambda seat: (-standings.points[seat], teams[seat] if teams else 0))

    def _served(self, age: int) -> int:
        return math.ceil(self._most_gained * ease.clamp((age - _SERVED) / _SERVING))

    def headline(self, words: Words) -> str:
        """Says who leads the cup."""
        teams, players = self._terms.teams, self._story.roster.players
        names = {words(f"team.{teams[s]}") if teams else shown_name(words, players[s]) for s in self._leaders}
        if len(names) != 1:
            return words("cup.level")
        earlier = self._before.leaders()
        how = "takes" if earlier else "leads"
        if earlier == self._leaders:
            how = "keeps"
        return words(f"cup.{how}.team" if teams else f"cup.{how}", name=names.pop())

    def _draw_tower(
        self, canvas: Canvas, seat: int, x: float, pitch: float, age: int, passing: float
    ) -> None:
        """`passing` is how many places it is gaining, at the height of its leap."""
        player = self._story.roster.players[seat]
        before, after = self._before.points[seat], self._after.points[seat]
        width, size = min(300, pitch * 0.94), round(min(280, pitch * 1.02))
        count, height = min(after, before + self._served(age)), round(width * _DISH)
        tallest = max(1, *(self._after.points[s] for s in self._to))
        step = min(height * _NESTED, (_FOOT - _CEILING - size * 1.2) / tallest)
        leading, foot = age >= SETTLED and seat in self._leaders, _FOOT - _LEAP * ease.clamp(passing)
        lean = _SWAY * (ease.shake(canvas.progress(age - SETTLED, 1400), 3) + max(-2, min(2, passing)))
        top = x + lean, foot - height * 0.8 - step * (count - 1) if count else foot
        face = poses.face_over(top, size)
        if leading:
            canvas.put(props.burst(canvas.scale, size * 0.85, GOLD), (face[0], face[1] - size * 0.08))
        cast.draw_character(canvas, player.colour, face, size, 0, self._mood(seat, age), (WIDTH / 2, 0))
        for dish in range(count):
            course = self._course if dish >= before else 1 + dish * (self._course - 1) // before
            across = x + lean * (dish / count) ** 2 + (dish * 7 % 5 - 2) * width / 90
            at = across, foot - height / 2 - step * dish
            canvas.put(svg.drawing(canvas.scale, f"dishes/{course}", height, SEATS[player.colour]), at)
        tall = round(min(120, pitch * 0.6))
        disc = around((x, 1002 - tall / 2), min(pitch - 8, tall * 2), tall)
        fill, edge, text = (GOLD, DARK, DARK) if leading else (DARK, SEATS[player.colour], CREAM)
        canvas.box(disc, fill, tall / 2, edge)
        dishes.draw_score(canvas, count, disc.center, round(tall * 0.7), text, disc.width - 26)
        y, room = 1040, pitch - 6
        if pitch < _NAMED and self._widest_name >= pitch - 24:
            place = (self._from if age < _MOVED + _MOVING / 2 else self._to).index(seat)
            y, room = 1020 + 39 * (place % 2), min(2 * pitch - 6, 2 * (x - 4), 2 * (WIDTH - 4 - x))
        name = shown_name(canvas.words, player)
        signs.name_plate(canvas, name, player.colour, (x, y), 34 if pitch > 220 else 26, room)
        if self._terms.teams:
            canvas.put(svg.drawing(canvas.scale, f"teams/{self._terms.teams[seat]}", 44), disc.topright)
        if _SERVED <= age < _MOVED:
            canvas.text(
                f"+{after - before}", (top[0], max(_CEILING, face[1] - size * 0.74)), 48, GOLD, outlined=True
            )

    def _mood(self, seat: int, age: int) -> Mood:
        was, now = self._from.index(seat), self._to.index(seat)
        if age < _MOVED:
            return Mood.CALM
        if age >= SETTLED and seat in self._leaders:
            return Mood.JOY
        if seat in self._before.leaders() - self._leaders:
            return Mood.SHOCK
        if now < was:
            return Mood.KEEN if age < SETTLED else Mood.SMUG
        return Mood.CALM


@cached_backdrop
def _backdrop(size: tuple[int, int], palette: Palette, margin: float, room: str) -> Surface:
    canvas, sheet = Canvas(size, Words(), palette, margin=margin), blank_sheet(size)
    edge = round(canvas.to_pixel((0, _EDGE))[1])
    if palette.high_contrast:
        sheet.fill(palette.cloth)
    else:
        paint_scenery(sheet, rooms.shown(room), edge, canvas.scale)
    sheet.fill(palette.outline(DARK), (0, edge, size[0], max(1, round(6 * canvas.scale))))
    return sheet
