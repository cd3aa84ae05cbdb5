"""The loudspeaker. With no audio device, the game plays on in silence.

As an effect ends, the mixer's thread holds the audio lock and waits for the GIL. A call that waits for that
lock without releasing the GIL then hangs for good. In pygame-ce 2.5.8 `music.pause` and `music.unpause` do,
and so does `mixer.quit`, which is safe only once the effects have stopped. The other calls here release it.
"""

from random import Random

import pygame

from spoons_desktop.resources import ASSETS

_FOLDER = ASSETS / "sounds"
_CHANNELS = 24
GAIN = 0.7  # at full volume, the loudest scramble then stays clear of clipping
_MUSIC_UNDER_PLAY = 0.55


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, list[pygame.Sound]] = {}
        self._rng = Random()
        self._volume = 0.0
        self._music = -1.0

    def open(self) -> None:
        try:
            pygame.mixer.init(44_100, -16, 2, 512)
            pygame.register_quit(self.close)
            pygame.mixer.set_num_channels(_CHANNELS)
            for path in sorted(_FOLDER.glob("*.ogg")):
                if path.stem != "music":  # slide0, slide1... are one sound at several pitches
                    self._sounds.setdefault(path.stem.rstrip("0123456789"), []).append(pygame.Sound(path))
            pygame.mixer.music.load(_FOLDER / "music.ogg")
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(-1)
            self._music = -1.0
        except pygame.error:
            self._sounds.clear()

    def set_levels(self, sound: float, music: float, in_play: bool) -> None:
        if self._sounds and self._volume and not sound:
            pygame.mixer.stop()
        self._volume = sound * GAIN
        music *= GAIN * (_MUSIC_UNDER_PLAY if in_play else 1)
        if self._sounds and music != self._music:
            self._music = music
            pygame.mixer.music.set_volume(music)  # at zero it plays on unheard

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` runs from -1, the left of the screen, to 1."""
        if self._volume and name in self._sounds and (channel := self._rng.choice(self._sounds[name]).play()):
            channel.set_volume(self._volume * min(1, 1 - 0.7 * pan), self._volume * min(1, 1 + 0.7 * pan))

    def close(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()
        self._sounds.clear()
        pygame.mixer.quit()
