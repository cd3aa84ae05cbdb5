import pygame
import pytest

from spoons_desktop.play.lessons.coaching import Beat, Coaching
from spoons_desktop.play.lessons.tips import TIPS
from spoons_desktop.play.players import Player, Setup
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.commands import BUTTONS, Button, Command
from spoons_desktop.rules.options import MAX_SEATS, MODES, Help, Options, Terms
from spoons_desktop.scenes.routes import Page
from spoons_desktop.storage.settings import SettingsFile
from spoons_desktop.ui.narrator import time_to_say
from spoons_desktop.view.board import beats
from spoons_desktop.view.render.palette import DARK
from tests.rules.helpers import only
from tests.scenes.helpers import choose
from tools.harness.every_record import every_entry
from tools.harness.hands import best_press
from tools.harness.rig import rigged
from tools.harness.transcript import transcribe
from tools.harness.virtual_pad import EAST, START


def table(controls, help_=Help.NONE, **options):
    players = tuple(Player(str(seat), seat, control) for seat, control in enumerate(controls))
    helps = [Help.NONE if player.is_bot else help_ for player in players]
    return Coaching(Setup(Terms(len(players), 1, Options(**options)).with_help(helps), players), None, "Bot")


def played(coaching, presses, most=30_000):
    events = []
    for poll in range(most // 50):
        events += coaching.poll(poll * 50, presses(poll))
        if coaching.finished:
            return events
    raise AssertionError(f"it took over {most} ms")


def obeying(coaching):
    return lambda poll: [Command(seat, coaching.step) for seat in coaching.asked[:1] if poll % 4 == 0]


def coached(rig, *keys):
    rig.shell.settings.coached = False
    rig.tap(*keys, "return")
    rig.until(lambda: rig.scene.coaching.step)
    rig.wait(300)
    return rig.scene.coaching


def keys(rig):
    return [line.text for line in rig.written() if line.colour == DARK]


def lines(rig):
    return [line.text for line in rig.written()]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seats", range(2, MAX_SEATS + 1))
@pytest.mark.parametrize("mashing", [False, True])
def test_it_has_four_cards_the_mode_s_score_and_a_scramble_without_fours(seats, mode, mashing):
    coaching = table(["pad"] * seats, mode=mode, deck="fast", strict=True, word="S", sneak=True)
    mash = lambda poll: [Command(poll % seats, button) for button in BUTTONS]  # noqa: E731
    events, match = played(coaching, mash if mashing else obeying(coaching)), coaching.match
    assert coaching.done[Button.KEEP] == coaching.done[Button.PASS] == set(range(seats))
    assert {len(place.hand) for place in match.round.line.places.values()} == {4}
    first, *others = only(ev.Spoon, events)
    assert first.four and others and not any(spoon.four for spoon in others)
    assert max(spoon.seat for spoon in others) < seats
    assert not only(ev.Fumble, events)
    assert (max(match.points), sum(match.letters)) == ((3, 0) if mode == "party" else (0, 1))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("help_", list(Help))
@pytest.mark.parametrize("controls", [("pad", "bot"), ("bot", "pad", "bot"), ("bot", "bot", "bot", "pad")])
def test_a_lone_player_grabs_once_with_a_four_and_once_without(controls, help_, mode):
    coaching = table(controls, help_, mode=mode)
    events = played(coaching, obeying(coaching), 45_000)
    own = [bool(spoon.four) for spoon in only(ev.Spoon, events) if spoon.seat == controls.index("pad")]
    assert (own, only(ev.Fumble, events)) == ([True, False], [])


def test_one_button_seats_need_only_grab():
    coaching = table(["pad"] * 3, Help.ONE_BUTTON)
    events = played(coaching, lambda _: [Command(seat, Button.GRAB) for seat in range(3)], 45_000)
    assert (len(only(ev.Keep, events)), len(only(ev.Spoon, events)), only(ev.Fumble, events)) == (5, 4, [])


def test_a_table_at_which_nobody_presses_still_comes_to_its_end():
    coaching = table(["pad"] * 4)
    played(coaching, lambda _: [], 90_000)
    assert (coaching.absent, coaching.done[Button.PASS]) == ({0, 1, 2, 3}, set())


def test_it_speaks_to_whoever_is_wrong_or_slow_with_their_key_and_plays_for_nobody_unannounced(rig):
    coaching = coached(rig, "d", "n", "p")
    assert {"S", "B", "O"} <= set(keys(rig))
    rig.tap("v")
    assert "Other button, Berry!" in rig.text()
    assert (keys(rig).count("B"), keys(rig).count("O")) == (2, 1)
    rig.tap("s", "b")
    rig.wait(15_000)
    assert "Your turn, Kiwi" in rig.text() and "That’s it" not in rig.text()
    assert (keys(rig).count("O"), coaching.step) == (2, Button.PASS)
    rig.until(lambda: coaching.absent)
    assert "Kiwi must be busy" in rig.text()
    rig.until(lambda: coaching.step is Button.KEEP)
    assert coaching.asked == [0, 1]
    rig.tap("o")
    assert coaching.asked == [0, 1, 2]


def test_a_guest_joins_during_it_and_the_others_keep_what_they_have_learnt(rig):
    coached(rig, "d", "n")
    rig.tap("s", "p")
    rig.until(lambda: rig.scene.coaching.step)
    assert rig.scene.coaching.asked == [1, 2]
    rig.tap("return")
    assert rig.session.game.controls == ["keys1", "keys2", "keys3"]


@pytest.mark.parametrize("by", ["key", "pad", "focus"])
def test_pausing_does_not_end_it(rig, by):
    pad = rig.plug()
    rig.press(pad, EAST)
    coaching = coached(rig, "d")
    pause = {
        "key": lambda: rig.tap("escape"),
        "pad": lambda: rig.press(pad, START),
        "focus": lambda: rig.post(pygame.WINDOWFOCUSLOST),
    }
    pause[by]()
    rig.wait()
    stopped = coaching.match.now
    rig.wait(120_000, 1000)
    assert (rig.showing, coaching.match.now) == ("CoachPause", stopped)
    rig.tap("return")
    assert (rig.scene.coaching, coaching.asked, rig.shell.settings.coached) == (coaching, [0, 1], False)


@pytest.mark.parametrize("skip", [["return"], ["escape", "down", "return"], []], ids=" ".join)
def test_only_the_first_match_is_coached_and_it_counts_for_nothing(rig, skip):
    coached(rig, "d", "n")
    assert every_entry(rig.shell.library.records) == []
    rig.tap(*skip)
    rig.until(lambda: rig.showing == "Table", most=100 if skip else 90_000)
    assert (rig.scene.match.letters, rig.scene.match.round_number) == ([0, 0], 1)
    rig.go(Page.LOBBY)
    rig.tap("return")
    assert rig.showing == "Table"


def test_a_first_game_against_bots_is_coached_on_the_keys_pressed_and_leaves_the_party_its_own(rig):
    coaching = coached(rig, "down", "return")
    rig.tap("b")
    assert coaching.done[Button.PASS] == set(coaching.people)
    rig.tap("return")
    rig.wait()
    assert "keys2" in rig.session.game.controls
    rig.go(Page.SOLO)
    choose(rig, "start")
    assert rig.showing == "Table"
    rig.go(Page.LOBBY)
    rig.tap("d", "n", "return")
    assert rig.showing == "CoachedRound"


def tips_in_a_match(rig):
    """The first guest fumbles and keeps blindly now and then, while the coach is silent."""
    session = rig.start(rig.setup(["keys1", "keys2", "keys3"], mode="party", sneak=True, twists=()))
    match, shown = session.game.match, {}
    while not match.over:
        if tip := rig.app.scenes[0].tips.showing(match):
            if tip not in shown:
                line = rig.shell.words(f"tip.{tip.name}", name="")
                assert line[-12:] in rig.text()
                own = {"raised": "AVI", "fumble": "DNP"}.get(tip.name)
                assert own is None or own[tip.seats[0]] in keys(rig)
            shown[tip] = tip.name
            session.advance(120, [])
        else:
            fumble = [Command(0, Button.GRAB)] * (match.now % 9000 < 120)
            fumble = fumble or [Command(0, Button.KEEP)] * (match.now % 5000 < 120)
            session.advance(120, fumble or [press for seat in range(3) if (press := best_press(match, seat))])
    return list(shown.values())


def test_each_tip_is_shown_once_with_the_player_s_key(home):
    for expected in (set(TIPS) - {"feint", "pass"}, ()):  # it is no duel, and nobody mashes Keep
        with rigged(home) as rig:
            rig.shell.settings.tips[:] = ["sneak", *SettingsFile(home, print).load().tips]
            assert sorted(tips_in_a_match(rig)) == sorted(expected)


def test_a_one_button_child_has_the_four_and_then_grabs_without_one():
    terms = Terms(3, 1, Options()).with_help([Help.NONE, Help.NONE, Help.ONE_BUTTON])
    coaching = Coaching(Setup(terms, tuple(Player("Guest", seat, "pad") for seat in range(3))), None, "Bot")
    events = played(
        coaching, lambda _: [Command(seat, coaching.step) for seat in coaching.asked[-1:]], 90_000
    )
    assert [bool(spoon.four) for spoon in only(ev.Spoon, events) if spoon.seat == 2] == [True, False]


def test_keeping_the_fourth_before_grabbing_is_no_wrong_button():
    coaching = table(["pad"] * 3)
    for now in range(0, 30_000, 50):
        if coaching.beat is Beat.FOUR:
            break
        coaching.poll(now, [Command(seat, coaching.step) for seat in coaching.asked])
    (star,) = coaching.asked
    coaching.poll(now + 100, [Command(star, Button.KEEP)])
    assert coaching.match.round.line.places[star].four_in_hand and coaching.remark.key == "four"


def test_a_lone_players_second_deal_has_no_joker(rig):
    coaching = Coaching(rig.setup(["keys1", "bot", "bot", "bot"], mode="party"), None, "Bot")
    while coaching.match.round_number == 1:
        coaching.poll(coaching.match.now + 100, [Command(0, coaching.step)] if coaching.asked else [])
    assert (min(coaching.match.points), coaching.match.round.plan.gifts) == (0, ())


def test_the_voice_names_the_button_of_everybody_who_is_stuck(rig):
    spoken = transcribe(rig)
    rig.go(Page.LOBBY)
    rig.press(rig.plug(), EAST)
    coached(rig, "d", "n", "p")
    assert "press" not in spoken.now()
    rig.wait(4000)
    assert spoken.now() == "Mango, press the bottom button. Berry, press S. Kiwi, press B. Lemon, press O."
    rig.tap("s")
    assert spoken.now().endswith("Mango, press the bottom button. Kiwi, press B. Lemon, press O.")


def test_a_one_button_child_is_shown_and_told_only_their_one_button(rig):
    spoken = transcribe(rig)
    rig.go(Page.LOBBY)
    rig.tap("d", "n", "p")
    rig.select("children")
    rig.steer_to("seat2")
    rig.tap("right", "right", "right")
    rig.select("back")
    coaching = coached(rig)
    rig.tap("s", "b")
    rig.until(lambda: coaching.step is Button.KEEP)
    rig.tap("a", "v")
    rig.wait(4100)
    assert spoken.now().endswith("Kiwi, press P.")
    assert (keys(rig).count("P"), keys(rig).count("I")) == (2, 0)


def test_the_match_waits_until_the_coachs_last_words_have_been_read_aloud(rig):
    spoken = transcribe(rig)
    rig.shell.system.set_language("es")
    rig.go(Page.LOBBY)
    coaching = coached(rig, "d", "n", "p")
    keys = {Button.KEEP: "avi", Button.PASS: "sbo", Button.GRAB: "dnp"}
    while not coaching.closing:
        rig.tap(*(keys[coaching.step][seat] for seat in coaching.asked))
        rig.wait(200)
    rig.wait(beats.points_land(coaching.match))
    last_words = spoken.now()
    assert last_words.endswith("solo de práctica!")
    rig.wait(6000)  # eSpeak takes 5.9 s over them.
    assert spoken.now() == last_words
    rig.wait(1500)
    assert rig.showing == "Table"


def test_the_goal_can_be_read_aloud_before_the_first_card_comes(rig):
    spoken = transcribe(rig)
    rig.shell.system.set_language("es")
    rig.go(Page.LOBBY)
    rig.shell.settings.coached, rig.shell.transitions = False, True
    rig.tap("d", "n", "p", "return")
    rig.until(lambda: "Buscas cuatro iguales" in spoken.now())
    goal = spoken.now()
    rig.wait(time_to_say(goal), 100, draw=True)
    assert spoken.now() == goal
