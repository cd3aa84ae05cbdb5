"""The fixed list of files that a phone may ask for, and the headers that every answer carries."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec
from websockets.datastructures import Headers
from websockets.http11 import Response

from spoons_desktop.base import font_files
from spoons_desktop.base.resources import ASSETS
from spoons_desktop.i18n.words import FALLBACK, languages, lines_of

JSON = "application/json"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".json": JSON,
}
_PAGE_KEYS = ("page.", "card.", "twist.", "trick.", "team.", "name.guest.", "room.", "hat.")
_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_POLICY = (
    "default-src 'none'; script-src 'self' '{boot}'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)


class File(NamedTuple):
    body: bytes
    content_type: str


def files() -> dict[str, File]:
    """Returns the files by their path after the secret.

    They are read once, so no request reaches the disk.
    """
    page = ASSETS / "phone"
    paths = {path.name: path for kind in ("index.html", "*.js", "*.css") for path in page.glob(kind)}
    paths |= {path.relative_to(ASSETS).as_posix(): path for path in (ASSETS / "art").rglob("*.svg")}
    paths |= {f"art/rooms/{path.parent.name}.svg": path for path in (ASSETS / "rooms").glob("*/plate.svg")}
    paths |= {f"art/{name}": ASSETS / "art" / name for name in ("cast.json", "cards.json")}
    paths |= {"font.ttf": font_files.FREDOKA, "polish.ttf": font_files.BALOO}
    bodies = {name: path.read_bytes() for name, path in paths.items()}
    bodies["index.html"] = bodies["index.html"].replace(b'<script src="boot.js">', b"<script>" + _boot())
    bodies["words.json"] = msgspec.json.encode(_page_lines())
    return {
        "" if name == "index.html" else name: File(body, _TYPES[PurePosixPath(name).suffix])
        for name, body in bodies.items()
    }


def scan_again() -> File:
    """Returns the page for an outdated or mistyped address. It cannot load files, so has every language."""
    lines = dict.fromkeys(each["page.stale_about"] for each in _page_lines().values())
    page = '<!doctype html><meta name="viewport" content="width=device-width">'
    return File((page + "".join(f"<h2>{escape(line)}</h2>" for line in lines)).encode(), _TYPES[".html"])


def _boot() -> bytes:
    """Returns boot.js with the line endings that a browser hashes, whichever the checkout has."""
    return (ASSETS / "phone" / "boot.js").read_text("utf-8").encode()


@cache
def _policy() -> str:
    return _POLICY.format(boot=f"sha256-{b64encode(sha256(_boot()).digest()).decode()}")


def _page_lines() -> dict[str, dict[str, str]]:
    return {code: lines_of(FALLBACK, _PAGE_KEYS) | lines_of(code, _PAGE_KEYS) for code in languages()}


def answer(file: File, host: str = "", status: HTTPStatus = HTTPStatus.OK) -> Response:
    """Returns a response. `host` is the request's Host: old Safaris do not count a WebSocket as 'self'."""
    headers = {
        "Content-Type": file.content_type,
        "Content-Length": str(len(file.body)),
        "Content-Security-Policy": _policy() + (f" ws://{host}" if _HOST.fullmatch(host) else ""),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "max-age=3600" if file.content_type.startswith(("image/", "font/")) else "no-store",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), file.body)


def refusal(status: HTTPStatus) -> Response:
    return answer(File(f"{status.phrase}\n".encode(), "text/plain; charset=utf-8"), status=status)


def redirection(path: str) -> Response:
    response = refusal(HTTPStatus.FOUND)
    response.headers["Location"] = path
    return response
