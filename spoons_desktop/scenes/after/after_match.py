"""The podium's More screen: every award, the evening's wins, and the ways to look back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from spoons_desktop.play.players import Player
from spoons_desktop.play.record.check import Checked
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Screen
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.results import award_cards, scoreboards

_BUTTON, _PITCH = around((WIDTH / 2, 1010), 340, 80), 360
_DIAL, _NOTICE = around((WIDTH / 2, 196), 480, 72), around((WIDTH / 2, 66), 1100, 96)


class AfterMatch(MenuScene[Screen]):
    def __init__(self, shell: Screen, route: routes.AfterMatch) -> None:
        super().__init__(shell)
        self._series = route.series
        self.pages = award_cards.in_pages(
            [(self._as_dressed(p), award) for p, award in route.series.awards()]
        )
        self._page = 0

    def notice_spot(self) -> FRect | None:
        """A notice covers the heading, because the buttons fill the foot of the screen."""
        return _NOTICE

    def items(self) -> list[Item]:
        moments, charts, watch = self._series.look_back_labels
        rows: list[tuple[str, str, Action]] = [
            ("back", "menu.back", self.back),
            ("moments", moments, partial(self._look_back, routes.Moments)),
            ("charts", charts, partial(self._look_back, routes.Charts)),
            ("watch", watch, partial(self._look_back, routes.Replay)),
            ("title", "results.title", self._to_the_title),
        ]
        rows = [row for row in rows if self._series.session.story.finishes or row[0] != "moments"]
        items = [
            Item(
                key,
                _BUTTON.move(_PITCH * (column - (len(rows) - 1) / 2), 0),
                self.words(line),
                action,
                size=32,
            )
            for column, (key, line, action) in enumerate(rows)
        ]
        if len(self.pages) > 1:
            shown = self.words("results.page", page=self._page + 1, pages=len(self.pages))
            items.insert(0, Item("page", _DIAL, "", None, "row", 34, self._turn, shown))
        return items

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_menu_room(canvas)
        self.draw_heading(canvas, self.words("results.awards"))
        guests = self.shell.guests.everyone()
        wins = [(guest.colour, guest.hat, guest.wins) for guest in guests]
        canvas.group(("tally", *wins), partial(scoreboards.draw_tally, canvas, wins))
        cups = [(guest.colour, guest.hat, guest.cups) for guest in guests]
        canvas.group(("cups", *cups), partial(scoreboards.draw_tally, canvas, cups, of_cups=True))
        canvas.group((self, self._page), partial(award_cards.draw_all, canvas, self.pages[self._page]))
        self.menu.draw(canvas)

    def _as_dressed(self, player: Player) -> Player:
        """Returns the player in what they wear now, which may be the crown."""
        guest = self.shell.guests.with_id(player.guest_id)
        return replace(player, hat=guest.headwear) if guest else player

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self.pages)

    def _to_the_title(self) -> None:
        self._series.finish()
        self.shell.go(Page.TITLE)

    def _look_back(self, route: Callable[[list[Checked]], routes.Route]) -> None:
        self.shell.open(route(self._series.history()))
