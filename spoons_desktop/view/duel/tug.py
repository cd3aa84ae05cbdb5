"""Draws the tug, which takes the whole screen: the wait, the signal, and the loser's tumble."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from spoons_desktop.play.players import BOTS
from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules.cards import Card, grouped
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.duel_state import SeenTug
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.visible import ROOM, seen_by
from spoons_desktop.view.art import props, signs
from spoons_desktop.view.board import prompts
from spoons_desktop.view.board.beats import SLAP
from spoons_desktop.view.board.hands import face_of
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.pull_times import pull_time
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.duel import arena, wrestlers
from spoons_desktop.view.duel.wrestlers import Wrestler
from spoons_desktop.view.render import ease, svg
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, ROSE
from spoons_desktop.view.render.pen import turned

_SIGN = WIDTH / 2, 285
_ENTERS = 200  # milliseconds
_COLUMN, _NAME_Y, _KEY_Y, _KEY = 660, arena.EDGE + 52, arena.EDGE + 178, 136
_CARD = 120


@dataclass(frozen=True, slots=True)
class Scene:
    canvas: Canvas
    layout: Layout
    match: Match
    finish: Finish
    sitters: Sequence[Sitter]

    def draw(self, tug: SeenTug, now: int, since_won: int) -> None:
        canvas, room = self.canvas, self.match.terms.options.room
        left, right = sorted((tug.reacher, tug.catcher), key=lambda seat: self.layout.seats[seat].face)
        pair = Wrestler(self.sitters[left].colour, -1), Wrestler(self.sitters[right].colour, 1)
        arena.take_the_arena(canvas, room, (pair[0].colour, pair[1].colour))
        age, by_seat = now - tug.caught_at, dict(zip((left, right), pair, strict=True))
        if tug.winner is None:
            away = 420 * (1 - ease.out(canvas.progress(age - SLAP, _ENTERS)))
            wrestlers.draw_straining(canvas, pair, age, away)
        for seat, who in by_seat.items() if tug.winner is not None else ():
            (wrestlers.draw_winner if seat == tug.winner else wrestlers.draw_loser)(canvas, who, since_won)
        arena.draw_table(canvas, room)
        for seat, who in by_seat.items():
            self._draw_place(tug, seat, who.side)
        if tug.winner is not None:
            self._draw_result(tug, by_seat[tug.winner].side, since_won)
        elif tug.signal_at is None:
            self._draw_wait(age)
        else:
            self._draw_signal()

    def warm_cache(self, with_endings: bool) -> Iterator[object]:
        """Rehearses the tug before it is needed: first its signal, which must never be late."""
        one, other = self.match.round.line.places
        duel = seen_by(self.match, ROOM).duel
        tug = duel.tug if duel and duel.tug else SeenTug(one, other, 0, None, {}, {}, None, "")
        waiting = tug._replace(caught_at=0, signal_at=None, winner=None)
        poses = [
            (waiting._replace(signal_at=0), SLAP, 0),
            *((waiting, age, 0) for age in range(400, 4000, 500)),
        ]
        for seat in (one, other) if with_endings else ():
            poses += [
                (waiting._replace(winner=seat), 0, age) for age in (0, wrestlers.FALL - 1, wrestlers.FALL)
            ]
        for pose in poses:
            yield from self.canvas.rehearse(partial(self.draw, *pose))

    def _draw_wait(self, age: int) -> None:
        """Draws a stop sign, which beats ever faster and gives no hint of when the signal will come."""
        canvas, (x, y) = self.canvas, _SIGN
        beat = 0 if canvas.still else int(heartbeats(age // wrestlers.POSE * wrestlers.POSE) * 2) % 2
        canvas.put(svg.drawing(canvas.scale, "duel/halt", 236 - 16 * beat), (x, y - 60))
        canvas.text(canvas.words("duel.wait"), (x, y + 140), 104, room=560, outlined=True)

    def _draw_signal(self) -> None:
        canvas = self.canvas
        canvas.put(svg.drawing(canvas.scale, "duel/go", 560), _SIGN)
        canvas.text(canvas.words("duel.pull"), _SIGN, 250, CREAM, room=600, outlined=True)

    def _draw_result(self, tug: SeenTug, side: int, age: int) -> None:
        """Writes who has won, above their head."""
        canvas = self.canvas
        assert tug.winner is not None
        if (share := canvas.progress(age - wrestlers.FALL * 0.6, 220)) > 0:
            x, y = WIDTH / 2 + side * WIDTH / 4, 70 - 20 * (1 - ease.overshoot(share))
            won = canvas.words("duel.won", name=self.sitters[tug.winner].name)
            canvas.text(won, (x, y), 96, GOLD, room=900, outlined=True)

    def _draw_place(self, tug: SeenTug, seat: int, side: int) -> None:
        """Draws the player's name, with their Grab key or else the time of their pull."""
        canvas, sitter, duel = self.canvas, self.sitters[seat], self.finish.duel
        x = WIDTH / 2 + side * _COLUMN
        if seat == tug.reacher and duel and duel.catch:
            self._draw_four(duel.catch.four, WIDTH / 2 + side * 320)
        if tug.winner is not None:
            text, note = pull_time(canvas.words, self.finish, seat)
            if text:
                card = around(
                    (x, _KEY_Y - 14 * (not note) - self.layout.footer / 4), 310, 130 if note else 104
                )
                canvas.box(card, DARK, 26, GOLD if seat == tug.winner else ROSE, 4)
                canvas.text(text, (x, card.top + 52), 72, GOLD if seat == tug.winner else ROSE, room=286)
                canvas.text(note, (x, card.bottom - 26), 28, room=286)
        elif (
            sitter.caption is None
            and (glyph := prompts.glyph_of(sitter, Button.GRAB))
            and sitter.control not in BOTS
        ):
            lit = tug.signal_at is not None
            if lit:
                canvas.put(props.burst(canvas.scale, 104, MINT), (x, _KEY_Y))
            signs.keycap(canvas, glyph, (x, _KEY_Y), _KEY if lit else 104, GOLD if lit else signs.UNLIT)
        signs.name_plate(canvas, sitter.name, sitter.colour, (x, _NAME_Y), 46, 340)

    def _draw_four(self, four: tuple[Card, ...], x: float) -> None:
        for index, slot in enumerate(grouped(four, self.match.round.plan.by_suit)):
            fan = index - (len(four) - 1) / 2
            card = turned(face_of(self.canvas, self.match, four[slot], _CARD), fan * 6)
            self.canvas.put(card, (x + fan * _CARD * 0.62, arena.EDGE + 130 + 4 * fan * fan))


def heartbeats(age: int) -> float:
    """Returns how many times the pulse has beaten since the catch. It quickens to under three a second."""
    return 2.9 * age / 1000 - 1.7 * (1 - math.exp(-age / 1400))
