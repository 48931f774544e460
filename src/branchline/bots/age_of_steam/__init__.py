"""Bots for Age of Steam: Sun."""
