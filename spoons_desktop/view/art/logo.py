"""Draws the game's logo and its icon."""

from pygame import Surface

from spoons_desktop.i18n.locales import base
from spoons_desktop.view.art import cast, props
from spoons_desktop.view.render import svg
from spoons_desktop.view.render.cache import cached_large
from spoons_desktop.view.render.palette import DARK, VIOLET
from spoons_desktop.view.render.pen import Pen, lay

_ICON, _TILE, _CORNER, _OUTLINE = 256, 248, 56, 7
_MASCOT, _MASCOT_SIZE, _MASCOT_TILT, _MASCOT_AT = 0, 212, -8, (-18, -4)
_SPOON, _SPOON_TILT, _SPOON_AT = 184, 10, (68, 14)


@cached_large
def logo(scale: float, language: str, height: float) -> Surface:
    """A language with no drawing of its own has the English one."""
    drawn = (tag for tag in (language, base(language)) if (svg.FOLDER / "logo" / f"{tag}.svg").is_file())
    return svg.drawing(scale, f"logo/{next(drawn, 'en')}", height)


def icon(pixels: int) -> Surface:
    scale = pixels / _ICON
    pen = Pen(scale, _ICON, _ICON)
    pen.slab(DARK, (0, 0), _TILE, _TILE, _CORNER)
    pen.slab(VIOLET, (0, 0), _TILE - 2 * _OUTLINE, _TILE - 2 * _OUTLINE, _CORNER - _OUTLINE)
    sheet = pen.done()
    for picture, (x, y) in (
        (cast.head(scale, _MASCOT, _MASCOT_SIZE, cast.Mood.JOY, _MASCOT_TILT), _MASCOT_AT),
        (props.spoon(scale, _SPOON, _SPOON_TILT), _SPOON_AT),
    ):
        lay(sheet, picture, x * scale, y * scale)
    return sheet
