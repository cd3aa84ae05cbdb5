"""The evening: its guests, who sits where with which device, and the live match. Nothing here draws."""
