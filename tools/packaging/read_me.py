"""Puts together an archive's READ-ME.txt, which has a part in each of the game's languages."""

import tomllib

from spoons_desktop.i18n.words import FALLBACK, languages, own_name
from tools.packaging.product import HERE, NAME, VERSION


def read_me(system):
    codes = sorted(languages(), key=lambda code: code != FALLBACK)
    parts = [f"{NAME.upper()} {VERSION}\n\n" + " | ".join(map(own_name, codes)) + "\n"]
    for code in codes:
        text = tomllib.loads((HERE / "read-me" / f"{code}.toml").read_text("utf-8"))[system]
        parts.append(f"=== {own_name(code)} ===\n\n{text.strip()}\n")
    return "\n\n".join(parts)
