"""The parts of the shell that a scene may use. Each scene names one, and mypy holds it to that."""

from typing import Protocol

from spoons_desktop.base.launch_options import LaunchOptions
from spoons_desktop.guests.evening import Evening
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.phones.usher import Usher
from spoons_desktop.scenes.routes import Route
from spoons_desktop.series.series import Host
from spoons_desktop.session.live import LiveSession
from spoons_desktop.session.reception import Reception
from spoons_desktop.storage.entry import Entry
from spoons_desktop.storage.library import Library
from spoons_desktop.storage.settings import Settings
from spoons_desktop.ui.keepsakes import Keepsakes
from spoons_desktop.ui.narrator import Narrator
from spoons_desktop.ui.showing import Showing
from spoons_desktop.ui.system import System
from spoons_desktop.ui.widgets import Widgets


class Screen(Showing, Protocol):
    """Lets a scene show something, hear who presses, and move on."""

    widgets: Widgets
    usher: Usher
    keepsakes: Keepsakes
    in_match: bool
    after_play: bool
    transitions: bool
    hidden: bool

    @property
    def guests(self) -> GuestList: ...
    @property
    def session(self) -> LiveSession | None: ...
    @property
    def reception(self) -> Reception: ...
    @property
    def leaving(self) -> bool: ...
    def go(self, route: Route) -> None: ...
    def open(self, route: Route) -> None: ...
    def back(self) -> None: ...
    def quit(self) -> None: ...
    def refuse(self, key: str, /, **values: object) -> None: ...


class Preferences(Screen, Protocol):
    """Lets a scene change what is saved."""

    settings: Settings
    evening: Evening

    def save(self) -> None: ...


class Machine(Preferences, Protocol):
    """Lets a scene change the window, the language and the sound."""

    system: System
    narrator: Narrator
    options: LaunchOptions


class Figures(Screen, Protocol):
    """Lets a scene read the records and the statistics."""

    library: Library
    settings: Settings


class Matches(Preferences, Figures, Host, Protocol):
    """Lets a scene start a match, or continue one."""

    cut_off: list[Entry]
