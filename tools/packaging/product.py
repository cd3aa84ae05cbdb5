"""The program's name, version and limits, and how its folder is measured."""

import runpy
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
NAME = "Spoons"
DESCRIPTION = "Spoons, the grab-a-spoon card game"
VERSION = runpy.run_path(str(ROOT / "spoons_desktop" / "__init__.py"))["__version__"]
ICON = ROOT / "assets" / "icon.png"
MOST_MEGABYTES = 75


def megabytes(path):
    """Of a file, or of the files in a folder. A link is not counted as its target a second time."""
    files = [path] if path.is_file() else path.rglob("*")
    return sum(file.lstat().st_size for file in files if file.is_symlink() or file.is_file()) / 1e6
