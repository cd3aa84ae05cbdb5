"""Draws a duel at the table: the creeping arm, the sneaked spoon, the feint and the slap of the catch.

It reads only `Seen.duel`, so it cannot show a feint before the arm snaps back.
"""

import math
from collections.abc import Iterator, Sequence

from pygame import FRect

from spoons_desktop.rules.duel_state import Arm, SeenDuel, Step
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.modes.party import FEINT
from spoons_desktop.view.art import arms, props
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import beats, calls, dive, score
from spoons_desktop.view.board.coach import beside_the_plate
from spoons_desktop.view.board.look import Look
from spoons_desktop.view.board.sitter import Sitter
from spoons_desktop.view.render import ease, fonts, svg
from spoons_desktop.view.render.canvas import Canvas, around
from spoons_desktop.view.render.ease import Point
from spoons_desktop.view.render.palette import CREAM, DARK, GOLD

_SNAP, _TEASE, _TAUNT, _STRIDE = 190, 900, 1400, 120  # milliseconds. A stride is one step of the fingers.
_FIRST, _STILL = 0.3, 0.75  # how much of the way an arm has come in its first frame, and with reduced motion
_STILL_STEPS = 3  # in which a sneaked spoon moves with reduced motion
_BOW, _STAR, _RINGS = 0.22, 3.4, (7, 9, 11)  # The star and the rings are in thicknesses of an arm.
_BUBBLE_TEXT = 44


def mood(duel: SeenDuel | None, seat: int, now: int) -> Mood | None:
    """Returns the face that the duel gives this seat, if it gives one."""
    if duel is None or duel.step is Step.OVER:
        return None
    if duel.tug:
        return Mood.SHOCK if seat == duel.tug.reacher else Mood.KEEN
    arm = next((arm for arm in duel.arms if arm.seat == seat), None)
    if arm is None or arm.quiet:
        return None
    if arm.snapped_at is None:
        return Mood.KEEN
    return Mood.CHEEKY if _is_teasing(arm, now) else None


def has_the_spoon(duel: SeenDuel | None) -> bool:
    """Whether the spoon is drawn here, and not where it was laid."""
    return duel is not None and duel.step is not Step.OVER and any(arm.quiet for arm in duel.arms)


def draw_arms(look: Look, duel: SeenDuel, sitters: Sequence[Sitter]) -> None:
    canvas, now = look.canvas, look.match.now
    laid, degrees = look.layout.spoon(0, 1 + look.spare_places)
    if duel.step is Step.OVER:
        return
    spoon, until = laid, duel.tug.caught_at if duel.tug else now
    for arm in duel.arms:
        if arm.quiet:
            share = _gone(arm, until)
            share = math.ceil(share * _STILL_STEPS) / _STILL_STEPS if canvas.still else share
            spoon = ease.between(laid, look.layout.seats[arm.seat].spot, 0.8 * share)
    if duel.tug:
        _draw_catch(look, duel, sitters, spoon)
    for arm in () if duel.tug else duel.arms:
        if not arm.quiet:
            _draw_creeping(look, arm, sitters[arm.seat].colour, laid)
    if has_the_spoon(duel):
        canvas.put(props.spoon(canvas.scale, look.layout.spoon_length, degrees), spoon)


def draw_call(canvas: Canvas, button: FRect, match: Match, duel: SeenDuel | None) -> bool:
    """Lights the button while an arm is out, feint or not. Returns whether the duel has its place."""
    if duel is None or duel.step not in (Step.REACH, Step.WAIT) or match.round.plan.quiet:
        return False
    if duel.step is Step.REACH:  # After the catch, nothing may ask for a press.
        calls.draw_lit(canvas, button, -1, match.terms.options.pictures, "duel.catch")
    return True


def draw_taunts(look: Look, duel: SeenDuel, playoff: bool) -> None:
    """Draws what a feinter says."""
    match = look.match
    for arm in duel.arms if duel.step is not Step.OVER and not duel.tug else ():
        if _is_teasing(arm, match.now):
            scores = arm.first_fool and score.for_points(match) and not playoff
            said = look.canvas.words("duel.feint" if arm.fooled_at is None else "duel.fooled")
            _draw_bubble(look, arm.seat, f"{said} +{FEINT * match.mode.multiplier}" if scores else said)


def warm_cache(look: Look) -> Iterator[object]:
    canvas, thickness = look.canvas, dive.thickness_of(look.layout)
    for degrees in range(0, 360, arms.TURN_STEP):
        yield arms.glove(canvas.scale, thickness, True, degrees)
    yield props.burst(canvas.scale, _STAR * thickness, GOLD)
    for height in _RINGS:
        yield svg.drawing(canvas.scale, "props/smack", height * thickness)
    calls.draw_lit(canvas, look.layout.button, -1, look.match.terms.options.pictures, "duel.catch")
    for key in ("duel.feint", "duel.fooled"):
        yield _draw_bubble(look, look.match.round.line.dealer, canvas.words(key))


def _is_teasing(arm: Arm, now: int) -> bool:
    if arm.fooled_at is not None:
        return now < arm.fooled_at + _TAUNT
    return arm.snapped_at is not None and now < arm.snapped_at + _TEASE


def _gone(arm: Arm, now: int) -> float:
    return ease.clamp((now - arm.began) / (arm.ends - arm.began))


def _draw_creeping(look: Look, arm: Arm, colour: int, spoon: Point) -> None:
    """Draws an arm that walks on its fingers towards the spoon, or twangs home after a feint."""
    canvas, now = look.canvas, look.match.now
    until = now if arm.snapped_at is None else arm.snapped_at
    back = 0 if arm.snapped_at is None else canvas.progress(now - until, _SNAP)
    if back == 1:
        return
    if canvas.still:
        _draw_arm(look, arm.seat, colour, spoon, _STILL, _BOW)
        return
    strides = (until - arm.began) / _STRIDE
    share = (_FIRST + (1 - _FIRST) * _gone(arm, until)) * (1 - back * back)
    bow = _BOW + 0.05 * math.sin(strides * math.pi) + 0.5 * ease.shake(back, 2)
    _draw_arm(look, arm.seat, colour, spoon, share, bow, closed=int(strides) % 2 == 1)


def _draw_catch(look: Look, duel: SeenDuel, sitters: Sequence[Sitter], spoon: Point) -> None:
    assert duel.tug is not None
    canvas, thickness = look.canvas, dive.thickness_of(look.layout)
    share = canvas.progress(look.match.now - duel.tug.caught_at, beats.SLAP)
    ring = _RINGS[min(len(_RINGS) - 1, int(2 * share * len(_RINGS)))]
    canvas.put(svg.drawing(canvas.scale, "props/smack", ring * thickness), spoon)
    canvas.put(props.burst(canvas.scale, _STAR * thickness, GOLD), spoon)
    for seat in (duel.tug.reacher, duel.tug.catcher):
        way = math.dist(look.layout.seats[seat].shoulder, spoon)
        bow = _BOW + 0.14 * ease.shake(share, 3)
        _draw_arm(look, seat, sitters[seat].colour, spoon, 1 - thickness / max(way, thickness), bow, True)


def _draw_arm(
    look: Look, seat: int, colour: int, spoon: Point, share: float, bow: float, closed: bool = False
) -> None:
    shoulder = look.layout.seats[seat].shoulder
    x, y = ease.between(shoulder, spoon, share)
    palm = x, y - 0.2 * math.sin(math.pi * share) * abs(spoon[0] - shoulder[0])
    arch = bow if shoulder[0] < spoon[0] else -bow
    arms.draw_arm(
        look.canvas, colour, shoulder, palm, arch, closed, dive.thickness_of(look.layout), darting=True
    )


def _draw_bubble(look: Look, seat: int, text: str) -> FRect:
    """Draws a speech bubble beside the seat's face, on the side of the plate."""
    canvas, box = look.canvas, look.layout.seats[seat]
    width, way = fonts.width(text, _BUBBLE_TEXT) + 56, 1 if box.face[0] < look.layout.middle.centerx else -1
    bubble = around(
        (box.face[0] + way * (box.size * 0.42 + width / 2), box.face[1] - box.size * 0.55), width, 80
    )
    coach = beside_the_plate(look.layout.caption)
    if bubble.colliderect(coach):  # The coach may be speaking, and is drawn on top.
        bubble.x = coach.left - width if way > 0 else coach.right
    bubble.clamp_ip(canvas.bounds)
    canvas.cover(bubble)
    for size, out, down in ((18, 20, 58), (30, 0, 36)):
        dot = around((bubble.centerx - way * (width / 2 + out), bubble.centery + down), size, size)
        canvas.box(dot, CREAM, size / 2, DARK, 4)
    canvas.box(bubble, CREAM, 40, DARK, 5)
    canvas.text(text, bubble.center, _BUBBLE_TEXT, DARK)
    return bubble
