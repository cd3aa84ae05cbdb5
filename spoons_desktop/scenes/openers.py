"""Opens a match from any screen: a new one, or a record to watch or to continue."""

from pathlib import Path

from spoons_desktop.base.problem import Problem
from spoons_desktop.play.lessons.duel_coaching import is_a_duel
from spoons_desktop.scenes import routes
from spoons_desktop.scenes.needs import Matches, Screen
from spoons_desktop.series import catalogue
from spoons_desktop.series.series import Series
from spoons_desktop.storage.entry import Entry


def watch(shell: Matches, path: Path) -> None:
    try:
        shell.open(routes.Replay([shell.library.records.load(path)]))
    except Problem as problem:
        shell.refuse("record.refused", file=path.name, problem=problem)


def carry_on(shell: Matches, path: Path) -> None:
    try:
        series = catalogue.resume(shell, path)
        _go_on(shell, series)
    except Problem as problem:
        shell.refuse("record.refused", file=path.name, problem=problem)


def take_up(shell: Matches, kind: type[Series]) -> None:
    series = kind(shell)
    series.take_up()
    series.reopen_phones()
    _go_on(shell, series)


def kept_for_party(shell: Matches, entries: list[Entry]) -> Entry | None:
    """Returns the first of these unfinished matches that the party was playing."""
    party = (
        e for e in entries if not catalogue.series_of(e.setup, e.match_id, shell.settings).sets_party_aside
    )
    return next(party, None)


def start_chosen_game(shell: Matches) -> None:
    series = catalogue.for_choice(shell.evening.rules.choice)(shell)
    series.begin()
    open_first_match(shell, series)


def open_first_match(shell: Screen, series: Series) -> None:
    _go_on(shell, series, coached=series.needs_coaching)


def play_next(shell: Screen, series: Series) -> None:
    try:
        series.play_next()
    except Problem as problem:
        shell.notices.tell(problem)
        leave(shell, series)
        return
    # These people have just played, so only the duel can be new to them.
    _go_on(shell, series, coached=is_a_duel(series.session.game.setup.terms) and series.needs_coaching)


def leave(shell: Screen, series: Series) -> None:
    series.give_up()
    shell.go(routes.to_stop(series.on_leaving, series))


def _go_on(shell: Screen, series: Series, coached: bool = False) -> None:
    """Goes to the series' next screen, or to the coached round that comes before it."""
    shell.go(routes.Coached(series) if coached else routes.to_stop(series.next_stop(), series))
