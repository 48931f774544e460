"""Branchline. The public Python surface is listed in docs/reference/python.md; all else is internal."""
