"""Helpers and fixtures that the tests and the benchmarks share."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
