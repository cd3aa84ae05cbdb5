"""The rules of Spoons: pure, deterministic, and driven by whole milliseconds passed in."""
