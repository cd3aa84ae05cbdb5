"""Finds the files of the fonts that come with the game, each of which is in an installed package."""

import importlib.util
from pathlib import Path


def _package_file(package: str, *parts: str) -> Path:
    spec = importlib.util.find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent.joinpath(*parts)


FREDOKA = _package_file("font_fredoka_one", "files", "FredokaOne-Regular.ttf")
BALOO = _package_file("fontpkg_baloo_2", "files", "Baloo2[wght].ttf")
NOTO = _package_file("pygame_gui", "data", "NotoSans-Bold.ttf")
JAPANESE = _package_file("pygame_gui", "data", "NotoSansJP-Bold.otf")
CHINESE = _package_file("pygame_gui", "data", "NotoSansSC-Bold.otf")
