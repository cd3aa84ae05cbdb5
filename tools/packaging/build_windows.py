"""Builds the Windows program and its zip on Linux, under Wine, then plays what the zip holds."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from importlib import metadata
from pathlib import Path

from tools.packaging import build, trial, wine
from tools.packaging.product import NAME, ROOT
from tools.packaging.trial import require, run
from tools.packaging.wine import PYTHON, PYTHON_VERSION, WORK, on_drive_z

# pip reads platform markers as for Linux, so what PyInstaller needs on Windows is named too.
_BUILD_TOOLS = ["fonttools", "pefile", "pywin32-ctypes"]


def install_packages():
    """Installs them afresh at each build, so that they follow pyproject.toml."""
    packages = PYTHON.parent / "Lib" / "site-packages"
    shutil.rmtree(packages, ignore_errors=True)
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    needs += [f"pyinstaller=={metadata.version('pyinstaller')}", *_BUILD_TOOLS]
    target = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary=:all:"]
    run([sys.executable, "-m", "pip", "install", "--no-compile", "--target", packages, *target, *needs])


def freeze(screen):
    # Without Python's libraries the build reports success, and the program dies importing _ctypes.
    arguments = build.pyinstaller_arguments(WORK, on_drive_z)
    print(run(["wine", PYTHON, *arguments], env=screen.env | wine.PYTHON_LIBRARIES, cwd=ROOT), end="")
    return build.furnish(WORK, "windows")


def play(screen, archive, pictures):
    with tempfile.TemporaryDirectory(prefix="spoons-") as temporary:
        place = Path(temporary, "Jeux de société")
        shutil.unpack_archive(archive, place)
        copies = Counter(path.name.lower() for path in place.rglob("*.dll"))
        require(copies["sdl2.dll"] == max(copies.values()) == 1, f"not one of each: {copies.most_common(3)}")
        program, home = ["wine", place / NAME / f"{NAME}.exe"], place / "chez Zoé"
        print(run([*program, "selftest"], env=screen.env, cwd=place), end="", flush=True)
        record, picture = place / "la partie.jsonl", pictures / "match.png"
        # Under Wine, Python dies at once if it inherits an output that is a file.
        quiet = {"cwd": place, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        lines = trial.play_match(screen, program, home, record, on_drive_z, picture, **quiet)
        print(f"A match by real key presses has a winner, and its record of {lines} lines checks.")
        trial.join_by_phone(
            screen, program, place / "phones", on_drive_z, cwd=place, stderr=subprocess.DEVNULL
        )
        print("A phone is served the page and takes a seat, by a WebSocket and by long polling.")
        trial.refuse_record(screen, program, place / "refusal", on_drive_z, cwd=place)
        print("A bad record is refused in a message box, and logged.")
        seconds = trial.time_title(screen, program, on_drive_z(home), pictures / "title.png", **quiet)
        print(f"Title drawn after {seconds:.2f} s. Screenshots are in {pictures}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="where the zip goes")
    into = parser.parse_args().into.resolve()
    print("Fetching a Windows Python and the game's libraries ...", flush=True)
    wine.install_python()
    install_packages()
    print("Building under Wine ...", flush=True)
    with wine.desktop() as screen:
        archive = build.pack(freeze(screen), "windows", "x86_64", WORK)
        play(screen, archive, WORK)
    into.mkdir(parents=True, exist_ok=True)
    print(shutil.move(archive, into / archive.name))  # only a zip that has been played reaches dist/


if __name__ == "__main__":
    main()
