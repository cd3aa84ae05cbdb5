"""The pause menu. It covers the table, and is where guests come, go and get their seats back."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import STEERING, Device, Input, Nav, Signal, Stroke
from spoons_desktop.guests.guest import Guest
from spoons_desktop.phones.on_screen import OnScreen
from spoons_desktop.play.players import MOUSE
from spoons_desktop.play.results.feints import still_owed
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.needs import Figures
from spoons_desktop.scenes.phone_card import phone_item
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.series.series import Stop
from spoons_desktop.session.reception import Outcome
from spoons_desktop.ui.menu import Action, Item
from spoons_desktop.view.art import backdrops, guest_cards, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.palette import GOLD, Colour

Row = tuple[str, str, Action]

_NEWS = around((960, 180), 1500, 92)
_FRAME = 100
_BY_ITSELF = ("idle", "deserted", "stall")
_POINTS, _TILE, _PROMPT = 38, 40, 26
_FLOOR, _FIRST_ROW, _ROW_PITCH, _COLUMN_PITCH, _BUTTON = 628, 696, 94, 660, (640, 78)
_ADD_PHONES, _CODE = FRect(1640, 749, 260, 82), FRect(1330, 646, 576, 422)
_BESIDE_THE_CODE = around((664, 680), 640, 68), 80  # the first button, and the rows' pitch


class Pause(MenuScene[Figures]):
    guarded = True
    anyones = ("resume", "stay")
    hears_phones = True

    def __init__(self, shell: Figures, route: routes.Pause) -> None:
        super().__init__(shell)
        self.series, self.session = route.series, route.series.session
        self._why = route.why
        self._leaving = False
        self._seated = list(shell.guests.seated)
        self._waiting = bool(self.session.seating.missing())
        self._updates = 0  # It counts the updates with input, any of which may have changed a seat.
        pad = route.by.pad if route.by else None
        self._pauser = next(
            (g for g in self.session.by_seat if pad is not None and g.device.pad == pad), None
        )
        self.guard.welcome(pad)

    def notice_spot(self) -> FRect | None:
        """A notice covers the heading, so that the line under it can still be read."""
        return _NEWS.move(0, -110)

    def for_phones(self, room: OnScreen) -> OnScreen:
        return room._replace(resumable=self._anyone_may_resume() or self._awaits_only_phones())

    def uncovered(self) -> None:
        self._follow_seats()
        self._on_devices_changed()

    def items(self) -> list[Item]:
        shell, words, session = self.shell, self.words, self.session
        if self._leaving:
            leave = partial(openers.leave, shell, self.series)
            return _grid([("stay", words("pause.stay"), self.back), ("title", words("pause.leave"), leave)])
        rows = (
            self._waiting_rows()
            if session.seating.missing()
            else [("resume", words("pause.resume"), shell.back)]
        )
        if session.seating.minded() and session.game.only_bots_left() and not session.seating.arriving:
            rows.append(("skip", words("table.skip"), self._skip))
        if self.series.can_restart:
            rows.append(("again", words("tour.again"), partial(openers.play_next, shell, self.series)))
        elif self.series.allows_late_join:
            rows.append(("add", words("pause.add"), partial(shell.open, routes.Seat(self.series, None))))
        rows += [
            (
                "rules",
                words("pause.rules"),
                partial(shell.open, routes.Rules(session.game.match.terms.options, self.series.finish_note)),
            ),
            ("settings", words("title.settings"), partial(shell.open, Page.SETTINGS)),
            ("leave", words(self.series.leave_label), self._leave),
        ]
        grid = _grid(rows, beside_the_code=shell.phones.is_open)
        return [*grid, *self._seat_items(), phone_item(shell, _ADD_PHONES, _CODE)]

    def update(self, inputs: Sequence[Input]) -> None:
        self._updates += bool(inputs)
        self._follow_seats()
        if Signal.DEVICES_CHANGED in inputs:
            self._on_devices_changed()
        # Taking a seat is never a stray press, so it goes ahead of the guard.
        super().update([given for given in inputs if not self._claims(given)])
        if inputs:
            self._waiting = bool(self.session.seating.missing())

    def take(self, given: Input) -> None:
        if isinstance(given, Stroke) and given.is_remote:
            if given.button is Button.GRAB and self._anyone_may_resume():
                self.shell.back()
            elif given.button is Button.GRAB and self._awaits_only_phones():
                for guest in self.session.seating.missing():
                    self.session.changes.lend(guest, until_awake=True)
                self.shell.back()
        elif isinstance(given, Stroke) and given.nav is Nav.START:
            self.back()
        else:
            super().take(given)

    def back(self) -> None:
        if self._leaving:
            self._leaving, self.menu.focus = False, ""
        elif not self.session.seating.missing():
            self.shell.back()

    def aloud(self) -> list[str]:
        heading, lit = super().aloud()
        return [heading, self._line(), lit]

    def draw(self, canvas: Canvas) -> None:
        title, _ = self._news(self.session.seating.missing())
        backdrops.draw_hall(canvas, _FLOOR)
        self.draw_heading(canvas, title)
        if self._leaving:
            guest_cards.draw_crowd(canvas, [g.colour for g in self.shell.guests.seated], _FLOOR, self._age)
        canvas.paragraph(self._line(), _NEWS, 36, GOLD)
        self.menu.draw(canvas)
        self.draw_help(canvas)

    @property
    def _age(self) -> int:
        """The time since it opened, in steps, so that the guests are redrawn only a few times a second."""
        return (self.shell.now - self.opened) // _FRAME * _FRAME

    def _anyone_may_resume(self) -> bool:
        """Whether a phone may resume: the game stopped by itself, and nobody has come to the menu."""
        return self._why in _BY_ITSELF and not (
            self.menu.focus or self._leaving or self.session.seating.missing()
        )

    def _awaits_only_phones(self) -> bool:
        """Whether a continued match waits only for absent phones. The others may then play on with bots."""
        missing = self.session.seating.missing()
        absent_phones = all(guest.device.phone and guest.presence.unconfirmed for guest in missing)
        return bool(missing) and absent_phones and not self._leaving

    def _follow_seats(self) -> None:
        """Keeps the highlight on its guest when the row closes up. If that guest has left, nobody has it."""
        before, self._seated = self._seated, list(self.shell.guests.seated)
        for index, guest in enumerate(before):
            if self.menu.focus == f"seat{index}":
                self.menu.focus = f"seat{self._seated.index(guest)}" if guest in self._seated else ""
                return

    def _on_devices_changed(self) -> None:
        """Resumes if the last guest who was missing has come back."""
        self.session.on_devices_changed()
        if self._waiting and not self.session.seating.missing():
            self.shell.back()

    def _waiting_rows(self) -> list[Row]:
        """Returns the choices while guests are missing. The first, for Enter, gives no seat away."""
        shell, words, missing = self.shell, self.words, self.session.seating.missing()
        name = self.name_of(missing[0])
        if all(shell.reader.connected(guest.device) for guest in missing):
            rows: list[Row] = [("resume", words("pause.resume"), self._carry_on)]
        else:
            advice = self._phone_advice() if missing[0].device.is_remote else "brief.waiting"
            rows = [("wait", words("pause.wait", name=name), partial(shell.refuse, advice, name=name))]
        rows.append(("bot", words("pause.bot", name=name), partial(self._lend, missing[0])))
        if (on_the_mouse := shell.guests.at(Device(MOUSE))) in (None, *missing):
            rows.append(
                ("mouse", words("pause.mouse"), partial(self._give_mouse, on_the_mouse or missing[0]))
            )
        return rows

    def _seat_items(self) -> list[Item]:
        guests, items = self.shell.guests.seated, []
        for index, (guest, rect) in enumerate(zip(guests, guest_cards.places(len(guests)), strict=True)):
            action = partial(self.shell.open, routes.Seat(self.series, guest))
            paint = partial(self._paint_seat, guest)
            fixed = guest.is_bot and not self.series.allows_late_join  # Nobody could take its place.
            items.append(
                Item(
                    f"seat{index}",
                    rect,
                    "",
                    None if fixed else action,
                    "",
                    paint=paint,
                    stop=not fixed,
                    spoken=self.name_of(guest),
                )
            )
        return items

    def _line(self) -> str:
        """Returns the line under the heading."""
        if self._leaving:
            return self.words("pause.sure" if self.shell.library.records.saved else "pause.unsaved")
        return self._news(self.session.seating.missing())[1]

    def _news(self, missing: list[Guest]) -> tuple[str, str]:
        """Returns the heading, and the line under it."""
        shell, session, words = self.shell, self.session, self.words
        if missing:
            name, on_a_phone = self.name_of(missing[0]), missing[0].device.is_remote
            title = "pause.title.phone" if on_a_phone else "pause.title.pad"
            if on_a_phone:
                line = self._phone_advice()
            elif any(pad.has_enough and not pad.ready for pad in shell.reader.pads.values()):
                line = "pause.new_pad"
            elif session.pads_in_order and not session.started:
                line = "pause.plug"
            else:
                line = "pause.claim" if len(missing) == 1 else "pause.claim_all"
            return words(
                title if session.started and len(missing) == 1 else "pause.title.seats", name=name
            ), words(line, name=name)
        title = (
            words("pause.title.by", name=self.name_of(self._pauser)) if self._pauser else words("pause.title")
        )
        if minded := session.seating.minded():
            asleep = minded[0].device.is_remote and not shell.reader.connected(minded[0].device)
            why = "pause.minded_phone" if shell.phones.is_open else "brief.phones_off"
            return title, words(why if asleep else "pause.minded", name=self.name_of(minded[0]))
        if self._why == "chosen" and shell.usher.watch.nobody_came:
            return title, words("phones.choose_for_help")
        hint = self.series.hint() if self._why == "chosen" else None
        return title, words(f"pause.why.{self._why}") if hint is None else hint

    def _phone_advice(self) -> str:
        """Returns the key of what to tell a guest whose phone is missing."""
        if not self.shell.phones.is_open:
            return "brief.phones_off"
        if self.shell.phones.offline:
            return "phones.offline"
        if self.shell.usher.watch.nobody_came:
            return "brief.no_phone_came"
        return "brief.wake_or_scan" if self.session.started or self.session.resumed else "brief.scan"

    def _paint_seat(self, guest: Guest, canvas: Canvas, rect: FRect, _: Colour) -> None:
        key = guest, tuple(rect), self._age, self._updates
        canvas.group(key, partial(self._draw_seat, guest, canvas, rect))

    def _draw_seat(self, guest: Guest, canvas: Canvas, rect: FRect) -> None:
        session, words, match = self.session, self.words, self.session.game.match
        seat, missing = session.seating.seat_of(guest), session.seating.missing()
        card = partial(guest_cards.draw_card, canvas, rect, self.name_of(guest), guest.colour, self._age)
        if seat is None or guest not in session.by_seat or guest.presence.benched:
            guest_cards.draw_note(canvas, card(Mood.JOY), words("pause.arriving"))
        elif guest.minded:
            guest_cards.draw_note(canvas, card(Mood.ASLEEP), words("pause.away"))
        elif guest not in missing and match.mode.scoring is Scoring.POINTS:
            story = session.story.as_the_table_shows_it()
            score = story.score(seat) + still_owed(match, session.story.current, seat)
            points = words("cup.dishes" if story.in_dishes else "table.points", points=score)
            canvas.text(points, card(Mood.CALM).center, _POINTS, GOLD)
        elif guest not in missing:
            word, letters = match.terms.options.word, session.story.score(seat)
            area = card(Mood.DIZZY if letters >= len(word) else Mood.CALM)
            pitch = min(_TILE, area.width / len(word))
            signs.word_tiles(
                canvas, word, letters, (area.centerx - pitch / 2 * len(word), area.centery), pitch
            )
        else:
            area = card(Mood.SHOCK)
            glyph, label = self.shell.reader.glyph(guest.device, Button.GRAB), words("pause.waiting")
            left = max(area.left, area.centerx - signs.prompt_width(glyph, label, _PROMPT) / 2)
            signs.prompt(canvas, glyph, label, (left, area.centery), _PROMPT, GOLD, area.width)

    def _leave(self) -> None:
        if self.series.on_leaving is Stop.TITLE:  # It asks first, since the whole room is leaving.
            self._leaving, self.menu.focus = True, "stay"
        else:
            openers.leave(self.shell, self.series)

    def _claims(self, given: Input) -> bool:
        """Lets a device with no seat ask for one, and returns whether the press did that."""
        shell = self.shell
        if not isinstance(given, Stroke) or given.is_remote or shell.leaving:
            return False
        if self.greet_pad(given):
            return True
        guest = shell.guests.at(given.device)
        if given.device is None or (guest and not guest.presence.unconfirmed):
            return False
        # Arrows and D-pads steer this menu too, unless a seat is waiting for just that kind of device.
        waiting = (each.device.control for each in self.session.seating.missing())
        if given.nav in STEERING and given.device.control not in waiting:
            return False
        outcome = self.hear(given.device, given.button, joins=given.button is Button.GRAB)
        if outcome is Outcome.OWN:
            self.welcome(Outcome.RETURNED, given.device)
        if outcome in (Outcome.OWN, Outcome.RETURNED):
            self._go_on_if_all_here()
        return outcome is not Outcome.NOTHING or given.button is Button.GRAB

    def _give_mouse(self, guest: Guest) -> None:
        self.welcome(self.shell.reception.claim(guest, Device(MOUSE)), Device(MOUSE))
        self._go_on_if_all_here()

    def _carry_on(self) -> None:
        """Everybody's keys are there, so nobody need press. A bot will mind anybody who turns out absent."""
        for guest in self.session.seating.missing():
            self.shell.reception.claim(guest, guest.device)
        self.series.let_lone_player_change_device()
        self.shell.back()

    def _lend(self, guest: Guest) -> None:
        self.session.changes.lend(guest)
        self.menu.focus = ""
        self._go_on_if_all_here()

    def _go_on_if_all_here(self) -> None:
        if not self.session.seating.missing():
            self.shell.back()

    def _skip(self) -> None:
        self.session.skipping = True
        self.shell.back()


def _grid(rows: Sequence[Row], beside_the_code: bool = False) -> list[Item]:
    """Lays out the first row across the top, and the others in pairs under it."""
    first, pitch = _BESIDE_THE_CODE if beside_the_code else (around((960, _FIRST_ROW), *_BUTTON), _ROW_PITCH)
    items = []
    for index, (key, label, action) in enumerate(rows):
        row, side = divmod(index + 1, 2)
        alone = index == 0 or (index == len(rows) - 1 and not side)
        rect = first.move(0 if alone else _COLUMN_PITCH * (side - 0.5), pitch * row)
        items.append(Item(key, rect, label, action, "plain" if index else "main", 34))
    return items
