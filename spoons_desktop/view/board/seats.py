"""Draws the parts of a seat: its tray and saucer, its name, its letters or points, and its badges."""

from pygame import FRect, Vector2

from spoons_desktop.play.players import BOTS, PHONE
from spoons_desktop.rules.options import Help
from spoons_desktop.view.art import dishes, props, signs
from spoons_desktop.view.board.mats import SeatBox, Style
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import fonts, svg
from spoons_desktop.view.render.canvas import SMALLEST_TEXT, Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD, MATS, RED, SEATS, Colour, mix
from spoons_desktop.view.render.ribbon import Ribbon

_HEARTS = {Help.NONE: 0, Help.LITTLE: 1, Help.LOT: 2, Help.ONE_BUTTON: 3}
_BADGE, _HEART = 34, 30
_STRIP_TEXT, _STRIP_PAD, _STRIP_CORNER, _STRIP_HEIGHT, _KERN, _FUSE = 26, 5, 10, 62, 2, 5
_CORNER, _WELL_CORNER, _LIP, _OUTLINE = 20, 13, 6, 4
_SPILL, _SNUG = 32, 0.86  # A strip spills so far towards the face, to keep so much of its letters' width.
_NOTE = 32  # the height of a note's line
_UNEARNED = (176, 160, 200)  # the colour of a letter that the player does not have yet
_OUT = (176, 170, 190)  # the colour of a tray whose player is out


def pale(colour: int) -> Colour:
    """Returns a tint of the player's colour, on which dark writing is easy to read."""
    return mix(SEATS[colour], CREAM, 0.72)


def deep(colour: int) -> Colour:
    """Returns a shade of the player's colour, on which cards and pale writing stand out."""
    return mix(MATS[colour], DARK, 0.45)


def draw_handle(canvas: Canvas, box: SeatBox, colour: int) -> None:
    """Draws the band that joins a tray to its saucer, so that it is plain whose card lies there."""
    start, end = Vector2(canvas.to_pixel(box.tray.center)), Vector2(canvas.to_pixel(box.spot))
    half = box.saucer.height * 0.22
    if box.style is not Style.ROUND:  # A phone's tray is low, and the band must not show over it.
        y = max(box.spot[1], box.tray.top + half + _OUTLINE)
        start.y = end.y = canvas.to_pixel((0, y))[1]
    rib = (end - start).normalize().rotate(90) * half * canvas.scale
    spine = tuple((point.x, point.y, rib.x, rib.y) for point in (start, end))
    band = Ribbon(spine, SEATS[colour], DARK, 1 + _OUTLINE * canvas.scale / rib.length())
    canvas.layers.append((band, band.box()))


def draw_tray(canvas: Canvas, box: SeatBox, colour: int, playing: bool) -> None:
    """Draws the tray in the player's colour, with a dark well in which the cards stand out.

    The tray, or the foot of the seat's mat, hides the character's waist.
    """
    paint, has_well = SEATS[colour] if playing else _OUT, playing and not box.tray.contains(box.name)
    well = canvas.palette.track if canvas.palette.high_contrast else deep(colour)
    if box.mat:  # The keys and the cards share one well, so that it is plain whose keys they are.
        for piece in box.mat:  # One outline goes round both pieces.
            canvas.box(piece, DARK, _CORNER)
        for piece in box.mat:
            canvas.box(piece.inflate(-2 * _OUTLINE, -2 * _OUTLINE), SEATS[colour], _CORNER - _OUTLINE)
        canvas.box(box.keys, well, _WELL_CORNER)
        canvas.fill(around(box.tray.midbottom, box.tray.width, 2 * _WELL_CORNER), well)
        canvas.box(box.tray, well if playing else _OUT, _WELL_CORNER)
        return
    canvas.box(box.tray.move(0, _LIP), mix(paint, DARK, 0.5), _CORNER, DARK, _OUTLINE)
    canvas.box(box.tray, paint, _CORNER, DARK, _OUTLINE)
    if has_well:
        canvas.box(box.hand.inflate(4, 4), well, _WELL_CORNER)


def draw_saucer(canvas: Canvas, box: SeatBox, colour: int) -> None:
    """Draws the saucer for the face-up card. It is round, so that the card is not taken for a fifth."""
    saucer, paint, stark = box.saucer, SEATS[colour], canvas.palette.high_contrast
    if not stark:
        canvas.box(saucer.move(0, _LIP), mix(paint, DARK, 0.5), saucer.width, DARK, _OUTLINE)
    canvas.box(saucer, paint, saucer.width, DARK, _OUTLINE)
    rim, well = saucer.height * 0.15, canvas.palette.track if stark else mix(paint, DARK, 0.14)
    canvas.box(saucer.inflate(-rim, -rim), well, saucer.width, pale(colour), 4)


def draw_name(canvas: Canvas, box: SeatBox, sitter: Sitter, help_: Help) -> None:
    """Draws the name on its tag, and a heart for each strength of help by the character's outer shoulder."""
    tag = box.name
    room = tag.width - (4 if box.mat or box.tray.contains(tag) else 16)
    size = box.text + 4 if box.mat and not box.stacked else box.text  # A mat has no tag's rim to clear.
    if box.mat and box.stacked:
        width = min(tag.width, fonts.width(sitter.name, size) + 4)
        tag = around((box.points.centerx, tag.centery), width, tag.height - 2).clamp(tag)
        if width > box.points.width:  # A long name needs more of the mat's colour behind it.
            canvas.box(tag.inflate(_OUTLINE, 0), SEATS[sitter.colour], _WELL_CORNER)
    elif not (box.mat or box.tray.contains(tag)):
        canvas.box(tag, SEATS[sitter.colour], tag.height * 0.4, DARK, _OUTLINE)
    canvas.text(sitter.name, tag.center, size, DARK, room=room)
    x, y = _outer_shoulder(box)
    for heart in range(_HEARTS[help_]):
        canvas.put(svg.drawing(canvas.scale, "props/heart", _HEART), (x, y - (heart + 1.3) * _HEART * 0.7))


def _outer_shoulder(box: SeatBox) -> Point:
    x = box.face[0] - box.inwards * box.size * 0.4
    return min(max(x, box.panel.left + _BADGE / 2), box.panel.right - _BADGE / 2), box.face[
        1
    ] + box.size * 0.3


def draw_yours(canvas: Canvas, box: SeatBox, sitter: Sitter) -> None:
    """Draws the "You" flag on a lone player's tray."""
    if (text := canvas.words("lesson.you")) != sitter.name:
        flag = around((box.tray.left - 40, box.tray.top - 4), fonts.width(text, 32) + 32, 46)
        canvas.box(flag, GOLD, flag.height / 2, DARK, _OUTLINE)
        canvas.text(text, flag.center, 32, DARK)


def draw_bot_level(canvas: Canvas, box: SeatBox, sitter: Sitter) -> None:
    """Names the kind of bot in the band that a mat keeps for keys."""
    if box.mat and sitter.control in BOTS:
        text = canvas.words(f"control.{sitter.control}")
        canvas.text(text, box.keys.center, SMALLEST_TEXT, pale(sitter.colour), room=box.keys.width - 20)


def draw_control_badge(canvas: Canvas, box: SeatBox, sitter: Sitter) -> None:
    """Marks a seat that is played by a bot or on a phone."""
    if sitter.control in BOTS:
        outer = box.keys.centerx - box.inwards * (box.keys.width / 2 - _BADGE * 0.7), box.keys.centery
        size, at = (min(_BADGE, box.keys.height - 2), outer) if box.mat else (_BADGE, _outer_shoulder(box))
        canvas.put(svg.drawing(canvas.scale, "props/cog", size), at)
    elif sitter.control == PHONE and not box.holds_cards:
        signs.keycap(canvas, "@phone", _outer_shoulder(box), _BADGE + 6, CREAM)


def draw_letters(canvas: Canvas, box: SeatBox, word: str, taken: int) -> None:
    """Draws the word on a strip, which fills with red from the left."""
    area = box.letters
    size = max(_STRIP_TEXT, min(30, round(area.height * 0.76)))
    kern = _KERN if box.stacked else 4 * _KERN
    widths = [fonts.width(letter, size) + _KERN for letter in word]
    if box.stacked:
        spill = max(0, min(_SPILL, sum(widths) * _SNUG + 2 * _STRIP_PAD - area.width))
        area = area.inflate(spill, 0).move(-box.inwards * spill / 2, 0)
    spare = max(0, min(kern, (area.width - 2 * _STRIP_PAD - sum(widths)) / len(word)))
    fit = min(1, (area.width - 2 * _STRIP_PAD) / sum(widths))
    pitches = [width * fit + spare for width in widths]
    strip = around(area.center, sum(pitches) + 2 * _STRIP_PAD, min(area.height, size * 1.45))
    if box.style is Style.BEHIND:
        strip = around((box.name.centerx, strip.centery), *strip.size).clamp(area)
    canvas.box(strip, DARK, _STRIP_CORNER)
    if taken > 0:
        filled = sum(pitches[:taken]) + _STRIP_PAD * (1 + (taken >= len(word)))
        canvas.box(FRect(strip.topleft, (filled, strip.height)), RED, _STRIP_CORNER)
    x = strip.left + _STRIP_PAD
    for index, (letter, width, pitch) in enumerate(zip(word, widths, pitches, strict=True)):
        colour = CREAM if index < taken else _UNEARNED
        canvas.text(letter, (x + pitch / 2, strip.centery), size, colour, room=(width - _KERN) * fit + 0.01)
        x += pitch


def draw_points(
    canvas: Canvas, box: SeatBox, points: int, team: int | None, leading: bool, in_dishes: bool
) -> None:
    """Draws the score on a disc, which is gold for a leader.

    The cup's dishes, the team's emblem or the leader's rosette go beside it, or on top if it has no room.
    """
    area = box.points
    height = min(area.height, 72)
    disc = around(area.center, min(area.width, height * 1.4), height)
    badge, has_badge = min(40, round(height * 0.76)), in_dishes or team is not None or leading
    if box.stacked and has_badge:  # A badge on top would reach the keys of the row above.
        disc = around(area.center, min(disc.width, area.width - badge - 2), height)
    at = disc.centerx + box.inwards * disc.width * 0.3, disc.top - badge * 0.2
    if area.width - disc.width > badge and has_badge:
        disc.x += box.inwards * badge / 2
        at = disc.centerx - box.inwards * (disc.width + badge + 4) / 2, disc.centery
    canvas.box(disc, GOLD if leading else CREAM, height / 2, DARK, _OUTLINE)
    canvas.text(
        str(points), disc.center, max(SMALLEST_TEXT, round(height * 0.72)), DARK, room=disc.width - 14
    )
    if in_dishes:
        canvas.put(dishes.picture(canvas, badge), at)
    elif team is not None:
        canvas.put(svg.drawing(canvas.scale, f"teams/{team}", badge), at)
    elif leading:
        canvas.put(props.rosette(canvas.scale, badge + 4), at)


def lock_strip(box: SeatBox) -> FRect:
    """Returns the area of a lock or a note. It covers the keys and leaves the score in view."""
    return around(box.status.center, box.status.width, min(_STRIP_HEIGHT, box.status.height))


def draw_note(canvas: Canvas, area: FRect, text: str, size: float) -> None:
    """Draws a note about a seat at its seat. It is cream, because yellow would ask for a press."""
    lines = len(fonts.wrap(text, SMALLEST_TEXT, area.width - 2 * _STRIP_PAD))
    area = around(area.center, area.width, max(area.height, _NOTE * lines))
    canvas.cover(area)
    canvas.box(area, CREAM, min(_CORNER, area.height / 2), DARK, 3)
    canvas.paragraph(text, area.inflate(-2 * _STRIP_PAD, 0), size, DARK)


def draw_lock(
    canvas: Canvas, strip: FRect, text: str, size: float, left: float, colour: Colour = RED
) -> None:
    """`left` is the share of the lock still to run."""
    canvas.cover(strip)
    canvas.box(strip, colour, _STRIP_CORNER, DARK, 3)
    icon = strip.height * 0.78
    canvas.put(svg.drawing(canvas.scale, "props/lock", icon), (strip.left + icon / 2 + 4, strip.centery))
    bar = FRect(strip.left + icon + 6, strip.bottom - 3 - _FUSE, strip.width - icon - 16, _FUSE)
    size = max(SMALLEST_TEXT, min(size, round(strip.height) - 2 * _FUSE))
    canvas.text(text, (bar.centerx, strip.centery - _FUSE / 2), size, CREAM, room=bar.width)
    canvas.fill(bar, mix(colour, DARK, 0.55))
    canvas.fill(FRect(bar.x, bar.y, bar.width * left, bar.height), GOLD)


def draw_ghost(canvas: Canvas, box: SeatBox, sitter: Sitter, rested: float | None, hop: float) -> None:
    """Draws a seat that is out. `rested` is how far its rattle has recharged, or None with no rattle."""
    hand, words = box.hand, canvas.words
    height = box.saucer.height * 0.7
    canvas.put(props.ghost(canvas.scale, height, pale(sitter.colour)), (box.spot[0], box.spot[1] - 14 * hop))
    if box.holds_cards:  # The tray has no room for words, and the phone says what to press.
        return
    if rested is None or sitter.control in BOTS or sitter.caption is not None:
        canvas.text(words("table.out"), hand.center, box.text + 8, DARK, room=hand.width)
        return
    glyph, label = sitter.glyphs[2] if sitter.glyphs else "@mouse", words("table.rattle_short")
    size = min(box.text, hand.height * 0.55)
    cap = signs.keycap_width(glyph, size * 1.35)
    left = hand.centerx - min(hand.width, signs.prompt_width(glyph, label, size)) / 2
    signs.keycap(
        canvas, glyph, (left + cap / 2, hand.centery), size * 1.35, GOLD if rested >= 1 else signs.UNLIT
    )
    canvas.text(label, (left + cap + 8, hand.centery), size, DARK, "left", hand.width - cap - 8)
    if rested < 1:
        canvas.fill(FRect(hand.left + 10, hand.bottom - 6, (hand.width - 20) * rested, 5), DARK)


def draw_gone(canvas: Canvas, box: SeatBox) -> None:
    canvas.paragraph(canvas.words("table.left"), box.tray.inflate(-20, -8), box.text, DARK)
