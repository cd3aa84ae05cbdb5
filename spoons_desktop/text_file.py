"""The text of a file that an editor may have saved: UTF-8, UTF-16, or Notepad's "ANSI"."""

import json

from bs4.dammit import UnicodeDammit


def as_text(data: bytes) -> str:
    """Less the zeros that a power cut can leave at its end. One that is torn in mid-character is made whole.

    The encodings are tried in order. A statistical guess takes some valid UTF-8 for ANSI, and garbles names.
    """
    whole, encodings = data + bytes(len(data) % 2) or b"\0", [json.detect_encoding(data), "cp1252", "latin-1"]
    return (UnicodeDammit(whole, user_encodings=encodings).unicode_markup or "").rstrip("\0")
