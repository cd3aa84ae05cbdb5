"""A full disk, or many later matches, never takes back what was played."""

import errno
import os
from contextlib import contextmanager
from dataclasses import replace

import pytest

from spoons_desktop.play.players import Player
from spoons_desktop.rules import events as ev
from spoons_desktop.storage import files, records
from spoons_desktop.storage.records import Records
from tests.storage.released import RELEASED_FOLDER, copy_of_release
from tests.storage.test_records import begin
from tools.harness.every_record import every_entry

MATCH = records.load(RELEASED_FOLDER.parent / "classic-sneak.jsonl")
LETTERS = [index + 1 for index, event in enumerate(MATCH.events) if isinstance(event, ev.Letter)]


@contextmanager
def room_for(size):
    """No file can be replaced, and only so many bytes can be appended."""
    left, write = [size], os.write

    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def write_some(file, data):
        taken = write(file, data[: left[0]]) if left[0] else refuse()
        left[0] -= taken
        return taken

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "write", write_some)
        patch.setattr(files, "write_atomically", refuse)
        yield


def letters_in(checked):
    return sum(isinstance(event, ev.Letter) for event in checked.events)


def played_to(library, letters):
    recorder = library.begin(
        replace(MATCH.setup, players=(Player("Ada", 0, "keys1"), *MATCH.setup.players[1:]))
    )
    recorder.write(MATCH.events[: LETTERS[letters - 1]])
    library.close(recorder)
    return recorder.path


@pytest.mark.parametrize("room", [0, 3000])
@pytest.mark.parametrize("end", [b"", b'{"t": 9', bytes(40)], ids=["whole", "torn", "zeros"])
def test_continue_on_a_nearly_full_disk_leaves_the_record_as_good_as_it_was(home, told, room, end):
    path = played_to(Records(home, told.append), 3)
    path.write_bytes(path.read_bytes() + end)
    with room_for(room):
        library = Records(home, told.append)
        library.close(library.take_up(path)[1])
    relaunched = Records(home, told.append)
    assert [entry.path for entry in every_entry(relaunched)] == [path]
    assert letters_in(relaunched.take_up(relaunched.unfinished()[0].path)[0]) == 3


@pytest.mark.parametrize("room", [0, 3000])
def test_what_the_disk_refused_can_be_watched_and_continued_and_is_saved_later(home, told, room):
    library = Records(home, told.append)
    with room_for(room):
        path = played_to(library, 2)
        assert (library.saved, letters_in(library.load(path))) == (False, 2)
        checked, recorder = library.take_up(library.unfinished()[0].path)
        recorder.write(MATCH.events[len(checked.events) : LETTERS[2]])
        library.close(recorder)
        library.pin(every_entry(library)[0], True)
    library.catch_up()
    (entry,) = every_entry(Records(home, told.append))
    assert (library.saved, entry.pinned, letters_in(records.load(entry.path))) == (True, True, 3)


def test_later_matches_push_out_nothing_that_can_be_continued(home, told, monkeypatch):
    monkeypatch.setattr(records, "KEPT", 2)
    library = Records(copy_of_release(home), told.append)
    played_to(library, 1)
    before = [entry.path for entry in every_entry(library) if entry.can_go_on]
    for seed in range(4):
        begin(library, seed)
    entries = every_entry(library)[2:]
    assert [entry.path for entry in entries if entry.can_go_on] == before
    cups = [entry.setup.terms.cup for entry in entries]
    assert [cup.course for cup in cups if cup] == [2, 1, 1]  # those of the cup that was won have gone
