"""Checks that the command line's flags make sense together, and warns of those that will do nothing."""

from argparse import Namespace
from dataclasses import dataclass, replace
from typing import Any

from spoons_desktop.app.commands.arguments import PLAY_FLAGS, RULE_FLAGS, SEED_DIGITS, WINDOW_FLAGS, bad_seed
from spoons_desktop.app.commands.headless import complain
from spoons_desktop.base.problem import Message, Problem
from spoons_desktop.content import challenges
from spoons_desktop.i18n.words import Words
from spoons_desktop.play.banquet.heats import heat_options
from spoons_desktop.play.banquet_state import HEAT_ROUNDS, BanquetState
from spoons_desktop.play.cup import course_options
from spoons_desktop.play.players import ZONES, as_controls
from spoons_desktop.play.presets import IDLE_IN
from spoons_desktop.rules.modes.catalogue import mode_of
from spoons_desktop.rules.modes.party import Party
from spoons_desktop.rules.options import COURSE_ROUNDS, MIN_SEATS, TWISTS, Options, Terms
from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.twists.catalogue import BY_NAME
from spoons_desktop.storage.recorder import require_writable

# Any flag may stand before any verb. --mute is never unused, since a silent command obeys it.
_UNUSED_BY = {
    None: (),
    "simulate": (*WINDOW_FLAGS, "phones"),
    "replay": (*PLAY_FLAGS, "phones"),
    "replay --check": (*PLAY_FLAGS, *WINDOW_FLAGS, "phones"),
    "clip": (*PLAY_FLAGS, *WINDOW_FLAGS, "phones"),
    "selftest": (*PLAY_FLAGS, *WINDOW_FLAGS, "phones"),
    "doctor": (*PLAY_FLAGS, "phones"),
}


@dataclass(frozen=True, slots=True)
class PlayRequest:
    """What the flags ask to be played."""

    controls: list[str]  # one for each seat, or for each player of a challenge; empty without --seats
    overrides: dict[str, Any]  # the fields of Options that the flags set
    options: Options
    cup: bool
    challenge: challenges.ChallengeSpec | None
    guests: list[str] | None = None  # the names on a banquet's list, or None if it is no banquet


def command_of(args: Namespace) -> str | None:
    """Returns the command as the user would name it, or None for playing."""
    return "replay --check" if args.check else args.verb


def validate(args: Namespace, words: Words) -> PlayRequest:
    """Raises a Problem if the flags conflict. Otherwise prints any warnings and returns what to play."""
    command = command_of(args)
    plays = command in (None, "simulate")
    request = _request(args, words, plays)
    if plays:
        _warn_of_unsuited_rules(request, words)
        if args.record:
            require_writable(args.record)
    if command == "simulate":
        if not request.controls:
            raise Problem("error.needs_seats")
        if args.seed is not None and args.seed + args.matches > 10**SEED_DIGITS:
            raise bad_seed(str(args.seed))
    elif args.window and args.fullscreen and not args.check:
        raise Problem("error.window_and_fullscreen")
    _warn_of_unused(words, command, [name for name in _UNUSED_BY[command] if getattr(args, name) is not None])
    if plays and (request.controls or "mode" in request.overrides):  # otherwise the lobby chooses the mode
        mode = request.options.mode
        _warn_of_unused(
            words, f"--mode {mode}", [name for name in request.overrides if name in IDLE_IN[mode]]
        )
    return request


def _request(args: Namespace, words: Words, plays: bool) -> PlayRequest:
    overrides = {name: getattr(args, name) for name in RULE_FLAGS if getattr(args, name) is not None}
    options = replace(Options(), **overrides)
    if plays and args.challenge:
        return PlayRequest(_challenge_controls(args, words), overrides, options, False, args.challenge)
    controls = [] if args.seats is None else as_controls(args.seats.split(","), whole_table=True)
    if plays and (args.banquet or args.guests):
        _check_banquet(args)
        options = heat_options(BanquetState(), options)
        return PlayRequest(
            controls, overrides | {"mode": Party.name}, options, False, None, args.guests or []
        )
    if plays and args.cup:
        if overrides.setdefault("mode", Party.name) != Party.name:
            raise Problem("error.cup_with", flag=f"--mode {args.mode}", rounds=COURSE_ROUNDS)
        if overrides.pop("rounds", COURSE_ROUNDS) != COURSE_ROUNDS:
            raise Problem("error.cup_with", flag=f"--rounds {args.rounds}", rounds=COURSE_ROUNDS)
        options = course_options(options)
    return PlayRequest(controls, overrides, options, bool(args.cup), None)


def _check_banquet(args: Namespace) -> None:
    if not args.banquet:
        raise Problem("error.needs_banquet")
    clashes = {
        "--cup": args.cup,
        f"--mode {args.mode}": args.mode not in (None, Party.name),
        f"--rounds {args.rounds}": args.rounds,
    }
    if flag := next(filter(clashes.get, clashes), None):
        raise Problem("error.banquet_with", flag=flag, rounds=HEAT_ROUNDS)
    if not args.guests and (args.seats or args.verb):
        raise Problem("error.needs_guests")


def _challenge_controls(args: Namespace, words: Words) -> list[str]:
    fixed_by_challenge = (
        name for name in (*RULE_FLAGS, "cup", "banquet", "guests") if name not in ("cards", "pace")
    )
    if given := [f"--{name}" for name in fixed_by_challenge if getattr(args, name) is not None]:
        raise Problem("error.challenge_with", flags=", ".join(given))
    seats = args.seats or ("bot" if args.verb else ZONES[0])
    controls = as_controls(seats.split(","), whole_table=False)
    challenges.unnamed_players(words, controls)  # refuses too many players before a window opens
    return controls


def _warn_of_unsuited_rules(request: PlayRequest, words: Words) -> None:
    """Warns of twists and of Sneak if they were asked for and cannot be played with this many seats."""
    seats, options = len(request.controls), request.options
    if seats and request.overrides.get("twists", TWISTS) != TWISTS and mode_of(options).has_twists:
        plan = Plan.of(Terms(seats, 0, options), seats)
        if unsuited := [name for name in options.twists if not BY_NAME[name].suits(plan)]:
            complain(words, Message("error.twist_unsuited", twists=", ".join(unsuited)))
    if seats == MIN_SEATS and "sneak" in request.overrides and not options.duel:
        complain(words, Message("error.sneak_unsuited"))


def _warn_of_unused(words: Words, command: str | None, names: list[str]) -> None:
    if names:
        flags = ", ".join(f"--{name}" for name in names)
        complain(words, Message("error.no_effect", command=command, flags=flags))
