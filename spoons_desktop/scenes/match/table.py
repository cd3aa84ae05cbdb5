"""The table: a live match, and everything that must interrupt it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.base.problem import Message
from spoons_desktop.controls.inputs import Click, Device, Input, Signal, Stroke
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.lessons import sneak_card
from spoons_desktop.play.lessons.tips import Tips
from spoons_desktop.play.players import MOUSE
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import ROOM, seen_by
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.pace import Pace
from spoons_desktop.scenes.scene import Scene
from spoons_desktop.session.reception import Outcome
from spoons_desktop.ui.guard import InputGuard, outsider
from spoons_desktop.ui.menu import Item, Menu
from spoons_desktop.ui.notices import NOWHERE
from spoons_desktop.ui.stage import Stage
from spoons_desktop.view.board import arrival, beats, feat_chip, narration, sneak_intro
from spoons_desktop.view.board.coach import draw_tip, tip_line
from spoons_desktop.view.render.canvas import Canvas, around

_BEAT, _BEATS = 650, 3  # the count-in after a pause
_STALL = 300  # So many milliseconds between two polls pause the match, if cards are in play.
_LONG_STALL = 1500  # So many pause it at any time.
_PAUSE_AGAIN = 5000  # A pad can pause again after so many milliseconds of play.
_LATE_GRABS = 2000  # Grabs are still timed for so long after a verdict.
_GO_READ = 600
_DESERTED = 120_000
_HURRY = 150  # steps between two polls while skipping to the result
_SKIPPED_ROUND = 300  # how long each round takes then, if somebody could still come back


class Table(Scene[Preferences]):
    holds_match = True
    played_on = True
    hears_phones = True

    def __init__(self, shell: Preferences, route: routes.Table) -> None:
        super().__init__(shell)
        self.series = route.series
        self.session = session = route.series.session
        self.match = session.game.match
        self.stage = Stage(shell, session.game.setup, feat_chip.footer_for(session.game.setup), session.story)
        self.stage.follow(self.match, session.events, aloud=False)
        self.stage.devices = session.seating
        self.tips = Tips(shell.settings.tips, session.seating.keys, self._has_private_hand, shell.save)
        session.listeners += [self.stage, self.tips]
        has_people = not all(player.is_bot for player in session.game.setup.players)
        session.game.sneak_is_new = has_people and not self.series.knows_sneak
        self._sneak_card: int | None = None  # for how long Sneak's card has been showing
        self._roll_call: routes.RollCall | None = None  # It waits until no cards are in play.
        self.menu = Menu(shell, self._items)
        self._polled: int | None = None
        # For how long the room has been arriving. The match's clock starts afterwards.
        self._arriving = 0 if shell.transitions and not session.resumed else arrival.LASTS
        self._counting: int | None = None  # for how long the count-in after a pause has run
        self._last_press = self._roused = self.match.now
        self._hurried_at = 0
        self._tension = 0.0
        self._skip_guard: InputGuard | None = None  # from the moment that skipping is offered
        self._paused_at: dict[int, int] = {}  # by pad

    @property
    def pace(self) -> Pace:
        round_ = self.match.round
        if round_.phase is Phase.VERDICT and self.match.now - round_.decided_at >= _LATE_GRABS:
            return Pace.STEADY
        return Pace.RACE if round_.phase is Phase.PLAY and round_.scramble.contested else Pace.LULL

    @property
    def hurries_grabs(self) -> bool:
        """Once the picture has moved in, the race is over and each frame is slow to compose."""
        decided_for = self.match.now - self.match.round.decided_at
        return not self.stage.view.moved_in and decided_for < beats.FINISH_APPEARS

    @property
    def view(self) -> bool:
        return self._shows_room

    @property
    def _shows_room(self) -> bool:
        return self._arriving < arrival.SHOWN

    @property
    def tension(self) -> float:
        """A letter can raise it, so it waits until the room has seen who lost."""
        if self._told or not self.match.round.scramble.losers:
            self._tension = self.match.mode.progress()
        return self._tension

    @property
    def _told(self) -> bool:
        """Whether the room has seen who has no spoon."""
        age = self.match.now - self.match.round.decided_at
        return age >= max(beats.FINISH_APPEARS, beats.loser_known(self.match))

    @property
    def music_of(self) -> str:
        return self.match.terms.options.room

    def for_phones(self, room: OnScreen) -> OnScreen:
        session = self.session
        covered = session.paused or session.skipping or not session.started
        return room._replace(
            playing=None if covered else self.match,
            arriving=self._arriving < arrival.LASTS,
            told=self._told,
            sneak_card=self._sneak_card is not None,
        )

    def uncovered(self) -> None:
        self._polled = None
        self.session.changes.follow_names()  # The language may have changed.
        self._last_press = self._roused = self.match.now
        self._counting = 0 if self.session.paused else None
        if self.session.paused:
            self.shell.speaker.play("count")

    def notice_spot(self) -> FRect | None:
        """A notice covers the round's number if that says nothing special, or else the unlit button."""
        match, finish = self.match, self.session.story.current
        layout, round_ = self.stage.view.layout(self.shell.canvas, match), match.round
        if self._counting is not None or self._sneak_card is not None or self.session.skipping:
            return layout.caption.copy()
        if self.tips.showing(match):
            return NOWHERE
        if round_.phase is Phase.VERDICT:  # only what has been waiting for a calm moment goes over that
            return NOWHERE if self.pace is not Pace.STEADY or self.shell.notices.next_is_brief else None
        if not (round_.twist or finish.playoff or match.mode.multiplier > 1):
            return layout.caption.copy()
        ringing = finish.bell is not None and match.now - finish.bell <= match.terms.timings.bell_warning
        called = match.now < round_.go_at + _GO_READ or ringing or seen_by(match, ROOM).alarm
        return NOWHERE if called else layout.button.copy()

    def close(self) -> None:
        self.session.close()
        self.stage.view.close()

    def update(self, inputs: Sequence[Input]) -> None:
        session, now = self.session, self.shell.now
        elapsed, first = (0, True) if self._polled is None else (now - self._polled, False)
        self._polled = now
        if first or Signal.DEVICES_CHANGED in inputs:
            session.on_devices_changed()
        if inputs:
            inputs = [given for given in inputs if not self._may_not_pause(given)]
        if why := self._interruption(inputs, elapsed, first):
            # A Grab in the same poll as somebody's pause is not lost to it.
            if why == "chosen" and session.started and not session.paused and elapsed <= _STALL:
                self._play(elapsed, inputs)
            if not self.match.over:
                session.pause()
                self.shell.open(routes.Pause(self.series, why, self._note_pauser(inputs)))
        elif self._roll_call and self.match.round.phase is not Phase.PLAY:
            session.pause()
            self.shell.open(self._roll_call)
            self._roll_call = None
        elif self._arriving < arrival.LASTS:
            self._hear(inputs)
            self._arriving += 0 if self.shell.hidden else min(elapsed, _STALL)
        elif not session.started:
            self.series.start()
            self.uncovered()  # A round that Continue finds at the spoons goes on after a count-in.
        elif self._counting is not None:
            self._hear(inputs)
            self._count_in(min(elapsed, _STALL))
        elif session.skipping:
            self._hear(inputs)
            self._hurry()
        elif self._sneak_card is not None:
            self._play(0, inputs)
            self._show_sneak_card(self._sneak_card + min(elapsed, _STALL))
        else:
            self._play(min(elapsed, _STALL), inputs)
        if self._sneak_card is None and self._sneak_card_is_due():
            self._sneak_card = 0
            self.shell.speaker.play("twist")
        if self.match.over:
            self.shell.go(routes.to_stop(self.series.after(), self.series))
        elif self.match.round.phase is Phase.VERDICT:
            self.series.on_verdict()

    def aloud(self) -> list[str] | None:
        """A verdict may be finished during the next count-in. A new rule waits for it, if there is time."""
        match, session, stage = self.match, self.session, self.stage
        if self._counting is not None or not session.started or session.skipping:
            return []
        if self._sneak_card is not None:
            return [*sneak_intro.sneak_rule(self.words, match)]
        if not stage.view.shows_table(match):
            return stage.verdict_aloud(match, stage.sitters(session.game.controls))
        lines = narration.new_rules(self.words, match)
        if match.round.phase is Phase.COUNT_IN:
            return None if stage.reading.rules_wait(match) else lines or None
        if tip := self.tips.showing(match):
            lines.append(tip_line(self.words, tip, stage.sitters(session.game.controls)))
        return [*lines, self.menu.aloud(self.words)]

    def draw(self, canvas: Canvas) -> None:
        stage = self.stage
        is_new = self.match.terms.sneaks and self.session.game.sneak_is_new
        stage.shows_fourth = self._sneak_card is not None or not is_new
        sitters = stage.sitters(self.session.game.controls)
        if self._shows_room:
            terms, colours = self.match.terms, [sitter.colour for sitter in sitters]
            arrival.draw_arrival(
                canvas, terms.options.room, colours, self._arriving, self.series.match_name()
            )
            if not self.shell.hidden:
                next(canvas.rehearse(partial(stage.draw, canvas, self.match, sitters)))
        elif self._counting is not None or not self.session.started:
            beats_left = None if self._counting is None else _BEATS - self._counting // _BEAT
            stage.view.draw_covered(canvas, self.match, sitters, beats_left, self.session.story.current)
        elif self.session.skipping:
            canvas.text(
                self.words("table.skipping", number=self.match.round_number), (960, 540), 60, outlined=True
            )
        elif self._sneak_card is not None:
            stage.view.draw_sneak_card(
                canvas, self.match, sitters, self._sneak_card, self.session.story.current
            )
        else:
            tip = self.tips.showing(self.match) if stage.view.shows_table(self.match) else None
            stage.draw(canvas, self.match, sitters, caption=tip is None)
            if tip:
                draw_tip(canvas, stage.view.layout(canvas, self.match), self.match, tip, sitters)
            self.menu.draw(canvas)

    def _interruption(self, inputs: Sequence[Input], elapsed: int, first: bool) -> str | None:
        match, session = self.match, self.session
        if (first or Signal.DEVICES_CHANGED in inputs) and session.seating.missing():
            return "missing"
        if inputs and self.stage.wants_out(match, inputs):
            return "chosen"
        playing = match.round.phase is Phase.PLAY and self._counting is None
        scramble = match.round.scramble
        waited = match.now - max(scramble.last_taken, self._roused)
        if Signal.FOCUS_LOST in inputs:
            why = "focus"
        elif elapsed > (_STALL if playing else _LONG_STALL):
            why = "stall"
        elif playing and scramble.begun and waited > match.terms.timings.idle_pause:
            why = "idle"
        elif match.now - self._last_press >= _DESERTED:
            why = "deserted"
        else:
            return None
        return None if session.game.only_bots_left() or match.settled else why  # nobody has anything to lose

    def _note_pauser(self, inputs: Sequence[Input]) -> Stroke | None:
        stroke = next((given for given in inputs if isinstance(given, Stroke) and given.pauses), None)
        if stroke and stroke.pad is not None:
            self._paused_at[stroke.pad] = self.match.now
        return stroke

    def _may_not_pause(self, given: Input) -> bool:
        """Whether to ignore this pause. A pad needs a seat, and cannot pause again and again."""
        if not (isinstance(given, Stroke) and given.pauses):
            return False
        if given.pad not in self._paused_at:
            return outsider(self.shell, given)
        if too_soon := self.match.now - self._paused_at[given.pad] < _PAUSE_AGAIN:
            self.shell.notices.answer(Message("brief.just_paused"))
        return too_soon or outsider(self.shell, given)

    def _hear(self, inputs: Sequence[Input]) -> list[Input]:
        """Lets guests come, and come back. Returns the inputs that are still to be played."""
        return [given for given in inputs if self._counts(given)]

    def _counts(self, given: Input) -> bool:
        guests, mouse = self.shell.guests, Device(MOUSE)
        if isinstance(given, Stroke) and given.device:
            return self._press(given.device, given.button)
        if (pad := self.unbound_pad(given)) and pad.has_enough:
            self.shell.notices.answer(Message("brief.new_pad"))
        if given is Signal.RIGHT_CLICK and guests.at(mouse):
            return self._press(mouse, Button.PICK)  # It is the fourth button, as on any other device.
        if isinstance(given, Click):
            seat = next((s for s, guest in enumerate(self.session.by_seat) if guest.presence.guessed), 0)
            meant = self.stage.view.click(self.shell.canvas, self.match, seat, given.at)
            if meant or guests.at(mouse):
                return self._press(mouse, meant.button if meant else Button.PASS)
        return False

    def _press(self, device: Device, button: Button | None) -> bool:
        """Returns whether the press is played. One that takes a seat back can be no fumble."""
        reception = self.shell.reception
        joins = button is Button.GRAB
        outcome, guest = reception.press(device, button, joins), self.shell.guests.at(device)
        if outcome is Outcome.UNCERTAIN:
            self._roll_call = routes.RollCall(device, joins)
            self.shell.notices.answer(Message("brief.roll_call_soon"))
        if guest and outcome is Outcome.JOINED and not self.session.started:  # The room is still arriving.
            reception.announce_next_deal(guest)
        if outcome is Outcome.RETURNED:
            return self.session.is_harmless(button)
        return outcome is Outcome.OWN and guest is not None and self.session.lets_play(guest, button)

    def _has_private_hand(self, seat: int) -> bool:
        return self.shell.reader.phones.shows_cards(self.session.by_seat[seat].device)

    def _play(self, elapsed: int, inputs: Sequence[Input]) -> None:
        if not self._may_skip():
            self._skip_guard = None
        elif self._skip_guard is None:
            self._skip_guard = InputGuard(self.shell, after_play=True)
        guard = self._skip_guard
        if guard:
            inputs = [
                given
                for given in inputs
                if guard.stray(given) or outsider(self.shell, given) or not self.menu.take(given)
            ]
        played = self._hear(inputs)
        self.session.advance(elapsed, self.stage.commands(self.match, played))
        if played:
            self._last_press = self.match.now

    def _hurry(self) -> None:
        session, round_ = self.session, self.match.round
        if session.skipping and not (
            session.seating.minded() and self.shell.now < self._hurried_at + _SKIPPED_ROUND
        ):
            session.hurry(_HURRY)
            if self.match.round is not round_:
                self._hurried_at = self.shell.now
        self._last_press = self._roused = self.match.now

    def _sneak_card_is_due(self) -> bool:
        session = self.session
        if not (session.game.sneak_is_new and session.started) or session.game.only_bots_left():
            return False
        return sneak_card.is_due(self.match, self.series.rounds_before_sneak)

    def _show_sneak_card(self, age: int) -> None:
        self._sneak_card = age if age < sneak_card.LASTS else None
        if self._sneak_card is None:
            self.session.game.sneak_is_new = False
            self.series.note_sneak_shown()
            self._polled = None  # Saving may have been slow, and must not shorten the count-in.

    def _count_in(self, elapsed: int) -> None:
        assert self._counting is not None
        before, self._counting = self._counting, self._counting + elapsed
        if self._counting >= _BEAT * _BEATS:
            self._counting = None
            self.shell.speaker.play("go")
            self.session.resume()
        elif before // _BEAT != self._counting // _BEAT:
            self.shell.speaker.play("count")

    def _may_skip(self) -> bool:
        """Whether to offer Skip. If a bot is minding somebody's seat, only the pause menu offers it."""
        session, round_ = self.session, self.match.round
        bots_only = all(seat in session.game.bots for seat in round_.line.places)
        waiting = bots_only and (session.seating.arriving or session.seating.minded())
        return round_.phase is not Phase.VERDICT and bots_only and not waiting

    def _items(self) -> list[Item]:
        if not self._may_skip():
            return []
        below = self.stage.view.layout(self.shell.canvas, self.match).button.move(0, 96)
        return [Item("skip", around(below.center, 400, 62), self.words("table.skip"), self._skip, size=30)]

    def _skip(self) -> None:
        self.session.skipping = True
