"""After a course: the cup's standings, and then last place picks the next room."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Device, Input, Nav, Signal, Stroke
from spoons_desktop.guests.guest import Guest
from spoons_desktop.phones.on_screen import Interval, OnScreen
from spoons_desktop.play import cup, picking
from spoons_desktop.play.picking import Picking
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.scenes.pace import Pace
from spoons_desktop.scenes.phone_card import phone_item
from spoons_desktop.scenes.routes import Page
from spoons_desktop.scenes.scene import MenuScene
from spoons_desktop.session.late_guests import announce_late_guest
from spoons_desktop.session.reception import Outcome
from spoons_desktop.ui.guard import outsider
from spoons_desktop.ui.menu import Item
from spoons_desktop.view.art import backdrops, guest_cards, scenery, signs
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board.calls import draw_exit
from spoons_desktop.view.cup import curtain, room_choice, towers
from spoons_desktop.view.render.canvas import WIDTH, Canvas, around, spread
from spoons_desktop.view.render.palette import GOLD
from spoons_desktop.view.results import winners

_SHOW, _LONGEST_STEP = 7500, 300
_RELAXED = 3000  # more for the show
_WAITS_FOR_A_FORM = 30_000  # the most milliseconds that a phone's open form delays the next course
_HOLD, _NOTICE = around((1868, 52), 56, 56), around((WIDTH / 2, 56), 1500, 90)
_FLOOR, _RESUME, _LEAVE = 628, around((WIDTH / 2, 740), 720, 84), around((WIDTH / 2, 844), 720, 84)
_KEPT = around((WIDTH / 2, 190), 1500, 92)
_ADD_PHONES, _CODE = FRect(1640, 749, 260, 82), FRect(1336, 646, 570, 422)


class Standings(MenuScene[Matches]):
    guarded = True
    anyones = ("resume",)
    hears_phones = True
    holds_match = True

    def __init__(self, shell: Matches, route: routes.Standings) -> None:
        super().__init__(shell)
        self.cup = route.series
        self.held = False
        self._story = story = route.series.session.story
        terms = story.setup.terms
        self._towers = towers.Towers(story)
        self._standings = self.cup.result()
        self._show = curtain.LASTS if story.champion else _SHOW + _RELAXED * terms.options.relaxed
        self.picking = Picking(self.cup.rooms_on_offer(), terms.seed)
        self._age, self._polled = 0, shell.now
        self._ahead: tuple[Canvas | None, Iterator[None]] = None, iter(())

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.held or self._picking_for > 0 else Pace.STEADY

    @property
    def music_of(self) -> str:
        return self._story.setup.terms.options.room

    @property
    def hats(self) -> Mapping[int, str]:
        """The hats that were worn at the table. The crown changes heads only at the ceremony."""
        players = self._story.roster.players
        return {**super().hats, **{player.colour: player.hat for player in players}}

    def notice_spot(self) -> FRect | None:
        return _NOTICE

    def for_phones(self, room: OnScreen) -> OnScreen:
        picker, picked = self.cup.picker(), self.picking.picked
        asked = self._picking_for >= 0 and not picked
        interval = Interval(
            self._standings if self._age >= towers.SETTLED and not self._story.champion else None,
            self.picking.rooms if asked else (),
            self._may_pick(),
            self.name_of(picker) if picker and asked else "",
            picked or "",
            self.held,
            self.cup.newcomers(),
            bool(self._story.champion),
            self.hats,
        )
        return room._replace(interval=interval)

    def items(self) -> list[Item]:
        words = self.words
        if self.held:
            return [
                Item("resume", _RESUME, words("pause.resume"), self.back, "main"),
                Item("title", _LEAVE, words("cup.leave"), partial(self.shell.go, Page.TITLE)),
                phone_item(self.shell, _ADD_PHONES, _CODE),
            ]
        offered = self.picking.rooms if self._picking_for >= 0 else ()
        cards = zip(offered, room_choice.cards(len(offered)), strict=True)
        return [
            Item(
                "back",
                _HOLD,
                action=self.back,
                style="",
                paint=lambda canvas, rect, _: draw_exit(canvas, rect),
                spoken=words("button.pause"),
            ),
            *(
                Item(room, card, action=partial(self._pick, room), style="", stop=False)
                for room, card in cards
            ),
        ]

    def update(self, inputs: Sequence[Input]) -> None:
        shell, before, picked = self.shell, self._age, self.picking.picked
        self._age += 0 if self.held else min(_LONGEST_STEP, shell.now - self._polled)
        self._polled = shell.now
        if Signal.FOCUS_LOST in inputs and not (self.held or self._story.champion):
            self.back()
        super().update(inputs)
        self.cup.note_comings_and_goings()
        for sound, seat in self._towers.sounds(before, self._age):
            shell.speaker.play(sound) if seat is None else shell.speaker.say(seat, sound)
        if self.held or shell.leaving or self._picking_for < 0:
            return
        if self._story.champion:
            shell.go(routes.Results(self.cup))
        elif (picker := self.cup.picker()) is None or picker.is_bot:
            self.picking.let_a_bot_pick(self._picking_for)
        if self.picking.picked != picked:
            shell.speaker.play("join")
        editing = any(guest.presence.editing for guest in shell.guests.people())
        delay = _WAITS_FOR_A_FORM if editing else picking.STARTS_AFTER
        if picked and self._picking_for >= self.picking.picked_at + delay:
            self.cup.play_next_course(picked)
            shell.go(routes.Table(self.cup))

    def shuts_out(self, given: Input) -> bool:
        """A device with no seat may ask for one."""
        return False

    def take(self, given: Input) -> None:
        if not isinstance(given, Stroke):
            super().take(given)
        elif self.hear_lost_pad(given):
            return
        elif (
            given.device
            and given.button
            and (not self.held or given.nav is None or outsider(self.shell, given))
        ):
            self._take_game_button(given, given.device)
        elif given.pauses and not outsider(self.shell, given):
            self.back()
        elif self.held and not outsider(self.shell, given):
            super().take(given)

    def back(self) -> None:
        if self._story.champion:
            self._age = self._show
        else:
            self.held, self.menu.focus = not self.held, ""

    def aloud(self) -> list[str]:
        if self.held:
            return super().aloud()
        if self._shows_towers:
            story = self._story
            course = winners.headline(self.words, story.setup, story.winners, of_the_cup=False)
            leader = self._towers.headline(self.words) if self._age >= towers.SETTLED else ""
            return [] if story.champion else [course, leader]
        choice = self._choice()
        rooms = [choice.lit] if choice.lit else choice.rooms
        # They make one line, so that the room that is picked is new, and is read again.
        return [choice.headline, ", ".join(scenery.name_of(self.words, room) for room in rooms)]

    def draw(self, canvas: Canvas) -> None:
        words, guest_list = self.words, self.shell.guests
        if self.held:
            backdrops.draw_hall(canvas, _FLOOR)
            self.draw_heading(canvas, words("pause.title"))
            guest_cards.draw_crowd(
                canvas, [guest.colour for guest in guest_list.seated], _FLOOR, 0, Mood.CALM
            )
            kept = "cup.kept" if self.shell.library.records.saved else "pause.unsaved"
            canvas.paragraph(words(kept), _KEPT, 36, GOLD)
            self._draw_invitation(canvas)
            self.draw_help(canvas)
        elif self._shows_towers:
            self._towers.draw(canvas, self._age)
            if self._ahead[0] is not canvas:
                self._ahead = canvas, canvas.rehearse(partial(self._towers.draw, canvas, towers.SETTLED))
            next(self._ahead[1], None)
        else:
            room_choice.draw(canvas, self._choice(), self._picking_for)
        self.menu.draw(canvas, active=self.held)

    @property
    def view(self) -> tuple[bool, bool]:
        return self.held, self._shows_towers

    @property
    def _shows_towers(self) -> bool:
        return self._picking_for < 0 or bool(self._story.champion)

    @property
    def _picking_for(self) -> int:
        return self._age - self._show

    def _may_pick(self) -> list[Guest]:
        if self._picking_for >= picking.OPEN_AFTER:
            return self.shell.guests.people()
        return [picker] if (picker := self.cup.picker()) else []

    def _pick(self, room: str) -> None:
        self.picking.pick(room, self._picking_for)

    def _draw_invitation(self, canvas: Canvas) -> None:
        """Draws the Grab button of each kind of free device."""
        reader, guests, line = self.shell.reader, self.shell.guests, _LEAVE.move(0, 92)
        free = (each for each in reader.devices() if not (guests.at(each) or each.points or each.is_remote))
        # The arrow keys steer this menu, so they cannot join here.
        kinds = [
            each
            for each in reader.one_of_each_kind(free)
            if reader.glyph(each, Button.GRAB) != "@arrow:right"
        ]
        if kinds:
            canvas.text(self.words("cup.join"), line.center, 32)
        for device, x in spread(kinds, line.centerx, 84):
            signs.keycap(canvas, reader.glyph(device, Button.GRAB), (x, line.centery + 62), 60, GOLD)

    def _take_game_button(self, stroke: Stroke, device: Device) -> None:
        joins = stroke.button is Button.GRAB and stroke.nav in (None, Nav.BACK, Nav.RIGHT)
        outcome, guest = self.hear(device, stroke.button, joins), self.shell.guests.at(device)
        is_picking = self._picking_for >= 0 and not self.held
        if guest and outcome is Outcome.JOINED:
            announce_late_guest(
                self.shell, guest, self.cup.introduce(guest), "guest.next_course", "guest.next_course_by_key"
            )
        elif guest and stroke.button is Button.PICK and guest in self.cup.newcomers():
            self.shell.reception.leave(guest)  # They joined by mistake.
        elif guest and outcome is Outcome.OWN and is_picking and guest in self._may_pick():
            self.picking.press(stroke.button, guest.help is Help.ONE_BUTTON, self._picking_for)

    def _asked(self) -> list[Guest]:
        """Returns whose buttons to show: those at the screen who may pick, or else the picker."""
        picker = self.cup.picker()
        here = [guest for guest in self._may_pick() if not (guest.device.is_remote or guest.presence.asleep)]
        return [guest for guest in here or ([picker] if picker else []) if not guest.is_bot]

    def _keys(self) -> tuple[dict[str, list[str]], str | None]:
        """Returns the glyphs of the buttons that pick each room, and the room that is lit."""
        keys, lit = {room: list[str]() for room in self.picking.rooms}, self.picking.picked
        for guest in () if lit else self._asked():
            buttons = dict(zip(keys, picking.BUTTONS, strict=False))
            if guest.help is Help.ONE_BUTTON and not (guest.device.is_remote or guest.device.points):
                lit = self.picking.lit(self._picking_for)
                buttons = {lit: Button.GRAB}
            for room, button in buttons.items():
                if (glyph := self.shell.reader.glyph(guest.device, button)) and glyph not in keys[room]:
                    keys[room].append(glyph)
        return keys, lit

    def _choice(self) -> room_choice.Choice:
        picker, now = self.cup.picker(), self._picking_for
        story, terms, rooms_ = self._story, self._story.setup.terms, self.picking.rooms
        keys, lit = self._keys()
        name = self.name_of(picker) if picker else ""
        scores = sorted(story.cup_scores[seat] for seat in story.standings().staying)
        if self.picking.picked:
            line = "next"
        elif now >= picking.OPEN_AFTER or not picker:
            line = "anybody"
        elif picker.presence.asleep:
            line = "picks_asleep"
        else:
            line = "picks_level" if scores[1:2] == scores[:1] else "picks"
        played = [(story.roster.players[s].colour, story.cup_scores[s]) for s in cup.pickers(story)[::-1]]
        newcomers = [] if terms.teams else self.cup.newcomers()
        joining = [(guest.colour, self.cup.score_on_joining(guest)) for guest in newcomers]
        return room_choice.Choice(
            self.words(f"cup.{line}", name=name),
            tuple(rooms_),
            {room: self.cup.twist_of(room) for room in rooms_},
            keys,
            lit,
            bool(self.picking.picked),
            picker.colour if picker else None,
            terms,
            (*played, *joining),
        )
