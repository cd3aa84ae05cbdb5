"""A private desktop for a test, which is skipped without one except in CI."""

import os

import pytest

from tools.harness import x11


def desktop(size, pixels_in=None):
    if missing := x11.missing_programs():
        (pytest.fail if os.environ.get("SPOONS_REQUIRE_X11") else pytest.skip)(f"needs {', '.join(missing)}")
    return x11.desktop(size, pixels_in)
