"""The actions of a turn, and what each does."""
