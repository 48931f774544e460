"""How a review judges Carcassonne."""
