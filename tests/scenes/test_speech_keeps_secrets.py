"""A seeded round is played twice, with and without a secret. The voice and the music must not differ."""

from random import Random

import pytest

from spoons_desktop.play.lessons.tips import TIPS
from spoons_desktop.rules.cards import FULL_DECK, cards
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import ROOM, seen_by
from tools.harness.hands import best_press
from tools.harness.transcript import transcribe

FOUR, ODD = cards("AS AH AD AC"), cards("2S 5H 9D KC")
STEP = 50
TABLES = {
    "sneak": {"mode": "party", "sneak": True},
    "quiet spoon": {"mode": "party", "quiet": True},
    "feint": {"duel": True},
    "hidden hands": {"hidden": True},
    "hands on phones": {},
}
TWISTS = "sly", "memory", "jokers", "short", "fork"  # In these, four aces can go for a spoon at once.


def start(rig, secret, seed):
    """Returns the session at the count-in. At a party with an odd seed, that of a round with a twist."""
    rng, options = Random(seed), TABLES[secret]
    twisted = options.get("mode") == "party" and seed % 2
    seats = 2 if secret == "feint" else rng.choice((3, 4))
    options = options | {"twists": (rng.choice(TWISTS),)} if twisted else options
    rig.shell.settings.tips[:] = [tip for tip in rig.shell.settings.tips if tip not in TIPS]
    rig.clear_guests()
    session = rig.start(rig.setup([f"keys{n + 1}" for n in range(seats)], seed, **options), play=False)
    match = session.game.match
    session.advance(STEP - match.now, [])
    while twisted and not match.round.twist:
        assert not match.over
        session.advance(250, [press for seat in range(seats) if (press := best_press(match, seat))])
    return session


def heard(rig, secret, seed, is_so, steps=40):
    """Returns what is said and whether the music has dipped, at each step while the secret is one."""
    session, rng = start(rig, secret, seed), Random(seed)
    match, spoken, narrator = session.game.match, transcribe(rig), rig.shell.narrator
    places, moment, sounds = match.round.line.places, rng.randrange(24, 32), []
    narrator.switch(True)

    def play(ms, presses=()):
        session.advance(ms, presses)
        narrator.follow(rig.scene, rig.scene.aloud(), match.now)

    if "hands" in secret:
        for seat, place in places.items():
            place.hand[:] = Random(f"{seed} {seat} {is_so}").sample(FULL_DECK, 4)
    while match.round.phase is Phase.COUNT_IN:
        play(STEP)
    for step in range(steps):
        presses = [Command(seat, Button.PASS) for seat in places if seat and rng.random() < 0.2]
        if step == 22:  # A fumble brings a tip, which is still being read at the telling moment.
            presses.append(Command(len(places) - 1, Button.GRAB))
        if step == moment and "hands" not in secret:
            places[0].hand[:] = ODD if is_so and secret == "feint" else FOUR
            if is_so or secret == "feint":
                presses.append(Command(0, Button.SNEAK if secret == "sneak" else Button.GRAB))
        play(STEP, presses if secret != "feint" else [p for p in presses if p.seat == 0])
        if secret == "feint" and (step - moment) * STEP >= match.terms.timings.feint:
            break
        if is_so and step == moment and secret in ("sneak", "quiet spoon"):
            assert [*match.round.scramble.holders] == [0] and not seen_by(match, ROOM).alarm
        sounds.append((len(spoken.orders), spoken.orders[-1][1], narrator.music < 1))
    return sounds


@pytest.mark.long_unless(seed=[0, 1])
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("secret", TABLES)
def test_nothing_that_is_heard_depends_on_a_secret(rig, monkeypatch, secret, seed):
    monkeypatch.setattr(rig.shell.reader.phones, "shows_cards", lambda _: secret == "hands on phones")
    without, with_it = (heard(rig, secret, seed, is_so) for is_so in (False, True))
    assert with_it == without
    assert secret == "feint" or without[-1][1], "nothing was being read, so nothing was tested"
