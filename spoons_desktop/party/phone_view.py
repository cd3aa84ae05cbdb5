"""What a phone is shown of a round: its own seat, and nothing of the other hands or the spoons."""

from spoons_desktop.play.coaching import Coaching
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.options import Help
from spoons_desktop.rules.round import Phase
from spoons_desktop.rules.visible import seen_by


def standing(match: Match, seat: int) -> dict[str, object]:
    options = match.terms.options
    if options.mode == "party":
        return {"points": match.points[seat]}
    return {"word": options.word, "letters": match.letters[seat]}


def round_view(match: Match, seat: int, with_cards: bool) -> dict[str, object]:
    seen, round_ = seen_by(match, seat), match.round
    own = seen.seat(seat)
    if own is None:
        return {"screen": "out", "ghost": match.terms.options.ghosts, **standing(match, seat)}
    counting, over = round_.phase is Phase.COUNT_IN, round_.phase is Phase.VERDICT
    view: dict[str, object] = {
        "screen": "play",
        "counting": counting,
        "twist": round_.twist.name if counting and round_.twist else None,
        "over": over,
        "card_at": round_.line.places[seat].face_up_since if own.face_up else 0,
        "has_spoon": own.has_spoon,
        "locked": match.now < own.locked_until and not over,
        "one_button": match.terms.help_of(seat) is Help.ONE_BUTTON,
        **standing(match, seat),
    }
    if with_cards:
        view |= {
            "hand": [str(card) for card in own.hand] if own.hand else [None] * own.held,
            "face_up": own.face_up and str(own.face_up),
            "mark": own.mark,
            "by_suit": round_.plan.by_suit,
            "hint": seen.hint(seat),
        }
    return view


def coaching_view(coaching: Coaching, seat: int) -> dict[str, object]:
    step = coaching.step
    asked = step is not None and not coaching.step_done and seat not in coaching.done[step]
    return {"coach": step if asked else "wait"}
