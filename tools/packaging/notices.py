"""Gathers the licence texts of all that a build holds, and stops the build at anything that has none."""

import os
import re
import shutil
import sys
import sysconfig
from functools import cache
from importlib import metadata
from pathlib import Path

from tools.packaging.product import HERE, ROOT

TEXTS = HERE / "licences"
_LGPL, _APACHE = "debian/LGPL-2.1", "debian/Apache-2.0"
_FREETYPE, _HARFBUZZ, _ZLIB = "pygame-ce/freetype", "debian/harfbuzz", "pygame-ce/zlib"

# Name: a pattern for its files' `library_name`, then its texts in licences/.
# Some carry the texts of others, which are linked into them on Windows.
LIBRARIES = {
    "Baloo 2": (r"baloo2\[wght\]",),
    "Brotli": ("brotli(common|dec)", "debian/brotli"),
    "Expat": ("expat", "other/expat"),
    "Fira Code": ("firacode",),
    "FLAC": ("flac", "pygame-ce/FLAC"),
    "FluidSynth": ("fluidsynth", "debian/fluidsynth", _LGPL),
    "Fredoka One": ("fredokaone", "other/fredoka-one"),
    "FreeType": ("freetype", _FREETYPE, _ZLIB),
    "GLib": ("glib|gio|gmodule|gobject", "debian/glib", _LGPL),
    "glibmm": ("glibmm|giomm", "debian/glibmm", _LGPL),
    "HarfBuzz": ("harfbuzz", _HARFBUZZ),
    "libffi": ("ffi", "other/libffi"),
    "libjpeg": ("jpeg", "pygame-ce/jpeg", "debian/jpeg-turbo"),
    "libpng": ("png16", "pygame-ce/png", _ZLIB),
    "libselinux": ("selinux", "debian/selinux"),
    "libsigc++": ("sigc", "debian/sigc", "debian/LGPL-3", "debian/GPL-3"),
    "libsndfile": ("sndfile", "debian/sndfile", _LGPL, _APACHE),
    "libtiff": ("tiff", "pygame-ce/tiff"),
    "libwebp": ("webp|webpdemux|sharpyuv", "pygame-ce/webp"),
    "libxmp": ("xmp", "debian/xmp"),
    "mpg123": ("mpg123", "pygame-ce/mpg123"),
    "Noto Sans": ("notosans(jp|sc)?",),
    "Ogg and Vorbis": ("ogg|vorbis(enc|file)?", "pygame-ce/ogg-vorbis"),
    "Opus": ("opus", "pygame-ce/opus"),
    "opusfile": ("opusfile", "pygame-ce/opusfile"),
    "PCRE2": ("pcre2", "debian/pcre2"),
    "PortMidi": ("portmidi", "debian/portmidi"),
    "Python": (r"python\d*", "other/python-incorporated"),
    "SDL": ("sdl2", "pygame-ce/sdl2", "debian/sdl2", _APACHE),
    "SDL_image": ("sdl2_image", "pygame-ce/sdl2_image", "debian/sdl2_image"),
    "SDL_mixer": (
        "sdl2_mixer",
        *("pygame-ce/sdl2_mixer", "debian/sdl2_mixer", "debian/Artistic", "debian/CC0-1.0", _LGPL),
    ),
    "SDL_ttf": ("sdl2_ttf", "debian/sdl2_ttf", _FREETYPE, _HARFBUZZ),
    "util-linux": ("mount|blkid", "debian/util-linux", _LGPL),
    "Visual C++ runtime": (r"vcruntime140(_1)?", "other/vcruntime"),
    "WavPack": ("wavpack", "debian/wavpack"),
    "zlib": ("z|zlib1?", _ZLIB),
}

# Texts that a package installs under a name of its own.
_IN_PACKAGES = {
    "pygame-ce": ("pygame-ce", "pygame/docs/generated/LGPL.txt"),
    "Baloo 2": ("fontpkg-baloo-2", "fontpkg_baloo_2/LICENSE"),
    "Noto Sans": ("pygame_gui", "pygame_gui/data/licenses/NotoSans-LICENSE.txt"),
    "Fira Code": ("pygame_gui", "pygame_gui/data/licenses/FiraCode-LICENSE.txt"),
}
# Texts that a package lacks: those of code compiled into pygame-ce, that of a font shipped with another
# font's notice, and the full licence to which ftfy only refers.
_FOR_PACKAGES = {
    "pygame-ce": ("pygame-ce/sdl_gfx", "debian/sdl_gfx", "pygame-ce/sse2neon-h"),
    "font-fredoka-one": ("other/fredoka-one",),
    "ftfy": (_APACHE,),
}
_COVER_THEIR_LIBRARIES = {"pillow"}  # Its own licence file has the text of each library in its wheel.
_OF_THEIR_PACKAGES = {"prism", "_prism_cffi"}  # These libraries are their package's own work.
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING|NOTICE)[^/]*)$", re.IGNORECASE)


def library_name(file):
    """`libSDL2_ttf-2-e69aa315.0.so.0` and `SDL2_ttf.dll` are both `sdl2_ttf`."""
    return re.split(r"[-.]", Path(file).name.lower())[0].removeprefix("lib")


def gather(entries, folder):
    """Fills `folder` with one file for each work among PyInstaller's (destination, source, kind) entries."""
    works = find(entries)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    rule = b"\n\n" + b"=" * 78 + b"\n\n"
    for name, texts in works.items():
        (folder / f"{name}.txt").write_bytes(rule.join(text.read_bytes() for text in texts))
    shutil.copyfile(ROOT / "THIRD-PARTY-NOTICES.md", folder / "THIRD-PARTY-NOTICES.md")


def find(entries):
    """The texts of each work, by its name (and version, for a Python package)."""
    libraries, packages, unknown = {"Python"}, {"pyinstaller"}, []  # its bootloader is the executable
    for destination, source, kind in entries:
        if kind == "SYMLINK" or source in (None, "-") or _is_ours(destination, source):
            continue
        owner = _owners().get(_key(source))
        if owner:
            packages.add(owner.name)
        if kind == "BINARY" or Path(destination).suffix in (".ttf", ".otf"):
            name = library_name(destination)
            found = {work for work, (pattern, *_) in LIBRARIES.items() if re.fullmatch(pattern, name)}
            libraries |= found
            found = (
                found
                or name in _OF_THEIR_PACKAGES
                or (owner and owner.name.lower() in _COVER_THEIR_LIBRARIES)
            )
        else:
            found = owner or _is_pythons(destination, source)
        if not found:
            unknown.append(source)
    works = {name: _texts(name, LIBRARIES[name][1:]) for name in libraries}
    works["Python"].insert(0, _python_licence())
    for package in map(metadata.distribution, packages):
        own = [Path(file.locate()) for file in package.files if _LICENCE_FILE.search(file.as_posix())]
        texts = own + _texts(package.name, _FOR_PACKAGES.get(package.name, ()))
        works[f"{package.name} {package.version}"] = texts
    unknown += [name for name, texts in works.items() if not texts or not all(map(Path.is_file, texts))]
    if unknown:
        raise SystemExit(
            "No licence text is known for:\n  "
            + "\n  ".join(sorted(unknown))
            + "\nAdd it in tools/packaging/notices.py, or leave the file out in tools/packaging/freeze.py."
        )
    return works


@cache
def _owners():
    return {
        _key(file.locate()): package for package in metadata.distributions() for file in package.files or ()
    }


def _texts(work, kept_here):
    texts = [TEXTS / f"{name}.txt" for name in kept_here]
    if work in _IN_PACKAGES:
        package, file = _IN_PACKAGES[work]
        texts.insert(0, Path(metadata.distribution(package).locate_file(file)))
    return texts


def _key(path):
    return os.path.normcase(os.path.realpath(path))


def _is_inside(path, folder):
    return Path(_key(path)).is_relative_to(_key(folder))


def _is_ours(destination, source):
    return destination.startswith("spoons_desktop") or _is_inside(source, ROOT / "spoons_desktop")


def _is_pythons(destination, source):
    if destination == "base_library.zip" or destination.startswith("Python.framework"):
        return True
    return _is_inside(source, sys.base_prefix) and not {"site-packages", "dist-packages"} & {
        *Path(source).parts
    }


def _python_licence():
    base = Path(sys.base_prefix)
    places = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        base / "LICENSE.txt",
        base / "LICENSE_PYTHON.txt",
    ]
    return next(filter(Path.is_file, places), places[0])
