"""An SDL virtual pad in another Linux process, such as the built program, which is not changed for it."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

_DOWN = 0x80


class PreloadedPad:
    def __init__(self, pipe, env):
        self._pipe = pipe
        self.env = env  # what the program must be started with

    def tap(self, button):
        os.write(self._pipe, bytes([button | _DOWN, button]))


@contextmanager
def preloaded_pad(folder, libraries):
    """It is compiled into `folder`, whose path may hold no space. The program's SDL is under `libraries`."""
    library, pipe = folder / "pad.so", folder / "pad.pipe"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_suffix(".c")], check=True)
    os.mkfifo(pipe)
    sdl = next(libraries.rglob("libSDL2-2*")).name
    with pipe.open("r+b", buffering=0) as opened:
        yield PreloadedPad(
            opened.fileno(), {"LD_PRELOAD": str(library), "PAD_PIPE": str(pipe), "PAD_SDL": sdl}
        )
