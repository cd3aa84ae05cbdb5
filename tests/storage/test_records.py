from spoons_desktop.play.game import Game
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.rules.options import Terms
from spoons_desktop.storage.records import Records


def begin(library, seed):
    setup = Setup(Terms(2, seed), (Player("Ada", 0, "keys1"), Player("Wok", 1, "bot")))
    recorder = library.begin(setup)
    recorder.write(Game(setup).poll(0))
    recorder.close()
    return recorder.path


def test_the_latest_fifty_are_kept_and_any_that_are_pinned(home, told):
    library = Records(home, told.append)
    begin(library, 0)
    library.pin(library.entries()[0], True)
    for seed in range(1, 56):
        begin(library, seed)
    assert [entry.setup.terms.seed for entry in library.entries()] == [*range(55, 5, -1), 0]
    assert told == []


def test_a_match_that_another_copy_is_playing_is_not_offered(home, told):
    ours, theirs = Records(home, told.append), Records(home, told.append)
    path = begin(theirs, 1)
    assert ours.unfinished() is None
    theirs.release()
    assert ours.unfinished().path == path


def test_damaged_and_newer_records_are_set_aside_unchanged(home, told):
    library = Records(home, told.append)
    paths = [begin(library, seed) for seed in range(3)]
    library.release()
    contents = {
        paths[1].name: b"\x89PNG",
        paths[2].name: paths[2].read_bytes().replace(b'"version": 2', b'"version": 3'),
    }
    for name, content in contents.items():
        (home / "records" / name).write_bytes(content)
    assert [entry.path for entry in library.entries()] == paths[:1]
    assert [notice.key for notice in told] == ["notice.newer", "notice.damaged"]
    assert {path.name: path.read_bytes() for path in (home / "records" / "set-aside").iterdir()} == contents
