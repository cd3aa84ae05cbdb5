"""The program's entry point. It runs the command that the arguments name, and returns the exit status.

The commands that draw import their modules late, so that the others never load pygame.
"""

import io
import os
import secrets
import sys
from argparse import Namespace
from collections.abc import Sequence

from spoons_desktop.app.commands import headless, simulate
from spoons_desktop.app.commands.arguments import language_of, parse
from spoons_desktop.app.commands.validation import PlayRequest, command_of, validate
from spoons_desktop.base.launch_options import LaunchOptions
from spoons_desktop.base.own_program import SPEECH_HELPER
from spoons_desktop.base.problem import Message, Problem, reason
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.players import PHONE


def main(argv: Sequence[str] | None = None) -> int:
    _make_streams_safe()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments == [SPEECH_HELPER]:
        from spoons_desktop.view.speech import helper

        return helper.serve()
    words = Words(language_of(arguments))
    try:
        try:
            return _run(parse(arguments, words), words)
        finally:
            sys.stdout.flush()  # so that a failure to write is handled below
    except Problem as problem:
        headless.complain(words, problem)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.filename:
            raise  # the error is about a file, and not about standard output
        sys.stdout = io.StringIO()  # otherwise Python reports the error again as it exits
        if not isinstance(error, BrokenPipeError):
            headless.complain(words, Message("error.output", reason=reason(error)))
        return 1


def _run(args: Namespace, words: Words) -> int:
    request = validate(args, words)
    match command_of(args):
        case "simulate":
            seed = secrets.randbits(32) if args.seed is None else args.seed
            return simulate.run(words, request, args.matches, seed, args.record_dir, args.record)
        case "replay --check":
            return headless.check_record(words, args.file)
        case "replay":
            return _replay(args, words)
        case "clip":
            return _clip(args, words)
        case "selftest":
            return _selftest(words)
        case "doctor":
            return _doctor(args, words)
    return _play(args, words, request)


def _play(args: Namespace, words: Words, request: PlayRequest) -> int:
    from spoons_desktop.app.commands import launch

    wishes = _launch_options(args)
    if args.phones or PHONE in request.controls:
        wishes.phones = args.phones or (None, None)
    if request.challenge:
        return launch.challenge(words, wishes, request.controls, request.options, request.challenge)
    if request.guests:
        return launch.banquet(words, wishes, request.controls, request.options, request.guests)
    if request.controls:
        return launch.match(words, wishes, request.controls, request.options, request.cup, args.room)
    return launch.title(
        words, wishes, request.overrides, "cup" if request.cup else "banquet" if args.banquet else ""
    )


def _replay(args: Namespace, words: Words) -> int:
    from spoons_desktop.app.commands import launch

    checked = headless.open_record(words, args.file)
    return launch.replay(words, _launch_options(args), checked) if checked else 1


def _clip(args: Namespace, words: Words) -> int:
    from spoons_desktop.app.commands import clip

    return clip.run(words, args.records, args.out, args.round, args.at)


def _selftest(words: Words) -> int:
    from spoons_desktop.app.commands import selftest

    return selftest.run(words)


def _doctor(args: Namespace, words: Words) -> int:
    from spoons_desktop.app.commands import doctor

    return doctor.run(words, LaunchOptions(args.lang, args.window, bool(args.fullscreen), mute=True))


def _launch_options(args: Namespace) -> LaunchOptions:
    return LaunchOptions(
        args.lang, args.window, bool(args.fullscreen), bool(args.mute), args.seed, args.record, speaks=True
    )


def _make_streams_safe() -> None:
    """Makes printing safe in a Windows program with no streams, or on a console that lacks some letters."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
