"""Fills a player's folder from simulated play, for bench_library.

Playing a thousand matches would take minutes. So each kind of game is played a few times, and saved again
and again with other names, ids and dates. The players' figures are drawn from the same matches.
"""

import json
import random
import time
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from spoons_desktop.content import rooms
from spoons_desktop.i18n.words import Words
from spoons_desktop.play import cup
from spoons_desktop.play.banquet.guests import listed, new_banquet
from spoons_desktop.play.banquet.heats import play_banquet
from spoons_desktop.play.players import COLOURS, Player, Setup
from spoons_desktop.play.record import schema
from spoons_desktop.play.record.record_format import event_lines, header_line
from spoons_desktop.play.simulate import play_through
from spoons_desktop.rules.options import Options, Terms
from spoons_desktop.storage.records import KEPT
from spoons_desktop.storage.settings import Chair, SavedEvening, Settings, SettingsFile
from spoons_desktop.storage.statistics import Career
from spoons_desktop.storage.trophies import Trophy, Winner

_SYLLABLES = "a", "bo", "cé", "da", "el", "fi", "go", "ha", "ił", "jo", "ka", "lu", "mi", "no", "ö", "ri"
_PARTY = Options(mode="party", sneak=True, tricks=True, duel=True)
_MOST_MATCHES = 400  # that one name has played


class Size(NamedTuple):
    pinned: int  # records. Up to the usual number of unpinned ones come on top.
    names: int
    trophies: int
    absent: int
    guests: int  # at the banquet


def names(number, chance):
    found = {}
    while len(found) < number:
        found["".join(chance.choices(_SYLLABLES, k=chance.randint(2, 4))).title()] = None
    return list(found)


def games(seed, guests):
    """Plays single matches, cups and a banquet. Returns each game's set-ups, event lines and stories."""
    chance = random.Random(seed)

    def table(options):
        seats = chance.choice((2, 3, 4, 4, 5, 6, 8, 13) if options.mode == "party" else (2, 3, 4, 4, 5, 6))
        players = tuple(Player("Bot", seat, "bot") for seat in range(seats))
        return Setup(Terms(seats, chance.getrandbits(32), options), players)

    setups = [table(options) for options in (Options(), Options(word="PIG"), _PARTY) * 3]
    setups += [cup.starter(table(_PARTY), "cup", rooms.FIRST) for _ in range(2)]
    played = [play_through(setup, rooms.names()) for setup in setups]
    banquet = listed(new_banquet("banquet", seed), [""] * guests, Words())
    played.append(play_banquet(banquet, ["bot"] * 4, _PARTY, Words()))
    return [[(setup, event_lines(events), story) for setup, events, story in game] for game in played]


def fill(home, size, seed):
    chance = random.Random(seed)
    everybody, played = names(size.names, chance), games(seed, size.guests)
    ids = _save_records(home / "records", size.pinned, played, everybody, chance)
    _save(home / "statistics.json", players=_careers(played, everybody, chance), counted=ids)
    winners = [Winner(chance.choice(everybody), chance.randrange(COLOURS)) for _ in range(size.trophies)]
    cups = [Trophy(f"{n:016x}", 1_700_000_000 + n * 9000, [winner]) for n, winner in enumerate(winners)]
    _save(home / "trophies.json", cups=schema.plain(cups))
    absent = [_absent(number, name, chance) for number, name in enumerate(everybody[: size.absent], 1)]
    SettingsFile(home, print).save(Settings(absent=absent, evening=SavedEvening(int(time.time()))))
    return home


def _absent(number, name, chance):
    """Returns a winner who has gone home, or whose phone is asleep."""
    chair = Chair("pad", name=name, wins=chance.randint(1, 3), id=f"{number:08x}", left=True)
    return chair if chance.random() < 0.5 else replace(chair, control="phone", phone=number, left=False)


def _save_records(folder, pinned, played, everybody, chance):
    """Saves whole games until there are enough records, and returns the matches' ids."""
    (folder / "pinned").mkdir(parents=True)
    ids, when = [], (datetime(2024, 1, 1) + timedelta(hours=hours) for hours in count())
    weights = [1 / len(game) ** 0.5 for game in played]  # long games are played less often
    while len(ids) < pinned + min(pinned, KEPT):
        (game,), contest = chance.choices(played, weights), f"{chance.getrandbits(64):016x}"
        into = folder / "pinned" if len(ids) < pinned else folder
        people = chance.sample(everybody, len(game[0][0].players))
        for (setup, lines, _), at in zip(game, when, strict=False):
            ids.append(f"{chance.getrandbits(64):016x}")
            header = header_line(_recast(setup, contest, people), at.isoformat(), ids[-1])
            (into / f"{at:%Y%m%d-%H%M%S-%f}-0000.jsonl").write_bytes((header + lines).encode())
    return ids


def _recast(setup, contest, people):
    if setup.banquet:
        return replace(setup, banquet=replace(setup.banquet, id=contest))
    terms = replace(setup.terms, cup=setup.terms.cup and replace(setup.terms.cup, id=contest))
    players = (replace(p, name=name, named=True) for p, name in zip(setup.players, people, strict=True))
    return replace(setup, terms=terms, players=tuple(players))


def _careers(played, everybody, chance):
    """Most names have played a few matches, and a few regulars have played hundreds."""
    seats = [(story, seat) for game in played for _, _, story in game for seat in range(len(story.figures))]
    careers = defaultdict(Career)
    for rank, name in enumerate(everybody, 1):
        matches = min(_MOST_MATCHES, chance.randint(1, 4) + len(everybody) // rank)
        for story, seat in chance.choices(seats, k=matches):
            figures, slower = story.figures[seat], chance.randrange(150)
            reactions = Counter(ms + slower for ms in figures.reactions)
            won = int(seat in story.winners)
            careers[name].add(Career(1, won, figures.fours, figures.fumbles, reactions))
    return {
        name: schema.plain(career) | {"character": chance.randrange(COLOURS)}
        for name, career in careers.items()
    }


def _save(path, **content):
    head = {"format": f"spoons-{path.stem}", "version": 1}
    path.write_text(json.dumps(head | content, indent=1, ensure_ascii=False), "utf-8")
