"""Read aloud against a real speech-dispatcher, which each test starts for itself."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from spoons_desktop.base.own_program import SPEECH_HELPER
from spoons_desktop.view.speech import speech as speech_module
from spoons_desktop.view.speech.speech import NO_SERVICE, NO_VOICE, Speech
from tests.e2e.desktop import desktop
from tools.harness import speech_server, x11
from tools.harness.rig import rigged

SPOONS = [sys.executable, "-m", "spoons_desktop"]


@contextmanager
def serving(monkeypatch, in_real_time=False):
    if not speech_server.is_installed():
        (pytest.fail if os.environ.get("SPOONS_REQUIRE_SPEECH") else pytest.skip)("needs speech-dispatcher")
    with speech_server.speech_server(in_real_time) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def speech(server):
    with closing(Speech("en")) as speech:
        server.wait_until(lambda: speech.voice)
        yield speech


def helpers():
    with suppress(psutil.NoSuchProcess):  # It has ended meanwhile.
        return [child for child in psutil.Process().children() if SPEECH_HELPER in child.cmdline()]


def save_settings(home, **settings):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"version": 1, **settings}))


def test_each_language_gets_its_own_voice_or_says_that_it_has_none(server, speech):
    voices = {"en": "English (America)", "fr": "French (France)", "es": "Spanish (Spain)", "de": "German"}
    voices |= {"it": "Italian", "pt-BR": "Portuguese (Brazil)", "nl": "Dutch", "pl": "Polish"}
    voices |= {"zh-Hans": "Chinese (Mandarin, latin as Pinyin)"}
    speech.say("練習", "ja")
    server.wait_until(lambda: speech.fault == NO_VOICE)
    for language, voice in voices.items():
        speech.say(f"in {language}", language)
        server.wait_for(f"in {language}")
        assert [each for each in server.commands() if "SYNTHESIS_VOICE " in each][-1].endswith(voice)
    assert server.said() == [f"in {language}" for language in voices]
    assert speech.fault == ""


def test_a_name_is_never_markup(server, speech):
    names = '<break time="9s"/>', "[[h@l'oU]]", "R&D", "&lt;b&gt;", "a\r\n.\r\nQUIT\0", "\\Pau=9000\\", "Zoé"
    for count, name in enumerate(names, 1):
        speech.say(name, "en")
        server.wait_until(lambda: len(server.begun()) == count)  # noqa: B023
    assert [" ".join(text.split()) for text in server.begun()] == [
        *('break time="9s"/', "h@l'oU", "R&amp;D", "&amp;lt;b&amp;gt;", "a . QUIT", "Pau=9000", "Zoé")
    ]


def test_it_never_falls_behind_a_quick_thumb(monkeypatch):
    long = "takes a good ten seconds to read to its end, " * 4
    with serving(monkeypatch, in_real_time=True) as server, closing(Speech("en")) as speech:
        server.wait_until(lambda: speech.voice)
        for burst in range(5):
            for item in range(6):
                time.sleep((0.016, 0.033, 0.12)[(burst + item) % 3])
                speech.say(text := f"Item {item} of burst {burst} {long}".strip(), "en")
            server.wait_until(lambda: text in server.begun(), seconds=3)


def test_quitting_stops_the_voice_and_ends_the_helper(server, home):
    save_settings(home, read_aloud=True)
    with rigged(home, (640, 360), speaks=True) as rig:
        server.wait_for("Play together", lambda: rig.wait(draw=True))
        before = len(server.commands())
        assert helpers()
    server.wait_until(lambda: "STOP SELF" in server.commands()[before:] and not helpers(), seconds=5)


def test_it_speaks_again_once_a_dead_service_is_back(server, speech, monkeypatch):
    monkeypatch.setattr(speech_module, "_RETRY", 0.1)
    server.kill()
    speech.say("to nobody", "en")
    server.wait_until(lambda: speech.fault == NO_SERVICE)
    server.start()
    time.sleep(0.1)
    speech.say("back again", "en")
    server.wait_for("back again")
    assert speech.fault == ""


@pytest.mark.parametrize("mishap", ["freeze", "kill"])
@pytest.mark.parametrize("when", ["before it opens", "as it opens", "while speaking"])
def test_a_service_that_hangs_or_dies_holds_nothing_up(server, home, monkeypatch, mishap, when):
    save_settings(home, read_aloud=True)
    with rigged(home, (640, 360), speaks=True) as rig:
        if when == "as it opens":
            server.wait_until(
                lambda: "LIST SYNTHESIS_VOICES" in server.commands(), lambda: rig.wait(draw=True)
            )
        elif when == "while speaking":
            server.wait_for("Play together", lambda: rig.wait(draw=True))
        getattr(server, mishap)()
        monkeypatch.setattr(speech_module, "_PATIENCE", 1)
        frames = []

        def steer():
            began = time.perf_counter()
            rig.tap("tab")
            rig.wait(draw=True)
            frames.append(time.perf_counter() - began)

        server.wait_until(lambda: rig.shell.narrator.trouble and len(frames) > 20, steer)
        assert rig.shell.narrator.trouble == rig.shell.words(NO_SERVICE)
        assert max(frames[1:]) < 0.5
        began = time.perf_counter()
    assert time.perf_counter() - began < 2
    server.wait_until(lambda: not helpers(), seconds=5)


def test_with_the_setting_off_nothing_is_imported_or_started(server, home):
    play = (
        "import sys, threading; from tools.harness.rig import rigged\n"
        "with rigged(sys.argv[1], (640, 360), speaks=True) as rig:\n"
        "    rig.select('settings'); rig.wait(200, draw=True)\n"
        "    print([name for name in sys.modules if 'prism' in name or 'view.speech' in name])\n"
        "    print([each.name for each in threading.enumerate() if 'speech' in each.name])"
    )
    assert subprocess.check_output([sys.executable, "-c", play, home], text=True).split() == ["[]", "[]"]
    assert server.commands() == []


def test_doctor_names_the_voice_and_no_command_speaks(server, home):
    save_settings(home, read_aloud=True, language="fr")
    subprocess.run([*SPOONS, "selftest"], check=True, capture_output=True)
    assert server.commands() == []
    report = subprocess.check_output([*SPOONS, "doctor"], text=True)
    assert "French (France) (espeak-ng)" in report
    assert server.said() == []


def test_a_real_window_reads_its_menus_and_quits_while_the_service_hangs(server, home):
    save_settings(home, read_aloud=True)
    with desktop("1280x720") as screen, screen.game(SPOONS, home) as game:
        server.wait_for("Play together")
        server.wait_for("How to play", lambda: screen.key("Tab") or time.sleep(0.5))
        screen.key("F8")
        server.wait_until(lambda: server.commands()[-1] == "STOP SELF")
        screen.key("F8")
        server.wait_until(lambda: server.commands()[-1] == ".")
        server.freeze()
        screen.key("Tab", "Tab", "alt+F4")
        x11.wait_for(lambda: game.poll() is not None, "the game to quit", 10)
        assert game.returncode == 0
