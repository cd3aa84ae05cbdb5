"""Choosing a voice, from lists like those that each system gives."""

import pytest

from spoons_desktop.view.speech.voices import Voice, best_voice

TAGS = "af", "en-029", "en-GB-X-RP", "en-GB", "en-US", "pt", "pt-BR", "zh-HK", "zh_CN", "fr-BE", "es-MX", ""
VOICES = [Voice(f"The voice of {tag}", tag) for tag in TAGS]


@pytest.mark.parametrize(
    ("language", "usual", "tag"),
    [
        ("en", "af", "en-US"),
        ("en", "en-GB", "en-GB"),
        ("pt-BR", "en-GB", "pt-BR"),
        ("zh-Hans", "af", "zh_CN"),
        ("es", "af", "es-MX"),
        ("fr", "en-US", "fr-BE"),
    ],
)
def test_the_usual_voice_comes_first_then_the_region_and_then_any(language, usual, tag):
    assert TAGS[best_voice(VOICES, language, TAGS.index(usual))] == tag


def test_no_voice_of_another_language_stands_in():
    assert best_voice(VOICES, "pl", 0) is None
    assert best_voice([], "en", -1) is None


def test_only_espeaks_japanese_is_passed_over():
    voices = [Voice("Japanese (espeak-ng)", "ja"), Voice("Japanese+Adam (espeak-ng)", "ja")]
    assert best_voice(voices, "ja", 0) is None
    assert best_voice([*voices, Voice("Microsoft Haruka", "ja-JP")], "ja", 0) == 2
