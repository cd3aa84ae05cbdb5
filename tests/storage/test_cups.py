"""A cup is one thing in the library, the statistics and the awards."""

import shutil
from dataclasses import replace
from functools import cache

import pytest

from spoons_desktop.play import cup
from spoons_desktop.play.game import Game
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.play.results.awards import awards
from spoons_desktop.play.results.moments import best_moments
from spoons_desktop.play.results.story import Story
from spoons_desktop.play.results.whole_cup import whole_cup
from spoons_desktop.play.simulate import play_out
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.options import Help, Options, Terms
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage import records
from spoons_desktop.storage.library import Library
from tests.play.helpers import seated
from tools.harness.every_record import every_entry
from tools.harness.rig import rigged

PEOPLE = tuple(
    Player(name, seat, "pad", guest_id=name.lower()) for seat, name in enumerate(("Ann", "Bo", "Cy", "Di"))
)


@cache
def courses_of(cup_id="a", seed=1, teams=()):
    """Returns each course's set-up and events. Bots play them, in the names of four people."""
    terms = Terms(4, seed, Options(mode="party", twists=()), teams=teams)
    setup, courses = cup.starter(seated(terms), cup_id, terms.options.room), []
    while True:
        events = list(play_out(Game(setup)))
        courses.append((Setup(setup.terms, PEOPLE), events))
        if setup.terms.cup.is_dessert:
            return courses
        setup = cup.same_table_again(Story(setup, events), [terms.options.room])


def stories_of(courses):
    return [Story(*course) for course in courses]


def record(library, *courses):
    for setup, events in courses:
        recorder = library.records.begin(setup)
        recorder.write(events)
        library.records.close(recorder)
    return recorder


def count(library, *courses):
    for course in courses:
        library.ledger.count(record(library, course).match_id, Story(*course))


def single(seed=0):
    setup = seated(Terms(2, seed), ["keys1", "bot"])
    return setup, Game(setup).poll(0)


def with_player(course, seat, **changes):
    setup, events = course
    players = [replace(each, **changes) if at == seat else each for at, each in enumerate(setup.players)]
    return replace(setup, players=tuple(players)), events


@pytest.fixture
def library(home, told):
    return Library(home, told.append)


def test_a_cup_stays_on_offer_until_it_is_won_or_another_is_begun(library):
    def offered():
        return [entry.cup.key if entry.cup else entry.setup.terms.seed for entry in library.unfinished()]

    record(library, *courses_of()[:2], single(7), single(8))
    assert offered() == [8, "a-2"]
    record(library, courses_of("b")[0])
    assert offered() == ["b-1", 8]
    record(library, *courses_of("b")[1:])
    assert offered() == [8]


def test_a_course_that_exists_twice_is_taken_once_and_a_damaged_one_is_left_out(library):
    starter, main, dessert = courses_of()
    first = record(library, starter).path
    record(library, main, dessert, (main[0], main[1][:50]), (dessert[0], dessert[1][:50]))
    shutil.copy(first, first.with_name("copy.jsonl"))
    assert [each.events for each in library.records.courses("a")] == [starter[1], main[1], dessert[1]]
    assert [entry.champions for entry in library.entries()] == [Story(*dessert).champions]
    first.with_name("copy.jsonl").unlink()
    first.write_bytes(first.read_bytes().replace(b'"go"', b'"og"', 1))
    assert [each.setup.terms.cup.course for each in library.records.courses("a")] == [2, 3]


def test_a_cup_is_pinned_and_pruned_as_a_whole(library, monkeypatch):
    def files():
        return [(entry.cup.id, entry.pinned) for entry in every_entry(library.records) if entry.cup]

    monkeypatch.setattr(records, "KEPT", 2)
    count(library, *courses_of()[:2])
    library.records.pin(library.entries()[0], True)
    count(library, courses_of()[2], *courses_of("b"))
    record(library, single())
    assert files() == [("b", False)] * 3 + [("a", True)] * 3
    record(library, single())
    assert files() == [("a", True)] * 3
    library.records.pin(library.entries()[-1], False)
    assert files() == [("a", False)] * 3


@pytest.mark.parametrize("killed", ["never", "before the count", "after the count"])
def test_a_name_typed_in_mid_cup_takes_the_earlier_courses_with_it(library, home, told, killed):
    courses = courses_of()
    count(library, *courses_of("earlier", 2)[:1])
    before = library.statistics.by_character()[0]
    count(library, courses[0])
    main = with_player(courses[1], 0, name="Zoé", named=True)
    if killed == "never":
        count(library, main)
    elif match_id := record(library, main).match_id:
        if killed == "after the count":
            library.statistics.add(Story(*main), match_id)
        library = Library(home, told.append)
        library.ledger.recover(lambda *_: None)
    count(library, with_player(courses[2], 0, name="Zoe", named=True))
    statistics, stories = Library(home, told.append).statistics, stories_of(courses)
    ((name, career),) = statistics.careers().items()
    assert (name, career.matches, career.wins) == ("Zoe", 3, sum(0 in story.winners for story in stories))
    assert sorted(career.reactions.elements()) == sorted(r for s in stories for r in s.figures[0].reactions)
    assert (statistics.by_character()[0], statistics.by_character()[1].matches, told) == (before, 4, [])


def test_an_erased_career_gives_nothing_to_a_name_typed_later(library):
    count(library, courses_of()[0])
    library.statistics.reset(0)
    count(library, courses_of("b", 2)[0], with_player(courses_of()[1], 0, name="Zoé", named=True))
    assert (library.statistics.careers()["Zoé"].matches, library.statistics.by_character()[0].matches) == (
        1,
        1,
    )


def test_a_seat_that_no_person_played_wins_nothing(library):
    setup = seated(Terms(2, 1), ["keys1", "keys2"])
    for seat in (0, 1):
        events = [ev.Poll(0, (Command(1, Button.PASS),)), ev.Win(0, seat, "last")]
        library.statistics.add(Story(setup, events), f"won by {seat}")
    assert {who: career.wins for who, career in library.statistics.by_character().items()} == {0: 0, 1: 1}


@pytest.mark.parametrize(
    ("help_", "before", "button", "after", "played"),
    [
        (Help.NONE, [], Button.PASS, [], True),
        (Help.NONE, [ev.Handover(0, 0, "bot")], Button.GRAB, [ev.Handover(0, 0, "keys1")], False),
        (Help.NONE, [], Button.PASS, [ev.Redeal(0), ev.Handover(0, 0, "bot")], True),
        (Help.NONE, [], Button.PASS, [ev.Join(0, 0, "Bo", 2, "pad"), ev.Sit(0, 0, 0)], False),
        (Help.ONE_BUTTON, [], Button.KEEP, [], False),
        (Help.ONE_BUTTON, [], Button.GRAB, [], True),
    ],
)
def test_who_counts_as_having_played(help_, before, button, after, played):
    setup = seated(Terms(2, 1).with_help([help_, Help.NONE]), ["keys1", "bot"])
    story = Story(setup, [*before, ev.Poll(0, (Command(0, button), Command(1, button))), *after])
    assert (story.person_played(0), story.person_played(1)) == (played, False)


@pytest.mark.parametrize("seed", range(3))
def test_the_awards_count_every_course(seed):
    stories = stories_of(courses_of(seed=seed))
    totals = {"collector": "first_fours", "square": "first_fours", "conveyor": "passes", "magpie": "keeps"}
    totals |= {"silverware": "spoons", "cool": "spoons", "scorer": "scored"}
    counted = [(seat, award) for seat, award in enumerate(awards(stories)) if award.kind in totals]
    assert counted
    for seat, award in counted:
        assert award.value == sum(getattr(story.figures[seat], totals[award.kind]) for story in stories)


@pytest.mark.parametrize(
    ("then", "same"),
    [
        ({"name": "Zoé", "named": True, "colour": 9}, True),
        ({"guest_id": "", "name": "Myrtille"}, True),
        ({"guest_id": "friend"}, False),
        ({"guest_id": "", "control": "bot"}, False),
    ],
)
def test_people_are_followed_from_seat_to_seat(then, same):
    starter, _, (setup, events) = courses_of()
    first = Story(*with_player(starter, 0, **then))
    last = Story(replace(setup, players=PEOPLE[::-1]), events)
    ann, di = whole_cup([first, last]).figures[3], whole_cup([first, last]).figures[0]
    assert di.passes == first.figures[3].passes + last.figures[0].passes
    assert ann.passes == (first.figures[0].passes if same else 0) + last.figures[3].passes
    assert (ann.first_round, ann.points[2:]) == (1 if same else 3, [last.carried[3], last.cup_scores[3]])


def test_the_best_moments_are_the_closest_of_any_course(library):
    record(library, *courses_of())
    stories, moments = stories_of(courses_of()), best_moments(library.records.courses("a"))
    margins = [each.margin for story in stories for each in story.finishes][:-1]
    shown = [stories[moment.match].finishes[moment.number - 1] for moment in moments]
    assert sorted(each.margin for each in shown[:2]) == sorted(m for m in margins if m is not None)[:2]
    assert shown[2] is stories[2].finishes[-1] and moments[0].match < 2


def test_replays_lists_a_cup_once_and_plays_it_through_to_its_champion(home):
    with rigged(home, (640, 360)) as rig:
        library = rig.shell.library
        record(library, *courses_of("b")[:2], *courses_of())
        headline = f"{PEOPLE[Story(*courses_of()[2]).champions[0]].name} wins the cup!"
        rig.go(Page.REPLAYS)
        assert [item.key for item in rig.scene.items()] == [
            "watch0",
            "pin0",
            "watch1",
            "resume1",
            "pin1",
            "back",
            "keepsakes",
        ]
        assert headline in rig.text() and "Unfinished" in rig.text()
        rig.click_on("watch0")
        rig.until(lambda: rig.showing == "Replay")
        for course in (1, 2, 3):
            assert rig.scene.playback.setup.terms.cup.course == course
            rig.scene.seek(rig.scene.playback.length)
            rig.wait(3500, 250)
        assert headline in rig.text()
        rig.go(routes.Charts(library.records.courses("a")))
        assert all(words in rig.text() for words in ("The whole cup", "Starter", "Dessert"))
        rig.tap("right", "right")
        assert "Starter, round 1" in rig.text()


def test_replays_shows_a_shared_win_as_shared(home):
    with rigged(home, (640, 360)) as rig:
        count(rig.shell.library, *courses_of("teams", teams=(0, 1, 0, 1)))
        record(rig.shell.library, (Setup(Terms(4, 1), PEOPLE), [ev.Win(0, 1, "points", (3,))]))
        rig.go(Page.REPLAYS)
        level, teams = rig.scene.list.rows
        team = rig.shell.words(f"team.{teams.table.terms.teams[teams.champions[0]]}")
        assert (level.winners, len(teams.champions)) == ((1, 3), 2)
        assert "A shared win: Bo, Di" in rig.text() and f"The {team} win the cup!" in rig.text()
