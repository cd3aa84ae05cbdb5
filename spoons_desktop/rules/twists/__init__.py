"""Party's twists, a file each."""
