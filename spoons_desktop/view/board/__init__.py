"""A match on screen: the dinner table and those who sit at it."""
