"""Opening a record from any screen: to watch it, or to go on with its match."""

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
