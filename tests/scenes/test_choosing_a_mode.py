from itertools import combinations
from types import SimpleNamespace

import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.guests import saving
from spoons_desktop.guests.guest import Guest
from spoons_desktop.guests.guest_list import GuestList
from spoons_desktop.play.results.bests import Bests
from spoons_desktop.rules.cards import CHILLI, TRICKS
from spoons_desktop.rules.options import MAX_SEATS, TWISTS, Help
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.lobby import layout
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage.settings import Chair
from tests.scenes.helpers import choose, finish, play_until
from tools.harness.rig import rigged


def choose_all(rig, *keys):
    for key in keys:
        choose(rig, key)


@pytest.mark.parametrize("count", range(MAX_SEATS + 1))
@pytest.mark.parametrize("with_code", [False, True])
def test_the_chairs_lie_apart_and_clear_of_the_host_s_choices(count, with_code):
    guests = GuestList([Guest(Device("bot"), slot, slot) for slot in range(count)])
    room = layout.arrange(SimpleNamespace(guests=guests, phones=SimpleNamespace(is_open=with_code)))
    chairs = [place.figure.union(place.line(0)) for place in (*room.places.values(), *room.spares)]
    fixed = [layout.BACK, layout.START, layout.ADVICE, layout.ABOUT, *[layout.CODE] * with_code]
    rects = [*fixed, layout.GAME, *chairs]
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert len(room.spares) == (count < MAX_SEATS)


def test_a_table_saved_with_eight_slots_keeps_its_order():
    guest_list = saving.load(saving.SavedGuests([Chair("bot", slot, 7 - slot) for slot in range(8)], [], []))
    assert [guest.colour for guest in guest_list.seated] == [7, 6, 5, 4, 3, 2, 1, 0]


@pytest.mark.parametrize(("game", "at_first"), [("party", True), ("cup", True), ("classic", False)])
@pytest.mark.parametrize("flipped", [False, True])
def test_two_people_get_no_bots_and_can_switch_the_duel(rig, game, at_first, flipped):
    rig.tap("d", "n")
    choose(rig, game)
    if flipped:
        choose(rig, "duel")
    duel = at_first != flipped
    assert rig.shell.words("lobby.advice.duel" if duel else "lobby.advice.no_duel") in rig.text()
    choose(rig, "start")
    terms = rig.scene.match.terms
    assert (terms.seats, terms.options.duel, terms.options.tricks) == (2, duel, at_first)


def test_party_and_classic_keep_their_own_tricks_switch(home):
    with rigged(home) as rig:
        rig.go(Page.LOBBY)
        choose_all(rig, "party", "house", "tricks", "back", "back", "classic", "house", "tricks")
    with rigged(home) as rig:
        rules = rig.shell.evening.rules
        assert [rules.for_choice(game).tricks for game in ("party", "cup", "classic")] == [False, False, True]


def test_only_a_party_s_first_match_introduces_the_tricks(rig):
    rig.tap("d", "n")
    choose_all(rig, "party", "start")
    session = rig.session
    match = session.game.match
    assert not match.round.tricks.kinds
    play_until(session, lambda: match.round.tricks.debut == CHILLI and match.round.phase is Phase.VERDICT)
    rig.wait()
    rig.start_game()
    assert (rig.session.game.match.round.tricks.kinds, rig.session.game.match.round.tricks.debut) == (
        TRICKS,
        None,
    )


def test_party_s_options_teams_and_help_reach_the_match(rig):
    rig.tap("d", "n")
    choose_all(rig, "party", "options", "rounds", "teams", "fork")
    assert all(rig.shell.words(f"twist.{name}.about") in rig.text() for name in TWISTS)
    choose_all(rig, "back", "back", "bot", "bot")
    guest_list = rig.shell.guests
    assert sorted(guest.team for guest in guest_list.seated) == [0, 0, 1, 1]
    rig.tap("w")
    rig.steer_to("helped", by="keys1")
    for strength in list(Help)[1:]:
        rig.tap("d")
        assert rig.shell.words(f"children.{strength}.about", name="Mango") in rig.text()
    rig.tap("s", "s", "d", "escape")
    choose(rig, "start")
    terms = rig.scene.match.terms
    assert (terms.options.rounds, set(TWISTS) - set(terms.options.twists)) == (11, {"fork"})
    assert (terms.help_of(0), terms.teams[0], sum(terms.teams)) == (Help.ONE_BUTTON, 1, 3)


def test_rules_that_do_nothing_are_not_offered(rig):
    rig.tap("d")
    choose_all(rig, "party", "house")
    offered = {"sneak", "tricks", "fast", "strict", "quiet", "hidden", "auto_pass", "back"}
    assert {item.key for item in rig.scene.items()} == offered
    assert "always on" in rig.text()


def test_playing_alone_is_remembered_counted_once_and_leaves_the_party_s_table(home):
    with rigged(home) as rig:
        rig.shell.evening.rules.change(rounds=5, twists=())
        rig.tap("d", "n")
        rig.shell.guests.seated[0].wins = 2
        choose_all(rig, "bot", "back")
        table = saving.dump(rig.shell.guests).table
        choose_all(rig, "solo", "mode", "level", "start")
        assert rig.session.game.controls.count("bot:sharp") == 3
        rig.wait(3000)
    with rigged(home) as rig:
        choose(rig, "resume")
        rig.tap("d")
        session = rig.session
        rig.until(lambda: not session.paused)
        finish(rig)
        story = rig.session.story
        rig.shell.library.ledger.count(session.scorekeeper.recorders[0].match_id, story)
        figures = story.figures[0]
        bests = Bests(1, int(0 in story.winners), figures.points[-1], min(figures.reactions, default=0))
    with rigged(home) as rig:
        assert rig.shell.settings.table == table
        assert rig.shell.library.statistics.bests() == {"party bot:sharp": bests}
        rig.go(Page.SOLO)
        assert f"Matches won: {bests.wins} of 1 Best score: {bests.points}" in rig.text()


def test_the_party_is_still_seated_after_somebody_played_alone(rig):
    rig.tap("d", "n")
    choose(rig, "back")
    guests = list(rig.shell.guests.seated)
    choose_all(rig, "solo", "start")
    rig.go(Page.TITLE)
    assert rig.shell.guests.seated == guests


def test_bests_keep_the_most_points_and_the_quickest_reaction():
    assert Bests(1, 1, 9, 400).joined(Bests(1, 0, 12, 0)).joined(Bests(1, 0, 3, 350)) == Bests(3, 1, 12, 350)


def test_the_side_arrows_choose_a_game_and_seat_nobody(rig):
    rig.tap("d")
    choose(rig, "game")
    rig.tap("right", "right", "left", "return")
    assert (rig.showing, rig.shell.evening.rules.choice, len(rig.shell.guests.seated)) == (
        "Lobby",
        "party",
        1,
    )


def test_a_full_table_invites_nobody(rig):
    rig.tap("d")
    choose_all(rig, *["bot"] * 12)
    assert not any(offer in rig.text() for offer in ("Add a bot", "Press to join"))


@pytest.mark.parametrize(
    ("game", "dials"), [("party", {"rounds", "teams"}), ("cup", {"teams"}), ("banquet", set())]
)
def test_only_the_dials_that_the_game_obeys_are_offered(rig, game, dials):
    rig.shell.evening.rules.choose(game)
    rig.go(Page.PARTY_OPTIONS)
    assert {item.key for item in rig.scene.items()} & {"rounds", "teams"} == dials
    assert ("has no teams" in rig.text()) == (not dials)
