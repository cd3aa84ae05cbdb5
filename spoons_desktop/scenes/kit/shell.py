"""Everything that outlives a scene. A scene sees only its own part of it: see needs.py."""

import secrets
import time
from enum import Enum, auto
from pathlib import Path

from spoons_desktop.controls.inputs import Device, Signal
from spoons_desktop.controls.reader import Reader
from spoons_desktop.party.evening import Tally
from spoons_desktop.party.guests import Guest, Party
from spoons_desktop.party.house_rules import TableRules
from spoons_desktop.party.phone_door import PhoneDoor
from spoons_desktop.party.phone_guests import PhoneGuests
from spoons_desktop.play.players import ZONES
from spoons_desktop.problem import Problem
from spoons_desktop.scenes.kit.launch_options import LaunchOptions
from spoons_desktop.scenes.kit.phone_watch import PhoneWatch
from spoons_desktop.scenes.kit.routes import Route
from spoons_desktop.storage.ledger import Ledger
from spoons_desktop.storage.records import Records
from spoons_desktop.storage.settings import AUTO, Settings, SettingsFile
from spoons_desktop.storage.statistics import Statistics
from spoons_desktop.system_language import system_locales
from spoons_desktop.ui.notices import Notices
from spoons_desktop.ui.widgets import Widgets
from spoons_desktop.view.audio.sound import Speaker
from spoons_desktop.view.platform.blind_gaps import BlindGaps
from spoons_desktop.view.platform.pacing import Pacer
from spoons_desktop.view.platform.window import Window
from spoons_desktop.view.render import cache, fonts
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.ink import HIGH_CONTRAST, USUAL
from spoons_desktop.words import Words, best_language

OVERSCAN = 0.05  # the share of each side that a TV may cut off
_LOOKS_AROUND = 250  # ms between looks at what the system has changed


class Move(Enum):
    GO = auto()  # in place of every open scene
    OPEN = auto()  # on top of them
    BACK = auto()
    QUIT = auto()


class Shell:
    def __init__(self, home: Path, wishes: LaunchOptions) -> None:
        self.home = home
        self.options = self.wishes = wishes
        self.now = 0
        self.move: tuple[Move, Route | None] | None = None
        self.actor = Device(ZONES[0])  # whose press is being answered
        self.in_match = False  # one is open, under this screen or on it
        self.after_play = False  # the last screen was one on which people pressed their game buttons
        self.notices = Notices()
        self.widgets = Widgets()
        self.pacer = Pacer(time.perf_counter)
        self.gaps = BlindGaps()
        self._settings_file = SettingsFile(home, self.notices.tell)
        self.settings = settings = self._settings_file.load()
        self.statistics = Statistics(home, self.notices.tell)
        self.records = Records(home, self.notices.tell)
        self.ledger = Ledger(self.records, self.statistics)
        self.house_rules = TableRules(settings, self.save)
        self.tally = Tally(settings, self.save)
        self.party = self.tally.last_party()
        self.party.teams = settings.teams
        self._aside: tuple[Party, Tally] | None = None
        for match_id, story in self.ledger.recover():
            if match_id not in settings.solo.matches:
                self.tally.recover(self.party, match_id, story)
        self.speaker = Speaker()
        self.words = Words()
        fullscreen = wishes.fullscreen or (settings.fullscreen and not wishes.size)
        self.window = Window("Spoons", wishes.size, fullscreen, settings.display)
        self.reader = Reader(settings.keys, settings.pads)
        if refused := self.reader.keyboard.refused:
            names = ", ".join(f"keys.{zone}" for zone in refused)
            self.notices.tell(Problem("notice.bad_values", file="settings.json", names=names))
        self.phones = PhoneDoor(self.reader.phones, settings, self.save)
        self.desk = PhoneGuests(self.reader.phones, self.phones, self.words, self._table_changed)
        self.phone_watch = PhoneWatch(self.reader.phones)
        fonts.start()
        self.words.can_draw = fonts.can_draw
        self.canvas = Canvas((1, 1), self.words)
        self._look: object = None
        self._looked_around_at = 0
        self._apply_language()
        self.fit_canvas()

    @property
    def muted(self) -> bool:
        return self.options.mute or self.settings.mute

    @property
    def leaving(self) -> bool:
        """The scene has asked to go, and hears no more."""
        return self.move is not None

    @property
    def playing_apart(self) -> bool:
        return self._aside is not None

    def set_party_aside(self) -> None:
        """Gives a lone player an empty table, with a tally that is never saved."""
        self._aside = self._aside or (self.party, self.tally)
        self.party, self.tally = Party(), Tally(Settings(), lambda: None)

    def bring_party_back(self) -> None:
        self.party, self.tally = self._aside or (self.party, self.tally)
        self._aside = None

    def go(self, route: Route) -> None:
        self.move = Move.GO, route

    def open(self, route: Route) -> None:
        self.move = Move.OPEN, route

    def back(self) -> None:
        self.move = Move.BACK, None

    def quit(self) -> None:
        self.move = Move.QUIT, None

    def save(self) -> None:
        self._settings_file.save(self.settings)

    def refuse(self, key: str, /, **values: object) -> None:
        self.speaker.play("refuse")
        self.notices.answer(Problem(key, **values))

    def next_seed(self) -> int:
        seed, self.options.seed = self.options.seed, None
        return secrets.randbits(32) if seed is None else seed

    def set_language(self, language: str) -> None:
        self.settings.language, self.options.language = language, None
        self._apply_language()
        self.save()

    def toggle_mute(self) -> None:
        self.settings.mute, self.options.mute = not self.muted, False
        self.save()

    def toggle_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self.settings.fullscreen = self.window.fullscreen
        self.save()

    def follow_system(self, calm: bool) -> None:
        """Keeps up with the screens, sound server and network. That takes a while, so it waits for `calm`."""
        if not calm or self.now - self._looked_around_at < _LOOKS_AROUND:
            return
        self._looked_around_at = self.now
        fullscreen = self.window.fullscreen
        self.window.follow_system(self.now)
        if self.window.fullscreen != fullscreen:
            self.settings.fullscreen = self.window.fullscreen
            self.save()
        self.speaker.reconnect()
        if news := self.phones.follow_network(self.now):
            self.notices.tell(news)

    def rumble(self, device: Device, strength: float) -> None:
        if self.settings.rumble:
            self.reader.buzz(device, strength, round(80 + 220 * strength**2))

    def fit_canvas(self) -> None:
        """A new canvas whenever the window's size, the language or the look has changed."""
        size, settings = self.window.surface.size, self.settings
        look = size, self.words.language, settings.high_contrast, settings.reduced_motion, settings.tv_margin
        if look != self._look:
            self._look = look
            cache.start_over(size)
            ink = HIGH_CONTRAST if settings.high_contrast else USUAL
            margin = OVERSCAN if settings.tv_margin else 0
            self.canvas = Canvas(size, self.words, ink, settings.reduced_motion, margin)

    def _table_changed(self, newcomer: Guest | None) -> None:
        """By a phone, on any screen."""
        self.phone_watch.follow(self.now)
        self.tally.remember(self.party)
        self.reader.signals.append(Signal.PADS_CHANGED)
        if newcomer:
            self.speaker.play("join")
            self.speaker.say(newcomer.colour, "hello")
            if self.in_match:
                self.notices.answer(
                    Problem("guest.phone_joins", name=self.party.name_of(newcomer, self.words))
                )

    def _apply_language(self) -> None:
        chosen = self.settings.language
        system = system_locales()
        self.words.switch(best_language([self.options.language, None if chosen == AUTO else chosen, *system]))
        self.window.set_title(self.words("title.name"))
