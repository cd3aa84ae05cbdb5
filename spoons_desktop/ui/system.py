"""Applies the settings for the window, the canvas, the language and muting."""

import time
from dataclasses import astuple, replace

import pygame

from spoons_desktop.base.launch_options import LaunchOptions
from spoons_desktop.i18n.system_language import system_locales
from spoons_desktop.i18n.words import Words, best_language
from spoons_desktop.play.presets import words_for
from spoons_desktop.storage.library import Library
from spoons_desktop.storage.settings import AUTO, SavedWindow
from spoons_desktop.view.platform.blind_gaps import BlindGaps
from spoons_desktop.view.platform.pacing import Pacer
from spoons_desktop.view.platform.window import Window
from spoons_desktop.view.render import cache, fonts
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.palette import HIGH_CONTRAST, USUAL

OVERSCAN = 0.05  # the share of each side that a TV may cut off


class System:
    def __init__(self, library: Library, options: LaunchOptions, words: Words) -> None:
        self._settings = settings = library.settings
        self._save = library.save_settings
        self._options = options
        self._words = words
        self.pacer = Pacer(time.perf_counter)
        self.gaps = BlindGaps()
        fullscreen = options.fullscreen or (settings.fullscreen and not options.size)
        last = pygame.Rect(astuple(settings.window))
        self.window = Window("Spoons", options.size, fullscreen, settings.display, last)
        self.minimised = False
        self._place = self._saved_place = self.window.place
        words.can_draw = fonts.can_draw
        self.canvas = Canvas((1, 1), words)
        self._look: object = None
        self._apply_language()
        self.fit_canvas()

    @property
    def muted(self) -> bool:
        return self._options.mute or self._settings.mute

    def set_language(self, language: str) -> None:
        self._settings.language, self._options.language = language, None
        self._apply_language()
        self._save()

    def toggle_mute(self) -> None:
        self._settings.mute, self._options.mute = not self.muted, False
        self._save()

    def toggle_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self._remember_fullscreen()

    def follow_screens(self, now: int) -> None:
        fullscreen = self.window.fullscreen
        self.window.follow_system(now)
        if self.window.fullscreen != fullscreen:
            self._remember_fullscreen()
        if self.window.is_minimised != self.minimised:
            self.minimised = not self.minimised
            pygame.display.set_allow_screensaver(self.minimised)
        if (place := self.window.place) == self._place:  # it has come to rest
            self.remember_place()
        self._place = place

    def remember_place(self) -> None:
        """Saves where the player has put the window. One that the command line sized is not saved."""
        place = self.window.place
        if place and place != self._saved_place and not self._options.size:
            self._saved_place = place
            self._settings.window, self._settings.display = SavedWindow(*place), self.window.display
            self._save()

    def fit_canvas(self) -> None:
        """Makes a new canvas if the window's size, the language or a display setting has changed."""
        size, settings = self.window.surface.size, self._settings
        aids = settings.high_contrast, settings.reduced_motion, settings.large_cards
        look = size, self._words.language, settings.tv_margin, aids
        if look != self._look:
            self._look = look
            cache.reset(size)
            palette = HIGH_CONTRAST if settings.high_contrast else USUAL
            margin = OVERSCAN if settings.tv_margin else 0
            self.canvas = Canvas(
                size, self._words, palette, settings.reduced_motion, margin, settings.large_cards
            )

    def _remember_fullscreen(self) -> None:
        self._settings.fullscreen = self.window.fullscreen
        self._save()

    def _apply_language(self) -> None:
        chosen = None if self._settings.language == AUTO else self._settings.language
        self._words.switch(best_language([self._options.language, chosen, *system_locales()]))
        fonts.start(self._words.language)
        self._follow_with_the_word()
        self.window.set_title(self._words("title.name"))

    def _follow_with_the_word(self) -> None:
        """Changes Classic's word for the new language's, unless it is one of the host's own."""
        settings, language = self._settings, self._words.language
        if settings.word_language != language:
            swaps = dict(zip(words_for(Words(settings.word_language)), words_for(self._words), strict=True))
            word = swaps.get(settings.rules.word, settings.rules.word)
            settings.rules, settings.word_language = replace(settings.rules, word=word), language
