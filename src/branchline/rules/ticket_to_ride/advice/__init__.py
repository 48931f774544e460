"""The players' aids: standing, plan and tunnel odds. docs/contributors/algorithms.md has the methods."""
