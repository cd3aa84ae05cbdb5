"""Named players' figures over all their matches."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any

from filelock import FileLock

from spoons_desktop.play.players import Setup, as_name
from spoons_desktop.play.story import Story
from spoons_desktop.problem import Problem, reason
from spoons_desktop.storage.files import Document, Tell

VERSION = 1
_COUNTS = ("matches", "wins", "fours", "fumbles")
_PATIENCE = 3  # seconds to wait for another copy of the game


@dataclass(slots=True)
class Career:
    matches: int = 0
    wins: int = 0
    fours: int = 0
    fumbles: int = 0
    reactions: Counter[int] = field(default_factory=Counter)  # how often each time in milliseconds

    @property
    def best(self) -> int | None:
        return min(self.reactions, default=None)

    @property
    def median(self) -> float | None:
        times, total = sorted(self.reactions), self.reactions.total()
        if not times:
            return None
        running = list(zip(times, accumulate(self.reactions[time] for time in times), strict=True))
        middle = (next(t for t, seen in running if seen > i) for i in ((total - 1) // 2, total // 2))
        return sum(middle) / 2

    def add(self, other: "Career") -> None:
        for name in _COUNTS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        self.reactions += other.reactions


def _merge(careers: dict[str, Career], name: str, gained: Career) -> None:
    """ "Ada" and "ada" are one player."""
    known = next((known for known in careers if known.casefold() == name.casefold()), name)
    careers.setdefault(known, Career()).add(gained)


def _count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**9


class Statistics:
    def __init__(self, home: Path, tell: Tell) -> None:
        self._document = Document(home / "statistics.json", "spoons-statistics", VERSION, tell)
        self._tell = tell
        self._unsaved: list[tuple[str, Career]] = []  # kept for the next try while the disk refuses

    def careers(self) -> dict[str, Career]:
        players, careers = self._document.read().get("players", {}), dict[str, Career]()
        bad = [] if isinstance(players, dict) else ["players"]
        for name, entry in {} if bad else players.items():
            if isinstance(entry, dict) and as_name(name):
                _merge(careers, as_name(name), _career(name, entry, bad))
            else:
                bad.append(name)
        if bad:
            self._tell(Problem("notice.bad_values", file="statistics.json", names=", ".join(bad)))
        for name, gained in self._unsaved:
            _merge(careers, name, gained)
        return careers

    def add(self, setup: Setup, story: Story) -> None:
        for seat, (player, figures) in enumerate(zip(setup.players, story.figures, strict=True)):
            if player.named and not player.is_bot:
                won = story.win is not None and story.win.seat == seat
                gained = Career(1, int(won), figures.fours, figures.fumbles, Counter(figures.reactions))
                self._unsaved.append((player.name, gained))
        if self._unsaved:
            self._rewrite()

    def reset(self, name: str) -> None:
        self._rewrite(without=name)

    def _rewrite(self, without: str = "") -> None:
        try:
            with self._turn():
                players = {
                    name: _fields(career) for name, career in self.careers().items() if name != without
                }
                if self._document.write({"players": players}):
                    self._unsaved.clear()
        except OSError as error:  # a lock's time-out is one too
            self._tell(Problem("notice.unsaved", file="statistics.json", reason=reason(error)))

    @contextmanager
    def _turn(self) -> Iterator[None]:
        path = self._document.path
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=_PATIENCE):
            yield


def _fields(career: Career) -> dict[str, object]:
    return {name: getattr(career, name) for name in _COUNTS} | {
        "reactions": dict(sorted(career.reactions.items()))
    }


def _career(name: str, entry: dict[str, Any], bad: list[str]) -> Career:
    career = Career()
    for figure in _COUNTS:
        if _count(value := entry.get(figure, 0)):
            setattr(career, figure, value)
        else:
            bad.append(f"{name}.{figure}")
    reactions = entry.get("reactions", {})
    if isinstance(reactions, dict):
        good = {int(ms): n for ms, n in reactions.items() if ms.isdecimal() and len(ms) < 9 and _count(n)}
        career.reactions = +Counter(good)
    if not isinstance(reactions, dict) or len(good) < len(reactions):
        bad.append(f"{name}.reactions")
    return career
