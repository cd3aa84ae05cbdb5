"""The tour: its map, who is playing, and how a challenge went."""
