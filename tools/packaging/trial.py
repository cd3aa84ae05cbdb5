"""Trying a built program on Xvfb, as a player would."""

import json
import os
import select
import subprocess
import time
from functools import partial
from itertools import count
from urllib.parse import urlsplit

from PIL import Image, ImageGrab

from spoons_desktop.i18n.words import Words
from tests.storage.released import copy_of_release
from tools.harness import browser, x11
from tools.harness.crowd import PAD_BUTTONS
from tools.harness.fake_phone import FakePhone, get
from tools.harness.speech_server import speech_server

_KEYS = {0: ("a", "s", "d"), 1: ("v", "b", "n")}
# This seed deals each seat three of a kind, so the match is a few presses long however they are timed.
_MATCH = ["--seats", "keys1,keys2", "--word", "S", "--deck", "fast", "--seed", "4", "--window", "1280x720"]


def require(holds, complaint):
    if not holds:
        raise SystemExit(f"Failed: {complaint}")


def run(command, **options):
    """Returns what the command printed. That goes through a pipe, which Python under Wine needs."""
    options |= {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, encoding="utf-8", errors="replace", timeout=900, **options)
    shown = " ".join(map(os.fspath, command))
    require(done.returncode == 0, f"{shown} ended with status {done.returncode}:\n{done.stdout}")
    return done.stdout


def screenshot(screen):
    return ImageGrab.grab(xdisplay=screen.env["DISPLAY"])


def _is_drawn(screen):
    """An empty desktop and an empty window have a handful of colours, the title has thousands."""
    picture = screenshot(screen)
    width, height = picture.size
    return picture.crop((width // 3, height // 3, width * 2 // 3, height * 2 // 3)).getcolors(200) is None


def time_title(screen, program, home, picture=None, **options):
    """Seconds from starting the program until the title's pixels are on the X server."""
    x11.wait_for(lambda: not _is_drawn(screen), "an empty desktop")
    started = time.perf_counter()
    with x11.running(program, env=screen.env | {"SPOONS_HOME": str(home)}, **options) as process:
        x11.wait_for(lambda: process.poll() is not None or _is_drawn(screen), "the title")
        seconds = time.perf_counter() - started
        require(process.poll() is None, f"the program ended at once, with status {process.returncode}")
        if picture:
            time.sleep(1.5)  # the title slides in
            screenshot(screen).save(picture)
        _close(screen, process)
    return seconds


def play_match(screen, program, home, record, spell=str, picture=None, **options):
    """Two keyboard seats play to a winner, and the program checks its own record.

    `spell` writes a path as the program reads it.
    """
    with screen.game([*program, *_MATCH, "--record", spell(record)], spell(home), **options) as process:
        if picture:
            x11.play_by_record(screen, record, _KEYS, until="pass")
            screenshot(screen).save(picture)
        lines = x11.play_by_record(screen, record, _KEYS)
        _close(screen, process)
    require(any(line.get("event") == "spoon" for line in lines), "no key press took a spoon")
    require(any(home.rglob("*.jsonl")), "the match was not kept in the player's folder")
    env = screen.env | {"SPOONS_HOME": spell(home)}
    run([*program, "replay", spell(record), "--check"], env=env, **options)
    log = home / "spoons.log"
    require(not log.exists(), log.exists() and log.read_text("utf-8"))
    return len(lines)


def make_clips(screen, program, home, record, **options):
    """The command makes a clip with no display. The game saves a screenshot, and a clip as it quits."""

    def takes_a_screenshot():
        """A window can miss keys in the instant after its first frame, so F12 may need a second press."""
        screen.key("F12")
        time.sleep(1)
        return any(home.glob("pictures/*.png"))

    made = record.with_suffix(".gif")
    env = {name: value for name, value in screen.env.items() if name != "DISPLAY"}
    run([*program, "clip", record, "--out", made], env=env, **options)
    with screen.game([*program, "replay", record, "--window", "960x540"], home, **options) as process:
        x11.wait_for(lambda: _is_drawn(screen), "the replay")
        x11.wait_for(takes_a_screenshot, "a screenshot from F12")
        screen.key("Tab", "Tab", "Tab", "Tab", "Return")  # Save this moment
        _close(screen, process)
    x11.wait_for(lambda: any(home.glob("pictures/*.gif")), "the clip from the replay")
    for path in (made, *home.glob("pictures/*.gif")):
        with Image.open(path) as clip:
            require(clip.n_frames > 40, f"{path.name} has only {clip.n_frames} frames")


def play_on_every_device(screen, program, home, pad, **options):
    """Keys, a pad and a phone in Chromium each play their cards, until one of them has won."""
    record = home.with_suffix(".jsonl")
    command = [*program, "--phones", "127.0.0.1:0", "--seats", "keys1,pad,phone", "--record", record]
    command += ["--word", "SP", "--deck", "fast", "--seed", "4", "--window", "960x540"]
    controls = {0: _KEYS[0], 1: [partial(pad.tap, PAD_BUTTONS[name]) for name in ("keep", "pass", "grab")]}
    with (
        browser.chromium() as chromium,
        screen.game(command, home, pad.env, stdout=subprocess.PIPE, **options) as process,
        process.stdout,
    ):
        phone = browser.BrowserPhone(chromium, process.stdout.readline().decode().strip())
        phone.join("Zoé")
        lines = x11.play_by_record(
            screen, record, controls, meanwhile=lambda lines: phone.play(x11.spoon_is_wanted(lines, 2))
        )
        _close(screen, process)
    players = {line["seat"] for line in lines if line.get("event") == "keep"}  # a card may pass by itself
    require(players == {0, 1, 2}, f"only seats {players} played")
    require(not any(line.get("event") == "handover" for line in lines), "a bot had to mind a seat")
    require(not phone.errors, f"the phone's page failed: {phone.errors}")
    run([*program, "replay", record, "--check"], env=screen.env | {"SPOONS_HOME": str(home)}, **options)
    log = home / "spoons.log"
    require(not log.exists(), log.exists() and log.read_text("utf-8"))


def continue_released_cup(screen, program, home, **options):
    """The cup that release 77b99c2 left in its main course is played on with keys, to its trophy."""
    copy_of_release(home)
    run(["chmod", "-R", "a+rwX", home])
    keys, trophies = _KEYS | {2: ("i", "o", "p")}, home / "trophies.json"
    before = len(json.loads(trophies.read_bytes())["cups"])
    with screen.game([*program, "--window", "960x540"], home, **options) as process:
        main_course = max(home.glob("records/*.jsonl"))
        x11.wait_for(lambda: _is_drawn(screen), "the title")
        time.sleep(1.5)
        screen.key("Return")  # Continue the cup
        time.sleep(1.5)
        screen.key("d", "n", "p")  # everybody is here
        x11.play_by_record(screen, main_course, keys, seconds=400)

        def pick_a_room():
            time.sleep(1.5)  # The standings ignore a seat that never stops pressing.
            screen.key("a", "v", "i")
            return max(home.glob("records/*.jsonl")) != main_course

        x11.wait_for(pick_a_room, "dessert")
        x11.play_by_record(screen, max(home.glob("records/*.jsonl")), keys, seconds=600)
        x11.wait_for(lambda: len(json.loads(trophies.read_bytes())["cups"]) > before, "the trophy")
        _close(screen, process)
    require(not (home / "spoons.log").exists(), "an error was logged")


def join_by_phone(screen, program, home, spell=str, **options):
    """Two phones take a seat each, in the lobby that shows the QR code."""
    command = [*program, "--phones", "127.0.0.1:0"]
    with screen.game(command, spell(home), stdout=subprocess.PIPE, **options) as process, process.stdout:
        x11.wait_for(lambda: select.select([process.stdout], [], [], 0)[0], "the join address")
        address = process.stdout.readline().decode().strip()
        require(address.startswith("http://127.0.0.1:"), f"the first line printed is {address!r}")
        for name in ("", "words.json", "font.ttf"):
            require(get(address, urlsplit(address).path + name).status == 200, f"/{name} is not served")
        with FakePhone(address) as first, FakePhone(address, polling=True) as second:
            for colour, (phone, name) in enumerate(((first, "Zoé"), (second, "Ada"))):
                phone.sit(name, colour)
                x11.wait_for(lambda p=phone, name=name: p.view.get("name") == name, f"a seat for {name}")
        _close(screen, process)
    log = home / "spoons.log"
    require(not log.exists(), log.exists() and log.read_text("utf-8"))


def play_coached_round(screen, program, home, language, pictures, **options):
    """Three people sit down, and press each button in turn until the coach is done.

    Returns whether it was read aloud. The game gets no system fonts, and `pictures` gets the screenshots.
    """
    home.mkdir()
    home.chmod(0o777)
    (settings := home / "settings.json").write_text('{"version": 1, "read_aloud": true}')
    settings.chmod(0o666)
    words, taken = Words(language), count()

    def press_on():
        screenshot(screen).save(pictures / f"coached-{language}-{next(taken):02}.png")
        for keys in ("avi", "sbo", "dnp"):
            screen.key(*keys)
            time.sleep(1.5)
        return json.loads(settings.read_bytes()).get("coached")

    with speech_server() as server:
        server.admit_anybody()
        env = server.environment | {"LANG": f"{language}.UTF-8", "FONTCONFIG_FILE": os.devnull}
        with screen.game([*program, "--window", "1280x720"], home, env, **options) as process:
            x11.wait_for(lambda: _is_drawn(screen), "the title")
            for keys in ("d", "np", "dnp"):  # They sit down, and then say that they are ready.
                time.sleep(1.5)
                screen.key(*keys)
            time.sleep(6)
            x11.wait_for(press_on, "the end of the coached round", 180)
            _close(screen, process)
        said = " ".join(server.said())
    require(not (home / "spoons.log").exists(), "an error was logged")
    lines = [words(f"coached.{step}") for step in ("goal", "keep", "pass", "score.points")]
    require(not said or all(line in said for line in lines), f"the coach said only: {said}")
    return bool(said)


def refuse_record(screen, program, home, spell=str, **options):
    """With nowhere to print, the program says in a box and in its log that a record is bad."""
    home.mkdir()
    home.chmod(0o777)
    (record := home / "bad.jsonl").write_text("not a record\n")
    options |= {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with screen.game([*program, spell(record)], spell(home), **options) as process:
        x11.wait_for(lambda: screen.key("Return") or process.poll() is not None, "the box to close")
    require(process.returncode == 1, f"a bad record ended the program with status {process.returncode}")
    require(record.name in (home / "spoons.log").read_text("utf-8"), "a bad record was not logged")


def _close(screen, process):
    """As the window's close button does."""

    def closed():
        screen.key("alt+F4")
        try:
            process.wait(2)
        except subprocess.TimeoutExpired:
            return False
        return True

    x11.wait_for(closed, "the program to end")
    require(process.returncode == 0, f"the program closed with status {process.returncode}")
