"""A module for each title, named by its id, which defines `ENCODING`."""
