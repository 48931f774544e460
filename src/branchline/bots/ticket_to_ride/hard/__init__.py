"""The `hard` bot: `medium`, with inference about what it cannot see, and a search of the last turns."""
