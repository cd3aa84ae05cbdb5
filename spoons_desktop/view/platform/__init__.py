"""The window, the monitors and the pace of frames: all that differs between machines."""
