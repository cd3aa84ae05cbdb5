"""What makes the sounds, the icon and the pictures."""
