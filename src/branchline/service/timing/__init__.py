"""Clocks, deadlines and their timers."""
