"""`spoons clip`: makes a looping GIF from a record. It opens no window, and takes no lock."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from spoons_desktop.app.commands.headless import complain
from spoons_desktop.base.file_limits import MEGABYTE
from spoons_desktop.base.problem import Problem, reason
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.players import printable
from spoons_desktop.play.record import record_format
from spoons_desktop.play.record.check import Checked, check
from spoons_desktop.play.results import clips
from spoons_desktop.storage import files, records
from spoons_desktop.storage.clip_maker import STANDARD_INPUT
from spoons_desktop.storage.recorder import make_way, require_writable
from spoons_desktop.view.keepsakes import film, gif, stills

_UNWRITABLE = "error.clip.unwritable"


def run(words: Words, paths: Sequence[Path], out: Path, number: int | None, at: int | None) -> int:
    """Saves the round with this `number`, or the time `at`, or else the best round of all the records."""
    if len(paths) > 1 and (number or at is not None):
        raise Problem("error.clip.several")
    matches = _read_those_that_check(words, paths) if len(paths) > 1 else [_read(paths[0])]
    if not matches:
        return 2  # Each has been named, with its fault.
    if at is not None:
        checked, times = matches[0], clips.times_around(matches[0], at)
    else:
        index, number = (0, number) if number else clips.best_round(matches)
        checked, times = matches[index], clips.times_of_round(matches[index], number)
    _require_a_place(out)
    content = _make(words, checked, times)
    if not make_way(out, partial(complain, words)):
        return 2
    try:
        files.write_atomically(out, content)
    except OSError as error:
        raise Problem(_UNWRITABLE, path=out, reason=reason(error)) from None
    print(printable(words("clip.saved", path=out)))
    return 0


def _read_those_that_check(words: Words, paths: Sequence[Path]) -> list[Checked]:
    """Names any other and leaves it out, so that one lost heat does not cost a banquet its clip."""
    matches = []
    for path in paths:
        try:
            matches.append(_read(path))
        except Problem as problem:
            complain(words, problem)
    return matches


def _read(record: Path) -> Checked:
    try:
        if str(record) != STANDARD_INPUT:
            return records.load(record)
        with open(0, "rb", closefd=False) as stream:  # A program with no console may have no `sys.stdin`.
            return check(stream.read(record_format.MAX_MEGABYTES * MEGABYTE))
    except (Problem, OSError) as error:
        raise Problem("record.refused", file=record, problem=reason(error)) from None


def _require_a_place(out: Path) -> None:
    require_writable(out, _UNWRITABLE)
    if out.suffix.lower() != ".gif" or (out.exists() and not out.is_file()):
        raise Problem("error.clip.out", path=out)


def _make(words: Words, checked: Checked, times: list[int]) -> bytes:
    progress = _Progress(words, steps=2 * len(times) - 1)
    frames = []
    for surface in film.frames(checked, times, words):
        frames.append(stills.as_image(surface))
        progress.step()
    clip = gif.Gif(frames, clips.FRAME_MS)
    for _ in clip.encode():
        progress.step()
    return clip.content()


class _Progress:
    """Counts up on one line of a terminal. Anything else gets a line for each quarter."""

    def __init__(self, words: Words, steps: int) -> None:
        self._words, self._steps = words, steps
        self._live = sys.stdout.isatty()
        self._done, self._shown = 0, -1

    def step(self) -> None:
        self._done += 1
        percent = 100 * self._done // self._steps
        percent -= 0 if self._live else percent % 25
        if percent != self._shown:
            self._shown = percent
            end = "\r" if self._live and percent < 100 else "\n"
            with suppress(OSError):  # The clip matters more than its progress.
                print(self._words("clip.progress", percent=percent), end=end, flush=True)
