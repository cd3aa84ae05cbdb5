"""Builds the Windows program and its zip on Linux, under Wine, then plays what the zip holds."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

from tools.harness import x11
from tools.packaging import build, trial
from tools.packaging.product import NAME, ROOT
from tools.packaging.trial import require, run

PYTHON_VERSION = "3.11"
# pip reads platform markers as for Linux, so what PyInstaller needs on Windows is named too.
_BUILD_TOOLS = ["pillow", "pefile", "pywin32-ctypes"]


def on_drive_z(path):
    return "Z:" + str(path).replace("/", "\\")


def install_python(python):
    """A Windows Python is kept between runs; its packages are not, so that they follow pyproject.toml."""
    if not (python / "python.exe").exists():
        conda = ["--platform", "win-64", "--override-channels", "-c", "conda-forge"]
        run(["micromamba", "create", "-y", "-p", python, *conda, f"python={PYTHON_VERSION}"])
    packages = python / "Lib" / "site-packages"
    shutil.rmtree(packages, ignore_errors=True)
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    needs += [f"pyinstaller=={metadata.version('pyinstaller')}", *_BUILD_TOOLS]
    target = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary=:all:"]
    run([sys.executable, "-m", "pip", "install", "--no-compile", "--target", packages, *target, *needs])


@contextmanager
def wine_desktop(prefix):
    with x11.desktop() as screen:
        screen.env.pop("WINEPATH", None)
        screen.env |= {"WINEPREFIX": str(prefix), "WINEDLLOVERRIDES": "mscoree,mshtml=", "WINEDEBUG": "-all"}
        screen.env["LC_ALL"] = "C.UTF-8"  # or Wine cannot spell accents in a path
        quiet = {"env": screen.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        try:
            subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, timeout=600, **quiet)
            yield screen
        finally:
            subprocess.run(["wineserver", "--kill"], **quiet)  # only this prefix's


def freeze(screen, python, work):
    # Without WINEPATH the build reports success, and the program dies importing _ctypes.
    env = screen.env | {"WINEPATH": on_drive_z(python / "Library" / "bin")}
    arguments = build.pyinstaller_arguments(work, on_drive_z)
    print(run(["wine", python / "python.exe", *arguments], env=env, cwd=ROOT), end="")
    return build.furnish(work, "windows")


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
    missing = [name for name in ("wine", "wineserver", "micromamba") if not shutil.which(name)]
    missing += x11.missing_programs()
    require(not missing, f"install {', '.join(missing)}")
    work = ROOT / "build" / "wine"
    work.mkdir(parents=True, exist_ok=True)
    print("Fetching a Windows Python and the game's libraries ...", flush=True)
    install_python(work / "python")
    print("Building under Wine ...", flush=True)
    with wine_desktop(work / "prefix") as screen:
        archive = build.pack(freeze(screen, work / "python", work), "windows", "x86_64", work)
        play(screen, archive, work)
    into.mkdir(parents=True, exist_ok=True)
    print(shutil.move(archive, into / archive.name))  # only a zip that has been played reaches dist/


if __name__ == "__main__":
    main()
