"""Ticket to Ride's part in a review: the chance of winning, the cost of a move, and the story."""
