"""Lists where to get the source of each LGPL library in a build, at the version that the build holds."""

import ctypes
from importlib import metadata

from tools.packaging.notices import library_name

LIST_NAME = "LGPL-SOURCES.txt"  # in the licences folder. Each line is a file's name, a space and its address.

# By `library_name`: the source archive's name, and the address that pygame-ce's own scripts take it from.
ARCHIVES = {
    "fluidsynth": ("fluidsynth-{0}.tar.gz", "https://github.com/FluidSynth/fluidsynth/archive/v{0}.tar.gz"),
    "sndfile": (
        "libsndfile-{0}.tar.xz",
        "https://github.com/libsndfile/libsndfile/releases/download/{0}/libsndfile-{0}.tar.xz",
    ),
    "mpg123": (
        "mpg123-{0}.tar.bz2",
        "https://downloads.sourceforge.net/sourceforge/mpg123/mpg123-{0}.tar.bz2",
    ),
}
# The same for the libraries in Prism's Linux wheel. Not all can tell their version, so these are from the
# pyproject.toml in its source, and from the bill of materials in the wheel.
_GNOME = "https://download.gnome.org/sources"
WITH_PRISM = {
    "glib": f"{_GNOME}/glib/2.88/glib-2.88.1.tar.xz",
    "glibmm": f"{_GNOME}/glibmm/2.88/glibmm-2.88.0.tar.xz",
    "sigc": f"{_GNOME}/libsigc++/3.6/libsigc++-3.6.0.tar.xz",
    "mount": "https://www.kernel.org/pub/linux/utils/util-linux/v2.37/util-linux-2.37.4.tar.xz",
}
# The repository's archive has the scripts that build the wheel's libraries, which the one on PyPI lacks.
_PYGAME = (
    "pygame-ce-{0}.tar.gz",
    "https://github.com/pygame-community/pygame-ce/archive/refs/tags/{0}.tar.gz",
)
# The C function that returns each library's version, and its arguments.
_VERSION_CALLS = {
    "fluidsynth": ("fluid_version_str",),
    "sndfile": ("sf_version_string",),
    "mpg123": ("mpg123_distversion", None, None, None),
}


def write_list(binaries, folder):
    """Writes the list into `folder`, for PyInstaller's (destination, source, kind) entries."""
    lines = {" ".join(_PYGAME).format(metadata.version("pygame-ce"))}
    for destination, source, kind in binaries:
        name = library_name(destination)
        if kind == "BINARY" and name in ARCHIVES:
            lines.add(" ".join(ARCHIVES[name]).format(_version(name, source)))
        elif kind == "BINARY" and name in WITH_PRISM:
            lines.add(f"{WITH_PRISM[name].rpartition('/')[2]} {WITH_PRISM[name]}")
    (folder / LIST_NAME).write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")


def read_list(text):
    """Returns each source archive's address, by its name."""
    return dict(line.split() for line in text.splitlines())


def _version(name, file):
    """Asks the library itself, because the number in its file's name is not that of its release."""
    function_name, *arguments = _VERSION_CALLS[name]
    function = ctypes.CDLL(file)[function_name]
    function.restype = ctypes.c_char_p
    return function(*arguments).decode().removeprefix("libsndfile-")
