"""A toy title: the smallest that has a secret hand."""
