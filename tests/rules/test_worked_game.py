"""The rulebook's worked game, card for card."""

from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import cards
from tests.rules.helpers import FOUR, KEEP, PASS, Table, only

CLEO, YOU, ADA, BO = range(4)
HANDS = "3C 5D 9H JS  7C 7H KS 2D  4C 6D 10H AS  QC 8D 5H 3S"
STOCK = "9S 7D KD 4H QD 6S 7S"
# From the second deal on, the dealer has a four; in the third round so has Bo, next to Ada.
DECKS = [f"{HANDS} {STOCK}", FOUR, f"2C 3C 4C 5C {FOUR}", FOUR, FOUR]


def cleo_passes(table: Table, card: str) -> None:
    assert table.face_up(CLEO) == card
    table.press(CLEO, PASS)
    table.wait(200)
    assert table.face_up(YOU) == card


def collect_the_sevens() -> Table:
    table = Table(4, DECKS, word="SPO")
    assert (table.spoons, table.hand(YOU)) == (3, "7C 7H KS 2D")

    cleo_passes(table, "9S")
    table.press(YOU, PASS)
    cleo_passes(table, "7D")
    table.press(YOU, KEEP)
    assert table.hand(YOU) == "7C 7H KS 7D"

    cleo_passes(table, "KD")
    table.press(YOU, PASS)
    cleo_passes(table, "4H")
    table.press(YOU, KEEP)
    table.wait(800)
    for card in ("QD", "6S"):
        cleo_passes(table, card)
        table.press(YOU, PASS)
    cleo_passes(table, "7S")
    return table


def scramble(table: Table) -> None:
    for seat, after, left in ((YOU, 0, 2), (ADA, 500, 1), (CLEO, 200, 0)):
        table.grab(seat, after=after)
        assert table.spoons == left


def test_you_pass_everything_but_the_sevens_on_to_ada() -> None:
    passes = [(str(e.card), e.to) for e in only(ev.Pass, collect_the_sevens().log) if e.seat == YOU]
    assert passes == [(card, ADA) for card in ("9S", "2D", "KD", "KS", "QD", "6S")]


def test_the_line_ends_at_bos_discard() -> None:
    table = collect_the_sevens()
    table.press(ADA, PASS)
    table.wait(200)
    table.press(BO, PASS)
    assert table.match.round.line.discard == list(cards("9S"))


def test_bo_takes_an_s_and_his_late_press_costs_nothing_more() -> None:
    table = collect_the_sevens()
    scramble(table)
    assert table.hand(YOU) == "7C 7H 7S 7D"
    assert table.last(ev.Letter) == ev.Letter(table.now, BO, "S")
    assert table.grab(BO, after=1000) == [ev.Late(table.now, BO, 1000, False)]
    assert table.match.letters == [0, 0, 0, 1]


def test_the_deal_moves_to_you_and_ada_spells_spo_leaving_two_spoons() -> None:
    table = collect_the_sevens()
    scramble(table)
    table.next_round()
    for _ in "SPO":
        table.lose(ADA)
    assert [deal.dealer for deal in only(ev.Deal, table.log)] == [CLEO, YOU, ADA, BO, CLEO]
    assert [e.letters for e in only(ev.Letter, table.log) if e.seat == ADA] == ["S", "SP", "SPO"]
    assert [out.seat for out in only(ev.Out, table.log)] == [ADA]
    assert (table.spoons, table.last(ev.Deal).hands[ADA]) == (2, ())
    assert table[YOU].next_seat == BO
