"""The pictures, drawn from shapes at the size the window needs. Each takes the scale first."""
