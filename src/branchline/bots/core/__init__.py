"""What the bots of every title build on."""
