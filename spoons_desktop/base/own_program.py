"""Starts this program again, as a process of its own, from a checkout, an installation or a build."""

import os
import subprocess
import sys
from collections.abc import MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

SPEECH_HELPER = "speech-helper"  # an argument that only the game itself gives

_NICEST = 19
_Stream = int | IO[bytes]


def start(
    arguments: Sequence[str], stdin: _Stream, stdout: _Stream, stderr: _Stream, idle: bool = False
) -> subprocess.Popen[bytes]:
    """Returns the process, or raises an OSError. An `idle` one has the lowest priority."""
    program = [sys.executable] + ([] if getattr(sys, "frozen", False) else ["-m", "spoons_desktop"])
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | (subprocess.IDLE_PRIORITY_CLASS if idle else 0)
    process = subprocess.Popen(
        [*program, *arguments],
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        cwd=Path(__file__).parents[2],  # where Python finds a checkout's package
        env=os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"},  # as for a program of its own
        creationflags=flags,
        process_group=None if sys.platform == "win32" else 0,  # Ctrl+C stops only the game.
    )
    if idle and sys.platform != "win32":
        with suppress(OSError):  # It has ended already.
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICEST)
    return process


def restore_library_path(environment: MutableMapping[str, str]) -> None:
    """A built game points LD_LIBRARY_PATH at its own libraries, which would break another program."""
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
