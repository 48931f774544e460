"""`branchline simulate`."""
