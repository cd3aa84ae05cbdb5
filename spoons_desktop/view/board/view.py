"""The whole table, put together from its parts."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from pygame import Surface

from spoons_desktop.play.standings import Standings
from spoons_desktop.play.story import Finish, Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.options import Help
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import ROOM, Seen, SeenSeat, seen_by
from spoons_desktop.view.art import cards, cast, props
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import beats, calls, hands, moods, photo_finish, prompts, score, seats, verdict
from spoons_desktop.view.board.backdrop import backdrop
from spoons_desktop.view.board.layout import Layout, SeatBox, table_layout
from spoons_desktop.view.board.sitter import Light, Sitter
from spoons_desktop.view.board.spoons import Spoons
from spoons_desktop.view.board.traffic import Traffic
from spoons_desktop.view.render import ease, fonts
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.ink import DARK, GOLD, RED

_ALARM = 700  # the least time for which a fumble is shown
_KNOCK = 260
_NOD, _HOP = 5, 16
_AHEAD = 3  # pictures made ready in each frame of a count-in


class TableView:
    def __init__(self, footer: float = 0) -> None:
        """`footer` is room left free under the table."""
        self._footer = footer
        self.live = True  # False for those who only look back: nothing asks them to press
        self._traffic = Traffic()
        self._hands = hands.Hands()
        self._spoons = Spoons()
        self._practice = prompts.Practice()
        self._locks: dict[int, ev.Fumble | ev.Lock] = {}
        self._redealt = -1
        self._bell = False
        self._tied: tuple[int, ...] = ()
        self._ahead: tuple[object, Iterator[object]] = None, iter(())

    def follow(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            for part in (self._traffic, self._hands, self._spoons, self._practice):
                part.follow(event)
            if isinstance(event, ev.Fumble | ev.Lock):
                self._locks[event.seat] = event
            elif isinstance(event, ev.Deal):
                self._locks.clear()
                self._tied = ()
            elif isinstance(event, ev.Playoff):
                self._tied = event.seats
            elif isinstance(event, ev.Redeal):
                self._redealt = event.t
            if isinstance(event, ev.Bell | ev.Swap | ev.Deal | ev.Spoon):
                self._bell = isinstance(event, ev.Bell)

    def layout(self, canvas: Canvas, match: Match) -> Layout:
        return table_layout(canvas.bounds.width, canvas.bounds.height, match.terms.seats, self._footer)

    def click(self, canvas: Canvas, match: Match, seat: int, at: Point) -> Command | None:
        """What the mouse's player means by clicking there."""
        layout, own = self.layout(canvas, match), seen_by(match, seat).seat(seat)
        box = layout.seats[seat]
        for slot in range(own.held) if own else ():
            if own and around(
                box.slot(slot, own.held), box.hand.width / 4, box.hand.height + 24
            ).collidepoint(at):
                return Command(seat, Button.KEEP, slot)
        if own and around(box.spot, layout.face_up * cards.SHAPE + 14, layout.face_up + 12).collidepoint(at):
            return Command(seat, Button.PASS)
        for button in (Button.KEEP, Button.PASS) if own else ():
            if prompts.place_of(layout, box, button).collidepoint(at):
                return Command(seat, button)
        on_plate = math.dist(at, layout.middle.center) < layout.plate + 10
        return Command(seat, Button.GRAB) if on_plate or layout.button.collidepoint(at) else None

    def draw(
        self, canvas: Canvas, match: Match, story: Story, sitters: Sequence[Sitter], caption: bool = True
    ) -> None:
        layout, round_, finish = self.layout(canvas, match), match.round, story.current
        age = match.now - round_.decided_at
        self._draw_ahead(canvas, layout, match, finish, sitters)
        if finish.late and beats.FINISH_APPEARS <= age < beats.table_returns(match):
            photo_finish.draw_photo_finish(canvas, match, finish, sitters)
            return
        canvas.backdrop = _ground(canvas, layout, sitters)
        private = [seat for seat, sitter in enumerate(sitters) if sitter.private]
        seen, playing = seen_by(match, ROOM, private), age < beats.FINISH_APPEARS
        dealt = {seat: own for seat in round_.line.places if (own := seen.seat(seat))}
        self._draw_fixtures(canvas, layout, match, finish, sitters)
        if playing:
            self._draw_middle(canvas, layout, match, finish, seen, caption)
            self._traffic.draw_line(canvas, layout, match)
            for seat, own in dealt.items():
                self._draw_prompts(canvas, layout, match, seat, sitters[seat])
                self._traffic.draw_spot(canvas, layout, match, seat, seen, own, sitters)
        for seat, own in dealt.items():
            self._hands.draw(canvas, layout, match, seat, own, seat in private)
        self._spoons.draw_arms(canvas, layout, match, seen, sitters)
        for seat, sitter in enumerate(sitters):
            if seat not in match.left:
                self._draw_player(canvas, layout, match, seen, seat, sitter, dealt.get(seat))
        self._spoons.draw_held(canvas, layout, match, seen)
        if calls.announcing(match):
            calls.draw_announcement(canvas, layout, match)
        if finish.loser is not None:
            if not playing:
                verdict.draw_verdict(canvas, layout, match, finish, sitters)
            box = layout.seats[finish.loser]
            verdict.draw_stamp(canvas, box.hand.center, box.hand.height, match, finish)

    def draw_covered(
        self,
        canvas: Canvas,
        match: Match,
        sitters: Sequence[Sitter],
        count: int,
        finish: Finish | None = None,
    ) -> None:
        """The count-in after a pause: everyone can find their seat, and nobody can study the table."""
        layout = self.layout(canvas, match)
        canvas.backdrop = _ground(canvas, layout, sitters)
        self._draw_fixtures(canvas, layout, match, finish or _bare(match), sitters)
        for seat, (box, sitter) in enumerate(zip(layout.seats, sitters, strict=True)):
            if seat in match.round.line.places:
                hands.draw_face_down(canvas, box)
                if prompts.plays(sitter):
                    prompts.draw_card_keys(canvas, layout, box, sitter, 1)
            if seat not in match.left:
                cast.draw_character(
                    canvas, sitter.colour, box.face, box.size, 0, Mood.KEEN, with_body=not box.stacked
                )
                self._draw_name(canvas, box, sitter, match.terms.help_of(seat), True)
        canvas.put(props.lid(canvas.scale, layout.plate + 4), layout.middle.center)
        canvas.text(str(count), layout.middle.center, round(layout.plate * 1.1), RED)
        canvas.text(
            canvas.words("table.ready"), layout.button.center, 84, room=layout.button.width, outlined=True
        )

    def _draw_ahead(
        self, canvas: Canvas, layout: Layout, match: Match, finish: Finish, sitters: Sequence[Sitter]
    ) -> None:
        """A few pictures a frame while nobody is racing, so that none has to be made in a hurry."""
        round_ = match.round
        replay_due = round_.close and match.now - round_.decided_at > beats.FINISH_APPEARS - 140
        if self._ahead[0] != (key := (canvas, round_.dealt_at, replay_due)):
            close_up = photo_finish.rehearse(canvas, finish, sitters)
            self._ahead = key, close_up if replay_due else self._rehearse(canvas, layout, match, sitters)
        if replay_due or round_.phase is Phase.COUNT_IN:
            with canvas.rehearsal():
                list(islice(self._ahead[1], 1 if replay_due else _AHEAD))

    def _rehearse(
        self, canvas: Canvas, layout: Layout, match: Match, sitters: Sequence[Sitter]
    ) -> Iterator[object]:
        box = layout.seats[0]
        for mood in (*moods.IN_A_SCRAMBLE, Mood.BLINK):
            for sitter in sitters:
                yield cast.head(canvas.scale, sitter.colour, box.size, mood, 0, True)
        yield from self._spoons.rehearse(canvas, layout)
        calls.draw_lit(canvas, layout.button, -1)
        yield None
        strip = seats.lock_strip(box, score.for_points(match), bool(match.terms.teams))
        for key in ("table.fumble", "table.no_match"):
            seats.draw_lock(canvas, strip, canvas.words(key), box.text, 1)
            yield None
        word = match.terms.options.word
        for letters in (
            set() if score.for_points(match) else {match.letters[seat] for seat in match.round.line.places}
        ):
            seats.draw_letters(canvas, box, word, letters + 1)
            yield verdict.stamp(canvas, word[letters : letters + 1], box.hand.height * 0.9)

    def _draw_fixtures(
        self, canvas: Canvas, layout: Layout, match: Match, finish: Finish, sitters: Sequence[Sitter]
    ) -> None:
        terms, party = match.terms, score.for_points(match)
        standings = score.standings(match, finish)
        points, leaders = standings.points, standings.leaders() if party and not terms.teams else set()
        unstamped = finish.letters and match.now - finish.decided < beats.letter_lands(match)
        for seat, (box, sitter) in enumerate(zip(layout.seats, sitters, strict=True)):
            playing, gone = seat in match.round.line.places, seat in match.left
            figure = points[seat] if party else match.letters[seat] - bool(unstamped and seat == finish.loser)
            team = terms.teams[seat] if terms.teams else None
            state = box, terms.options, sitter.colour, playing, gone, figure, team, seat in leaders

            def fixtures(
                box: SeatBox = box, seat: int = seat, figure: int = figure, team: int | None = team
            ) -> None:
                if seat not in match.round.line.places:
                    seats.draw_tray(canvas, box, sitters[seat].colour, False)
                if seat in match.left:
                    seats.draw_gone(canvas, box)
                elif party:
                    seats.draw_points(canvas, box, figure, team, seat in leaders)
                else:
                    seats.draw_letters(canvas, box, terms.options.word, figure)

            canvas.group(state, fixtures, flat=True)

    def _draw_middle(
        self, canvas: Canvas, layout: Layout, match: Match, finish: Finish, seen: Seen, caption: bool
    ) -> None:
        if not calls.announcing(match):
            if caption:
                calls.draw_caption(
                    canvas,
                    layout.caption,
                    match,
                    finish,
                    self._redealt == match.round.dealt_at,
                    layout.middle.height,
                )
            if self.live or not seen.alarm:
                calls.draw_call(canvas, layout.button, match, seen, self._bell)
        self._spoons.draw_plate(canvas, layout, match, seen, self.live)

    def _draw_prompts(self, canvas: Canvas, layout: Layout, match: Match, seat: int, sitter: Sitter) -> None:
        box, opacity = layout.seats[seat], self._practice.opacity(canvas, seat, match.now)
        if prompts.plays(sitter) and opacity and match.terms.help_of(seat) is not Help.ONE_BUTTON:
            canvas.group(
                (box, sitter, opacity), lambda: prompts.draw_card_keys(canvas, layout, box, sitter, opacity)
            )

    def _draw_name(self, canvas: Canvas, box: SeatBox, sitter: Sitter, help_: Help, with_keys: bool) -> None:
        seats.draw_name(canvas, box, sitter, help_)
        if with_keys:
            seats.draw_bot_mark(canvas, box, sitter)
            seats.draw_phone_mark(canvas, box, sitter)
        if with_keys and prompts.plays(sitter):
            prompts.draw_grab_key(canvas, box, sitter, help_ is not Help.ONE_BUTTON)

    def _draw_player(
        self,
        canvas: Canvas,
        layout: Layout,
        match: Match,
        seen: Seen,
        seat: int,
        sitter: Sitter,
        own: SeenSeat | None,
    ) -> None:
        box, round_, now, timings = layout.seats[seat], match.round, match.now, match.terms.timings
        lock, help_, words = self._locks.get(seat), match.terms.help_of(seat), canvas.words
        locked = lock is not None and now < max(lock.until, lock.t + _ALARM * isinstance(lock, ev.Fumble))
        locked = (
            locked and round_.phase is Phase.PLAY and not self._spoons.shown_with_spoon(match, seen, seat)
        )
        fumbling = locked and isinstance(lock, ev.Fumble)
        mood = moods.mood_of(match, seen, self._spoons, seat, sitter, fumbling)
        gaze = box.spot if own and round_.line.places[seat].face_up else layout.middle.center
        nod: float = _NOD * (Light.JUST_PRESSED in sitter.lights)
        if round_.phase is Phase.VERDICT and mood is Mood.JOY:
            nod -= _HOP * abs(
                ease.shake(canvas.progress(now - round_.decided_at - beats.table_returns(match), 900), 1)
            )
        cast.draw_character(
            canvas, sitter.colour, box.face, box.size, now, mood, gaze, 0, nod, not box.stacked
        )
        scoring = score.for_points(match) and now - round_.decided_at >= beats.FINISH_APPEARS
        keys = not (locked or scoring)  # the lock and the points gained both take their place
        canvas.group((box, sitter, help_, keys), lambda: self._draw_name(canvas, box, sitter, help_, keys))
        if own is None:
            rested = 1 - (round_.rattle_at[seat] - now) / timings.rattle_rest
            ages = [now - rattle.t for rattle in self._spoons.rattles if rattle.seat == seat]
            hop = abs(ease.shake(canvas.progress(ages[-1], 600), 1)) if ages else 0
            seats.draw_ghost(canvas, box, sitter, rested if match.terms.options.ghosts else None, hop)
        elif lock and locked:
            length = round_.scramble.lock_length(seat) if fumbling else timings.idle_lock
            knock = 8 * ease.shake(canvas.progress(now - lock.t, _KNOCK), 2)
            text = words("table.fumble" if fumbling else "table.no_match")
            strip = seats.lock_strip(box, score.for_points(match), bool(match.terms.teams)).move(knock, 0)
            seats.draw_lock(canvas, strip, text, box.text, ease.clamp((lock.until - now) / length))
        if own and round_.phase is not Phase.VERDICT:
            self._draw_bubble(canvas, box, match, seen, seat, sitter)

    def _draw_bubble(
        self, canvas: Canvas, box: SeatBox, match: Match, seen: Seen, seat: int, sitter: Sitter
    ) -> None:
        """What the room should know of this seat just now."""
        words, help_, counting = canvas.words, match.terms.help_of(seat), match.round.phase is Phase.COUNT_IN
        if seen.hint(seat) is Button.GRAB:
            text = words("table.your_four")
        elif sitter.away and sitter.caption:
            text = sitter.caption
        elif counting and seat in self._tied:
            text = words("table.tied")
        elif counting and help_ is not Help.NONE:
            text = words("table.helped", strength=words(f"strength.{help_}"))
        else:
            return
        size = 26 if box.stacked else box.text
        width = min(box.panel.width, fonts.width(text, size) + size)
        bubble = around((box.spot[0], box.spot[1] + box.inward * box.text * 3.3), width, size * 1.6)
        calls.draw_sign(canvas, bubble, GOLD, size * 0.8)
        canvas.text(text, bubble.center, size, DARK, room=width - 14)


def _ground(canvas: Canvas, layout: Layout, sitters: Sequence[Sitter]) -> Surface:
    return backdrop(
        canvas.size, canvas.ink, canvas.margin, layout, tuple(sitter.colour for sitter in sitters)
    )


def _bare(match: Match) -> Finish:
    """For a caller that has no story."""
    standings = Standings(tuple(match.points), tuple(match.still_in()), match.terms.teams)
    return Finish(before=standings, after=standings)
