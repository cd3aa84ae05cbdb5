"""A cup, from the lobby to its trophy, and across everything that can happen on the way."""

import json

import pytest

from spoons_desktop.app import cli
from spoons_desktop.controls.inputs import Device
from spoons_desktop.controls.switchboard import Stand, Wear
from spoons_desktop.play.hats import CROWN, HATS
from spoons_desktop.play.picking import OPEN_AFTER
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.session.scorekeeper import Scorekeeper
from spoons_desktop.storage import records
from tests.scenes.full_disk import Disk
from tests.scenes.helpers import choose, feed
from tests.scenes.phone_room import PhoneRoom
from tools.harness.hands import best_press
from tools.harness.rig import rigged
from tools.harness.transcript import transcribe
from tools.harness.virtual_pad import EAST, SOUTH, WEST
from tools.harness.x11 import lines_in

SHOW = 7600


def begin(rig, *keys, twists=()):
    rig.shell.evening.rules.choose("cup")
    rig.shell.evening.rules.change(twists=twists)
    rig.go(Page.LOBBY)
    rig.tap(*keys, "return")
    rig.wait()


def play(rig, first=0, last=None):
    """A course in which the guest at `first` makes every four, and the one at `last` never has a spoon."""
    session = rig.session
    match, last = session.game.match, len(session.by_seat) - 1 if last is None else last
    while not match.over:
        if match.round.scramble.begun:
            presses = [best_press(match, seat) for seat in session.seating if seat != last]
        else:
            presses = [feed(match, seat, first) for seat in session.seating if seat != first]
            presses.append(best_press(match, first))
        session.advance(300, [press for press in presses if press])
    rig.until(lambda: rig.showing == "Standings")
    return session


def pick_a_room(rig):
    rig.click_on(rig.series.rooms_on_offer()[0])


def on_to_the_next(rig, press=None):
    rig.wait(SHOW)
    press() if press else pick_a_room(rig)
    rig.until(lambda: rig.showing != "Standings", most=4000)
    rig.wait()
    return rig.session.game.match.terms


def whole_cup(rig, **how):
    for _ in range(2):
        play(rig, **how)
        on_to_the_next(rig)
    play(rig, **how)
    rig.until(lambda: rig.showing == "Results", most=6000)


def scores(rig):
    terms, guests = rig.session.game.match.terms, rig.session.by_seat
    return {guest.device.control: score for guest, score in zip(guests, terms.cup.scores, strict=True)}


def test_the_cup_stands_beside_the_modes_and_is_remembered(home):
    with rigged(home, (640, 360)) as rig:
        rig.select("play")
        rig.steer_to("cup")
        rig.tap("d", "n", "p")
        assert "Three courses" in rig.text()
        rig.tap("d", "n", "p")
        rig.until(lambda: rig.showing == "Table")
        terms = rig.scene.match.terms
        assert (terms.cup.course, terms.options.mode, terms.options.rounds, terms.sneaks) == (
            1,
            "party",
            6,
            True,
        )
    with rigged(home, (640, 360)) as rig:
        assert rig.shell.evening.rules.choice == "cup"
        rig.shell.evening.rules.choose("party")
        assert rig.shell.evening.rules.current.rounds == 10


def test_three_rooms_a_change_of_leader_a_crown_and_a_hat(rig):
    begin(rig, "d", "n", "p")
    mango, berry, _ = rig.shell.guests.seated
    play(rig, first=0, last=2)
    rig.wait(4500)
    assert "Mango leads the cup!" in rig.text()
    on_to_the_next(rig, lambda: rig.tap("i"))
    play(rig, first=1, last=0)
    rig.wait(4500)
    assert "Berry takes the lead!" in rig.text()
    terms = on_to_the_next(rig)
    assert (terms.cup.scores, len({*terms.cup.rooms, terms.options.room})) == ((4, 5, 3), 3)
    play(rig, first=1, last=2)
    rig.until(lambda: rig.showing == "Results")
    rig.wait(3000)
    assert "Berry wins the cup!" in rig.text() and "A new hat" in rig.text()
    assert (berry.cups, berry.headwear, berry.hat, mango.headwear) == (1, CROWN, HATS[0], "")
    rig.tap("d", "n", "p")
    rig.until(lambda: rig.showing == "Table")
    rig.wait()
    again = rig.scene.match.terms.cup
    assert (again.course, again.scores, again.id != terms.cup.id) == (1, (0, 0, 0), True)
    assert [seat.get("hat") for seat in lines_in(rig.session.scorekeeper.recorders[0].path)[0]["seats"]] == [
        None,
        CROWN,
        None,
    ]
    whole_cup(rig, first=2, last=1)
    assert [guest.crowned for guest in rig.shell.guests.seated] == [False, False, True]
    assert [guest.cups for guest in rig.shell.guests.seated] == [0, 1, 1]


@pytest.mark.long_unless(room=[1])
@pytest.mark.parametrize("room", [0, 1])
@pytest.mark.parametrize("device", ["keys", "arrows", "pad", "mouse", "one button"])
def test_last_place_picks_on_whatever_they_hold_and_nobody_else_does(rig, device, room):
    pad = rig.plug()
    rig.tap("d", "n")
    control = {"arrows": "keys4", "pad": "pad", "mouse": "mouse"}.get(device, "keys3")
    guest = rig.shell.guests.join(Device(control, pad.id if device == "pad" else None))
    guest.help = Help.ONE_BUTTON if device == "one button" else Help.NONE
    begin(rig)
    play(rig)
    rig.wait(SHOW)
    offered = rig.scene.picking.rooms
    rig.tap("a", "s", "v", "b", "return")
    assert rig.scene.picking.picked is None and "picks the next room" in rig.text()
    if device == "pad":
        rig.press(pad, (WEST, SOUTH)[room])
    elif device == "mouse":
        choose(rig, offered[room])
    elif device == "one button":
        rig.wait(1600 * room)
        rig.tap("p")
    else:
        rig.tap({"keys": "io", "arrows": ("left", "down")}[device][room])
    rig.until(lambda: rig.showing == "Table", most=4000)
    assert rig.scene.match.terms.options.room == offered[room]


def test_a_picker_who_has_gone_holds_nobody_up_for_long_and_an_empty_room_is_waited_for(rig):
    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(200_000, 250)
    assert rig.showing == "Standings" and "Anybody may pick" in rig.text()
    assert on_to_the_next(rig, lambda: rig.tap("a")).cup.course == 2


def test_once_anybody_may_pick_everybodys_keys_are_shown(rig):
    def keys():
        return {line.text for line in rig.written() if len(line.text) == 1 and line.text.isalpha()}

    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(SHOW, 250)
    assert keys() == set("IO")
    rig.wait(OPEN_AFTER, 250)
    assert keys() == set("ASVBIO")


def test_a_room_on_offer_promises_its_twist_only_to_a_table_that_will_get_it(rig, monkeypatch):
    monkeypatch.setattr("spoons_desktop.play.cup.rooms_on_offer", lambda *_: ["haunted", "sushi"])
    rig.shell.evening.rules.change(duel=False)
    begin(rig, "d", "n", twists=("jokers",))
    play(rig)
    rig.wait(SHOW, 250)
    assert "Cards pass themselves" in rig.text() and "When the lights come back" not in rig.text()
    assert rig.text().count("Every other round") == 1
    rig.tap("p")  # With a third player, the lights do go out.
    assert "When the lights come back" in rig.text() and rig.text().count("Every other round") == 2


@pytest.mark.parametrize(("keys", "promised"), [("d", True), ("dn", False), ("dnp", True)])
def test_options_promises_a_room_s_twist_only_to_a_table_that_will_get_it(rig, keys, promised):
    rig.shell.evening.rules.choose("party")
    rig.shell.evening.rules.change(room="haunted")
    rig.go(Page.LOBBY)
    rig.tap(*keys)
    choose(rig, "table")
    rig.scene.menu.focus = "room"
    assert ("When the lights come back" in rig.text()) == promised


def test_the_voice_says_who_leads_once_the_towers_show_it(rig):
    spoken = transcribe(rig)
    begin(rig, "d", "n", "p")
    play(rig)
    assert spoken.now() == "Mango wins!"
    rig.wait(5000)
    assert spoken.now() == rig.shell.words("cup.leads", name="Mango")


def test_the_voice_reads_both_rooms_on_offer_and_then_the_one_that_is_picked(rig):
    spoken = transcribe(rig)
    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(SHOW, 250)
    first, second = (rig.shell.words(f"room.{room}") for room in rig.scene.picking.rooms)
    assert spoken.now().endswith(f"picks the next room. {first}, {second}.")
    rig.tap("o")
    assert spoken.now() == f"Dinner is served! {second}."


def test_esc_holds_the_interval(rig):
    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(SHOW)
    rig.tap("i", "escape")
    rig.wait(10_000)
    assert rig.showing == "Standings"
    choose(rig, "title")
    assert "Continue the cup" in rig.text()


def test_a_phone_joins_a_held_interval_by_its_code(rig):
    room = PhoneRoom(rig, opened=False)
    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(SHOW)
    rig.tap("escape")
    choose(rig, "phones")
    assert rig.shell.settings.phones.secret in rig.text()
    room.join("Ada")
    choose(rig, "phones")
    assert rig.showing == "Phones"
    rig.tap("escape", "escape")
    on_to_the_next(rig)
    assert scores(rig) == {"keys1": 3, "keys2": 2, "keys3": 1, "phone": 1}


def test_guests_who_come_between_courses_are_told_the_teams_that_they_then_play_in(rig):
    rig.shell.settings.teams = rig.shell.evening.guests.teams = 2
    pad = rig.plug()
    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(SHOW, 250)
    rig.tap("right")
    assert "of the Moons, is in from the next course" in rig.text()
    rig.press(pad, EAST)
    assert "of the Suns, is in from the next course" in rig.text()
    assert on_to_the_next(rig).teams[3:] == (1, 0)


def test_somebody_who_comes_between_courses_is_level_with_last_place(rig):
    begin(rig, "d", "n", "p")
    play(rig)
    rig.wait(1000)
    rig.press(rig.plug(), EAST)
    assert "in from the next course" in rig.text()
    rig.wait(SHOW)
    assert [word for word in rig.text().split() if word.isdigit()] == ["3", "2", "1", "1"]
    on_to_the_next(rig)
    assert scores(rig) == {"keys1": 3, "keys2": 2, "keys3": 1, "pad": 1}


@pytest.mark.parametrize("relaunch", [False, True])
def test_somebody_who_came_between_courses_is_still_there_after_continue(home, relaunch):
    def carry_on(rig):
        choose(rig, "resume")
        rig.until(lambda: rig.showing == "Standings")
        assert "keys4" in [guest.device.control for guest in rig.shell.guests.people()]

    with rigged(home) as rig:
        begin(rig, "d", "n", "p")
        play(rig)
        rig.wait(1000)
        rig.tap("right")
        rig.go(Page.TITLE)
        if not relaunch:
            carry_on(rig)
    with rigged(home) as rig:
        carry_on(rig)


def test_phones_alone_play_from_ready_to_the_trophy_and_change_hats(rig):
    room = PhoneRoom(rig)
    rig.shell.evening.rules.choose("cup")
    rig.shell.evening.rules.change(twists=())
    rig.go(Page.LOBBY)
    phones = [room.join(name) for name in ("Ada", "Bo", "Cy")]
    assert "hats" not in room.view(phones[0])
    for phone in phones:
        room.press(phone, Button.GRAB)
    for course in (1, 2, 3):
        rig.until(lambda: rig.showing == "Table")
        rig.wait()
        play(rig)
        rig.wait(SHOW)
        if course < 3:
            views = [room.view(phone) for phone in phones]
            assert [(view["place"], len(view["rooms"]), view["picker"]) for view in views] == [
                (1, 0, "Cy"),
                (2, 0, "Cy"),
                (3, 2, "Cy"),
            ]
            room.press(phones[2], Button.PASS)
            assert rig.scene.picking.picked == views[2]["rooms"][1]
    assert [(room.view(phone)["won"], room.view(phone).get("hat")) for phone in phones] == [
        (True, CROWN),
        (False, None),
        (False, None),
    ]
    for hat, worn in ((HATS[0], HATS[0]), (HATS[1], HATS[0]), (CROWN, HATS[0]), ("", "")):
        room.ask(Wear(phones[2], hat))
        assert room.guest(phones[2]).headwear == worn


def test_a_phone_that_sleeps_through_a_long_interval_keeps_its_points_and_a_leaver_has_none(rig):
    room = PhoneRoom(rig)
    sleeper, leaver = room.join("Ada"), room.join("Bo")
    begin(rig, "d", "n")
    play(rig)
    room.awake.remove(sleeper)
    room.ask(Stand(leaver))
    rig.wait(200_000, 250)
    on_to_the_next(rig)
    assert (scores(rig), rig.session.seating.minded()) == (
        {"phone": 4, "keys1": 3, "keys2": 1},
        rig.session.by_seat[:1],
    )


@pytest.mark.long_unless(when=["in a course", "at the win"])
@pytest.mark.parametrize(
    "when", ["in a course", "in the show", "after the pick", "at the win", "at the trophy"]
)
def test_continue_finds_the_same_cup_and_it_counts_once(home, monkeypatch, when):
    with rigged(home, (640, 360)) as rig, monkeypatch.context() as patch:
        begin(rig, "d", "n", "p")
        cup = rig.scene.match.terms.cup
        play(rig)
        on_to_the_next(rig)
        if when == "at the trophy":
            play(rig)
            on_to_the_next(rig)
        if when.startswith("at the"):
            patch.setattr(Scorekeeper, "count", lambda _: None)
        if when != "in a course":
            play(rig)
            offered = rig.scene.picking.rooms
        if when == "after the pick":
            rig.wait(SHOW)
            rig.tap("i")
    with rigged(home, (640, 360)) as rig:
        if when != "at the trophy":
            assert [entry.can_go_on for entry in rig.shell.library.entries()] == [True]
            rig.tap("return")
            rig.wait(1000)
            if when == "in a course":
                rig.tap("d", "n", "p")
                rig.until(lambda: not rig.session.paused)
                play(rig)
            else:
                assert rig.scene.picking.rooms == offered
            terms = on_to_the_next(rig, lambda: rig.tap("i"))
            assert (terms.cup.id, terms.cup.scores) == (cup.id, (6, 4, 2))
            play(rig)
    with rigged(home, (640, 360)) as rig:
        library = rig.shell.library
        assert (
            [trophy.id for trophy in library.trophies.cups()] == rig.shell.settings.evening.cups == [cup.id]
        )
        assert [(guest.cups, guest.wins) for guest in rig.shell.guests.everyone() if guest.crowned] == [
            (1, 3)
        ]
        assert library.unfinished() == [] and not any(entry.can_go_on for entry in library.entries())


def test_a_hat_is_chosen_in_the_lobby_kept_and_worn_in_replays(home):
    with rigged(home, (640, 360)) as rig:
        begin(rig, "d", "n", "p")
        whole_cup(rig)
        rig.go(Page.LOBBY)
        rig.tap("9")
        choose(rig, "hat", rig.scene.editors[0].menu)
        rig.tap("escape", "return")
        rig.wait()
        path = rig.session.scorekeeper.recorders[0].path
    with rigged(home, (640, 360)) as rig:
        assert [guest.headwear for guest in rig.shell.guests.everyone()] == [CROWN, "", HATS[0]]
        rig.shell.guests.away.clear()
        rig.go(routes.Replay([records.load(path)]))
        rig.picture()
        assert list(rig.shell.canvas.hats.values()) == [CROWN, "", HATS[0]]


def test_simulate_counts_cups_and_writes_a_record_for_each_course(tmp_path, capsys):
    flags = ["--cup", "--room", "space", "--seats", "bot,bot,bot,bot", "--matches", "2", "--seed", "5"]
    assert cli.main(["simulate", *flags, "--record-dir", str(tmp_path / "out")]) == 0
    paths = sorted((tmp_path / "out").iterdir())
    heads = [json.loads(path.read_text().partition("\n")[0]) for path in paths]
    assert [head["cup"]["course"] for head in heads] == [1, 2, 3, 1, 2, 3]
    assert len({head["cup"]["id"] for head in heads}) == 2 and heads[0]["room"] == heads[3]["room"] == "space"
    stories = [Story(each.setup, each.events) for each in map(records.load, paths)]
    assert [list(story.cup_scores) for story in stories[:2]] == [head["cup"]["scores"] for head in heads[1:3]]
    out = capsys.readouterr().out.splitlines()
    cups = [sum(seat in story.champions for story in stories) for seat in range(4)]
    assert out[0].startswith("2 cups") and [int(row.split()[4]) for row in out[2:6]] == cups


@pytest.mark.parametrize("verb", [[], ["simulate"]])
@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--room attic", "no room 'attic'; choose from dining, galley, haunted, picnic, space, sushi"),
        ("--room ../art", "no room"),
        ("--cup --mode classic", "--cup cannot go with --mode classic"),
        ("--cup --rounds 8", "--cup cannot go with --rounds 8"),
    ],
)
def test_a_wrong_room_or_flags_that_clash_get_one_line(capsys, verb, flags, said):
    assert cli.main([*verb, "--seats", "bot,bot", *flags.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line


def test_a_cup_that_the_disk_refused_is_not_said_to_be_kept_and_goes_on_all_the_same(rig, home, monkeypatch):
    disk = Disk(monkeypatch, home)
    begin(rig, "d", "n", "p")
    disk.full = True
    scored = play(rig).story.cup_scores
    rig.tap("escape")
    assert "would not save" in rig.text() and "The cup is kept" not in rig.text()
    choose(rig, "title")
    choose(rig, "resume")
    rig.tap("escape")
    assert (rig.showing, rig.session.story.cup_scores) == ("Standings", scored)
    disk.full = False
    rig.wait(1000)
    assert "The cup is kept" in rig.text()
    assert records.load(rig.session.scorekeeper.recorders[0].path).match.over
