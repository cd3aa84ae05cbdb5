"""Everything that outlives a scene."""

import secrets
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import pygame

from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.reader import Reader
from spoons_desktop.play.players import ZONES
from spoons_desktop.problem import Problem
from spoons_desktop.scenes.kit.notices import Notices
from spoons_desktop.scenes.kit.party import Party
from spoons_desktop.storage.records import Records
from spoons_desktop.storage.settings import AUTO, SettingsFile
from spoons_desktop.storage.statistics import Statistics
from spoons_desktop.view import cache, fonts
from spoons_desktop.view.canvas import Canvas
from spoons_desktop.view.ink import HIGH_CONTRAST, USUAL
from spoons_desktop.view.sound import Speaker
from spoons_desktop.view.window import Window
from spoons_desktop.words import Words, best_language


@dataclass(slots=True)
class Wishes:
    """From the command line. They hold for this launch and are not saved."""

    language: str | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    seed: int | None = None  # these two are for the first match
    record: Path | None = None


class Move(Enum):
    GO = auto()  # in place of every open scene
    OPEN = auto()  # on top of them
    BACK = auto()
    QUIT = auto()


class Shell:
    def __init__(self, home: Path, wishes: Wishes) -> None:
        self.home = home
        self.wishes = wishes
        self.now = 0
        self.move: tuple[Move, object] | None = None
        self.actor = Device(ZONES[0])  # whose press is being answered
        self.notices = Notices()
        self._settings_file = SettingsFile(home, self.notices.tell)
        self.settings = settings = self._settings_file.load()
        self.statistics = Statistics(home, self.notices.tell)
        self.records = Records(home, self.notices.tell)
        self.party = Party(settings.table)
        self.speaker = Speaker()
        self.words = Words()
        fullscreen = wishes.fullscreen or (settings.fullscreen and not wishes.size)
        self.window = Window("Spoons", wishes.size, fullscreen, settings.display)
        self.reader = Reader(settings.keys, settings.pads)
        if refused := self.reader.keyboard.refused:
            names = ", ".join(f"keys.{zone}" for zone in refused)
            self.notices.tell(Problem("notice.bad_values", file="settings.json", names=names))
        fonts.start()
        self.canvas = Canvas((1, 1), self.words)
        self._look: object = None
        self._apply_language()
        self.fit_canvas()

    @property
    def muted(self) -> bool:
        return self.wishes.mute or self.settings.mute

    def go(self, route: object) -> None:
        self.move = Move.GO, route

    def open(self, route: object) -> None:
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
        seed, self.wishes.seed = self.wishes.seed, None
        return secrets.randbits(32) if seed is None else seed

    def set_language(self, language: str) -> None:
        self.settings.language, self.wishes.language = language, None
        self._apply_language()
        self.save()

    def toggle_mute(self) -> None:
        self.settings.mute, self.wishes.mute = not self.muted, False
        self.save()

    def toggle_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self.settings.fullscreen = self.window.fullscreen
        self.save()

    def rumble(self, device: Device, strength: float) -> None:
        if self.settings.rumble and (pad := self.reader.pad_of(device)):
            pad.rumble(strength, round(80 + 220 * strength**2))

    def fit_canvas(self) -> None:
        """A new canvas whenever the window's size, the language or the look has changed."""
        size, settings = self.window.surface.size, self.settings
        look = size, self.words.language, settings.high_contrast, settings.reduced_motion
        if look != self._look:
            self._look = look
            cache.start_over(size)
            self.canvas = Canvas(
                size, self.words, HIGH_CONTRAST if settings.high_contrast else USUAL, settings.reduced_motion
            )

    def _apply_language(self) -> None:
        chosen = self.settings.language
        system = [locale["language"] for locale in pygame.system.get_pref_locales()]
        self.words.switch(best_language([self.wishes.language, None if chosen == AUTO else chosen, *system]))
        self.window.set_title(self.words("title.name"))
