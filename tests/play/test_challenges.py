"""The tour's files, its records, and the stars that follow from them."""

import json
import shutil
from collections import Counter

import pytest

from spoons_desktop.app.cli import main
from spoons_desktop.base.problem import Problem
from spoons_desktop.content import challenges, rooms
from spoons_desktop.i18n.words import Words, languages
from spoons_desktop.play.record.check import check
from spoons_desktop.play.record.record_format import event_lines, header_line
from spoons_desktop.play.results import feats
from spoons_desktop.play.results.story import Story
from spoons_desktop.play.simulate import play_out
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.tricks.events import Trick
from tests.play.touring import game_of, played

NAMES = challenges.names()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the tour, to be edited."""
    copy = shutil.copytree(challenges.FOLDER, tmp_path / "assets" / "tour")
    monkeypatch.setattr(challenges, "FOLDER", copy)
    challenges.card.cache_clear()
    yield copy
    challenges.card.cache_clear()


def test_there_are_three_or_four_in_each_room_and_each_has_its_own_idea_in_every_language():
    cards = [challenges.card(name) for name in NAMES]
    sizes = dict.fromkeys(rooms.names(), 4) | {"dining": 3, "space": 3}
    assert Counter(card.room for card in cards) == sizes
    assert len({(card.mode, card.rules, card.twists, card.habit) for card in cards}) == 22
    assert all(set(card.title) == set(card.rule) == set(languages()) for card in cards)


@pytest.mark.long_unless(controls=[["bot"]])
@pytest.mark.parametrize("controls", [["bot"], ["bot:sharp", "bot:easy"]], ids=len)
@pytest.mark.parametrize("name", NAMES)
def test_a_challenge_is_played_as_written_and_its_record_earns_the_same(name, controls):
    setup, events, story = played(name, 3, controls)
    card, text = challenges.card(name), header_line(setup, "", "") + event_lines(events)
    checked = check(text.encode())
    assert (checked.setup, json.loads(text.partition("\n")[0])["challenge"]) == (setup, name)
    assert feats.stars(Story(checked.setup, checked.events)) == feats.stars(story)
    assert (feats.WIN in feats.stars(story)) == (story.win.seat < len(controls))
    assert [finish.twist or "plain" for finish in story.finishes][: len(card.twists)] == list(card.twists)
    assert [figures.points[-1] for figures in story.figures] == checked.match.points
    assert [figures.points[0] for figures in story.figures[len(controls) :]] == [card.head_start] * len(
        card.rivals
    )
    assert len({player.colour for player in setup.players}) == setup.terms.seats


@pytest.mark.long
def test_a_playoff_decides_the_first_star_and_adds_nothing_to_the_feat():
    stories = (played("04-gatecrashers", seed, ["bot:easy"])[2] for seed in range(200))
    tied = (story for story in stories if 0 in story.finishes[-1].playoff)
    story = next(story for story in tied if story.win.seat == 0 and feats.progress(story) < 5)
    assert feats.WIN in feats.stars(story)
    assert feats.progress(story) == sum(0 not in each.losers for each in story.finishes if not each.playoff)
    assert feats.FEAT not in feats.stars(story)


def rounds_of(events):
    rounds = []
    for event in events:
        rounds += [[]] * isinstance(event, ev.Deal)
        rounds[-1].append(event)
    return [
        each for each in rounds if any(isinstance(e, ev.Verdict) for e in each) and not of(each, ev.Playoff)
    ]


def of(round_, kind):
    return [event for event in round_ if isinstance(event, kind)]


def first(round_):
    return of(round_, ev.Spoon)[0]


def second(round_):
    return of(round_, ev.Spoon)[1]


# What one round adds, read straight from its events.
BY_HAND = {
    "01-first-four": lambda r, _: first(r).seat == 0,
    "03-on-the-sly": lambda r, _: any(e.seat == 0 and e.got_away for e in of(r, ev.Sneak)),
    "04-gatecrashers": lambda r, _: of(r, ev.Verdict)[0].seat != 0,
    "05-cat-burglar": lambda r, rival: (
        any(e.seat == rival for e in of(r, ev.Sneak))
        and second(r).seat == 0
        and second(r).t - first(r).t < 1200
    ),
    "06b-food-fight": lambda r, _: sum((e.seat, e.name) == (0, "pie") for e in of(r, Trick)),
    "09b-tug-of-war": lambda r, _: any(e.seat == 0 for e in of(r, ev.Tug)),
    "12b-extra-hot": lambda r, _: sum((e.seat, e.name) == (0, "chilli") for e in of(r, Trick)),
    "15b-light-fingers": lambda r, _: sum((e.seat, e.name) == (0, "pinch") for e in of(r, Trick)),
    "07-rough-seas": lambda r, rival: of(r, ev.Verdict)[0].seat == rival,
    "08-forked": lambda r, rival: sum(e.seat == rival and not e.again for e in of(r, ev.Fumble)),
    "12-last-roll": lambda r, _: first(r).seat == 0 and first(r).t - of(r, ev.Go)[0].t <= 6000,
    "13-lights-out": lambda r, _: second(r).seat == 0,
    "16-double-stars": lambda r, _: any(e.seat == 0 and e.t - first(r).t <= 550 for e in of(r, ev.Spoon)[1:]),
}


@pytest.mark.long_unless(name=list(BY_HAND)[:2])
@pytest.mark.parametrize("name", BY_HAND)
def test_a_feat_counts_what_happened(name):
    found, count = set(), challenges.card(name).feat.count
    for seed in range(8):
        setup, events, story = played(name, seed, ["bot:sharp"])
        done = min(count, sum(BY_HAND[name](each, setup.terms.seats - 1) for each in rounds_of(events)))
        assert feats.progress(story) == done
        assert (feats.FEAT in feats.stars(story)) == (done == count)
        found.add(done)
    assert max(found) > 0


@pytest.mark.parametrize("name", [n for n in challenges.names() if challenges.card(n).mode == "classic"])
def test_no_feat_comes_free_with_outlasting_the_rivals(name):
    earned = (feats.stars(played(name, seed, ["bot:sharp"])[2]) for seed in range(60))
    assert any(feats.WIN in stars and feats.FEAT not in stars for stars in earned)


def test_points_count_towards_a_feat_of_points():
    for seed in range(4):
        *_, story = played("09-mutiny", seed)
        assert feats.progress(story) == min(10, story.score(0))


@pytest.mark.long
def test_the_second_star_takes_a_win_and_no_fumble():
    found = set()
    for seed in range(20):
        _, events, story = played("08-forked", seed, ["bot:sharp"])
        won, clean = story.win.seat == 0, not any(e.seat == 0 for e in of(events, ev.Fumble))
        assert (feats.CLEAN in feats.stars(story)) == (won and clean)
        found.add((won, clean))
    assert {(True, True), (True, False), (False, False)} <= found


def test_a_bot_that_minds_the_seat_earns_its_player_nothing():
    games = [game_of("01-first-four", seed, ["keys1"]) for seed in range(3)]
    stories = [Story(game.setup, [*game.hand_over(0, "bot:sharp"), *play_out(game)]) for game in games]
    assert any(story.winners == (0,) for story in stories)
    assert {(feats.stars(story), feats.progress(story)) for story in stories} == {((), 0)}


@pytest.mark.parametrize(
    "change",
    [
        {"players": 2},
        {"feat": {"kind": "dance", "count": 1}},
        {"twists": ["nope"]},
        {"head_start": -1},
        {"rivals": []},
    ],
    ids=str,
)
def test_a_record_with_impossible_terms_is_refused(change):
    line = json.loads(header_line(game_of(NAMES[0]).setup, "", ""))
    line["challenge_terms"] |= change
    with pytest.raises(Problem) as refusal:
        check(json.dumps(line).encode())
    assert "challenge" in Words().explain(refusal.value)


def test_a_record_checks_whatever_has_become_of_its_file(folder, tmp_path, capsys):
    assert (
        main(["simulate", "--challenge", "17-light-years", "--seed", "1", "--record", str(tmp_path / "r")])
        == 0
    )
    (folder / "17-light-years.toml").unlink()
    challenges.card.cache_clear()
    assert main(["replay", "--check", str(tmp_path / "r")]) == 0
    assert "Stars in 17-light-years: " in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_adding_one_needs_only_its_file(folder, encoding, capsys):
    text = 'title.en = "Café"\r\nrule.en = "Win."\r\nroom = "sushi"\r\nrivals = [{ habit = "jumpy" }]\r\n'
    (folder / "19-more.toml").write_bytes((text + 'feat = { kind = "fours", count = 1 }').encode(encoding))
    assert main(["simulate", "--challenge", "19-more", "--seats", "bot:sharp"]) == 0
    assert "jumpy" in capsys.readouterr().out
    assert challenges.title_of("19-more", Words("fr")) == "Café"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('room = "picnic"', 'room = "attic"', "`room` cannot be 'attic'; choose from dining"),
        ('room = "picnic"', "", "missing required field `room`"),
        ('room = "picnic"', "room = picnic", "line 22"),
        ("hat =", "cap =", "unknown field `cap`"),
        ('"straw"', '"bowler"', "`hat` cannot be 'bowler'"),
        ('"sneaker"', '"snorer"', "habit 'snorer' - at `$.rivals[0]`"),
        ('habit = "sneaker", ', "", "needs a `habit`"),
        ("speed = 100", 'speed = "fast"', "`$.rivals[0].speed`"),
        ("count = 1", "count = 6", "more than the number of rounds"),
        ("count = 1", "count = 1, within = 5", "need `within`"),
        ('["sneak"]', "[]", "needs sneak in `rules`"),
        ("hat =", 'twists = ["short"]\nhat =', "does not suit this table"),
        ("hat =", 'twists = ["gale"]\nhat =', "`twists` cannot be 'gale'"),
        ("hat =", 'mode = "classic"\nhead_start = 2\nhat =', "need a mode with points"),
        ("hat =", 'word = "4"\nhat =', "1 to 8 letters"),
        ("title.en", "title.fi", "no `title.en`"),
    ],
)
def test_a_faulty_file_is_named_with_its_cause_and_passed_over(folder, old, new, cause, capsys, told):
    path = folder / "05-cat-burglar.toml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert main(["simulate", "--challenge", "05-cat-burglar"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "assets/tour/05-cat-burglar.toml is faulty" in line
    assert cause in line
    assert (len(challenges.usable(told.append)), len(told)) == (21, 1)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--challenge nope", ", ".join(NAMES)),
        ("--challenge ../rooms/dining/room", "there is no challenge"),
        ("--challenge 01-first-four --seats keys1,keys2,keys3", "1 or 2, not 3"),
        ("--challenge 01-first-four --cup", "cannot go with --cup"),
        ("--challenge 01-first-four --mode party --room space", "cannot go with --mode, --room"),
        ("simulate --challenge 01-first-four --seats keys1", "bots alone"),
    ],
)
def test_a_wrong_command_gets_one_line_and_status_2(flags, cause, capsys):
    assert main(flags.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
