"""Running the built-in bots."""
