"""Limits on rates, counts and sizes."""
