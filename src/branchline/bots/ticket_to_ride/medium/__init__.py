"""The `medium` bot: it follows a plan, and plays an event card when that gains more than keeping it."""
