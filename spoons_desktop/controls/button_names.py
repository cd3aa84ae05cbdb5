"""Names a button in words, for a sentence or for the voice."""

from spoons_desktop.controls.source import NO_GLYPH
from spoons_desktop.i18n.words import Words


def button_name(words: Words, glyph: str) -> str:
    """Returns what to call the button that has this glyph, or "" if it has no name."""
    if not glyph.startswith("@"):
        return "" if glyph == NO_GLYPH else glyph
    if glyph.startswith(("@xbox:", "@nintendo:")):
        return glyph[-1]
    key = f"key.{glyph[1:].replace(':', '.')}"
    return words(key) if words.has(key) else ""
