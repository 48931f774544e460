"""A game's past: record files, uploads and earlier views."""
