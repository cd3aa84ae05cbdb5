"""The code in the real window, read from the X server's own pixels, is the address that was printed."""

import struct
import subprocess
import sys

import pytest
import zxingcpp

from tests.e2e.desktop import desktop
from tools.harness import x11

SPOONS = [sys.executable, "-m", "spoons_desktop", "--window", "1280x720", "--phones", "127.0.0.1:0"]


@pytest.fixture
def screen(tmp_path):
    with desktop("1600x900", pixels_in=tmp_path) as screen:
        yield screen


def scan(folder):
    """Xvfb keeps its screen there as an XWD file: a header, a colour map, then four bytes to a pixel."""
    dump = (folder / "Xvfb_screen0").read_bytes()
    header = struct.unpack(">20I", dump[:80])
    height, stride, start = header[5], header[12], header[0] + 12 * header[19]
    green = dump[start + 1 : start + stride * height : 4]
    return [code.text for code in zxingcpp.read_barcodes(memoryview(green).cast("B", (height, stride // 4)))]


@pytest.mark.parametrize("seats", [[], ["--seats", "keys1,phone"]], ids=["lobby", "pause"])
def test_the_code_on_screen_is_the_first_line_printed(screen, home, tmp_path, seats):
    def look():
        if not seats:
            screen.key("d")  # a Grab leads from the title to the lobby, and alone it starts nothing there
        return scan(tmp_path)

    with screen.game([*SPOONS, *seats], home, stdout=subprocess.PIPE, text=True) as game, game.stdout:
        address = game.stdout.readline().strip()
        assert address.startswith("http://127.0.0.1:")
        assert x11.wait_for(look, "the code") == [address]
