"""The table: a live match, and everything that must interrupt it."""

from collections.abc import Sequence

from spoons_desktop.controls.inputs import Input, Signal, Stroke
from spoons_desktop.play.players import PAD
from spoons_desktop.problem import Problem
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.menu import Item, Menu
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import Scene
from spoons_desktop.scenes.kit.shell import Shell
from spoons_desktop.view.canvas import Canvas, around

_BEAT, _BEATS = 650, 3  # the count-in after a pause
_STALL = 300  # between two polls, with cards in play
_LONG_STALL = 1500  # at any time
_PAUSE_AGAIN = 5000  # of play
_DESERTED = 120_000
_HURRY = 150  # steps between two polls while skipping to the result


class Table(Scene):
    holds_match = True

    def __init__(self, shell: Shell, route: routes.Table) -> None:
        super().__init__(shell)
        self.session = route.session
        self.match = self.session.game.match
        self.menu = Menu(shell, self._items)
        self._polled: int | None = None
        self._counting: int | None = None  # for how long the count-in after a pause has run
        self._chosen = True
        self._last_press = self._roused = self.match.now
        self._hurrying = False
        self._paused_at: dict[int, int] = {}  # by pad

    @property
    def racing(self) -> bool:
        return (
            self.match.round.phase is not Phase.VERDICT or self.match.now - self.match.round.decided_at < 2000
        )

    def uncovered(self) -> None:
        self._polled = None
        self._last_press = self._roused = self.match.now
        self._counting = 0 if self.session.paused else None
        if self.session.paused:
            self.shell.speaker.play("count")

    def close(self) -> None:
        self.session.close()

    def update(self, inputs: Sequence[Input]) -> None:
        session, now = self.session, self.shell.now
        elapsed, first = (0, True) if self._polled is None else (now - self._polled, False)
        self._polled = now
        if first or Signal.PADS_CHANGED in inputs:
            session.count_heads()
        if inputs:
            inputs = [given for given in inputs if not self._pauses_too_soon(given)]
        if why := self._interruption(inputs, elapsed, first):
            # A Grab in the same poll as somebody's pause is not lost to it.
            if why == "chosen" and session.started and not session.paused and elapsed <= _STALL:
                self._play(elapsed, inputs)
            if not self.match.over:
                self._chosen = why == "chosen" and (self._chosen or not session.paused)
                session.pause()
                self.shell.open(routes.Pause(session, why, self._note_pauser(inputs)))
        elif not session.started:
            session.start()
            self._polled = None
        elif inputs and self._welcome_back(inputs):
            self._chosen = False
            self.uncovered()
        elif self._counting is not None:
            self._count_in(min(elapsed, _STALL))
        elif self._hurrying:
            session.hurry(_HURRY)
        else:
            self._play(min(elapsed, _STALL), inputs)
        if self.match.over:
            self.shell.go(Page.LOBBY if self.match.terms.practice else routes.Results(session))

    def draw(self, canvas: Canvas) -> None:
        stage = self.session.stage
        sitters = stage.sitters(self.session.game.controls)
        if self._counting is not None or not self.session.started:
            stage.view.draw_covered(canvas, self.match, sitters, _BEATS - (self._counting or 0) // _BEAT)
        elif self._hurrying:
            canvas.text(self.words("table.skipping", number=self.match.round_number), (960, 540), 60)
        else:
            stage.draw(canvas, self.match, sitters, caption=not self._may_skip())
            self.menu.draw(canvas)

    def _interruption(self, inputs: Sequence[Input], elapsed: int, first: bool) -> str | None:
        match, session = self.match, self.session
        if (first or Signal.PADS_CHANGED in inputs) and session.missing():
            return "missing"
        if inputs and session.stage.wants_out(match, inputs):
            return "chosen"
        if session.game.only_bots_left():
            return None  # nobody has anything to lose
        if Signal.FOCUS_LOST in inputs:
            return "focus"
        playing = match.round.phase is Phase.PLAY and self._counting is None
        if elapsed > (_STALL if playing else _LONG_STALL):
            return "stall"
        scramble = match.round.scramble
        waited = match.now - max(scramble.last_taken, self._roused)
        if playing and scramble.holders and waited >= match.terms.timings.idle_pause:
            return "idle"
        return "deserted" if match.now - self._last_press >= _DESERTED else None

    def _note_pauser(self, inputs: Sequence[Input]) -> Stroke | None:
        stroke = next((given for given in inputs if isinstance(given, Stroke) and given.pauses), None)
        if stroke and stroke.pad is not None:
            self._paused_at[stroke.pad] = self.match.now
        return stroke

    def _pauses_too_soon(self, given: Input) -> bool:
        """One pad cannot hold the table up again and again. The keyboard and the mouse always can."""
        if not (isinstance(given, Stroke) and given.pauses and given.pad in self._paused_at):
            return False
        if too_soon := self.match.now - self._paused_at[given.pad] < _PAUSE_AGAIN:
            self.shell.notices.answer(Problem("brief.just_paused"))
        return too_soon

    def _welcome_back(self, inputs: Sequence[Input]) -> bool:
        """A press on a free pad takes back a seat that a bot is minding."""
        session = self.session
        for given in inputs if session.minded() else ():
            device = given.device if isinstance(given, Stroke) else None
            if device and device.control == PAD and session.is_free(device):
                session.pause()
                session.give(session.minded()[0], device)
                return True
        return False

    def _play(self, elapsed: int, inputs: Sequence[Input]) -> None:
        commands = self.session.stage.commands(self.match, inputs)
        self.session.advance(elapsed, commands)
        if commands:
            self._last_press = self.match.now
        for given in inputs:
            self.menu.take(given)

    def _count_in(self, elapsed: int) -> None:
        assert self._counting is not None
        before, self._counting = self._counting, self._counting + elapsed
        if self._counting >= _BEAT * _BEATS:
            self._counting = None
            self.shell.speaker.play("go")
            self.session.resume(self._chosen)
        elif before // _BEAT != self._counting // _BEAT:
            self.shell.speaker.play("count")

    def _may_skip(self) -> bool:
        round_ = self.match.round
        return round_.phase is not Phase.VERDICT and all(
            seat in self.session.game.bots for seat in round_.line.places
        )

    def _items(self) -> list[Item]:
        if not self._may_skip():
            return []
        caption = self.session.stage.view.layout(self.shell.canvas, self.match).caption
        return [Item("skip", around(caption.center, 440, 84), self.words("table.skip"), self._skip, size=34)]

    def _skip(self) -> None:
        self._hurrying = True
