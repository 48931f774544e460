"""Reviews of finished games, as stored jobs."""
