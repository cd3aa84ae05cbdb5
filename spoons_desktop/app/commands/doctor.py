"""`spoons doctor`: prints the versions and the findings of Check my set-up, for a bug report."""

import os
import platform
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from spoons_desktop import __version__
from spoons_desktop.app.commands import launch
from spoons_desktop.app.loop import App
from spoons_desktop.app.shell import Shell
from spoons_desktop.base.launch_options import LaunchOptions
from spoons_desktop.base.problem import Problem, reason
from spoons_desktop.controls import mapping_file
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.players import MOUSE
from spoons_desktop.rules.commands import BUTTONS
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.setup_check import devices
from spoons_desktop.storage import files
from spoons_desktop.ui.narrator import system_speech
from spoons_desktop.view.platform.reading import Reading

_COPIED = "settings.json", *mapping_file.NAMES
_NO_SCREEN = "dummy", "offscreen"


def run(words: Words, wishes: LaunchOptions) -> int:
    """Prints each line as soon as it is known, so that a driver's crash does not lose earlier ones."""
    try:
        for line in _report(words, wishes):
            print(line, flush=True)
    finally:
        pygame.quit()
    return 0


def _report(words: Words, wishes: LaunchOptions) -> Iterator[str]:
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    python = platform.python_version()
    yield f"Spoons {__version__}, Python {python}, pygame-ce {pygame.version.ver}, SDL {sdl}"
    yield words("doctor.system", system=platform.platform())
    yield words("doctor.folder", path=files.home())
    try:
        yield from _examine(words, wishes, measure=True)
    except Problem as problem:
        yield words("doctor.no_window", reason=words.explain(problem))
        pygame.quit()
        with _no_screen():
            yield from _examine(words, wishes, measure=False)


@contextmanager
def _no_screen() -> Iterator[None]:
    """Switches to SDL's dummy display, so that pads and sound can be examined without a screen."""
    before = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        yield
    finally:
        del os.environ["SDL_VIDEODRIVER"]
        os.environ.update({} if before is None else {"SDL_VIDEODRIVER": before})


def _examine(words: Words, wishes: LaunchOptions, measure: bool) -> Iterator[str]:
    """Opens the game on copies of the player's files, since opening them may repair or rename them."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        unread = list(_copy_files(words, Path(folder)))
        with launch.opened(Path(folder), wishes) as shell:
            notices = [words("doctor.notice", text=words.explain(told)) for told in shell.notices.waiting]
            shell.notices.waiting.clear()
            yield words("doctor.language", language=shell.words.language)
            if measure:
                yield from _screen(words, shell)
                yield from _measure(words, shell)
            else:
                shell.speaker.open()
                shell.reader.poll(0)
            yield words("doctor.audio", driver=_audio_driver() or words("doctor.none"))
            yield words("doctor.speech", state=_speech(words, shell))
            yield from _pads(words, shell)
            yield from unread + notices
        for log in Path(folder).glob("*.log"):
            yield log.read_text("utf-8", "replace")


def _copy_files(words: Words, folder: Path) -> Iterator[str]:
    for name in _COPIED:
        try:
            with suppress(FileNotFoundError):
                shutil.copyfile(files.home() / name, folder / name)
        except OSError as error:
            yield words("doctor.unreadable", file=name, reason=words.explain(reason(error)))


def _screen(words: Words, shell: Shell) -> Iterator[str]:
    driver, sizes = pygame.display.get_driver(), pygame.display.get_desktop_sizes()
    yield words("doctor.video", driver=driver)
    if driver in _NO_SCREEN:
        yield words("doctor.unreal")
    yield words("doctor.displays", sizes=", ".join(f"{width}x{height}" for width, height in sizes))
    width, height = shell.system.window.surface.size
    key = "doctor.fullscreen" if shell.system.window.fullscreen else "doctor.window"
    yield words(key, size=f"{width}x{height}", number=shell.system.window.display + 1)


def _measure(words: Words, shell: Shell) -> Iterator[str]:
    readings: list[Reading] = []
    App(shell, routes.Measure(readings.append)).run()
    if not readings:
        yield words("doctor.cut_short")
    for reading in readings:
        yield words("doctor.rate", about=reading.rate_source(words))
        yield words("doctor.load", rate=reading.frame_rate, time=words.seconds(reading.lasted, 1))
        yield words("doctor.gap", gap=reading.gap(words))
        yield words("doctor.shares", shares="; ".join(reading.shares(words)))
        yield reading.verdict(words)
        yield words("setup.unseen")
    for listed in devices.built_in(words):
        keys = [shell.reader.glyph(listed.device, button).split(":")[-1].lstrip("@") for button in BUTTONS]
        detail = "" if listed.device.control == MOUSE else f" ({' '.join(keys)})"
        yield words("doctor.device", name=listed.name + detail, state=words("setup.ready"))


def _audio_driver() -> str | None:
    return pygame.mixer.get_driver() if pygame.mixer.get_init() else None


def _speech(words: Words, shell: Shell) -> str:
    """Returns the voice that Read aloud would use, or why there is none. It says nothing aloud."""
    if not shell.settings.read_aloud:
        return words("options.off")
    speech = system_speech(shell.words.language)
    while not (speech.voice or speech.fault):  # A service that hangs soon counts as a fault.
        time.sleep(0.05)
    speech.close()
    return words(speech.fault) if speech.fault else speech.voice


def _pads(words: Words, shell: Shell) -> Iterator[str]:
    """Describes every joystick that the system lists, including those that the game ignores."""
    known = {listed.device.pad: listed for listed in devices.pads(shell.reader, words)}
    yield words("doctor.pads", count=len(known))
    for index in range(pygame.joystick.get_count()):
        try:
            stick = pygame.joystick.Joystick(index)
        except pygame.error as error:
            yield "  " + words("doctor.unreadable", file=f"#{index + 1}", reason=error)
            continue
        listed = known.get(stick.get_instance_id())
        yield "  " + words(
            "doctor.pad",
            name="".join(filter(str.isprintable, stick.get_name() or "?")),
            guid=stick.get_guid(),
            buttons=stick.get_numbuttons(),
            axes=stick.get_numaxes(),
            hats=stick.get_numhats(),
            state=(listed.fault or words("setup.ready")) if listed else words("doctor.ignored"),
        )
