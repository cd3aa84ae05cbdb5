"""A table meets Sneak on a card of its own. Until then, the fourth button is no trap."""

import pytest

from spoons_desktop.content import challenges
from spoons_desktop.play.lessons import sneak_card
from spoons_desktop.play.lessons.tips import TIPS
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.series.tour import Tour
from spoons_desktop.storage import records
from spoons_desktop.view.board import beats
from tests.rules.helpers import only
from tests.scenes.helpers import choose, play_until
from tools.harness.banqueting import hand_round, open_list, play_heat
from tools.harness.phone_hands import PhoneHands

CARD = "Got four? Take"


def newcomers(rig, game="cup"):
    rig.shell.settings.tips[:] = TIPS
    rig.go(Page.LOBBY)
    rig.tap("d", "n", "p")
    rig.shell.evening.rules.choose(game)
    rig.start_game()
    return rig.session, rig.session.game.match


def to_the_deal_of(rig, number):
    match = rig.session.game.match
    play_until(rig.session, lambda: match.round_number == number)
    rig.wait()


@pytest.mark.parametrize(("game", "number"), [("cup", 3), ("party", 4)])
def test_it_comes_once_before_a_plain_round_and_leaves_the_count_in_whole(rig, game, number):
    session, match = newcomers(rig, game)
    for earlier in range(1, number):
        to_the_deal_of(rig, earlier)
        assert CARD not in rig.text()
        rig.until(lambda: match.now > match.round.go_at + 1000)
        assert "Sneak" not in rig.text() and "Pick" not in rig.text()
    to_the_deal_of(rig, number)
    assert CARD in rig.text() and {"W", "G", "9"} <= {line.text for line in rig.written()}
    dealt = match.now
    rig.tap("w", "d", "s")
    rig.wait(sneak_card.LASTS - 100)
    assert (CARD in rig.text(), match.now, match.round.twist) == (True, dealt, None)
    rig.until(lambda: CARD not in rig.text(), most=200, step=10)
    assert match.round.go_at - match.now > beats.count_in(match) - 130
    assert "Sneak" in rig.text() and not only(ev.Fumble, session.events)
    rig.until(lambda: match.round.phase is Phase.PLAY)
    rig.tap("w")
    assert len(only(ev.Fumble, session.events)) == 1
    play_until(session, lambda: match.over)
    assert records.load(session.scorekeeper.recorders[0].path).match.points == match.points
    rig.go(Page.LOBBY)
    rig.start_game()
    to_the_deal_of(rig, number)
    assert CARD not in rig.text() and "Sneak" in rig.text()


def test_before_it_the_fourth_button_is_no_fumble_but_works_with_a_four(rig):
    session, match = newcomers(rig)
    rig.until(lambda: match.round.phase is Phase.PLAY)
    rig.tap("w", "g", "9")
    assert not only(ev.Fumble, session.events) and not only(ev.Pick, session.events)
    match.round.line.places[0].hand[:] = cards("AS AH AD AC")
    rig.tap("w")
    assert match.round.scramble.sneak.seats == [0]


@pytest.mark.parametrize("known", [False, True])
def test_no_bot_sneaks_before_it(rig, known):
    rig.shell.settings.tips[:] = [*TIPS, *[sneak_card.SHOWN_TO_PARTY] * known]
    session = rig.start(rig.setup(["keys1", *["bot"] * 4], mode="party", sneak=True, twists=()))
    play_until(session, lambda: session.game.match.over, but=[0], passing=[0])  # the screen never gets a turn
    assert bool(only(ev.Sneak, session.events)) == known


def test_a_guest_can_join_and_pause_while_it_shows(rig):
    session, _ = newcomers(rig)
    to_the_deal_of(rig, 3)
    rig.tap("right")
    assert len(rig.shell.guests.people()) == 4
    rig.tap("escape")
    assert rig.showing == "Pause"
    rig.go_back()
    rig.until(lambda: not session.paused)
    assert CARD in rig.text()


def test_phones_get_the_card_and_only_then_the_button(rig):
    hands = PhoneHands(rig)
    rig.shell.settings.tips[:] = TIPS
    rig.go(Page.LOBBY)
    choose(rig, "phones")
    phone = hands.join("Ann")
    rig.shell.evening.rules.choose("cup")
    rig.start_game()

    def shown():
        rig.wait(200)
        view = hands.source.switchboard.views[phone]
        return view["screen"], "sneak" in view, "sneak_card" in view

    assert shown() == ("play", False, False)
    to_the_deal_of(rig, 3)
    assert shown() == ("play", True, True)
    rig.wait(sneak_card.LASTS)
    assert shown() == ("play", True, False)


def test_a_challenge_with_sneak_opens_with_it_and_leaves_the_party_its_own(rig):
    rig.shell.settings.tips[:] = TIPS
    rig.go(routes.Tour(Tour(rig.shell)))
    rig.start_challenge(next(name for name in challenges.names() if "sneak" in challenges.card(name).rules))
    rig.wait(100)
    assert CARD in rig.text()
    rig.wait(sneak_card.LASTS)
    assert rig.series.knows_sneak
    assert sneak_card.SHOWN_TO_PARTY not in rig.shell.settings.tips


def test_a_banquet_shows_it_in_every_heat_that_is_somebodys_first(rig):
    newcomers(rig)
    open_list(rig, ["Ada", "Bo", "Cleo"], 3)
    shown = []
    for _ in range(3):
        rig.go(routes.HandOver(rig.series))
        hand_round(rig, ("keys1", "keys2", "keys3"))
        to_the_deal_of(rig, 4)
        shown.append(CARD in rig.text())
        rig.wait(sneak_card.LASTS, 300)
        play_heat(rig)
    assert shown == [True, True, False]


@pytest.mark.parametrize(("key", "other"), ["WD", "DW"])
def test_the_tip_about_a_fumble_crosses_out_the_key_that_was_pressed(rig, key, other):
    rig.shell.settings.tips.remove("fumble")
    rig.start(rig.setup(["keys1", "keys2", "keys3"], mode="party", sneak=True))
    rig.tap(key.lower())
    lines = [line.text for line in rig.written()]
    assert "A fumble" in rig.text() and key in lines and other not in lines
