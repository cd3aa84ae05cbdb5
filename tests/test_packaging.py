import os
import subprocess
import sys
import tarfile
import zipfile
from importlib import metadata, util
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from spoons_desktop import __version__
from tools.packaging import build, check_versions, freeze, notices
from tools.packaging.product import HERE, ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the install script is for Linux")


@pytest.mark.long
def test_a_wheel_holds_every_asset_and_no_tools(tmp_path):
    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, ROOT]
    offline = ["--no-build-isolation"] if util.find_spec("hatchling") else []  # otherwise pip fetches it
    subprocess.run([*command, *offline], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = set(wheel.namelist())
    assets = [path for path in (ROOT / "assets").rglob("[!.]*") if path.is_file()]
    assert assets
    assert {f"spoons_desktop/{path.relative_to(ROOT).as_posix()}" for path in assets} <= held
    assert {name.split("/")[0] for name in held} == {
        "spoons_desktop",
        f"spoons_desktop-{__version__}.dist-info",
    }


@pytest.mark.parametrize(
    ("file", "work"),
    [
        ("pygame_ce.libs/libSDL2_ttf-2-e69aa315.0.so.0.2400.0", "SDL_ttf"),
        ("SDL2_mixer.dll", "SDL_mixer"),
        ("pygame/.dylibs/libz.1.3.1.zlib-ng.dylib", "zlib"),
        ("VCRUNTIME140_1.dll", "Visual C++ runtime"),
        ("libffi-8.dll", "libffi"),
    ],
)
def test_a_library_is_known_under_each_systems_name_for_it(file, work):
    assert set(notices.find([(file, file, "BINARY")])) == {work, *notices.find([])}


@pytest.mark.parametrize(
    ("file", "kind"), [("libreadline.so.8", "BINARY"), ("Comic.ttf", "DATA"), ("stray.py", "PYMODULE")]
)
def test_the_build_stops_at_a_file_with_no_licence(tmp_path, file, kind):
    with pytest.raises(SystemExit, match=file):
        notices.gather([(file, str(tmp_path / file), kind)], tmp_path / "licences")


def test_a_package_brings_its_own_licence(tmp_path):
    source = metadata.distribution("pygame-ce").locate_file("pygame/__init__.py")
    notices.gather([("pygame", str(source), "PYMODULE")], tmp_path / "licences")
    [text] = (tmp_path / "licences").glob("pygame-ce *")
    assert b"LESSER GENERAL PUBLIC LICENSE" in text.read_bytes()
    assert b"PYTHON SOFTWARE FOUNDATION LICENSE" in (tmp_path / "licences" / "Python.txt").read_bytes()


def test_ftfy_comes_with_the_whole_apache_licence(tmp_path):
    source = metadata.distribution("ftfy").locate_file("ftfy/__init__.py")
    notices.gather([("ftfy", str(source), "PYMODULE")], tmp_path / "licences")
    [text] = (tmp_path / "licences").glob("ftfy *")
    assert b"END OF TERMS AND CONDITIONS" in text.read_bytes()


def test_every_library_has_its_texts_and_is_in_the_notices():
    listed = (ROOT / "THIRD-PARTY-NOTICES.md").read_text("utf-8")
    for work, (_, *texts) in notices.LIBRARIES.items():
        assert work in listed
        assert all((notices.TEXTS / f"{text}.txt").is_file() for text in texts)


def test_every_dependency_is_in_the_notices():
    listed = (ROOT / "THIRD-PARTY-NOTICES.md").read_text("utf-8").lower().replace("_", "-")
    assert [name for name in check_versions.requirements() if name not in listed] == []


def test_a_lower_bound_that_was_not_the_version_installed_is_reported():
    wanted = {"a": Requirement("a>=4,<5"), "b": Requirement("b>=1.1"), "c": Requirement("c<3")}
    untried = check_versions.untried_bounds(wanted, {"a": "4.0.0", "b": "1.2", "c": "2"})
    assert untried == ["b>=1.1 (1.2 was installed)", "c<3 (2 was installed)"]


def test_trimming_keeps_the_fonts_that_the_game_opens():
    from spoons_desktop.view.render import typefaces

    entries = [(face.path.name, str(face.path), "DATA") for face in typefaces.ALL]
    assert freeze.wanted([*entries, ("NotoSansKR-Bold.ttf", "", "DATA")]) == entries


@pytest.fixture
def unpacked(tmp_path):
    """A Linux archive, unpacked, whose program only says where it is."""
    folder = tmp_path / "frozen" / "Spoons"
    for part in ("_internal", "licences"):
        (folder / part).mkdir(parents=True)
    (folder / "Spoons").write_text('#!/bin/sh\nprintf %s "$0"\n')
    (folder / "Spoons").chmod(0o700)
    archive = build.pack(build.furnish(tmp_path, "linux"), "linux", "x86_64", tmp_path)
    with tarfile.open(archive) as tar:
        assert tar.getmember("Spoons/Spoons").mode == 0o755
    (place := tmp_path / "Téléchargements (1)").mkdir()
    subprocess.run(["tar", "-xzf", archive, "-C", place], check=True)
    return place / "Spoons"


def install(script, home, *arguments):
    env = {"HOME": str(home), "PATH": os.environ["PATH"]}
    return subprocess.run(["sh", script, *arguments], env=env, capture_output=True).returncode


@linux_only
@pytest.mark.parametrize("name", ["chez Zoé", 'R&D\'s 100% "$HOME" `x` \\n'])
def test_the_menu_entry_starts_the_installed_program(tmp_path, unpacked, name):
    data = tmp_path / name / ".local" / "share"
    assert install(unpacked / "install.sh", tmp_path / name) == 0
    entry = (data / "applications" / "spoons.desktop").read_text("utf-8")
    [command] = [line.removeprefix("Exec=") for line in entry.splitlines() if line.startswith("Exec=")]
    command = command.replace("\\\\", "\\").replace("%%", "%")  # what remains is quoted as for a shell
    assert (
        Path(os.fsdecode(subprocess.check_output(command, shell=True))) == data / "spoons-program" / "Spoons"
    )


@linux_only
def test_uninstalling_keeps_the_players_files(tmp_path, unpacked):
    home = tmp_path / "home"
    data = home / ".local" / "share"
    (data / "Spoons").mkdir(parents=True)
    (data / "Spoons" / "statistics.json").touch()
    assert install(unpacked / "install.sh", home) == 0
    assert install(data / "spoons-program" / "install.sh", home, "--uninstall") == 0
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["statistics.json"]


@linux_only
def test_the_install_script_refuses_a_wrong_argument_or_a_missing_program(tmp_path, unpacked):
    assert install(unpacked / "install.sh", tmp_path / "home", "--remove") == 2
    assert install(HERE / "install.sh", tmp_path / "home") == 1
    assert not (tmp_path / "home").exists()


def test_the_windows_build_holds_each_of_pygame_s_libraries_once():
    names = ["SDL2.dll", "pygame/SDL2.dll", "freetype.dll", "pygame/freetype.dll", "python311.dll"]
    kept = freeze.wanted([(name, name, "BINARY") for name in names])
    assert [entry[0] for entry in kept] == ["pygame/SDL2.dll", "pygame/freetype.dll", "python311.dll"]
