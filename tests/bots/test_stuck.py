"""A bot that gets nowhere changes rank, and no person can make a deal last for ever."""

from random import Random

import pytest

from spoons_desktop.bots.bot import Bot
from spoons_desktop.bots.levels import LEVELS
from spoons_desktop.play.game import Game
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Command
from spoons_desktop.rules.options import Options, Timings
from spoons_desktop.rules.sight import Sight
from tests.play.helpers import game_of, seated
from tests.rules.helpers import KEEP, PASS, Table, only


def press_through_round_one(game, command, limit):
    events = []
    for t in range(game.match.now, limit, 100):
        events += game.poll(t, [command] if t % 700 == 0 else [])
        if game.match.round_number > 1 or game.match.over:
            break
    return events


def offer(bot, hand, names, start, every):
    """Shows the bot cards in turn, and gives its hand after each."""
    hands = []
    for turn, card in enumerate(cards(names)):
        seen = Sight(start + turn * every, True, True, tuple(hand), card, False, False, 0)
        bot.look(seen)
        while bot.due < seen.now + every:
            for command in bot.act(seen._replace(now=bot.due)):
                if command.button is KEEP and command.slot is not None:
                    hand[command.slot] = card
        hands.append(list(hand))
    return hands


@pytest.mark.parametrize("command", [Command(0, PASS), Command(0, KEEP), Command(0, KEEP, 0)])
def test_one_button_pressed_for_ever_does_not_hold_up_round_one(command):
    game = game_of("keys1 bot", seed=2, deck="fast")
    press_through_round_one(game, command, 600_000)
    assert game.match.round_number == 2


@pytest.mark.parametrize("seed", range(5))
def test_a_bot_gives_up_three_of_a_kind_long_before_the_deadlock(seed):
    match = Table(2, ["AC KC KD KH  AD AH AS KS"], seed=seed, deck="fast").match
    game = Game(seated(match.terms, ["keys1", "bot"]), match)
    events = press_through_round_one(game, Command(0, PASS), 15_000)
    aces = [event.t for event in only(ev.Pass, events) if event.seat == 1 and event.card.rank == 14]
    assert aces[0] - Timings().count_in < Timings().fast_deadlock / 2


def test_a_rank_given_up_is_not_taken_back():
    bot = Bot(0, LEVELS["bot:sharp"], Options(deck="fast"), Random(1))
    hand = list(cards("AC AD AH"))
    offer(bot, hand, "KC QC JC KD QD JD KH", 0, 1500)
    assert all(card.rank != 14 for card in hand)
    for turn, ace in enumerate(cards("AC AD AH")):
        seen = Sight(11_000 + 1500 * turn, True, True, tuple(hand), ace, False, False, 0)
        bot.look(seen)
        assert bot.act(seen._replace(now=bot.due)) == [Command(0, PASS)]


def test_a_slow_line_is_no_reason_to_give_up():
    bot = Bot(0, LEVELS["bot:sharp"], Options(deck="fast"), Random(1))
    assert offer(bot, list(cards("AC AD AH")), "KC QC", 0, 9000) == [list(cards("AC AD AH"))] * 2


@pytest.mark.parametrize("deck", ["full", "fast"])
def test_a_bot_seated_at_a_hidden_hand_still_makes_fours(deck):
    fours = 0
    for seed in range(10):
        game = game_of("keys1 keys2 keys3", seed, deck=deck, hidden=True)
        game.poll(2100)
        game.hand_over(1, "bot")
        game.hand_over(2, "bot")
        events = press_through_round_one(game, Command(0, PASS), 20_000 if deck == "fast" else 90_000)
        kept = only(ev.Keep, events)
        assert kept[0].t > 5000  # its owner may be straight back
        fours += any(spoon.four for spoon in only(ev.Spoon, events))
    assert fours
