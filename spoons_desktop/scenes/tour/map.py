"""The tour's map, beside the card of the chosen challenge."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.content.challenges import PLAYERS_COLOURS, ChallengeSpec
from spoons_desktop.controls.inputs import Hover, Input, Nav, Signal, Stroke
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.players import MOUSE
from spoons_desktop.play.results.tour import next_hat
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.scenes.tour.itinerary import Itinerary
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import backdrops, cast, signs
from spoons_desktop.view.art.star_list import star
from spoons_desktop.view.board.calls import draw_sign
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MINT, Colour
from spoons_desktop.view.tour import challenge_card, tour_map

_FLOOR, _TOP = 962, 52
_BACK, _PLAYERS, _NOTICE = FRect(36, 982, 300, 80), FRect(360, 982, 700, 80), FRect(560, 4, 800, 96)


class Tour(MenuScene[Matches]):
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.Tour) -> None:
        super().__init__(shell)
        self.tour = route.series
        self.itinerary = Itinerary(shell.library.stars, shell.notices.tell)
        self.chosen = self.itinerary.named(self.tour.chosen) or self.itinerary.suggested()
        self.menu.focus = self.chosen.name if self.chosen else "back"
        self._next_hat = next_hat(self.itinerary.total, shell.library.hats)
        self.tour.clear_table()
        self.tour.seat_somebody()

    def for_phones(self, room: OnScreen) -> OnScreen:
        return room._replace(ready=())

    def notice_spot(self) -> FRect | None:
        return _NOTICE

    def items(self) -> list[Item]:
        shell, words, items = self.shell, self.words, []
        stops = self.itinerary.stops
        rooms = list(zip(stops, tour_map.postcards(len(stops)), strict=True))
        for stop, postcard in rooms:
            medals = tour_map.medals(postcard, len(stop.cards))
            for card, earned, place in (
                zip(stop.cards, stop.stars, medals, strict=True) if stop.is_open else ()
            ):
                paint = partial(self._paint_medal, card, earned)
                choose, spoken = partial(self._choose, card), challenge_card.aloud(words, card)
                items.append(Item(card.name, place, action=choose, style="", paint=paint, spoken=spoken))
        for stop, postcard in rooms:
            first = stop.cards[0]
            items.append(Item(stop.room, postcard, action=partial(self._show, first), style="", stop=False))
            if not stop.is_open:  # its price stands for its first challenge
                place, paint = tour_map.price_tag(postcard), partial(self._paint_price, stop.opens_at)
                spoken = words("tour.locked", count=self.itinerary.lacking(first))
                choose = partial(self._choose, first)
                items.append(Item(first.name, place, action=choose, style="", paint=paint, spoken=spoken))
        players = partial(shell.open, routes.TourPlayers(self.tour))
        items += [
            Item(
                "players",
                _PLAYERS,
                "",
                players,
                "row",
                paint=self._paint_players,
                spoken=words("tour.players"),
            ),
            Item("back", _BACK, words("menu.back"), self.back, "row"),
        ]
        if self.chosen and not self.itinerary.lacking(self.chosen):
            play = partial(self._choose, self.chosen)
            items.append(
                Item("play", challenge_card.BUTTON, "", play, "", paint=self._paint_play, stop=False)
            )
        return items

    def update(self, inputs: Sequence[Input]) -> None:
        if Signal.DEVICES_CHANGED in inputs:
            self.tour.clear_table()
        super().update(inputs)

    def take(self, given: Input) -> None:
        """The pointer chooses only by a click, or it would change the card on its way to Play."""
        if self.greet_pad(given) or self.hear_lost_pad(given):
            return
        if isinstance(given, Stroke) and given.button is Button.GRAB and given.nav is None:
            if (guest := self.shell.guests.at(given.device)) and self.chosen:
                guest.presence.note_press()  # Their device is no longer a guess, so the seat stays theirs.
                self._choose(self.chosen)
            elif not given.is_remote:
                self.shell.open(routes.TourPlayers(self.tour, given.device))
            return
        if isinstance(given, Hover) and given.at[1] < _FLOOR:
            return
        super().take(given)
        self.chosen = self.itinerary.named(self.menu.focus) or self.chosen

    def uncovered(self) -> None:
        self.menu.focus = self.chosen.name if self.chosen else "back"

    def back(self) -> None:
        self.shell.go(Page.TITLE)

    def draw(self, canvas: Canvas) -> None:
        backdrops.draw_hall(canvas, _FLOOR, (690, 520))
        room = self.chosen.room if self.chosen else ""
        canvas.group((self, room), partial(self._draw_map, canvas, room))
        if card := self.chosen:
            earned = self.shell.library.stars.of(card.name)
            taken = tuple(guest.colour for guest in self.shell.guests.people())
            canvas.group((self, card.name, taken), partial(challenge_card.draw, canvas, card, earned, taken))
            if lacking := self.itinerary.lacking(card):
                button = challenge_card.BUTTON
                canvas.put(svg.drawing(canvas.scale, "props/lock", 64), (button.left + 30, button.centery))
                line = self.words("tour.locked", count=lacking)
                canvas.paragraph(
                    line, FRect(button.x + 76, button.y, button.width - 76, button.height), 34, GOLD
                )
        self.menu.draw(canvas)

    def _draw_map(self, canvas: Canvas, room: str) -> None:
        tour_map.draw(canvas, self.itinerary.stops, room)
        canvas.put(star(canvas, 80, True), (76, _TOP))
        left = canvas.text(str(self.itinerary.total), (124, _TOP), 68, GOLD, "left", outlined=True).right + 40
        if self._next_hat:
            more, hat = self._next_hat
            line = canvas.text(self.words("tour.next_hat", count=more), (left, _TOP), 34, CREAM, "left")
            canvas.put(cast.head(canvas.scale, PLAYERS_COLOURS[1], 104, hat=hat), (line.right + 60, _TOP - 2))

    def _paint_medal(
        self, card: ChallengeSpec, earned: tuple[str, ...], canvas: Canvas, place: FRect, _: Colour
    ) -> None:
        chosen = card is self.chosen
        canvas.group(
            (self, card.name, chosen), partial(tour_map.draw_medal, canvas, place, card, earned, chosen)
        )

    def _paint_price(self, stars: int, canvas: Canvas, tag: FRect, _: Colour) -> None:
        tour_map.draw_price(canvas, tag, stars)

    def _paint_play(self, canvas: Canvas, face: FRect, _: Colour) -> None:
        """Paints Play, which is always lit because the focus stays on the map."""
        actor, label = self.shell.actor, self.words("tour.play")
        draw_sign(canvas, face, MINT, face.height / 2)
        if actor.control == MOUSE or self.menu.focus in ("players", "back"):
            canvas.text(label, face.center, 54, DARK)
            return
        glyph = self.words("key.enter") if actor.pad is None else self.shell.reader.menu_glyph(actor, Nav.OK)
        chip = around((face.left + 120, face.centery), signs.keycap_width(glyph, 50) + 20, 68)
        canvas.box(chip, DARK, 18)
        signs.keycap(canvas, glyph, chip.center, 50)
        canvas.text(label, ((chip.right + face.right - 30) / 2, face.centery), 54, DARK)

    def _paint_players(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        people = self.shell.guests.people()
        for index, guest in enumerate(people):
            canvas.put(
                cast.hatted_head(canvas, guest.colour, 104), (face.left + 56 + 76 * index, face.centery - 10)
            )
            if guest.help is not Help.NONE:
                canvas.put(
                    svg.drawing(canvas.scale, "props/heart", 40),
                    (face.left + 86 + 76 * index, face.bottom - 18),
                )
        left = face.left + 24 + 76 * len(people)
        canvas.text(
            self.words("tour.players"),
            ((left + face.right) / 2, face.centery),
            34,
            ink,
            room=face.right - left - 30,
        )

    def _show(self, card: ChallengeSpec) -> None:
        self.menu.focus = card.name

    def _choose(self, card: ChallengeSpec) -> None:
        if card is not self.chosen:
            self.chosen = card
        elif lacking := self.itinerary.lacking(card):
            self.shell.refuse("tour.locked", count=lacking)
        else:
            self.tour.chosen = card.name
            self.tour.play_next()
            openers.open_first_match(self.shell, self.tour)
