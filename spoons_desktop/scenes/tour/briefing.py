"""Shows the next challenge's card for a moment, on the way from one challenge straight to the next."""

from collections.abc import Sequence
from functools import partial

from spoons_desktop.content import challenges
from spoons_desktop.controls.inputs import Click, Input, Nav, Stroke
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.scene import Scene
from spoons_desktop.ui.guard import REST
from spoons_desktop.view.art import backdrops, poses
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render.canvas import WIDTH, Canvas
from spoons_desktop.view.render.palette import GOLD
from spoons_desktop.view.tour import challenge_card

_SHOWN, _FLOOR = 6000, 962
_FIRST_PLAYER, _APART, _SIZE = 360, 1200, 440


class Briefing(Scene[Matches]):
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.Briefing) -> None:
        super().__init__(shell)
        self._tour = route.series
        self._spec = challenges.card(route.series.chosen)
        self._earned = shell.library.stars.of(self._spec.name)

    def for_phones(self, room: OnScreen) -> OnScreen:
        return room._replace(ready=())

    def update(self, inputs: Sequence[Input]) -> None:
        """It starts by itself, or at a press. Esc goes to the map."""
        age = self.shell.now - self.opened
        presses = [given for given in inputs if isinstance(given, Stroke | Click)]
        if any(isinstance(given, Stroke) and given.is_key and given.nav is Nav.BACK for given in presses):
            self.shell.go(routes.Tour(self._tour))
        elif age >= _SHOWN or (presses and age >= REST):
            openers.play_next(self.shell, self._tour)

    def aloud(self) -> list[str]:
        return [challenge_card.aloud(self.words, self._spec)]

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_hall(canvas, _FLOOR, (WIDTH / 2, 400))
        taken = tuple(guest.colour for guest in self.shell.guests.people())
        for index, colour in enumerate(taken):
            poses.draw_standing(canvas, colour, (_FIRST_PLAYER + _APART * index, _FLOOR), _SIZE, 0, Mood.KEEN)
        seconds = -(-(self.opened + _SHOWN - self.shell.now) // 1000)
        with canvas.shifted(WIDTH / 2 - challenge_card.PANEL.centerx, 0):
            canvas.group((self, taken), partial(challenge_card.draw, canvas, self._spec, self._earned, taken))
            canvas.text(self.words("tour.starts_in", seconds=seconds), challenge_card.BUTTON.center, 48, GOLD)
