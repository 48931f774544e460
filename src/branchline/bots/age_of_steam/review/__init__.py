"""How a review judges Age of Steam."""
