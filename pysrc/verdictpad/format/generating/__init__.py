"""Makes valid inputs, of a given size and style."""
