"""The "How to play" screens: the player chooses a device, and then a coach gives the lesson."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Click, Device, Input, Nav, Stroke
from spoons_desktop.controls.source import NO_GLYPH
from spoons_desktop.play.lessons.lesson import LEARNER, Lesson
from spoons_desktop.play.lessons.sneak_lesson import SneakLesson
from spoons_desktop.play.players import MOUSE, PAD, ZONES, Player, Setup
from spoons_desktop.rules.commands import GRABS, Button, Command, control_of
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Preferences
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene, Scene
from spoons_desktop.ui.menu import Item
from spoons_desktop.ui.stage import Stage, glyphs
from spoons_desktop.view.art import backdrops, marks, props, signs
from spoons_desktop.view.board import beats
from spoons_desktop.view.board.coach import beside_the_plate, draw_coach, take_the_middle
from spoons_desktop.view.board.spotlight import Set
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas, around, spread
from spoons_desktop.view.render.palette import GOLD

_LONGEST_STEP = 100  # ms
_WELCOME = FRect(220, 170, 1480, 290)
_SNEAK, _RULES, _BEGIN = (around((x, 880), 500, 92) for x in (420, 960, 1500))
_TABLE_EDGE, _PLATES_AT, _PLATE = 490, 630, 100
_SHAKE, _SHAKE_LASTS, _POINTER, _BOB = 12, 350, 60, 8


class ChooseDevice(MenuScene[Preferences]):
    def items(self) -> list[Item]:
        shell, words = self.shell, self.words
        sneaking = partial(shell.go, routes.Lesson(shell.actor, only_sneak=True))
        return [
            Item("begin", _BEGIN, words("lesson.begin"), partial(self._begin, shell.actor), "main"),
            Item("card", _RULES, words("pause.rules"), partial(shell.open, Page.RULES_CARD)),
            Item("sneak", _SNEAK, words("lesson.sneaking"), sneaking),
            self.back_item(),
        ]

    def take(self, given: Input) -> None:
        # The right arrow is also a Grab. It only steers while there is a button to the right.
        steering = isinstance(given, Stroke) and given.is_key and given.nav is Nav.RIGHT
        steering = steering and self.menu.focus in ("sneak", "card")
        if isinstance(given, Stroke) and given.device and given.button is Button.GRAB and not steering:
            self._begin(given.device)
        elif not self.greet_pad(given):
            super().take(given)

    def aloud(self) -> list[str]:
        return [self.words("lesson.choose"), self.menu.aloud(self.words)]

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_tables(canvas, _TABLE_EDGE)
        self.draw_heading(canvas, self.words("title.learn"))
        draw_coach(canvas, _WELCOME, self.words("lesson.choose"), self.shell.now, size=46)
        reader = self.shell.reader
        pads = reader.one_of_each_kind(device for device in reader.devices() if device.control == PAD)
        devices = [*map(Device, ZONES), *(pads or [Device(PAD)])]
        for device, x in spread(devices, 960, min(290, 1860 / len(devices))):
            glyph = reader.glyph(device, Button.GRAB)
            canvas.put(props.plate(canvas.scale, _PLATE), (x, _PLATES_AT))
            size = _PLATE if len(glyph) < 3 or signs.pictured(glyph) else _PLATE / 2
            if signs.pictured(glyph):
                canvas.box(around((x, _PLATES_AT), size * 1.3, size * 1.3), canvas.palette.panel, size * 0.65)
            signs.keycap(canvas, glyph, (x, _PLATES_AT), size, GOLD)
            label = around((x, _PLATES_AT + _PLATE + 36), 200, 48)
            canvas.box(label, canvas.palette.panel, label.height / 2)
            canvas.text(self.words(f"control.{device.control}"), label.center, 30, room=label.width - 20)
        self.menu.draw(canvas)

    def _begin(self, device: Device) -> None:
        self.shell.go(routes.Lesson(device))


class Tutorial(Scene[Preferences]):
    played_on = True

    def __init__(self, shell: Preferences, route: routes.Lesson) -> None:
        super().__init__(shell)
        self._device = route.device
        fourth = shell.reader.glyph(self._device, Button.PICK) != NO_GLYPH
        if route.only_sneak and not fourth:
            shell.refuse("brief.no_fourth")
        self._begin(SneakLesson() if route.only_sneak and fourth else Lesson(second=False))

    @property
    def _controls(self) -> list[str]:
        return [self._device.control if seat == LEARNER else "bot" for seat in range(4)]

    def _begin(self, lesson: Lesson | SneakLesson) -> None:
        self.lesson = lesson
        names = map(self.words, ("lesson.cleo", "name.guest.0", "lesson.ada", "lesson.bo"))
        players = tuple(
            Player(name, (4, 0, 1, 2)[seat], self._controls[seat]) for seat, name in enumerate(names)
        )
        self._stage = Stage(self.shell, Setup(self.lesson.terms, players))
        self._stage.devices = {LEARNER: self._device}
        self._stage.shows_fourth = isinstance(lesson, SneakLesson)
        self._stage.follow(self.lesson.match, self.lesson.poll(0, ()))
        self._polled = self.shell.now

    def update(self, inputs: Sequence[Input]) -> None:
        shell, lesson, match = self.shell, self.lesson, self.lesson.match
        elapsed, self._polled = min(_LONGEST_STEP, shell.now - self._polled), shell.now
        if self._stage.wants_out(match, inputs):
            shell.go(Page.TITLE)
            return
        if not shell.reader.present(self._device):
            self._change_device(inputs)
            return
        presses = self._stage.commands(match, inputs)
        if match.round.phase is Phase.VERDICT and lesson.step.button and any(map(self._moves_on, inputs)):
            presses = [Command(LEARNER, Button.PASS)]
        self._stage.follow(match, lesson.poll(match.now + elapsed, presses))
        if presses and lesson.refused_at == match.now:
            shell.speaker.play("refuse")
        if not lesson.finished:
            return
        if isinstance(lesson, Lesson) and not (lesson.second and lesson.passed):
            self._begin(Lesson(second=True))
        else:
            if isinstance(lesson, SneakLesson) and not shell.evening.rules.current.sneak:
                shell.evening.rules.change(mode=lesson.terms.options.mode)  # Sneak works in this mode.
            shell.go(routes.Lobby(sit_down=(self._device,)))

    def _change_device(self, inputs: Sequence[Input]) -> None:
        """Gives the lesson, which has waited since its pad was unplugged, to whatever is pressed next."""
        for given in inputs:
            if isinstance(given, Stroke) and given.device and given.button:
                self._device = given.device
                self._stage.devices = {LEARNER: given.device}
            elif not self.shell.leaving:
                self.greet_pad(given)

    @property
    def _in_a_replay(self) -> bool:
        """Whether a sneak's replay is showing, which speaks for itself."""
        match, round_ = self.lesson.match, self.lesson.match.round
        replays = round_.phase is Phase.VERDICT and bool(round_.replay)
        return replays and match.now - round_.decided_at < beats.table_returns(match)

    def _moves_on(self, given: Input) -> bool:
        return isinstance(given, Click) or (isinstance(given, Stroke) and given.nav is Nav.OK)

    def aloud(self) -> list[str]:
        if not self.shell.reader.present(self._device):
            return [self.words("lesson.unplugged")]
        return [] if self._in_a_replay else [self.words(f"lesson.{self.lesson.step.key}")]

    def draw(self, canvas: Canvas) -> None:
        words, lesson, match = self.words, self.lesson, self.lesson.match
        self._stage.draw(canvas, match, self._stage.sitters(self._controls, ""), caption=False)
        layout, step = self._stage.view.layout(canvas, match), lesson.step
        verdict = match.round.phase is Phase.VERDICT
        if not self.shell.reader.present(self._device):
            area = take_the_middle(canvas, layout.middle)
            draw_coach(canvas, area, words("lesson.unplugged"), self.shell.now, size=42)
            return
        if self._in_a_replay:
            return
        prompt = None
        if step.button and self._device.control == MOUSE:
            glyph = self.shell.reader.glyph(self._device, step.button)
            prompt = glyph, words("lesson.on" if verdict else f"lesson.click.{step.button}")
        elif step.button:
            glyph = glyphs(self.shell, self._device)[control_of(step.button)]
            prompt = glyph, words("lesson.on" if verdict else f"button.{step.button}")
        shake = _SHAKE * ease.shake(canvas.progress(match.now - lesson.refused_at, _SHAKE_LASTS), 2)
        staged = not self._stage.view.shows_table(match)
        area = take_the_middle(canvas, Set().strip) if staged else beside_the_plate(layout.caption)
        line = words(f"lesson.{step.key}")
        draw_coach(canvas, area.move(shake, 0), line, self.shell.now, prompt, 42 if staged else 32)
        if step.button and not verdict:
            canvas.put(marks.badge(canvas.scale, "down", _POINTER, GOLD), self._target(canvas, step.button))

    def _target(self, canvas: Canvas, button: Button) -> ease.Point:
        """Returns a point over the card or the spoons that the coach is talking about."""
        layout = self._stage.view.layout(canvas, self.lesson.match)
        seat, bob = layout.seats[LEARNER], 0 if canvas.still else _BOB * math.sin(self.shell.now / 160)
        if button in GRABS:
            x, y = ease.along(layout.middle.center, 45, layout.plate * 0.9)
            return x, y + bob
        return seat.spot[0], seat.saucer.top - _BOB + bob
