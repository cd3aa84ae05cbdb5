"""After a challenge: its stars, what they have opened, and another try."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Input, Nav, Stroke
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.results import feats
from spoons_desktop.play.results.tour import hats_for
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.pace import Pace
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.scenes.tour.dials import help_dial
from spoons_desktop.scenes.tour.itinerary import Itinerary
from spoons_desktop.ui.guard import REST
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import scenery, signs
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around
from spoons_desktop.view.render.palette import DARK, GOLD, Colour
from spoons_desktop.view.results.confetti import Confetti
from spoons_desktop.view.tour import challenge_result

_MAP, _AGAIN, _NEXT = (
    around((x, 1004), width, 100) for x, width in ((330, 520), (WIDTH / 2, 620), (1590, 520))
)
_NEWS, _NEWS_PITCH, _NEWS_FROM = around((WIDTH / 2, 880), 760, 100), 790, 1900
_NOTICE = around((WIDTH / 2, 86), 1200, 112)


class TourResult(MenuScene[Matches]):
    guarded = True
    anyones = ("again", "next")
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.TourResult) -> None:
        super().__init__(shell)
        self._tour = tour = route.series
        self._story, self._stars_before = tour.result(), tour.stars_before
        self.earned = feats.stars(self._story)
        itinerary = Itinerary(shell.library.stars, shell.notices.tell)
        before = itinerary.total - len(shell.library.stars.of(tour.chosen)) + len(self._stars_before)
        self._rooms = [stop.room for stop in itinerary.stops if before < stop.opens_at <= itinerary.total]
        had = {*hats_for(before), *shell.library.trophies.hats}
        self._hats = [hat for hat in hats_for(itinerary.total) if hat not in had]
        self._next, self._won = itinerary.after(tour.chosen), feats.WIN in self.earned
        self._confetti, self._heard = Confetti(self._story.roster.players[0].colour), 0
        complete = shell.library.stars.of(tour.chosen) == feats.STARS and self._won
        self._grab_means = "again" if not complete else "next" if self._next else "map"
        self.menu.focus = "again" if not self._won else "next" if self._next else "map"
        if self._hats and (bare := next((guest for guest in shell.guests.people() if not guest.hat), None)):
            bare.hat = self._hats[-1]
            tour.save_choices()
        shell.speaker.play("fanfare" if self._won else "out")
        shell.speaker.say(self._story.roster.players[min(self._story.winners)].colour, "cheer")

    @property
    def pace(self) -> Pace:
        return Pace.STEADY if self.shell.now - self.opened < _NEWS_FROM else Pace.STILL

    @property
    def music_of(self) -> str:
        return self._story.setup.terms.options.room

    def notice_spot(self) -> FRect | None:
        return _NOTICE

    def for_phones(self, room: OnScreen) -> OnScreen:
        return room._replace(result=self._story, ready=(), onward=self._next is not None)

    def items(self) -> list[Item]:
        shell, words = self.shell, self.words
        again, label = partial(openers.play_next, shell, self._tour), words("tour.again")
        items = [
            Item("again", _AGAIN, label, again, "calm", 44),
            Item("map", _MAP, words("tour.map"), self.back, "calm"),
        ]
        if self._next:
            items.append(Item("next", _NEXT, words("tour.next"), self._go_on, "go", 44))
        grabbed = next(item for item in items if item.key == self._grab_means)
        grabbed.spoken = grabbed.label
        grabbed.label, grabbed.paint = "", partial(self._paint_with_grabs, grabbed.label)
        people = [] if self._won or self._rooms or self._hats else shell.guests.people()
        for index, (guest, place) in enumerate(zip(people, _news(len(people)), strict=True)):
            label = words("tour.help", name=self.name_of(guest))
            items.append(
                help_dial(
                    f"help{index}",
                    place.inflate(0, -20),
                    words,
                    self._tour,
                    guest,
                    label,
                    shell.notices.answer,
                )
            )
        return items

    def update(self, inputs: Sequence[Input]) -> None:
        super().update(inputs)
        if self._heard < len(self.earned) and self.shell.now - self.opened >= challenge_result.lands_at(
            self._heard
        ):
            self.shell.speaker.play(f"spoon{self._heard}")
            self._heard += 1

    def shuts_out(self, given: Input) -> bool:
        """The press that skipped to the result does not also leave it."""
        return isinstance(given, Stroke) and self.shell.now - self.opened < REST

    def take(self, given: Input) -> None:
        if self.hear_lost_pad(given):
            return
        own = given if isinstance(given, Stroke) and self.shell.guests.at(given.device) else None
        steering = own and own.nav is Nav.RIGHT and self.menu.focus != self._grab_means
        if own and own.button is Button.GRAB and not steering:
            key = "again" if own.is_remote else self._grab_means  # A phone's buttons say what they do.
            self.menu.focus = key
            self.menu.steer(Nav.OK)
        elif own and own.is_remote and own.button is Button.KEEP and self._next:
            self._go_on()
        else:
            super().take(given)

    def _go_on(self) -> None:
        assert self._next is not None
        self._tour.chosen = self._next.name
        self.shell.go(routes.Briefing(self._tour))

    def back(self) -> None:
        openers.leave(self.shell, self._tour)

    def aloud(self) -> list[str]:
        return [challenge_result.headline(self.words, self._story), *super().aloud()]

    def draw(self, canvas: Canvas) -> None:
        age = self.shell.now - self.opened
        if self._won:
            self._confetti.draw(canvas, age)
        challenge_result.draw(canvas, self._story, self.earned, self._stars_before, age)
        if age >= _NEWS_FROM or canvas.still:
            self._draw_news(canvas)
        self.menu.draw(canvas)

    def _draw_news(self, canvas: Canvas) -> None:
        words, room, hat = self.words, self._rooms[-1:], self._hats[-1:]
        for index, card in enumerate(_news(len(room) + len(hat))):
            picture = FRect(card.x + 12, card.y, 170, card.height)
            if index < len(room):
                scenery.draw_postcard(canvas, room[0], picture)
                line = words("tour.new_room", room=scenery.name_of(words, room[0]))
            else:
                canvas.put(svg.drawing(canvas.scale, f"hats/{hat[0]}", 70), picture.center)
                line = words("cup.new_hat")
            canvas.text(line, (card.centerx + 100, card.centery), 44, GOLD, room=card.width - 210)

    def _paint_with_grabs(self, label: str, canvas: Canvas, face: FRect, ink: Colour) -> None:
        """Paints a button's label beside each player's own Grab."""
        reader = self.shell.reader
        here = (guest.device for guest in self.shell.guests.people())
        glyphs = dict.fromkeys(reader.glyph(d, Button.GRAB) for d in here if not (d.points or d.is_remote))
        left = face.left + 24
        for glyph in glyphs:
            chip = around((0, face.centery), signs.keycap_width(glyph, 52) + 16, 68)
            chip.left = left
            canvas.box(chip, DARK, 18)
            signs.keycap(canvas, glyph, chip.center, 52, GOLD)
            left = chip.right + 6
        canvas.text(label, ((left + face.right - 24) / 2, face.centery), 44, ink, room=face.right - left - 40)


def _news(count: int) -> list[FRect]:
    return [_NEWS.move(_NEWS_PITCH * (index - (count - 1) / 2), 0) for index in range(count)]
