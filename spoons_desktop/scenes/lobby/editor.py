"""A guest's own little menu. It opens under their character, so that several can use theirs at once."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.base.problem import Problem
from spoons_desktop.controls.inputs import Device, Nav, Stroke
from spoons_desktop.guests import choices
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.tally import is_due_help
from spoons_desktop.play.players import BOTS, MOUSE, PAD, ZONES, as_name
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes.lobby.naming import Naming
from spoons_desktop.scenes.lobby.table_rules import team_count
from spoons_desktop.scenes.needs import Matches
from spoons_desktop.ui.menu import Action, Item, Menu, stepped
from spoons_desktop.view.art import cast, signs
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas
from spoons_desktop.view.render.palette import SEATS

_INSET, _PITCH, _GAP, _BEND, _EDGE, _HEAD, _TAIL = 12, 56, 4, 22, 5, 64, 26
_FORGOTTEN = 12_000
_MOST_ROWS = 7
# A zone's four keys lie like arrows.
_AS_ARROWS = {Button.KEEP: Nav.LEFT, Button.PASS: Nav.DOWN, Button.GRAB: Nav.RIGHT, Button.PICK: Nav.UP}


def has_own_menu(shell: Matches, guest: Guest) -> bool:
    """A small child has none, since they would undo their help in it. The host can still open it."""
    return not (guest.help is Help.ONE_BUTTON and shell.settings.rules.pictures)


class Editor:
    def __init__(
        self,
        shell: Matches,
        guest: Guest,
        owner: Device | None,
        names: Sequence[str],
        settled: Collection[Guest],
        panel: FRect,
    ) -> None:
        """`owner` is the device that steers it, or None for the keyboard's arrows and Enter."""
        self._shell = shell
        self._names = names
        self.guest = guest
        self.panel = panel
        self.naming: Naming | None = None
        self.owner = owner
        self.menu = Menu(shell, self._items, in_order=True)
        self.done = False
        self.shared: Device | None = None  # the half of their pad that they have just offered to a friend
        self._offers_help = is_due_help(shell.guests, guest)
        if self._offers_help:
            guest.offered_help, self.menu.focus = True, "helped"
        self._settled = settled  # Nobody may take these guests' characters.
        self.leaving = False  # It is asking whether they really want to leave.
        self._touched = shell.now

    @property
    def typing(self) -> bool:
        """Whether a name is being typed in it on the keyboard."""
        return self.naming is not None and self.naming.field is not None

    @property
    def forgotten(self) -> bool:
        """Whether somebody seems to have opened it by chance, and is keeping the room waiting."""
        return self.owner is not None and not self.naming and self._shell.now - self._touched >= _FORGOTTEN

    def touch(self) -> None:
        self._touched = self._shell.now

    def move_to(self, panel: FRect) -> None:
        self.panel = panel
        if self.naming:
            self.naming.move_to(self._area)

    def stop_naming(self) -> None:
        if self.naming:
            self.naming.close()
            self.naming = None
            self.menu = Menu(self._shell, self._items, in_order=True)

    def take(self, stroke: Stroke) -> bool:
        """Returns whether the stroke was its owner's."""
        owner = self.owner
        if owner is None or owner.control == PAD:
            other_half = stroke.device != owner and self._shell.guests.at(stroke.device) and owner is not None
            if stroke.pad != (owner and owner.pad) or other_half or (owner is None and stroke.nav is None):
                return False
            nav = stroke.nav
        elif stroke.device == owner and stroke.button:
            nav = _AS_ARROWS[stroke.button]
            here = self.menu.focused(self.menu.items())
            if nav is Nav.RIGHT and here and here.key == "type":  # typing takes everybody's keys
                self._shell.refuse("brief.enter_to_type")
                nav = None
            elif nav is Nav.RIGHT and here and not here.adjust:
                nav = Nav.OK
            elif self.naming:  # with one button taken for choosing, the others walk the grid
                nav = {Nav.LEFT: Nav.PREVIOUS, Nav.UP: Nav.NEXT}.get(nav, nav)
        else:
            return False
        self.steer(nav, stroke)
        return True

    def steer(self, nav: Nav | None, by: Stroke) -> None:
        self.touch()
        if self.naming and nav is Nav.START:
            self.naming.finish()
        elif self.naming and nav is Nav.ERASE:
            self.naming.erase()
        elif self.naming and nav is Nav.BACK:
            self.stop_naming()
        elif nav in (Nav.BACK, Nav.START):
            self.done = True
        elif nav:
            self.menu.steer(nav, by)

    def explanation(self) -> str:
        """Returns a line that explains the row in focus, if it needs one."""
        words, name = self._shell.words, self._shell.guests.name_of(self.guest, self._shell.words)
        if self.menu.focus == "helped" and self._offers_help and not self.guest.helped:
            return words("editor.offer")
        if self.menu.focus == "share":
            return words("editor.share.about")
        if self.menu.focus == "helped":
            return words(f"children.{self.guest.help}.about", name=name)
        if self.owner is None or self.owner.control not in ZONES or self.naming or self.leaving:
            return ""
        keep, pass_, grab, pick = self._shell.reader.glyphs(self.owner)
        if any(map(signs.pictured, (keep, pass_, grab, pick))):
            return ""
        return words("editor.keys", name=name, up=pick, down=pass_, left=keep, right=grab)

    def aloud(self) -> list[str]:
        words, name = self._shell.words, self._shell.guests.name_of(self.guest, self._shell.words)
        if self.naming and not self.naming.spelt:
            return [self.naming.text or words("editor.typing", name=name)]
        if self.naming:
            return [self.menu.aloud(words), self.naming.text]
        return [words("editor.sure", name=name) if self.leaving else name, self.menu.aloud(words)]

    def draw(self, canvas: Canvas, focused: bool = True, towards: float | None = None) -> None:
        """Only the menu that Enter would work is lit. The others frame their row in their guest's colour."""
        colour, panel = SEATS[self.guest.colour], self.panel
        canvas.cover(panel)
        if towards is not None and panel.left + _BEND < towards < panel.right - _BEND:
            canvas.put(svg.drawing(canvas.scale, "props/tail", _TAIL, colour, 180), (towards, panel.top - 4))
        else:
            canvas.put(cast.hatted_head(canvas, self.guest.colour, _HEAD), (panel.centerx, panel.top - 22))
        canvas.box(panel, canvas.palette.panel, _BEND, colour, _EDGE)
        if not focused and (here := self.menu.focused(self.menu.items())):
            canvas.box(here.rect.inflate(2 * _GAP + 2, 2 * _GAP + 2), canvas.palette.panel, 16, colour, _GAP)
        self.menu.draw(canvas, active=focused)
        if self.leaving:
            question = canvas.words("editor.sure", name=self._shell.guests.name_of(self.guest, canvas.words))
            canvas.paragraph(question, FRect(self._area.topleft, (self._area.width, panel.height / 2)), 34)
        if self.naming:
            self.naming.draw(canvas, self._shell.guests.name_of(self.guest, canvas.words))

    @property
    def _area(self) -> FRect:
        return self.panel.inflate(-2 * _INSET, -2 * _INSET)

    def _items(self) -> list[Item]:
        guest, guests, words = self.guest, self._shell.guests, self._shell.words

        def button(key: str, action: Action) -> Item:
            return Item(key, FRect(), words(f"editor.{key}"), action)

        if self.leaving:
            answers = [button("stay", self._stay), button("go", self._leave)]
            for row, item in enumerate(reversed(answers), 1):
                item.rect = FRect(
                    self._area.x, self._area.bottom - row * (_PITCH + _GAP), self._area.width, _PITCH
                )
                item.style, item.size = "calm", 30
            return answers
        if guest.is_bot:
            level, name = words(f"control.{guest.device.control}"), guests.name_of(guest, words)
            items = [
                Item("level", FRect(), adjust=self._step_level, value=level),
                Item("colour", FRect(), adjust=partial(choices.recolour, guests, guest), value=name),
            ]
        else:
            strength = words("editor.help", strength=words(f"strength.{guest.help}"))
            items = [
                Item("colour", FRect(), adjust=self._step_character, value=words("editor.character")),
                Item("helped", FRect(), adjust=self._step_help, value=strength),
                button("type", self._type),
            ]
            if self.owner and self.owner.control in ZONES:
                items[-1].label = words("editor.type_by_key", key=words("key.enter"))
            if self._shell.library.hats:
                hat = words("cup.crown" if guest.crowned else f"hat.{guest.hat or 'none'}")
                items.insert(2, Item("hat", FRect(), adjust=self._step_hat, value=hat))
            if self._names:
                items.append(
                    Item("name", FRect(), adjust=self._step_name, value=guests.name_of(guest, words))
                )
            if spare := self._shell.reception.spare_half(guest):
                items.append(button("share", partial(self._share, spare)))
        if team_count(self._shell):
            team = words("editor.team", team=words(f"team.{guest.team}"))
            items.append(Item("team", FRect(), adjust=self._step_team, value=team))
        seat = str(guests.seated.index(guest) + 1)
        move = partial(guests.change_places, guest)
        items.append(Item("seat", FRect(), words("editor.seat"), adjust=move, value=seat))
        if len(items) > _MOST_ROWS:  # Their own buttons change character too.
            del items[0]
        last = [
            button("remove", self._leave) if guest.is_bot else button("go", self._ask),
            button("done", self._finish),
        ]
        area = self._area
        pitch = min(_PITCH, (area.height + _GAP) / (len(items) + 1))
        for row, item in enumerate(items):
            item.rect = FRect(area.x, area.y + row * pitch, area.width, pitch - _GAP)
        half = area.width / 2 + _GAP
        for column, item in enumerate(last):
            item.rect = FRect(
                area.x + column * half, area.bottom - pitch + _GAP, half - 2 * _GAP, pitch - _GAP
            )
        for item in (*items, *last):
            item.style, item.size = "calm", SMALLEST_TEXT
        return [*items, *last]

    def _step_level(self, step: int) -> None:
        self.guest.device = Device(stepped(BOTS, self.guest.device.control, step))

    def _step_character(self, step: int) -> None:
        choices.recolour(self._shell.guests, self.guest, step, self._settled)

    def _step_hat(self, step: int) -> None:
        if self.guest.crowned:
            self._shell.refuse("brief.crowned")
        else:
            self.guest.hat = stepped(["", *self._shell.library.hats], self.guest.hat, step)

    def _share(self, half: Device) -> None:
        self.shared, self.done = half, True

    def _ask(self) -> None:
        self.leaving, self.menu.focus = True, "stay"

    def _stay(self) -> None:
        self.leaving, self.menu.focus = False, "done"

    def _step_name(self, step: int) -> None:
        """The name of somebody who is away with wins must be typed, so that nobody takes it in passing."""
        guests = self._shell.guests
        others = [guest for guest in guests.everyone() if guest.name and guest is not self.guest]
        held = {g.name.casefold() for g in others if g.has_won or guests.name_taken(g.name, self.guest)}
        free = [name for name in self._names if name.casefold() not in held]
        self.guest.name = stepped(["", *free], self.guest.name, step)

    def _type(self) -> None:
        on_a_pad = self.owner is not None and self.owner.pad is not None
        spelt = on_a_pad or self.owner == Device(MOUSE)
        self.naming = Naming(self._shell, self.guest.name, self._area, not on_a_pad, spelt, self._rename)
        self.menu = Menu(self._shell, self.naming.items)

    def _rename(self, text: str) -> None:
        name = as_name(text)
        try:
            choices.check_name(self._shell.guests, name, self.guest, self.guest)
        except Problem as problem:
            self._shell.speaker.play("refuse")
            self._shell.notices.answer(problem)
        else:
            choices.rename(self._shell.guests, self.guest, name)
            self._shell.reception.announce_if_illegible(self.guest)
            self.done = True

    def _step_help(self, step: int) -> None:
        self.guest.help = stepped(list(Help), self.guest.help, step)

    def _step_team(self, step: int) -> None:
        self.guest.team = (self.guest.team + step) % team_count(self._shell)

    def _leave(self) -> None:
        # A phone that is remembered would sit down again by itself, the next time that it woke.
        self._shell.guests.leave(self.guest, for_good=self.guest.device.is_remote)
        self._shell.speaker.play("leave")
        self.done = True

    def _finish(self) -> None:
        guests = self._shell.guests
        if not guests.name_taken(self.guest.name, self.guest):
            choices.rename(guests, self.guest, self.guest.name)
        self.done = True
