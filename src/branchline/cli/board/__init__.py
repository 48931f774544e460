"""`branchline board`."""
