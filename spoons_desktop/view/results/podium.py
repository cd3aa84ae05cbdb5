"""The podium: everyone on a block, reacting, over their name and their award."""

import math
from collections.abc import Container
from functools import partial

from pygame import FRect

from spoons_desktop.play.awards import awards
from spoons_desktop.play.names import shown_name
from spoons_desktop.play.story import Story
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.view.art import hall, marks, poses, props
from spoons_desktop.view.art.cast import HEAD, Mood, draw_character
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, WIDTH, Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import CREAM, DARK, GOLD, MINT, RED, SEATS, STEEL, WOOD, mix
from spoons_desktop.view.results.podium_layout import FLOOR, Stand, stands_by_place

_MEDALS = (GOLD, STEEL, mix(WOOD, CREAM, 0.3))
_OUTLINE, _CORNER, _PAD = 5, 18, 8
_ROOMY = 240  # a block this tall has large lettering
_BAND, _NAME, _TITLE, _WHY, _ROSETTE = (50, 76), (34, 52), (26, 38), (26, 30), (58, 84)  # cramped, roomy
_LEADING, _CONDENSED, _UNBROKEN = 1.14, 1.16, "\N{NO-BREAK SPACE}"
_SHADE, _WIDE, _STAR = 0.16, 340, 56
_CROWN, _CROWN_AT, _CROWN_TILT, _CROWN_FALLS = 104, (-34, -98), -16, 300  # in a character's own units
_POPS_APART, _POPS, _CROWNED_AT, _CROWNING = 70, 380, 700, 500
_CHEER, _WAVE, _WAVE_LASTS = 14_400, 14, 1200  # after the cheer, the winners' arms keep still
_MOOD_LASTS = 2600
_TICK = 0.3  # of a character's size
_POINTS = 0.56  # of a rosette's height
_FRAME, _IDLE_FRAME = 50, 100
_RUNNER_UP = (Mood.JOY, Mood.CALM, Mood.SMUG, Mood.CALM)
_LAST = (Mood.DIZZY, Mood.CALM, Mood.JOY, Mood.CALM)
_OTHERS = (Mood.CALM, Mood.JOY, Mood.CALM)


class Podium:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._setup = story.setup
        self._awards = awards(story, every_kind=True)
        self.stands = stands_by_place(story.places())
        faces = [poses.face_over(s.block.midtop, s.size) for s in self.stands if s.place == 1]
        self._spotlight = sum(x for x, _ in faces) / len(faces), faces[0][1]

    def draw(self, canvas: Canvas, age: int) -> None:
        hall.dress(canvas, FLOOR, self._spotlight, bunting=True)
        age = 0 if canvas.still else age - age % (_FRAME if age < _CHEER else _IDLE_FRAME)
        for floor in sorted({round(stand.block.bottom) for stand in self.stands}):
            row = [stand for stand in self.stands if round(stand.block.bottom) == floor]
            canvas.group((self, "cast", floor, age), partial(self._draw_cast, canvas, row, age))
            canvas.group((self, "blocks", floor), partial(self._draw_blocks, canvas, row))

    def draw_ticks(self, canvas: Canvas, seats: Container[int]) -> None:
        """For those who are ready for another match."""
        for stand in self.stands:
            if stand.seat in seats:
                x, y = poses.face_over(stand.block.midtop, stand.size)
                size = max(_STAR, stand.size * _TICK)
                canvas.put(marks.badge(canvas.scale, "tick", size, MINT), (x + stand.size * 0.36, y))

    def _draw_cast(self, canvas: Canvas, row: list[Stand], age: int) -> None:
        last = max(stand.place for stand in self.stands)
        for stand in sorted(row, key=lambda stand: -stand.place):
            colour, size = self._setup.players[stand.seat].colour, stand.size
            risen = ease.overshoot(canvas.progress(age, _POPS + _POPS_APART * (last - stand.place)))
            x, y = poses.face_over((stand.block.centerx, stand.block.top + 2 * _OUTLINE), size)
            face = x, y + size / 2 * max(0, 1 - risen)
            if stand.seat in self._story.winners:
                self._draw_winner(canvas, stand, face, age)
                continue
            moods = _LAST if stand.place == last else _RUNNER_UP if stand.place <= len(_MEDALS) else _OTHERS
            mood = moods[(age + stand.seat * _MOOD_LASTS // len(self.stands)) // _MOOD_LASTS % len(moods)]
            draw_character(canvas, colour, face, size, age, mood, self._spotlight)

    def _draw_winner(self, canvas: Canvas, stand: Stand, face: Point, age: int) -> None:
        colour, size, unit = self._setup.players[stand.seat].colour, stand.size, stand.size / HEAD
        wave = _WAVE * math.sin(min(age, _CHEER) * math.tau / _WAVE_LASTS)
        if len(self._story.winners) == 1:
            poses.hold_up(canvas, colour, face, size, -1, spoon=False, lift=_WAVE - wave)
        side = -1 if stand.block.right + size / 4 > WIDTH else 1
        poses.hold_up(canvas, colour, face, size, side, lift=_WAVE + wave)
        draw_character(canvas, colour, face, size, age, Mood.JOY)
        if canvas.still or age >= _CROWNED_AT:
            fall = 0 if canvas.still else 1 - ease.out(canvas.progress(age - _CROWNED_AT, _CROWNING))
            at = face[0] + _CROWN_AT[0] * unit, face[1] + (_CROWN_AT[1] - _CROWN_FALLS * fall) * unit
            canvas.put(props.crown(canvas.scale, _CROWN * unit, _CROWN_TILT), at)

    def _draw_blocks(self, canvas: Canvas, row: list[Stand]) -> None:
        if (floor := row[0].block.bottom) < FLOOR - 1:
            left, right = row[0].block.left - 2 * _PAD, row[-1].block.right + 2 * _PAD
            canvas.box(FRect(left, floor - _OUTLINE, right - left, 24), WOOD, _PAD, DARK, _OUTLINE)
        for stand in row:
            self._draw_block(canvas, stand)

    def _draw_block(self, canvas: Canvas, stand: Stand) -> None:
        player, block = self._setup.players[stand.seat], stand.block
        roomy, colour = block.height >= _ROOMY, SEATS[player.colour]
        canvas.box(block, mix(colour, DARK, _SHADE), _CORNER, DARK, _OUTLINE)
        band = FRect(block.x, block.y, block.width, _BAND[roomy])
        canvas.box(band, mix(colour, CREAM, _SHADE), _CORNER, DARK, _OUTLINE)
        canvas.text(
            shown_name(canvas.words, player), band.center, _NAME[roomy], DARK, room=band.width - 4 * _PAD
        )
        room = FRect(block.x, band.bottom, block.width, block.height - band.height).inflate(-2 * _PAD, -_PAD)
        self._draw_award(canvas, stand, room, roomy)
        self._draw_badges(canvas, stand, _ROSETTE[block.width >= _WIDE])

    def _draw_badges(self, canvas: Canvas, stand: Stand, size: float) -> None:
        """On the block's top: the place or the team at the left, and Party's points at the right."""
        terms, block, y = self._setup.terms, stand.block, stand.block.top - size * 0.3
        at = block.left + size / 2, y
        if terms.teams:
            canvas.put(svg.drawing(canvas.scale, f"teams/{terms.teams[stand.seat]}", size), at)
        else:
            medal = _MEDALS[stand.place - 1] if stand.place <= len(_MEDALS) else canvas.ink.soft
            canvas.put(svg.drawing(canvas.scale, "props/rosette", size, medal), at)
            canvas.text(str(stand.place), at, round(size * 0.52), DARK)
        if self._story.scoring is Scoring.POINTS:
            points = canvas.words("table.points", points=self._story.score(stand.seat))
            letters = max(SMALLEST_TEXT, round(size * _POINTS))
            pill = around((0, y), fonts.width(points, letters) + letters * 0.6, letters * 1.35)
            pill.right = block.right
            canvas.box(pill, DARK, pill.height / 2, GOLD, 3)
            canvas.text(points, pill.center, letters, GOLD)

    def _draw_award(self, canvas: Canvas, stand: Stand, area: FRect, roomy: bool) -> None:
        words, award = canvas.words, self._awards[stand.seat]
        value = words.margin(award.value).replace(" ", _UNBROKEN) if award.timed else award.value
        title, why = words(f"award.{award.kind}"), words(f"award.{award.kind}.why", value=value)
        why = why.replace(": ", f":{_UNBROKEN}")
        for large, slack in ((roomy and area.width >= _ROOMY, 1), (False, 1), (False, _CONDENSED)):
            lines = [
                (line, size)
                for text, size in ((title, _TITLE[large]), (why, _WHY[large]))
                for line in fonts.wrap(text, size, (area.width - _PAD) * slack)
            ]
            titles = len(fonts.wrap(title, _TITLE[large], (area.width - _PAD) * slack))
            height = _LEADING * sum(size for _, size in lines)
            if height + _PAD <= area.height:
                break
        spare = min(area.height - height, 4 * _PAD)
        plaque = FRect(
            area.x, area.y + min(_PAD, (area.height - height - spare) / 2), area.width, height + spare
        )
        plaque = plaque if roomy else area.move(0, -_OUTLINE / 2)
        canvas.box(plaque, CREAM, _CORNER - _OUTLINE)
        y = plaque.centery - height / 2
        for index, (line, size) in enumerate(lines):
            colour = RED if index < titles else DARK
            canvas.text(line, (area.centerx, y + size * _LEADING / 2), size, colour, room=area.width - _PAD)
            y += size * _LEADING
        stars = len(_MEDALS) + 1 - stand.place
        if area.bottom - plaque.bottom > _STAR:
            star = svg.drawing(canvas.scale, "props/star", _STAR * 0.8, GOLD)
            for index in range(stars):
                across = index - (stars - 1) / 2
                canvas.put(star, (area.centerx + across * _STAR, (plaque.bottom + area.bottom) / 2))
