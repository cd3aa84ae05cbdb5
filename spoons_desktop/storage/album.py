"""The folder that keepsakes go to, their names, and opening it for the player."""

import os
import subprocess
import sys
from datetime import datetime
from itertools import chain, count
from pathlib import Path

import platformdirs

from spoons_desktop.base import own_program


def usual_folder() -> Path:
    chosen = os.environ.get("SPOONS_PICTURES")
    return Path(chosen).expanduser() if chosen else platformdirs.user_pictures_path() / "Spoons"


class Album:
    def __init__(self) -> None:
        self.folder = usual_folder()
        self._promised: set[Path] = set()  # These files may not have been written yet.

    @property
    def label(self) -> str:
        """The folder as a person would look for it: from their home, if it is in there."""
        home = Path.home()
        return str(self.folder.relative_to(home) if home in self.folder.parents else self.folder)

    def new_path(self, suffix: str) -> Path:
        """Returns a path that no other file has. It holds the time, and nothing that a guest typed."""
        stem = f"spoons-{datetime.now():%Y-%m-%d-%H%M%S}"
        names = chain([stem], (f"{stem}-{number}" for number in count(2)))
        paths = (self.folder / f"{name}{suffix}" for name in names)
        path = next(path for path in paths if path not in self._promised and not os.path.lexists(path))
        self._promised.add(path)
        return path

    def show(self) -> None:
        """Opens the folder in the system's file manager, or raises an OSError."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(self.folder)
        else:
            opener, nowhere = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            subprocess.Popen(
                [opener, self.folder.absolute()],
                stdin=nowhere,
                stdout=nowhere,
                stderr=nowhere,
                env=_players_environment(),
                start_new_session=True,
            )


def _players_environment() -> dict[str, str]:
    environment = dict(os.environ)
    own_program.restore_library_path(environment)
    return environment
