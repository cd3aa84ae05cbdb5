"""The tour on screen, and where it meets the party, phones, Continue and replays."""

import json
from contextlib import ExitStack
from random import Random

import pytest

from spoons_desktop.content import challenges
from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests import saving
from spoons_desktop.play.hats import HATS
from spoons_desktop.play.results import feats
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import Help
from spoons_desktop.scenes import openers, routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.series.tour import Tour
from spoons_desktop.session.scorekeeper import Scorekeeper
from spoons_desktop.storage import records
from tests.scenes.helpers import choose, finish, focus, play_until
from tools.assets.gallery_tour import play_out, too_late
from tools.harness.hands import best_press
from tools.harness.phone_hands import PhoneHands
from tools.harness.rig import rigged
from tools.harness.virtual_pad import EAST

FIRST, SECOND, *_ = NAMES = challenges.names()


def open_the_tour(rig):
    rig.go(Page.TITLE)
    rig.select("tour")
    assert rig.showing == "Tour"


def play(rig, press=best_press):
    rig.wait(10, 1)
    play_out(rig, press)
    assert rig.showing == "TourResult"
    rig.wait(2500)


def with_stars(rig, names):
    home = rig.shell.library.home
    home.mkdir(exist_ok=True)
    (home / "stars.json").write_text(json.dumps({"challenges": dict.fromkeys(names, feats.STARS)}))
    rig.shell.library.stars.__init__(home, print)  # as at a launch


def test_the_keyboard_alone_wins_the_first_challenge_and_goes_on_to_the_next(rig):
    open_the_tour(rig)
    assert all(
        line in rig.text() for line in ("First four", "Dozy", "Win with no fumble", "3 more for a new hat")
    )
    rig.tap("return")
    play(rig)
    assert all(line in rig.text() for line in ("You win!", "A new hat"))
    assert (rig.shell.library.stars.of(FIRST), rig.shell.guests.people()[0].hat) == (feats.STARS, HATS[-1])
    rig.tap("d")  # With all three stars, their own Grab goes on, and not by way of the map.
    assert (rig.showing, "Last to dive" in rig.text()) == ("Briefing", True)
    rig.until(lambda: rig.showing == "Table", most=7000)
    assert rig.scene.match.terms.challenge.name == SECOND
    play(rig)
    assert "Now open: Picnic" in rig.text()


def test_a_pad_alone_loses_takes_help_and_tries_again_with_one_press(rig):
    pad = rig.plug()
    rig.select("tour", FIRST, by=pad)
    assert rig.session.by_seat[0].device.pad is not None
    play(rig, too_late)
    assert (rig.scene.earned, focus(rig)) == ((), "again")
    rig.select("help0", "help0", by=pad)
    assert "big head start" in rig.text()
    rig.shell.next_seed = lambda: 1  # good play wins most deals, and this is one of them
    rig.press(pad, EAST)
    terms = rig.scene.match.terms
    assert (terms.challenge.name, terms.help_of(0), rig.shell.settings.tour.help) == (
        FIRST,
        Help.LOT,
        Help.LOT,
    )
    play(rig)
    assert feats.WIN in rig.shell.library.stars.of(FIRST)


def test_a_loss_says_which_stars_were_won_before_and_gives_every_score(rig):
    with_stars(rig, [FIRST])
    tour = Tour(rig.shell)
    tour.chosen = FIRST
    rig.go(routes.Tour(tour))
    rig.tap("return")
    play(rig, too_late)
    story, shown = (
        rig.session.story,
        [line.text.removesuffix(" pts").removesuffix(" pt") for line in rig.written()],
    )
    assert (rig.scene.earned, shown.count("Won before")) == ((), len(feats.STARS))
    assert sorted(int(text) for text in shown if text.isdigit()) == sorted(map(story.score, range(4)))


def test_the_players_screen_asks_for_the_first_players_button_and_then_for_a_mates(rig):
    choose(rig, "tour")
    choose(rig, "players")
    name = rig.shell.guests.name_of(rig.shell.guests.people()[0], rig.scene.words)
    assert f"for {name}" in " ".join(rig.text().split())
    rig.tap("n")
    assert (len(rig.shell.guests.people()), "A team-mate?" in rig.text()) == (1, True)
    rig.tap("left", "right")
    assert [guest.help for guest in rig.shell.guests.people()] == [Help.LITTLE]


def test_the_mouse_alone_chooses_by_clicking_and_then_plays(rig):
    choose(rig, "tour")
    choose(rig, SECOND)
    assert "Last to dive" in rig.text()
    choose(rig, "play")
    assert (rig.scene.match.terms.challenge.name, rig.session.by_seat[0].device) == (
        SECOND,
        Device("mouse"),
    )


def test_a_phone_alone_plays_from_the_map_to_the_next_challenge(rig):
    phones = PhoneHands(rig)
    open_the_tour(rig)
    choose(rig, "players")
    choose(rig, "phones")
    phone = phones.join("Lou", 3)
    choose(rig, "back")
    phones.press(phone, Button.GRAB)
    rig.wait(100)
    session = rig.session
    assert [guest.name for guest in session.guests.people()] == ["Lou"]
    assert not rig.stage.sitters(session.game.controls)[0].private
    play(rig)
    for button in (Button.KEEP, Button.GRAB):
        phones.press(phone, button)
        rig.wait(1000)
    assert rig.scene.match.terms.challenge.name == SECOND


def test_a_hat_that_was_won_with_stars_can_be_worn_in_the_lobby(rig):
    assert rig.shell.library.hats == ()
    with_stars(rig, [FIRST])
    rig.go(Page.LOBBY)
    assert rig.shell.library.hats == HATS[-1:]


def test_an_unknown_pad_is_bound_from_the_map_and_then_joins_the_tour(rig):
    pad = rig.plug(mapped=False)
    open_the_tour(rig)
    rig.press(pad, 0)
    assert rig.showing == "NewPad"
    rig.press(pad, 0, 1, 2, 3, 4)
    assert rig.showing == "Tour"
    choose(rig, "players")
    rig.press(pad, 2)
    rig.select("back", FIRST)
    assert pad.id in [guest.device.pad for guest in rig.session.by_seat]
    play(rig)
    assert feats.WIN in rig.shell.library.stars.of(FIRST)


def test_a_locked_room_shows_its_first_card_and_lets_nobody_in(rig):
    open_the_tour(rig)
    rig.select(NAMES[3])
    assert (rig.showing, rig.scene.chosen.room) == ("Tour", "picnic")
    assert "5 more stars" in rig.text()
    with_stars(rig, NAMES[:2])
    open_the_tour(rig)
    assert rig.scene.chosen.name == NAMES[2]
    rig.select(NAMES[3])
    assert rig.scene.match.terms.options.room == "picnic"


def test_two_are_a_team_and_a_third_is_told(rig):
    open_the_tour(rig)
    rig.tap("n", "p", "d")
    assert "for one or two" in rig.text()
    rig.select("back", FIRST)
    session = rig.session
    assert [guest.device.control for guest in session.by_seat[:2]] == ["keys2", "keys3"]
    assert session.game.match.terms.teams == (0, 0, 1, 1, 1)
    play(rig)
    assert feats.WIN in rig.scene.earned


@pytest.mark.parametrize("keys", ["dn", "nd"])
def test_two_from_the_party_keep_their_own_names_help_and_characters(rig, keys):
    ann, bo = (rig.shell.evening.guests.arrive(Device(zone)) for zone in ("keys1", "keys2"))
    ann.name, ann.help, bo.name = "Ann", Help.ONE_BUTTON, "Bo"
    assert ann.colour not in challenges.PLAYERS_COLOURS  # A rival is her animal, and she must not get Bo's.
    open_the_tour(rig)
    rig.select("players")
    rig.tap(*keys)
    first, second = (rig.shell.guests.at(guest.device) for guest in (ann, bo))
    assert (first.name, first.help) == ("Ann", Help.ONE_BUTTON)
    assert (second.name, second.help, second.colour) == ("Bo", Help.NONE, bo.colour)


def test_a_key_that_is_offered_joins_when_it_is_pressed_or_clicked(rig):
    open_the_tour(rig)
    choose(rig, "players")
    rig.tap("right")
    rig.steer_to("help0")
    assert [item.key for item in rig.scene.items() if "join" in item.key] == ["join0", "join1", "join2"]
    choose(rig, "join1")
    assert [guest.device.control for guest in rig.shell.guests.people()] == ["keys4", "keys2"]


def test_a_stray_key_adds_nobody_and_a_rival_cannot_be_sent_away(rig):
    open_the_tour(rig)
    rig.tap("return")
    rig.wait(2000)
    rig.tap("s", "n", "escape")
    rig.wait(900)
    rig.tap("p")
    choose(rig, "seat1")
    assert (rig.showing, len(rig.shell.guests.people()), rig.shell.guests.waiting) == ("Pause", 1, [])
    before = rig.session
    choose(rig, "again")
    assert rig.session is not before
    assert rig.scene.match.terms.seats == before.game.match.terms.seats


@pytest.mark.parametrize("coached", [False, True])
def test_a_friends_grab_does_not_take_the_seat_of_whoever_started_with_their_own(rig, coached):
    rig.shell.settings.coached = coached
    open_the_tour(rig)
    rig.tap("d")
    rig.wait(1000)
    rig.tap("n")
    assert [guest.device for guest in rig.shell.guests.people()] == [Device("keys1")]
    assert ("A second player can join" in rig.text()) == coached


def test_the_first_game_ever_is_coached_and_is_still_the_challenge(rig):
    rig.shell.settings.coached = False
    open_the_tour(rig)
    rig.tap("return")
    assert rig.showing == "CoachedRound"
    rig.wait(4000)
    rig.tap("b", "p", "return")
    session = rig.session
    assert (session.game.match.terms.challenge.name, list(session.seating.values())) == (
        FIRST,
        [Device("keys2")],
    )


def test_the_feat_shows_a_round_only_once_it_is_over(rig):
    open_the_tour(rig)
    rig.tap("return")
    session = rig.session
    rig.wait(10, 1)
    play_until(session, lambda: feats.progress(session.story) == 1)
    assert "0/2" in rig.text()
    play_until(session, lambda: session.story.current.loser is None)
    assert "1/2" in rig.text()


def test_the_party_its_tally_and_its_unfinished_match_are_as_they_were(rig, monkeypatch):
    monkeypatch.setattr(records, "KEPT", 2)
    rig.start(rig.setup(["keys1", "keys2", "bot"], word="S"))
    finish(rig)
    unfinished = rig.start(rig.setup(["keys1", "keys2", "bot"])).scorekeeper.recorders[0].match_id
    rig.go(Page.TITLE)
    shell = rig.shell
    shell.evening.save()

    def evening():
        saved = json.loads((shell.library.home / "settings.json").read_text("utf-8"))
        return (
            saving.dump(shell.evening.guests).table,
            saved["table"],
            saved["absent"],
            saved["evening"]["matches"],
        )

    before = evening()
    open_the_tour(rig)
    rig.tap("return")
    for _ in range(3):
        play(rig)
        choose(rig, "again")
    rig.wait(3000)
    rig.tap("escape")
    choose(rig, "leave")
    rig.tap("escape")
    assert (rig.showing, evening(), shell.library.unfinished()[0].match_id) == ("Title", before, unfinished)


def test_a_challenge_that_was_cut_off_is_continued_to_its_stars(home):
    with rigged(home) as rig:
        open_the_tour(rig)
        rig.tap("return")
        rig.wait(10, 1)
        session = rig.session
        play_until(session, lambda: session.game.match.round_number == 3)
    with rigged(home) as rig:
        choose(rig, "resume")
        rig.tap("d")
        play(rig)
        assert feats.WIN in rig.shell.library.stars.of(FIRST)
        assert (rig.shell.evening.guests.everyone(), rig.shell.library.unfinished()) == ([], [])
        choose(rig, "again")
        assert rig.scene.match.terms.challenge.name == FIRST


def test_a_replay_shows_the_tells_and_ends_on_the_stars(rig):
    open_the_tour(rig)
    rig.tap("return")
    play(rig)
    rig.go(routes.Replay([records.load(rig.shell.library.entries()[0].path)]))
    rig.until(lambda: "Zzz" in rig.text(), 20_000, 100)
    rig.scene.seek(rig.scene.playback.length)
    assert "Win with no fumble" in rig.text()
    rig.go(Page.REPLAYS)
    assert "First four" in rig.text()


class Killed(BaseException):
    pass


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_the_stars_are_those_of_the_records_and_the_party_is_untouched(
    home, seed, monkeypatch
):
    rng, stack, settle_up = Random(seed), ExitStack(), Scorekeeper.count

    def perhaps_die(keeper):
        if rng.random() < 0.4:
            raise Killed
        settle_up(keeper)

    def launch():
        stack.close()
        rig = stack.enter_context(rigged(home, (640, 360)))
        rig.shell.next_seed = lambda: rng.randrange(10**6)
        rig.plug()
        phones = PhoneHands(rig)
        rig.shell.phones.open()
        if entry := next(iter(rig.shell.library.unfinished()), None):
            openers.carry_on(rig.shell, entry.path)
            rig.wait()
        else:
            open_the_tour(rig)
        return rig, phones

    def play_on():
        session = rig.session
        for _ in range(rng.choice((30, 600))) if session.started and not session.paused else ():
            people = (seat for seat in session.seating if seat not in session.game.bots)
            session.advance(
                200, [press for seat in people if (press := best_press(session.game.match, seat))]
            )

    def use_a_phone():
        known = list(phones.source.switchboard.tokens.values())
        if len(known) < 3 and rng.random() < 0.5:
            phones.join()
        elif known:
            phone = rng.choice(known)
            rng.choice((phones.stand, phones.sit, lambda p: phones.awake.symmetric_difference_update({p})))(
                phone
            )

    monkeypatch.setattr(Scorekeeper, "count", perhaps_die)
    with stack:
        rig, phones = launch()
        for _ in range(130):
            roll = rng.random()
            try:
                if roll < 0.03 or rig.showing == "Title":
                    rig, phones = launch()
                elif roll < 0.15:
                    use_a_phone()
                elif roll < 0.3:
                    rig.tap(rng.choice("dnp"))
                elif rig.showing == "Table":
                    play_on()
                elif rig.showing == "Tour":
                    rig.start_challenge(rng.choice(NAMES))
                else:
                    for guest in rig.session.seating.missing() if rig.showing == "Pause" else ():
                        rig.session.changes.lend(guest)
                    rig.tap("escape")
                rig.wait(1100, 100)
            except Killed:
                rig, phones = launch()
            assert len(rig.shell.guests.people()) <= 2
        shell = launch()[0].shell
        stories = [
            Story(each.setup, each.events) for each in (records.load(e.path) for e in shell.library.entries())
        ]
        earned = {
            (story.setup.terms.challenge.name, star) for story in stories for star in feats.stars(story)
        }
        assert {(name, star) for name in NAMES for star in shell.library.stars.of(name)} == earned != set()
        assert (shell.settings.evening.matches, shell.evening.guests.everyone()) == ([], [])


def test_whoever_is_queuing_gets_the_tour_when_its_only_player_leaves(rig):
    rig.go(routes.Tour(Tour(rig.shell)))
    rig.start_challenge("01-first-four")
    guests = rig.shell.guests
    queuing = guests.join_queue(Device("keys3"))
    rig.session.changes.leave(guests.people()[0])
    rig.go(routes.Tour(rig.series))
    assert (rig.showing, guests.people()) == ("Tour", [queuing])
