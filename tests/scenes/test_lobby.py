import pygame
import pytest

from spoons_desktop.controls.inputs import Device
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.presets import presets
from spoons_desktop.scenes.routes import Page
from spoons_desktop.ui.stage import lights
from spoons_desktop.view.render import fonts
from tests.scenes.helpers import choose, finish, play_until, share
from tools.bench.monkey import NASTY
from tools.harness.every_record import every_entry
from tools.harness.phone_hands import PhoneHands
from tools.harness.rig import rigged
from tools.harness.virtual_pad import DOWN, EAST, NORTH, RIGHT, SOUTH, START, UP, WEST


@pytest.fixture
def lobby(rig):
    rig.go(Page.LOBBY)
    return rig


def seated(rig):
    return sorted(guest.device.control for guest in rig.shell.guests.seated)


def name_first_zone(rig, name):
    rig.tap("w")
    rig.select("type")
    assert rig.scene.typing
    rig.tap(*["backspace"] * 10)
    rig.type(name)
    rig.tap("return")


def test_every_kind_of_device_joins_and_leaves_by_its_menu(lobby):
    pad = lobby.plug()
    lobby.tap("right", "d")
    lobby.press(pad, EAST)
    share(lobby, pad)
    lobby.click(lobby.scene.chairs.spares[0].face)
    assert seated(lobby) == ["keys1", "keys4", "mouse", "pad", "pad:left"]
    for zone, pick in (("keys1", "w"), ("keys4", "up")):
        lobby.tap(pick)
        lobby.select("go", "go", by=zone)
    lobby.press(pad, UP, UP, UP, RIGHT, DOWN, RIGHT)  # On half a pad, Up is Pick and Right confirms.
    lobby.press(pad, NORTH)
    lobby.select("go", "go", by=pad)
    (place,) = lobby.scene.chairs.places.values()
    lobby.click(place.face)
    for _ in ("asked", "sure"):
        choose(lobby, "go", lobby.scene.editors[0].menu)
    assert seated(lobby) == []


def test_held_buttons_block_nobody(lobby):
    leaning, other = lobby.plug(), lobby.plug()
    leaning.set(EAST, True)
    lobby.hold("d")
    lobby.wait(500)
    lobby.tap("n")
    lobby.press(other, EAST)
    assert seated(lobby) == ["keys1", "keys2", "pad", "pad"]


def test_a_guest_trying_their_buttons_cannot_start_the_match(lobby):
    lobby.press(lobby.plug(), SOUTH, SOUTH, SOUTH, EAST, EAST)
    assert (lobby.showing, seated(lobby)) == ("Lobby", ["pad"])


def test_a_guest_trying_their_buttons_changes_nothing_on_the_host_s_page(lobby):
    pad = lobby.plug()
    lobby.press(pad, EAST)
    choose(lobby, "house")
    lobby.press(pad, SOUTH, EAST, WEST)
    assert (lobby.showing, lobby.shell.settings.rules) == ("HouseRules", presets(Words())["classic"])


def test_going_down_and_up_the_menu_does_not_unseat_the_arrows(lobby):
    lobby.tap("right", "up", "down", "down", "up", "up")
    assert seated(lobby) == ["keys4"]


def test_another_pad_s_start_waits_for_somebody_who_is_editing(lobby):
    pad = lobby.plug()
    lobby.tap("d", "w")
    lobby.press(pad, EAST, START)
    assert "Mango is not ready yet." in lobby.text()
    lobby.tap("escape")
    lobby.press(pad, START)
    assert lobby.showing == "Table"


def test_a_seat_lights_the_button_that_is_pressed(lobby):
    lobby.tap("d")
    lobby.wait(1000)
    lobby.tap("s")
    assert lights(lobby.shell, Device("keys1")) == (0, 2, 0, 0)


def test_a_bot_stands_up_for_a_person_and_a_fourteenth_person_is_told(lobby):
    for _ in range(13):
        choose(lobby, "bot")
    lobby.tap("d", "n", "p", "down", "down", "down")
    lobby.wait(1500)
    lobby.tap("right")
    for _ in range(10):
        lobby.press(lobby.plug(), EAST)
    assert seated(lobby) == ["keys1", "keys2", "keys3", "keys4", *["pad"] * 9]
    assert len(lobby.shell.guests.waiting) == 1
    assert "The table is full." in lobby.text()


def test_two_people_share_one_pad(lobby):
    pad = lobby.plug()
    lobby.press(pad, EAST)
    share(lobby, pad)
    lobby.press(pad, START)
    lobby.wait(2100)
    lobby.press(pad, RIGHT)
    assert [figures.fumbles for figures in lobby.session.story.figures] == [0, 1]
    lobby.press(pad, EAST)
    assert [figures.fumbles for figures in lobby.session.story.figures] == [1, 1]


def test_a_pad_spells_a_name_and_picks_a_colour_and_a_seat(lobby):
    lobby.tap("d")
    pad = lobby.plug()
    lobby.press(pad, EAST, SOUTH, NORTH)
    lobby.select("seat", "type", *"ADA", by=pad)
    lobby.tap("n")
    assert (lobby.showing, len(seated(lobby))) == ("Lobby", 3)
    lobby.press(pad, START)
    first = lobby.shell.guests.seated[0]
    assert (first.device.control, first.name, first.colour) == ("pad", "Ada", 2)


def test_two_guests_edit_at_once(lobby):
    lobby.tap("d", "n", "w", "g")
    for zone in ("keys1", "keys2"):
        lobby.select("helped", by=zone)
    assert [guest.helped for guest in lobby.shell.guests.seated] == [True, True]


def test_a_name_already_at_the_table_is_refused(lobby):
    lobby.tap("d", "n")
    lobby.shell.guests.seated[1].name = "Ada"
    name_first_zone(lobby, "ada")
    assert lobby.scene.typing
    assert "Ada is already at the table" in lobby.text()


def test_a_huge_paste_is_cut_to_a_name(lobby, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Zoé\n" * 10**6)
    lobby.tap("d", "w")
    lobby.select("type")
    lobby.hold("v", mod=pygame.KMOD_LCTRL, keycode=pygame.K_v)
    lobby.tap("return")
    assert lobby.shell.guests.seated[0].name == "Zoé Zoé Zo"


@pytest.mark.long_unless(typed=NASTY[:3])
@pytest.mark.parametrize("typed", [name for name in NASTY if name.strip()], ids=lambda name: ascii(name[:12]))
def test_a_name_stays_text_on_every_screen_and_reaches_no_path(lobby, home, typed):
    lobby.tap("d", "n")
    name_first_zone(lobby, typed)
    name = lobby.shell.guests.seated[0].name
    assert name == {"a\x00b\n": "ab", "\u202e\u0301": "\u0301"}.get(typed, typed[:10])

    def shown():
        lobby.picture()
        legible = name if fonts.can_draw(name) else "Mango"
        return any(legible in line.text for line in lobby.written())

    assert shown()
    for key in ("word", "word", "start"):
        choose(lobby, key)
    assert shown()
    lobby.tap("escape")
    assert shown()
    lobby.tap("escape")
    lobby.wait(2100)
    finish(lobby)
    assert shown()
    choose(lobby, "watch")
    assert shown()
    lobby.go(Page.STATISTICS)
    assert shown()
    files = {path.name for path in home.parent.rglob("*") if path.is_file()}
    assert {f for f in files if not f[:8].isdigit()} == {"settings.json", "statistics.json"}


def test_the_grab_test_passes_when_every_key_comes_through(lobby):
    lobby.tap("d", "n", "p")
    choose(lobby, "test")
    for key in "dnp":
        lobby.hold(key)
        lobby.wait(200)
    assert lobby.scene.dropped == []


def test_the_grab_test_names_a_dropped_key_and_offers_another(lobby):
    lobby.tap("d", "n", "p")
    choose(lobby, "test")
    lobby.hold("d")
    lobby.hold("n")
    lobby.wait(3500)
    assert "Key not detected: Kiwi." in lobby.text()
    assert "Give Kiwi the L key" in lobby.text()
    for key in "dn":
        lobby.hold(key, False)
    lobby.tap("return")
    for key in "dnl":
        lobby.hold(key)
    lobby.wait()
    assert lobby.scene.dropped == []
    assert lobby.shell.settings.keys["keys3"][2] == pygame.KSCAN_L


def test_a_practice_round_gives_no_letter_and_leaves_no_record(lobby):
    lobby.tap("d", "n")
    choose(lobby, "practice")
    session = lobby.session
    play_until(session, lambda: session.game.match.over)
    lobby.wait()
    assert (lobby.showing, session.game.match.letters) == ("Lobby", [0, 0])
    assert len(session.story.finishes) == 1
    assert every_entry(lobby.shell.library.records) == []


def test_every_house_rule_is_explained_and_reaches_the_record(lobby):
    lobby.tap("d")
    choose(lobby, "house")
    for key in (
        "sneak",
        "everyone_draws",
        "fast",
        "strict",
        "quiet",
        "hidden",
        "ghosts",
        "first_out",
        "auto_pass",
    ):
        lobby.steer_to(key)
        assert lobby.shell.words(f"house.{key}.about") in lobby.text()
        choose(lobby, key)
    choose(lobby, "own_word")
    lobby.type("é1 a")
    lobby.tap("return", "escape")
    choose(lobby, "start")
    lobby.wait()
    rules = every_entry(lobby.shell.library.records)[0].setup.terms.options
    assert (rules.word, rules.fast, rules.strict, rules.quiet, rules.hidden) == ("ÉA", True, True, True, True)
    assert (rules.ghosts, rules.first_out, rules.auto_pass) == (False, True, False)
    assert rules.everyone_draws


def test_guests_come_and_go_between_matches_and_the_tally_stays(lobby):
    lobby.tap("d", "n", "p")
    for key in ("word", "word", "start"):
        choose(lobby, key)
    session = finish(lobby)
    winner = session.by_seat[session.game.match.winner]
    choose(lobby, "lobby")
    leaver = next(guest for guest in session.by_seat if guest is not winner)
    lobby.tap({"keys1": "w", "keys2": "g", "keys3": "9"}[leaver.device.control])
    lobby.select("go", "go", by=leaver.device.control)
    lobby.tap("right")
    choose(lobby, "start")
    assert {g.device.control for g in lobby.session.by_seat} == {"keys1", "keys2", "keys3", "keys4"} - {
        leaver.device.control
    }
    assert winner in lobby.session.by_seat
    assert winner.wins == 1


def test_the_last_table_is_remembered(home):
    with rigged(home) as rig:
        rig.tap("d")
        name_first_zone(rig, "Cleo")
        for key in ("bot", "bot", "preset", "start"):
            choose(rig, key)
        players = rig.session.game.setup.players
    with rigged(home) as rig:
        rig.tap("d", "return")
        assert rig.session.game.setup.players == players
        assert rig.scene.match.terms.options == presets(Words())["quick"]


def test_keep_and_pass_change_character_and_put_the_spoon_back(lobby):
    lobby.tap("d", "d", "s", "s", "a")
    assert (lobby.shell.guests.seated[0].colour, lobby.scene.readiness.ready) == (1, set())


def test_the_match_starts_three_seconds_after_the_last_spoon_is_taken(lobby):
    lobby.tap("d", "d")
    lobby.wait(5000)
    lobby.tap("n", "n")
    lobby.wait(2900)
    assert "Everyone has a spoon!" in lobby.text()
    lobby.wait(200)
    assert lobby.showing == "Table"


@pytest.mark.parametrize("key", ["p", "d", "a", "w", "escape"])
def test_a_newcomer_or_a_change_of_mind_stops_the_countdown(lobby, key):
    lobby.tap("d", "n", "d", "n")
    lobby.wait(2000)
    lobby.tap(key)
    lobby.wait(10_000)
    assert lobby.showing == "Lobby"


@pytest.mark.parametrize("item", ["bot", "duel", "phones"])
def test_a_change_by_the_host_stops_the_countdown(lobby, item):
    PhoneHands(lobby)
    lobby.tap("d", "n", "d", "n")
    lobby.wait(2000)
    lobby.select(item)
    lobby.wait(10_000)
    assert lobby.showing == "Lobby"


def test_a_typed_name_is_nobody_s_buttons_and_the_pads_carry_on(lobby):
    pad = lobby.plug()
    lobby.tap("d", "w")
    lobby.select("type")
    lobby.tap("n", "p")
    lobby.type("np")
    lobby.press(pad, EAST, EAST)
    assert "A name for Mango?" in lobby.text()
    lobby.tap("return")
    first, second = lobby.shell.guests.seated
    assert (first.name, lobby.scene.readiness.ready, lobby.scene.typing) == ("np", {second}, False)


def test_the_mouse_alone_changes_character_spells_a_name_and_gets_ready(lobby):
    lobby.click(lobby.scene.chairs.spares[0].face)
    ((guest, place),) = lobby.scene.chairs.places.items()
    lobby.click(place.arrow(1).center)
    lobby.click(place.face)
    for key in ("type", "B", "O", "X", "erase", "done"):
        choose(lobby, key, lobby.scene.editors[0].menu)
    lobby.click(place.line(0).center)
    assert (guest.colour, guest.name, lobby.scene.readiness.ready) == (1, "Bo", {guest})


def test_the_last_table_s_people_are_shown_until_they_come_back(home):
    with rigged(home) as rig:
        rig.tap("d")
        name_first_zone(rig, "Cleo")
        rig.tap("escape")
    with rigged(home) as rig:
        rig.go(Page.LOBBY)
        assert "Cleo D Come back" in rig.text()
        rig.tap("d")
        assert (rig.shell.guests.seated[0].name, rig.shell.guests.awaited()) == ("Cleo", [])


def test_at_a_full_table_nobody_takes_the_character_of_a_guest_who_is_ready(lobby):
    lobby.tap("d", "n", "n")
    while lobby.shell.guests.join(Device("bot")):
        pass
    lobby.tap("s")
    assert [guest.colour for guest in lobby.shell.guests.seated[:3]] == [2, 1, 0]


@pytest.mark.parametrize("seats", [3, 6, 12])
def test_the_stars_for_wins_are_much_nearer_to_their_owner_than_to_a_neighbour(lobby, seats):
    lobby.tap("d")
    for _ in range(seats - 1):
        lobby.select("bot")
    owner, neighbour, *_ = lobby.scene.chairs.places.values()
    assert owner.x < owner.stars[0] < owner.x + (neighbour.x - owner.x) * 0.35
