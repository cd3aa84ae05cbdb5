"""The phone's page in Chromium: against the server alone, and through a match in a real window."""

import json
import subprocess
import sys
import time

import pytest

from spoons_desktop.controls.switchboard import ButtonsOnly, Claim, Press, Sit, Stand
from spoons_desktop.play.players import MAX_NAME
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.commands import Button
from spoons_desktop.storage import records
from tests.e2e.desktop import desktop
from tools.assets.gallery_page import VIEWS
from tools.harness import x11

SOCKETS = {
    "working": "",
    "refused": "WebSocket = class extends WebSocket { constructor(url) { super(url + '-blocked'); } }",
    "hanging": "WebSocket = class { close() {} }",
}
LISTED_SOCKETS = """window.sockets = [];
WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } }"""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new Error("refused"); } });"""


@pytest.mark.parametrize("sockets", SOCKETS)
def test_a_guest_joins_with_one_tap_and_plays_whatever_becomes_of_websockets(host, sockets):
    phone = host.admit({"screen": "join", "free": [4]}, script=SOCKETS[sockets])
    phone.join()
    assert host.heard(Sit) == [Sit(host.number, "", 4)]
    host.show(VIEWS["play"])
    assert phone.read() == ("play", cards("9H 9S 9C 4D"), *cards("KC"))
    phone.page.wait_for_timeout(600)  # or it is the second half of a double tap on Join
    phone.press("#hand button:nth-child(2)")
    phone.press("#keep")
    phone.press("#pass", "#grab")
    pressed = [(press.button, press.slot) for press in host.heard(Press, 4)]
    assert pressed == [(Button.KEEP, 1), (Button.KEEP, None), (Button.PASS, None), (Button.GRAB, None)]
    assert sockets == "working" or any("/poll?" in url for url in phone.requests)


def test_a_translation_for_a_region_is_found_however_its_file_is_named(host):
    lines = {
        "en": {"page.grab": "Grab"},
        "pt_BR": {"page.grab": "Pegar", "page.points": "{count:# ponto|# pontos}"},
    }
    phone = host.admit(VIEWS["play"] | {"points": 0}, locale="pt-BR")
    phone.page.route("**/words.json", lambda route: route.fulfill(json=lines))
    phone.page.reload()
    phone.wait_for("play")
    assert [phone.page.text_content(place).strip() for place in ("#grab", "#standing")] == [
        "Pegar",
        "0 ponto",
    ]


def test_a_name_made_of_markup_stays_text(host):
    name = "<img src=x onerror=alert(1)>"
    phone = host.admit(VIEWS["lobby"] | {"name": name})
    assert (phone.page.text_content("#name"), phone.page.locator("img").count()) == (name, 0)
    phone.tap("#second")
    phone.tap("#cast button:nth-child(8)")
    phone.tap("#sit")
    assert host.heard(Sit) == [Sit(host.number, name, 7)]


@pytest.mark.parametrize(
    ("locale", "shown"), [("fr-CA", ["Plonger", "R", "0 point"]), ("fi-FI", ["Grab", "K", "0 points"])]
)
def test_the_page_speaks_the_phone_s_language_or_else_english(host, locale, shown):
    page = host.admit(VIEWS["play"] | {"points": 0}, locale=locale).page
    assert [page.text_content(place).strip() for place in ("#grab", "#face-up", "#standing")] == shown


def test_the_options_need_a_long_press_in_play_and_leaving_needs_two_taps(host):
    phone = host.admit(VIEWS["play"])
    phone.tap("#cog")
    assert phone.page.is_hidden("#options")
    phone.press("#cog", held=1500)
    phone.tap("#buttons-only")
    phone.until(lambda: host.heard(ButtonsOnly)[-1].on)
    phone.tap("#leave")
    assert phone.page.text_content("#leave") == "Tap again to leave"
    phone.tap("#leave")
    assert host.heard(Stand) == [Stand(host.number)]


@pytest.mark.parametrize(
    "script", ["", NO_STORAGE, SOCKETS["refused"]], ids=["usual", "no storage", "polling"]
)
def test_a_phone_finds_its_seat_when_the_game_is_back_and_replays_no_press(host, script):
    phone = host.admit(VIEWS["play"], script=script)
    host.close()
    phone.wait_for("lost")
    phone.page.dispatch_event("#grab", "pointerdown")
    host.listen_again()
    phone.wait_for("play")
    phone.press("#pass")
    assert [(press.phone, press.button) for press in host.heard(Press)] == [(host.number, Button.PASS)]


@pytest.mark.parametrize(
    "mishap", ["sockets[0].onmessage = null", "document.dispatchEvent(new Event('visibilitychange'))"]
)
def test_silence_and_waking_each_bring_a_new_link_to_the_same_seat(host, mishap):
    phone = host.admit(VIEWS["play"], script=LISTED_SOCKETS)
    phone.page.evaluate(mishap)
    phone.until(lambda: phone.page.evaluate("sockets.length") > 1)
    host.show(VIEWS["paused"])
    assert list(host.switchboard.tokens.values()) == [host.number]


def test_a_seated_phone_follows_a_changed_secret_and_one_that_missed_it_must_scan_again(host):
    phone = host.admit(VIEWS["play"])
    host.switchboard.secret = "second-secret"
    host.switchboard.wake()
    phone.page.wait_for_url("**/second-secret/")
    phone.page.reload()
    phone.wait_for("play")
    host.close()
    host.switchboard.secret = "third-secret"
    host.listen_again()
    phone.wait_for("stale")
    assert phone.page.text_content("#heading") == "Scan again"
    assert phone.page.reload().status == 404
    assert "Scan the one on the big screen" in phone.page.text_content("body")


@pytest.mark.parametrize("script", ["", SOCKETS["refused"]], ids=["usual", "polling"])
def test_a_phone_is_told_that_the_host_has_stopped_phones_and_comes_back_with_them(host, script):
    phone = host.admit(VIEWS["play"], script=script)
    host.switchboard.stopping = True
    host.close()
    phone.page.wait_for_timeout(1500)
    assert phone.page.text_content("#heading") == "Phones are off"
    host.switchboard.stopping = False
    host.listen_again()
    phone.wait_for("play")


def test_no_card_moves_when_a_note_appears_and_a_name_stops_where_the_game_would_cut_it(host):
    phone = host.admit(VIEWS["play"], reduced_motion="reduce")
    before = phone.page.locator("#place").bounding_box()
    host.show(VIEWS["locked"])
    phone.page.wait_for_selector("#note")
    assert phone.page.locator("#place").bounding_box() == before
    host.show(VIEWS["join"])
    phone.page.locator("#typed").press_sequentially("W" * (MAX_NAME + 3))
    assert phone.page.input_value("#typed") == "W" * MAX_NAME


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(host):
    phone = host.admit(VIEWS["play"])
    second = phone.context.new_page()
    second.goto(phone.address)
    phone.wait_for("replaced")
    phone.tap("#first")
    phone.wait_for("play")
    second.wait_for_selector("body[data-screen=replaced]")
    assert list(host.switchboard.tokens.values()) == [host.number]


def test_a_character_that_somebody_else_takes_is_never_swapped_in_silence(host):
    phone = host.admit({"screen": "join", "free": [4, 5]})
    phone.tap("#cast button:nth-child(5)")
    host.show({"screen": "join", "free": [5]})
    phone.until(lambda: "taken that character" in phone.page.text_content("#refusal"))
    phone.tap("#sit")
    phone.tap("#cast button:nth-child(6)")
    phone.tap("#sit")
    assert host.heard(Sit) == [Sit(host.number, "", 5)]


@pytest.mark.parametrize("by", ["character", "name"])
def test_a_sleeping_character_is_a_seat_to_claim(host, by):
    phone = host.admit(VIEWS["claim"])
    phone.tap("#cast button:nth-child(8)") if by == "character" else phone.page.fill("#typed", "ann")
    assert phone.page.text_content("#sit") == "I’m Ann"
    assert f"another {by}" in phone.page.text_content("#refusal")
    phone.tap("#sit")
    assert host.heard(Claim) == [Claim(host.number, "a")]


def test_seats_that_the_match_waits_for_are_named_and_none_is_picked_by_lot(host):
    claims = [{"guest": "a", "name": "Ann", "colour": 4}, {"guest": "b", "name": "Bo", "colour": 5}]
    phone = host.admit({"screen": "join", "free": [4, 5], "claims": claims})
    assert "sleeping character" in phone.page.text_content("#refusal")
    phone.tap("#sit")
    phone.tap("#cast button:nth-child(6)")
    assert phone.page.text_content("#sit") == "I’m Bo"
    phone.tap("#sit")
    assert host.heard(Claim) == [Claim(host.number, "b")]


def test_a_guest_who_comes_back_is_offered_the_name_that_they_last_had(host):
    phone = host.admit(VIEWS["lobby"])
    host.show({"screen": "join", "free": [4, 5], "last_name": "Robert"})
    assert phone.page.input_value("#typed") == "Robert"


def test_the_page_says_why(host):
    phone = host.admit(VIEWS["play"])
    for view, lines in {
        "result": ("Joint 2nd", "12 points", "Again!"),
        "gives_way": ("13th place", "you give way"),
        "again": ("a bot played", "Moons: 9.5 on average", "You: 12 points", "Waiting for 2 more"),
        "paused": ("Waiting for Mango",),
        "awaiting": ("Waiting for 3 more",),
        "unfinished": ("A match is waiting", "Continue"),
        "next_match": ("in the next match",),
        "ghost": ("You’re out",),
        "bell": ("Double points", "The bell!"),
        "playoff": ("Play-off", "dealt again"),
        "safe": ("You’re safe! +1",),
        "no_match": ("No match!",),
    }.items():
        host.show(VIEWS[view])
        phone.until(lambda lines=lines: all(line in phone.page.inner_text("body") for line in lines))


@pytest.fixture
def screen():
    with desktop("1024x576") as screen:
        yield screen


def test_three_phones_a_keyboard_and_a_bot_play_a_match_with_a_reload(open_phone, screen, home, tmp_path):
    record = tmp_path / "match.jsonl"
    command = [sys.executable, "-m", "spoons_desktop", "--phones", "127.0.0.1:0", "--record", record]
    command += ["--seats", "phone,phone,phone,keys1,bot", "--word", "S", "--deck", "fast", "--seed", "4"]
    with screen.game([*command, "--window", "640x360"], home, stdout=subprocess.PIPE) as game, game.stdout:
        address = game.stdout.readline().decode().strip()
        phones = [open_phone(address, size=(320, 568), reduced_motion="reduce") for _ in range(3)]
        for seat, phone in enumerate(phones):
            phone.page.tap("#cast button:enabled >> nth=0")
            phone.join(f"Phone {seat}")
            phone.page.wait_for_selector("#bar")
        reloaded_at = None

        def play_phones(lines):
            nonlocal reloaded_at
            passed = any(line.get("event") == "pass" and line["seat"] == 1 for line in lines)
            if passed and reloaded_at is None:
                phones[1].page.reload()
                phones[1].page.wait_for_selector("#bar")
                reloaded_at = len(x11.lines_in(record))
            for seat, phone in enumerate(phones):
                phone.play(x11.spoon_is_wanted(lines, seat))

        lines = x11.play_by_record(screen, record, {3: "asd"}, seconds=400, meanwhile=play_phones)
        names = [phone.page.text_content("#name") for phone in phones]

    def players(lines):
        return {line["seat"] for line in lines if line.get("event") in ("keep", "pass", "spoon")}

    assert names == ["Phone 0", "Phone 1", "Phone 2"]
    assert players(lines) == {0, 1, 2, 3, 4}
    assert 1 in players(lines[reloaded_at:])
    assert records.load(record).match.winner == lines[-1]["seat"]
    assert not (home / "spoons.log").exists()


def test_three_phones_go_from_the_code_through_two_matches_with_nobody_at_the_laptop(
    open_phone, screen, home
):
    home.mkdir()
    rules = {"word": "S", "deck": "fast", "first_out": True}
    (home / "settings.json").write_text(json.dumps({"rules": rules}))
    command = [sys.executable, "-m", "spoons_desktop", "--phones", "127.0.0.1:0", "--window", "640x360"]
    with screen.game(command, home, stdout=subprocess.PIPE) as game, game.stdout:
        address = game.stdout.readline().decode().strip()
        phones = [open_phone(address, size=(320, 568), reduced_motion="reduce") for _ in range(3)]
        for number, phone in enumerate(phones):
            phone.page.tap(f"#cast button:nth-child({number + 1})")
            phone.join(f"Phone {number}")
            phone.wait_for("lobby")
        headings = []
        for played in range(2):
            for phone in phones:
                phone.page.wait_for_timeout(400)
                phone.tap("#first")
            phones[0].wait_for("play")
            deadline = time.monotonic() + 300
            paths = []
            while not (paths and any(line.get("event") == "win" for line in x11.lines_in(paths[0]))):
                assert time.monotonic() < deadline
                paths = sorted(home.glob("records/*.jsonl"))[played:]
                for seat, phone in enumerate(phones):
                    if phone.read()[0] == "paused":
                        phone.press("body[data-screen=paused] #first")
                    elif paths:
                        phone.play(x11.spoon_is_wanted(x11.lines_in(paths[0]), seat))
                    else:  # the coached round
                        phone.press("#play .key:not(.resting)")
            for phone in phones:
                phone.wait_for("wait")
            headings.append([phone.page.text_content("#heading") for phone in phones])

    matches = [records.load(path) for path in sorted(home.glob("records/*.jsonl"))]
    for match, shown in zip(matches, headings, strict=True):
        places = Story(match.setup, match.events).places()
        wanted = {1: "You won!", 2: "2nd place", 3: "3rd place"}
        assert shown == [wanted[places[seat]] for seat in range(3)]
    assert not (home / "spoons.log").exists()
