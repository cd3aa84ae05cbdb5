"""A match on screen."""
