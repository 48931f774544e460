"""Whole-database operations: backup, restore and transfer."""
