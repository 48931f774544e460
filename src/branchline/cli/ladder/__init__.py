"""`branchline ladder`."""
