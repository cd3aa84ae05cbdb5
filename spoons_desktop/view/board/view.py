"""Draws the whole table by putting its parts together."""

import math
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from itertools import zip_longest

from pygame import Surface

from spoons_desktop.content import rooms
from spoons_desktop.play.results.story import Finish, Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import GRABS, Button, Command, control_of
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import ROOM, Seen, seen_by
from spoons_desktop.view.art import cast, props
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import (
    beats,
    calls,
    dive,
    hands,
    intro,
    line_up,
    moods,
    photo_finish,
    prompts,
    reach,
    score,
    seats,
    sneak_intro,
    spotlight,
    traffic,
    verdict,
)
from spoons_desktop.view.board.backdrop import backdrop
from spoons_desktop.view.board.cues import Cue, blow_cues
from spoons_desktop.view.board.furnishings import draw_moving_props
from spoons_desktop.view.board.layout import Layout, table_layout
from spoons_desktop.view.board.look import Look, look_of
from spoons_desktop.view.board.move_in import move_in
from spoons_desktop.view.board.places import Places
from spoons_desktop.view.board.sitter import Light, Sitter
from spoons_desktop.view.board.spoons import Spoons, draw_all_spoons
from spoons_desktop.view.board.trick_layer import (
    CACHE_BYTES,
    TrickLayer,
    TrickLog,
    drawing_class,
    layer_class,
)
from spoons_desktop.view.render import cache
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.close_up import CloseUp
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import RED

_AHEAD = 3  # the fewest pictures that are made ready in each frame of a count-in, if the worker is idle
# The verdict's pictures are made this many milliseconds before it shows. Any sooner would delay late grabs.
_READIED = 140
_SPARE_IN_A_DIVE = 0.0005  # seconds of each frame for that, while the arms are still in view


class TableView:
    def __init__(self, footer: float) -> None:
        """`footer` is room left free under the table."""
        self._footer = footer
        self.live = True  # False in a replay, where nothing asks for a press
        self.lone: int | None = None  # the seat of the only person among bots
        self.joking = True  # False leaves the joke's place to a coach
        self.staged = True  # False keeps the table in view once a round is decided
        self.moved_in = False  # whether the last frame was a close-up of the table
        self._hands = hands.Hands()
        self._traffic = traffic.Traffic(self._hands)
        self._spoons = Spoons()
        self._places = Places(self._spoons)
        self._trick_log = TrickLog()
        self._close_up = CloseUp()
        self._redealt = -1
        self._private: frozenset[int] = frozenset()  # the seats whose hands are on phones, as last drawn
        self._ahead: tuple[object, Iterator[object]] = None, iter(())

    def follow(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            for part in (self._traffic, self._hands, self._spoons, self._places, self._trick_log):
                part.follow(event)
            if isinstance(event, ev.Redeal):
                self._redealt = event.t

    def close(self) -> None:
        """Frees the close-up's pictures now, which shortens the collection of garbage that follows."""
        self._close_up = CloseUp()

    def layout(self, canvas: Canvas, match: Match) -> Layout:
        seating = match.terms.seats, self._footer, self.lone, self._private
        return table_layout(*canvas.bounds.size, *seating, canvas.large_cards)

    def _layout_for(self, canvas: Canvas, match: Match, sitters: Sequence[Sitter]) -> Layout:
        """Notes whose hands are private, and returns the layout for them."""
        self._private = frozenset(seat for seat, sitter in enumerate(sitters) if sitter.private)
        return self.layout(canvas, match)

    def _tricks(self, canvas: Canvas, match: Match, sitters: Sequence[Sitter] = ()) -> TrickLayer:
        layout, seen = self.layout(canvas, match), seen_by(match, ROOM, self._private)
        return layer_class(match)(canvas, layout, match, seen, sitters, self._trick_log.events)

    def cues(self, match: Match, since: int) -> list[Cue]:
        """Returns the sounds of the blows that gloves have struck after `since`."""
        return blow_cues(match, self._spoons.grabs, since) if self.shows_table(match) else []

    def shows_table(self, match: Match) -> bool:
        if beats.tug_has_the_screen(match):
            return False
        return not self.staged or match.now - match.round.decided_at < beats.FINISH_APPEARS

    def click(self, canvas: Canvas, match: Match, seat: int, at: Point) -> Command | None:
        """Returns the press that a click at this point means for the mouse's seat."""
        layout, own = self.layout(canvas, match), seen_by(match, seat).seat(seat)
        box = layout.seats[seat]
        if match.terms.keeps_or_drums(seat):  # the mouse is the one button, wherever it points
            return None if layout.exit.collidepoint(at) else Command(seat, Button.GRAB)
        if own:
            if aimed := self._tricks(canvas, match).click(seat, at):
                return aimed
            for index, slot in enumerate(seen_by(match, seat).order(seat)):
                card = around(box.slot(index, own.held), box.hand.width / 4, box.hand.height + 8)
                if card.collidepoint(at):
                    return Command(seat, Button.KEEP, slot)
            buttons = Button.KEEP, Button.PASS, *(GRABS if match.terms.sneaks else [Button.GRAB])
            for button, place in zip(buttons, prompts.places(canvas, box, (), buttons)[0], strict=False):
                if place.collidepoint(at):
                    return Command(seat, button)
            if box.saucer.collidepoint(at):
                return Command(seat, Button.PASS)
        on_plate = math.dist(at, layout.middle.center) < layout.plate + 4
        return Command(seat, Button.GRAB) if on_plate or layout.button.collidepoint(at) else None

    def draw(
        self, canvas: Canvas, match: Match, story: Story, sitters: Sequence[Sitter], caption: bool = True
    ) -> None:
        """With no `caption`, its place and that of the verdict's line-up are left for a coach."""
        layout, finish = self._layout_for(canvas, match, sitters), story.current
        self._draw_ahead(canvas, layout, match, story, sitters)
        self.moved_in = False
        if beats.tug_has_the_screen(match):  # view/duel draws it
            return
        age = match.now - match.round.decided_at
        if self.shows_table(match) or finish.loser is None:
            self._draw_table(canvas, layout, match, finish, sitters, caption)
            if self.staged and caption:
                self.moved_in = move_in(canvas, self._close_up, layout, match)
        elif finish.late and age < beats.replay_starts(match):
            photo_finish.draw_photo_finish(canvas, match, finish, sitters)
        else:
            verdict.draw_verdict(canvas, layout, match, story, sitters, caption, self.joking)

    def draw_covered(
        self, canvas: Canvas, match: Match, sitters: Sequence[Sitter], count: int | None, finish: Finish
    ) -> None:
        """Draws the count-in after a pause. Everyone can find their seat, and nobody can study the cards."""
        layout = self._layout_for(canvas, match, sitters)
        self._draw_waiting_seats(canvas, layout, match, sitters, finish)
        next(canvas.rehearse(partial(draw_all_spoons, look_of(canvas, layout, match))))
        canvas.put(props.lid(canvas.scale, layout.plate + 4), layout.middle.center)
        if count is not None:
            canvas.text(str(count), layout.middle.center, round(layout.plate * 1.1), RED)
        calls.draw_word(canvas, layout.button, canvas.words("table.ready"))

    def draw_sneak_card(
        self, canvas: Canvas, match: Match, sitters: Sequence[Sitter], age: int, finish: Finish
    ) -> None:
        """Draws Sneak's card over a covered table, where each seat shows its own button for it."""
        layout = self._layout_for(canvas, match, sitters)
        self._draw_waiting_seats(canvas, layout, match, sitters, finish, Button.SNEAK)
        colours = [sitters[seat].colour for seat in sorted(match.round.line.places)]
        sneak_intro.draw_sneak_card(canvas, layout, match, colours, age)

    def _draw_waiting_seats(
        self,
        canvas: Canvas,
        layout: Layout,
        match: Match,
        sitters: Sequence[Sitter],
        finish: Finish,
        cue: Button | None = None,
    ) -> None:
        canvas.backdrop = _ground(canvas, layout, match, sitters)
        for seat in layout.far_to_near:
            if seat not in match.left:
                box = layout.seats[seat]
                cast.draw_character(canvas, sitters[seat].colour, box.face, box.size, 0, Mood.KEEN)
        self._places.draw_trays(canvas, layout, match, sitters)
        for seat, sitter in enumerate(sitters):
            if seat not in match.left:
                self._places.draw_waiting(canvas, layout, match, seat, sitter, cue)
        self._places.draw_scores(canvas, layout, match, finish)

    def _draw_table(
        self,
        canvas: Canvas,
        layout: Layout,
        match: Match,
        finish: Finish,
        sitters: Sequence[Sitter],
        caption: bool,
    ) -> None:
        """Draws the table in play, from back to front. The arms go under every card."""
        canvas.backdrop = _ground(canvas, layout, match, sitters)
        private = self._private
        seen = seen_by(match, ROOM, private)
        if seen.sneaking or seen.dark:
            sitters = [_keeping_quiet(sitter) for sitter in sitters]
        dealt = {seat: own for seat in match.round.line.places if (own := seen.seat(seat))}
        draw_moving_props(canvas, layout, rooms.shown(match.terms.options.room), match.now)
        look, tricks = look_of(canvas, layout, match), self._tricks(canvas, match, sitters)
        adrift = self._draw_plate(look, seen, sitters)
        self._places.draw_faces(canvas, layout, match, seen, sitters, tricks)
        look.draw_over_faces(seen)
        self._places.draw_trays(canvas, layout, match, sitters)  # They stay lit, for the writing on them.
        if not calls.announcing(match):
            self._draw_words(look, finish, seen, caption and not adrift)
        self._places.draw_scores(canvas, layout, match, finish)
        tricks.draw_under_cards()
        self._traffic.draw_line(canvas, layout, match)
        for seat, own in dealt.items():
            self._traffic.draw_spot(canvas, layout, match, seat, seen, own, sitters)
            self._hands.draw(canvas, layout, match, seat, own, seat in private, seen.order(seat))
        self._spoons.draw_held(canvas, layout, match, seen)
        self._places.draw_labels(canvas, layout, match, seen, sitters, tricks)
        tricks.draw_on_top(caption)
        if duel := seen.duel:
            reach.draw_taunts(look, duel, bool(finish.playoff))
        if calls.announcing(match):
            colours = [sitters[seat].colour for seat in sorted(dealt)]
            if match.now < beats.trick_intro_at(match):
                calls.draw_announcement(canvas, layout, match, colours)
            else:
                tricks.draw_intro(colours)
        if finish.loser is not None:
            box = layout.seats[finish.loser]
            verdict.draw_stamp(canvas, box.hand.center, box.hand.height, match, finish)

    def _draw_plate(self, look: Look, seen: Seen, sitters: Sequence[Sitter]) -> bool:
        """Draws the spoons and the arms. Returns whether the plate has slid over the caption."""
        canvas = look.canvas
        across, down = look.move_plate()
        if not seen.dark:
            with canvas.shifted(across, down):
                self._spoons.draw_taken(look, seen, self.live)
        self._spoons.draw_arms(look, seen, sitters)
        if duel := seen.duel:
            reach.draw_arms(look, duel, sitters)
        if not (seen.dark or calls.announcing(look.match)):  # An intro's sign hides the plate.
            with canvas.shifted(across, down):
                self._spoons.draw_free(look, seen, self.live)
        look.draw_over_plate()
        if down and canvas.written:
            canvas.written.clear()  # its count may be off the screen
        return bool(down)

    def _draw_words(self, look: Look, finish: Finish, seen: Seen, caption: bool) -> None:
        canvas, layout, match = look.canvas, look.layout, look.match
        if caption:
            redealt = self._redealt == match.round.dealt_at
            key = layout, match.terms, match.round.dealt_at, match.round.phase is Phase.COUNT_IN
            canvas.group(key, lambda: calls.draw_caption(canvas, layout.caption, match, finish, redealt))
        if look.draw_warning(seen):
            return
        if self.live and reach.draw_call(canvas, layout.button, match, seen.duel):
            return
        called = (self.live or not seen.alarm) and calls.draw_call(canvas, layout.button, match, seen)
        if not called:
            calls.draw_teams(canvas, layout.button.center, score.standings(match, finish).team_means())

    def _draw_ahead(
        self, canvas: Canvas, layout: Layout, match: Match, story: Story, sitters: Sequence[Sitter]
    ) -> None:
        """Makes a few pictures in each frame while nobody is racing, so that none is made in a scramble."""
        round_ = match.round
        ending = match.now - round_.decided_at > beats.FINISH_APPEARS - _READIED
        if self._ahead[0] != (key := (canvas, round_.dealt_at, ending)):
            if not ending:
                cache.allow_extra(CACHE_BYTES if match.terms.options.tricks else 0)
                tricks = self._tricks(canvas, match, sitters).warm_cache()
                self._ahead = key, zip_longest(self._warm_cache(canvas, layout, match, sitters), tricks)
            else:
                self._ahead = key, self._warm_ending(canvas, layout, match, story, sitters)
        elif ending and self.shows_table(match):
            canvas.work_ahead(self._ahead[1], seconds=_SPARE_IN_A_DIVE)
        elif ending or round_.phase is Phase.COUNT_IN:  # not in a first frame, which has its own to make
            canvas.work_ahead(self._ahead[1], 1 if ending or cache.is_busy() else _AHEAD)

    def _warm_ending(
        self, canvas: Canvas, layout: Layout, match: Match, story: Story, sitters: Sequence[Sitter]
    ) -> Iterator[object]:
        """Makes the largest pictures of the photo finish and the verdict, and rehearses what follows."""
        if match.round.close:
            yield from photo_finish.warm_cache(canvas, story.current, sitters)
        later, finish = copy(match), story.current
        for age in (
            (beats.FINISH_APPEARS, beats.replay_starts(match) - 1)
            if finish.late and match.round.close
            else ()
        ):
            later.now = match.round.decided_at + age
            yield from canvas.rehearse(
                partial(photo_finish.draw_photo_finish, canvas, later, finish, sitters)
            )
        yield from verdict.warm_cache(canvas, layout, match, story, sitters)
        for age in (beats.replay_starts(match), beats.table_returns(match), beats.points_land(match)):
            later.now = match.round.decided_at + age
            draw = partial(verdict.draw_verdict, canvas, layout, later, story, sitters, True, self.joking)
            yield from canvas.rehearse(draw) if story.current.loser is not None else ()
        yield from canvas.rehearse(partial(self._draw_next_round, canvas, layout, match, finish, sitters))

    def _draw_next_round(
        self, canvas: Canvas, layout: Layout, match: Match, finish: Finish, sitters: Sequence[Sitter]
    ) -> None:
        """Draws much of what the next deal shows. The verdict pushes those pictures out of the cache."""
        self._draw_waiting_seats(canvas, layout, match, sitters, finish)
        draw_all_spoons(look_of(canvas, layout, match))
        if match.mode.has_twists:
            props.plate(canvas.scale, intro.PLATE)
        if match.round.tricks:
            opening = copy(match)
            opening.now = beats.trick_intro_at(match)
            tricks = drawing_class()(canvas, layout, opening, seen_by(match, ROOM), sitters, ())
            tricks.draw_next_intro([sitters[seat].colour for seat in sorted(match.round.line.places)])

    def _warm_cache(
        self, canvas: Canvas, layout: Layout, match: Match, sitters: Sequence[Sitter]
    ) -> Iterator[object]:
        yield from reach.warm_cache(look_of(canvas, layout, match)) if match.round.duel else ()
        for mood in (*moods.IN_A_SCRAMBLE, Mood.BLINK, *([Mood.CHEEKY] if match.round.duel else [])):
            for box, sitter in zip(layout.seats, sitters, strict=True):
                yield cast.hatted_head(canvas, sitter.colour, box.size, mood, 0, True)
        for box, sitter in zip(layout.seats, sitters, strict=True):
            yield cast.hatted_head(
                canvas, sitter.colour, box.size, Mood.KEEN, dive.lean_of(layout, box), True
            )
        yield from self._spoons.warm_cache(look_of(canvas, layout, match))
        for box, sitter in zip(layout.seats, sitters, strict=True):
            yield from prompts.warm_cache(canvas, box, sitter)
        calls.draw_lit(canvas, layout.button, -1, match.terms.options.pictures)
        yield None
        if match.round_number == 1:
            calls.draw_goal(canvas, layout.button, match)
        yield from traffic.warm_cache(canvas, layout)
        box = layout.seats[0]
        for key in (
            "table.fumble",
            "table.no_match",
            *["table.feint", "table.fooled"] * bool(match.round.duel),
        ):
            seats.draw_lock(canvas, seats.lock_strip(box), canvas.words(key), box.text, 1)
            yield None
        word = match.terms.options.word
        spelt = {match.letters[seat] for seat in match.round.line.places}
        for letters in () if score.for_points(match) else spelt:
            seats.draw_letters(canvas, box, word, letters + 1)
            for height in (box.hand.height, verdict.STAMP):
                yield verdict.stamp(canvas, word[letters : letters + 1], height * 0.9)
        yield from look_of(canvas, layout, match).warm_cache()
        yield from hands.warm_cache(canvas, layout, match)
        set_ = spotlight.take_the_stage(canvas, layout.footer, match.terms.options.room)
        yield from line_up.warm_cache(canvas, set_.strip, match, sitters)
        yield from self._close_up.prepare(canvas)


def _keeping_quiet(sitter: Sitter) -> Sitter:
    """Returns the sitter with Grab unlit. A dipping key or a nod would give away a grab, and so a sneak."""
    grab = control_of(Button.GRAB)
    return sitter._replace(lights=(*sitter.lights[:grab], Light.OFF, *sitter.lights[grab + 1 :]))


def _ground(canvas: Canvas, layout: Layout, match: Match, sitters: Sequence[Sitter]) -> Surface:
    colours, room = tuple(each.colour for each in sitters), match.terms.options.room
    return backdrop(canvas.size, canvas.palette, canvas.margin, layout, colours, room)
