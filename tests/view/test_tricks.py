"""The tricks on the shared screen: what they show, and what they must never hide or give away."""

import math
from dataclasses import replace
from itertools import permutations

import pygame
import pytest

from spoons_desktop.base.resources import ASSETS
from spoons_desktop.rules import events as ev
from spoons_desktop.rules.cards import CHILLI, PIE, PINCH, TRICKS, cards
from spoons_desktop.rules.commands import Button
from spoons_desktop.rules.options import ROOM_TWISTS, TWISTS, Help
from spoons_desktop.rules.tricks import events as tev
from spoons_desktop.view.art.cards import SHAPE
from spoons_desktop.view.board.layout import table_layout
from spoons_desktop.view.board.view import TableView
from spoons_desktop.view.render import cache, svg
from spoons_desktop.view.render.canvas import around
from spoons_desktop.view.tricks import aiming, call, pie, prompt, treat
from spoons_desktop.view.tricks.cues import trick_cues
from spoons_desktop.view.tricks.route import Route
from tests.view.flashing import assert_no_flashing, brightness
from tools.assets import gallery_tricks
from tools.assets.gallery_tables import USUAL_NAMES
from tools.harness.trick_table import TrickTable

SCREEN = around((960, 540), 1922, 1082)


def layouts(seats):
    for large in (False, True):
        for private in (frozenset(), frozenset({1}), frozenset(range(seats))):
            yield table_layout(1920, 1080, seats, 0, None, private, large)
        yield table_layout(1920, 1080, seats, 0, 0, frozenset(), large)


def face_up(box):
    return around(box.spot, box.face_up * SHAPE, box.face_up)


def pixels(rig, area=None):
    picture = rig.picture()
    part = picture.subsurface(rig.shell.canvas.pixels(area).clip(picture.get_rect())) if area else picture
    return pygame.image.tobytes(part, "RGB")


def every_trick(table, step):
    """Lands each trick across the table, and yields after each `step` of milliseconds."""
    last = len(table.layout.seats) - 1

    def watch(ms):
        for _ in range(ms // step):
            table.wait(step)
            yield

    table.serve(0, PIE)
    yield from watch(1400)
    table.throw(0, PIE, last // 2 + 1)
    for _ in range(3):
        yield from watch(420)
        table.press(last // 2 + 1, Button.KEEP)
    table.throw(last, PINCH, 0)
    yield from watch(1200)
    table.serve(last, CHILLI)
    table.press(last, Button.PASS)
    yield from watch(600)
    for _ in range(4):
        table.wait(900)
        yield
    table.until_the_pop()
    yield from watch(800)


@pytest.mark.parametrize("seats", range(2, 14))
def test_the_faces_are_large_and_cover_neither_a_rivals_card_nor_the_plate(seats):
    for layout in layouts(seats):
        for box in layout.seats:
            area = aiming.area_of(box)
            hands = [other.hand for other in layout.seats if other is not box and not other.holds_cards]
            assert area.collidelist([*hands, *map(face_up, layout.seats)]) < 0
            assert area.collidelist([aiming.area_of(other) for other in layout.seats if other is not box]) < 0
            keys = [other.keys for other in layout.seats if other is not box and not other.holds_cards]
            assert area.collidelist(keys) < 0
            assert SCREEN.contains(area)
            assert min(aiming.cells(box, 3)[0].size) >= 84
            nearest = around(layout.middle.center, 0, 0).clamp(area).center
            assert math.dist(nearest, layout.middle.center) > layout.plate


@pytest.mark.parametrize("seats", range(2, 14))
def test_a_hand_that_makes_way_for_the_faces_is_on_the_screen_and_clear_of_other_keys(seats):
    for layout in layouts(seats):
        for box in layout.seats:
            if not box.tray.contains(box.name) and aiming.area_of(box).colliderect(box.hand):
                area = aiming.tucked_area(box, 4)
                assert SCREEN.contains(area)
                assert area.collidelist([other.keys for other in layout.seats if other is not box]) < 0


@pytest.mark.long_unless(seats=[2, 5, 13])
@pytest.mark.parametrize("seats", range(2, 14))
def test_every_route_goes_round_the_plate_and_stays_on_the_screen(seats):
    for lone in (None, 0):
        layout = table_layout(1920, 1080, seats, 0, lone)
        for one, other in permutations(layout.seats, 2):
            route = Route(layout, one.spot, pie.covered(other).center)
            assert math.dist(route.point(0), one.spot) + math.dist(route.point(1), route.end) < 1
            for at in route.points(60):
                assert math.dist(at, layout.middle.center) > layout.plate + 40
                assert SCREEN.collidepoint(at)


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 4, 6, 8, 10, 13])
def test_no_trick_covers_a_spoon(rig, seats):
    table = TrickTable(rig, seats).go()
    layout = table.layout
    canvas, radius = rig.shell.canvas, layout.plate * 0.86
    rim = [
        canvas.to_pixel(pygame.Vector2(radius, 0).rotate(turn) + layout.middle.center) for turn in range(360)
    ]

    def plate():
        picture = rig.picture()
        return [picture.get_at(at) for at in rim], pixels(rig, around(layout.middle.center, radius, radius))

    before = plate()
    assert all(plate() == before for _ in every_trick(table, 70))


@pytest.mark.parametrize("seats", [4, 13])
def test_cream_hides_the_hand_and_the_face_up_card_until_the_third_wipe(rig, seats):
    table = TrickTable(rig, seats).go()
    box = table.layout.seats[2]
    clean, creamed = pixels(rig, face_up(box)), []
    table.throw(0, PIE, 2)
    table.land(500)
    picture, canvas = rig.picture(), rig.shell.canvas
    for at in (box.spot, box.slot(0, 4), box.slot(3, 4)):  # These are the backs of cards, which are red.
        card = canvas.pixels(around(at, box.hand.height * 0.6, box.hand.height * 0.8))
        assert min(pygame.transform.average_color(picture, card)[:3]) > 200
    for _ in range(3):
        assert pixels(rig, face_up(box)) != clean
        assert "Wipe!" in rig.text()
        creamed.append(pixels(rig, box.hand))
        table.press(2, Button.PASS)
        table.wait(300)
    assert len(set(creamed)) == 3
    assert pixels(rig, face_up(box)) == clean


def test_the_prompts_say_what_the_keys_do_and_the_call_names_both_players(rig):
    table = TrickTable(rig, 3, USUAL_NAMES).go()
    for card, words in ((PIE, {"Throw"}), (PINCH, {"Pinch"}), (CHILLI, {"Back", "On"})):
        assert not words & set(rig.text().split())
        table.serve(0, card)
        assert words <= set(rig.text().split())
        table.drop(0)
    table.until_the_pop(200)
    assert "Too hot!" in rig.text()
    canvas = rig.shell.canvas
    sign = canvas.pixels(table.layout.caption)
    named = [line.text for line in rig.written() if sign.colliderect(canvas.layers[line.layer][1])]
    assert named == ["Cleo", "Ada"]


def test_tricks_that_land_together_each_show_who_did_it_and_cover_no_sign(rig, monkeypatch):
    table, shown = TrickTable(rig, 4).go(), set()
    pairs = {(0, 1), (1, 0), (2, 3)}
    for seat, _ in pairs:
        table.serve(seat, PINCH)
    for seat, target in pairs:
        table.throw(seat, PINCH, target)
    table.land(200)
    sign, signs = around(table.layout.caption.center, table.layout.caption.width * 0.8, 40), set()
    for _ in range(5):
        table.wait(70)
        signs.add(pixels(rig, sign))
    assert len(signs) == 1
    monkeypatch.setattr(call, "draw_culprit", lambda layer, hit, at: shown.add((hit.seat, hit.target)))
    rig.written()
    assert shown == pairs


def test_whoever_hit_a_player_last_is_labelled_and_the_rules_card_says_so(rig):
    table = TrickTable(rig, 3).go()
    table.serve(0, PIE)
    assert "Revenge" not in rig.text()
    table.tricks.aims[0] = replace(table.tricks.aims[0], grudge=1)
    assert "Revenge" in rig.text() and "Revenge" in rig.shell.words("rules.aim_text")


def test_only_the_thrower_s_saucer_sparkles_and_only_until_the_treat_is_played(rig):
    table, canvas = TrickTable(rig, 4).go(), rig.shell.canvas
    place = table.match.round.line.places[0]

    def sparkling():
        rig.written()
        stars = [box for picture, box in canvas.layers if picture in treat.sparkles(canvas)]
        saucers = [canvas.pixels(box.saucer) for box in table.layout.seats]
        return [seat for seat, saucer in enumerate(saucers) if saucer.collidelist(stars) >= 0]

    assert sparkling() == []
    table.throw(0, PIE, 2)
    table.land(500)
    assert sparkling() == [0]
    for _ in range(2):  # The first card was face up before the pie landed.
        assert sparkling() == [0]
        table.press(0, Button.PASS)
        table.wait(600)
    assert place.face_up and sparkling() == []


def test_a_one_button_seat_is_shown_its_own_button(rig):
    table = TrickTable(rig, 3, helps=[Help.ONE_BUTTON, Help.NONE, Help.NONE]).go()
    table.throw(2, PIE, 0)
    table.land(50)
    assert "D Wipe!" in rig.text()


def test_the_marker_and_the_grudge_show_without_colour(rig):
    rig.shell.settings.reduced_motion = True
    table = TrickTable(rig, 4).go()
    table.serve(0, PIE)
    aim, cells = table.tricks.aims[0], aiming.cells(table.layout.seats[0], 3)

    def greys():
        grey, canvas = pygame.transform.grayscale(rig.picture()), rig.shell.canvas
        return [
            pygame.surfarray.array_red(grey.subsurface(canvas.pixels(cell))).astype(int) for cell in cells
        ]

    first = greys()
    table.wait(aim.steps_at - table.match.now)
    second = greys()
    assert first[0].mean() - second[0].mean() > 40 < second[1].mean() - first[1].mean()
    table.tricks.aims[0] = replace(aim, grudge=aim.targets[2])
    assert (abs(greys()[2] - second[2]) > 64).mean() > 0.08


def test_the_mouse_picks_a_face_and_wipes_by_clicking_the_cream(rig):
    table = TrickTable(rig, 4).go()
    box = table.layout.seats[1]
    table.serve(1, PIE)
    target = table.tricks.aims[1].targets[2]
    rig.click(aiming.cells(box, 3)[2].center)
    assert [flight.target for flight in table.tricks.flights] == [target]
    table.serve(1, PINCH)
    aim = table.tricks.aims[1]
    rig.click(box.slot(1, 4))  # This is no face, so the marker decides.
    assert table.tricks.flights[-1].target == aim.targets[0]
    table.throw(target, PIE, 1)
    table.land(10)
    rig.click(box.hand.center)
    rig.click(prompt.halves(box)[1].center)
    assert table.tricks.creams[1].wipes_left == 1


def test_a_pinch_shows_nothing_of_two_private_hands_but_the_card_that_it_takes(rig):
    def film(thief, victim):
        table = TrickTable(rig, 4, private=(0, 2)).go()
        table.serve(0, PINCH)
        places = table.match.round.line.places
        places[0].hand[:], places[2].hand[:] = cards(thief), cards(victim)
        places[2].face_up = cards("3S")[0]
        frames = [pixels(rig)]
        table.throw(0, PINCH, 2)
        for _ in range(4):
            table.wait(240)
            frames.append(pixels(rig))
        return frames

    usual = film("2C 4D 6H 8S", "KH KS 9D 5C")
    assert film("JD 7C 7D QS", "AC 10D KH KC") == usual
    assert film("2C 4D 6H 8S", "QH QS 9D 5C") != usual


def test_a_sneak_changes_nothing_that_the_tricks_show(rig):
    def film(sneaks):
        table = TrickTable(rig, 4, sneak=True).go()
        table.serve(0, PINCH)
        table.throw(1, PIE, 2)
        table.match.round.line.places[0].hand[:] = cards("AS AH AD AC")
        table.press(0, Button.SNEAK) if sneaks else table.wait(1)
        assert table.match.round.scramble.sneaking == sneaks
        frames, layout = [], table.layout
        for _ in range(3):
            table.wait(250)
            frames += [pixels(rig, area) for area in (layout.caption, *(box.panel for box in layout.seats))]
        return frames

    assert film(True) == film(False)


def test_a_view_that_has_only_heard_the_events_since_the_deal_draws_the_same_picture(rig):
    """That is all that a replay's seek gives it."""
    table = TrickTable(rig, 4).go()
    for _ in every_trick(table, 400):
        live, view, events = pixels(rig), rig.stage.view, table.session.events
        rig.stage.view = TableView(0)
        rig.stage.view.follow(events[max(i for i, each in enumerate(events) if isinstance(each, ev.Deal)) :])
        assert pixels(rig) == live
        rig.stage.view = view


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 4, 8, 13])
def test_no_drawing_is_rasterised_once_the_count_in_is_over(rig, monkeypatch, seats):
    rig.resize((1920, 1080))  # A smaller window has more than its share of the cache.
    table, made, rasterise = TrickTable(rig, seats), [], svg.rasterise
    while table.match.now < table.match.round.go_at:
        table.wait(16)
        rig.app.compose()
        while cache.is_busy():
            pygame.time.wait(1)
    table.go()
    rig.app.compose()
    monkeypatch.setattr(
        svg, "rasterise", lambda box, body, *rest: made.append(body) or rasterise(box, body, *rest)
    )
    for _ in every_trick(table, 100):
        rig.app.compose()
    drawings = [svg.source(f"tricks/{path.stem}")[1] for path in (svg.FOLDER / "tricks").iterdir()]
    faces = [svg.source(f"faces/{path.stem}")[1] for path in (svg.FOLDER / "faces").iterdir()]
    assert [body[:200] for body in made if any(each in body for each in (*drawings, *faces))] == []


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 4, 8, 13])
def test_the_tricks_flash_no_part_of_the_screen(rig, seats):
    assert_no_flashing([brightness(rig) for _ in every_trick(TrickTable(rig, seats).go(), 33)])


def test_each_new_trick_is_acted_out_before_its_count_in(rig):
    titles = []
    for session in gallery_tricks.debuts(rig, USUAL_NAMES):
        match, frames = session.game.match, set()
        for _ in range(3):
            session.advance(800, [])
            frames.add(pixels(rig, rig.stage.view.layout(rig.shell.canvas, match).middle))
        assert len(frames) == 3
        titles += [line.text for line in rig.written() if line.text.startswith("The ")]
        session.advance(match.terms.timings.trick_intro - 2400, [])
        assert titles[-1] not in rig.text()
    assert titles == ["The pie", "The pinch", "The chilli"]


def test_each_trick_has_its_own_sounds_and_a_quiet_round_has_none(rig):
    table = TrickTable(rig, 4).go()
    list(every_trick(table, 400))
    events = table.session.events
    assert len({each.name for each in events if isinstance(each, tev.Trick)}) == len(TRICKS)
    heard = {cue.sound for cue in trick_cues(table.match, events)}
    assert heard >= {path.stem for path in (ASSETS / "sounds").glob("trick_*")} != set()
    assert list(trick_cues(TrickTable(rig, 4, quiet=True).match, events)) == []


@pytest.mark.long
@pytest.mark.parametrize("twist", TWISTS + ROOM_TWISTS)
def test_bots_play_tricks_in_every_twist_and_nothing_flashes(rig, twist):
    setup = rig.setup(["bot:easy"] * 8, mode="party", twists=(twist,), tricks=True, tricks_known=True)
    session, frames = rig.start(setup), []
    match = session.game.match
    while not (match.round.twist and match.round.tricks.flights):
        assert not match.over
        session.advance(100, [])
    for _ in range(120):
        session.advance(33, [])
        frames.append(brightness(rig))
    assert_no_flashing(frames)
