"""The tour: its map, a challenge's card, and stars."""
