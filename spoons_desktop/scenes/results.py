"""The podium, the evening's tally, and the rematch."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Nav, Stroke
from spoons_desktop.party.phone_guests import OnScreen
from spoons_desktop.play.check import Checked
from spoons_desktop.problem import Problem
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.ui.guard import REST, outsider
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.results import scoreboards, winners
from spoons_desktop.view.results.confetti import Confetti
from spoons_desktop.view.results.podium import Podium

_BUTTONS_AT, _BUTTON_HEIGHT, _BUTTON_GAP = 1022, 76, 20
_REMATCH, _REMATCH_TEXT, _OTHER, _OTHER_TEXT = 320, 42, 286, 28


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
        self._podium = Podium(self._story)
        self._confetti = Confetti(self._setup.players[self._win.seat].colour)
        shell.speaker.play("fanfare")
        shell.speaker.say(self._setup.players[self._win.seat].colour, "cheer")
        for seat in self._story.winners:
            shell.rumble(self.session.guests[seat].device, 1)

    def items(self) -> list[Item]:
        rows: list[tuple[str, Action]] = [
            ("rematch", self._rematch),
            ("moments", partial(self._look_back, routes.Moments)),
            ("lobby", partial(self.shell.go, Page.LOBBY)),
            ("charts", partial(self._look_back, routes.Charts)),
            ("watch", partial(self._look_back, routes.Replay)),
            ("title", partial(self.shell.go, Page.TITLE)),
        ]
        rows = [row for row in rows if self._story.finishes or row[0] != "moments"]
        x = 960 - (_REMATCH + (len(rows) - 1) * (_OTHER + _BUTTON_GAP)) / 2
        items: list[Item] = []
        for key, action in rows:
            width, style, size = (
                (_OTHER, "plain", _OTHER_TEXT) if items else (_REMATCH, "main", _REMATCH_TEXT)
            )
            rect = around((x + width / 2, _BUTTONS_AT), width, _BUTTON_HEIGHT)
            items.append(Item(key, rect, self.words(f"results.{key}"), action, style, size))
            x += width + _BUTTON_GAP
        return items

    def for_phones(self, room: OnScreen) -> OnScreen:
        return room._replace(winners=[self.session.guests[seat] for seat in self._story.winners])

    def notice_spot(self) -> FRect | None:
        return winners.SUBTITLE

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
        words, age, story = self.words, self.shell.now - self.opened, self._story
        self._confetti.draw(canvas, age)
        self._podium.draw(canvas, age)
        wins = [(p.colour, g.wins) for p, g in zip(self._setup.players, self.session.guests, strict=True)]
        queue = [words(f"control.{device.control}") for device in self.shell.party.queue]
        canvas.group(("tally", *wins), partial(scoreboards.draw_tally, canvas, wins))
        canvas.group(
            ("queue", *queue), partial(scoreboards.draw_teams_and_queue, canvas, story.team_means(), queue)
        )
        winners.draw_banner(canvas, story, age)
        self.menu.draw(canvas)

    def _rematch(self) -> None:
        """Those who have walked away give up their seats to the queue first, then last place."""
        self.session.count_heads()
        people, guests = self.shell.party.people(), self.session.guests
        worst_first = [guests[seat] for seat in reversed(self._story.ranking()) if guests[seat] in people]
        giving_way = sorted(worst_first, key=lambda guest: not guest.minded)
        session = Session.rematch(self.shell, self._setup.terms.options, giving_way=giving_way)
        self.shell.go(routes.Table(session))

    def _look_back(self, route: Callable[[Checked], routes.Route]) -> None:
        self.shell.open(route(self.session.journal.history()))
