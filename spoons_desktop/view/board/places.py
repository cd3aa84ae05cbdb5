"""Draws each player at their seat: their face, name, score and keys, and any lock or note."""

from collections.abc import Hashable, Sequence
from functools import partial
from weakref import WeakKeyDictionary

from spoons_desktop.bots import rivals
from spoons_desktop.play.players import BOTS
from spoons_desktop.play.results.story import Finish
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import GRABS, Button
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.options import Help
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import Seen
from spoons_desktop.view.art import cast
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import beats, hands, holdups, moods, prompts, score, seats, tells
from spoons_desktop.view.board.drums import Drums
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.mats import SeatBox
from spoons_desktop.view.board.sitter import Light, Sitter
from spoons_desktop.view.board.spoons import Spoons
from spoons_desktop.view.board.trick_layer import TrickLayer
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.painter import Layer
from spoons_desktop.view.render.palette import RED, VIOLET

_ALARM = 700  # the least milliseconds for which a fumble is shown
_KNOCK, _NOD = 260, 5
_JOKER_TOLD = 600  # a gift joker's note stays for this many milliseconds after the go


class Places:
    def __init__(self, spoons: Spoons) -> None:
        self._spoons = spoons
        self._practice = prompts.Practice()
        self._locks: dict[int, ev.Fumble | ev.Lock] = {}
        self._feints: dict[tuple[int, int], str] = {}  # the word for a feint's fumble, by seat and time
        self._drums = Drums()
        self._reactions = moods.Reactions()
        self._tied: tuple[int, ...] = ()
        self._rounds: dict[int, int] = {}  # how many rounds each seat's player has been dealt
        # Each seat's keys are cached in every state that they have been drawn in.
        self._keys: WeakKeyDictionary[Canvas, dict[Hashable, list[Layer]]] = WeakKeyDictionary()

    def follow(self, event: ev.Event) -> None:
        self._practice.follow(event)
        self._drums.follow(event)
        self._reactions.follow(event)
        if isinstance(event, ev.Fumble | ev.Lock):
            self._locks[event.seat] = event
        elif isinstance(event, ev.Feint):
            self._feints[event.seat, event.t] = "table.feint"
        elif isinstance(event, ev.Fooled):
            self._feints[event.seat, event.t] = "table.fooled"
            self._locks.pop(event.feinter, None)
        elif isinstance(event, ev.Deal):
            self._locks.clear()
            self._feints.clear()
            self._tied = ()
            self._rounds = {seat: self._rounds.get(seat, 0) + 1 for seat in range(len(event.hands))}
        elif isinstance(event, ev.Sit):
            self._rounds.pop(event.seat, None)
        elif isinstance(event, ev.Playoff):
            self._tied = event.seats

    def draw_scores(self, canvas: Canvas, layout: Layout, match: Match, finish: Finish) -> None:
        terms, party = match.terms, score.for_points(match)
        standings = score.standings(match, finish)
        leaders = standings.leaders() if party and not terms.teams else set()
        unstamped = finish.letters and match.now - finish.decided < beats.letter_lands(match)
        for seat, box in enumerate(layout.seats):
            if seat in match.left:
                seats.draw_gone(canvas, box)
            elif party:
                team = terms.teams[seat] if terms.teams else None
                points = box, standings.points[seat], team, seat in leaders, standings.in_dishes
                canvas.group(points, partial(seats.draw_points, canvas, *points), flat=True)
            elif not terms.practice:
                pending = 1 if unstamped and seat == finish.loser else 0
                letters = box, terms.options.word, match.letters[seat] - pending
                canvas.group(letters, partial(seats.draw_letters, canvas, *letters), flat=True)

    def draw_faces(
        self,
        canvas: Canvas,
        layout: Layout,
        match: Match,
        seen: Seen,
        sitters: Sequence[Sitter],
        tricks: TrickLayer,
    ) -> None:
        """Draws the characters, which go under the hands."""
        habits = rivals.tells(match)
        for seat in layout.far_to_near:
            box, sitter = layout.seats[seat], sitters[seat]
            if seat in match.left:
                continue
            fumbling = isinstance(self._lock(match, seen, seat), ev.Fumble)
            mood = moods.mood_of(match, seen, self._spoons, seat, sitter, fumbling)
            if reaction := tricks.reaction(seat) if mood is Mood.CALM else None:
                mood = reaction.mood
            if mood is Mood.CALM and self._drums.is_drumming(seat, match.now):
                mood = Mood.JOY
            if mood is Mood.CALM and seat not in habits and not canvas.still:
                mood = self._reactions.mood(match, seen, seat)
            if seat in habits and mood is Mood.CALM:
                mood = Mood[habits[seat].mood]
            place = match.round.line.places.get(seat)
            gaze = box.spot if place and place.face_up else layout.middle.center
            if (slow := holdups.waited_for(match, seat, canvas.still)) is not None:
                gaze = layout.seats[slow].face
            nod = _NOD if Light.JUST_PRESSED in sitter.lights else 0
            face, tilt = self._spoons.pose(canvas, layout, match, seen, seat)
            if reaction:
                face, nod = (face[0] + reaction.shift[0], face[1] + reaction.shift[1]), 0
            pose = sitter.colour, face, box.size, match.now, mood, gaze, tilt, nod
            cast.draw_character(canvas, *pose, flushed=bool(reaction and reaction.flushed))
            if reaction:
                reaction.draw()

    def draw_trays(self, canvas: Canvas, layout: Layout, match: Match, sitters: Sequence[Sitter]) -> None:
        """Draws the trays, which go over the characters and their arms."""
        for seat, (box, sitter) in enumerate(zip(layout.seats, sitters, strict=True)):
            tray = box, sitter.colour, seat in match.round.line.places
            canvas.group(tray, partial(seats.draw_tray, canvas, *tray), flat=True)

    def draw_labels(
        self,
        canvas: Canvas,
        layout: Layout,
        match: Match,
        seen: Seen,
        sitters: Sequence[Sitter],
        tricks: TrickLayer,
    ) -> None:
        round_, now, timings = match.round, match.now, match.terms.timings
        habits = rivals.tells(match)
        for seat, (box, sitter) in enumerate(zip(layout.seats, sitters, strict=True)):
            if seat in match.left:
                continue
            dealt, lock = seat in round_.line.places, self._lock(match, seen, seat)
            if seat in habits and isinstance(lock, ev.Lock):  # the hoarder's tell stays in view
                lock = None
            cued = dealt and not lock and _is_cued(match, seen, seat, sitter)
            note = self._note(canvas, match, seat, sitter) if dealt and not lock else ""
            covered = lock or note or cued or seat in habits or _has_card_to_keep(match, seen, seat, sitter)
            self._draw_name(
                canvas, layout, match, seat, sitter, dealt and not (covered or tricks.has_prompt(seat))
            )
            tricks.draw_at_seat(seat)
            if not dealt:
                rested = 1 - (round_.rattle_at[seat] - now) / timings.rattle_rest
                ages = [now - rattle.t for rattle in self._spoons.rattles if rattle.seat == seat]
                hop = abs(ease.shake(canvas.progress(ages[-1], 600), 1)) if ages else 0
                seats.draw_ghost(canvas, box, sitter, rested if match.terms.options.ghosts else None, hop)
            elif lock:
                _draw_lock(canvas, box, match, lock, self._feints.get((seat, lock.t)))
            elif cued:
                worded = not (match.terms.options.pictures or seen.alarm)
                text = canvas.words("table.your_four") if worded else ""
                prompts.draw_cue(
                    canvas, box.status, prompts.glyph_of(sitter, Button.GRAB), Button.GRAB, now, text
                )
            elif tricks.has_prompt(seat):
                tricks.draw_prompt(seat)
            elif _has_card_to_keep(match, seen, seat, sitter):
                prompts.draw_cue(
                    canvas, box.status, prompts.glyph_of(sitter, Button.GRAB), Button.KEEP, now, ""
                )
            elif seat in habits:
                tells.draw(canvas, box, match, habits[seat])
            elif note:
                seats.draw_note(canvas, seats.lock_strip(box), note, box.text)
            self._drums.draw(canvas, box, seat, now)
            help_ = match.terms.help_of(seat)
            if help_ is not Help.NONE and round_.phase is Phase.COUNT_IN and self._rounds.get(seat) == 1:
                strength = canvas.words("table.helped", strength=canvas.words(f"strength.{help_}"))
                seats.draw_note(canvas, box.letters, strength, box.text)

    def draw_waiting(
        self, canvas: Canvas, layout: Layout, match: Match, seat: int, sitter: Sitter, cue: Button | None
    ) -> None:
        """Draws a seat whose cards are covered, with all of its keys or only the `cue`, large."""
        box = layout.seats[seat]
        if dealt := seat in match.round.line.places:
            hands.draw_face_down(canvas, box)
        has_all_keys = sitter.has_pick and match.terms.help_of(seat) is not Help.ONE_BUTTON
        if cue and dealt and has_all_keys and prompts.plays(sitter):
            self._draw_name(canvas, layout, match, seat, sitter, False)
            prompts.draw_cue(canvas, box.status, prompts.glyph_of(sitter, cue), cue, 0, "")
        else:
            self._draw_name(canvas, layout, match, seat, sitter, dealt, in_words=True)

    def _lock(self, match: Match, seen: Seen, seat: int) -> ev.Fumble | ev.Lock | None:
        lock, playing = self._locks.get(seat), match.round.phase is Phase.PLAY
        if lock is None or not playing or self._spoons.shown_with_spoon(match, seen, seat):
            return None
        until = max(lock.until, lock.t + _ALARM) if isinstance(lock, ev.Fumble) else lock.until
        return lock if match.now < until else None

    def _note(self, canvas: Canvas, match: Match, seat: int, sitter: Sitter) -> str:
        round_, words = match.round, canvas.words
        if round_.phase is Phase.VERDICT:
            return ""
        if sitter.away and sitter.caption:
            return sitter.caption
        if round_.phase is Phase.COUNT_IN and seat in self._tied:
            return words("table.tied")
        gifted = seat in round_.plan.gifts and not round_.plan.wild_hands
        if gifted and match.now < round_.go_at + _JOKER_TOLD:
            return words("table.joker_last" if seat in round_.plan.stragglers else "table.joker_help")
        return ""

    def _draw_name(
        self,
        canvas: Canvas,
        layout: Layout,
        match: Match,
        seat: int,
        sitter: Sitter,
        with_keys: bool,
        in_words: bool = False,
    ) -> None:
        """Keys that a player has learnt shrink to signs, unless they are wanted `in_words`."""
        box, help_, sneaks = layout.seats[seat], match.terms.help_of(seat), match.terms.sneaks
        belt = match.round.plan.belt
        learnt = () if in_words else self._practice.known(seat)
        known = (Button.KEEP, Button.PASS, *GRABS) if match.terms.options.pictures else learnt

        def name() -> None:
            seats.draw_name(canvas, box, sitter, help_)
            seats.draw_control_badge(canvas, box, sitter)
            if seat == layout.lone:
                seats.draw_yours(canvas, box, sitter)

        def keys() -> None:
            one_button = help_ is Help.ONE_BUTTON
            buttons = [Button.GRAB] if one_button else prompts.offered(box, sitter, sneaks, belt)
            prompts.draw_keys(canvas, box, sitter, buttons, known, self._keys[canvas])

        canvas.group((box, sitter.name, sitter.colour, sitter.control, help_), name)
        if with_keys and prompts.plays(sitter):
            look = box, sitter, help_, sneaks, known, belt
            canvas.group(look, keys, kept=self._keys.setdefault(canvas, {}))
        elif with_keys:
            canvas.group(
                (box, sitter.colour, sitter.control), partial(seats.draw_bot_level, canvas, box, sitter)
            )


def _is_cued(match: Match, seen: Seen, seat: int, sitter: Sitter) -> bool:
    """Whether the seat's Grab key is shown large: for one-button seats, and for players who cannot read."""
    if sitter.control in BOTS or sitter.caption is not None or match.round.phase is not Phase.PLAY:
        return False
    guided = match.terms.options.pictures or match.terms.help_of(seat) is Help.ONE_BUTTON
    must_grab = guided and seen.alarm and seat not in match.round.scramble.holders
    return must_grab or seen.hint(seat) is Button.GRAB


def _has_card_to_keep(match: Match, seen: Seen, seat: int, sitter: Sitter) -> bool:
    """Whether a person at a one-button seat should press now, to keep a matching card."""
    person = sitter.control not in BOTS and sitter.caption is None
    return person and match.terms.keeps_or_drums(seat) and seen.hint(seat) is Button.KEEP


def _draw_lock(
    canvas: Canvas, box: SeatBox, match: Match, lock: ev.Fumble | ev.Lock, feint: str | None
) -> None:
    """`feint` is the word for a lock that a feint caused. A lock that has grown says so, with its length."""
    fumbling = isinstance(lock, ev.Fumble)
    length = match.round.scramble.lock_length(lock.seat) if fumbling else match.terms.timings.idle_lock
    knock = 8 * ease.shake(canvas.progress(match.now - lock.t, _KNOCK), 2)
    text = canvas.words(feint or ("table.fumble" if fumbling else "table.no_match"))
    if fumbling and length > match.terms.timings.fumble_lock and not match.round.plan.long_locks:
        text = canvas.words("table.again", time=canvas.words.seconds(length, 0))
    strip, left = seats.lock_strip(box).move(knock, 0), ease.clamp((lock.until - match.now) / length)
    seats.draw_lock(
        canvas, strip, text, box.text, left, RED if fumbling and feint != "table.feint" else VIOLET
    )
