"""Builds the program for this system, runs its self-test, and packs the archive in dist/."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.packaging.product import HERE, ICON, MOST_MEGABYTES, NAME, ROOT, VERSION, megabytes
from tools.packaging.read_me import read_me

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_PROGRAMS = {"windows": f"{NAME}.exe", "macos": f"{NAME}.app/Contents/MacOS/{NAME}", "linux": NAME}


def pyinstaller_arguments(work, spell=str):
    """Python's arguments for freezing the game into `work`/frozen."""
    places = ["--distpath", spell(work / "frozen"), "--workpath", spell(work / "work")]
    return ["-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", *places, "build.spec"]


def furnish(work, system):
    """Returns the folder that a player unpacks: the frozen program, and what goes beside it."""
    folder = work / "frozen" / NAME
    if system == "macos":
        shutil.rmtree(folder)  # the bundle has its own copy of all this
        folder.mkdir()
        bundle = (work / "frozen" / f"{NAME}.app").rename(folder / f"{NAME}.app")
        shutil.copytree(bundle / "Contents" / "Resources" / "licences", folder / "licences")
    elif system == "linux":
        shutil.copyfile(ICON, folder / "spoons.png")
        for name in ("spoons.desktop", "install.sh"):
            shutil.copyfile(HERE / name, folder / name)
        (folder / "install.sh").chmod(0o755)
    (folder / "READ-ME.txt").write_text(
        read_me(system), "utf-8", newline="\r\n" if system == "windows" else "\n"
    )
    if (size := megabytes(folder)) > MOST_MEGABYTES:
        sys.exit(f"{folder} holds {size:.1f} MB, and the limit is {MOST_MEGABYTES} MB.")
    return folder


def pack(folder, system, machine, into):
    into.mkdir(parents=True, exist_ok=True)
    stem = f"{NAME}-{VERSION}-{system}-{machine.lower().replace('amd64', 'x86_64')}"
    archive = into / (f"{stem}.tar.gz" if system == "linux" else f"{stem}.zip")
    archive.unlink(missing_ok=True)
    if system == "linux":
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, NAME, filter=_for_anyone)
    elif system == "macos":  # ditto keeps the bundle's links, and so its signature
        subprocess.run(["ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(into / stem), "zip", folder.parent, NAME)
    print(f"{archive}: {megabytes(archive):.1f} MB, {megabytes(folder):.1f} MB unpacked", flush=True)
    return archive


def _for_anyone(member):
    """Neither the builder's account nor its umask goes into the archive."""
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def build(work, into):
    print(f"Building {NAME} {VERSION} for {SYSTEM} ...", flush=True)
    if subprocess.call([sys.executable, *pyinstaller_arguments(work)], cwd=ROOT):
        sys.exit("PyInstaller failed.")
    folder = furnish(work, SYSTEM)
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    selftest = [folder / _PROGRAMS[SYSTEM], "selftest"]
    done = subprocess.run(selftest, env=unseen, capture_output=True, errors="replace", timeout=600)
    if done.returncode:
        sys.exit(f"The built program fails its self-test.\n{done.stdout}{done.stderr}")
    return pack(folder, SYSTEM, platform.machine(), into)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="where the archive goes")
    build(ROOT / "build" / SYSTEM, parser.parse_args().into.resolve())


if __name__ == "__main__":
    main()
