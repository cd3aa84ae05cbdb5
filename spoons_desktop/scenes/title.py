"""The title screen."""

import math
from functools import partial

from spoons_desktop.controls.inputs import Input, Nav, Stroke
from spoons_desktop.rules.cards import cards as named_cards
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.kit import openers
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view import ease
from spoons_desktop.view.art import cards, logo, props
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import SEATS
from spoons_desktop.view.pen import turned


class Title(MenuScene[Matches]):
    anyones = ("play",)

    def __init__(self, shell: Matches) -> None:
        super().__init__(shell)
        shell.bring_party_back()
        self._unfinished = shell.records.unfinished()
        if self._unfinished and shell.now == 0:
            self.menu.focus = "resume"  # after a crash, Enter must not bury the match under a new one

    def uncovered(self) -> None:
        self._unfinished = self.shell.records.unfinished()

    def items(self) -> list[Item]:
        shell, words = self.shell, self.words
        main: list[tuple[str, Action]] = [
            ("play", partial(shell.go, Page.LOBBY)),
            ("solo", partial(shell.open, Page.SOLO)),
            ("learn", partial(shell.open, Page.TUTORIAL)),
        ]
        items = [
            Item(
                key,
                around((960, 530 + 112 * row), 560, 96),
                words(f"title.{key}"),
                action,
                "plain" if row else "main",
                44,
            )
            for row, (key, action) in enumerate(main)
        ]
        if self._unfinished:
            items.append(
                Item("resume", around((960, 866), 560, 96), words("title.resume"), self._resume, "main", 44)
            )
        others: list[tuple[str, Action]] = [
            ("replays", partial(shell.open, Page.REPLAYS)),
            ("statistics", partial(shell.open, Page.STATISTICS)),
            ("settings", partial(shell.open, Page.SETTINGS)),
            ("quit", shell.quit),
        ]
        y = 1000 if self._unfinished else 930
        return items + [
            Item(
                key,
                around((960 + 290 * (column - 1.5), y), 270, 76),
                words(f"title.{key}"),
                action,
                "row",
                32,
            )
            for column, (key, action) in enumerate(others)
        ]

    def take(self, given: Input) -> None:
        if self.greet_pad(given):
            return
        # A Grab sits down straight from here, unless it is an arrow, which steers the menu.
        if (
            isinstance(given, Stroke)
            and given.device
            and given.button is Button.GRAB
            and given.nav in (None, Nav.BACK)
        ):
            if not self.shell.party.at(given.device):
                self.shell.party.join(given.device)
            self.shell.speaker.play("join")
            self.shell.go(Page.LOBBY)
        else:
            super().take(given)

    def back(self) -> None:
        self.menu.focus = "quit"

    def draw(self, canvas: Canvas) -> None:
        age, name, scale = self.shell.now - self.opened, self.words("title.name").upper(), canvas.scale
        self._draw_still_life(canvas, age)
        height = min(270, round(2000 / len(name)))
        for index, letter in enumerate(name):
            place = index - (len(name) - 1) / 2
            share = ease.overshoot(canvas.progress(age + 200 - 45 * index, 420))
            spread = place / len(name)
            at = 960 + place * height * 0.74 * share, 190 + 150 * spread**2 - 60 * (1 - share)
            canvas.put(turned(logo.letter_card(scale, letter, height, index % 2 == 0), 26 * spread, 1), at)
        canvas.text(self.words("title.tagline"), (960, 412), 40)
        self.menu.draw(canvas)

    def _draw_still_life(self, canvas: Canvas, age: int) -> None:
        scale, share = canvas.scale, ease.out(canvas.progress(age, 700))
        for index, card in enumerate(named_cards("7C 7D 7S 7H")):
            angle = (index - 1.5) * 11 - 4
            turn = math.radians(angle)
            at = 390 + 690 * math.sin(turn) * share, 1350 - 690 * math.cos(turn)
            canvas.put(turned(cards.face(scale, self.words, card, 210), angle, 1), at)
        x, y = 1590, 680
        canvas.put(props.plate(scale, 160), (x, y))
        canvas.put(turned(props.spoon(scale, 220), -24), (x, y))
        for colour, degrees in ((5, 48), (1, 99), (0, 150)):
            away, turn = 270 + 400 * (1 - share), math.radians(degrees)
            along = math.sin(turn), -math.cos(turn)
            arm = turned(props.sleeve(scale, SEATS[colour], 700), degrees)
            canvas.put(arm, (x + (away + 310) * along[0], y + (away + 310) * along[1]))
            hand = turned(props.hand(scale, SEATS[colour], False, cuff_only=True), degrees + 180)
            canvas.put(hand, (x + away * along[0], y + away * along[1]))

    def _resume(self) -> None:
        assert self._unfinished is not None
        openers.carry_on(self.shell, self._unfinished.path)
        self._unfinished = None
