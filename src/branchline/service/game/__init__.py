"""A game as data, and pure functions of it."""
