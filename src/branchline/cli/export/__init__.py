"""`branchline export`."""
