"""Everything that outlives a scene. A scene sees only its own part of it: see needs.py."""

import secrets
from enum import Enum, auto
from pathlib import Path

from spoons_desktop.base.launch_options import LaunchOptions
from spoons_desktop.base.problem import Message
from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.reader import Reader
from spoons_desktop.guests.evening import Evening
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.i18n.words import Words
from spoons_desktop.phones.door import PhoneDoor
from spoons_desktop.phones.usher import Usher
from spoons_desktop.play.players import ZONES
from spoons_desktop.play.results.story import Story
from spoons_desktop.scenes.routes import Route
from spoons_desktop.series import catalogue
from spoons_desktop.series.series import Series
from spoons_desktop.session.live import LiveSession
from spoons_desktop.session.reception import Reception
from spoons_desktop.storage.library import Library
from spoons_desktop.ui.keepsakes import Keepsakes
from spoons_desktop.ui.narrator import Narrator, system_speech
from spoons_desktop.ui.notices import Notices
from spoons_desktop.ui.system import System
from spoons_desktop.ui.widgets import Widgets
from spoons_desktop.view.audio.sound import Speaker
from spoons_desktop.view.render.canvas import Canvas


class Move(Enum):
    GO = auto()  # in place of every open scene
    OPEN = auto()  # on top of them
    BACK = auto()
    QUIT = auto()


class Shell:
    def __init__(self, home: Path, wishes: LaunchOptions) -> None:
        self.options = wishes
        self.now = 0
        self.move: tuple[Move, Route | None] | None = None
        self.actor = Device(ZONES[0])  # whose press is being answered
        self.in_match = False  # A match or its standings are open, on this screen or under it.
        self.after_play = False  # the last screen was one on which people pressed their game buttons
        self.transitions = True  # False cuts straight to each scene, and past a room's arrival.
        self.hidden = False  # A transition has yet to uncover the scene.
        self.notices = Notices()
        self.widgets = Widgets()
        self.library = Library(home, self.notices.tell)
        self.settings = settings = self.library.settings
        self.evening = Evening(settings, self.save, catalogue.FIXED_RULES)
        self.series: Series | None = None  # the one whose screens are open
        self.playing = False  # Its match is under way, even if a menu covers the table.
        self.library.ledger.recover(self._recover)
        self.cut_off = self.library.unfinished()  # what was unfinished at launch, until a match is opened
        self.speaker = Speaker()
        self.words = Words()
        self.narrator = Narrator(self.words, system_speech if wishes.speaks else None)
        self.system = System(self.library, wishes, self.words)
        self.reader = Reader(settings.keys, settings.pads)
        if refused := self.reader.keyboard.refused:
            names = ", ".join(f"keys.{zone}" for zone in refused)
            self.notices.tell(Message("notice.bad_values", file="settings.json", names=names))
        self.phones = PhoneDoor(self.reader.phones, settings, self.save)
        self.keepsakes = Keepsakes(self)
        self.usher = Usher(self, self.phones, self._on_phone_change, self._greet)

    @property
    def guests(self) -> GuestList:
        """The guests on screen. A solo game and the tour have their own."""
        return self.series.guests if self.series else self.evening.guests

    @property
    def session(self) -> LiveSession | None:
        return self.series.session if self.series and self.playing else None

    @property
    def reception(self) -> Reception:
        return Reception(self, self.guests, self.session)

    @property
    def canvas(self) -> Canvas:
        return self.system.canvas

    @property
    def leaving(self) -> bool:
        """Whether the scene has asked for a change of scene, after which it gets no more input."""
        return self.move is not None

    def go(self, route: Route) -> None:
        self.move = Move.GO, route

    def open(self, route: Route) -> None:
        self.move = Move.OPEN, route

    def back(self) -> None:
        self.move = Move.BACK, None

    def quit(self) -> None:
        self.move = Move.QUIT, None

    def save(self) -> None:
        self.library.save_settings()

    def notify(self, message: Message) -> None:
        self.notices.answer(message)

    def warn(self, message: Message) -> None:
        self.notices.tell(message)

    def refuse(self, key: str, /, **values: object) -> None:
        self.speaker.play("refuse")
        self.notices.answer(Message(key, **values))

    def next_seed(self) -> int:
        seed, self.options.seed = self.options.seed, None
        return secrets.randbits(32) if seed is None else seed

    def rumble(self, device: Device, strength: float) -> None:
        if self.settings.rumble:
            self.reader.buzz(device, strength, round(80 + 220 * strength**2))

    def _on_phone_change(self) -> None:
        self.evening.save_if_changed()
        if self.series:
            self.series.on_phone_change()

    def _greet(self, guest: Guest) -> None:
        self.speaker.play("join")
        self.speaker.say(guest.colour, "hello")

    def _recover(self, match_id: str, story: Story, won_at: float) -> None:
        if not catalogue.series_of(story.setup, match_id, self.settings).sets_party_aside:
            self.evening.recover(match_id, story, won_at)
