"""The screens. None imports another: they name where to go next through kit.routes."""
