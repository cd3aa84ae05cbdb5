"""The end of a banquet: the champion gets the crown and the trophy, in front of every guest."""

from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Stroke
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.names import shown_name
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.banquet.banquet_scene import BanquetScene
from spoons_desktop.scenes.keepsake_button import POSED, KeepsakeButton
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.pace import Pace
from spoons_desktop.scenes.routes import Page
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.banquet import ceremony
from spoons_desktop.view.banquet.portraits import Face
from spoons_desktop.view.render.canvas import WIDTH, Canvas
from spoons_desktop.view.render.palette import GOLD
from spoons_desktop.view.results import award_cards
from spoons_desktop.view.results.confetti import Confetti

_DONE, _MORE, _NEW_HAT = FRect(750, 974, 420, 92), FRect(1576, 980, 320, 84), FRect(1476, 22, 420, 150)
_KEEPSAKE, _NOTICE = FRect(1206, 980, 350, 84), FRect(16, 974, 720, 92)
_HEADLINE, _HEADLINE_ROOM = (WIDTH / 2, 92), 960
_UNDISTURBED = 4000  # For so many milliseconds, a game button cannot end the ceremony.


class Ceremony(BanquetScene):
    guarded = True
    holds_match = False

    def __init__(self, shell: Matches, route: routes.Ceremony) -> None:
        super().__init__(shell, route)
        state, session = self.banquet.state, self.banquet.session
        self._story = story = session.story
        players = [story.roster.players[seat] for seat in story.ranking()]
        ranking, self._places = self.banquet.ranking(), self.banquet.places()
        winner = state.entrant(players[0].guest_id)
        self.champion = (
            self.face(winner) if winner else Face(shown_name(self.words, players[0]), players[0].colour, "")
        )
        self.others = [
            (self.face(guest), self._places[guest.guest_id]) for guest in ranking if guest != winner
        ]
        self._finalists = len(players)
        self._hat = self.banquet.new_hat()
        self._confetti = Confetti(self.champion.colour)
        self._keepsake = KeepsakeButton(shell, self.banquet, partial(self._draw_hall, age=POSED))
        shell.speaker.play(self.banquet.fanfare)
        shell.speaker.say(self.champion.colour, "cheer")
        shell.rumble(session.by_seat[story.winners[0]].device, 1)

    @property
    def pace(self) -> Pace:
        return Pace.STEADY

    def notice_spot(self) -> FRect | None:
        return _NOTICE

    def for_phones(self, room: OnScreen) -> OnScreen:
        return room._replace(
            winners=[self.banquet.session.by_seat[seat] for seat in self._story.winners],
            banquet=room.banquet and room.banquet._replace(places=self._places),
        )

    def items(self) -> list[Item]:
        more = partial(self.shell.open, routes.AfterMatch(self.banquet))
        return [
            Item("done", _DONE, self.words("editor.done"), self._leave, "go", 48),
            Item("more", _MORE, self.words("results.awards"), more, "calm", 34),
            self._keepsake.item(_KEEPSAKE),
        ]

    def take(self, given: Input) -> None:
        early = self.shell.now - self.opened < _UNDISTURBED
        if not (early and isinstance(given, Stroke) and given.device):
            super().take(given)

    def back(self) -> None:
        self.menu.focus = "done"

    def aloud(self) -> list[str]:
        return [self._headline, *super().aloud()]

    def draw(self, canvas: Canvas) -> None:
        age = self.shell.now - self.opened
        self._draw_hall(canvas, age)
        if self._hat and age >= ceremony.CROWNED:
            canvas.group((self, "hat"), partial(award_cards.draw_new_hat, canvas, _NEW_HAT, self._hat))
        self.menu.draw(canvas)

    def _draw_hall(self, canvas: Canvas, age: int) -> None:
        words = self.words
        ceremony.draw_hall(canvas)
        self._confetti.draw(canvas, age - ceremony.CROWNED)
        ceremony.draw_guests(canvas, self.others, self._finalists, age)
        title = words("banquet.best_of", count=len(self.banquet.state.guests))
        ceremony.draw_champion(canvas, self.champion, title, age)
        canvas.text(self._headline, _HEADLINE, 92, GOLD, room=_HEADLINE_ROOM, outlined=True)

    @property
    def _headline(self) -> str:
        return self.words("banquet.wins", name=self.champion.name)

    def _leave(self) -> None:
        self.banquet.finish()
        self.shell.go(Page.TITLE)
