"""The guests' own menus that are open in the lobby. Several can be open at once."""

from spoons_desktop.controls.inputs import Device, Input, Nav, Stroke
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.readiness import Readiness
from spoons_desktop.play.players import MOUSE
from spoons_desktop.scenes.lobby import layout
from spoons_desktop.scenes.lobby.editor import Editor
from spoons_desktop.scenes.needs import Matches


class Editors(list[Editor]):
    def __init__(self, shell: Matches, readiness: Readiness) -> None:
        self._shell, self._readiness = shell, readiness
        self._names = shell.library.statistics.names()

    @property
    def typist(self) -> Editor | None:
        """The menu in which a name is being typed."""
        return next((editor for editor in self if editor.typing), None)

    @property
    def lit(self) -> Editor:
        """The menu that the host's keys work."""
        return self.typist or self[-1]

    def aloud(self) -> list[str]:
        """Returns the lines of every open menu, so that whichever was steered last is heard."""
        return [line for editor in self for line in editor.aloud()]

    def open(self, guest: Guest, owner: Device | None) -> None:
        """Opens the guest's menu for `owner` to steer, if there is room for it on screen."""
        self.close([each for each in self if each.guest is guest or each.owner == owner])
        place = layout.arrange(self._shell).places[guest]
        if panel := layout.menu_rect(place, [editor.panel for editor in self]):
            self._readiness.put_back(guest, self._shell.now)
            self.append(Editor(self._shell, guest, owner, self._names, self._readiness.ready, panel))
        else:
            self.ask_to_wait()

    def close(self, closing: list[Editor]) -> None:
        for editor in list(closing):
            editor.stop_naming()
            self.remove(editor)

    def ask_to_wait(self) -> None:
        shell = self._shell
        shell.refuse("brief.editing", name=shell.guests.name_of(self[0].guest, shell.words))

    def tidy(self) -> None:
        """Closes those that are done with. The others follow their guests, unless the mouse is using them."""
        shell = self._shell
        self.close([each for each in self if each.done or each.guest not in shell.guests.seated])
        self.close([each for each in self if each.owner and not shell.reader.present(each.owner)])
        for editor in self:
            others = [other.panel for other in self if other is not editor]
            panel = layout.menu_rect(layout.arrange(shell).places[editor.guest], others)
            if panel and panel != editor.panel and editor.owner != Device(MOUSE):
                editor.move_to(panel)

    def type(self, given: Input) -> bool:
        """While a name is typed, keys are letters and nobody's buttons. Returns whether it took the input."""
        typist, key = self.typist, given if isinstance(given, Stroke) and given.is_key else None
        if not (typist and typist.naming and typist.naming.field) or (isinstance(given, Stroke) and not key):
            return False
        if key and key.nav is Nav.OK:
            typist.naming.finish()
        elif key and key.nav is Nav.BACK:
            typist.stop_naming()
        else:
            return typist.naming.field.take(given) or key is not None
        return True
