"""The podium: the winner, everybody's place, the awards one at a time, and the rematch."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.base.problem import Message
from spoons_desktop.controls.inputs import Device, Input, Nav, Signal, Stroke
from spoons_desktop.guests import tally
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.readiness import Readiness
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.rules.commands import Button
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.keepsake_button import POSED, KeepsakeButton
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.scenes.tab_hint import draw_tab_hint
from spoons_desktop.session.reception import Outcome
from spoons_desktop.ui.guard import REST, outsider
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.results import award_cards, scoreboards, winners
from spoons_desktop.view.results.confetti import Confetti
from spoons_desktop.view.results.podium import CROWNED, Podium

_LOBBY, _REMATCH, _MORE = FRect(24, 968, 420, 84), FRect(750, 956, 420, 104), FRect(1576, 968, 320, 84)
_KEEPSAKE = FRect(1206, 968, 350, 84)
_TAB_HINT = _REMATCH.left - 40, _REMATCH.centery
_NEW_HAT = FRect(1476, 22, 420, 150)
_ASKS_AFTER = 2500
_AWARDS_FROM, _AWARD_LASTS, _AWARD_SLIDES = 2000, 4000, 300


class Results(MenuScene[Matches]):
    guarded = True
    anyones = ("rematch",)
    hears_phones = True

    def __init__(self, shell: Matches, route: routes.Results) -> None:
        super().__init__(shell)
        self.series = series = route.series
        self.session, self._story = series.session, series.result()
        self._setup = self._story.setup
        self.guard.menu_pad = None
        self.readiness = Readiness(fewest=1)
        self._beats: int | None = None
        assert self._story.win is not None
        self._win = self._story.win
        self._podium = Podium(self._story)
        self._confetti = Confetti(self._setup.players[self._win.seat].colour)
        self._keepsake = KeepsakeButton(shell, series, self._draw_keepsake)
        self._awards = [
            (seat, award) for seat, award in series.awards_by_seat() if not self._story.quit(seat)
        ]
        on_phones = (
            guest for guest in shell.guests.people() if guest.device.is_remote and guest.presence.attentive
        )
        self._offered = [guest for guest in on_phones if tally.is_due_help(shell.guests, guest)]
        for guest in self._offered:  # The offer is only on their own phone.
            guest.offered_help = True
        self._hat = series.new_hat()
        tally.give_hat_to_champions(shell.guests, self._hat)
        shell.evening.save_if_changed()
        shell.speaker.play(series.fanfare)
        shell.speaker.say(self._setup.players[self._win.seat].colour, "cheer")
        for seat in self._story.winners:
            shell.rumble(self.session.by_seat[seat].device, 1)
        self._follow_readiness()

    def items(self) -> list[Item]:
        shell, words = self.shell, self.words
        return [
            Item(
                "rematch",
                _REMATCH,
                words(self.series.again_label),
                self._rematch,
                "go",
                52,
            ),
            self._keepsake.item(_KEEPSAKE),
            Item(
                "more",
                _MORE,
                words("results.more"),
                partial(shell.open, routes.AfterMatch(self.series)),
                "calm",
                34,
            ),
            Item("lobby", _LOBBY, words("results.lobby"), self._to_the_lobby, "calm", 34),
        ]

    @property
    def hats(self) -> Mapping[int, str]:
        return self._hats_at(self.shell.now - self.opened)

    def _hats_at(self, age: int) -> Mapping[int, str]:
        """The champions' heads stay bare until the crown has landed."""
        hats = dict(super().hats)
        for player, guest in zip(self._setup.players, self.session.by_seat, strict=True):
            if guest in self.shell.guests.seated:  # They may have changed character since the match.
                hats[player.colour] = guest.headwear
        if self._story.champion and age < CROWNED and not self.shell.canvas.still:
            for seat in self._story.winners:
                hats[self._setup.players[seat].colour] = ""
        return hats

    def for_phones(self, room: OnScreen) -> OnScreen:
        return room._replace(
            winners=[self.session.by_seat[seat] for seat in self._story.winners],
            result=self._story,
            ready=self.readiness.ready,
            awaited=self.readiness.awaited,
            giving_way=self.series.giving_way(),
            pictures=self._setup.terms.options.pictures,
            offered=self._offered,
        )

    def uncovered(self) -> None:
        self.readiness.call_off(self.shell.now)
        self.menu.focus = ""
        self._follow_readiness()

    def close(self) -> None:
        """The podium has said who gives way, so they do, whichever way the room leaves."""
        if self.series.session is self.session:
            self.series.make_way()

    def update(self, inputs: Sequence[Input]) -> None:
        shell, focus = self.shell, self.menu.focus
        super().update(inputs)
        if self.menu.focus != focus or Signal.FOCUS_LOST in inputs:
            self.readiness.call_off(shell.now)
        if inputs:
            self._follow_readiness()
        before, self._beats = self._beats, self.readiness.beats_left(shell.now)
        if self._beats == 0 and not shell.leaving:
            self.series.mind_sleepers(pads_too=True)
            self._rematch()
        elif self._beats and self._beats != before:
            shell.speaker.play("count")

    def notice_spot(self) -> FRect | None:
        return winners.SUBTITLE

    def shuts_out(self, given: Input) -> bool:
        """The Enter or Start that skipped to the result does not also leave it."""
        early = self.shell.now - self.opened < REST
        return early and isinstance(given, Stroke) and given.nav in (Nav.OK, Nav.START)

    def take(self, given: Input) -> None:
        stroke = given if isinstance(given, Stroke) else None
        if self.hear_lost_pad(given):
            self._follow_readiness()
        elif stroke and stroke.device and self._says_again(stroke):
            self._again(stroke.device)
        elif (
            stroke
            and stroke.button is Button.KEEP
            and (guest := self.shell.guests.at(stroke.device)) in self._offered
        ):
            self._give_help(guest)
        elif outsider(self.shell, given):
            return
        elif stroke and stroke.nav is Nav.START:
            self._rematch()
        elif stroke and stroke.is_key and stroke.nav in (Nav.UP, Nav.DOWN):
            self.menu.steer(Nav.NEXT if stroke.nav is Nav.DOWN else Nav.PREVIOUS, stroke)
        else:
            super().take(given)

    def back(self) -> None:
        if self.readiness.counting:
            self.readiness.call_off(self.shell.now)
        else:
            self.menu.focus = "lobby"

    def aloud(self) -> list[str]:
        story = self._story
        who = winners.headline(self.words, story.setup, story.winners, story.champion is not None)
        return [who, *super().aloud()]

    def draw(self, canvas: Canvas) -> None:
        words, age, story = self.words, self.shell.now - self.opened, self._story
        self._confetti.draw(canvas, age)
        self._podium.draw(canvas, age)
        guests = self.shell.guests
        seats = {guest: seat for seat, guest in enumerate(self.session.by_seat)}
        self._podium.draw_ticks(canvas, [seats[guest] for guest in self.readiness.ready if guest in seats])
        if age >= _ASKS_AFTER:
            awaited = (g for g in self._voters() if g in seats and g not in self.readiness.ready)
            self._podium.draw_keys(
                canvas, {seats[g]: self.shell.reader.glyph(g.device, Button.GRAB) for g in awaited}
            )
        if self._hat and age >= _AWARDS_FROM and not (guests.waiting or story.team_means()):
            canvas.group((self, "hat"), partial(award_cards.draw_new_hat, canvas, _NEW_HAT, self._hat))
        elif self._hat and age >= _AWARDS_FROM:  # The boards have that corner.
            award_cards.draw_new_hat(canvas, award_cards.CORNER, self._hat)
        if not (self._hat and (guests.waiting or story.team_means())):
            self._draw_award(canvas, age)
        queue = [guests.name_of(guest, words) for guest in guests.waiting]
        leavers = [guests.name_of(guest, words) for guest in self.series.giving_way()]
        boards = partial(
            scoreboards.draw_teams_and_queue, canvas, story.team_means(), queue, leavers, story.in_dishes
        )
        canvas.group(("queue", *queue, *leavers), boards)
        winners.draw_banner(canvas, story, age, self._call(age))
        self.menu.draw(canvas)
        draw_tab_hint(canvas, self.shell, _TAB_HINT)

    def _draw_keepsake(self, canvas: Canvas) -> None:
        canvas.set_hats(self._hats_at(POSED))
        self._confetti.draw(canvas, POSED)
        self._podium.draw(canvas, POSED)
        winners.draw_banner(canvas, self._story, POSED)

    def _draw_award(self, canvas: Canvas, age: int) -> None:
        turn, shown = divmod(age - _AWARDS_FROM, _AWARD_LASTS)
        if turn >= 0 and self._awards:
            seat, award = self._awards[turn % len(self._awards)]
            away = award_cards.CORNER.right * (1 - ease.out(canvas.progress(shown, _AWARD_SLIDES)))
            card = award_cards.CORNER.move(-away, 0)
            canvas.group(
                (self, seat, away),
                partial(award_cards.draw_award, canvas, card, self._setup.players[seat], award),
            )
            self._podium.draw_star(canvas, seat)

    def _give_help(self, guest: Guest) -> None:
        guest.help, guest.news = tally.OFFERED_HELP, "helped"
        self._offered.remove(guest)

    def _call(self, age: int) -> str:
        """Returns the line that asks for a rematch. It replaces the one that says how the match was won."""
        if self._beats:
            return self.words(self.series.again_countdown, seconds=self._beats)
        if self.readiness.ready:
            awaited = [guest for guest in self._voters() if guest not in self.readiness.ready]
            if len(awaited) == 1:
                return self.words("lobby.advice.awaited", names=self.name_of(awaited[0]))
            return self.words("results.again_awaited", count=self.readiness.awaited)
        return self.words("results.again") if age >= _ASKS_AFTER and self._voters() else ""

    def _voters(self) -> list[Guest]:
        """Returns those who will play the rematch, are here, and have a Grab to press."""
        people = [guest for guest in self.shell.guests.people() if not (guest.minded or guest.device.points)]
        leavers = self.series.giving_way()
        return [guest for guest in people if guest not in leavers] or people

    def _follow_readiness(self) -> None:
        self.readiness.follow(self._voters(), None, False, self.shell.now)

    def _says_again(self, stroke: Stroke) -> bool:
        """The right arrow is a Grab only for a guest on the arrows, until the menu is being steered."""
        if stroke.nav is Nav.RIGHT and stroke.is_key:
            return bool(self.shell.guests.at(stroke.device)) and self.menu.focus in ("", "rematch")
        return stroke.is_plain_grab

    def _again(self, device: Device) -> None:
        shell = self.shell
        outcome, guest = self.hear(device, Button.GRAB, joins=True), shell.guests.at(device)
        if guest and outcome is Outcome.JOINED:
            shell.notices.answer(Message("guest.next_match", name=self.name_of(guest)))
        if guest and guest in self._voters():
            self.readiness.press(guest, shell.now)
            shell.speaker.play("spoon" if guest in self.readiness.ready else "back")
            shell.rumble(device, 0.3)

    def _rematch(self) -> None:
        self.series.make_way()
        openers.play_next(self.shell, self.series)

    def _to_the_lobby(self) -> None:
        """The people of a solo game sit down with the party."""
        people = self.shell.guests.people() if self.series.sets_party_aside else []
        self.shell.go(routes.Lobby(sit_down=tuple(guest.device for guest in people)))
