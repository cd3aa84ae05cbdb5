"""Opening a match from any screen: a new one, or a record to watch or to go on with."""

from pathlib import Path

from spoons_desktop.problem import Problem
from spoons_desktop.scenes.kit import routes
from spoons_desktop.scenes.kit.needs import Matches
from spoons_desktop.scenes.kit.session import Session
from spoons_desktop.storage import records


def watch(shell: Matches, path: Path) -> None:
    try:
        shell.open(routes.Replay(records.load(path)))
    except Problem as problem:
        shell.refuse("record.refused", file=path.name, problem=problem)


def carry_on(shell: Matches, path: Path) -> None:
    try:
        shell.go(routes.Table(Session.of_record(shell, path)))
    except Problem as problem:
        shell.refuse("record.refused", file=path.name, problem=problem)


def start_match(shell: Matches, practice: bool = False, just_us: bool = False) -> None:
    """For the party. Its first opens with the coached round."""
    session = Session.of_party(shell, practice, just_us)
    shell.go(routes.Table(session) if practice or shell.settings.coached else routes.Coached(session))
