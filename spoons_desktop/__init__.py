"""Spoons: pass the cards, get four of a kind, dive for a spoon."""

__version__ = "2.0.0"
