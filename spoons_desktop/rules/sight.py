"""What the screen shows one seat. Bots get this and nothing more: no stock, no queue, no hidden hand."""

from typing import NamedTuple

from spoons_desktop.rules.cards import Card
from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase


class Sight(NamedTuple):
    now: int
    playing: bool  # presses move cards and spoons
    seated: bool  # False once out of the match
    hand: tuple[Card, ...] | None  # None while face down
    face_up: Card | None
    spoon_gone: bool
    has_spoon: bool
    locked_until: int


def hands_hidden(match: Match) -> bool:
    return match.terms.options.hidden and match.round.phase is Phase.PLAY


def sight(match: Match, seat: int) -> Sight:
    scramble, place = match.round.scramble, match.round.line.places.get(seat)
    return Sight(
        now=match.now,
        playing=match.round.phase is Phase.PLAY,
        seated=place is not None,
        hand=None if place is None or hands_hidden(match) else tuple(place.hand),
        face_up=place.face_up if place else None,
        spoon_gone=bool(scramble.holders),
        has_spoon=seat in scramble.holders,
        locked_until=scramble.locked_until.get(seat, 0),
    )
