"""How a review judges Tramways."""
