"""Players' figures over all their matches, by name or else by character, and a lone player's bests."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from spoons_desktop.base.problem import Notify
from spoons_desktop.play.players import as_name
from spoons_desktop.play.record import schema
from spoons_desktop.play.record.limits import Colour, Count
from spoons_desktop.play.record.schema import Clean, SchemaReader
from spoons_desktop.play.results.bests import Bests, lone_result
from spoons_desktop.play.results.story import Story
from spoons_desktop.rules.options import Cup
from spoons_desktop.storage import edited_json
from spoons_desktop.storage.document import Document

VERSION = 1
_MAX_MEGABYTES = 8
_OPEN_CUPS = 50  # the most unfinished cups whose courses can still move to another career

Who = str | int  # a typed name, or the character of those who typed none

_Times = Annotated[
    dict[Annotated[int, Meta(ge=0, lt=10**8)], Count],
    Clean(lambda times: Counter({ms: count for ms, count in times.items() if count})),
]


@dataclass(slots=True)
class Career:
    """One player's totals over all their matches."""

    matches: Count = 0
    wins: Count = 0
    fours: Count = 0
    fumbles: Count = 0
    reactions: Counter[int] = field(default_factory=Counter)  # how often each time, in milliseconds, was made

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
        for figure in fields(self):
            setattr(self, figure.name, getattr(self, figure.name) + getattr(other, figure.name))

    def take(self, wanted: "Career") -> "Career":
        """Removes these figures and returns them. It gives no more than it has, in case of a hand edit."""
        taken = Career(reactions=self.reactions & wanted.reactions)
        self.reactions = self.reactions - taken.reactions
        for name in ("matches", "wins", "fours", "fumbles"):
            setattr(taken, name, min(getattr(self, name), getattr(wanted, name)))
            setattr(self, name, getattr(self, name) - getattr(taken, name))
        return taken


@dataclass(frozen=True, slots=True)
class _Share:
    """What one guest has added to one career."""

    name: Annotated[str, Clean(as_name)]  # empty if they typed none
    character: Colour
    figures: Career

    @property
    def who(self) -> Who:
        return self.name or self.character


@dataclass(frozen=True, slots=True)
class _Result:
    match_id: str
    cup: Cup | None
    shares: list[tuple[str, _Share]]  # each with its guest's id
    lone: tuple[str, Bests] | None


class _Book:
    """The content of statistics.json, read into careers."""

    def __init__(self, content: dict[str, Any]) -> None:
        self._content = content
        self._spellings: dict[str, str] = {}  # "Ada" and "ada" are one player
        self.careers: dict[Who, Career] = {}
        self._written: dict[Who, dict[str, Any]] = {}  # the JSON of each career that has not changed since
        reader = SchemaReader(_narrowed, strict=False)
        self.bad = reader.bad
        self.counted: list[str] = []
        for ids in edited_json.values_of(content, "counted"):
            self.counted += reader.read(list[str], ids, ("counted",)) or []
        players, solo = (_entries(content, part, reader) for part in ("players", "solo"))
        self._entries, self._solo = dict(players), dict(solo)
        for name, entry in players:
            if not (shown := as_name(name)):
                self.bad.append((name,))
            elif career := reader.read(Career, entry, (name,)):
                self._career(shown).add(career)
        for colour, entry in _entries(content, "characters", reader):
            place = "characters", colour
            number, career = reader.read(Colour, colour, place), reader.read(Career, entry, place)
            if number is not None and career:
                self._career(number).add(career)
        looks = (
            (name, entry["character"])
            for name, entry in players
            if isinstance(entry, dict) and "character" in entry
        )
        self.looks = {
            as_name(name).casefold(): reader.read(Colour, look, (name, "character")) for name, look in looks
        }
        self.bests: dict[str, Bests] = {}
        for contest, entry in solo:
            self._better(contest, reader.read(Bests, entry, ("solo", contest)) or Bests())
        self._cups: dict[str, dict[str, _Share]] = {  # by the unfinished cup's id, then by guest id
            cup: reader.read(dict[str, _Share], shares, ("cups", cup)) or {}
            for cup, shares in _entries(content, "cups", reader)
        }
        # A player or a contest that is listed twice has been added up. Inside one, the last value counts.
        self.twice = [
            place for name, entry in players + solo for place in edited_json.repeats(entry, (name,))
        ]

    def by_name(self) -> dict[str, Career]:
        return {who: career for who, career in self.careers.items() if isinstance(who, str)}

    def by_character(self) -> dict[int, Career]:
        return {who: career for who, career in self.careers.items() if isinstance(who, int)}

    def enter(self, results: Iterable[_Result]) -> None:
        for result in results:
            if result.match_id in self.counted:
                continue
            self.counted.append(result.match_id)
            so_far = self._cups.pop(result.cup.id, {}) if result.cup else {}
            for guest_id, share in result.shares:
                # The guest's earlier courses follow them, in case they have typed a name since.
                total = self._withdraw(so_far[guest_id]) if guest_id in so_far else Career()
                total.add(share.figures)
                self._career(share.who).add(total)
                if share.name:
                    self.looks[share.name.casefold()] = share.character
                if guest_id:
                    so_far[guest_id] = replace(share, figures=total)
            if result.cup and not result.cup.is_dessert:
                self._cups[result.cup.id] = so_far
            if result.lone:
                self._better(*result.lone)

    def erase(self, who: Who) -> None:
        self.careers.pop(who := self._spelling(who), None)
        for shares in self._cups.values():
            for guest_id in [key for key, share in shares.items() if self._spelling(share.who) == who]:
                del shares[guest_id]

    def content(self) -> dict[str, Any]:
        players = {}
        for name, career in self.by_name().items():
            if name not in self._written:
                self._written[name] = schema.with_unknown(career, self._entries.get(name))
            players[name] = dict(self._written[name])
            players[name].pop("character", None)
            if (look := self.looks.get(name.casefold())) is not None:
                players[name]["character"] = look
        self._spellings = {name.casefold(): name for name in players}
        solo = {name: schema.with_unknown(bests, self._solo.get(name)) for name, bests in self.bests.items()}
        self._cups = cups = dict(list(self._cups.items())[-_OPEN_CUPS:])
        optional = {"characters": schema.plain(self.by_character()), "solo": solo, "cups": schema.plain(cups)}
        used = {part: value for part, value in optional.items() if value or part in self._content}
        return self._content | {"players": players, "counted": [*self.counted]} | used

    def _better(self, contest: str, bests: Bests) -> None:
        self.bests[contest] = self.bests.get(contest, Bests()).joined(bests)

    def _spelling(self, who: Who) -> Who:
        return self._spellings.setdefault(who.casefold(), who) if isinstance(who, str) else who

    def _career(self, who: Who) -> Career:
        """Returns the career to change. It is a copy, so that one which was handed out stays as it was."""
        self._written.pop(who := self._spelling(who), None)
        self.careers[who] = replace(self.careers[who]) if who in self.careers else Career()
        return self.careers[who]

    def _withdraw(self, share: _Share) -> Career:
        """Takes a share back out of its career, and removes the career if that leaves it empty."""
        career = self._career(share.who)
        taken = career.take(share.figures)
        if career == Career():
            del self.careers[self._spelling(share.who)]
        return taken


def _entries(content: dict[str, Any], part: str, reader: SchemaReader) -> list[tuple[str, Any]]:
    reader.bad += [(part,) for value in edited_json.values_of(content, part) if not isinstance(value, dict)]
    return [pair for value in edited_json.values_of(content, part) for pair in edited_json.pairs(value)]


def _narrowed(owner: type, name: str, hint: Any) -> Any:
    return _Times if hint == Counter[int] else hint


class Statistics:
    def __init__(self, home: Path, notify: Notify) -> None:
        self._document = Document(home / "statistics.json", VERSION, _MAX_MEGABYTES, notify)
        self._unsaved: list[_Result] = []  # kept for the next try while the disk refuses
        self._content: dict[str, Any] = {}
        self._book: _Book | None = None  # made from the content when it is first needed

    def careers(self) -> dict[str, Career]:
        """Returns the careers of those who typed a name."""
        return self._open().by_name()

    def by_character(self) -> dict[int, Career]:
        """Returns the careers of those who typed no name."""
        return self._open().by_character()

    def looks(self) -> dict[str, int | None]:
        """Returns the character that each name last played, keyed by the case-folded name."""
        return dict(self._open().looks)

    def bests(self) -> dict[str, Bests]:
        """Returns the bests of each contest."""
        return dict(self._open().bests)

    def names(self) -> list[str]:
        """Returns the names in alphabetical order. The player is not told here of any bad values."""
        return sorted(self._current().by_name(), key=str.casefold)

    def has_counted(self, match_id: str) -> bool:
        saved = any(
            isinstance(ids, list) and match_id in ids
            for ids in edited_json.values_of(self._read(), "counted")
        )
        return saved or any(result.match_id == match_id for result in self._unsaved)

    def add(self, story: Story, match_id: str) -> None:
        """Counts a match once. Its id is saved in the same write as the figures, so a repeat adds nothing."""
        shares = []
        for seat, (player, figures) in enumerate(zip(story.roster.players, story.figures, strict=True)):
            if story.counts_for(seat) and not player.is_bot:
                wins = int(story.won_in_person(seat))
                gained = Career(1, wins, figures.fours, figures.fumbles, Counter(figures.reactions))
                shares.append(
                    (player.guest_id, _Share(player.name if player.named else "", player.colour, gained))
                )
        if shares:
            self._unsaved.append(_Result(match_id, story.setup.terms.cup, shares, lone_result(story)))
        self.try_again()

    def try_again(self) -> None:
        if self._unsaved:
            self._rewrite()

    @property
    def saved(self) -> bool:
        """Whether everything that was added has reached the disk."""
        return not self._unsaved

    def reset(self, who: Who) -> None:
        self._rewrite(without=who)

    def _read(self) -> dict[str, Any]:
        """Parses the file again only if it has changed, since it may hold thousands of names."""
        if not self._document.is_unchanged():
            self._content, self._book = self._document.read(), None
        return self._content

    def _current(self) -> _Book:
        content = self._read()
        self._book = self._book or _Book(content)
        self._book.enter(self._unsaved)
        return self._book

    def _open(self) -> _Book:
        book = self._current()
        self._document.tell_of(book.bad)
        self._document.tell_of(book.twice, "notice.twice")
        return book

    def _rewrite(self, without: Who | None = None) -> None:
        book = self._open()
        if without is not None:
            self._book = None  # If the disk refuses, the career is still there.
            book.erase(without)
        if self._document.write(content := book.content()):
            self._content = content
            self._unsaved.clear()
