"""The pause menu. It covers the table, and gives empty seats back to their players."""

from collections.abc import Sequence
from functools import partial

from spoons_desktop.controls.inputs import STEERING, Device, Input, Nav, Signal, Stroke
from spoons_desktop.play.players import MOUSE, PAD
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.menu import Action, Item
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.shell import Shell
from spoons_desktop.view import signs
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.ink import GOLD, SEATS


class Pause(MenuScene):
    guarded = True
    anyones = ("resume", "stay")

    def __init__(self, shell: Shell, route: routes.Pause) -> None:
        super().__init__(shell)
        self.session = route.session
        self._why = route.why
        self._leaving = False
        pad = route.by.pad if route.by else None
        self._pauser = next((g for g in self.session.guests if pad is not None and g.device.pad == pad), None)
        self.doorman.welcome(pad)

    def uncovered(self) -> None:
        self._look_again()

    def items(self) -> list[Item]:
        shell, words, missing = self.shell, self.words, self.session.missing()
        rows: list[tuple[str, str, Action]] = []
        if self._leaving:
            leave = partial(shell.go, Page.TITLE)
            return _column([("stay", words("pause.stay"), self.back), ("title", words("pause.leave"), leave)])
        if missing:
            name = self.session.game.setup.players[missing[0]].name
            rows.append(("bot", words("pause.bot", name=name), partial(self._lend, missing[0])))
            if self.session.is_free(Device(MOUSE)):
                rows.append(("mouse", words("pause.mouse"), partial(self._claim, Device(MOUSE))))
        else:
            rows.append(("resume", words("pause.resume"), shell.back))
        rows += [
            ("rules", words("pause.rules"), partial(shell.open, Page.RULES_CARD)),
            ("settings", words("title.settings"), partial(shell.open, Page.SETTINGS)),
            ("leave", words("pause.leave"), self._leave),
        ]
        return _column(rows)

    def update(self, inputs: Sequence[Input]) -> None:
        if Signal.PADS_CHANGED in inputs:
            self._look_again()
        # Taking a seat back is never a stray press, so it goes ahead of the guard.
        super().update([given for given in inputs if not self._claims(given)])

    def take(self, given: Input) -> None:
        if isinstance(given, Stroke) and given.nav is Nav.START:
            self.back()
        else:
            super().take(given)

    def back(self) -> None:
        if self._leaving:
            self._leaving, self.menu.focus = False, ""
        elif not self.session.missing():
            self.shell.back()

    def draw(self, canvas: Canvas) -> None:
        players, missing = self.session.game.setup.players, self.session.missing()
        title, text = self._news(missing)
        self.draw_heading(canvas, title)
        canvas.paragraph(
            self.words("pause.sure") if self._leaving else text, around((960, 186), 1500, 100), 36, GOLD
        )
        columns = (len(players) + 1) // 2 if len(players) > 4 else len(players)
        for seat in range(len(players)):
            row, column = divmod(seat, columns)
            across = min(columns, len(players) - row * columns)
            y = 322 + 150 * row if len(players) > 4 else 396
            self._draw_seat(canvas, seat, (960 + 440 * (column - (across - 1) / 2), y), seat in missing)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    def _news(self, missing: list[int]) -> tuple[str, str]:
        session, words = self.session, self.words
        players = session.game.setup.players
        if missing:
            name, plugging = players[missing[0]].name, session.pads_in_order and not session.started
            title = words("pause.title.pad", name=name) if session.started else words("pause.title.seats")
            return title, words("pause.plug" if plugging else "pause.claim", name=name)
        title = words("pause.title")
        if self._pauser:
            title = words("pause.title.by", name=players[session.guests.index(self._pauser)].name)
        if minded := session.minded():
            return title, words("pause.minded", name=players[minded[0]].name)
        return title, words(f"pause.why.{self._why}")

    def _draw_seat(self, canvas: Canvas, seat: int, at: tuple[float, float], missing: bool) -> None:
        game, (x, y) = self.session.game, at
        player, word = game.setup.players[seat], game.setup.terms.options.word
        canvas.panel(around(at, 420, 132), GOLD if missing else SEATS[player.colour])
        signs.name_tag(canvas, player.name, player.colour, (x, y - 28), 38, 380, "centre")
        if not missing:
            signs.word_tiles(canvas, word, game.match.letters[seat], (x - 20 * len(word), y + 28), 40)
            return
        control = game.controls[seat]
        # Pads cannot be told apart, so they are called one at a time.
        if control.startswith(PAD) and seat != next(
            s for s in self.session.missing() if game.controls[s] == control
        ):
            canvas.text(self.words("pause.next"), (x, y + 28), 30, canvas.ink.soft, room=380)
            return
        glyph = "@mouse" if control == MOUSE else self.shell.reader.glyph(Device(control), Button.GRAB)
        label = self.words("pause.waiting")
        signs.prompt(canvas, glyph, label, (x - signs.prompt_width(glyph, label, 30) / 2, y + 28), 30, GOLD)

    def _leave(self) -> None:
        if self.session.game.setup.terms.practice:
            self.shell.go(Page.LOBBY)
        self._leaving = True

    def _look_again(self) -> None:
        waiting = self.session.missing()
        self.session.count_heads()
        if waiting and not self.session.missing():
            self.shell.back()

    def _claims(self, given: Input) -> bool:
        session = self.session
        if not (isinstance(given, Stroke) and session.vacant()) or self.shell.move:
            return False
        if self.greet_pad(given):
            return True
        if given.device is None or not session.is_free(given.device):
            return False
        if given.nav in STEERING:
            # Arrows and D-pads steer this menu too. Their Grab has nothing to steer, so it can claim.
            expected = any(session.game.controls[seat] == given.device.control for seat in session.missing())
            if not (expected or given.button is Button.GRAB):
                return False
        return self._claim(given.device)

    def _claim(self, device: Device) -> bool:
        session, seat = self.session, self.session.seat_for(device)
        if seat is None:
            return False
        session.give(seat, device)
        self.shell.speaker.play("join")
        self.shell.rumble(device, 0.5)
        if not session.missing():
            self.shell.back()
        return True

    def _lend(self, seat: int) -> None:
        self.session.lend(seat)
        if not self.session.missing():
            self.shell.back()


def _column(rows: Sequence[tuple[str, str, Action]]) -> list[Item]:
    return [
        Item(
            key, around((960, 616 + 96 * row), 680, 82), label, action, "main" if key == "resume" else "plain"
        )
        for row, (key, label, action) in enumerate(rows)
    ]
