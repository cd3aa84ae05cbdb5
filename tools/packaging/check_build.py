"""Builds the Linux archive, then unpacks, plays and installs it as a player would."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from statistics import median

from tools.harness import x11
from tools.harness.preloaded_pad import preloaded_pad
from tools.packaging import build, trial
from tools.packaging.product import MOST_MEGABYTES, NAME, ROOT, VERSION, megabytes
from tools.packaging.trial import require, run

_NOBODY = {"user": 65534, "group": 65534, "extra_groups": []}
_STARTS = 5
_PICTURES = ROOT / "build" / "linux"


def say(text):
    print(f"  {text}", flush=True)


def player_for(scratch):
    """The options that start a process as the player. Root may write anywhere, so it plays as nobody."""
    if os.geteuid() != 0:
        return {}
    try:
        subprocess.run(["test", "-x", scratch], check=True, **_NOBODY)
    except (OSError, subprocess.CalledProcessError):
        say("cannot leave root here: only the comparison of contents shows that nothing is written")
        return {}
    return _NOBODY


def contents(folder):
    return {path: path.is_file() and hashlib.sha256(path.read_bytes()).digest() for path in folder.rglob("*")}


def unpack_read_only(archive, place):
    place.mkdir()
    run(["tar", "-xzf", archive, "-C", place])
    folder = (place / NAME).rename(place / "Cuillères à Noël")
    run(["chmod", "-R", "a-w,a+rX", place])
    return folder


def check_playing(folder, home, player, with_a_cup):
    program = [folder / NAME]
    with x11.desktop() as screen:
        screen.env = {name: screen.env[name] for name in ("DISPLAY", "SDL_AUDIODRIVER", "PATH")}
        screen.env |= {"HOME": str(home), "LANG": "C.UTF-8"}
        options = {"cwd": folder, **player}
        require(VERSION in run([*program, "--version"], env=screen.env, **options), "the version is wrong")
        say(run([*program, "selftest"], env=screen.env, **options).splitlines()[-1])
        lines = trial.play_match(screen, program, home / "match", home / "la partie d'été.jsonl", **options)
        say(f"a match by real key presses has a winner, and its record of {lines} lines checks")
        trial.make_clips(screen, program, home / "clips", home / "la partie d'été.jsonl", **options)
        say("`clip` makes a GIF with no display, and one saved from a replay is finished after a quit")
        with preloaded_pad(home.parent, folder) as pad:
            trial.play_on_every_device(screen, program, home / "every device", pad, **options)
        say("a match with keys, a pad and a phone in Chromium has a winner, and its record checks")
        trial.join_by_phone(screen, program, home / "phones", **options)
        say("a phone is served the page and takes a seat, by a WebSocket and by long polling")
        trial.refuse_record(screen, program, home / "refusal", **options)
        say("a bad record is refused in a message box, and logged")
        _PICTURES.mkdir(parents=True, exist_ok=True)
        for language in ("pl", "ja"):
            aloud = trial.play_coached_round(screen, program, home / language, language, _PICTURES, **options)
            require(aloud or language == "ja", "the Polish coach is silent")  # eSpeak cannot read kanji.
            say(f"a coached round is played in {language}, {'aloud' if aloud else 'with no voice for it'}")
        if with_a_cup:
            trial.continue_released_cup(screen, program, home / "released", **options)
            say("a cup that release 77b99c2 began is continued to its trophy")
        times = [trial.time_title(screen, program, home / f"start {n}", **options) for n in range(_STARTS)]
    say(f"title drawn after {median(times):.2f} s (median of {_STARTS}; slowest {max(times):.2f} s)")


def check_installing(folder, home, player):
    options = {"cwd": home, "env": {"HOME": str(home), "PATH": os.environ["PATH"]}, **player}
    data = home / ".local" / "share"
    installed, entry = data / "spoons-program", data / "applications" / "spoons.desktop"
    run([folder / "install.sh"], **options)
    run([installed / "install.sh"], **options)  # over itself
    fields = dict(line.split("=", 1) for line in entry.read_text("utf-8").splitlines()[1:])
    require(Path(fields["Icon"]).is_file(), "the desktop entry has no icon")
    if shutil.which("desktop-file-validate"):
        run(["desktop-file-validate", entry])
    run(["sh", "-c", f"{fields['Exec']} selftest"], **options)
    run([installed / "install.sh", "--uninstall"], **options)
    require(not installed.exists() and not entry.exists(), "uninstalling left something behind")
    say("install.sh installs a menu entry that runs, and uninstalls it")


def check_pip(scratch):
    """The git URL installs the last commit; the other two, the working tree."""
    run([sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, ROOT])
    sources = {"the folder": ROOT, "a wheel": next(scratch.glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}
    for name, source in sources.items():
        venv.create(scratch / "venv", with_pip=True, clear=True, symlinks=True)
        run([scratch / "venv" / "bin" / "pip", "install", source])
        run([scratch / "venv" / "bin" / "spoons", "selftest"], cwd=scratch)
        say(f"pip install from {name} gives a spoons that passes its self-test")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--archive", type=Path, help="check this archive instead of building one")
    parser.add_argument(
        "--pip", action="store_true", help="also pip install from the folder, a wheel and git"
    )
    parser.add_argument(
        "--cup", action="store_true", help="also continue a released cup, in about five minutes"
    )
    args = parser.parse_args()
    require(sys.platform == "linux", "this check runs on Linux")
    require(not x11.missing_programs(), f"install {', '.join(x11.missing_programs())}")
    archive = args.archive or build.build(ROOT / "build" / "linux", ROOT / "dist")
    with tempfile.TemporaryDirectory(prefix="spoons-") as temporary:
        scratch = Path(temporary)
        scratch.chmod(0o755)
        player, home = player_for(scratch), scratch / "chez Zoé"
        home.mkdir()
        home.chmod(0o777)
        folder = unpack_read_only(archive, scratch / "Jeux de société")
        require(megabytes(folder) <= MOST_MEGABYTES, f"{megabytes(folder):.1f} MB unpacked")
        before = contents(folder)
        check_playing(folder, home, player, args.cup)
        check_installing(folder, home, player)
        require(contents(folder) == before, "the program's folder has changed")
        say("nothing in the read-only folder has changed")
        if args.pip:
            check_pip(scratch)


if __name__ == "__main__":
    main()
