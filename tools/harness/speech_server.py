"""A real speech-dispatcher of one's own, which plays to no loudspeaker and logs what it is asked to say.

    with speech_server() as server:
        subprocess.Popen([program], env=os.environ | server.environment)
        server.wait_for("Play")

It needs Debian's speech-dispatcher and speech-dispatcher-espeak-ng.
"""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

PROGRAM = "speech-dispatcher"
_LONELY = "300"  # seconds with no client, after which a server that a killed test left behind ends
_CONFIG = """\
LogLevel 5
AudioOutputMethod "{method}"
AudioALSADevice "{device}"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
DisableAutoSpawn
"""
_SAID = re.compile(r"Queueing message \|(.*?)\| with priority", re.DOTALL)
_BEGUN = re.compile(r"Command sent to output module: \|<speak>(.*?)</speak>\|", re.DOTALL)
_OWN_MARK = re.compile(r'<mark name="__spd_\d+"/>')  # The server puts one after each sentence.
_COMMAND = re.compile(r"DATA:\|(.*?)\r?\n\|")


def is_installed():
    return shutil.which(PROGRAM) is not None


def environment_for(socket):
    """Returns the variables that send a program to this socket, and stop it from starting a server."""
    return {"SPEECHD_ADDRESS": f"unix_socket:{socket}", "SPEECHD_CMD": shutil.which("false") or "false"}


@contextmanager
def speech_server(in_real_time=False):
    """Speech takes no time, and its samples pile up in the file `server.sound`.

    With `in_real_time` it is played to a private PulseAudio instead, and lasts as long as it would in a room.
    """
    with tempfile.TemporaryDirectory(prefix="speech") as folder:  # A socket's path must be short.
        server = SpeechServer(Path(folder), in_real_time)
        with server.sound_server() if in_real_time else nullcontext():
            try:
                server.start()
                yield server
            finally:
                server.kill()


class SpeechServer:
    def __init__(self, folder, in_real_time):
        self._folder, self._socket, self._process = folder, folder / "socket", None
        self.sound = folder / "sound.raw"
        self.environment = environment_for(self._socket)
        (folder / "modules").mkdir()
        (folder / "modules" / "espeak-ng.conf").touch()
        audio = {"method": "pulse" if in_real_time else "alsa", "device": f"file:'{self.sound}',raw"}
        (folder / "speechd.conf").write_text(_CONFIG.format(**audio))
        homes = ("HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME")
        self._apart = os.environ | dict.fromkeys(homes, str(folder))
        self._apart["PULSE_SERVER"] = f"unix:{folder}/pulse-socket"
        self._apart["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/no-bus"

    @contextmanager
    def sound_server(self):
        socket = self._folder / "pulse-socket"
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        command += ["-L", "module-null-sink norewinds=1"]
        command += ["-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
        with subprocess.Popen(command, env=self._apart, stderr=subprocess.DEVNULL) as process:
            try:
                self.wait_until(socket.exists)
                yield
            finally:
                process.kill()

    def start(self):
        folder = self._folder
        self._socket.unlink(missing_ok=True)
        (folder / "pid").unlink(missing_ok=True)
        places = ["-C", folder, "-L", folder, "-P", folder / "pid", "-c", "unix_socket", "-S", self._socket]
        self._process = subprocess.Popen(
            [PROGRAM, "--run-single", "--timeout", _LONELY, *places],
            env=self._apart,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.wait_until(lambda: "waiting for clients" in self.log())

    def admit_anybody(self):
        """Lets a program that runs as another user reach this server's socket."""
        self._folder.chmod(0o711)
        self._socket.chmod(0o666)

    def freeze(self):
        """Makes the server hang: it keeps its connections, and answers none."""
        os.killpg(self._process.pid, signal.SIGSTOP)

    def thaw(self):
        os.killpg(self._process.pid, signal.SIGCONT)

    def kill(self):
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def log(self):
        path = self._folder / "speech-dispatcher.log"
        return path.read_text("utf-8", "replace") if path.exists() else ""

    def said(self):
        """Returns each text that a program has asked for, oldest first."""
        return _SAID.findall(self.log())

    def begun(self):
        """Returns each text that the voice has started on, as the SSML that the server made of it."""
        return [_OWN_MARK.sub("", text) for text in _BEGUN.findall(self.log())]

    def commands(self):
        """Returns each line that a program has sent, such as "STOP SELF", oldest first."""
        return _COMMAND.findall(self.log())

    def wait_for(self, text, meanwhile=lambda: None):
        """Waits until something that holds this text has been asked for."""
        self.wait_until(lambda: any(text in each for each in self.said()), meanwhile)

    def wait_until(self, holds, meanwhile=lambda: None, seconds=60):
        deadline = time.monotonic() + seconds
        while not holds():
            assert time.monotonic() < deadline, f"still waiting, after {self.said()[-5:]}"
            meanwhile()
            time.sleep(0.02)
