"""The engine's benchmarks. docs/figures.md has their figures."""
