"""A running match with no screen: players, bots, the record, playback and simulation."""
