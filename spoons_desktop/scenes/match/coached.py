"""The coached round that opens a first match. It counts for nothing, and then the match is dealt."""

from collections.abc import Sequence

from pygame import FRect

from spoons_desktop.controls.button_names import button_name
from spoons_desktop.controls.inputs import Click, Device, Input, Nav, Signal, Stroke
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.lessons.coaching import Beat
from spoons_desktop.play.lessons.duel_coaching import coaching_for
from spoons_desktop.play.players import HALF_PAD, MOUSE, PAD
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.scene import Scene
from spoons_desktop.session.live import LiveSession
from spoons_desktop.session.reception import Outcome
from spoons_desktop.ui.guard import REST, outsider
from spoons_desktop.ui.narrator import time_to_say
from spoons_desktop.ui.stage import Stage
from spoons_desktop.view.art import marks
from spoons_desktop.view.board import beats, prompts, score
from spoons_desktop.view.board.coach import MOST_FACES, beside_the_plate, draw_coach, point_at_the_marked_card
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.board.spotlight import Set
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import MINT

_LONGEST_STEP = 100
_FOR_FIGURES = 1200  # more milliseconds for the voice, since the score's figures are short only in writing
_TICK = 0.6  # of a face-up card's height
_KNOCK, _KNOCK_LASTS = 12, 350
_OVER_THE_JOKE = around((WIDTH / 2, Set().edge + 54), 1860, 100)
_UNDER_THE_TUG = around((WIDTH / 2, 1030), 1080, 88)


class CoachedRound(Scene[Matches]):
    holds_match = True
    played_on = True
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.Coached) -> None:
        super().__init__(shell)
        self._series = route.series
        self._paused = False
        self._begin({})

    def _begin(self, learnt: dict[Button, list[int]]) -> None:
        session = self._session
        self.coaching = coaching_for(session.game.setup, learnt, self.words("name.bot.5"))
        self.stage = Stage(self.shell, self.coaching.setup)
        self.stage.devices = session.seating
        self.stage.view.joking = False
        self.stage.follow(self.coaching.match, self.coaching.poll(0, ()))
        self._polled = self.shell.now

    @property
    def _session(self) -> LiveSession:
        return self._series.session

    @property
    def music_of(self) -> str:
        return self._session.game.match.terms.options.room

    def for_phones(self, room: OnScreen) -> OnScreen:
        coaching, match = self.coaching, self.coaching.match
        playing = None if self._paused else match
        return room._replace(playing=playing, told=coaching.closing, coaching=coaching)

    def uncovered(self) -> None:
        self._paused, self._polled = False, self.shell.now

    def update(self, inputs: Sequence[Input]) -> None:
        shell = self.shell
        elapsed, self._polled = min(_LONGEST_STEP, shell.now - self._polled), shell.now
        inputs = [given for given in inputs if not self._sits_down(given)]
        if self._session.by_seat != shell.guests.seated and shell.guests.people():
            self._seat_everybody()
        coaching, match = self.coaching, self.coaching.match
        if Signal.DEVICES_CHANGED in inputs:
            coaching.go_on_without(self._session.seating.vacant())
        presses = self.stage.commands(match, inputs)
        if coaching.closing and any(
            isinstance(given, Click) for given in inputs
        ):  # no spoon is left to click
            mice = (seat for seat, device in self.stage.devices.items() if device.control == MOUSE)
            presses += [Command(seat, Button.GRAB) for seat in mice]
        if coaching.closing and shell.settings.read_aloud:
            spoken_for = time_to_say(self._remark(self._sitters())) + _FOR_FIGURES
            coaching.prolong_closing(beats.points_land(match) + spoken_for)
        wrong_at = coaching.wrong_at
        self.stage.follow(match, coaching.poll(match.now + elapsed, presses))
        if coaching.wrong_at != wrong_at:
            shell.speaker.play("refuse")
        ours = [given for given in inputs if not outsider(shell, given)]
        rested = shell.now - self.opened >= REST  # it is no second press of whatever started the match
        if coaching.finished or (rested and any(_is_enter(given) for given in ours)):
            self._end()
        elif Signal.FOCUS_LOST in inputs or (rested and self.stage.wants_out(match, ours)):
            self._paused = True
            shell.open(routes.CoachPause(self._series, self._end))

    def aloud(self) -> list[str]:
        sitters = self._sitters()
        return [] if self._lets_the_verdict_land else [self._remark(sitters), self._buttons_aloud(sitters)]

    def draw(self, canvas: Canvas) -> None:
        coaching, match = self.coaching, self.coaching.match
        # With a caption, even an empty one, a seat shows none of its usual keys.
        sitters = self._sitters()
        tugging = coaching.beat in (Beat.WAIT, Beat.PULL)
        sitters = sitters if tugging else [sitter._replace(caption="") for sitter in sitters]
        self.stage.draw(canvas, match, sitters, caption=coaching.closing)
        layout = self.stage.view.layout(canvas, match)
        if tugging:
            self._speak(canvas, _UNDER_THE_TUG, sitters, 32, faces=False)
        elif not coaching.closing:
            self._draw_marks(canvas, layout, sitters)
            self._speak(canvas, beside_the_plate(layout.caption), sitters, 32)
        elif not self._lets_the_verdict_land:
            self._speak(canvas, _OVER_THE_JOKE, sitters, 36)

    @property
    def _lets_the_verdict_land(self) -> bool:
        match = self.coaching.match
        return self.coaching.closing and match.now - match.round.decided_at < beats.points_land(match)

    def _sitters(self) -> list[Sitter]:
        return self.stage.sitters([player.control for player in self.coaching.setup.players])

    def _remark(self, sitters: Sequence[Sitter]) -> str:
        key, seats = self.coaching.remark
        if key.endswith("score"):
            key += ".points" if score.for_points(self.coaching.match) else ".letters"
        names = self.words.listed([*(sitters[seat].name for seat in seats[:2]), *["…"] * (len(seats) > 2)])
        return self.words(f"coached.{key}", name=names, word=self._session.game.match.terms.options.word)

    def _buttons_aloud(self, sitters: Sequence[Sitter]) -> str:
        """Names the button of each guest who is stuck, since they may be unable to read it."""
        coaching, words = self.coaching, self.words
        seats = [seat for seat in coaching.remark.seats if seat in coaching.stuck]
        keys = {seat: button_name(words, self._glyph_asked(sitters, seat)) for seat in seats}
        return " ".join(words("coached.press", name=sitters[s].name, key=keys[s]) for s in seats if keys[s])

    def _glyph_asked(self, sitters: Sequence[Sitter], seat: int) -> str:
        """Returns the glyph of the button that the coach wants from this seat, or "" if there is none."""
        coaching, step = self.coaching, self.coaching.step
        if step is None or seat not in coaching.asked:
            return ""
        return prompts.glyph_of(sitters[seat], coaching.button_for(seat, step))

    def _speak(
        self, canvas: Canvas, area: FRect, sitters: Sequence[Sitter], size: int, faces: bool = True
    ) -> None:
        coaching, match, text = self.coaching, self.coaching.match, self._remark(sitters)
        key, seats = coaching.remark
        to = [(sitters[seat].colour, self._glyph_asked(sitters, seat)) for seat in seats]
        knock = _KNOCK * ease.shake(canvas.progress(match.now - coaching.wrong_at, _KNOCK_LASTS), 2)
        everybody = key in tuple(Beat) and len(to) > MOST_FACES
        if not faces:
            draw_coach(canvas, area.move(knock, 0), text, self.shell.now, size=size)
        elif to and not everybody:
            draw_coach(canvas, area.move(knock, 0), text, self.shell.now, size=size, to=to)
        else:
            skip = None if coaching.closing else self._way_out()
            draw_coach(canvas, area, text, self.shell.now, skip, size, canvas.palette.soft)

    def _way_out(self) -> tuple[str, str]:
        at_the_screen = [device for device in self.stage.devices.values() if not device.is_remote]
        if at_the_screen and all(device.control in (PAD, HALF_PAD) for device in at_the_screen):
            return self.shell.reader.menu_glyph(at_the_screen[0], Nav.START), self.words("button.pause")
        return self.words("key.enter"), self.words("coached.skip")

    def _draw_marks(self, canvas: Canvas, layout: Layout, sitters: Sequence[Sitter]) -> None:
        """Draws the one button that each seat should press, and a tick once it has."""
        coaching, match, step = self.coaching, self.coaching.match, self.coaching.step
        if step is None:
            return
        for seat in coaching.people:
            box = layout.seats[seat]
            if seat in coaching.asked:
                glyph = self._glyph_asked(sitters, seat)
                text = "" if match.terms.options.pictures else self.words(f"button.{step}")
                prompts.draw_cue(canvas, box.status, glyph, step, self.shell.now, text)
                if coaching.beat is Beat.KEEP and not sitters[seat].private:
                    point_at_the_marked_card(canvas, layout, match, seat)
            elif match.terms.help_of(seat) is Help.ONE_BUTTON and step is not Button.GRAB:
                if not sitters[seat].private:
                    prompts.draw_keys(canvas, box, sitters[seat], [Button.GRAB], known=(Button.GRAB,))
            elif (
                step is not Button.GRAB
                and seat in coaching.done[step]
                and not match.round.line.places[seat].face_up
            ):
                canvas.put(marks.badge(canvas.scale, "tick", layout.face_up * _TICK, MINT), box.spot)

    def _end(self) -> None:
        settings, session = self.shell.settings, self._session
        self._series.note_coached()
        kept = self.coaching.done[Button.KEEP]
        if "raised" not in settings.tips and any(
            session.game.match.terms.help_of(s) is not Help.ONE_BUTTON for s in kept
        ):
            settings.tips.append("raised")
        self.shell.save()
        self.shell.go(routes.Table(self._series))

    def _sits_down(self, given: Input) -> bool:
        """Lets guests come and come back, and returns whether this press seated somebody new."""
        guessed = [seat for seat, guest in enumerate(self._session.by_seat) if guest.presence.guessed]
        if isinstance(given, Click) and guessed:
            if meant := self.stage.view.click(self.shell.canvas, self.coaching.match, guessed[0], given.at):
                self.hear(Device(MOUSE), meant.button, joins=False)
        elif isinstance(given, Stroke) and given.device and not self.shell.leaving:
            joins = given.button is Button.GRAB and self._series.allows_late_join
            return self.hear(given.device, given.button, joins) in (Outcome.JOINED, Outcome.QUEUED)
        return False

    def _seat_everybody(self) -> None:
        """Nothing has counted yet, so whoever has come or gone does so from the first deal."""
        before = self._session
        known = {
            button: [before.by_seat[seat] for seat in seats] for button, seats in self.coaching.done.items()
        }
        self._series.deal_everybody_in()
        seats = {guest: seat for seat, guest in enumerate(self._session.by_seat)}
        self._begin(
            {
                button: [seats[g] for g in guests if g in seats]
                for button, guests in known.items()
                if button is not Button.GRAB
            }
        )


def _is_enter(given: Input) -> bool:
    return isinstance(given, Stroke) and given.is_key and given.nav is Nav.OK
