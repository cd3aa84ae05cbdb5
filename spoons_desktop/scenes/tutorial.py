"""How to play: choosing a device, then the lesson with its coach."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Click, Device, Input, Nav, Stroke
from spoons_desktop.play.lesson import LEARNER, Lesson
from spoons_desktop.play.players import MOUSE, PAD, ZONES, Player, Setup
from spoons_desktop.rules.commands import BUTTONS, Button, Command
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene, Scene
from spoons_desktop.scenes.kit.stage import Stage, glyphs
from spoons_desktop.ui.menu import Item
from spoons_desktop.view import ease, signs
from spoons_desktop.view.art import marks
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import CREAM, DARK, GOLD

_LONGEST_STEP = 100


class ChooseDevice(MenuScene[Screen]):
    def items(self) -> list[Item]:
        words = self.words
        return [
            Item(
                "begin",
                around((960, 740), 640, 92),
                words("lesson.begin"),
                lambda: self._begin(self.shell.actor),
                "main",
            ),
            Item(
                "card",
                around((960, 852), 640, 92),
                words("pause.rules"),
                partial(self.shell.open, Page.RULES_CARD),
            ),
            self.back_item(),
        ]

    def take(self, given: Input) -> None:
        if isinstance(given, Stroke) and given.device and given.button is Button.GRAB:
            self._begin(given.device)
        elif not self.greet_pad(given):
            super().take(given)

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.words("title.learn"))
        canvas.panel(FRect(160, 170, 1600, 470))
        canvas.paragraph(self.words("lesson.choose"), around((960, 270), 1480, 130), 44)
        for column, control in enumerate((*ZONES, PAD)):
            x, glyph = 960 + 290 * (column - 2), self.shell.reader.glyph(Device(control), Button.GRAB)
            signs.keycap(
                canvas, glyph, (x, 450), 120 if len(glyph) < 3 or signs.pictured(glyph) else 60, GOLD
            )
            canvas.text(self.words(f"control.{control}"), (x, 564), 32, canvas.ink.soft)
        self.menu.draw(canvas)

    def _begin(self, device: Device) -> None:
        self.shell.go(routes.Lesson(device))


class Tutorial(Scene[Screen]):
    played_on = True

    def __init__(self, shell: Screen, route: routes.Lesson) -> None:
        super().__init__(shell)
        self._device = route.device
        self._begin(second=False)

    def _begin(self, second: bool) -> None:
        self.lesson = Lesson(second)
        names = ("Cleo", self.words("lesson.you"), "Ada", "Bo")
        self._controls = [self._device.control if seat == LEARNER else "bot" for seat in range(4)]
        players = tuple(
            Player(name, (4, 0, 1, 2)[seat], self._controls[seat]) for seat, name in enumerate(names)
        )
        self._stage = Stage(self.shell, Setup(self.lesson.terms, players))
        self._stage.devices = {LEARNER: self._device}
        self._stage.follow(self.lesson.match, self.lesson.poll(0, ()))
        self._polled = self.shell.now

    def update(self, inputs: Sequence[Input]) -> None:
        shell, lesson, match = self.shell, self.lesson, self.lesson.match
        elapsed, self._polled = min(_LONGEST_STEP, shell.now - self._polled), shell.now
        if self._stage.wants_out(match, inputs) or not shell.reader.present(self._device):
            shell.go(Page.TITLE)
            return
        presses = self._stage.commands(match, inputs)
        if (
            match.round.phase is Phase.VERDICT
            and lesson.step.button
            and any(self._moves_on(given) for given in inputs)
        ):
            presses = [Command(LEARNER, Button.PASS)]
        self._stage.follow(match, lesson.poll(match.now + elapsed, presses))
        if presses and lesson.refused_at == match.now:
            shell.speaker.play("refuse")
        if lesson.finished and lesson.second and lesson.passed:
            if not shell.party.at(self._device):
                shell.party.join(self._device)
            shell.go(Page.LOBBY)
        elif lesson.finished:
            self._begin(second=True)

    def _moves_on(self, given: Input) -> bool:
        return isinstance(given, Click) or (isinstance(given, Stroke) and given.nav is Nav.OK)

    def draw(self, canvas: Canvas) -> None:
        words, lesson, match = self.words, self.lesson, self.lesson.match
        self._stage.draw(canvas, match, self._stage.sitters(self._controls, ""), caption=False)
        layout, step = self._stage.view.layout(canvas, match), lesson.step
        verdict = match.round.phase is Phase.VERDICT
        # The photo finish takes the middle, so then the coach speaks from Cleo's place.
        sheet = (
            layout.seats[0].panel.inflate(4, 4)
            if verdict
            else around((layout.caption.centerx - 30, 540), 620, 232)
        )
        canvas.cover(sheet)
        knock = 12 * ease.shake(canvas.progress(match.now - lesson.refused_at, 350), 2)
        canvas.box(sheet.move(knock, 0), CREAM, 24, GOLD, 6)
        text = FRect(
            sheet.x + 24 + knock, sheet.y + 12, sheet.width - 48, sheet.height - (84 if step.button else 24)
        )
        canvas.paragraph(words(f"lesson.{step.key}"), text, 32, DARK)
        if step.button is None:
            return
        if not verdict:
            self._point(canvas, layout, step.button)
        if self._device.control == MOUSE:
            glyph, label = "@mouse", words("lesson.on" if verdict else f"lesson.click.{step.button}")
        else:
            glyph = glyphs(self.shell, self._device)[BUTTONS.index(step.button)]
            label = words("lesson.on" if verdict else f"button.{step.button}")
        chip = around(
            (sheet.centerx + knock, sheet.bottom - 44), signs.prompt_width(glyph, label, 32) + 36, 58
        )
        canvas.box(chip, canvas.ink.panel, 18)
        signs.prompt(canvas, glyph, label, (chip.x + 18, chip.centery), 32, GOLD)

    def _point(self, canvas: Canvas, layout: Layout, button: Button) -> None:
        """At the card, or the spoons, that the coach is talking about."""
        (x, y), bob = layout.seats[LEARNER].spot, 0 if canvas.still else 8 * math.sin(self.shell.now / 160)
        x += layout.face_up * 0.4
        if button is Button.GRAB:
            x, y = layout.middle.centerx + layout.plate, layout.middle.centery
        canvas.put(marks.pointer(canvas.scale, "left", 56, GOLD), (x + 42 + bob, y))
