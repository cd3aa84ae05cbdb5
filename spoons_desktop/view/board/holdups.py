"""Finds who is holding the cards up. It reads only where the cards lie, which the whole room can see."""

from spoons_desktop.rules.match import Match
from spoons_desktop.rules.round import Phase

_DAWDLING = 1100  # milliseconds with the same face-up card


def is_holding_up(match: Match, seat: int, still: bool = False) -> bool:
    """Whether the seat has had its card for a while, with others piling up or its neighbour left waiting.

    With reduced motion (`still`), the answer changes only as a card moves or the seat is hurried.
    """
    round_ = match.round
    place = round_.line.places.get(seat)
    if place is None or place.face_up is None or round_.phase is not Phase.PLAY or round_.plan.belt:
        return False
    piling_up = len(place.queue) > 1
    dawdling = match.now - max(place.face_up_since, round_.go_at) >= _DAWDLING
    if round_.scramble.known or not ((piling_up or place.nudged) if still else dawdling):
        return False
    after = None if place.next_seat is None else round_.line.places[place.next_seat]
    return piling_up or (after is not None and after.face_up is None and not after.queue)


def waited_for(match: Match, seat: int, still: bool = False) -> int | None:
    """Returns the nearest seat up the line that is holding the cards up, if this seat has none."""
    places = match.round.line.places
    if seat not in places or places[seat].face_up is not None or match.round.scramble.known:
        return None
    givers = {place.next_seat: giver for giver, place in places.items()}
    for _ in places:
        if seat not in givers or places[seat].face_up is not None:
            return None
        seat = givers[seat]
        if is_holding_up(match, seat, still):
            return seat
    return None
