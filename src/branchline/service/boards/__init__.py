"""Saved boards and balance jobs."""
