"""Notes that every translation matches today's English. Run it after you reword a line in all of them."""

import json
import tomllib
import zlib

from spoons_desktop.base.resources import ASSETS
from spoons_desktop.i18n.words import lines_of
from tools.packaging.product import HERE, ROOT

ACCEPTED = ROOT / "tests" / "translated_from.json"


def english_checksums():
    """Returns a checksum for each English text: the game's, the tour's and the archives' read-me."""
    texts = dict(lines_of("en"))
    for path in sorted((ASSETS / "tour").glob("*.toml")):
        challenge = tomllib.loads(path.read_text("utf-8"))
        texts |= {f"{path.name} {part}": challenge[part]["en"] for part in ("title", "rule")}
    read_me = tomllib.loads((HERE / "read-me" / "en.toml").read_text("utf-8"))
    texts |= {f"read-me {system}": text for system, text in read_me.items()}
    return {key: f"{zlib.crc32(text.encode()):08x}" for key, text in texts.items()}


def stale(accepted):
    """Returns the texts whose English has changed since it was translated."""
    return [key for key, checksum in english_checksums().items() if accepted.get(key) != checksum]


def main():
    ACCEPTED.write_text(json.dumps(english_checksums(), indent=0, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
