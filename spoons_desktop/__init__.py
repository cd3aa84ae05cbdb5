"""Spoons: pass the cards, get four of a kind, dive for a spoon."""

from spoons_desktop import compat

__version__ = "1.2.0"

compat.install(__name__, compat.moved.MODULES, compat.moved.NAMES, compat.moved.MEMBERS)
