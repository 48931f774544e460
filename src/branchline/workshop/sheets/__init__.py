"""Board files as people save them: text in any encoding, JSON, CSV and xlsx."""
