"""Speaks with the system's own voice. It is imported only once Read aloud is on."""
