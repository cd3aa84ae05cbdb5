"""A guest's own little menu. It opens over their card, so that several can use theirs at once."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from spoons_desktop.controls.inputs import Device, Nav, Stroke
from spoons_desktop.party.guests import Guest
from spoons_desktop.play.players import BOTS, MAX_NAME, PAD, as_name
from spoons_desktop.problem import Problem
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Screen
from spoons_desktop.scenes.lobby.cards import free_panel, slot_rect
from spoons_desktop.ui.menu import Action, Item, Menu, stepped
from spoons_desktop.view.art import marks
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import SEATS, Colour

# A zone's four keys lie like arrows.
_AS_ARROWS = {Button.KEEP: Nav.LEFT, Button.PASS: Nav.DOWN, Button.GRAB: Nav.RIGHT, Button.PICK: Nav.UP}


class Editor:
    def __init__(
        self,
        shell: Screen,
        guest: Guest,
        owner: Device | None,
        names: Sequence[str],
        teams: int = 0,
        panel: FRect | None = None,
    ) -> None:
        """`owner` is the device that steers it, or None for the keyboard's arrows and Enter."""
        self._shell = shell
        self._names = names
        self.guest = guest
        self.teams = teams
        self.panel = panel or free_panel(guest.slot, ()) or slot_rect(guest.slot)
        self.owner = owner
        self.menu = Menu(shell, self._items, in_a_ring=True)
        self.done = False

    def take(self, stroke: Stroke) -> bool:
        """Returns whether the stroke was its owner's."""
        owner = self.owner
        if owner is None or owner.control == PAD:
            other_half = stroke.device != owner and self._shell.party.at(stroke.device) and owner is not None
            if stroke.pad != (owner and owner.pad) or other_half or (owner is None and stroke.nav is None):
                return False
            nav = stroke.nav
        elif stroke.device == owner and stroke.button:
            nav = _AS_ARROWS[stroke.button]
            here = self.menu.focused(self._items())
            if nav is Nav.RIGHT and here and not here.adjust:
                nav = Nav.OK
        else:
            return False
        if nav in (Nav.BACK, Nav.START):
            self.done = True
        elif nav:
            self.menu.steer(nav)
        return True

    def explanation(self) -> str:
        """Of the row in focus, if it needs one."""
        return self._shell.words(f"editor.help.{self.guest.help}") if self.menu.focus == "helped" else ""

    def draw(self, canvas: Canvas, focused: bool = True) -> None:
        """Only the menu that Enter would work is lit. The others show a mark in their guest's colour."""
        colour = SEATS[self.guest.colour]
        canvas.panel(self.panel, colour)
        self.menu.draw(canvas, active=focused)
        if not focused and (here := self.menu.focused(self._items())):
            canvas.put(
                marks.pointer(canvas.scale, "right", 26, colour), (here.rect.left - 2, here.rect.centery)
            )

    def _items(self) -> list[Item]:
        guest, party, words = self.guest, self._shell.party, self._shell.words
        nowhere = FRect()

        def button(key: str, action: Action) -> Item:
            return Item(key, nowhere, words(f"editor.{key}"), action)

        if guest.is_bot:
            items = [
                Item(
                    "level", nowhere, adjust=self._step_level, value=words(f"control.{guest.device.control}")
                )
            ]
        else:
            label = (
                words("editor.type")
                if self._names
                else words("editor.name", name=self._shell.party.name_of(guest, words))
            )
            items = [Item("type", nowhere, label, self._type)]
            if self._names:
                items.append(
                    Item(
                        "name", nowhere, adjust=self._step_name, value=self._shell.party.name_of(guest, words)
                    )
                )
        seat = str(party.guests.index(guest) + 1)
        items += [
            Item(
                "colour",
                nowhere,
                words("editor.colour"),
                adjust=partial(party.recolour, guest),
                paint=self._emblem,
            ),
            Item("seat", nowhere, words("editor.seat"), adjust=partial(party.move, guest), value=seat),
        ]
        if not guest.is_bot:
            strength = words("editor.help", strength=words(f"strength.{guest.help}"))
            items.append(Item("helped", nowhere, adjust=self._step_help, value=strength))
        if self.teams:
            team = words("editor.team", team=words(f"team.{guest.team}"))
            items.append(Item("team", nowhere, adjust=self._step_team, value=team))
        items += [button("remove" if guest.is_bot else "leave", self._leave), button("done", self._finish)]
        area = self.panel.inflate(-28, -22)
        pitch = min(66, area.height / len(items))
        for row, item in enumerate(items):
            item.rect = FRect(area.x, area.y + 2 + row * pitch, area.width, pitch - 4)
            item.style, item.size = "row", 26
        return items

    def _emblem(self, canvas: Canvas, face: FRect, _: Colour) -> None:
        at = face.right - face.width * 0.21, face.centery
        canvas.box(FRect(at[0] - 26, at[1] - 18, 52, 36), canvas.ink.panel, 12)
        canvas.put(marks.emblem(canvas.scale, self.guest.colour, 28), at)

    def _step_level(self, step: int) -> None:
        self.guest.device = Device(stepped(BOTS, self.guest.device.control, step))

    def _step_name(self, step: int) -> None:
        free = [name for name in self._names if not self._shell.party.name_taken(name, self.guest)]
        self.guest.name = stepped(["", *free], self.guest.name, step)

    def _type(self) -> None:
        self._shell.open(
            routes.Typing(self._shell.words("typing.name"), self.guest.name, MAX_NAME, self._rename)
        )

    def _rename(self, text: str) -> None:
        name = as_name(text)
        if self._shell.party.name_taken(name, self.guest):
            raise Problem("brief.name_taken", name=name)
        self._shell.party.rename(self.guest, name)
        self.done = True

    def _step_help(self, step: int) -> None:
        self.guest.help = stepped(list(Help), self.guest.help, step)

    def _step_team(self, step: int) -> None:
        self.guest.team = (self.guest.team + step) % self.teams

    def _leave(self) -> None:
        self._shell.party.leave(self.guest)
        self._shell.speaker.play("leave")
        self.done = True

    def _finish(self) -> None:
        self._shell.party.rename(self.guest, self.guest.name)
        self.done = True
