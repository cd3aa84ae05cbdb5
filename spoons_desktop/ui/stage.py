"""Shows and sounds a match, whether it is live, a lesson or a replay."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from pygame import FRect

from spoons_desktop.controls.inputs import Click, Device, Input, Signal, Stroke
from spoons_desktop.controls.source import NO_GLYPH
from spoons_desktop.play.names import shown_name
from spoons_desktop.play.players import BOTS, MOUSE, PHONE, Setup
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import BUTTONS, GRABS, Button, Command
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import seen_by
from spoons_desktop.ui.showing import Showing
from spoons_desktop.ui.verdict_reading import VerdictReading
from spoons_desktop.view.art import signs
from spoons_desktop.view.board import beats, calls, feat_chip, narration, score, verdict
from spoons_desktop.view.board.cues import Cue, cues, timed_cues
from spoons_desktop.view.board.sitter import Light, Sitter
from spoons_desktop.view.board.spotlight import Set
from spoons_desktop.view.board.stagings.catalogue import staging_of
from spoons_desktop.view.board.view import TableView
from spoons_desktop.view.duel import tug
from spoons_desktop.view.duel.sounds import duel_cues
from spoons_desktop.view.duel.view import DuelView
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.tricks.cues import trick_cues

_CROWDED = 9  # seats
_GLYPHS_LAST = 1000
_SOUNDS_EVERY = 10  # milliseconds between two looks for sounds that are due. A race has a poll in every one.
_LIGHTS = tuple(Light)
_command = lru_cache(maxsize=256)(Command)  # A match keeps them all, and the collector walks each one.
_sitter = lru_cache(maxsize=256)(Sitter)  # most are the same from frame to frame


def lights(shell: Showing, device: Device) -> tuple[int, ...]:
    if device.is_remote:  # nobody can see the thumb, so a light would give a sly Grab away
        return (Light.OFF,) * len(BUTTONS)
    now, pressed_at = shell.now, shell.reader.pressed_at
    ages = [now - pressed_at.get((device, button), -signs.LIT_FOR) for button in BUTTONS]
    return tuple([_LIGHTS[(age < signs.LIT_FOR) + (age < signs.DOWN_FOR)] for age in ages])


def glyphs(shell: Showing, device: Device) -> tuple[str, ...]:
    return shell.reader.glyphs(device)


def _misses_its_card(stroke: Stroke, match: Match, seat: int) -> bool:
    """A Keep or a Pass that was meant for a card which has gone must not play the next, unseen."""
    if stroke.card_at is None or stroke.button in GRABS or match.round.phase is not Phase.PLAY:
        return False
    place = match.round.line.places.get(seat)
    return place is not None and stroke.card_at != place.face_up_since


def _right_of_the_mark(match: Match, seat: int) -> int | None:
    """Returns the slot that Pick marks next: the card that lies to the right of the marked one."""
    if (place := match.round.line.places.get(seat)) is None:
        return None
    order = seen_by(match, seat).order(seat)
    return order[(order.index(place.mark) + 1) % len(order)]


class Stage:
    def __init__(self, shell: Showing, setup: Setup, footer: float = 0, story: Story | None = None) -> None:
        """If a `story` is given, its owner keeps it up to date. Otherwise the stage keeps its own."""
        self._shell = shell
        self.view = TableView(footer)
        self._duel = DuelView()
        self.story = story or Story(setup)
        self._tells_the_story = story is None
        self.devices: Mapping[int, Device] = {}  # the seats that people are playing
        self.shows_fourth = True  # whether the seats show their Sneak or Pick button
        self.reading = VerdictReading(shell.words)
        self._heard_until = 0
        self._footer = footer
        self._asked: dict[Device, tuple[int, tuple[str, ...]]] = {}
        self._mark_lone_player()

    def commands(self, match: Match, inputs: Sequence[Input]) -> list[Command]:
        """Returns what one poll's inputs mean at the table."""
        shell, commands = self._shell, []
        seats = {device: seat for seat, device in self.devices.items()} if inputs else {}
        for item in inputs:
            if isinstance(item, Stroke) and item.device in seats and item.button:
                if _misses_its_card(item, match, seats[item.device]):
                    continue
                button = Button.SNEAK if item.button is Button.PICK and match.terms.sneaks else item.button
                seat = seats[item.device]
                slot = _right_of_the_mark(match, seat) if button is Button.PICK else item.slot
                commands.append(_command(seat, button, slot, item.is_key, item.ago))
            elif item is Signal.RIGHT_CLICK and Device(MOUSE) in seats and match.terms.sneaks:
                commands.append(Command(seats[Device(MOUSE)], Button.SNEAK))
            elif isinstance(item, Click) and (mouse := Device(MOUSE)) in seats:
                command = self.view.click(shell.canvas, match, seats[mouse], item.at)
                if command:
                    shell.reader.pressed_at[mouse, command.button] = shell.now
                    commands.append(command)
        return commands

    def follow(self, match: Match, events: Sequence[ev.Event], aloud: bool = True) -> None:
        if not events and 0 <= match.now - self._heard_until < _SOUNDS_EVERY:
            return
        if events:
            if self._tells_the_story:
                self.story.follow(events)
            self.view.follow(events)
            if any(isinstance(event, ev.Deal) for event in events):
                self._mark_lone_player()
        if aloud:
            timed = *timed_cues(match, self._heard_until), *self.view.cues(match, self._heard_until)
            timed += tuple(trick_cues(match, events))
            timed += tuple(duel_cues(match, events, self._heard_until))
            for cue in dict.fromkeys([*(cues(match, events) if events else ()), *timed]):
                self._sound(match, cue)
            landing = match.round.decided_at + beats.points_land(match)
            if self._heard_until < landing <= match.now and score.new_leaders(match, self.story.current):
                self._sound(match, Cue("lead"))
            staged = match.round.decided_at + beats.table_returns(match)
            if self._heard_until < staged <= match.now and (name := staging_of(match, self.story).name):
                self._sound(match, Cue(f"staging_{name}"))
        self._heard_until = match.now

    def sitters(self, controls: Sequence[str], caption: str | None = None) -> list[Sitter]:
        """Returns how to draw each seat. In a replay, the bots' seats show `caption` in place of keys."""
        sitters, roster, terms = [], self.story.roster, self.story.setup.terms
        for seat, player in enumerate(roster.players):
            who = shown_name(self._shell.words, player), player.colour
            if roster.minded(seat) and caption is None:
                short = terms.seats >= _CROWDED or player.control == PHONE  # which says what to press
                away = "table.minded_short" if short else "table.minded"
                note = self._shell.words("table.leaving" if roster.has_left(seat) else away)
                private = player.control == PHONE and not terms.challenge
                sitter = _sitter(*who, controls[seat], caption=note, away=True, private=private)
            elif device := self.devices.get(seat):
                lit = lights(self._shell, device)
                shown = self._glyphs(device), (*lit[:-1], Light.OFF) if terms.sneaks else lit
                pick, private = NO_GLYPH not in shown[0], self._shell.reader.phones.shows_cards(device)
                private &= not terms.challenge  # the rivals go by the players' hands
                sitter = _sitter(
                    *who, device.control, *shown, has_pick=pick and self.shows_fourth, private=private
                )
            else:
                why = caption if controls[seat] in BOTS else caption or ""
                sitter = _sitter(*who, controls[seat], caption=why)
            sitters.append(sitter)
        return sitters

    def exit_button(self, match: Match) -> FRect:
        """Returns the button with which the mouse does what Esc does."""
        return self.view.layout(self._shell.canvas, match).exit

    def wants_out(self, match: Match, inputs: Sequence[Input]) -> bool:
        return any(
            item.pauses
            if isinstance(item, Stroke)
            else isinstance(item, Click) and self.exit_button(match).collidepoint(item.at)
            for item in inputs
        )

    def draw(self, canvas: Canvas, match: Match, sitters: Sequence[Sitter], caption: bool = True) -> None:
        self.view.draw(canvas, match, self.story, sitters, caption)
        if match.round.duel:
            self._duel.draw(
                tug.Scene(canvas, self.view.layout(canvas, match), match, self.story.current, sitters)
            )
        if self.view.shows_table(match) and not (calls.announcing(match) or self.view.moved_in):
            button = self.exit_button(match)
            canvas.group(("exit", *button), partial(calls.draw_exit, canvas, button))
        if match.terms.challenge and caption and self.view.shows_table(match):
            feat_chip.draw(canvas, self.view.layout(canvas, match), self.story)

    def verdict_aloud(self, match: Match, sitters: Sequence[Sitter]) -> list[str]:
        """Returns who won, who lost and the joke, once any photo finish or replay has shown them."""
        shell, finish = self._shell, self.story.current
        if finish.loser is None or match.now - finish.decided < beats.table_returns(match):
            return []
        staging = staging_of(match, self.story)(shell.canvas, Set(), match, self.story, 0)
        outcome = narration.outcome(shell.words, finish, [sitter.name for sitter in sitters])
        return self.reading.lines(match, outcome, verdict.joke_line(shell.words, staging, sitters))

    def _glyphs(self, device: Device) -> tuple[str, ...]:
        """Caches the buttons' labels in a scramble, where asking each pad would take a tenth of a frame."""
        asked, known = self._asked.get(device, (0, ()))
        if not (known and self.story.current.has_begun and self._shell.now - asked < _GLYPHS_LAST):
            known = glyphs(self._shell, device)
            self._asked[device] = self._shell.now, known
        return known

    def _mark_lone_player(self) -> None:
        """Marks the only human seat, except in replays."""
        people = [seat for seat, player in enumerate(self.story.roster.players) if not player.is_bot]
        self.view.lone = people[0] if len(people) == 1 and not self._footer else None

    def _sound(self, match: Match, cue: Cue) -> None:
        shell = self._shell
        pan = 0 if cue.seat is None else self.view.layout(shell.canvas, match).pan(cue.seat)
        if cue.sound:
            shell.speaker.play(cue.sound, pan)
        if cue.line and cue.seat is not None:
            shell.speaker.say(self.story.roster.players[cue.seat].colour, cue.line, pan)
        if cue.rumble and cue.seat is not None and (device := self.devices.get(cue.seat)):
            shell.rumble(device, cue.rumble)
