"""The choices behind build.spec: what to leave out, and how the program describes itself."""

import logging
import re
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from fontTools import subset

from spoons_desktop.i18n import locales
from spoons_desktop.i18n.words import languages, lines_of
from spoons_desktop.view.render import typefaces
from tools.packaging.product import DESCRIPTION, NAME, VERSION

EXCLUDED_MODULES = [
    # Optional imports of the libraries, which are found only because the development tools are installed.
    *("numpy", "yaml", "cv2", "OpenGL", "psutil", "setuptools", "pkg_resources"),
    # The game uses no TLS, database, archive or process pool. hashlib and decimal have fallbacks.
    *("ssl", "_ssl", "_hashlib", "sqlite3", "_sqlite3", "bz2", "_bz2", "lzma", "_lzma", "_zstd"),
    *("xmlrpc", "multiprocessing", "_decimal", "_uuid", "readline", "curses", "tkinter"),
    # Pillow only writes GIF and PNG. Each of these would bring native libraries with it.
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    *(
        "PIL.AvifImagePlugin",
        "PIL.WebPImagePlugin",
        "PIL.ImageCms",
        "PIL.ImageTk",
        "PIL.ImageQt",
        "defusedxml",
    ),
]

# pygame_gui opens the first two whenever it starts.
_USED_FONTS = ("NotoSans-Regular.ttf", "FiraCode-Regular.ttf", *(face.path.name for face in typefaces.ALL))
# A build keeps the letters that each country's national encoding has. Rarer ones come from the system.
_CUT_DOWN_TO = {typefaces.JAPANESE.path.name: "shift_jis", typefaces.CHINESE.path.name: "gb2312"}
_USED_LOCALES = {"root", *map(locales.base, languages()), *map(locales.identifier, languages())}

_LEFT_TO_THE_SYSTEM = (
    # On every Linux desktop, whose graphics drivers fail to load beside an older copy.
    *("libstdc++.so*", "libgcc_s.so*"),
    # Part of Windows 10 and later.
    *("ucrtbase.dll", "api-ms-win-*.dll"),
)


def wanted(entries):
    """PyInstaller's (destination, source, kind) entries, less the files that the game never opens.

    On Windows it lists each of pygame's DLLs a second time, at the top. pygame loads those in its own folder.
    """
    paths = [Path(entry[0]) for entry in entries]
    twins = {Path(path.name) for path in paths if path.parent == Path("pygame") and path.suffix == ".dll"}
    return [
        entry for entry, path in zip(entries, paths, strict=True) if not (path in twins or _unwanted(path))
    ]


def _unwanted(path):
    if path.suffix in (".ttf", ".otf") and "assets" not in path.parts:
        return path.name not in _USED_FONTS
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem not in _USED_LOCALES
    return any(fnmatch(path.name.lower(), pattern) for pattern in _LEFT_TO_THE_SYSTEM)


def prisms_libraries():
    """Prism adds their folder to its package as it is imported, so PyInstaller cannot find them."""
    files = [file for file in metadata.files("prismatoid") if file.parent.as_posix() == "prism/_native"]
    return [(str(file.locate()), "prism/_native") for file in files if file.suffix != ".lib"]


def with_smaller_fonts(datas, scratch):
    """Japanese and Chinese fonts are 13 MB whole, and most of that is letters that nobody uses today."""
    used = {letter for language in languages() for line in lines_of(language).values() for letter in line}
    scratch.mkdir(parents=True, exist_ok=True)
    logging.getLogger("fontTools").setLevel(logging.WARNING)
    result = []
    for destination, source, kind in datas:
        if encoding := _CUT_DOWN_TO.get(Path(source).name):
            kept = (
                code for code in range(0xFFFF) if chr(code) in used or chr(code).encode(encoding, "ignore")
            )
            options = subset.Options(name_IDs=["*"])  # These hold the font's copyright notice.
            font, cutter = subset.load_font(source, options), subset.Subsetter(options)
            cutter.populate(unicodes=kept)
            cutter.subset(font)
            source = str(scratch / Path(source).name)
            subset.save_font(font, source, options)
        result.append((destination, source, kind))
    return result


def without_debug_symbols(binaries, scratch):
    """A Python compiled from source is mostly debug symbols, and Prism's GLib has 4 MB of names.

    PyInstaller's own `strip` treats every file alike, and strip can corrupt the patched libraries of a wheel.
    check_build shows that Prism's still load.
    """
    if sys.platform != "linux":
        return binaries
    result = []
    for destination, source, kind in binaries:
        pythons_own = destination.startswith("libpython") or "lib-dynload" in destination
        prisms = destination.startswith("prismatoid.libs/libg")
        if kind != "SYMLINK" and (prisms or (pythons_own and b".debug_info" in Path(source).read_bytes())):
            if not shutil.which("strip"):
                raise SystemExit("The build needs `strip`, from the binutils package.")
            copy = scratch / destination
            copy.parent.mkdir(parents=True, exist_ok=True)
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        result.append((destination, source, kind))
    return result


def windows_version():
    """What Explorer shows under Properties, Details."""
    from PyInstaller.utils.win32 import versioninfo as info  # imports only on Windows

    numbers = (*map(int, re.match(r"[\d.]*\d", VERSION)[0].split(".")), 0, 0, 0)[:4]
    texts = {
        "ProductName": NAME,
        "FileDescription": NAME,  # the task bar and the task manager show this one
        "Comments": DESCRIPTION,
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )
