"""A board: its file format, its graph, its limits, and the built-in boards."""
