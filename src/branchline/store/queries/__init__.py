"""Queries, a module for each subject. Each is a function of a connection, run by `Database`."""
