"""What a match is played for, a file each."""
