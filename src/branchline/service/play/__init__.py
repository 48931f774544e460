"""What people and deadlines do to a running game."""
