"""Design units to pixels: the canvas, the painter, lettering, colours and the cache of pictures."""
