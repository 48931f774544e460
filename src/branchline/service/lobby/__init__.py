"""Games before they start, and lists of games."""
