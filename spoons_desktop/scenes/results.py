"""The winner, everyone's award, the evening's tally, and the rematch."""

from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Nav, Stroke
from spoons_desktop.play.awards import awards
from spoons_desktop.problem import Problem
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.kit import openers, routes
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.ui.guard import REST, outsider
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view import ease, signs
from spoons_desktop.view.art import props
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.chart import draw_letters_chart
from spoons_desktop.view.confetti import Confetti
from spoons_desktop.view.ink import CREAM, GOLD, SEATS
from spoons_desktop.view.pen import turned

_STANDINGS = FRect(40, 216, 1170, 710)
_CHART = FRect(1234, 216, 646, 710)


class Results(MenuScene[Matches]):
    guarded = True
    anyones = ("rematch",)

    def __init__(self, shell: Matches, route: routes.Results) -> None:
        super().__init__(shell)
        self.session = route.session
        self.guard.remote = None
        self._setup, self._story = self.session.stage.story.setup, self.session.stage.story
        assert self._story.win is not None
        self._win = self._story.win
        self._awards = awards(self._story)
        self._confetti = Confetti(self._setup.players[self._win.seat].colour)
        shell.speaker.play("fanfare")
        shell.rumble(self.session.guests[self._win.seat].device, 1)

    def items(self) -> list[Item]:
        rows: list[tuple[str, Action]] = [
            ("rematch", self._rematch),
            ("lobby", partial(self.shell.go, Page.LOBBY)),
            ("watch", self._watch),
            ("title", partial(self.shell.go, Page.TITLE)),
        ]
        return [
            Item(
                key,
                around((960 + 460 * (i - 1.5), 1000), 432, 92),
                self.words(f"results.{key}"),
                action,
                "plain" if i else "main",
            )
            for i, (key, action) in enumerate(rows)
        ]

    def shuts_out(self, given: Input) -> bool:
        """The Enter or Start that skipped to the result does not also leave it."""
        early = self.shell.now - self.opened < REST
        return early and isinstance(given, Stroke) and given.nav in (Nav.OK, Nav.START)

    def take(self, given: Input) -> None:
        party = self.shell.party
        grabs = isinstance(given, Stroke) and given.button is Button.GRAB and given.nav in (None, Nav.BACK)
        if isinstance(given, Stroke) and grabs and given.device and not party.at(given.device):
            self.shell.speaker.play("join")
            self.shell.notices.answer(Problem("guest.queued", place=party.join_queue(given.device)))
        elif outsider(self.shell, given):
            return
        elif isinstance(given, Stroke) and given.nav is Nav.START:
            self._rematch()
        else:
            super().take(given)

    def back(self) -> None:
        self.menu.focus = "title"

    def draw(self, canvas: Canvas) -> None:
        words, age, winner = self.words, self.shell.now - self.opened, self._setup.players[self._win.seat]
        drop = 150 * (1 - ease.overshoot(canvas.progress(age, 500)))
        line = words("results.wins", name=winner.name)
        written = canvas.text(line, (960, 88), 104, SEATS[winner.colour], room=1400)
        for x, tilt in ((written.left - 110, -15), (written.right + 110, 15)):
            canvas.put(turned(props.crown(canvas.scale, 140), tilt), (x, 88 - drop))
        canvas.text(words(f"results.by.{self._win.by}"), (960, 176), 32)
        canvas.group("standings", partial(self._draw_standings, canvas))
        canvas.group("chart", partial(draw_letters_chart, canvas, _CHART, self._setup, self._story))
        self.menu.draw(canvas)
        self._confetti.draw(canvas, age)

    def _draw_standings(self, canvas: Canvas) -> None:
        words, area, ranking = self.words, _STANDINGS, self._story.ranking()
        canvas.panel(area)
        canvas.text(words("results.award"), (area.x + 500, area.y + 36), 28, canvas.ink.soft, "left")
        canvas.text(words("results.tally"), (area.right - 30, area.y + 36), 28, canvas.ink.soft, "right")
        pitch = (area.height - 74) / len(ranking)
        big = pitch > 110
        for place, seat in enumerate(ranking):
            player, award = self._setup.players[seat], self._awards[seat]
            y = area.y + 62 + (place + 0.5) * pitch
            row = around((area.centerx, y), area.width - 28, pitch - 6)
            canvas.box(row, canvas.ink.well, 16, GOLD if place == 0 else None, 3)
            canvas.text(str(place + 1), (row.x + 40, y), 44, GOLD if place == 0 else CREAM)
            signs.name_tag(
                canvas,
                player.name,
                player.colour,
                (row.x + 84, y),
                60 if pitch > 200 else 48 if big else 40,
                380,
            )
            value = words.margin(award.value) if award.timed else award.value
            title, detail = (50, 34) if pitch > 200 else (38, 30) if big else (30, 26)
            canvas.text(
                words(f"award.{award.kind}"), (area.x + 500, y - title * 0.56), title, GOLD, "left", 520
            )
            canvas.text(
                words(f"award.{award.kind}.why", value=value),
                (area.x + 500, y + detail * 0.62),
                detail,
                CREAM,
                "left",
                520,
            )
            wins = self.session.guests[seat].wins
            if wins:
                canvas.put(props.crown(canvas.scale, 44), (row.right - 96, y))
            canvas.text(str(wins), (row.right - 40, y), 40, GOLD if wins else canvas.ink.soft, room=56)

    def _rematch(self) -> None:
        """Those who have walked away give up their seats to the queue first, then last place."""
        self.session.count_heads()
        people, guests = self.shell.party.people(), self.session.guests
        worst_first = [guests[seat] for seat in reversed(self._story.ranking()) if guests[seat] in people]
        giving_way = sorted(worst_first, key=lambda guest: not guest.minded)
        session = Session.rematch(self.shell, self._setup.terms.options, giving_way=giving_way)
        self.shell.go(routes.Table(session))

    def _watch(self) -> None:
        openers.watch(self.shell, self.session.recorders[0].path)
