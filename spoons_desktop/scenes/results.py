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
from spoons_desktop.view import ease, signs, winners
from spoons_desktop.view.art import props
from spoons_desktop.view.canvas import Canvas, around
from spoons_desktop.view.chart import draw_letters_chart, draw_points_chart
from spoons_desktop.view.confetti import Confetti
from spoons_desktop.view.ink import CREAM, GOLD, SEATS
from spoons_desktop.view.pen import turned

_STANDINGS = FRect(40, 216, 1170, 710)
_CHART = FRect(1234, 216, 646, 710)
_TWO_LINES_UP_TO = 8  # seats. At a bigger table an award takes one line
_WIDER = 250  # the standings take this from the chart, for one-line awards or for teams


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
        for seat in self._story.winners:
            shell.rumble(self.session.guests[seat].device, 1)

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
        line = winners.headline(words, self._story)
        written = canvas.text(line, (960, 88), 104, SEATS[winner.colour], room=1400)
        for x, tilt in ((written.left - 110, -15), (written.right + 110, 15)):
            canvas.put(turned(props.crown(canvas.scale, 140), tilt), (x, 88 - drop))
        how = (winners.members(self._story), words(f"results.by.{self._win.by}"))
        canvas.text(" – ".join(filter(None, how)), (960, 176), 32)
        extra = _WIDER if self._one_line or self._setup.terms.teams else 0
        standings = FRect(_STANDINGS.topleft, (_STANDINGS.width + extra, _STANDINGS.height))
        chart = FRect(_CHART.x + extra, _CHART.y, _CHART.width - extra, _CHART.height)
        draw_chart = draw_points_chart if self._party else draw_letters_chart
        canvas.group("standings", partial(self._draw_standings, canvas, standings))
        canvas.group("chart", partial(draw_chart, canvas, chart, self._setup, self._story))
        self.menu.draw(canvas)
        self._confetti.draw(canvas, age)

    @property
    def _party(self) -> bool:
        return self._setup.terms.options.mode == "party"

    @property
    def _one_line(self) -> bool:
        return len(self._setup.players) > _TWO_LINES_UP_TO

    def _draw_standings(self, canvas: Canvas, area: FRect) -> None:
        words, ranking, teams, soft = (
            self.words,
            self._story.ranking(),
            self._setup.terms.teams,
            canvas.ink.soft,
        )
        name_room = 240 if self._one_line else 290 if self._party else 380
        points_x = area.x + name_room + 140
        team_x = points_x + 60
        award_x = team_x + 210 if teams else team_x + 10 if self._party else points_x - 20
        canvas.panel(area)
        if self._party:
            canvas.text(words("results.points"), (points_x, area.y + 36), 28, soft)
        if teams:
            canvas.text(words("results.team"), (team_x, area.y + 36), 28, soft, "left", 190)
        canvas.text(words("results.award"), (award_x, area.y + 36), 28, soft, "left")
        canvas.text(words("results.tally"), (area.right - 30, area.y + 36), 28, soft, "right")
        pitch, means = (area.height - 74) / len(ranking), self._story.team_means()
        size = 60 if pitch > 200 else 48 if pitch > 110 else 30 if self._one_line else 40
        sides = list(dict.fromkeys(teams[seat] if teams else seat for seat in ranking))
        for index, seat in enumerate(ranking):
            player, won = self._setup.players[seat], seat in self._story.winners
            y = area.y + 62 + (index + 0.5) * pitch
            row = around((area.centerx, y), area.width - 28, pitch - 6)
            canvas.box(row, canvas.ink.well, 16, GOLD if won else None, 3)
            place = sides.index(teams[seat] if teams else seat) + 1
            canvas.text(str(place), (row.x + 40, y), min(size, 44), GOLD if won else CREAM)
            signs.name_tag(canvas, player.name, player.colour, (row.x + 84, y), size, name_room)
            if self._party:
                canvas.text(str(self._story.figures[seat].points[-1]), (points_x, y), min(size, 44), room=64)
            if teams and not self._story.quit(seat):
                mean = f"{means[teams[seat]]:.1f}".replace(".", words("format.decimal"))
                canvas.text(f"{words(f'team.{teams[seat]}')} {mean}", (team_x, y), 28, CREAM, "left", 190)
            self._draw_award(canvas, seat, FRect(award_x, y - pitch / 2, row.right - 126 - award_x, pitch))
            wins = self.session.guests[seat].wins
            if wins:
                canvas.put(props.crown(canvas.scale, 44), (row.right - 96, y))
            canvas.text(str(wins), (row.right - 40, y), min(size, 40), GOLD if wins else soft, room=56)

    def _draw_award(self, canvas: Canvas, seat: int, area: FRect) -> None:
        words, award, (x, y) = self.words, self._awards[seat], area.midleft
        name = words(f"award.{award.kind}")
        why = words(
            f"award.{award.kind}.why", value=words.margin(award.value) if award.timed else award.value
        )
        if self._one_line:
            after = canvas.text(name, (x, y), 26, GOLD, "left", area.width * 0.42).right + 16
            canvas.text(why, (after, y), 26, CREAM, "left", area.right - after)
        else:
            title, detail = (50, 34) if area.height > 200 else (38, 30) if area.height > 110 else (30, 26)
            canvas.text(name, (x, y - title * 0.56), title, GOLD, "left", area.width)
            canvas.text(why, (x, y + detail * 0.62), detail, CREAM, "left", area.width)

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
