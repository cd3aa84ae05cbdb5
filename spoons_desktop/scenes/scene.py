"""What a scene is, and the usual kind: a heading over a menu."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, TypeVar

from pygame import FRect

from spoons_desktop.controls.inputs import STICK, Click, Device, Input, Nav, Stroke
from spoons_desktop.controls.pads import Pad
from spoons_desktop.guests.guest import Guest
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.players import MOUSE, PAD, ZONES
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.scenes.pace import NextPose, Pace
from spoons_desktop.session.reception import Outcome
from spoons_desktop.ui import decor
from spoons_desktop.ui.guard import InputGuard, outsider
from spoons_desktop.ui.menu import Item, Menu
from spoons_desktop.view.render.canvas import Canvas, around

Needs = TypeVar("Needs", bound=Screen)

_CLEAR_OF_THE_HEADING = FRect(1150, 950, 760, 110)


class Scene(Generic[Needs]):
    typing = False  # It wants text input. This may change while the scene is open.
    holds_match = False  # A match is open in it, so a dropped file must not replace it.
    hears_phones = False  # Presses from seated phones reach it.
    replays = False  # It shows a table that nobody is playing at.
    played_on = False  # People press game buttons here, and may go on doing so on the next screen.

    def __init__(self, shell: Needs) -> None:
        self.shell = shell
        self.words = shell.words
        self.opened = shell.now

    @property
    def pace(self) -> Pace | NextPose:
        return Pace.STEADY

    @property
    def hurries_grabs(self) -> bool:
        """Whether a Grab that is read in the middle of a timed frame is worth composing that frame again."""
        return True

    @property
    def view(self) -> Hashable:
        """Which of its full-screen pictures the scene shows. The loop puts a transition between any two."""
        return None

    @property
    def tension(self) -> float:
        """How far the music has built, from 0 to 1."""
        return 0

    @property
    def music_of(self) -> str | None:
        """The room whose music plays, if not that of the scene underneath."""
        return None

    @property
    def hats(self) -> Mapping[int, str]:
        """What each character wears. A character that has been lent wears the hat of whoever has it now."""
        return {guest.colour: guest.headwear for guest in reversed(self.shell.guests.everyone())}

    def for_phones(self, room: OnScreen) -> OnScreen:
        """Returns what the phones should know, adding to what the scenes underneath have said."""
        return room

    def update(self, inputs: Sequence[Input]) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def aloud(self) -> list[str] | None:
        """Returns the lines to be read aloud now. Each is read once, when it first appears in the list.

        None lets the voice finish what it is saying.
        """
        return []

    def notice_spot(self) -> FRect | None:
        """Returns where a notice would hide nothing that matters, or None for the top of the screen."""
        return None

    def uncovered(self) -> None:
        """Called when the scene on top of this one has closed."""

    def close(self) -> None:
        """Called when this scene is closed for good."""

    def name_of(self, guest: Guest) -> str:
        return self.shell.guests.name_of(guest, self.words)

    def hear(self, device: Device, button: Button | None, joins: bool) -> Outcome:
        """Passes a press to the reception, and opens a roll call if it is not certain whose it is."""
        return self._follow_up(self.shell.reception.press(device, button, joins), device, joins)

    def share_pad(self, half: Device) -> None:
        self._follow_up(self.shell.reception.share_pad(half), half, joins=True)

    def _follow_up(self, outcome: Outcome, device: Device, joins: bool) -> Outcome:
        if outcome is Outcome.UNCERTAIN:
            self.shell.open(routes.RollCall(device, joins))
        self.welcome(outcome, device)
        return outcome

    def hear_lost_pad(self, given: Input) -> bool:
        """Lets a seated guest's pad come back, and returns whether this was such a press."""
        if not (isinstance(given, Stroke) and given.device and given.button and given.pad is not None):
            return False
        lost = not self.shell.guests.at(given.device) and self.shell.reception.awaits(given.device)
        return lost and self.hear(given.device, given.button, joins=False) is not Outcome.NOTHING

    def welcome(self, outcome: Outcome, device: Device) -> None:
        if outcome in (Outcome.JOINED, Outcome.RETURNED, Outcome.QUEUED):
            self.shell.speaker.play("join")
            self.shell.rumble(device, 0.5)

    def act_for(self, given: Input) -> None:
        """Notes who is pressing, for actions that seat or prompt that person."""
        shell = self.shell
        if isinstance(given, Click):
            shell.actor = Device(MOUSE)
        elif isinstance(given, Stroke) and not given.is_remote:
            shell.actor = Device(ZONES[0]) if given.pad is None else Device(PAD, given.pad)

    def unbound_pad(self, given: Input) -> Pad | None:
        """Returns the pad that was pressed, if its buttons are not known yet."""
        if isinstance(given, Stroke) and given.pad is not None and given.code != STICK:
            pad = self.shell.reader.pads.get(given.pad)
            return pad if pad and not pad.ready else None
        return None

    def greet_pad(self, given: Input) -> bool:
        """Offers to bind a pad whose buttons are not known. Returns whether the press came from one."""
        if (pad := self.unbound_pad(given)) and pad.has_enough:
            self.shell.open(routes.NewPad(pad.id))
        elif pad:
            self.shell.refuse("brief.few_buttons")
        return pad is not None


class MenuScene(Scene[Needs]):
    guarded = False  # It opens while people may still be pressing their game buttons.
    anyones: tuple[str, ...] = ()  # the items that any pad may choose without steering first

    def __init__(self, shell: Needs) -> None:
        super().__init__(shell)
        self.menu = Menu(shell, self.items)
        self.guard = InputGuard(shell, self.guarded or shell.after_play)
        self.heading = ""  # as it was last drawn

    @property
    def pace(self) -> Pace | NextPose:
        return Pace.STILL

    def items(self) -> list[Item]:
        raise NotImplementedError

    def update(self, inputs: Sequence[Input]) -> None:
        for given in inputs:
            if not (self.shell.leaving or self.guard.stray(given) or self.shuts_out(given)):
                self.act_for(given)
                self.take(given)

    def shuts_out(self, given: Input) -> bool:
        return self.shell.in_match and outsider(self.shell, given)

    def take(self, given: Input) -> None:
        if self.guard.bystander(given) and not self._anyone_may(given):
            return
        if not self.menu.take(given) and isinstance(given, Stroke) and given.nav is Nav.BACK:
            self.shell.speaker.play("back")
            self.back()

    def _anyone_may(self, given: Input) -> bool:
        here = self.menu.focused(self.items())
        return (
            isinstance(given, Stroke)
            and given.nav is Nav.OK
            and here is not None
            and here.key in self.anyones
        )

    def back(self) -> None:
        self.shell.back()

    def back_item(self, rect: FRect | None = None) -> Item:
        return Item("back", rect or around((960, 1002), 340, 80), self.words("menu.back"), self.back)

    def aloud(self) -> list[str]:
        return [self.heading, self.menu.aloud(self.words)]

    def draw_heading(self, canvas: Canvas, title: str) -> None:
        self.heading = title
        decor.draw_banner(canvas, title)

    def notice_spot(self) -> FRect | None:
        return _CLEAR_OF_THE_HEADING

    def draw_help(self, canvas: Canvas) -> None:
        """Draws the buttons that work the menu, for the device that was pressed last."""
        actor, words, reader = self.shell.actor, self.words, self.shell.reader
        if actor.control != MOUSE:
            keys = (
                (words("key.enter"), words("key.escape"))
                if actor.pad is None
                else (reader.menu_glyph(actor, Nav.OK), reader.menu_glyph(actor, Nav.BACK))
            )
            labels = words("menu.choose"), words("menu.back")
            decor.draw_prompts(canvas, list(zip(keys, labels, strict=True)))
