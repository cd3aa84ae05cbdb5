"""Loads the twists that options.py lists."""

from spoons_desktop.base.plugins import load_class
from spoons_desktop.rules.editions import EDITION, rulings_of
from spoons_desktop.rules.options import MIN_SEATS, ROOM_TWISTS, TWISTS, Terms
from spoons_desktop.rules.plan import Plan
from spoons_desktop.rules.twists.twist import Twist

BY_NAME = {name: load_class("spoons_desktop.rules.twists", name, Twist) for name in TWISTS + ROOM_TWISTS}
BY_ROOM = {BY_NAME[name].room: BY_NAME[name] for name in ROOM_TWISTS}


def twist_of_room(room: str, terms: Terms, seats: int) -> str | None:
    """Returns the room's own twist, or None if twists are off or it does not suit this many seats."""
    own = BY_ROOM.get(room)
    return own.name if own and terms.options.twists and own.suits(Plan.of(terms, seats)) else None


def sample_plan(twist: str) -> Plan:
    """Returns a plain plan as this twist shapes it, for code that knows only a past round's twist."""
    return BY_NAME.get(twist, Twist).shape(Plan(MIN_SEATS, rulings_of(EDITION)))
