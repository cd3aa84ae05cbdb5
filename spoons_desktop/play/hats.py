"""What a character can wear. Each is a drawing in assets/art/hats, and changes no rule."""

# In the order in which they are won.
HATS = (
    *("party", "pirate", "straw", "witch", "antennae", "chef"),
    *("viking", "propeller", "cowboy", "fruit", "beret", "saucepan"),
)
CROWN = "crown"  # the champion's, and nobody else's
