"""Opening the window on the first scene, and closing it again."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pygame

from spoons_desktop.app.commands import fatal_error
from spoons_desktop.app.commands.headless import complain
from spoons_desktop.app.loop import App
from spoons_desktop.app.shell import Shell
from spoons_desktop.base import worker
from spoons_desktop.base.launch_options import LaunchOptions
from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.content.challenges import ChallengeSpec, unnamed_players
from spoons_desktop.controls import pad_setup
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.names import default_players
from spoons_desktop.play.players import Setup
from spoons_desktop.play.record.check import Checked
from spoons_desktop.rules.modes.catalogue import BY_NAME
from spoons_desktop.rules.options import MISCHIEF, Options, Terms
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.routes import Page
from spoons_desktop.series import catalogue
from spoons_desktop.series.banquet import Banquet
from spoons_desktop.series.cup import Cup
from spoons_desktop.storage import files
from spoons_desktop.storage.log import log_error

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",  # a game on the TV stays there while the laptop is used
    "SDL_VIDEO_ALLOW_SCREENSAVER": "0",  # pads do not count as activity
    "SDL_VIDEO_X11_WMCLASS": "Spoons",
    "SDL_VIDEO_WAYLAND_WMCLASS": "Spoons",
}


@contextmanager
def opened(home: Path, wishes: LaunchOptions) -> Iterator[Shell]:
    if os.environ.get("SDL_VIDEO_X11_WMCLASS") == Path(sys.argv[0]).name:
        del os.environ["SDL_VIDEO_X11_WMCLASS"]  # not the player's choice: importing pygame sets it
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    with pad_setup.prepared(home) as problems:
        shell = Shell(home, wishes)
        try:
            for problem in problems:
                shell.notices.tell(problem)
            settings = shell.settings
            pad_setup.follow_rumble_settings(shell.reader, lambda: settings.rumble, settings.bluetooth_rumble)
            yield shell
        finally:
            shell.narrator.close()
            shell.system.remember_place()
            shell.keepsakes.close()
            shell.phones.close()
            worker.finish_jobs()
            shell.speaker.close()
            shell.reader.close()
            shell.system.window.close()


def title(words: Words, wishes: LaunchOptions, overrides: Mapping[str, Any], series: str) -> int:
    """Opens the title screen. `overrides` holds the command line's Options, and `series` may be empty."""

    def first(shell: Shell) -> routes.Route:
        shell.evening.rules.override(**overrides)
        mode = overrides.get("mode")
        if mode and BY_NAME[mode].likes_mischief and not series:  # Only the lobby's own choice brings these.
            shell.evening.rules.override(**{name: overrides.get(name, False) for name in MISCHIEF})
        if series:
            shell.evening.rules.override(series=series)
        return Page.TITLE

    return _run(words, wishes, first)


def match(
    words: Words,
    wishes: LaunchOptions,
    controls: Sequence[str],
    options: Options,
    cup: bool,
    room: str | None,
) -> int:
    """A `cup` begins in the `room`, if one is given."""

    def first(shell: Shell) -> routes.Route:
        setup = Setup(
            Terms(len(controls), shell.next_seed(), options), default_players(shell.words, controls)
        )
        if not cup:
            return table_for(shell, setup)
        series = Cup(shell)
        series.first_room = room
        series.play(setup)
        return routes.Table(series)

    return _run(words, wishes, first)


def banquet(
    words: Words, wishes: LaunchOptions, controls: Sequence[str], options: Options, names: Sequence[str]
) -> int:
    def first(shell: Shell) -> routes.Route:
        series = Banquet(shell)
        series.begin_with(names, controls, options)
        return routes.to_stop(series.next_stop(), series)

    return _run(words, wishes, first)


def challenge(
    words: Words, wishes: LaunchOptions, controls: Sequence[str], looks: Options, card: ChallengeSpec
) -> int:
    """Whether or not its room is open."""

    def first(shell: Shell) -> routes.Route:
        setup = card.setup(shell.words, unnamed_players(shell.words, controls), shell.next_seed(), looks)
        return table_for(shell, setup)

    return _run(words, wishes, first)


def replay(words: Words, wishes: LaunchOptions, checked: Checked) -> int:
    return _run(words, wishes, lambda _: routes.Replay([checked]))


def table_for(shell: Shell, setup: Setup) -> routes.Table:
    """Returns the route to a match whose players did not come from the lobby."""
    series = catalogue.series_of(setup, "", shell.settings)(shell)
    series.play(setup)
    return routes.Table(series)


def _invite_phones(words: Words, shell: Shell, host: str | None, port: int | None) -> None:
    if host:
        from spoons_desktop.phones.addresses import is_own

        shell.phones.find_hosts = lambda: [host] if is_own(host) else []  # from now on, and no other
    try:
        shell.phones.open(host, port)
    except Problem as problem:
        complain(words, problem)
        shell.notices.tell(problem)
        return
    with suppress(OSError):  # nobody is reading, and the lobby shows it too
        print(shell.phones.address, flush=True)


def _run(words: Words, wishes: LaunchOptions, first: Callable[[Shell], routes.Route]) -> int:
    home = files.home()
    try:
        with files.only_open_game(home), opened(home, wishes) as shell:
            if wishes.phones:
                _invite_phones(words, shell, *wishes.phones)
            App(shell, first(shell)).run()
    except Problem as problem:
        complain(words, problem)
        return 1
    except Exception as error:
        fatal = Message("trouble.fatal", path=log_error(home, error) or "?")
        complain(words, fatal)
        if not fatal_error.listening():
            fatal_error.show_box(words("title.name"), words.explain(fatal))
        return 1
    finally:
        pygame.quit()
    return 0
