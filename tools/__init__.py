"""Scripts for working on Branchline. None is installed with it."""
