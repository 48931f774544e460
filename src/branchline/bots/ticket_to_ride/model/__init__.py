"""The model of the game in which `medium` and `hard` think: numbers and bit sets, built from a view."""
