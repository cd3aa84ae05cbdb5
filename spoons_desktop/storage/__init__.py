"""Files in the player's folder: versioned, written atomically, and never a reason to stop a match."""
