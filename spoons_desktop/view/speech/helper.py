"""Keeps the `Service` in a process of its own, because Prism crashes if Speech Dispatcher dies as it opens.

Each call is a line of JSON on the helper's standard input, and each answer is one on its output.
"""

import json
import os
import subprocess
import sys
from contextlib import closing, suppress

from spoons_desktop.base import own_program


class Helper:
    """Stands in for a `Service`. A call raises an error if the helper has ended."""

    def __init__(self) -> None:
        self._process = own_program.start(
            [own_program.SPEECH_HELPER], subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL
        )

    def speak(self, text: str, language: str) -> str:
        return str(self._call("speak", text, language))

    def stop(self) -> None:
        self._call("stop")

    def close(self) -> None:
        """The helper stops speaking and ends once its input is closed, as it does if the game crashes."""
        with suppress(OSError):
            self._process.communicate()

    def kill(self) -> None:
        self._process.kill()

    def _call(self, *call: str) -> object:
        calls, answers = self._process.stdin, self._process.stdout
        assert calls and answers
        calls.write(f"{json.dumps(call)}\n".encode())
        calls.flush()
        return json.loads(answers.readline())


def serve() -> int:
    """Is the helper. Any error ends it without a word, and the game takes that for a missing service."""
    own_program.restore_library_path(os.environ)  # Speech Dispatcher may be started from here.
    try:
        from spoons_desktop.view.speech.service import Service

        with closing(Service()) as service:
            for line in sys.stdin:
                method, *arguments = json.loads(line)
                print(json.dumps(getattr(service, method)(*arguments)), flush=True)
    except Exception:
        return 1
    return 0
