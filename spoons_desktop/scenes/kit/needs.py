"""What a scene is handed. Each names the least that it needs, and the type checker holds it to that."""

from typing import TYPE_CHECKING, Protocol

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.reader import Reader
from spoons_desktop.party.evening import Tally
from spoons_desktop.party.guests import Party
from spoons_desktop.party.house_rules import TableRules
from spoons_desktop.party.phone_door import PhoneDoor
from spoons_desktop.party.phone_guests import PhoneGuests
from spoons_desktop.scenes.kit.launch_options import LaunchOptions
from spoons_desktop.scenes.kit.phone_watch import PhoneWatch
from spoons_desktop.storage.ledger import Ledger
from spoons_desktop.storage.records import Records
from spoons_desktop.storage.settings import Settings
from spoons_desktop.storage.statistics import Statistics
from spoons_desktop.ui.notices import Notices
from spoons_desktop.ui.widgets import Widgets
from spoons_desktop.view.audio.sound import Speaker
from spoons_desktop.view.platform.blind_gaps import BlindGaps
from spoons_desktop.view.platform.pacing import Pacer
from spoons_desktop.view.platform.window import Window
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.words import Words

if TYPE_CHECKING:
    from spoons_desktop.scenes.kit.routes import Route


class Screen(Protocol):
    """To show something, hear who presses, and move on."""

    now: int
    actor: Device
    words: Words
    canvas: Canvas
    speaker: Speaker
    notices: Notices
    widgets: Widgets
    reader: Reader
    party: Party
    phones: PhoneDoor
    desk: PhoneGuests
    phone_watch: PhoneWatch
    in_match: bool
    after_play: bool

    @property
    def leaving(self) -> bool: ...
    def go(self, route: "Route") -> None: ...
    def open(self, route: "Route") -> None: ...
    def back(self) -> None: ...
    def quit(self) -> None: ...
    def refuse(self, key: str, /, **values: object) -> None: ...
    def rumble(self, device: Device, strength: float) -> None: ...


class Preferences(Screen, Protocol):
    """To change what is saved."""

    settings: Settings
    house_rules: TableRules

    def save(self) -> None: ...


class Machine(Preferences, Protocol):
    """To change the window, the language and the sound."""

    window: Window
    pacer: Pacer
    gaps: BlindGaps
    options: LaunchOptions

    @property
    def muted(self) -> bool: ...
    def set_language(self, language: str) -> None: ...
    def toggle_mute(self) -> None: ...
    def toggle_fullscreen(self) -> None: ...


class Figures(Screen, Protocol):
    statistics: Statistics
    settings: Settings


class Matches(Preferences, Figures, Protocol):
    """To start a match, or go on with one."""

    records: Records
    ledger: Ledger
    tally: Tally
    options: LaunchOptions

    @property
    def playing_apart(self) -> bool: ...
    def set_party_aside(self) -> None: ...
    def bring_party_back(self) -> None: ...
    def next_seed(self) -> int: ...
