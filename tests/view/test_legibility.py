"""Every screen, laid out with the longest names: no text is small, faint, cut, covered or off the window."""

from itertools import combinations

import pygame
import pytest

from spoons_desktop.i18n.words import languages
from spoons_desktop.play.players import MAX_NAME
from spoons_desktop.view.render.painter import Painter
from tools.assets import gallery, gallery_tables
from tools.harness.rig import rigged

# Screens are laid out in design units, so the windows of one shape differ only in how pixels are rounded.
# That is worst in the smallest. The test of contrast lays out every count at 1080p, in English and French.
EVERY_COUNT = (2, 3, 4, 6, 8, 10, 13)
LAYOUTS = [
    ((1024, 576), "fr", (13,)),
    ((1024, 576), "en", (2, 4, 8, 13)),
    ((1024, 576), "fr", EVERY_COUNT),
    ((2560, 1080), "fr", (4, 13)),
    *(((1024, 576), code, (2, 6, 13)) for code in languages() if code not in ("en", "fr")),
]
WORD = "WOMBMOWN"


def screens(rig, counts=EVERY_COUNT):
    return gallery.everything(rig, gallery_tables.LONGEST_NAMES, WORD, counts)


def ink(canvas, line):
    picture, box = canvas.layers[line.layer]
    return picture.get_bounding_rect(128).move(box[:2])


def misfits(rig, screen, written):
    window, lines = (
        rig.shell.system.window.surface.get_rect(),
        [line for line in written if line.text.strip()],
    )
    assert lines, screen
    boxes = [ink(rig.shell.canvas, line) for line in lines]
    for line, box in zip(lines, boxes, strict=True):
        players_own = "W" * (MAX_NAME - 1) in line.text or line.text in WORD
        narrow = line.squeeze < 0.85 and not players_own
        if line.size < 26 or line.cut or narrow or not window.contains(box):
            yield screen, line
    pairs = combinations(zip(lines, boxes, strict=True), 2)
    yield from ((screen, a.text, b.text) for (a, one), (b, other) in pairs if one.colliderect(other))


@pytest.mark.long_unless(counts=[(13,)])
@pytest.mark.parametrize(
    ("size", "language", "counts"), LAYOUTS, ids=[f"{s[0]}-{code}-{len(n)}" for s, code, n in LAYOUTS]
)
def test_no_text_is_small_clipped_or_overlapping(home, size, language, counts):
    with rigged(home, size, language) as rig:
        assert [
            fault for screen in screens(rig, counts) for fault in misfits(rig, screen, rig.written())
        ] == []


@pytest.mark.long_unless(language=["en"])
@pytest.mark.parametrize(("size", "language"), [((1366, 768), "en"), ((3840, 2160), "fr")])
def test_the_fullest_table_and_its_podium_fit_other_sizes(home, size, language):
    with rigged(home, size, language) as rig:
        states = gallery_tables.tables(rig, gallery_tables.LONGEST_NAMES, 13, WORD)
        assert [fault for screen in states for fault in misfits(rig, screen, rig.written())] == []


def luminance(colour):
    parts = [
        c / 255 / 12.92 if c / 255 <= 0.04045 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(a, b):
    darker, lighter = sorted((luminance(a), luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.long
@pytest.mark.parametrize(("language", "stark"), [("fr", False), ("en", True)])
def test_text_stands_out_from_the_pixels_behind_it_and_nothing_rests_on_it(home, language, stark):
    faults, behind = [], pygame.Surface((1920, 1080), 0, 32)
    with rigged(home, (1920, 1080), language) as rig:
        rig.shell.settings.high_contrast = stark
        rig.shell.settings.reduced_motion = True  # a hand may fly over a word; it may not stay there
        for screen in screens(rig):
            lines, canvas = rig.written(), rig.shell.canvas
            faults += misfits(rig, screen, lines)
            rig.app.paint()
            text = {line.layer for line in lines}
            Painter().paint(
                behind,
                canvas.current_backdrop(),
                [layer for i, layer in enumerate(canvas.layers) if i not in text],
            )
            for line in lines:
                picture, (x, y, _, _) = canvas.layers[line.layer]
                solid = pygame.mask.from_surface(picture, 254)
                spots = [
                    (x + dx, y + dy)
                    for part in solid.connected_components()
                    for dx, dy in part.outline(9)[:4]
                ]
                if any(contrast(line.colour, behind.get_at(spot)) < 4.5 for spot in spots):
                    faults.append((screen, line.text, "faint"))
                if any(
                    contrast(line.colour, rig.shell.system.window.surface.get_at(spot)) > 1.1
                    for spot in spots
                ):
                    faults.append((screen, line.text, "covered"))
    assert faults == []
