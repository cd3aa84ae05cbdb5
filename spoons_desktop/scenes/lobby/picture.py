"""Draws the lobby's room and guests, and greets each guest who sits down or changes character."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.source import NO_GLYPH
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.readiness import Readiness
from spoons_desktop.play.players import PAD
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes.lobby import advice, figures, furniture, host, layout
from spoons_desktop.scenes.lobby.editor import has_own_menu
from spoons_desktop.scenes.lobby.editors import Editors
from spoons_desktop.scenes.lobby.intent import Focus
from spoons_desktop.scenes.lobby.table_rules import head_count, team_count
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.tab_hint import draw_tab_hint
from spoons_desktop.view.art import backdrops
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import WIDTH, Canvas

_KNOCK, _KNOCK_LASTS = 16, 500  # how far and for how long the spare chair shakes
_TAB_HINT = WIDTH - 24, layout.GAME.centery


class LobbyPicture:
    def __init__(
        self, shell: Matches, readiness: Readiness, editors: Editors, may_prompt: Callable[[Device], bool]
    ) -> None:
        """`may_prompt` says whether a device's Grab is its guest's just now, and not a menu's."""
        self._shell, self._readiness, self._editors, self._may_prompt = shell, readiness, editors, may_prompt
        self.latest: Guest | None = None  # the last to sit down or to try their buttons
        self.knocked_at = figures.LONG_AGO
        self._greeted_at: dict[Guest, int] = {}
        self._on_phones = self._phone_colours()
        self._ahead: tuple[object, Iterator[object]] = None, iter(())

    def until_next_pose(self) -> int | None:
        now = self._shell.now
        stirred = max((*self._greeted_at.values(), *self._readiness.reached_at.values(), self.knocked_at))
        return figures.until_next_pose(now, now - stirred)

    def greet(self, guest: Guest, aloud: bool = True) -> None:
        shell = self._shell
        self._greeted_at = {g: at for g, at in self._greeted_at.items() if g in shell.guests.seated}
        if shell.now - self._greeted_at.get(guest, figures.LONG_AGO) >= figures.POPS_APART:
            self._greeted_at[guest] = shell.now
        if aloud:
            shell.speaker.say(guest.colour, "hello", self.pan(guest))

    def greet_phones(self) -> None:
        """Phones sit down and change character between updates. A newcomer has already said hello."""
        before, self._on_phones = self._on_phones, self._phone_colours()
        for guest, colour in self._on_phones.items():
            if before.get(guest) != colour:
                self.greet(guest, aloud=guest in before)

    def pan(self, guest: Guest) -> float:
        """Returns where the guest's sounds come from: -1 is the left speaker, and 1 the right."""
        return 2 * layout.arrange(self._shell).places[guest].x / WIDTH - 1

    def draw_behind_menu(self, canvas: Canvas, focus: Focus, phone_awaited: bool) -> None:
        shell, chairs = self._shell, layout.arrange(self._shell)
        backdrops.draw_tables(canvas, *chairs.tables)
        furniture.draw_spoons(canvas, max(len(shell.guests.people()), 3) - len(self._readiness.ready))
        self._draw_words(canvas, focus, phone_awaited)
        knock = _KNOCK * ease.shake(canvas.progress(shell.now - self.knocked_at, _KNOCK_LASTS), 3)
        for spare in chairs.spares:
            shown = spare, advice.ways_to_join(shell, self._may_prompt), knock
            canvas.group(shown, partial(figures.draw_spare, canvas, *shown))
        for guest, place in chairs.places.items():
            if guest in shell.guests.seated:
                figures.draw_guest(canvas, shell, guest, place, self._pose(guest), team_count(shell))
            else:
                figures.draw_awaited(canvas, shell, guest, place, self._may_prompt(guest.device))
        self._draw_ahead(canvas)

    def _draw_ahead(self, canvas: Canvas) -> None:
        """Makes a few in each frame of the pictures that the next arrival needs, when everybody shrinks."""
        guests = self._shell.guests
        if self._ahead[0] != (key := (canvas, [guest.colour for guest in guests.seated])):
            colours = [*key[1], guests.free_colours(None)[0]]  # The last is the likeliest newcomer's.
            self._ahead = key, _warm_cache(canvas, colours, layout.arrange(self._shell, newcomers=1))
        else:  # not in the frame of an arrival, which has its own pictures to make
            canvas.work_ahead(self._ahead[1])

    def draw_over_menu(self, canvas: Canvas) -> None:
        places = layout.arrange(self._shell).places
        for guest in self._shell.guests.seated:
            figures.draw_reach(canvas, guest.colour, places[guest], self._pose(guest))
        for editor in self._editors:
            place = places[editor.guest]
            under = 0 < editor.panel.top - place.edge < place.plate.height
            editor.draw(canvas, editor is self._editors.lit, place.x if under else None)

    def _pose(self, guest: Guest) -> figures.Pose:
        now, readiness = self._shell.now, self._readiness
        return figures.Pose(
            guest in readiness.ready,
            now - self._greeted_at.get(guest, figures.LONG_AGO),
            now - readiness.reached_at.get(guest, figures.LONG_AGO),
            any(editor.guest is guest for editor in self._editors),
            guest.presence.asleep,
            self._may_prompt(guest.device),
            guest in advice.awaited(self._shell, readiness.ready),
        )

    def _draw_words(self, canvas: Canvas, focus: Focus, phone_awaited: bool) -> None:
        shell, rules = self._shell, self._shell.evening.rules
        if explanation := next(filter(None, (each.explanation() for each in reversed(self._editors))), ""):
            furniture.draw_explanation(canvas, explanation)
        else:
            about = "about", rules.current, rules.choice, head_count(shell)
            canvas.group(about, partial(host.draw_about, canvas, shell))
        draw_tab_hint(canvas, shell, _TAB_HINT)
        if beats := self._readiness.beats_left(shell.now):
            furniture.draw_countdown(canvas, beats)
        elif not self._editors:
            line = advice.advice(shell, self._readiness.ready, phone_awaited, focus.item.startswith("seat"))
            shown = line, self._way_out_of_the_menu(focus) or self._hint()
            canvas.group(shown, partial(furniture.draw_advice_line, canvas, *shown))

    def _way_out_of_the_menu(self, focus: Focus) -> furniture.Hint | None:
        """Returns the way back to their seat for the guest whose pad is working the host's menu."""
        shell = self._shell
        if focus.steering is None or not (guest := shell.guests.at(Device(PAD, focus.steering))):
            return None
        glyph = shell.reader.glyph(guest.device, Button.GRAB)
        return furniture.Hint(guest.colour, glyph, shell.words("lobby.leave_menu"))

    def _hint(self) -> furniture.Hint | None:
        """Returns how to reach their own menu, for one guest at a time."""
        shell, ready = self._shell, self._readiness.ready
        idle = [g for g in shell.guests.people() if g not in ready and not g.device.is_remote]
        idle = [guest for guest in idle if has_own_menu(shell, guest)]
        if not idle or advice.awaited(shell, ready):
            return None
        guest = self.latest if self.latest and self.latest in idle else idle[-1]
        glyph = shell.reader.glyph(guest.device, Button.GRAB if guest.device.points else Button.PICK)
        own_menu = "lobby.own_menu_hats" if shell.library.hats else "lobby.own_menu"
        label = shell.words("lobby.own_menu_click" if guest.device.points else own_menu)
        return None if glyph == NO_GLYPH else furniture.Hint(guest.colour, glyph, label)

    def _phone_colours(self) -> dict[Guest, int]:
        return {guest: guest.colour for guest in self._shell.guests.seated if guest.device.is_remote}


def _warm_cache(canvas: Canvas, colours: Sequence[int], chairs: layout.Chairs) -> Iterator[object]:
    backdrops.draw_tables(canvas, *chairs.tables)
    yield from figures.warm_cache(canvas, colours, chairs.spares[0].size)
