"""Tries the game at both ends of what pyproject.toml allows: the oldest libraries, and the newest Python.

Each gets a scratch environment, in which the game runs its self-test, checks a played record and passes
the tests that lean most on the libraries: those of the phone server, of files edited by hand and of the GIF.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tools.packaging.product import ROOT

UV = [sys.executable, "-m", "uv"]
PROJECT = ROOT / "pyproject.toml"
PLAYED_RECORD = ROOT / "tests" / "fixtures" / "4396d84" / "party-phones.jsonl"
TESTS = [
    "tests/phones",
    "tests/storage/test_documents.py",
    "tests/storage/test_edited_files.py",
    "tests/keepsakes/test_clip_command.py::test_a_clip_that_is_too_big_loses_its_start_and_keeps_its_end",
]
_NO_SOLUTION = 1  # uv's exit status when no version fits. Any other failure gives 2.


def requirements():
    listed = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["dependencies"]
    return {canonicalize_name(requirement.name): requirement for requirement in map(Requirement, listed)}


def untried_bounds(wanted, installed):
    """Returns the requirements whose installed version is not their lower bound, or that have no bound."""
    return [
        f"{requirement} ({installed[name]} was installed)"
        for name, requirement in wanted.items()
        if not any(
            bound.operator == ">=" and Version(bound.version) == Version(installed[name])
            for bound in requirement.specifier
        )
    ]


def with_oldest_libraries(scratch):
    python = _environment(scratch, sys.executable, "--resolution", "lowest-direct")
    listed = json.loads(subprocess.check_output([*UV, "pip", "list", "-p", python, "--format", "json"]))
    installed = {canonicalize_name(package["name"]): package["version"] for package in listed}
    if untried := untried_bounds(requirements(), installed):
        sys.exit("Raise these lower bounds in pyproject.toml:\n  " + "\n  ".join(untried))
    print(", ".join(f"{name} {installed[name]}" for name in requirements()), flush=True)
    return python


def with_newest_python(scratch):
    """The Python comes from conda-forge if micromamba is installed, and is otherwise downloaded by uv."""
    newer = range(sys.version_info.minor + 1, sys.version_info.minor + 20)
    allowed = f">=3.{sys.version_info.minor},<3.{next(minor for minor in newer if not _has_wheel(minor))}"
    if micromamba := shutil.which("micromamba"):
        create = [micromamba, "create", "--quiet", "--yes", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", scratch / "python", f"python{allowed}"], check=True)
        return _environment(scratch, scratch / "python" / "bin" / "python")
    # In an empty folder uv finds no Python of its own, so it downloads the newest that is allowed.
    os.environ.update(UV_PYTHON_INSTALL_DIR=str(scratch / "python"), UV_MANAGED_PYTHON="1")
    return _environment(scratch, allowed)


def _has_wheel(minor):
    """Whether pygame-ce has a wheel for this system and Python 3.`minor`."""
    resolve = [*UV, "pip", "compile", "-", "--only-binary", ":all:", "-p", sys.executable]
    wanted = str(requirements()["pygame-ce"])
    done = subprocess.run(
        [*resolve, "--python-version", f"3.{minor}"], input=wanted, capture_output=True, text=True
    )
    if done.returncode not in (0, _NO_SOLUTION):
        sys.exit(done.stderr)
    return done.returncode == 0


def _environment(scratch, base, *options):
    """Installs the game's dependencies in a new virtual environment, and returns its Python."""
    subprocess.run([*UV, "venv", "--quiet", "--no-project", "-p", base, scratch / "venv"], check=True)
    python = scratch / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    install = [*UV, "pip", "install", "--quiet", "-p", python]
    subprocess.run([*install, "--requirements", PROJECT, *options], check=True)
    subprocess.run([*install, "pytest", "pytest-timeout", "pytest-xdist", "hypothesis"], check=True)
    return python


def try_game(python, scratch):
    apart = {"SPOONS_HOME": str(scratch / "home"), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    for arguments in (
        ["--version"],
        ["-c", "import spoons_desktop.view.speech.service"],  # Nothing else here loads Prism.
        ["-m", "spoons_desktop", "selftest"],
        ["-m", "spoons_desktop", "replay", PLAYED_RECORD, "--check"],
        ["-m", "pytest", "--quiet", "-p", "no:cacheprovider", *TESTS],
    ):
        subprocess.run([python, *arguments], cwd=ROOT, env=os.environ | apart, check=True)


def main():
    ends = {"oldest": with_oldest_libraries, "newest": with_newest_python}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=ends, help="try one end, not both")
    only = parser.parse_args().only
    for name in [only] if only else ends:
        print(f"Trying the {name} versions ...", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            try:
                try_game(ends[name](Path(scratch)), Path(scratch))
            except subprocess.CalledProcessError as error:
                sys.exit(f"With the {name} versions, this failed: {' '.join(map(str, error.cmd))}")


if __name__ == "__main__":
    main()
