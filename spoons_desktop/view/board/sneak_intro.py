"""Draws Sneak's card: a masked character with a four slips a spoon away, while another dozes."""

from collections.abc import Sequence

from spoons_desktop.i18n.words import Words
from spoons_desktop.play.lessons.sneak_card import LASTS
from spoons_desktop.rules.cards import cards
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.modes.party import GOT_AWAY
from spoons_desktop.view.art import arms, props
from spoons_desktop.view.art.cast import Mood
from spoons_desktop.view.board import calls, score
from spoons_desktop.view.board.intro import Intro
from spoons_desktop.view.board.layout import Layout
from spoons_desktop.view.render import ease
from spoons_desktop.view.render.canvas import Canvas
from spoons_desktop.view.render.palette import DARK, GOLD

_RESTS = 1500  # milliseconds for which the card rests on its last frame
_FOUR, _CARD, _CARD_PITCH = cards("7C 7H 7D 7S"), 96, 48
_PLATE, _SPOON, _HEAD, _ARM = 96, 70, 170, 22
_SNEAKER, _PLATE_AT, _SLEEPER = (-170, -50), (52, 70), (190, -60)


def sneak_rule(words: Words, match: Match) -> tuple[str, str]:
    """Returns the card's title and its line."""
    kind = "duel" if match.round.plan.duel else "points" if score.for_points(match) else "letters"
    return words("button.sneak"), words(f"page.sneak_card.{kind}")


def draw_sneak_card(canvas: Canvas, layout: Layout, match: Match, colours: Sequence[int], age: int) -> None:
    """Draws the card in place of the plate, `age` milliseconds after it came up."""
    words, for_points = canvas.words, score.for_points(match)
    duel = match.round.plan.duel  # where a sneak is slow, and scores no more than a Grab
    centre = calls.draw_intro_sheet(canvas, layout, *sneak_rule(words, match))
    scene = Intro(canvas, centre, canvas.progress(age, LASTS - _RESTS), colours, match.terms.options.pictures)
    asleep = scene.share > 0.25
    scene.head(1, *_SLEEPER, Mood.ASLEEP if asleep else Mood.CALM, _HEAD, scene.at(*_PLATE_AT))
    _draw_theft(scene, colours[0], () if duel else (60, 180))
    scene.head(0, *_SNEAKER, Mood.SMUG if asleep else Mood.CALM, _HEAD, scene.at(*_SLEEPER))
    for slot, card in enumerate(_FOUR):
        if arrived := scene.during(0.05, 0.2) if card == _FOUR[-1] else 1:
            scene.card(card, -226 + slot * _CARD_PITCH, 116 - 90 * (1 - ease.overshoot(arrived)), _CARD)
    if masked := scene.during(0.28, 0.38):
        scene.drawing("props/mask-lit", 100, 10, -120 - 40 * (1 - ease.overshoot(masked)))
    if duel or not for_points:
        scene.mark(True, 212, 110, 0.85)
    elif popped := scene.during(0.85, 0.95):
        at = scene.at(212, 110 + 30 * (1 - ease.overshoot(popped)))
        canvas.put(props.burst(canvas.scale, 72, GOLD), at)
        canvas.text(f"+{GOT_AWAY}", at, 56, DARK)


def _draw_theft(scene: Intro, colour: int, other_spoons: Sequence[int]) -> None:
    """Draws the plate, and the arm that creeps to its nearest spoon and comes back with it."""
    canvas, plate = scene.canvas, scene.at(*_PLATE_AT)
    taken = scene.share >= 0.62
    canvas.put(props.plate(scene.scale, _PLATE), plate)
    for degrees in other_spoons if taken else (*other_spoons, 300):
        canvas.put(props.spoon(scene.scale, _SPOON, degrees), ease.along(plate, degrees, _PLATE / 2))
    reach = ease.smooth(scene.during(0.38, 0.6)) - ease.smooth(scene.during(0.64, 0.85))
    palm = ease.between(scene.at(-50, 10), ease.along(plate, 300, _PLATE / 2), reach)
    held = (props.spoon(scene.scale, _SPOON * 1.3), (0.0, -1.0)) if taken else None
    arms.draw_arm(canvas, colour, scene.at(-150, -10), palm, 0.15, taken, _ARM, held, 0.8)
