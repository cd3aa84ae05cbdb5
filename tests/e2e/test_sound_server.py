"""The speaker against a private PulseAudio server that starts late, is killed, and comes back."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager

import pytest

from tools.harness import x11

_GAME = """
import time
from spoons_desktop.view.audio.sound import Speaker
speaker = Speaker()
speaker.open()
print("open", flush=True)
while True:
    speaker.set_levels(1, 1, False)
    speaker.set_tension(1)
    speaker.play("spoon")
    speaker.reconnect()
    time.sleep(0.02)
"""


@contextmanager
def server(env):
    socket = env["PULSE_SERVER"].removeprefix("unix:")
    modules = [
        "-L",
        "module-null-sink",
        "-L",
        f"module-native-protocol-unix auth-anonymous=1 socket={socket}",
    ]
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", *modules]
    with x11.running(command, env=env, stderr=subprocess.DEVNULL) as process:
        yield
        process.kill()


def heard(env):
    """Whether a moment of the server's output is anything but silence."""
    command = ["parec", "--device=null.monitor", "--latency-msec=50"]
    with x11.running(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as tap, tap.stdout:
        return any(tap.stdout.read(40_000))


@pytest.mark.skipif(not (shutil.which("pulseaudio") and shutil.which("parec")), reason="needs PulseAudio")
def test_sound_comes_when_the_server_starts_late_and_returns_after_each_restart():
    with tempfile.TemporaryDirectory() as place:  # a socket's path must be short
        env = os.environ | dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), place)
        env |= {"PULSE_SERVER": f"unix:{place}/socket", "SDL_AUDIODRIVER": "pulseaudio"}
        env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={place}/no-bus"
        with x11.running([sys.executable, "-c", _GAME], env=env, stdout=subprocess.PIPE) as game, game.stdout:
            assert game.stdout.readline() == b"open\n"
            for start in range(3):
                with server(env):
                    x11.wait_for(lambda: heard(env), f"sound after start {start}", 30)
            assert game.poll() is None
