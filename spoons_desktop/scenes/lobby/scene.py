"""The lobby: every device speaks for its own seat, beside one menu that all share."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import STEERING, Click, Device, Hover, Input, Nav, Signal, Stroke
from spoons_desktop.party.guests import Guest
from spoons_desktop.play.advice import company, wait_worth_avoiding
from spoons_desktop.play.players import BOTS, MOUSE, PAD, ZONES
from spoons_desktop.play.presets import preset_of
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import MAX_SEATS, MODES
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.routes import Page
from spoons_desktop.scenes.kit.scene import MenuScene
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.scenes.kit.table_rules import (
    change_rules,
    head_count,
    likely_lengths,
    step_preset,
    step_word,
    team_count,
)
from spoons_desktop.scenes.lobby import cards
from spoons_desktop.scenes.lobby.editor import Editor
from spoons_desktop.ui.menu import Action, Item, Menu
from spoons_desktop.view import ease
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import Colour

_LEFT, _WIDTH = 1486, 408


def _mode_rect(mode: str) -> FRect:
    return FRect(_LEFT + 210 * MODES.index(mode), 22, 198, 68)


class Lobby(MenuScene[Matches]):
    def __init__(self, shell: Matches) -> None:
        super().__init__(shell)
        arriving = shell.party.people() if shell.playing_apart else []
        shell.bring_party_back()
        for guest in arriving:
            shell.party.join(guest.device)
        self.menu = Menu(shell, self.items, in_a_ring=True)
        self.editors: list[Editor] = []
        self._names = shell.statistics.names()
        self._joined: dict[Guest, int] = {}
        self._drop_unplugged()

    def uncovered(self) -> None:
        self._drop_unplugged()

    def items(self) -> list[Item]:
        shell, words, rules = self.shell, self.words, self.shell.house_rules.current
        seats, people = head_count(shell)
        bots = company(seats, people, rules.mode)
        start = words("lobby.start_alone" if seats == 1 else "lobby.start_two" if bots else "lobby.start")
        rows: list[tuple[str, str, Action, float]] = [
            ("bot", words("lobby.add_bot"), partial(self._join, Device("bot")), 364)
        ]
        if rules.mode == "party":
            rows.append(("options", words("lobby.party"), partial(shell.open, Page.PARTY_OPTIONS), 438))
            if seats > 1 and bots:
                rows.append(("just_us", words("lobby.just_us"), partial(self._start, just_us=True), 622))
        else:
            preset = words("lobby.preset", name=words(f"preset.{preset_of(rules)}"))
            rows.append(("preset", preset, partial(step_preset, shell, 1), 438))
            rows.append(("word", words("lobby.word", word=rules.word), partial(step_word, shell, 1), 622))
        rows += [
            ("house", words("lobby.house"), partial(shell.open, Page.HOUSE_RULES), 696),
            ("practice", words("lobby.practice"), partial(self._start, practice=True), 776),
            ("test", words("lobby.test"), partial(shell.open, Page.GRAB_TEST), 850),
            ("controls", words("controls.title"), partial(shell.open, Page.CONTROLS), 924),
            ("back", words("menu.back"), self.back, 998),
        ]
        items = [Item("start", FRect(_LEFT, 254, _WIDTH, 96), start, self._start, "main", 52)]
        items += [
            Item(key, FRect(_LEFT, y, _WIDTH, 64), label, action, size=32) for key, label, action, y in rows
        ]
        editing = [editor.guest for editor in self.editors]
        for guest in shell.party.guests:
            if guest not in editing and not self._covered(guest.slot):
                action, paint = partial(self._edit_for_actor, guest), partial(self._paint_guest, guest)
                items.append(
                    Item(f"seat{guest.slot}", cards.slot_rect(guest.slot), "", action, "", paint=paint)
                )
        for mode in reversed(MODES):  # last in the ring, so that they lie just above Start
            style, choose = "main" if mode == rules.mode else "row", partial(self._choose_mode, mode)
            items.append(Item(mode, _mode_rect(mode), words(f"mode.{mode}"), choose, style, 32))
        return items

    def update(self, inputs: Sequence[Input]) -> None:
        if Signal.PADS_CHANGED in inputs:
            self._drop_unplugged()
        super().update(inputs)

    def take(self, given: Input) -> None:
        if isinstance(given, Stroke):
            if not (self.greet_pad(given) or any(editor.take(given) for editor in self.editors)):
                self._take_stroke(given)
        elif isinstance(given, Click | Hover):
            taken = any(editor.menu.take(given) for editor in self.editors)
            if not (taken or (self.editors and isinstance(given, Hover))):
                taken = self.menu.take(given)
            if isinstance(given, Click) and not taken:
                self._take_click(given)
        self._close_editors()
        self.shell.party.seat_queue()

    def back(self) -> None:
        if self.editors and self.shell.actor.control in ZONES:
            self.editors.clear()
        else:
            self.shell.tally.remember(self.shell.party)
            self.shell.go(Page.TITLE)

    def draw(self, canvas: Canvas) -> None:
        shell, words = self.shell, self.words
        taken = {guest.slot for guest in shell.party.guests}
        for slot in range(MAX_SEATS):
            if slot not in taken and not self._covered(slot):
                cards.draw_empty(canvas, slot)
        cards.draw_hint(canvas, [editor.panel for editor in self.editors])
        explanations = (editor.explanation() for editor in reversed(self.editors))
        cards.draw_strip(canvas, shell, next(filter(None, explanations), ""))
        for mode, minutes in likely_lengths(shell).items():
            canvas.text(
                words("lobby.minutes", minutes=minutes), (_mode_rect(mode).centerx, 116), 28, room=196
            )
        canvas.paragraph(self._about_the_mode(), FRect(_LEFT, 138, _WIDTH, 108), 26)
        canvas.paragraph(self._about_the_rules(), FRect(_LEFT, 508, _WIDTH, 108), 26)
        self.menu.draw(canvas, active=not self.editors)
        for editor in self.editors:
            editor.draw(canvas, focused=editor is self.editors[-1])

    def _about_the_mode(self) -> str:
        words, rules = self.words, self.shell.house_rules.current
        if rules.mode == "classic" and (wait := wait_worth_avoiding(*head_count(self.shell), rules)):
            return words("lobby.suggest", minutes=wait, party=words("mode.party"))
        return words(f"lobby.about.{rules.mode}")

    def _about_the_rules(self) -> str:
        words, rules = self.words, self.shell.house_rules.current
        if rules.mode == "classic":
            return words(f"preset.{preset_of(rules)}.about")
        teams = team_count(self.shell) or words("options.no_teams")
        return words("lobby.summary", rounds=rules.rounds, twists=len(rules.twists), teams=teams)

    def _choose_mode(self, mode: str) -> None:
        change_rules(self.shell, mode=mode)

    def _covered(self, slot: int) -> bool:
        return any(editor.panel.colliderect(cards.slot_rect(slot)) for editor in self.editors)

    def _take_stroke(self, stroke: Stroke) -> None:
        shell, guest = self.shell, self.shell.party.at(stroke.device)
        # Enter and these arrows are the host's, whoever plays on them, and work the menu that is lit.
        if stroke.pad is None and stroke.nav in (Nav.UP, Nav.DOWN, Nav.OK, Nav.NEXT, Nav.PREVIOUS):
            (self.editors[-1].menu if self.editors else self.menu).take(stroke)
        elif stroke.nav is Nav.START:
            self._take_start(stroke)
        elif guest and stroke.button is Button.KEEP:
            self._edit(guest, guest.device)
        elif guest and stroke.button is Button.PICK:
            shell.party.leave(guest)
            shell.speaker.play("leave")
        elif guest and stroke.button is Button.GRAB:
            self._joined[guest] = shell.now
            shell.speaker.play("spoon")
        elif stroke.device in shell.party.queue and stroke.device and stroke.button is Button.PICK:
            shell.party.leave_queue(stroke.device)
        elif stroke.device and not guest and self._asks_to_sit(stroke):
            self._join(stroke.device)
        elif self.editors and stroke.nav is Nav.OK:
            self._wait_for_editor()
        elif stroke.pad is None or stroke.nav is not Nav.BACK:
            super().take(stroke)

    def _take_start(self, stroke: Stroke) -> None:
        pad = Device(PAD, stroke.pad)
        if stroke.pad == self.guard.remote:
            self._start()
        elif not self.shell.party.at(pad):
            self._join(pad)
        elif self.editors:
            self._wait_for_editor()
        else:
            self._start()

    def _wait_for_editor(self) -> None:
        self.shell.refuse("brief.editing", name=self.shell.party.name_of(self.editors[0].guest, self.words))

    def _asks_to_sit(self, stroke: Stroke) -> bool:
        """Any of a free device's buttons sits it down, but for those that are steering the menu."""
        if stroke.nav is Nav.OK:
            return stroke.pad != self.guard.remote or self.menu.focus in ("", "start")
        return stroke.button is Button.GRAB or stroke.nav not in STEERING

    def _take_click(self, click: Click) -> None:
        party = self.shell.party
        taken = {guest.slot for guest in party.guests}
        slot = next(
            (s for s in range(MAX_SEATS) if s not in taken and cards.slot_rect(s).collidepoint(click.at)),
            None,
        )
        mouse = party.at(Device(MOUSE))
        if cards.cell_rect(MOUSE).collidepoint(click.at):
            if mouse:
                party.leave(mouse)
            else:
                self._join(Device(MOUSE))
        elif slot is not None and not self._covered(slot) and (bot := self._join(Device("bot"))):
            party.move(bot, slot - bot.slot)

    def _join(self, device: Device) -> Guest | None:
        guest = self.shell.party.join(device)
        if guest is None:
            if device.control in BOTS:
                self.shell.refuse("brief.full")
            else:
                self.shell.refuse("guest.full", place=self.shell.party.join_queue(device))
            return None
        self._joined = {g: t for g, t in self._joined.items() if g in self.shell.party.guests} | {
            guest: self.shell.now
        }
        self.shell.speaker.play("join")
        self.shell.rumble(device, 0.5)
        return guest

    def _paint_guest(self, guest: Guest, canvas: Canvas, rect: FRect, _: Colour) -> None:
        share = canvas.progress(self.shell.now - self._joined.get(guest, -1000), 300)
        cards.draw_guest(
            canvas, self.shell, guest, rect.move(0, -16 * ease.shake(share, 1)), team_count(self.shell)
        )

    def _edit_for_actor(self, guest: Guest) -> None:
        actor = self.shell.actor
        self._edit(guest, actor if actor.pad is not None or actor.control == MOUSE else None)

    def _edit(self, guest: Guest, owner: Device | None) -> None:
        self.editors = [
            editor for editor in self.editors if editor.guest is not guest and editor.owner != owner
        ]
        if panel := cards.free_panel(guest.slot, [editor.panel for editor in self.editors]):
            self.editors.append(Editor(self.shell, guest, owner, self._names, team_count(self.shell), panel))
        else:
            self._wait_for_editor()

    def _close_editors(self) -> None:
        shell = self.shell
        self.editors = [
            editor
            for editor in self.editors
            if not editor.done
            and editor.guest in shell.party.guests
            and (editor.owner is None or shell.reader.present(editor.owner))
        ]
        for editor in self.editors:
            editor.teams = team_count(shell)

    def _drop_unplugged(self) -> None:
        party, reader = self.shell.party, self.shell.reader
        for guest in party.people():
            if not reader.connected(guest.device):
                party.leave(guest, unplugged=True)
        party.queue = [device for device in party.queue if reader.connected(device)]
        party.seat_queue()
        self._close_editors()

    def _start(self, practice: bool = False, just_us: bool = False) -> None:
        self.shell.go(routes.Table(Session.of_party(self.shell, practice, just_us)))
