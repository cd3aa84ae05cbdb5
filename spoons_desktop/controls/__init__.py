"""Keyboards, pads and the mouse, turned into presses. Knows nothing of seats."""
