"""Runs `spoons clip` as a process of its own, which gives way to the game and outlives it."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from spoons_desktop.base import own_program
from spoons_desktop.base.problem import Problem
from spoons_desktop.play.record.check import Checked
from spoons_desktop.play.record.record_format import event_lines
from spoons_desktop.storage.records import opening

STANDARD_INPUT = "-"


class ClipMaker:
    def __init__(self, checked: Checked, out: Path, flags: Sequence[str], earlier: Sequence[Path]) -> None:
        """Starts the process, or raises an OSError. The records in `earlier` may have a better moment.

        Its record and its errors go through files with no name, which the system deletes afterwards.
        A pipe would break when the game quits.
        """
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        with tempfile.TemporaryFile() as record:
            record.write((opening(checked.setup) + event_lines(checked.events)).encode())
            record.seek(0)
            records = [*(str(path.absolute()) for path in earlier), STANDARD_INPUT]
            arguments = ["clip", *records, "--out", str(out.absolute()), *flags]
            self.process = own_program.start(arguments, record, subprocess.DEVNULL, self._errors, idle=True)

    def is_done(self) -> bool:
        """Whether the clip has been saved. Raises a Problem with the command's last words if it failed."""
        if self.process.poll() is None:
            return False
        with self._errors as errors:
            errors.seek(0)
            lines = errors.read().decode(errors="replace").splitlines()
        if self.process.returncode:
            said = lines[-1].removeprefix("spoons: ") if lines else self.process.returncode
            raise Problem("cause.other", text=said)
        return True
