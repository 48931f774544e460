"""The crash test: `python -m bench.crash`. docs/figures.md has its method and figures."""
