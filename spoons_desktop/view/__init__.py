"""Everything seen and heard. It shows a match and decides nothing."""
