"""The seats round the plate: their geometry, and what is on them."""

import math
from dataclasses import replace
from itertools import combinations

import pytest
from pygame import Rect

from spoons_desktop.content import rooms
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Button, Command
from spoons_desktop.rules.options import Help
from spoons_desktop.rules.round import Phase
from spoons_desktop.scenes.routes import Page
from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.board import horseshoe
from spoons_desktop.view.board.furnishings import _placed
from spoons_desktop.view.board.holdups import is_holding_up, waited_for
from spoons_desktop.view.board.layout import table_layout
from spoons_desktop.view.board.mats import Style
from spoons_desktop.view.board.seats import draw_handle
from spoons_desktop.view.render.canvas import around
from spoons_desktop.view.render.ribbon import Ribbon
from tests.scenes.helpers import open_a_scramble, play_until

# A hand's and a face-up card's heights before the table had a room round it, by the longer column's seats
BEFORE = {
    1: (166, 144),
    2: (160, 144),
    3: (148, 138),
    4: (112, 126),
    5: (104, 116),
    6: (102, 108),
    7: (98, 104),
}
BOTS_BEFORE = {1: (166, 144), 2: (158, 144), 3: (140, 136), 4: (104, 126), 5: (102, 108), 6: (98, 104)}
OWN_BEFORE = 172, 148


def layouts(seats, large=False, phones=frozenset()):
    """As played, in a wide window, as replayed, and by a lone player."""
    ways = (1920, 0, None), (2560, 0, None), (1920, 74, None), (1920, 0, 0), (1920, 0, seats - 1)
    return [
        table_layout(width, 1080, seats, footer, lone, phones if lone is None else frozenset(), large)
        for width, footer, lone in ways
    ]


def every_layout(seats):
    everybody, some = frozenset(range(seats)), frozenset(range(1, seats, 3))
    kinds = (
        (False, frozenset()),
        (True, frozenset()),
        (False, everybody),
        (False, some),
        (True, everybody - some),
    )
    return [layout for large, phones in kinds for layout in layouts(seats, large, phones)]


def face_up_card(box):
    return around(box.spot, box.face_up * SHAPE, box.face_up)


@pytest.mark.parametrize("seats", range(2, 14))
@pytest.mark.parametrize(("large", "share"), [(False, 0.9), (True, 1)])
def test_cards_are_at_most_a_tenth_smaller_and_large_cards_no_smaller(seats, large, share):
    for layout in layouts(seats, large):
        for box in layout.seats:
            before = BEFORE[(seats + 1) // 2] if layout.lone is None else BOTS_BEFORE[seats // 2]
            hand, face_up = before if box.side else OWN_BEFORE
            assert box.hand.height >= hand * share
            assert box.face_up >= face_up * share


@pytest.mark.parametrize("seats", range(2, 14))
def test_the_plate_is_central_and_no_smaller(seats):
    for layout in every_layout(seats):
        assert layout.plate >= (268 if layout.lone is not None else 296 if seats > 10 else 280)
        assert math.dist(layout.middle.center, (960, 540 - layout.footer / 2)) < 70


@pytest.mark.parametrize("seats", range(2, 14))
def test_a_seat_is_on_the_screen_and_its_saucer_is_on_the_lane(seats):
    for layout in every_layout(seats):
        screen = around(
            (960, 540 - layout.footer / 2), 1920 if layout.plate < 300 else 2560, 1080 - layout.footer
        )
        for box in layout.seats:
            parts = box.tray, box.saucer, box.name, box.letters, box.points, box.keys, box.status
            assert [part for part in parts if not screen.contains(part)] == []
            assert box.tray.contains(box.hand) or (box.holds_cards and screen.collidepoint(box.hand.midtop))
            inner_end = box.tray.midright if box.inwards > 0 else box.tray.midleft
            assert any(slab.rect.collidepoint(inner_end) for slab in layout.table)
            assert any(slab.rect.contains(face_up_card(box)) for slab in layout.table)
            assert not box.side or math.dist(layout.track.point(box.distance), box.spot) < 30
            assert math.dist(box.spot, layout.middle.center) > layout.plate + box.saucer.width / 2
        assert [box.distance for box in layout.seats] == sorted(box.distance for box in layout.seats)


@pytest.mark.parametrize("seats", range(2, 14))
@pytest.mark.parametrize("large", [False, True])
def test_the_face_up_card_is_on_the_hands_line_but_apart_from_it(seats, large):
    for layout in layouts(seats, large):
        for box in layout.seats:
            assert abs(box.spot[1] - box.hand.centery) <= 8
            assert not face_up_card(box).inflate(36, 0).colliderect(box.hand)
        assert len({(box.hand.size, box.size) for box in layout.seats if box.side}) == 1


@pytest.mark.parametrize("seats", range(2, 14))
def test_no_hat_prompt_or_sign_covers_a_card(seats):
    for layout in every_layout(seats):
        read = [box for box in layout.seats if box.hand.width > 3 * box.hand.height]  # Private cards overlap.
        cards_ = [*(box.hand for box in read), *map(face_up_card, layout.seats)]
        assert not any(a.colliderect(b) for a, b in combinations(cards_, 2))
        covers = [layout.caption, layout.button, layout.exit]
        for box in layout.seats:
            hat = around((box.face[0], box.face[1] - box.size * 0.3), box.size * 0.6, box.size * 0.56)
            if box.style is Style.BEHIND and len(layout.seats) in (5, 6) and layout.lone is None:
                hat = around(box.face, box.size * 0.6, box.size * 0.7)  # The next test is for their hats.
            covers += [hat, box.name, box.letters, box.points]
        covers += [part for box in read for part in (box.keys, box.status)]
        assert [cover for cover in covers if cover.collidelist(cards_) >= 0] == []


def test_with_three_rows_a_tall_hat_goes_behind_the_cards_above_it(rig):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3", "keys4", "mouse", "bot:easy"]))
    session.advance(700, [])
    canvas = rig.shell.canvas
    boxes = rig.stage.view.layout(canvas, session.game.match).seats
    rig.written()
    places = [canvas.pixels(box.hand.inflate(70, 70)) for box in boxes]
    faces = [canvas.to_pixel(box.face) for box in boxes]
    layers = [(index, Rect(box)) for index, (_, box) in enumerate(canvas.layers)]
    tall = boxes[0].hand.height * canvas.scale * 0.9
    heads = [index for index, box in layers if any(map(box.collidepoint, faces))]
    shown = [index for index, box in layers if box.h >= tall and any(place.contains(box) for place in places)]
    assert len(heads) >= 6 and len(shown) >= 4 * 6
    assert max(heads) < min(shown[-4 * 6 :])


@pytest.mark.parametrize("seats", range(2, 14))
def test_a_private_hand_gives_its_room_to_the_face_and_moves_no_other_seat(seats):
    usual, mixed = (table_layout(1920, 1080, seats, private=frozenset(phones)).seats for phones in ((), {1}))
    assert mixed[1].size >= usual[1].size * 1.1
    assert mixed[1].hand.height < usual[1].hand.height * 0.7
    assert [box.spot for box in mixed] == [box.spot for box in usual]
    assert mixed[0].hand == usual[0].hand


@pytest.mark.parametrize("seats", range(3, 14))
def test_from_three_seats_one_mat_holds_the_seat_and_the_room_shows_round_the_face(seats):
    boxes, screen = table_layout(1920, 1080, seats).seats, around((960, 540), 1920, 1080)
    for box in boxes:
        low, high = box.mat
        assert low.contains(box.keys) and (low.contains(box.tray) or high.contains(box.tray))
        assert high.collidepoint(box.name.center) and high.collidepoint(box.points.center)
        assert screen.contains(low.union(high).union(around(box.face, box.size * 0.7, box.size)))
        assert box.saucer.collidelist(box.mat) < 0
        face = around(box.face, box.size * 0.6, box.size * 0.5)
        assert [other for other in boxes if face.collidelist(other.mat) >= 0] == []
        assert low.top < box.face[1] + box.size * 0.6, "The character floats above its mat."
    mats = [low.union(high) for low, high in (box.mat for box in boxes)]
    assert not any(a.inflate(0, 4).colliderect(b) for a, b in combinations(mats, 2))


@pytest.mark.parametrize("room", rooms.names())
@pytest.mark.parametrize("seats", range(2, 14))
def test_something_moves_in_every_room_and_up_to_eight_seats_it_is_on_the_wall(seats, room):
    placed = _placed(table_layout(1920, 1080, seats), rooms.room(room), (0, 0, 1920, 1080))
    assert any(prop.moves and (prop.overhead or seats > 8) for prop, _ in placed)


@pytest.mark.parametrize("seats", range(3, 14))
def test_the_table_is_one_piece_and_nobody_sits_on_it(seats):
    layout = table_layout(1920, 1080, seats)
    (top,) = layout.table
    assert not any(top.rect.collidepoint(box.face) for box in layout.seats)


@pytest.mark.parametrize("seats", range(horseshoe.FEWEST, 14))
def test_with_every_hand_on_a_phone_large_faces_sit_in_a_horseshoe(seats):
    layout = table_layout(1920, 1080, seats, private=frozenset(range(seats)))
    boxes = layout.seats
    assert min(box.size for box in boxes) >= 190
    assert abs(boxes[0].face[0] - 960) < 450 and boxes[0].face[1] < 200
    heads = [around(box.face, box.size * 0.62, box.size * 0.6) for box in boxes]
    parts = [*heads, *(box.tray for box in boxes), *map(face_up_card, boxes), layout.caption, layout.button]
    assert [(a, b) for a, b in combinations(parts, 2) if a.colliderect(b)] == []
    assert all(around((960, 540), 1920, 1080).contains(part) for part in parts)


def test_the_large_cards_setting_is_saved_and_enlarges_the_cards(rig, home):
    def height():
        match = rig.start(rig.setup(["keys1", "keys2", "bot", "bot"])).game.match
        return rig.stage.view.layout(rig.shell.canvas, match).seats[0].hand.height

    usual = height()
    rig.shell.open(Page.SETTINGS)
    rig.wait(500)
    rig.select("large_cards")
    assert '"large_cards": true' in (home / "settings.json").read_text("utf-8")
    rig.picture()
    assert height() > usual * 1.1


def test_whoever_holds_the_cards_up_is_marked_and_watched(rig):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3", "keys4"]))
    match = session.game.match
    for _ in range(8):
        session.advance(250, [Command(seat, Button.PASS) for seat in (0, 2, 3)])
    assert [is_holding_up(match, seat) for seat in range(4)] == [False, True, False, False]
    assert [waited_for(match, seat) for seat in (1, 2, 3)] == [None, 1, 1]
    canvas, waiting = rig.shell.canvas, str(len(match.round.line.places[1].queue))
    saucer = canvas.pixels(rig.stage.view.layout(canvas, match).seats[1].saucer)
    assert waiting in [
        line.text for line in rig.written() if saucer.colliderect(canvas.layers[line.layer][1])
    ]


@pytest.mark.parametrize(
    ("controls", "lone"), [("bot keys1 bot bot", 1), ("keys2 keys1 bot", None), ("bot bot", None)]
)
def test_a_lone_player_has_the_large_mat_at_the_foot(rig, controls, lone):
    session = rig.start(rig.setup(controls.split()))
    layout = rig.stage.view.layout(rig.shell.canvas, session.game.match)
    assert (layout.lone, "You" in rig.text().split()) == (lone, lone is not None)
    if lone is not None:
        own = layout.seats[lone].tray
        assert own.centerx == pytest.approx(960)
        assert all(
            box.tray.bottom <= own.top and box.tray.width < own.width for box in layout.seats if box.side
        )


@pytest.mark.parametrize("seats", [4, 13])
def test_grab_and_sneak_are_named_until_they_have_been_used(rig, seats):
    session = rig.start(rig.setup(["keys1", "keys2", *["bot:easy"] * (seats - 2)], mode="party", sneak=True))
    match = session.game.match

    def named():
        return [rig.text().split().count(word) for word in ("Grab", "Sneak")]

    session.advance(700, [])
    assert named() == [2, 2]
    for number in range(1, 4):
        round_ = match.round
        round_.line.places[0].hand[:] = cards("AS AH AD AC")
        session.advance(1, [Command(0, Button.SNEAK if number < 3 else Button.GRAB)])
        while match.round is round_ or match.now < match.round.go_at + 700:
            late = round_.phase is Phase.VERDICT and match.round is round_
            session.advance(200, [Command(1, Button.GRAB)] * late)
        assert named() == [2 - (number == 3), 2 - (number > 1)]


def test_help_and_a_joker_are_explained_on_their_own_mats(rig):
    setup = rig.setup(["keys1", "keys2", "keys3"], mode="party", twists=())
    session = rig.start(
        replace(setup, terms=setup.terms.with_help([Help.NONE, Help.LOT, Help.NONE])), play=False
    )
    match, canvas = session.game.match, rig.shell.canvas

    def on_mat(seat):
        box = rig.stage.view.layout(canvas, match).seats[seat]
        mat = canvas.pixels(box.panel.union(box.status))
        return " ".join(line.text for line in rig.written() if mat.contains(canvas.layers[line.layer][1]))

    assert "Help: A lot" in on_mat(1)
    match.points[:] = 5, 5, -9
    play_until(session, lambda: match.round_number == 2)
    assert ["Last place’s joker" in on_mat(seat) for seat in range(3)] == [False, False, True]


def test_arms_lie_under_every_card(rig):
    session = rig.start(rig.setup(["keys1", "keys2", "keys3", "keys4", *["bot:easy"] * 9]))
    first, canvas = open_a_scramble(session), rig.shell.canvas
    session.advance(1, [Command(seat, Button.GRAB) for seat in range(13) if seat != first][:9])
    session.advance(170, [])
    rig.written()
    layout = rig.stage.view.layout(canvas, session.game.match)
    arms = [index for index, (content, _) in enumerate(canvas.layers) if isinstance(content, Ribbon)]
    places = [
        canvas.pixels(place.inflate(30, 30)) for box in layout.seats for place in (box.hand, box.saucer)
    ]
    tall = layout.seats[0].hand.height * canvas.scale
    shown = [
        index
        for index, (content, box) in enumerate(canvas.layers)
        if index not in arms and box[3] >= tall and any(place.contains(box) for place in places)
    ]
    assert len(arms) >= 3
    assert len(shown) >= 4 * 13
    assert sorted(shown)[-4 * 13] > max(arms)


@pytest.mark.parametrize("seats", [2, 8, 13])
@pytest.mark.parametrize("width", [1920, 2560])
def test_a_replay_s_footer_never_pushes_the_caption_off_the_screen(seats, width):
    assert table_layout(width, 1080, seats, 124).caption.top >= 0


def test_the_band_to_a_saucer_never_shows_over_its_tray(rig):
    canvas = rig.shell.canvas
    for seats in range(2, 14):
        for box in (box for layout in every_layout(seats) for box in layout.seats if not box.holds_cards):
            draw_handle(canvas, box, 0)
            band, _ = canvas.layers.pop()
            _, y, _, half = band.spine[0]
            tray = canvas.pixels(box.tray)
            assert tray.top <= y - abs(half) < y + abs(half) <= tray.bottom
