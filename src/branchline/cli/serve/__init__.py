"""`branchline serve`."""
