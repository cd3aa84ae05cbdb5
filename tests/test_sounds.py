"""Level facts about the shipped sound files, measured after decoding."""

import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from tools.assets.make_sounds import FOLDER, load, loudness, onset, peak, seam, worst_mix
from tools.assets.synth import RATE

SLIDES = [f"slide{i}" for i in range(6)]
SPOONS = [f"spoon{i}" for i in range(3)]
EVENTS = [*SPOONS, "go", "bang", "fumble", "letter", "out", "slow", "fanfare"]
MENU = ["move", "ok", "back", "refuse", "join", "leave"]
EFFECTS = [*SLIDES, *EVENTS, *MENU, "keep", "pick", "deal", "shuffle", "count", "rattle", "late", "nudge"]


@pytest.fixture(scope="module")
def sounds():
    return load()


def test_the_folder_holds_exactly_these_sounds_within_budget():
    files = list(FOLDER.iterdir())
    assert {file.name for file in files} == {f"{name}.ogg" for name in [*EFFECTS, "music"]}
    assert sum(file.stat().st_size for file in files) < 900_000
    for file in files:
        info = soundfile.info(file)
        assert (info.subtype, info.samplerate) == ("VORBIS", 44100)
        assert info.channels == (2 if file.stem == "music" else 1)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_prompt_clean_and_leaves_headroom(sounds, name):
    wave = sounds[name]
    assert -26 <= peak(wave) <= -6
    assert abs(wave.mean()) < 0.0005
    assert onset(wave) <= 0.005
    assert abs(wave[0]) < 0.1 * np.abs(wave).max()
    assert peak(wave[-100:]) < -66


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("deal", 0.8, 1.1), ("slow", 1.8, 2.3), ("fanfare", 2.7, 3.3), ("music", 35, 60)],
)
def test_lengths(sounds, name, low, high):
    assert low <= len(sounds[name]) / RATE <= high


def test_slides_are_short_even_and_far_below_the_events(sounds):
    levels = [loudness(sounds[name]) for name in SLIDES]
    assert max(levels) - min(levels) < 3
    assert max(levels) + 8 < min(loudness(sounds[name]) for name in EVENTS)
    assert all(len(sounds[name]) < 0.2 * RATE for name in SLIDES)


def test_slides_rise_in_pitch(sounds):
    powers = [np.abs(np.fft.rfft(sounds[name], RATE)) ** 2 for name in SLIDES]
    centres = [np.average(np.arange(len(power)), weights=power) for power in powers]
    assert centres == sorted(centres)


def test_music_sits_under_the_events(sounds):
    music = sounds["music"]
    assert peak(music) <= -12
    assert np.abs(music.mean(axis=0)).max() < 0.0005
    assert loudness(music) + 5 < min(loudness(sounds[name]) for name in EVENTS)


def test_music_loops_without_a_click_or_a_gap(sounds):
    music = sounds["music"]
    step, nearby = seam(music)
    assert step <= nearby
    assert min(peak(music[:200]), peak(music[-200:])) > -66


def test_an_eight_player_scramble_does_not_clip(sounds):
    assert worst_mix(sounds) < 0


def test_pygame_loads_every_sound_at_full_length(sounds):
    # Its own process, so that other tests' mixer is left as it is.
    script = (
        "import sys, pygame; pygame.mixer.init(44100)\n"
        "for path in sys.argv[1:]: print(pygame.mixer.Sound(path).get_length())\n"
        "pygame.mixer.music.load(sys.argv[-1]); pygame.mixer.music.play(-1)"
    )
    env = {**os.environ, "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", script, *(str(FOLDER / f"{name}.ogg") for name in sounds)]
    lengths = subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout.split()
    assert list(map(float, lengths)) == pytest.approx([len(w) / RATE for w in sounds.values()], abs=0.001)
