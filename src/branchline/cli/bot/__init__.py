"""`branchline bot`."""
