"""Which cards are worth keeping."""

from spoons_desktop.rules.cards import improves

__all__ = ["improves"]
