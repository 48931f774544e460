"""The review of one seat of a finished game, for any title. `reviewer.review_seat` makes it."""
