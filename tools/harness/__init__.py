"""Clocks, pads, hands and screens for driving the real game."""
