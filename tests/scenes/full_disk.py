"""A disk that can be filled and emptied."""

import errno
import os
from pathlib import Path


class Disk:
    def __init__(self, monkeypatch, home):
        self.full = False
        write, touch = os.write, Path.touch

        def refuse(is_ours):
            if self.full and is_ours:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        monkeypatch.setattr(os, "write", lambda fd, data: refuse(data[:1] == b"{") or write(fd, data))
        monkeypatch.setattr(
            Path, "touch", lambda path, *mode: refuse(path.is_relative_to(home)) or touch(path, *mode)
        )
