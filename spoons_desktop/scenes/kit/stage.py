"""Shows and sounds a match, whether it is live, a lesson or a replay."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from spoons_desktop.controls.inputs import Click, Device, Input, Stroke
from spoons_desktop.play.players import BOTS, MOUSE, Setup
from spoons_desktop.play.story import Story
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.match import Match
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.view import signs
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.table.beats import FINISH_APPEARS
from spoons_desktop.view.table.cues import Cue, cues, timed_cues
from spoons_desktop.view.table.layout import crowded
from spoons_desktop.view.table.seats import Sitter
from spoons_desktop.view.table.view import TableView


def lights(shell: Screen, device: Device) -> tuple[int, ...]:
    ages = (shell.now - shell.reader.pressed_at.get((device, button), -signs.LIT_FOR) for button in Button)
    return tuple((age < signs.LIT_FOR) + (age < signs.DOWN_FOR) for age in ages)


def glyphs(shell: Screen, device: Device) -> tuple[str, ...]:
    return () if device.control == MOUSE else tuple(shell.reader.glyph(device, button) for button in Button)


class Stage:
    def __init__(self, shell: Screen, setup: Setup, footer: float = 0) -> None:
        self._shell = shell
        self.view = TableView(footer)
        self.story = Story(setup)
        self.devices: Mapping[int, Device] = {}  # the seats that people are playing
        self._heard_until = 0

    def commands(self, match: Match, inputs: Sequence[Input]) -> list[Command]:
        """What one poll's inputs mean at the table."""
        shell, commands = self._shell, []
        seats = {device: seat for seat, device in self.devices.items()} if inputs else {}
        for item in inputs:
            if isinstance(item, Stroke) and item.device in seats and item.button:
                commands.append(Command(seats[item.device], item.button))
            elif isinstance(item, Click) and (mouse := Device(MOUSE)) in seats:
                command = self.view.click(shell.canvas, match, seats[mouse], item.at)
                if command:
                    shell.reader.pressed_at[mouse, command.button] = shell.now
                    commands.append(command)
        return commands

    def follow(self, match: Match, events: Sequence[ev.Event], aloud: bool = True) -> None:
        if events:
            self.story.follow(events)
            self.view.follow(events)
        if aloud:
            for cue in dict.fromkeys(
                [*(cues(match, events) if events else ()), *timed_cues(match, self._heard_until)]
            ):
                self._sound(match, cue)
        self._heard_until = match.now

    def sitters(self, controls: Sequence[str], caption: str | None = None) -> list[Sitter]:
        sitters, terms = [], self.story.setup.terms
        narrow = crowded(terms.seats)
        for seat, player in enumerate(self.story.roster.players):
            device, helped = self.devices.get(seat), seat in terms.helped
            if self.story.roster.minded(seat) and caption is None:
                note = self._shell.words("table.minded_short" if narrow else "table.minded")
                sitters.append(
                    Sitter(player.name, player.colour, controls[seat], helped=helped, caption=note)
                )
            elif device:
                shown = glyphs(self._shell, device), lights(self._shell, device)
                sitters.append(Sitter(player.name, player.colour, device.control, *shown, helped))
            else:
                bot = controls[seat] in BOTS and caption is None
                sitters.append(
                    Sitter(
                        player.name,
                        player.colour,
                        controls[seat],
                        helped=helped,
                        caption=None if bot else caption or "",
                    )
                )
        return sitters

    def exit_button(self, match: Match) -> FRect:
        """The mouse's way to do what Esc does."""
        track = self.view.layout(self._shell.canvas, match).track.rect
        finishing = match.now - match.round.decided_at >= FINISH_APPEARS
        return around(
            (track.right + 2, track.top - 26) if finishing else (track.right - 118, track.centery), 64, 56
        )

    def wants_out(self, match: Match, inputs: Sequence[Input]) -> bool:
        return any(
            item.pauses
            if isinstance(item, Stroke)
            else isinstance(item, Click) and self.exit_button(match).collidepoint(item.at)
            for item in inputs
        )

    def draw(self, canvas: Canvas, match: Match, sitters: Sequence[Sitter], caption: bool = True) -> None:
        self.view.draw(canvas, match, self.story, sitters, caption)
        button = self.exit_button(match)
        canvas.box(button, canvas.ink.track, 18, canvas.ink.line, 3)
        for dx in (-9, 9):
            canvas.box(around((button.centerx + dx, button.centery), 10, 28), canvas.ink.soft, 3)

    def _sound(self, match: Match, cue: Cue) -> None:
        shell = self._shell
        if cue.sound:
            pan = 0 if cue.seat is None else self.view.layout(shell.canvas, match).pan(cue.seat)
            shell.speaker.play(cue.sound, pan)
        if cue.rumble and cue.seat is not None and (device := self.devices.get(cue.seat)):
            shell.rumble(device, cue.rumble)
