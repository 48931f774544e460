"""The longest path. `trails` finds it, and uses the rest where a network has many circuits."""
