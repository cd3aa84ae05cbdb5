"""The table as release 1.0.0 drew it, for Classic at up to eight seats. The game draws with view/board."""
