"""Players, their tokens and their statistics."""
