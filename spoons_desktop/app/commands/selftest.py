"""`spoons selftest`: draws every screen and plays each mode, away from the player's own files."""

import os
import tempfile
import traceback
from collections.abc import Iterator
from pathlib import Path

import pygame

from spoons_desktop.app.commands import launch
from spoons_desktop.app.commands.headless import complain
from spoons_desktop.app.loop import App
from spoons_desktop.app.shell import Shell
from spoons_desktop.base.launch_options import LaunchOptions
from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.base.resources import ASSETS
from spoons_desktop.base.sdl_library import has_mapping
from spoons_desktop.content import challenges, rooms
from spoons_desktop.controls import mapping_file
from spoons_desktop.controls.inputs import Device
from spoons_desktop.i18n.words import Words, languages, lines_of
from spoons_desktop.phones.door import USUAL_PORT
from spoons_desktop.play.names import default_players
from spoons_desktop.play.players import MAX_NAME, ZONES, Setup
from spoons_desktop.rules.options import MIN_ROUNDS, Options, Terms
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.series.series import Series
from spoons_desktop.storage import records
from spoons_desktop.view.art import scenery
from spoons_desktop.view.platform import sdl
from spoons_desktop.view.render import fonts

_STEP = 0.2  # seconds of play in each frame
_MOST_STEPS = 6000
_PAD = mapping_file.Line(
    "03000000adde0000e1fe000010010000", "Self-test", (("a", "b0"),), mapping_file.PLATFORM
)


class _NoServer:
    """Stands in for the phone server, so that the QR code is drawn and nothing listens."""

    port = USUAL_PORT

    def close(self) -> None:
        pass


def run(words: Words) -> int:
    # It must pass where there is no display, and must not make a noise.
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    own_mappings = "SDL_GAMECONTROLLERCONFIG_FILE" in os.environ  # then SDL reads that file, and not ours
    try:
        with (
            tempfile.TemporaryDirectory(prefix="Zoé-", ignore_cleanup_errors=True) as home,
            launch.opened(_with_a_mapping(Path(home)), LaunchOptions(size=(1280, 720), mute=True)) as shell,
        ):
            _require(sdl.reachable(), "our calls do not reach the SDL that pygame uses")
            _require(own_mappings or has_mapping(_PAD.guid), f"SDL has not read {home}")
            _check_sounds(shell)
            _check_rooms(shell)
            rounds, screens = _examine(shell, Options(word="S", deck="fast"))
            shell.phones.serve = lambda *_: _NoServer()
            shell.phones.open("127.0.0.1")
            party = Options(deck="fast", mode="party", rounds=MIN_ROUNDS)
            party_rounds, party_screens = _examine(shell, party)
    except Exception as error:
        traceback.print_exc()
        reason = words.explain(error) if isinstance(error, Problem) else repr(error)
        complain(words, Message("selftest.failed", reason=reason))
        return 1
    finally:
        pygame.quit()
    print(words("selftest.match", rounds=rounds))
    print(words("selftest.party", rounds=party_rounds))
    print(words("selftest.screens", count=screens + party_screens, languages=", ".join(languages())))
    print(words("selftest.passed"))
    return 0


def _require(holds: object, what: str) -> None:
    if not holds:
        raise RuntimeError(what)


def _with_a_mapping(home: Path) -> Path:
    (home / mapping_file.NAME).write_text(f"{_PAD.for_sdl()}\n", "utf-8")
    return home


def _check_sounds(shell: Shell) -> None:
    shell.speaker.open()
    if pygame.mixer.get_init():
        _require(pygame.Sound(ASSETS / "sounds" / "fanfare.ogg").get_length(), "the sounds do not load")
        _require(not sdl.audio_lost(), "the sound is taken for lost, and would be restarted")


def _check_rooms(shell: Shell) -> None:
    for name in challenges.names():
        challenges.card(name)
    for name in rooms.names():
        shell.speaker.play_in(rooms.room(name).folder)
        scenery.draw_postcard(shell.canvas, name, shell.canvas.bounds)


def _examine(shell: Shell, options: Options) -> tuple[int, int]:
    """Plays a match and draws every screen. Returns the number of rounds and of screens."""
    shell.evening.rules.override(mode=options.mode)
    now, controls = 0.0, ["bot:sharp"] * 3
    setup = Setup(Terms(3, 1, options), default_players(shell.words, controls))
    table = launch.table_for(shell, setup)
    app, series = App(shell, table, lambda: now), table.series
    for _ in range(_MOST_STEPS):
        now += _STEP
        app.frame()
        if series.session.game.match.over:
            break
    checked = records.load(series.session.scorekeeper.recorders[0].path)
    _require(checked.match.winner is not None, "the match has no winner")
    screens, shell.transitions, app.transition = 0, False, None  # Each screen must be drawn in one frame.
    for language in languages():
        _require(lines_of(language), f"{language} is empty")
        shell.system.set_language(language)
        _require(fonts.has_own_letters("".join(lines_of(language).values())), f"{language} lacks letters")
        shell.guests.join(Device(ZONES[0]))
        for route in _routes(shell, series, routes.Replay([checked])):
            shell.go(route)
            app.settle()
            app.compose()
            app.paint()
            app.present()
            _require(shell.canvas.layers, f"{route} draws nothing")
            screens += 1
    app.close()
    return checked.match.round_number, screens


def _routes(shell: Shell, finished: Series, replay: routes.Replay) -> Iterator[routes.Route]:
    yield from (page for page in Page if page is not Page.PHONES or shell.phones.is_open)
    yield from (
        routes.Results(finished),
        routes.Pause(finished, "chosen"),
        replay,
        routes.Moments(replay.matches),
        routes.Charts(replay.matches),
        routes.Seat(finished, None),
        routes.Trouble(shell.library.home),
    )
    yield routes.Lesson(Device(ZONES[0]))
    yield routes.Typing(shell.words("typing.name"), "Zoé Жанна", MAX_NAME, print)
    yield routes.NewPad(-1)
