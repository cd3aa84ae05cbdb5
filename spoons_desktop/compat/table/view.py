"""The whole table, put together from its parts."""

import math
from collections.abc import Iterable, Iterator, Sequence

from pygame import Surface

from spoons_desktop.compat.table import calls, seats
from spoons_desktop.compat.table.backdrop import backdrop
from spoons_desktop.compat.table.finish import draw_finish
from spoons_desktop.compat.table.hands import DEALING, Hands
from spoons_desktop.compat.table.layout import Layout, SeatBox, table_layout
from spoons_desktop.compat.table.seats import Sitter
from spoons_desktop.compat.table.slow_motion import slow_motion_pictures
from spoons_desktop.compat.table.spoons import Spoons
from spoons_desktop.compat.table.traffic import Traffic
from spoons_desktop.play.story import Finish, Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.view.art import cards, marks, props, signs
from spoons_desktop.view.board import beats
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import RED
from spoons_desktop.view.render.pen import stretched, turned

_ALARM = 700  # the least time for which a fumble is shown


class TableView:
    def __init__(self, footer: float = 0) -> None:
        """`footer` is room left free under the table."""
        self._footer = footer
        self._traffic = Traffic()
        self._hands = Hands()
        self._spoons = Spoons()
        self._fumbles: dict[int, ev.Fumble] = {}
        self._redealt = -1
        self._ahead: tuple[object, Iterator[object]] = None, iter(())

    def follow(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            self._traffic.follow(event)
            self._hands.follow(event)
            self._spoons.follow(event)
            if isinstance(event, ev.Fumble):
                self._fumbles[event.seat] = event
            elif isinstance(event, ev.Deal):
                self._fumbles.clear()
            elif isinstance(event, ev.Redeal):
                self._redealt = event.t

    def layout(self, canvas: Canvas, match: Match) -> Layout:
        return table_layout(canvas.bounds.width, canvas.bounds.height, match.terms.seats, self._footer)

    def click(self, canvas: Canvas, match: Match, seat: int, at: Point) -> Command | None:
        """What the mouse's player means by clicking there."""
        layout = self.layout(canvas, match)
        box, place = layout.seats[seat], match.round.line.places.get(seat)
        face_up = around(box.spot, layout.face_up * cards.SHAPE + 30, layout.face_up + 12)
        if place and face_up.collidepoint(at):
            return Command(seat, Button.PASS)
        on_plate = math.dist(at, layout.middle.center) < layout.plate + 10
        if on_plate or layout.button.inflate(20, 20).collidepoint(at):
            return Command(seat, Button.GRAB)
        held = len(place.hand) if place else 0
        for slot in range(held):
            if around(box.slot(slot, held), box.hand.width / 4, box.hand.height + 12).collidepoint(at):
                return Command(seat, Button.KEEP, slot)
        return None

    def draw(
        self, canvas: Canvas, match: Match, story: Story, sitters: Sequence[Sitter], caption: bool = True
    ) -> None:
        layout, round_ = self.layout(canvas, match), match.round
        age, finish = match.now - round_.decided_at, story.current
        # The photo finish fills the middle.
        finishing = age >= beats.FINISH_APPEARS + (0 if canvas.still else beats.FINISH_OPENS)
        if not finishing:
            canvas.backdrop = backdrop(canvas.size, canvas.ink, layout)
        self._draw_ahead(canvas, layout, match, finish, sitters)
        for seat, sitter in enumerate(sitters):
            self._draw_seat(canvas, layout, match, story, seat, sitter)
        if not finishing:
            if caption:
                calls.draw_caption(canvas, layout.caption, match, sitters, self._redealt == round_.dealt_at)
            calls.draw_call(canvas, layout.button, match)
            self._traffic.draw_line(canvas, layout, match, sitters)
        stock = self._traffic.stock_at(canvas, layout, match)
        for seat in round_.line.places:
            self._hands.draw(canvas, layout, match, seat, sitters[seat], stock)
        if not finishing:
            self._spoons.draw_plate(canvas, layout, match)
            self._spoons.draw_moves(canvas, layout, match, sitters)
        if age >= 0:
            slow = beats.slow_motion(match)
            draw_finish(canvas, layout.middle, finish, sitters, age, slow, self._spoons.banging(match.now))
            self._draw_stamp(canvas, layout, match, story, age)

    def draw_covered(self, canvas: Canvas, match: Match, sitters: Sequence[Sitter], count: int) -> None:
        """The count-in after a pause: everyone can find their seat, and nobody can study the table."""
        layout = self.layout(canvas, match)
        canvas.backdrop = backdrop(canvas.size, canvas.ink, layout)
        for seat, (box, sitter) in enumerate(zip(layout.seats, sitters, strict=True)):
            out = seat not in match.round.line.places
            seats.draw_panel(canvas, box, sitter, match.terms.options.word, match.letters[seat], out)
            seats.draw_controls(canvas, box, sitter)
            for slot in range(0 if out else 4):
                canvas.put(cards.back(canvas.scale, box.hand.height), box.slot(slot, 4))
        canvas.put(props.lid(canvas.scale, layout.plate + 4), layout.middle.center)
        canvas.text(str(count), layout.middle.center, round(layout.plate * 1.1), RED)
        canvas.text(canvas.words("table.ready"), layout.button.center, 72, room=layout.button.width)

    def _draw_ahead(
        self, canvas: Canvas, layout: Layout, match: Match, finish: Finish, sitters: Sequence[Sitter]
    ) -> None:
        """One picture a frame while nobody is racing, so that none has to be made in a hurry."""
        round_ = match.round
        replay_due = round_.close and match.now - round_.decided_at > beats.FINISH_APPEARS - 140
        if self._ahead[0] != (key := (canvas, round_.dealt_at, replay_due)):
            slow_motion = slow_motion_pictures(canvas, finish, sitters)
            self._ahead = key, slow_motion if replay_due else self._rehearse(canvas, layout, match, sitters)
        if replay_due or (round_.phase is Phase.COUNT_IN and match.now - round_.dealt_at > DEALING):
            with canvas.rehearsal():
                next(self._ahead[1], None)

    def _rehearse(
        self, canvas: Canvas, layout: Layout, match: Match, sitters: Sequence[Sitter]
    ) -> Iterator[object]:
        yield from self._spoons.rehearse(canvas, layout, sitters)
        calls.draw_lit(canvas, layout.button, -1)
        yield None
        box, word = layout.seats[0], match.terms.options.word
        for key in ("fumble", "too_late"):
            seats.draw_alarm(canvas, box, canvas.words(f"table.{key}"))
            yield None
        for letters in {match.letters[seat] for seat in match.round.line.places}:
            signs.word_tiles(canvas, word, letters + 1, (0, 0), seats.letter_pitch(box, word))
            yield _stamp(canvas, box, word[letters : letters + 1], 0.8)

    def _draw_seat(
        self, canvas: Canvas, layout: Layout, match: Match, story: Story, seat: int, sitter: Sitter
    ) -> None:
        box, round_, now, timings = layout.seats[seat], match.round, match.now, match.terms.timings
        out, finish = seat not in round_.line.places, story.current
        lost = finish.loser == seat
        letters = match.letters[seat] - (
            lost and bool(finish.letters) and now - finish.decided < beats.letter_lands(match)
        )
        word = match.terms.options.word
        canvas.group(
            (box, sitter.name, sitter.colour, word, letters, out),
            lambda: seats.draw_panel(canvas, box, sitter, word, letters, out),
        )
        if sitter.helped:
            seats.draw_helped(canvas, box)
        fumble = self._fumbles.get(seat)
        if out:
            rested = 1 - (round_.rattle_at[seat] - now) / timings.rattle_rest
            ages = [now - rattle.t for rattle in self._spoons.rattles if rattle.seat == seat]
            hop = abs(ease.shake(canvas.progress(ages[-1], 600), 1)) if ages else 0
            seats.draw_ghost(canvas, box, sitter, rested if match.terms.options.ghosts else None, hop)
        elif lost and finish.late and now - finish.decided >= beats.loser_known(match):
            seats.draw_alarm(
                canvas, box, canvas.words("table.by_lot" if finish.dead_heat else "table.too_late")
            )
        elif fumble and now < max(fumble.until, fumble.t + _ALARM) and seat not in round_.scramble.holders:
            left = ease.clamp((fumble.until - now) / round_.scramble.lock_length(seat))
            knock = 8 * ease.shake(canvas.progress(now - fumble.t, 260), 2)
            seats.draw_alarm(canvas, box, canvas.words("table.fumble"), left, knock)
        else:
            canvas.group((box, sitter), lambda: seats.draw_controls(canvas, box, sitter))

    def _draw_stamp(self, canvas: Canvas, layout: Layout, match: Match, story: Story, age: int) -> None:
        finish = story.current
        if finish.loser is None or not finish.letters:
            return
        box = layout.seats[finish.loser]
        text, lands = finish.letters[-1], beats.letter_lands(match)
        out_lands = lands + beats.OUT_AFTER_LETTER
        if out := finish.letters == match.terms.options.word and age >= out_lands - beats.STAMP_FALLS:
            text, lands = canvas.words("table.out_stamp"), out_lands
        share = canvas.progress(age - lands + beats.STAMP_FALLS, beats.STAMP_FALLS)
        if share > 0:
            picture = _stamp(canvas, box, text, 0.56 if out else 0.8)
            zoom = 1 + 0.7 * (1 - share * share)
            canvas.put(stretched(picture, zoom, zoom), box.hand.center)


def _stamp(canvas: Canvas, box: SeatBox, text: str, share: float) -> Surface:
    return turned(marks.stamp(canvas.scale, text, round(box.hand.height * share)), -6)
