"""The standings between two heats of a banquet. They go on to the next hand-over by themselves."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Nav, Stroke
from spoons_desktop.play.banquet.standings import form_of, standings, tie_for_the_final
from spoons_desktop.play.banquet_state import BanquetState, Entrant
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.banquet.banquet_scene import BanquetScene
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.pace import Pace
from spoons_desktop.ui.guard import REST
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.banquet import leaders
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas

SHOWN, SHOWN_BEFORE_THE_FINAL, _LONGEST_STEP = 8000, 20_000, 300  # milliseconds
_LIST, _GO_ON, _KEY = FRect(24, 994, 420, 76), FRect(1476, 994, 420, 76), FRect(470, 992, 980, 80)


class Leaders(BanquetScene):
    guarded = True

    def __init__(self, shell: Matches, route: routes.Leaders) -> None:
        super().__init__(shell, route)
        self.banquet.follow_guests()
        self.banquet.stand_everybody_up()
        self._age, self._polled = 0, shell.now
        state = self.banquet.state
        self._decided = not any(map(state.owed, state.guests))
        devices = self.banquet.saved.devices  # One that is asleep counts, because the final waits for it.
        self._finalists = len(self.banquet.finalists_by_right())
        tied, by_lot = tie_for_the_final(state, devices) if self._decided else ([], False)
        forms = {row.guest: form_of(state, row.guest) for row in tied}
        line = "banquet.tie_by_lot" if by_lot else "banquet.tie"
        self._tie = self.words(line, score=tied[0].score) if tied else ""
        # Before the first heat there were no standings, so after it nobody moves.
        before = _order(replace(state, results=state.results[:-1] or state.results))
        gains = {result.guest_id: result.worth for result in state.results[-1]}
        self.rows = [
            leaders.Row(
                self.face(guest),
                _order(state).index(guest),
                before.index(guest),
                score,
                gains.get(guest.guest_id),
                played,
                state.owed(guest),
                guest.gone,
                forms.get(guest),
            )
            for guest, score, played in standings(state)
        ]

    @property
    def pace(self) -> Pace:
        return Pace.STEADY if self._age < leaders.SETTLED else Pace.STILL

    def items(self) -> list[Item]:
        words = self.words
        return [
            Item(
                "on",
                _GO_ON,
                words("banquet.to_final" if self._decided else "banquet.to_heat"),
                self._go_on,
                "go",
            ),
            Item("list", _LIST, words("banquet.list"), self.back, "calm", 32),
        ]

    def update(self, inputs: Sequence[Input]) -> None:
        before = self._age
        self._age, self._polled = before + min(_LONGEST_STEP, self.shell.now - self._polled), self.shell.now
        super().update(inputs)
        for at, sound in ((1, "points"), (leaders.MOVES_AT, "swap"), (leaders.SETTLED, "lead")):
            if before < at <= self._age:
                self.shell.speaker.play(sound)
        if self._age >= (SHOWN_BEFORE_THE_FINAL if self._decided else SHOWN) and not self.shell.leaving:
            self._go_on()

    def take(self, given: Input) -> None:
        """The pads are changing hands, so only their Start counts here."""
        if isinstance(given, Stroke) and given.nav is Nav.START:
            self.back()
        elif self._age >= REST and not (isinstance(given, Stroke) and given.device):
            super().take(given)

    def back(self) -> None:
        self.shell.go(routes.GuestList(self.banquet))

    def draw(self, canvas: Canvas) -> None:
        words = self.words
        announced = self._decided and self._age >= leaders.SETTLED
        label = words("banquet.finalists" if announced else "banquet.heading_for")
        leaders.draw(canvas, self.rows, self._finalists, label, self._tie, self._age)
        self.draw_heading(canvas, words("banquet.after", heat=len(self.banquet.state.results)))
        canvas.paragraph(words("banquet.scoring"), _KEY, SMALLEST_TEXT + 2, canvas.palette.soft)
        self.menu.draw(canvas)

    def _go_on(self) -> None:
        self.shell.go(routes.HandOver(self.banquet))


def _order(state: BanquetState) -> list[Entrant]:
    """Returns the guests as they are shown: the best first, and those who have gone home last."""
    return sorted((row.guest for row in standings(state)), key=lambda guest: guest.gone)
