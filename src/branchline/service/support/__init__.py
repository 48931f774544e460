"""Plumbing that knows nothing of games."""
