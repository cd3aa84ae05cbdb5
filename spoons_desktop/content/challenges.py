"""Loads the tour's challenges. Each is a file in assets/tour: see the README there."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from spoons_desktop.base.file_limits import read_text
from spoons_desktop.base.problem import Notify, Problem, read_each
from spoons_desktop.base.resources import ASSETS
from spoons_desktop.bots import rivals
from spoons_desktop.content import rooms
from spoons_desktop.i18n.locales import base
from spoons_desktop.i18n.words import FALLBACK, Words
from spoons_desktop.play.hats import HATS
from spoons_desktop.play.names import default_name
from spoons_desktop.play.players import COLOURS, Player, Setup
from spoons_desktop.play.results import feats
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.challenge import MOST_PLAYERS, PLAIN, Challenge, Feat, Opponent
from spoons_desktop.rules.modes.catalogue import BY_NAME, mode_of
from spoons_desktop.rules.modes.mode import Scoring
from spoons_desktop.rules.options import (
    DECKS,
    MAX_ROUNDS,
    MIN_ROUNDS,
    MODES,
    ROOM_TWISTS,
    TWISTS,
    Help,
    Options,
    Terms,
    as_word,
)
from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.twists import catalogue

FOLDER = ASSETS / "tour"
PLAYERS_COLOURS = tuple(colour for colour in range(COLOURS) if colour not in rivals.COLOURS)
_MOST_RIVALS = 7
_Switch = Literal[
    "sneak", "tricks", "tricks_known", "duel", "strict", "quiet", "hidden", "first_out", "everyone_draws"
]
_Lines = dict[str, Annotated[str, Meta(min_length=1, max_length=120)]]  # by language


class ChallengeSpec(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of a challenge's file."""

    title: _Lines
    rule: _Lines
    room: str
    rivals: Annotated[tuple[Opponent, ...], Meta(min_length=1, max_length=_MOST_RIVALS)]
    feat: Feat
    mode: str = "party"
    rules: tuple[_Switch, ...] = ()
    rounds: Annotated[int, Meta(ge=MIN_ROUNDS, le=MAX_ROUNDS)] = MIN_ROUNDS
    twists: tuple[str, ...] = ()
    word: str = Options().word
    deck: str = Options().deck
    head_start: Annotated[int, Meta(ge=0, le=99)] = 0
    hat: str = ""
    name: str = ""

    @property
    def habit(self) -> str:
        """The habit of the challenge's main rival."""
        return self.rivals[0].habit or ""

    @property
    def colour(self) -> int:
        return rivals.BY_HABIT[self.habit].colour

    @property
    def twist(self) -> str | None:
        """The challenge's twist, if every round has the same one."""
        return self.twists[0] if len(set(self.twists)) == 1 and PLAIN not in self.twists else None

    @property
    def picture(self) -> str:
        """The drawing that goes beside the challenge's rule."""
        if self.twist:
            return f"twists/{self.twist}"
        if "tricks" in self.rules:
            return {"pinches": "tricks/pinch", "chillies": "tricks/chilli"}.get(self.feat.kind, "tricks/pie")
        return "twists/sly" if "sneak" in self.rules else "props/spoon"

    def colours(self, taken: Container[int]) -> list[int]:
        """Returns each opponent's character. A plain bot gets one that no player has `taken`."""
        spare = (colour for colour in PLAYERS_COLOURS[::-1] if colour not in taken)
        return [rivals.BY_HABIT[each.habit].colour if each.habit else next(spare) for each in self.rivals]

    def options(self, cards: str = Options().cards, pace: str = Options().pace) -> Options:
        played = tuple(name for name in (*TWISTS, *ROOM_TWISTS) if name in self.twists)
        house = Options(as_word(self.word), self.deck, mode=self.mode, rounds=self.rounds, twists=played)
        switches = {name: name in self.rules for name in get_args(_Switch)}
        return replace(house, cards=cards, pace=pace, room=self.room, **switches)  # type: ignore[arg-type]

    def setup(
        self, words: Words, players: Sequence[Player], seed: int, looks: Options, helps: Sequence[Help] = ()
    ) -> Setup:
        """Returns the match to play.

        Only the cards and the pace are taken from `looks`. Two players form one team, and the rivals another.
        """
        options = self.options(looks.cards, looks.pace)
        challenge = Challenge(self.name, len(players), self.rivals, self.feat, self.twists, self.head_start)
        colours = self.colours({each.colour for each in players})
        others = [
            Player(words(f"rival.{each.habit}"), colour, "bot", named=True, hat=self.hat)
            if each.habit
            else Player(default_name(words, "bot", colour), colour, "bot")
            for each, colour in zip(self.rivals, colours, strict=True)
        ]
        in_teams = len(players) > 1 and mode_of(options).has_teams
        teams = (*[0] * len(players), *[1] * len(others)) if in_teams else ()
        dealer = seed % challenge.seats
        terms = Terms(challenge.seats, seed, options, first_dealer=dealer, teams=teams, challenge=challenge)
        terms = terms.with_help([*helps, *[Help.NONE] * (challenge.seats - len(helps))])
        return Setup(terms, (*players, *others[::-1]))


def in_language(lines: _Lines, words: Words) -> str:
    return lines.get(words.language) or lines.get(base(words.language)) or lines[FALLBACK]


def goals(words: Words, feat: Feat, rival: str, options: Options) -> dict[str, str]:
    """Returns a description of what each star asks for. `rival` is the main rival's name."""
    time = words.seconds(feat.within, 2 if feat.within % 1000 else 0)
    asked = words(f"feat.{feat.kind}", count=feat.count, name=rival, time=time)
    by_points = mode_of(options).scoring is Scoring.POINTS
    win = words("star.win_points", count=options.rounds) if by_points else words("star.win_letters")
    return {feats.WIN: win, feats.CLEAN: words("star.clean"), feats.FEAT: asked}


def goals_of(words: Words, story: Story) -> dict[str, str]:
    challenge = story.setup.terms.challenge
    assert challenge is not None
    rival = story.roster.players[challenge.rival_seat]
    return goals(words, challenge.feat, rival.name, story.setup.terms.options)


def unnamed_players(words: Words, controls: Sequence[str]) -> list[Player]:
    """Returns players with default names for the seats on a command line, or raises a Problem."""
    if not 1 <= len(controls) <= MOST_PLAYERS:
        raise Problem("error.challenge_seats", count=len(controls))
    return [
        Player(default_name(words, control, colour), colour, control)
        for control, colour in zip(controls, PLAYERS_COLOURS, strict=False)
    ]


def names() -> list[str]:
    """Returns the challenges' names in the tour's order."""
    return sorted(path.stem for path in FOLDER.glob("*.toml") if not path.name.startswith("."))


def title_of(name: str, words: Words) -> str:
    """Returns the challenge's title, or just its name if a record names one that no longer loads."""
    try:
        return in_language(card(name).title, words)
    except Problem:
        return name


@cache
def card(name: str) -> ChallengeSpec:
    """Loads and checks a challenge. Raises a Problem that names the faulty file and the cause."""
    if name not in names():
        raise Problem("error.challenge", challenge=repr(name[:30]), known=", ".join(names()))
    with rooms.naming_faults(FOLDER / f"{name}.toml", FOLDER) as path:
        found = msgspec.structs.replace(msgspec.toml.decode(read_text(path), type=ChallengeSpec), name=name)
        _check_names(found)
        _check_playable(found)
    return found


def usable(notify: Notify) -> list[ChallengeSpec]:
    """Returns the challenges that load, and reports the others."""
    return read_each(names(), card, notify)


def _check_names(found: ChallengeSpec) -> None:
    if not all(char.isalnum() or char in "-_" for char in found.name) or len(found.name) > 64:
        raise Problem("error.challenge.name")
    for field, given, known in (
        ("room", [found.room], rooms.names()),
        ("mode", [found.mode], MODES),
        ("deck", [found.deck], DECKS),
        ("twists", found.twists, (PLAIN, *TWISTS, *ROOM_TWISTS)),
        ("hat", [found.hat] if found.hat else [], HATS),
    ):
        for value in given:
            if value not in known:
                choices = ", ".join(known)
                raise Problem("error.challenge.choice", field=field, value=repr(value[:30]), known=choices)
    for field, lines in (("title", found.title), ("rule", found.rule)):
        if FALLBACK not in lines:
            raise Problem("error.challenge.english", field=field)


def _check_playable(found: ChallengeSpec) -> None:
    """Raises a Problem unless the challenge can be played as written and its feat can be done."""
    options, feat, mode = found.options(), found.feat, BY_NAME[found.mode]
    habits, seats = [each.habit for each in found.rivals if each.habit], len(found.rivals) + 1
    terms = Terms(seats, 0, options)
    twists = [catalogue.BY_NAME[name] for name in options.twists]
    once_a_round = feat.kind not in ("points", "cracks", *feats.OF_TRICKS)
    most = found.rounds if mode.has_rounds and once_a_round else feat.count
    faults = {
        "rival": not found.habit or len(set(habits)) < len(habits),
        "party_only": mode.scoring is not Scoring.POINTS
        and (found.twists or found.head_start or feat.kind == "points"),
        "twists": len(found.twists) > found.rounds
        or not all(twist.suits(Plan.of(terms, seats)) for twist in twists),
        "within": (feat.kind in feats.TIMED) != bool(feat.within),
        "sneak": (feat.kind in feats.OF_SNEAKS or "sneaker" in habits) and not terms.sneaks,
        "tricks": feat.kind in feats.OF_TRICKS and not options.tricks,
        # Only a mode that puts players out comes down to two when a second person joins in.
        "duel": feat.kind == "tugs" and not (options.duel and mode.scoring is Scoring.LETTERS),
        "count": feat.count > most,
    }
    if fault := next((name for name, is_wrong in faults.items() if is_wrong), None):
        raise Problem(f"error.challenge.{fault}")
