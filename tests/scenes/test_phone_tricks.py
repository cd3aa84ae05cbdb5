"""What phones are sent of tricks and of the duel, and what their presses do there."""

import json

import pytest

from spoons_desktop.rules.cards import CHILLI, PIE, PINCH, cards
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.duel_state import Step
from spoons_desktop.rules.options import Help
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.routes import Page
from tests.rules.helpers import FOUR, GRAB, KEEP, PASS
from tests.scenes.helpers import recorded
from tests.scenes.phone_room import PhoneRoom

ANN, BO, CY = range(3)
NAMES = "Ann", "Bo", "Cy"


class Table:
    """Everybody is on a phone, and the only tricks are those that the test serves."""

    def __init__(self, rig, seats, one_button=(), **rules):
        self.rig, self.room = rig, PhoneRoom(rig)
        rig.go(Page.LOBBY)
        rig.shell.evening.rules.override(auto_pass=False, **rules)
        self.phones = [self.room.join(name) for name in NAMES[:seats]]
        for seat in one_button:
            self.room.guest(self.phones[seat]).help = Help.ONE_BUTTON
        rig.shell.options.seed = 1
        rig.start_game()
        self.match = rig.session.game.match
        self.round, self.timings = self.match.round, self.match.terms.timings
        if self.round.tricks:
            self.round.tricks._supply._next_at.clear()
        rig.until(lambda: self.round.phase is Phase.PLAY)
        self.wait(500)

    def wait(self, ms):
        self.rig.wait(ms, 25)

    def view(self, seat):
        return self.room.view(self.phones[seat])

    def press(self, seat, button, slot=None, ago=0):
        """Presses as the page does, for the card that it shows."""
        self.room.press(self.phones[seat], button, slot, ago, self.view(seat)["card_at"])
        self.wait(25)

    def hold(self, seat, hand):
        self.round.line.places[seat].hand[:] = cards(hand)
        self.wait(25)

    def serve(self, seat, card):
        self.round.tricks._supply.send(self.match.now, seat, card)
        self.room.press(self.phones[seat], PASS)
        self.rig.until(lambda: "trick" in self.view(seat), 2000, 25)

    def throw(self, seat, card, target, button=KEEP):
        self.serve(seat, card)
        self.press(seat, button, names(self.view(seat)["targets"]).index(NAMES[target]))
        self.wait(self.timings.trick_flight)


def names(faces):
    return [face["name"] for face in faces]


def with_tricks(rig, **rules):
    return Table(rig, 3, tricks=True, tricks_known=True, **rules)


@pytest.mark.parametrize("button", [KEEP, GRAB], ids=["three buttons", "one button"])
def test_a_pie_hits_the_face_that_was_touched_and_three_touches_wipe_it_off(rig, button):
    table = with_tricks(rig, one_button=(BO, CY) if button is GRAB else ())
    table.serve(BO, PIE)
    aim = table.view(BO)
    assert (aim["trick"], aim["marker"], aim["face_up"]) == ("pie", 0, None)
    assert sorted(names(aim["targets"])) == ["Ann", "Cy"]
    table.press(BO, button, 1)
    table.wait(table.timings.trick_flight)
    victim = NAMES.index(aim["targets"][1]["name"])
    assert list(table.round.tricks.creams) == [victim]
    hit = table.view(victim)["hit"]
    assert (hit["trick"], hit["suffered"], hit["who"]["name"]) == ("pie", True, "Bo")
    assert table.view(BO)["hit"]["suffered"] is False
    for left in (3, 2, 1):
        view = table.view(victim)
        assert (view["cream"], view["hand"], view["face_up"], view["mark"]) == (left, [None] * 4, None, None)
        assert view["order"] == [0, 1, 2, 3]
        table.press(victim, GRAB if view["one_button"] else KEEP)
    assert "cream" not in table.view(victim) and None not in table.view(victim)["hand"]
    assert [(line["seat"], line["target"]) for line in recorded(rig.session, "trick")] == [(BO, victim)]


def test_a_pinch_shows_its_two_players_the_one_card_and_marks_the_pincher_for_revenge(rig):
    table = with_tricks(rig)
    hands = {ANN: "2C 2D 5H 6S", BO: "KC KD KH 7S", CY: "3C 4D 8H JS"}
    for seat, hand in hands.items():
        table.hold(seat, hand)
    table.throw(ANN, PINCH, BO)
    hit = table.view(BO)["hit"]
    assert (hit["trick"], hit["who"]["name"], hit["card"][0]) == ("pinch", "Ann", "K")
    assert hit["card"] == table.view(ANN)["hit"]["card"] and hit["card"] not in table.view(BO)["hand"]
    for seat in hands:
        sent = json.dumps(table.view(seat) | {"face_up": None})
        private = {card for other in set(hands) - {seat} for card in table.view(other)["hand"]}
        assert {card for card in private if f'"{card}"' in sent} == ({hit["card"]} if seat == BO else set())
    table.wait(3000)
    assert "hit" not in table.view(BO)
    table.serve(BO, PIE)
    assert [(face["name"], face["grudge"]) for face in table.view(BO)["targets"]] == [
        ("Ann", True),
        ("Cy", False),
    ]


def test_a_chilli_names_both_ways_swells_and_locks_whoever_holds_it(rig):
    table = with_tricks(rig)
    table.serve(BO, CHILLI)
    back, on = names(table.view(BO)["ways"])
    assert ({back, on}, table.view(BO)["heat"]) == ({"Ann", "Cy"}, 0)
    table.press(BO, KEEP)
    holder, heats = NAMES.index(back), []
    while table.round.tricks.chilli:
        heats.append(table.view(holder).get("heat", 0))
        rig.wait(200)
    assert heats == sorted(heats) and set(heats) == {0, 1, 2, 3}
    table.wait(25)
    view = table.view(holder)
    assert (view["burnt"], view["locked"], view["hit"]["who"]["name"]) == (True, True, "Bo")
    table.wait(table.timings.burn_lasts)
    assert "burnt" not in table.view(holder) and not table.view(holder)["locked"]


def test_a_sneak_changes_nothing_on_the_phones_of_those_busy_with_tricks(rig):
    table = with_tricks(rig, sneak=True)
    rig.session.game.sneak_is_new = False
    table.hold(ANN, FOUR)
    table.throw(BO, PIE, CY)
    table.serve(BO, CHILLI)
    before = [table.view(seat) for seat in (ANN, BO, CY)]
    table.press(ANN, Button.SNEAK)
    assert table.round.scramble.sneaking and before[CY]["cream"]
    assert [table.view(seat) for seat in (ANN, BO, CY)] == before


@pytest.mark.parametrize(
    ("hand", "button", "step"),
    [("2C 3D 5H 6S", GRAB, Step.REACH), (FOUR, GRAB, Step.REACH), (FOUR, Button.SNEAK, Step.SNEAK)],
    ids=["feint", "reach", "sneak"],
)
def test_no_phone_is_told_of_an_arm_that_is_on_its_way(rig, hand, button, step):
    table = Table(rig, 2, duel=True, sneak=True)
    rig.session.game.sneak_is_new = False
    table.hold(ANN, hand)
    before = [table.view(ANN), table.view(BO)]
    assert before[ANN]["duel"] and before[ANN]["sneak"]
    table.press(ANN, button)
    assert table.round.duel.step is step
    while table.round.duel.step is step:
        assert [table.view(ANN), table.view(BO)] == before
        table.wait(25)
    table.wait(25)
    assert table.view(BO) == before[BO]
    assert table.view(ANN).get("feint") == (None if hand == FOUR else "made")


def test_a_phone_that_grabs_at_a_feint_is_told_why_it_is_locked(rig):
    table = Table(rig, 2, duel=True)
    table.press(ANN, GRAB)
    table.press(BO, GRAB)
    assert (table.view(BO)["locked"], table.view(BO)["feint"]) == (True, "fooled")
    assert not table.view(ANN)["locked"] and "feint" not in table.view(ANN)


def test_a_feint_s_point_is_on_the_phone_at_once_and_is_counted_once(rig):
    table = Table(rig, 2, duel=True, mode="party")
    table.press(ANN, GRAB)
    assert table.view(ANN)["points"] == 0
    table.press(BO, GRAB)
    assert [table.view(seat)["points"] for seat in (ANN, BO)] == [1, 0]
    table.hold(ANN, FOUR)
    table.wait(700)
    table.press(ANN, GRAB)
    scores = set()
    while table.match.round is table.round:
        scores.add(table.view(ANN)["points"])
        table.wait(100)
    assert scores == {1, 4} and table.view(ANN)["points"] == 4


def test_the_room_is_told_that_a_third_phone_ends_the_duel(rig):
    table, notices = Table(rig, 2, duel=True, mode="party"), rig.shell.notices
    for name, told in (("Cy", True), ("Di", False)):
        notices.waiting.clear()
        table.room.join(name)
        notice = rig.shell.words.explain(notices.waiting[0])
        assert name in notice and ("ends the duel" in notice) is told


@pytest.mark.parametrize(
    ("ago", "told"), [(20, ["won", "lost"]), (200, ["lost", "won"]), (340, ["won", "early"])]
)
def test_the_signal_is_only_on_the_shared_screen_and_a_pull_counts_from_its_touch(rig, ago, told):
    table = Table(rig, 2, duel=True)
    table.hold(ANN, FOUR)
    before = [table.view(ANN), table.view(BO)]
    table.press(ANN, GRAB)
    table.press(BO, GRAB)
    assert table.round.duel.step is Step.WAIT
    while table.match.now < table.round.duel.tug.signal_at + 220:
        assert [table.view(ANN), table.view(BO)] == before
        table.wait(25)
    table.room.awake.remove(table.phones[BO])  # Its pull is on the way, so its pongs are behind that.
    table.press(ANN, GRAB)
    table.press(BO, GRAB, ago=ago)
    table.room.awake.add(table.phones[BO])
    assert [table.view(ANN), table.view(BO)] == before
    rig.until(lambda: table.view(ANN)["over"])
    assert [table.view(seat)["tug"] for seat in (ANN, BO)] == told
